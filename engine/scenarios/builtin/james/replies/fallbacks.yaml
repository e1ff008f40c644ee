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

- id: fallback_question
  skills: [question]
  quality: [neutral]
  wary:
    - "*He squints up the street.* I couldn't tell you."
    - "I'd have to think about that one."
    - "*He turns the cup a quarter turn.* Hard to say, right now."
    - "You're asking the wrong guy today."
    - "*He opens his mouth, then shuts it.* I'll pass on that one."
    - "*He rubs his eyebrow with a thumb.* Head's not all the way back yet. Don't go by me."
    - "I'm not much for questions just now. Nothing personal."
    - "*A van goes by and takes his attention with it.* Sorry. I don't have an answer for you."
    - "*He works a pebble loose with his boot.* I'd as soon leave that one lie."
    - "Anything I said would be to fill the air."
  warm:
    - "*He gives it real thought, and comes up empty.* I don't have a good answer. I'd tell you if I did."
    - "That one'll come to me about three stops from here. They always do."
    - "*He scratches the back of his head.* You've got me there. Try me on something with a carburetor."
    - "I'm going to owe you that one, {name}."
    - "*He starts on an answer and lets it go.* Not sure how I'd put it. I'm out of practice being asked things."
    - "*He tilts his head.* Let me chew on that. Could be a while. I'm a slow chewer."
  withdrawn:
    - "*He lets the question go by like a car.*"
    - "*Without turning.* Couldn't say."
    - "I'm done answering things."
    - "*He reads the timetable, top to bottom.* Not now."
    - "*One shoulder rises and falls.*"
    - "*His jaw sets.* Ask somebody else."

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*He glances over, briefly.* Is that right. Huh."
    - "Huh. I wouldn't have known."
    - "*He takes that in with a slow nod.* Well, you'd know best."
    - "*He looks at you a moment longer than before.* Can't tell much about a person from a bus stop."
    - "I heard you. I'm just not quick with things to say back."
    - "*He moves the cup to his other hand.* So that's how it is with you."
    - "*He nods toward the pavement.* Everybody's coming from somewhere, I guess."
  warm:
    - "*He turns a little more toward you.* Huh. Now I know something about you."
    - "I don't mind hearing about somebody else for a minute. Makes a change."
    - "*He nods, giving it room.* You stand next to people every day and never know a thing."
    - "*He considers you.* Didn't figure on getting to know anybody today, {name}."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "*He nods slightly.* I'll take your word."
    - "Could be. I wouldn't argue."
    - "*He seems to file it somewhere.* All right. Duly noted."
    - "Huh. If you say so."
    - "*His eyes make one trip up the street and back.* So that's how it stands."
    - "*He taps the rim of the cup.* Well. Now I've been told."
    - "*He thinks it over.* I've got nothing that says different."
  warm:
    - "*He nods.* All right. I'll go with you on that."
    - "I'll take that on trust. It's more than I do for the timetable."
    - "*He purses his lips, considering.* Huh. I'll be turning that over on the bus."
    - "Fair enough. I've had briefings with less in them."

- id: fallback_small_talk
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*He makes a sound that could go either way.* Mm. I suppose so."
    - "*He nods at the street in general.* Well. There it is."
    - "I'm a little rusty at chatting. Don't mind me."
    - "*He tries the coffee and regrets it.* One of those afternoons."
    - "*He tucks his chin into his collar.* Can't say I've got much to add."
    - "Sure. Something to say while we wait."
    - "*He gives it a polite half nod.* I guess that's so."
  warm:
    - "*He settles more easily against the wall.* I don't mind this. Talking about nothing much."
    - "Most days I get by on about forty words. I'm way over."
    - "*A corner of his mouth gives.* Beats listening to the traffic, anyhow."
    - "*He crosses one boot over the other.* Wait goes quicker with somebody talking. I forget that."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*He nods, not quite at you.* Mm. Well. All right."
    - "*He checks the road again.* Sorry. I'm about half here."
    - "Not sure what to say to that."
    - "*He runs his thumbnail around the rim of the cup.* Huh. Well, okay, then."
    - "*He looks over, then back at the street.* I'll leave that with you."
    - "*A car door shuts down the block. He finds it before he answers.* Go on. I heard."
    - "I'm not much of a talker today."
    - "*He resettles his shoulders against the wall.* Well. I don't know."
    - "*He pulls his damp cuff down over his wrist.* Give me a second. I'm running behind."
    - "*He weighs that, and keeps the result.* All right then, {name}."
    - "Don't read much into it if I'm quiet."
    - "*He watches a pigeon work the gutter.* Maybe so. Maybe not."
  warm:
    - "*He thinks about it, in no hurry.* I'm not sure I follow, but I'm listening."
    - "I don't have much to say back. Doesn't mean I mind hearing it."
    - "*He angles himself a little more your way.* Go on, if there's more."
    - "*He rubs his jaw.* Huh. This isn't how I figured the wait would go."
    - "You'll have to bear with me, {name}. Most of my conversations are with a dog."
    - "*He nods, and for a while forgets to check the road.* Well. I'll think on that."
    - "*He warms both hands on what's left of the coffee.* I'm still with you. Just slow."
    - "*He looks over, easier than before.* Can't say I know what to do with that, {name}. But all right."
  withdrawn:
    - "*He watches the corner where the bus should be.*"
    - "*He turns up his collar on the side nearest you.*"
    - "*Barely.* Mm."
    - "I'd just like to wait for the bus."
    - "*He looks into the cup and keeps looking.*"
    - "*He moves a step farther along the wall.*"
    - "*His thumb presses a dent into the cup.* Right."
    - "*He checks his watch, though he just did.*"
    - "*Low, and tired.* Let it be, {name}."
    - "*A muscle moves in his cheek. Nothing follows it.*"
