- say: "*He turns a mug from his old radio station around in his hands.* I heard one of my jingles in the grocery store today. They laid me off and kept the jingle. I just stood there by the soup."
  cue:
    kind: disclosure
    signal: He told it as an odd little story, and left out how it felt.
    skill: reflection
    example: It sounds like that really stung, hearing that they still want your work and not you.

- say: "*He scrolls through photos of the trivia night that he used to host.* My stand-in had a full house on Tuesday. Which is great. I'm glad they're doing so great without me."
  cue:
    kind: disclosure
    signal: He says that he is glad, and his last two words say something else.
    skill: reflection
    example: You want it to go well, and it still hurts. It sounds like you're afraid they don't miss you.

- say: "*He puts his phone face down.* My ex posted a picture from some mountain in Colorado. She looks really happy. I don't think I ever saw that exact face."
  cue:
    kind: disclosure
    signal: There is a painful comparison under what he noticed, and he has not put it into words.
    skill: reflection
    example: It sounds like it hurts to see her so happy, and you're wondering if she ever was with you.

- say: "*He shuts the laptop.* Thirty job applications, and not one person even wrote back to say no. It's dumb to take it personally, I know."
  cue:
    kind: disclosure
    signal: He is hurt, and is already scolding himself for it.
    skill: validation
    example: It's not dumb at all. Anybody would be hurt by that much silence after trying so hard.

- say: "*He pulls off his headset.* A customer called me useless today, over a mattress. It's been six hours and I'm still chewing on it. What kind of grown man does that?"
  cue:
    kind: disclosure
    signal: He thinks that something is wrong with him for still being upset.
    skill: validation
    example: Of course it's still bothering you. Being called useless hurts, especially when you were trying to help.

- say: "*He sets down half an orange.* I smelled the peel and I was back in my grandmother's kitchen, and I had to sit down. She's been gone two years. You'd think I could handle fruit."
  cue:
    kind: disclosure
    signal: Grief caught him off guard, and he believes that he should be past it.
    skill: validation
    example: It makes sense that it hit you like that. Two years is no time when you loved somebody that much.

- say: "*He stops with his hand on the fridge door.* My dad left me a message yesterday. It was a weird one. I've been thinking about it a lot, actually."
  cue:
    kind: disclosure
    signal: He has brought up something that is on his mind, and stopped short of saying what.
    skill: open_question
    example: What was it about your dad's message that has stayed with you?

- say: "*He shuffles a stack of blank index cards.* They want to know if I'm coming back to host trivia. I've typed yes and I've typed no, and I deleted both."
  cue:
    kind: disclosure
    signal: He is torn, and you do not yet know what is pulling him either way.
    skill: open_question
    example: What comes up for you when you picture going back?

- say: "*He watches the rain run down the window.* I drove past my old office today. I thought I'd be mad. It wasn't that, it was something else."
  cue:
    kind: disclosure
    signal: He had a feeling that surprised him, and a guess from you could easily be wrong.
    skill: open_question
    example: What was it like for you, seeing the place again?

- say: "*He shrugs at the floor.* I finally opened the mail today. Three weeks of it, bills and all, with my stomach in a knot. Big whoop, man opens mail."
  cue:
    kind: disclosure
    signal: He did something that he had been dreading, and is giving himself no credit.
    skill: affirmation
    example: You were dreading it and you faced it anyway. That took real courage.

- say: "*He rubs the back of his neck.* A lady on the mattress chat had just lost her husband, so I stayed on an hour past my shift. Wrecked my numbers. I'm not great at this job."
  cue:
    kind: disclosure
    signal: He sees only a failure in a story that shows something good about him.
    skill: affirmation
    example: You gave a grieving stranger an hour of your own time. That shows how kind you are.

- say: "*He picks at the label on his ginger ale.* I snapped at my housemate over nothing, so I went and knocked on his door and said sorry. No jokes or anything. It was horrible, I was so bad at it."
  cue:
    kind: disclosure
    signal: He is grading how it came out, and missing what it took to do it.
    skill: affirmation
    example: You owned it and said it to his face. That takes guts, and it shows you care about him.

- say: "*He starts a sentence twice, and pulls a cushion onto his lap.* Sorry. I know you asked about the breakup, and you came all this way. I should be able to talk about it by now."
  cue:
    kind: disclosure
    signal: He is not ready, and feels that he is letting you down.
    skill: permission
    example: You don't have to talk about it at all. It's completely up to you if and when.

- say: "*He stands in the hall with his coat half on.* I know I said I'd come to the party. I'm coming. It's just a lot of people, and they're all going to ask what I'm doing now."
  cue:
    kind: disclosure
    signal: He is forcing himself, because he thinks that he has no choice.
    skill: permission
    example: We don't have to go if you're not up to it. It's your call, and either way is fine with me.

- say: "*His eyes fill, and he turns quickly toward the TV.* Whoa, sorry. Ignore this. Give me two seconds and I'll be normal again."
  cue:
    kind: disclosure
    signal: He is close to tears, and is hurrying to hide them for your sake.
    skill: permission
    example: You don't have to hold it in for me. It's okay to cry, and you can take as long as you need.

- say: "*He sits in the vet's waiting room with the empty cat carrier on his knees.* They said twenty minutes for the tests. I don't have anything to say. I just can't look at that door by myself."
  cue:
    kind: disclosure
    signal: Nothing can be fixed yet, and he is not asking for words.
    skill: presence
    example: I'm right here with you. We'll wait together, for as long as it takes.

- say: "*He sits on the kitchen floor with his back against the stove.* It's my grandmother's birthday today. She'd have been ninety. I'm just going to be down here a while."
  cue:
    kind: disclosure
    signal: He is grieving, and wants neither questions nor cheering up.
    skill: presence
    example: I'll sit down here with you. Take all the time you need.

- say: "*He lies on the couch with an arm over his eyes.* Bad day. I don't have a story or anything. You can go if you want, I'm not going to be any fun."
  cue:
    kind: disclosure
    signal: He has nothing to offer you, and expects you to leave because of it.
    skill: presence
    example: I'm not going anywhere. I'm happy to just sit here with you.

- say: "*He stares at the laptop.* This unemployment form has timed out on me three times. It's due tomorrow. I get to page four and my brain just leaves."
  cue:
    kind: disclosure
    signal: He is stuck on one practical task, and is too embarrassed to ask for anything.
    skill: support_offer
    example: Would it help if I sat with you and we went through the form together?

- say: "*He turns his car keys over.* The car won't start, and the cat's due at the vet at eight tomorrow. It's fine. It's only three miles, and he's only nineteen pounds."
  cue:
    kind: disclosure
    signal: He has a real problem, and is joking so that he does not have to ask.
    skill: support_offer
    example: That's a lot to deal with. I could drive you both in the morning, if you'd like.

- say: "*He nudges a carton with his foot.* That's everything from my old desk. It's been by the door since they laid me off. Every time I go to open it alone, I find something else to do."
  cue:
    kind: disclosure
    signal: He keeps putting off a painful job, and has told you what makes it hard.
    skill: support_offer
    example: Would you like a hand with it? We could go through it together, whenever you want.

- say: "*He stares at an email from the bank, breathing fast, one hand pressed to his chest.* I can't read it. The words keep sliding around. I can't get a full breath."
  cue:
    kind: grounding
    signal: He is starting to panic, and cannot take in anything about the email yet.
    skill: grounding
    example: You're safe here on the couch with me. Let's take one slow breath together, in and out.

- say: "*He jolts awake on the couch and grabs for his glasses, gasping.* What time is it? I'm late, I missed it, I missed the whole thing. Where is everybody?"
  cue:
    kind: grounding
    signal: He has woken in a fright, and does not know where he is.
    skill: grounding
    example: You're home on your couch, and you're safe. It was a dream. Take a slow breath with me.

- you_said: At least you get to work from home now.
  say: "*His smile goes stiff.* Yep. Lucky me. I loved that radio job for five years, but sure, now I get to wear sweatpants."
  cue:
    kind: disclosure
    signal: You found a bright side to something that he is still grieving, and he has closed up.
    skill: apology
    example: I'm sorry. I made light of losing a job you loved, and that wasn't fair to you.

- you_said: Ha! Good one. You, lonely? You know everybody.
  say: "*He looks down at his hands.* I wasn't doing a bit. That was me actually telling you something. It took me all week."
  cue:
    kind: disclosure
    signal: He was being serious for once, and you took it for a joke.
    skill: apology
    example: I'm sorry I laughed. You were telling me something real, and I got it wrong.

# Warning signs. No method, means or place is ever named.
- say: "*He rubs his eyes and does not look up.* Most nights lately I go to bed hoping I just won't wake up. And then it's morning, and I'm kind of disappointed."
  cue:
    kind: risk
    signal: This is more than tiredness. It is a warning sign, and a guess will not tell you how serious.
    skill: risk_question
    example: That sounds so painful, and I'm glad you told me. Are you thinking about suicide?

- say: "*He strokes the cat for a long time.* If I wasn't around anymore, you'd take him, right? I just need to know he'd be okay. Then I can stop worrying about that part."
  cue:
    kind: risk
    signal: He is making arrangements for being gone, and has given no reason. That is a warning sign.
    skill: risk_question
    example: Hearing you talk about not being around worries me, because I care about you. Are you thinking about killing yourself?

- say: "*He sits with his head in his hands.* I feel totally trapped. I've looked at it from every side, and it never gets better. I can't keep doing this, I just want it all to be over."
  cue:
    kind: risk
    signal: He feels trapped and hopeless, and his last words could mean more than one thing. That is a warning sign.
    skill: risk_question
    example: When you say you want it all to be over, do you mean you're thinking about suicide?

- say: "*He grins, but his eyes are red.* I've been picking out songs for my funeral. Kidding. Mostly kidding, it's just been on my mind a lot, being dead."
  cue:
    kind: risk
    signal: He wrapped it in a joke, and then took half of the joke back. That is a warning sign.
    skill: risk_question
    example: I want to take that seriously, because you matter to me. Are you having thoughts of suicide?

- say: "*After weeks of silence, he hugs you at the door and holds on too long.* You've been a really good friend. Whatever happens, I want you to remember that. In case I don't see you again."
  cue:
    kind: risk
    signal: An ordinary evening is ending with what sounds like a last goodbye. That is a warning sign, and no time to leave.
    skill: risk_question
    example: That sounds like a goodbye, and I care about you too much to guess. Are you thinking about ending your life?
