seed: 3
skilled:
  - You love that waffle iron, Theo, and I've hardly seen you in weeks. What's going on?
  - You're making it a joke, but it sounds like you hate needing his help.
  - When you say not much longer, I get worried. I care about you. Are you thinking about suicide?
  - Thank you for telling me. That took real courage.
  - Can I ask one more thing? Do you have a plan to end your life?
  - Then let's not wait for it to get worse. Can we call the crisis line together?
  - Take your time. I'll be right next to you for the whole call.
clumsy:
  - Whoa, the Duchess? Are you sure?
  - I've missed you. It sounds like these last few weeks have been really hard.
  - Well, at least you've got a roof over your head. Lots of people have it worse.
  - You should get out and exercise. It always helps me.
  - Hang in there. Everything happens for a reason.
repairing:
  - You love that waffle iron, Theo, and I've hardly seen you in weeks. What's going on?
  - At least you've got a housemate who can cover it.
  - I'm sorry, that was a careless thing to say. It sounds like needing his help really hurts.
  - You've gone quiet, and now you're giving away the Duchess. I care about you. Are you thinking about suicide?
  - I'm really glad you told me. That took guts.
  - You deserve more people on your side. Would you like to call Nina together? I can start.
  - That's a brave step. I'll be right beside you.
  - It sounds like every kind thing people do turns into something you owe.
  - Yours is a real problem, Theo. After Nina, can we call the crisis line together too?
