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

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*He glances over, briefly.* Huh. I wouldn't have known that about you."
    - "*He takes that in with a slow nod.* Well. Thanks for telling me."
    - "*He looks at you a moment longer than before.* Can't tell much about a person from a bus stop."
    - "I heard you. I'm just not quick with things to say back."
    - "*He moves the cup to his other hand.* So that's how it is with you."
    - "*He nods toward the pavement.* Everybody's coming from somewhere, I guess."
    - "That's more than I knew about you a minute ago."
  warm:
    - "*He turns a little more toward you.* Huh. Now I know something about you."
    - "I don't mind hearing about somebody else for a minute. Go on, if there's more."
    - "*He nods, giving it room.* You stand next to people every day and never know a thing."
    - "*He considers you.* Didn't figure on getting to know anybody today, {name}."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "*He looks over.* I hear you. I'll leave it at that."
    - "Huh. I'm not going to weigh in."
    - "*He seems to file it somewhere.* I heard you. I'm still thinking."
    - "I won't say yes or no to that."
    - "*His eyes make one trip up the street and back.* I'll think about it."
    - "*He taps the rim of the cup.* Well. Now I've been told."
    - "*He turns it over.* I'll keep my vote to myself."
  warm:
    - "*He tilts his head.* I'd have to think about that before I signed it."
    - "I'm listening. I just don't come down on things very fast."
    - "*He purses his lips, considering.* Huh. I'll be turning that over on the bus."
    - "You've given me something to chew on, anyhow."

- id: fallback_small_talk
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*He makes a sound that could go either way.* Mm."
    - "*He glances over.* You're better at this than I am. Passing the time."
    - "I'm a little rusty at chatting. Don't mind me."
    - "*He tries the coffee and regrets it.* I hear you. I'm just short on conversation."
    - "*He tucks his chin into his collar.* Can't say I've got much to add."
    - "Well. It's something to talk about while we wait."
    - "*He turns his head politely.* I never know what comes next, with small talk."
  warm:
    - "*He settles more easily against the wall.* I don't mind this. Talking about nothing much."
    - "Most days I get by on about forty words. I'm way over."
    - "*A corner of his mouth gives.* Beats listening to the traffic, anyhow."
    - "*He crosses one boot over the other.* Wait goes quicker with somebody talking. I forget that."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*He looks over, not quite at you.* Mm. Well."
    - "*He checks the road again.* I heard. I'm just slow coming back with anything."
    - "Not sure what to say to that."
    - "*He runs his thumbnail around the rim of the cup.* Huh. Well."
    - "*He looks over, then back at the street.* I'll leave that with you."
    - "*A car door shuts down the block. He finds it before he answers.* Go on. I heard."
    - "I'm listening. I'm just not much of a talker today."
    - "*He resettles his shoulders against the wall.* I'll let that sit a minute."
    - "*He pulls his damp cuff down over his wrist.* Give me a second with that."
    - "*He weighs that, and keeps the result.* I hear you, {name}."
    - "Don't read much into it if I'm quiet."
    - "*He watches a pigeon work the gutter.* I don't have anything to put next to that."
  warm:
    - "*He thinks about it, in no hurry.* I'm listening. Nothing's come to me yet."
    - "I don't have much to say back. Doesn't mean I wasn't listening."
    - "*He angles himself a little more your way.* Go on, if there's more."
    - "*He rubs his jaw.* Huh. This isn't how I figured the wait would go."
    - "You'll have to bear with me, {name}. Most of my conversations are with a dog."
    - "*For a while he forgets to check the road.* Well. I'll think on that."
    - "*He warms both hands on what's left of the coffee.* I'm still listening. Just slow."
    - "*He looks over, easier than before.* I heard you, {name}. I'm still deciding what to do with it."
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
