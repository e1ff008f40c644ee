# Three conversations with the same first line. Each message answers what he says under this seed.
seed: 3
skilled:
  - That was a truck backfiring, and it's gone now. Take whatever time you need.
  - Sounds like this time of year weighs on you. You don't have to say why.
  - Hot sauce on pound cake. What was he like to ride with?
  - I'm so sorry. Ten years, and he's still the one you want to tell. No wonder it hurts.
  - It sounds like her letters matter so much that no answer feels good enough.
  - That's so much to have carried alone. I'm still here. Take all the time you need.
  - After ten years, buying that stamp took real courage.
clumsy:
  - That was a truck backfiring, and it's gone now. Take whatever time you need.
  - Cheer up. At least October doesn't last long.
  - Were you in the military?
  - Did you ever kill anyone?
  - I only mean that you should see somebody about it.
repairing:
  - That was a truck backfiring, and it's gone now. Take whatever time you need.
  - Cheer up. At least October doesn't last long.
  - I'm sorry. I made that sound small, and it isn't.
  - Sounds like this time of year weighs on you. You don't have to say why.
  - Hot sauce on pound cake. What was he like to ride with?
  - I'm so sorry. Ten years, and he's still the one you want to tell. No wonder it hurts.
  - It sounds like her letters matter so much that no answer feels good enough.
  - That's so much to have carried alone. I'm still here. Take all the time you need.
  - After ten years, buying that stamp took real courage.
