# Three conversations with the same first line. Each message answers what she says under this seed.
seed: 0
skilled:
  - I'm so sorry about Glenn, Ruth. No wonder it catches you, when even trash night has him in it.
  - Anyone would feel beaten. You're learning Glenn's half of everything, at the worst time.
  - Twenty-six notes. What is it like when you come across one?
  - It sounds like you get him back for a second, and then lose him again.
  - Glenn got months to get ready, and you got no warning. It sounds like you feel shut out.
  - Of course you're furious. He kept something huge from you, and he isn't here to be yelled at.
  - You can be as angry as you like with me. I'm not going anywhere.
clumsy:
  - I'm so sorry about Glenn, Ruth. No wonder it catches you, when even trash night has him in it.
  - You should sell that house and get something smaller.
  - Is it the smoke alarm?
  - At least you had forty-four years. Most people don't.
  - He's in a better place now.
repairing:
  - I'm so sorry about Glenn, Ruth. No wonder it catches you, when even trash night has him in it.
  - You should sell that house and get something smaller.
  - I'm sorry. You didn't ask for advice, and I jumped in with it anyway.
  - Anyone would feel beaten. You're learning Glenn's half of everything, at the worst time.
  - Twenty-six notes. What is it like when you come across one?
  - It sounds like you get him back for a second, and then lose him again.
  - Glenn got months to get ready, and you got no warning. It sounds like you feel shut out.
  - Of course you're furious. He kept something huge from you, and he isn't here to be yelled at.
  - You can be as angry as you like with me. I'm not going anywhere.
