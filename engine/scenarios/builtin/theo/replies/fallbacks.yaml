# For when nothing else matched: each line must work after any message of its kind, including a
# question about suicide that was not recognized, so none of them says no or says that he is fine.
#
# No line uses {subject}, which would have him say back a method or means that a question named.
# `fallback_question` has a wary line for every turn, so that the stock lines are never reached.

- id: fallback_introduction
  skills: [introduction]
  wary:
    - "*He taps the marker on the box.* I know, {name}. I even spelled it right."
    - "It's been six weeks, {name}, not sixty years. But I had that coming."
    - "*He offers a formal little bow from the couch.* {name}. Theo Karras. We met in a taco line."
    - "{name}, yes. I've been bad at texting, but I kept the name."
  warm:
    - "*He smiles.* I know who you are, {name}. It's good to have you on that couch."
    - "{name}. As if I could forget. You've sat through my whole movie collection."
  withdrawn:
    - "I know who you are, {name}."
    - "*He doesn't look over.* Hi, {name}."

- id: fallback_personal_question
  until: admits
  skills: [personal_question]
  quality: [neutral]
  wary:
    - "*He taps an imaginary buzzer.* Pass. Come back to me on that one."
    - "I'm my worst category tonight."
    - "*He scratches his head.* You'd think I'd know, being me. Let me owe you that one."
    - "My publicist has asked me not to get into that. *He nods toward the cat.*"
    - "*He starts on an answer and loses it.* Sorry. I'm running on about one bar."
    - "I ask the questions, traditionally. I'm rusty at this end."
    - "*He squints.* I'm going to need that one rephrased for the contestant."
    - "That's a fair thing to ask, and I'm going to stall."
  warm:
    - "*He gives it an honest try.* I don't have that one handy. It's not you."
    - "Try me on that another way, {name}. I'm slow tonight."
    - "*He rubs his eyes.* I'd usually have ten minutes on that. It's not loading."
    - "I'll owe you an answer. You know I'm good for it, eventually."
  withdrawn:
    - "I don't feel like being interviewed."
    - "*He shrugs at the TV.* Pass."
    - "Not up to talking about me."
    - "*He picks at his sock and lets it go by.*"

- id: fallback_personal_question_told
  needs: admits
  skills: [personal_question]
  quality: [neutral]
  wary:
    - "*He rubs his forehead.* I'm not ducking it. I just can't get my head around that one right now."
    - "Try that another way. I do want to answer you."
    - "*He shakes his head slowly.* Sorry. Saying the big thing kind of emptied me out."
    - "I don't have that in words yet."
    - "*He thinks, and gets nowhere.* Put it simpler for me. I'm pretty wrung out."
    - "I'll have to come back to that. I'm still a bit rattled."
  warm:
    - "You can ask me anything tonight. That one I just can't find the answer to."
    - "*He frowns.* I'd rather leave it blank than give you a cute one."
    - "Give me that one again in different words, {name}. I'm trying."
    - "*He blows out a breath.* My head's too full for that one. Keep asking things, though."
  withdrawn:
    - "I can't do that one right now."
    - "*He shakes his head, worn out.* Later."
    - "I've answered a lot already."

- id: fallback_question
  skills: [question]
  quality: [neutral]
  wary:
    - "*He turns up his hands.* I don't have that one."
    - "I'd need my index cards for that."
    - "*He frowns at the ceiling.* Nothing's coming. Try it another way."
    - "I'm the wrong guy to ask tonight."
    - "*He rubs his eyes under his glasses.* Sorry. I can't make my brain go there."
    - "I'd only be guessing."
    - "*He opens his mouth, and closes it.* I'll have to leave that one blank."
    - "That one's going to have to wait."
    - "*He loses the thread, visibly.* Sorry. It went right through me."
    - "I'm not sure what to tell you there."
  warm:
    - "*He really does try.* You've stumped the host."
    - "I wish I had something for you, {name}. I'm a bit foggy."
    - "*He shakes his head.* Ask me on a better day and you won't be able to shut me up."
    - "I don't have a good answer, and I don't want to give you a fake one."
  withdrawn:
    - "*He shrugs.* No idea."
    - "I'm out of answers."
    - "*He watches the TV through the whole question.*"
    - "I wouldn't know."
    - "*He shakes his head a little.* Not now."

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*He looks over.* Huh. I've got some catching up to do on you."
    - "Okay. I'm taking that in, I'm just slow."
    - "*He nods.* Thanks for telling me. I'd usually have more to say."
    - "I hear you. I'm not at my best as an audience."
    - "*He turns toward you a little.* So that's where you're at."
    - "Okay. It's been a while since I heard how things are with you."
    - "*He thinks about it.* Huh. Okay. I'm glad you said."
  warm:
    - "*He listens properly.* I like knowing what's going on with you."
    - "I've missed hearing your side of things, {name}."
    - "*He nods.* I want the long version of that sometime."
    - "It's good to think about somebody else for a second."
  withdrawn:
    - "*He nods without turning.* Huh."
    - "Okay. I heard."
    - "I don't have much for you right now."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "*He nods.* Okay. I'll take your word for it."
    - "Huh. The judges will accept that."
    - "*He seems to put it somewhere.* All right. Good to know."
    - "I believe you. I'm not fact-checking tonight."
    - "*He thinks it over.* That could well be."
    - "Okay. I'll try and keep that in my head."
  warm:
    - "*He nods slowly.* All right. You're usually right about things."
    - "I'll go with you on that, {name}."
    - "Huh. Okay. Tell me again later, in case it doesn't stick."
  withdrawn:
    - "If you say so."
    - "*He barely nods.* Noted."

- id: fallback_small_talk
  until: admits
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*He nods along.* Yep. Look at us, chatting."
    - "I'm out of practice. The cat mostly lets me ramble."
    - "*He smiles, about half a second late.* Yeah, sure."
    - "This is good. This is very normal."
    - "*He drums on the box lid.* I'd usually have a bit for that."
    - "*He glances at the TV and back.* Mm-hm. Sorry, I'm listening."
    - "That's the most conversation this couch has had in weeks."
  warm:
    - "*He relaxes a little.* I've missed talking about nothing with you."
    - "It's nice having a voice in here that isn't mine."
    - "*He smiles faintly.* I could do this all night, and never get to the point."
  withdrawn:
    - "*He nods at the screen.* Yep."
    - "I'm not much for chat."
    - "Uh-huh. Sure."

- id: fallback_small_talk_told
  needs: admits
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*He nods, a bit dazed.* Yeah. Sorry, I'm still back on the other thing."
    - "It's weird that regular talk still works."
    - "*He manages a small smile.* Okay. I could use a breather, as long as we come back."
    - "Yeah. I'm not very chatty all of a sudden."
    - "*He rubs his face.* Mm. It's been some evening."
  warm:
    - "*He breathes out.* It's nice that you still talk to me like me."
    - "Yeah. A little bit of normal is good."
  withdrawn:
    - "*He nods, far away.*"
    - "I can't really do small talk now."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*He nods slowly.* Okay. I'm not sure what to do with that."
    - "Sorry. I'm about three seconds behind tonight."
    - "*He pushes his glasses up.* Huh. All right."
    - "I had something for that, and it's gone."
    - "*He looks at the box, and back.* Yeah. I don't know."
    - "Go on. I'm listening, this is just my face."
    - "*He rubs the back of his head.* I might need a little more to go on."
    - "*The cat turns over in the laundry, and he watches.* Mm. Okay."
    - "I'm usually quicker than this, {name}."
    - "*He tugs at a curl.* Let me think about that."
    - "Okay. I heard it, I'm just not coming up with much."
    - "*He shifts on the couch.* Well. All right, then."
  warm:
    - "*He turns toward you.* Say more. I'm not sure I got it."
    - "I don't have anything to add. I like that you're talking, though."
    - "*He thinks, in no hurry.* Huh. Maybe."
    - "Bear with me, {name}. I haven't had a real conversation in a while."
    - "*He nods.* I'm with you. Just quiet."
    - "I'm not sure I follow, but keep going."
    - "*He hugs a cushion loosely.* Okay. I'll chew on that."
  withdrawn:
    - "*He watches the bakers wait for a verdict.*"
    - "*He pulls a cushion against his chest.*"
    - "Mm-hm."
    - "I don't have anything."
    - "*He turns the remote over in his hand.*"
    - "*He looks at the clock.* Wes'll be back soon."
    - "*Tiredly.* Okay, {name}."
    - "*He rubs at a mark on his sweatpants.*"
    - "I'd like to just sit for a bit."
    - "*He nods, but not at anything.*"

- id: fallback_recall
  skills: [recall]
  wary:
    - "You said {recalled}. I retain things, it's my one skill."
    - "*He taps his temple.* {recalled}. One point to me."
    - "You told me {recalled}. I'm listening, even when I don't look it."
    - "*He winces.* If that came up tonight, it slid off me. Tell me again."
    - "I'm blanking, and it's embarrassing. My head's a colander lately."
    - "*He hunts for it.* I haven't got it. Give it to me once more."
  warm:
    - "{recalled}. I do pay attention to you."
    - "*He nods.* You said {recalled}. It went in."
    - "I should have that, and I don't. It's my concentration, it isn't you."
  withdrawn:
    - "{recalled}. I heard."
    - "You said {recalled}. I was here."
    - "It's not coming to me."

- id: fallback_asked_again
  skills: [asked_again]
  wary:
    - "Same as before."
    - "Once more, then."
    - "Still the same answer."
    - "Like I was saying."
  warm:
    - "I don't mind repeating it."
    - "Again, and gladly."
  withdrawn:
    - "I told you."
    - "Already said."

- id: fallback_name_given
  skills: [name_given]
  wary:
    - "I know, {name}."
    - "We've met, {name}."
    - "{name}, I remember."
  warm:
    - "I know it's you, {name}."
    - "Of course, {name}."
  withdrawn:
    - "{name}. I know."

- id: fallback_answer
  skills: [answer]
  quality: [neutral]
  wary:
    - "*He nods.* Okay. That answers that."
    - "All right. I did ask."
    - "*He takes that in.* Fair enough."
    - "Okay. I'll go with that."
  warm:
    - "*He nods a couple of times.* Okay. Thanks for telling me."
    - "Got it. I wanted to know."
  withdrawn:
    - "*He nods once.* Right."
    - "That settles that."
