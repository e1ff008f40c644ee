# For when nothing else matched: each line must work after any message of its kind.

- id: fallback_introduction
  skills: [introduction]
  wary:
    - "*He nods once.* {name}. Okay. I'm James."
    - "{name}. All right. James, on this end."
    - "*He shifts the cup to his other hand, but doesn't offer one.* {name} and James, then."
    - "*He repeats it like he's filing it.* {name}. I answer to James."
  warm:
    - "{name}. Good to have a name for you. And I'm James, for the record."
    - "*He wipes his palm on the jacket and holds it out.* {name}. James Calloway, in full. Little sticky."
    - "*He tries it out.* {name}. I'll hang on to that. You've got James, for better or worse."
  withdrawn:
    - "*He doesn't look over.* {name}. James."

- id: fallback_personal_question
  skills: [personal_question]
  quality: [neutral]
  wary:
    - "*He turns it over.* {subject}. I'll leave that for another day."
    - "{subject}. That's further into me than I go at a bus stop."
    - "*One eyebrow goes up.* {subject}. Didn't see that one coming. I'll pass."
    - "{subject}, huh. I'll keep that one to myself for now."
    - "*He looks into the cup.* {subject}. Ask me when my pulse is back down."
    - "{subject}. You do get around. I'm going to sit that one out."
    - "*He rubs his jaw.* {subject}. I'm not up to going into it just now."
    - "{subject}. Nothing wrong with asking. I'm just not handing much out today."
    - "*He gives you a sidelong look.* That's more about me than I'd planned on covering."
    - "I'm not much for questions about myself just now. Nothing against you."
    - "*He moves the cup to his other hand.* I'll hang on to that one, if it's all the same."
    - "Fair question. I'm going to leave it where it is."
    - "*He checks the road.* I heard you. I'd just as soon not be the subject for a minute."
    - "I give myself out in small amounts. That's not in today's ration."
    - "*He scuffs a boot on the curb.* Let's save that for the next late bus."
    - "You'll have to let me skip one. That's the one."
  warm:
    - "*He almost smiles.* {subject}. Of all things. Let me owe you that one."
    - "{subject}. I'd want to get that right, and I won't before the bus comes."
    - "*He tilts his head.* {subject}, now. You're thorough. I'll take a rain check."
    - "{subject}. I don't mind you asking. I'm just slow getting things off the shelf."
    - "*He scratches the back of his neck.* {subject}. Put that on my tab."
    - "I'm out of practice being asked about. Let me come back to that one."
    - "*He starts on an answer and lets it go.* It'd come out crooked. Another time."
    - "It's nice, somebody wondering. I'm still going to duck it."
    - "I'm going to owe you that one, {name}."
    - "*He shakes his head, easy about it.* I've got to keep something back, or there's no mystery to me at all."
  withdrawn:
    - "*Without turning.* {subject}. Not discussing it."
    - "{subject}. That's my business."
    - "*His jaw sets.* No more about me."
    - "I'm done answering things."
    - "*He reads the timetable.* I'll keep that to myself."

- id: fallback_question
  skills: [question]
  quality: [neutral]
  wary:
    - "*He squints up the street.* {subject}. I'm not the one to ask."
    - "{subject}. I'll leave that to somebody else."
    - "*He turns the cup a quarter turn.* {subject}, huh. I won't try that one today."
    - "{subject}. You'd want a better source than a man at a bus stop."
    - "*His eyebrows go up.* {subject}. That's not where my head is just now."
    - "{subject}. Anything I said would be to fill the air."
    - "*He rubs his ear.* {subject}. I'm going to let that one go by."
    - "{subject}. Don't go by me on that."
    - "You're asking the wrong guy today."
    - "*He opens his mouth, then shuts it.* I'll pass on that one."
    - "*He rubs his eyebrow with a thumb.* Head's not all the way back yet. Don't go by me."
    - "I'm not much for questions just now. Nothing personal."
    - "*He works a pebble loose with his boot.* I'd as soon leave that one lie."
    - "I'd have to think about that, and I'm not thinking my best."
    - "*He shakes his head slightly.* I heard the question. I don't have an answer for you."
    - "I'm not going to take a swing at that one."
  warm:
    - "*He gives it real thought.* {subject}. I've got nothing worth your two dollars."
    - "{subject}. That one'll come to me about three stops from here. They always do."
    - "*He huffs.* {subject}. Not what I figured on being asked today. I'll have to pass."
    - "{subject}, now. I'd sooner say nothing than steer you wrong."
    - "*He scratches his jaw.* {subject}. Let me take that home and work on it."
    - "*He scratches the back of his head.* I'll have to duck that. Try me on something with a carburetor."
    - "*He tilts his head.* Let me chew on that. Could be a while. I'm a slow chewer."
    - "I don't have a good answer ready, {name}, and I won't hand you a bad one."
    - "That's a fair thing to ask. It deserves somebody who's had a calmer afternoon."
    - "*He spreads his free hand.* I'm going to leave that one open."
  withdrawn:
    - "*Without turning.* {subject}. Ask somebody else."
    - "{subject}. Not now."
    - "*He lets the question go by like a car.*"
    - "*He reads the timetable, top to bottom.* No more questions."
    - "I'm not getting into it."
    - "*His jaw sets.* Ask somebody else."

- id: fallback_offer
  skills: [offer]
  wary:
    - "*He lifts a hand a few inches.* Not just yet. Thanks, though."
    - "Decent of you to offer. Let me hold off for now."
    - "*He thinks about it.* Maybe in a bit. I appreciate it."
    - "Thanks. I'll take a rain check on that."
    - "*He glances over.* That's good of you. Let's leave it a minute."
    - "I'm slow to take people up on things. Not right now, but thank you."
  warm:
    - "*His face eases.* That's kind. Not this minute, but I might take you up on it."
    - "Thanks, {name}. Keep that one open for me."
    - "*He rubs the back of his neck.* Been a while since anybody offered. Maybe later, and thank you."
    - "I'll hold off for now. Means something that you asked, though."
  withdrawn:
    - "*Eyes on the road.* Not now. Thanks."
    - "Thanks. Some other time."
    - "*He shakes his head once.* Appreciate it. Not today."

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*He looks at you properly.* {subject}. Huh. That's something to know about a person."
    - "{subject}. I wouldn't have guessed. Go on, if you want."
    - "*He nods.* So {recalled}. Huh."
    - "*He looks over.* {recalled}. I wouldn't have known."
    - "So {recalled}. Thanks for telling me."
    - "*He takes a second with it.* {recalled}. All right, I've got that."
    - "Huh. So {recalled}. That's more than I knew a minute ago."
    - "*He glances over, briefly.* Huh. I wouldn't have known that about you."
    - "*He takes that in with a slow nod.* Well. Thanks for telling me."
    - "*He looks at you a moment longer than before.* I didn't know that."
    - "Is that right. I appreciate you telling me."
    - "*He moves the cup to his other hand.* Huh. I'm glad you said."
    - "*He nods, and stays turned your way.* Okay. I'm listening."
    - "Huh. That's news to me."
  warm:
    - "{subject}. There's a story there, I bet. I've got till the bus."
    - "*He turns from the road to listen.* So {recalled}. I'm glad you told me."
    - "{recalled}. Huh. I'd hear more about that, if you want."
    - "*He nods, taking his time.* So {recalled}. I'll remember that."
    - "*He turns a little more toward you.* Huh. Now I know something about you."
    - "I don't mind hearing about somebody else for a minute. Go on, if there's more."
    - "*He nods, giving it room.* Thanks for letting me in on that."
    - "*He considers you.* Didn't figure on getting to know anybody today, {name}."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "*He turns his good ear your way.* {subject}, you say. All right."
    - "{subject}. Huh. Gives me something else to think about."
    - "*He looks over.* Okay. I hear you."
    - "Huh. Is that right."
    - "*He seems to file it somewhere.* All right. Got it."
    - "Okay. I follow you."
    - "*He nods a couple of times.* I'll keep that in mind."
    - "*He taps the rim of the cup.* Well. Thanks for telling me."
    - "*He turns it over.* Huh. I'll take your word."
  warm:
    - "*He tilts his head.* {subject}. Huh. I'll keep that."
    - "*He tilts his head.* Is that so. Huh."
    - "All right. I'm glad you mentioned it."
    - "*He purses his lips, considering.* Huh. I'll be turning that over on the bus."
    - "I see what you're saying."

- id: fallback_small_talk
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*He looks over.* {subject}. Huh. Go on."
    - "{subject}. Wasn't where I thought this was headed."
    - "*He tips his head your way.* Yeah. I hear you."
    - "*He glances over.* Huh. Fair enough."
    - "Yeah, okay. I'm rusty at chatting, but I don't mind it."
    - "*He tries the coffee and regrets it.* Mm. I'm with you."
    - "*He tucks his chin into his collar.* Yeah. All right."
    - "Well, sure. I can see that."
    - "*He turns his head politely.* Mm-hm. I follow."
  warm:
    - "{subject}, now. You've got my attention."
    - "*He settles more easily against the wall.* Yeah. I don't mind this, talking."
    - "I hear you. It's good having somebody to talk to."
    - "*A corner of his mouth gives.* Yeah. I'm with you there."
    - "*He crosses one boot over the other.* Fair enough. Wait goes quicker with somebody talking. I forget that."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*He takes a second.* {subject}. All right."
    - "{subject}. Okay, I'm following."
    - "*He looks over.* Mm. Okay."
    - "*He turns back from the road.* Yeah. I hear you."
    - "All right. I'm following."
    - "*He runs his thumbnail around the rim of the cup.* Huh. Well."
    - "*He gives a slow nod.* I see."
    - "*He turns his good ear your way.* Okay. Go on."
    - "Okay. You've got my ear."
    - "*He resettles his shoulders against the wall.* Huh. All right, then."
    - "*He pulls his damp cuff down over his wrist.* Okay. I'm taking that in."
    - "*He weighs that.* I hear you, {name}."
    - "Mm-hm. I'm quiet, but I'm listening."
    - "*He dips his chin.* Yeah. I get you."
  warm:
    - "*He turns it over.* {subject}. I'd hear more, if there's more."
    - "*He thinks about it, in no hurry.* Yeah. I follow you."
    - "I hear what you're saying."
    - "*He angles himself a little more your way.* Go on, if there's more."
    - "*He rubs his jaw.* Huh. Okay, I'm with you."
    - "All right, {name}. Keep going, if you want."
    - "*For a while he forgets to check the road.* Well. I'll think on that."
    - "*He warms both hands on what's left of the coffee.* Mm-hm. I'm listening."
    - "*He looks over, easier than before.* Okay, {name}. I'm glad you said so."
  withdrawn:
    - "*He watches the corner where the bus should be.*"
    - "*He turns up his collar on the side nearest you.*"
    - "*Barely.* Mm."
    - "I'd just like to wait for the bus."
    - "*He looks into the cup and keeps looking.*"
    - "*He moves a step farther along the wall.*"
    - "*His thumb presses a dent into the cup.* I heard."
    - "*He checks his watch, though he just did.*"
    - "*Low, and tired.* Let it be, {name}."
    - "*A muscle moves in his cheek. Nothing follows it.*"
