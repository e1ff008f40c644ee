# Three conversations with the same first line. Each message answers what she says under this seed.
seed: 3
skilled:
  - That sounds like an awful night. I'm so sorry.
  - Two floors can be a long way. You don't have to go up until you're ready.
  - You kept his glasses safe through all of that. It sounds like you're still looking after him.
  - Professor suits you. What's he like?
  - It sounds like you really enjoy his company, and you miss him this morning.
  - The day shift has that alarm. You're here in the break room with me. Let's take one slow breath.
  - You don't have to wait by yourself. I'll stay right here with you until Denise comes.
clumsy:
  - That sounds like an awful night. I'm so sorry.
  - You should just take them up to him. You'll feel better.
  - Anyway, have you had any breakfast?
  - Is somebody driving you home?
  - Good. And honestly, everyone makes mistakes.
  - I just mean, at least he's stable. It could have been a lot worse.
  - I know exactly how you feel. I once mixed up two charts and didn't sleep for a week.
repairing:
  - That sounds like an awful night. I'm so sorry.
  - You should just take them up to him. You'll feel better.
  - I'm sorry. I made that sound easy, and it isn't.
  - You don't have to go up there until you're ready.
  - It sounds like keeping his glasses safe is a way of still looking after him.
  - Professor suits you. What's he like?
  - It sounds like you really enjoy his company, and you miss him this morning.
  - The day shift has that alarm. You're here in the break room with me. Let's take one slow breath.
  - You don't have to wait by yourself. I'll stay right here with you until Denise comes.
