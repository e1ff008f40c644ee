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

# Neutral only, so that an offer that lands still reaches the lines in which he accepts it.
- id: fallback_offer
  skills: [offer]
  quality: [neutral]
  wary:
    - "*He rubs the back of his neck.* Thanks. Give me a minute on that one."
    - "That's nice of you. Put me down as a maybe."
    - "*He hesitates.* Thank you. Come back to me after the break."
    - "I appreciate that. Let me sit here a second first, and then ask me again."
    - "*He pushes his glasses up.* Maybe in a bit. Thanks for thinking of it."
    - "Thanks. I'm not turning it down, I'm just buffering."
  warm:
    - "*He looks over, grateful.* Thank you. Ask me again in a minute, and don't let me wriggle."
    - "That's really kind, {name}. Leave it on the table, I'm getting there."
    - "*He nods slowly.* I might take you up on that. I just need a second. Thanks."
    - "Thanks for offering, seriously. Give me a little bit of a running start."
  withdrawn:
    - "*Quietly.* Thanks. In a minute, maybe."
    - "Ask me again in a bit. Thanks."
    - "*He picks at the cushion.* Thanks. Let me think."

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*He looks over.* So {recalled}. Huh."
    - "{recalled}. Okay. Thanks for telling me."
    - "*He nods, taking it in.* So {recalled}. I'm with you."
    - "Okay, so {recalled}. I'm listening."
    - "*He turns away from the TV.* {recalled}. Okay, got it."
    - "*He looks over.* Huh. I've got some catching up to do on you."
    - "Huh. Okay, I'm taking that in."
    - "*He nods.* Thanks for telling me that."
    - "I hear you. You've got my attention."
    - "*He turns toward you a little.* Oh, yeah? I'm listening."
    - "Okay. It's been a while since I heard how things are with you."
    - "*He thinks about it.* Huh. Okay. I'm glad you said."
  warm:
    - "*He sits up a little.* So {recalled}. I'm glad you're telling me."
    - "{recalled}. Huh. I want the whole story on that sometime."
    - "*He gives it his full attention.* So {recalled}. I've missed hearing about your life."
    - "*He listens properly.* I like knowing what's going on with you."
    - "I've missed hearing your side of things, {name}."
    - "*He nods.* I want the long version of that sometime."
    - "I'm glad you told me. Keep going, if there's more."
  withdrawn:
    - "*He nods without turning.* Huh."
    - "Okay. I heard."
    - "Okay. Thanks for saying."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "{subject}. Okay, I'm listening."
    - "*He nods.* Okay. I'll take your word for it."
    - "Huh. Okay, I follow."
    - "*He seems to put it somewhere.* All right. Thanks for telling me."
    - "Okay. I believe you."
    - "*He thinks it over.* That could well be."
    - "Got it. I'll keep that in mind."
  warm:
    - "*He nods slowly.* All right. You're usually right about things."
    - "I'll go with you on that, {name}."
    - "Huh. Okay. I'm glad you mentioned it."
  withdrawn:
    - "If you say so."
    - "*He barely nods.* Noted."

- id: fallback_small_talk
  until: admits
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*He looks up.* {subject}. Huh. Go on."
    - "*He nods along.* Yeah. I hear you."
    - "Yeah, fair. It's nice talking to somebody who isn't the cat."
    - "*He tips his head.* Yeah, I can see that."
    - "Yeah, I know what you mean."
    - "*He drums on the box lid.* Huh. Fair enough."
    - "*He looks over.* Mm-hm. I'm with you."
    - "Right, yeah. This couch has missed having conversation on it."
  warm:
    - "*He relaxes a little.* Yeah. I've missed talking with you."
    - "I hear you. It's nice having a voice in here that isn't mine."
    - "*He smiles faintly.* Yeah, I get that."
  withdrawn:
    - "*He nods at the screen.* Yep."
    - "I'm not much for chat."
    - "Uh-huh. Sure."

- id: fallback_small_talk_told
  needs: admits
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*He nods, a bit dazed.* Yeah. I hear you."
    - "Yeah. It helps, just talking."
    - "*He manages a small smile.* Okay. I could use a breather, as long as we come back."
    - "Mm-hm. I'm quiet, but I'm with you."
    - "*He rubs his face.* Yeah, okay. I follow."
  warm:
    - "*He breathes out.* It's nice that you still talk to me like me."
    - "Yeah. A little bit of normal is good."
  withdrawn:
    - "*He nods, far away.*"
    - "I can't really do small talk now."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*He pushes his glasses up.* {subject}, huh."
    - "*He nods slowly.* Okay. I hear you."
    - "Yeah, okay. I'm following."
    - "*He pushes his glasses up.* Huh. All right."
    - "Huh. I think I see what you mean."
    - "*He looks up from the box.* Yeah. Okay."
    - "Go on. I'm listening, this is just my face."
    - "*He rubs the back of his head.* Okay. Tell me a little more."
    - "*He turns his head to listen.* Mm. Okay."
    - "Okay, {name}. I'm listening."
    - "*He tugs at a curl.* Let me think about that."
    - "Right. I get what you're saying."
    - "*He shifts on the couch.* Well. All right, then."
  warm:
    - "*He turns toward you.* Okay. Say more, if you want."
    - "I hear you. I like having you here to talk to."
    - "*He thinks, in no hurry.* Huh. Yeah, okay."
    - "Okay, {name}. I'm glad you said that."
    - "*He nods.* I'm with you. Just quiet."
    - "Yeah, I follow. Keep going."
    - "*He hugs a cushion loosely.* Okay. I'll chew on that."
  withdrawn:
    - "*He watches the bakers wait for a verdict.*"
    - "*He pulls a cushion against his chest.*"
    - "Mm-hm."
    - "Yeah. I heard you."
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
    - "It's okay to ask twice."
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
