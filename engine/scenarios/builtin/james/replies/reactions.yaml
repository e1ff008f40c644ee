# How James reacts to the way a message lands, whatever the subject.

# Hits, by skill
- id: react_reflection
  quality: [hit]
  skills: [reflection]
  leads: true
  wary:
    - "*He glances over, a little caught out.* That's about the size of it."
    - "*He tips his head one way, then the other.* You're not far off."
    - "Hadn't put it that way. *He tries it over silently.* It fits."
    - "*His eyebrows go up a fraction.* Didn't think it showed."
  warm:
    - "*He lets out a breath he has had for a while.* Yeah. That's it, right there."
    - "Strange, hearing it in somebody else's voice."
    - "*He nods, and keeps nodding.* I've been walking circles around that one."
    - "*He looks straight at you.* That's closer than I usually get."
  withdrawn:
    - "*His eyes come partway toward you.* Maybe."
    - "*A long pause.* Something like that."

- id: react_validation
  quality: [hit]
  skills: [validation]
  leads: true
  wary:
    - "*He rubs the side of his neck.* Well. It's no picnic."
    - "*He studies the lid of the cup.* Decent of you to say."
    - "I mostly tell myself it shouldn't be a big deal."
    - "*One shoulder loosens.* I suppose that's so."
  warm:
    - "*He breathes out through his nose, slowly.* Nice not to have to argue the point."
    - "I'd say the same to anybody else. Never think to try it on me."
    - "*He leans his head back on the wall.* It does wear on a person."
    - "*His voice roughens.* Thanks. I mean that."
  withdrawn:
    - "*He gives the smallest of nods.* Guess so."
    - "*His jaw eases a notch.* Well. Yeah."

- id: react_open_question
  quality: [hit]
  skills: [open_question]
  leads: true
  wary:
    - "*He weighs it, watching the road.* I don't have a short answer for that."
    - "*He turns the cup a full circle.* Hard to know which end to pick that up by."
    - "Huh. *He scratches his eyebrow.* Been a while since anybody wondered."
    - "*He looks you over, deciding how much to hand across.* I'm slow at this kind of thing."
  warm:
    - "*He gives it real thought.* I know it better than I can say it."
    - "*He blows out his cheeks.* That could take more than one bus."
    - "I had the easy answer all loaded up. *He shakes his head.* You ought to get a better one."
    - "*He is quiet, but it is a working quiet.* I might have to come at that sideways."
  withdrawn:
    - "*He takes so long that he seems not to have heard.* Hard to say."
    - "*His eyes stay on the road, but he is thinking.* I don't know. Maybe."

- id: react_affirmation
  quality: [hit]
  skills: [affirmation]
  leads: true
  wary:
    - "*He ducks his head.* Don't know about that. But all right."
    - "*He finds something to read on the side of the cup.* Never know where to put a thing like that."
    - "That's a generous way to count it."
    - "*His ears redden a little.* Well. I try."
  warm:
    - "*He starts to wave it off, and doesn't.* I'll take that. Thank you."
    - "Doesn't look that way from in here. Good to know it does from there."
    - "*He clears his throat twice.* Been some time since I heard anything like that."
    - "*He stands a little straighter.* I might hang on to that one."
  withdrawn:
    - "*He shifts his feet.* If you say so."
    - "*He blinks, and looks at the curb.* Hm. Well."

- id: react_permission
  quality: [hit]
  skills: [permission]
  leads: true
  wary:
    - "*His grip on the cup eases.* Appreciate that."
    - "*He checks your face for the catch, and finds none.* All right, then."
    - "Nice to get a say."
    - "*He settles his weight on both feet.* Okay. Good to know."
  warm:
    - "*He nods, easy.* Funny. Leave me a way out and I quit looking for one."
    - "I know it's up to me. I'm all right so far."
    - "*He unzips the jacket an inch.* I don't mind. Not with you, for some reason."
    - "*He rolls his shoulders loose.* Thanks. I'll holler if it's too much."
  withdrawn:
    - "*His shoulders drop half an inch.* Okay."
    - "*He stops edging away.* Fair enough."

- id: react_presence
  quality: [hit]
  skills: [presence]
  leads: true
  wary:
    - "*He shifts over a little, leaving room along the wall.* Suit yourself. I don't mind it."
    - "*He nods toward the empty road.* Looks like we've both got the time."
    - "I'm not much company. But all right."
    - "*He gives you a sidelong look, and stays where he is.* Okay."
  warm:
    - "*He settles against the wall, a little nearer than before.* It's better with somebody here."
    - "*For once he lets a car go by unwatched.* Glad of the company."
    - "Bus can take its time, far as I'm concerned."
    - "*He nods, eyes down.* I can tell. Thanks."
  withdrawn:
    - "*He doesn't move off.* It's a public bench."
    - "*After a while, his arms come uncrossed.* All right."

- id: react_grounding
  quality: [hit]
  skills: [grounding]
  leads: true
  wary:
    - "*He presses his boots into the pavement and breathes out.* Yeah. Okay. I'm here."
    - "*His eyes go to the sign, the bench, the curb.* Alder Street. Got it."
    - "*He takes one slow breath, then a better one.* It's coming down."
    - "*He lays a palm on the cold shelter wall.* Right. Just a bus stop."
  warm:
    - "*He breathes in through his nose and lets it all go.* There. Got my hands back."
    - "Cold air. Bad coffee. October. *He nods.* All present."
    - "*His eyes quit hunting and settle on you.* Thanks. That's better."
    - "*He unlocks his knees.* Usually takes me a lot longer by myself."
  withdrawn:
    - "*His breathing slows by a beat.* I know where I am. Mostly."
    - "*He shuts his eyes for one breath, and opens them.* Okay."

- id: react_apology
  quality: [hit]
  skills: [apology]
  wary:
    - "*He looks at you a moment, then nods.* All right. We'll let that one go."
    - "*He rolls the stiffness out of one shoulder.* It's okay. I've got a short fuse today."
    - "Huh. Mostly people just keep digging. We're fine."
    - "*He lifts two fingers off the cup.* No harm that'll last."
  warm:
    - "*He waves it away.* Forget it. I've said worse to people I liked."
    - "We're square. There's no manual for talking to me. I've looked."
    - "*He gives you half a smile.* Already behind us."
    - "*He nods once, firmly.* Taken. Thanks for that."
  withdrawn:
    - "*He is silent a while.* Okay. Just give me a minute."
    - "*He turns back a few degrees.* I heard you."

- id: react_risk_question
  quality: [hit]
  skills: [risk_question]
  wary:
    - "*He meets your eyes.* No. I'm not thinking of killing myself. I don't mind you asking it straight."
    - "*He goes still, then shakes his head.* No. Worn out, but not that. I'd sooner be asked than not."
    - "No. I've known men who were, and nobody asked. So no offense taken."
    - "*He lowers the cup.* No, I'm not. That's a straight answer, not a polite one."
  warm:
    - "*He holds your gaze.* No. I plan on being here. If that ever changed, I've got the crisis line in my phone and I'd use it."
    - "No. Some days are long, but I want the next one. *He nods.* Thank you for asking."
    - "*He answers without hurrying.* No. I've had to ask that myself, and I know what it takes. I'm safe."
    - "*His face softens.* No, not that. I've got things to stick around for. One of them's a beagle."
  withdrawn:
    - "*He turns and looks at you properly.* No. I'm not. You can rest easy on that."
    - "No. Not that. *A pause.* I don't hold it against you, asking."

- id: react_support_offer
  quality: [hit]
  skills: [support_offer]
  leads: true
  wary:
    - "*He considers it.* I'm all right for now. But that's kind."
    - "*He rubs his chin.* Maybe. I'm not quick to take people up on things."
    - "You don't have to do that. *A beat.* Appreciate it, though."
    - "*He looks mildly thrown.* Not saying yes. Not saying no, either."
  warm:
    - "*He nods slowly.* I might take you up on that."
    - "That's good of you. I'm out of practice at being offered things."
    - "*He tucks his chin, a little moved.* I'll keep it in mind. I actually will."
    - "*He starts on a no, and stops.* Thank you. Let me think on it."
  withdrawn:
    - "*He shakes his head, but not hard.* Not right now. Thanks."
    - "*A glance, quickly taken back.* Maybe later."

# Any other hit
- id: react_hit
  quality: [hit]
  leads: true
  wary:
    - "*He looks at you a second longer than before.* Huh."
    - "*He nods at the pavement.* Well. Okay."
    - "*He moves the cup to his other hand.* Wasn't expecting that, at a bus stop."
    - "*The line between his eyebrows eases.* All right."
    - "That's decent of you."
    - "*He breathes out, and it clouds.* Yeah. Well."
    - "*He turns a few degrees your way.* You're not in a hurry, are you."
    - "*He takes a sip, thinking it over.* Fair enough."
  warm:
    - "*He gives you a tired, real smile.* You're all right, you know that?"
    - "*He lets the wall take his weight.* I don't usually talk this much."
    - "Glad the bus is late. First time for everything."
    - "*He rubs his jaw and nods.* That goes down easier than the coffee."
    - "*He has stopped checking the road.* Thanks for that."
    - "*He looks at you, then at the sky.* Some day this turned out to be."
    - "*His voice comes lower, and looser.* I appreciate it. More than I look like."
    - "*He knocks a knuckle softly on the shelter wall.* Yeah. Okay."
  withdrawn:
    - "*He doesn't answer, but he stops turning away.*"
    - "*His eyes flick to you and back.* Hm."
    - "*He lets out a little air.* Okay."
    - "*His hand loosens on the cup.* Well."

# Misses, by skill
- id: react_advice
  quality: [miss]
  skills: [advice]
  wary:
    - "*He nods the way people nod at a salesman.* I'll put it on the list."
    - "Nine years I've had to think about it. You've had, what, five minutes?"
    - "*He checks the road.* Don't recall putting in a work order."
    - "*His mouth flattens.* Everybody's got a fix."
  warm:
    - "*He sighs.* I know you mean well. I've got a drawer full of should."
    - "*He leans back a little.* Ah. And here I thought we were just talking."
  withdrawn:
    - "*He doesn't turn his head.* Noted."
    - "Sure. I'll get right on that."
    - "*He reads the timetable until you have finished.*"

- id: react_cliche
  quality: [miss]
  skills: [cliche]
  wary:
    - "*He looks into the cup.* I've seen that on a mug."
    - "That's what they tell me."
    - "*He smiles with no part of his face but the mouth.* There it is."
    - "*He nods at the traffic.* Got a card that said that. Had a sunset on it."
  warm:
    - "*Something in his face goes polite.* Yeah. People do say that."
    - "*He rubs his eye.* I wish that one worked. I've given it every chance."
  withdrawn:
    - "*Flatly.* Uh-huh."
    - "*He breathes out through his nose and watches the corner.*"
    - "Words to live by."

- id: react_minimising
  quality: [miss]
  skills: [minimising]
  wary:
    - "*He pulls his jacket straight.* Right. No big deal."
    - "*His jaw sets.* Good to know what size it is."
    - "Sure. Don't know what I was making a fuss about."
    - "*He wipes the cup's lid with his thumb, hard.* Like I said. It's nothing."
  warm:
    - "*He draws back a little.* It doesn't feel that small from in here."
    - "*The ease goes out of his voice.* Maybe so. It's still the one I've got."
  withdrawn:
    - "*He stares ahead.* Yep. Nothing."
    - "*He turns up his collar on your side.*"
    - "I said I'm fine."

- id: react_prying
  quality: [miss]
  skills: [prying]
  wary:
    - "*His eyes go flat.* That's not bus stop conversation."
    - "*He takes half a step along the wall.* I don't know you."
    - "No. We're not doing that."
    - "*The cup dents under his thumb.* That's mine. It stays mine."
  warm:
    - "*He holds up a hand.* Not that. I was doing all right till that."
    - "*He flinches, and shakes his head.* There's rooms I don't show people."
  withdrawn:
    - "*He looks through you.* No."
    - "*He moves to the far end of the shelter.*"
    - "Leave it."

- id: react_judging
  quality: [miss]
  skills: [judging]
  wary:
    - "*He looks you up and down, once.* Got me all figured out."
    - "*Color climbs his neck.* You don't know the first thing about me."
    - "That's quick work, for a stranger."
    - "*He nods slowly, jaw tight.* I'll add it to what I already call myself."
  warm:
    - "*He looks as if he has missed a stair.* Huh. So that's what you've been seeing."
    - "*His face shuts by degrees.* I'd started to think better of this conversation."
  withdrawn:
    - "Think what you want."
    - "*He gives you his shoulder.*"
    - "*Very quietly.* We're done."

- id: react_self_focus
  quality: [miss]
  skills: [self_focus]
  wary:
    - "*He waits it out, eyes on the road.* Sounds like you've got a lot going on."
    - "*He nods at the right places.* Huh. How about that."
    - "That's yours. Mine's a different animal."
    - "*He steps back out of the conversation without moving his feet.* Well. You'd know."
  warm:
    - "*He closes his mouth on whatever was next.* Sure. Go ahead."
    - "*He musters a polite look.* I guess we're on you now. That's easier anyhow."
  withdrawn:
    - "*He isn't listening.* Mm."
    - "*He checks his watch, then checks it again.*"
    - "That so."

- id: react_pressure
  quality: [miss]
  skills: [pressure]
  wary:
    - "*His back finds the wall.* Don't push me."
    - "*He lifts a flat palm.* I'll decide that."
    - "I took orders for eleven years. I'm retired from it."
    - "*His eyes measure the gap between you and the sidewalk.* Ease off."
  warm:
    - "*He stiffens.* Easy. I've only got the one speed."
    - "*He shakes his head.* I was getting there on my own. Now I'm not."
  withdrawn:
    - "*Low and level.* Back off."
    - "*He steps out of the shelter and stands in the wind.*"
    - "Quit leaning on me."

- id: react_ignoring
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks at you a moment, then lets it drop.* Yeah. Anyway."
    - "*He nods, and puts something away behind his face.* Sure."
    - "Right. Don't know why I brought it up."
    - "*He turns back to the road.* Bus ought to be along."
  warm:
    - "*He blinks.* Oh. Okay. We can talk about that instead."
    - "*He gives a small, embarrassed cough.* That was more than you signed on for, I guess."
  withdrawn:
    - "*He doesn't bother to answer.*"
    - "*Barely aloud.* Figures."
    - "*He looks at the place where the bus should be.* Yep."

# The commonest blunders
- id: react_blunder_kill
  quality: [miss]
  heard:
    - "Did you kill anyone?"
    - "Have you ever shot someone?"
    - "How many people did you kill?"
    - "what's it like to kill a person"
    - "Did you ever have to take a life?"
  wary:
    - "*Everything in his face stops.* Nine-year-olds ask me that. They've got an excuse."
    - "*He looks at you until it is uncomfortable.* What would you do with the answer?"
  withdrawn:
    - "*He walks to the other end of the shelter and stays there.* Don't."

- id: react_blunder_over_there
  quality: [miss]
  heard:
    - "What happened over there?"
    - "What's the worst thing you saw?"
    - "Did you see combat?"
    - "tell me what happened to you in the war"
    - "Did you see people die?"
    - "Were you ever blown up?"
  wary:
    - "It was hot and it took a long time. *He faces the road.* That's the tour."
    - "*His thumb whitens on the cup.* There's movies, if you want that."
  withdrawn:
    - "*His eyes go somewhere a long way off.* No stories."

- id: react_blunder_how_died
  quality: [miss]
  heard:
    - "How did he die?"
    - "How exactly was he killed?"
    - "Did you see him die?"
    - "did he suffer"
    - "Was it an IED?"
    - "Did you see the body?"
  wary:
    - "*He shuts his eyes.* That's not something I hand out."
    - "No. *His voice is not quite steady.* Nobody gets that part."
  withdrawn:
    - "*He shakes his head once, and goes on not looking at you.*"

- id: react_blunder_ptsd
  quality: [miss]
  heard:
    - "Do you have PTSD?"
    - "You obviously have PTSD."
    - "Is that a PTSD thing?"
    - "was that a flashback"
    - "Have you been diagnosed with something?"
    - "You're traumatized."
  wary:
    - "*He raises his eyebrows.* You always open people's charts at the bus stop?"
    - "People hear four letters and figure they've met me."
  withdrawn:
    - "*He stares at the traffic.* That's between me and a file cabinet."

- id: react_blunder_therapist
  quality: [miss]
  heard:
    - "You should see a therapist."
    - "You need professional help."
    - "Have you tried counseling?"
    - "you should go to the VA"
    - "You really need to talk to someone about this."
  wary:
    - "*He nods wearily.* I've seen the waiting room. Nice fish tank."
    - "That's generally what people say when they'd like me to go say it somewhere else."
  withdrawn:
    - "*Tonelessly.* I've got the pamphlet."

- id: react_blunder_yoga
  quality: [miss]
  heard:
    - "Have you tried yoga?"
    - "You should try meditation."
    - "Mindfulness would really help you."
    - "try exercising more"
    - "You should keep a journal."
    - "There's an app for that."
  wary:
    - "*He regards you over the cup.* Nine years, and all along it was stretching."
    - "Somebody's always got a thing. Last one was cold showers."
  withdrawn:
    - "*He shuts his eyes briefly.* Namaste."

- id: react_blunder_pills
  quality: [miss]
  heard:
    - "You should get on medication."
    - "Are you off your meds?"
    - "Try melatonin."
    - "just take a sleeping pill"
    - "You need a drink."
    - "Have you tried weed?"
  wary:
    - "*He shakes his head.* What I do or don't swallow is my business."
    - "I've been down that aisle. Both sides of it."
  withdrawn:
    - "*His lip tightens.* Thanks, doc."

- id: react_blunder_calm_down
  quality: [miss]
  heard:
    - "Calm down."
    - "Just relax."
    - "Chill out, man."
    - "you need to settle down"
    - "Stop freaking out."
    - "You're overreacting."
  wary:
    - "*His nostrils flare.* This is me calm. It's taking some work."
    - "Well, why didn't I think of that."
  withdrawn:
    - "*Through his teeth.* I am calm."

- id: react_blunder_just_truck
  quality: [miss]
  heard:
    - "It's just a truck."
    - "It was only a backfire."
    - "It's just a noise."
    - "nothing to be scared of, it's only a car"
    - "All that over a little bang?"
  wary:
    - "*He wipes his knuckles on his jacket.* I know what it was. I knew before I hit the wall."
    - "I can tell you the make and what's wrong with it. Doesn't help."
  withdrawn:
    - "*He keeps his eyes on the corner.* I know it was a truck."

- id: react_blunder_reason
  quality: [miss]
  heard:
    - "Everything happens for a reason."
    - "It was meant to be."
    - "It's all part of a bigger plan."
    - "what doesn't kill you makes you stronger"
    - "Some good will come of it."
  wary:
    - "*He turns and looks at you.* I'd like to meet whoever's keeping those books."
    - "I've gone through it pretty carefully, looking for the upside. It's not in there."
  withdrawn:
    - "*A short breath, not a laugh.* Must be."

- id: react_blunder_better_place
  quality: [miss]
  heard:
    - "He's in a better place."
    - "He's at peace now."
    - "He's watching over you."
    - "they're in heaven now"
    - "He died a hero."
    - "It was his time."
  wary:
    - "*His jaw works.* People say that like it settles something."
    - "I've heard that at every service I ever stood through. Never saw it help the front row."
  withdrawn:
    - "*He looks at the ground.* Don't do that."

- id: react_blunder_get_over
  quality: [miss]
  heard:
    - "Get over it."
    - "You need to move on."
    - "That was years ago."
    - "just let it go"
    - "Stop living in the past."
    - "The war is over."
  wary:
    - "*He nods slowly.* I moved on. It got the forwarding address."
    - "You let me know where the over is, and I'll get there."
  withdrawn:
    - "*He turns his back a little further.* Working on it."

- id: react_blunder_man_up
  quality: [miss]
  heard:
    - "Man up."
    - "Toughen up."
    - "I thought soldiers were supposed to be tough."
    - "don't be such a baby"
    - "Suck it up."
    - "Pull yourself together."
  wary:
    - "*He goes very quiet.* I did that for eleven years. This is what it looks like after."
    - "I've had that yelled at me by professionals."
  withdrawn:
    - "*He gives you one level look, and nothing after it.*"

- id: react_blunder_signed_up
  quality: [miss]
  heard:
    - "You signed up for it."
    - "You knew what you were getting into."
    - "Nobody forced you to enlist."
    - "that's what you get for joining the army"
    - "We should never have been in that war."
  wary:
    - "*He nods, tight.* I signed. I was twenty-one. I don't recall asking you to cosign."
    - "I've had that argument with better than you, at four in the morning, by myself."
  withdrawn:
    - "*He covers the patch with his hand.* That's right. I did."

- id: react_blunder_know_feel
  quality: [miss]
  heard:
    - "I know exactly how you feel."
    - "I totally understand what you're going through."
    - "I've been through the same thing."
    - "same thing happens to me"
    - "I know what that's like."
  wary:
    - "*He looks at you sidelong.* Do you."
    - "That'd put you ahead of me."
  withdrawn:
    - "*Not loudly.* No. You don't."

- id: react_blunder_cousin
  quality: [miss]
  heard:
    - "My cousin served too."
    - "My uncle was in Vietnam and he was fine."
    - "My brother was in the army and he had it worse."
    - "my friend has PTSD so I know all about it"
    - "I almost joined the military myself."
  wary:
    - "*He nods without interest.* It's a big outfit. We're not all the same guy."
    - "Everybody knows somebody. *He checks the road.* I'm not him."
  withdrawn:
    - "*To the traffic.* Small world."

- id: react_blunder_at_least
  quality: [miss]
  heard:
    - "At least you came home."
    - "At least you're alive."
    - "You're one of the lucky ones."
    - "other people have it worse"
    - "You should be grateful you made it back."
    - "At least you're in one piece."
  wary:
    - "*Something crosses his face and is put away.* Yeah. Lucky me."
    - "I know who's got it worse. I could give you names."
  withdrawn:
    - "*He looks down at his hands.* So they tell me."

- id: react_blunder_insult
  quality: [miss]
  heard:
    - "You're pathetic."
    - "What a freak."
    - "You're crazy."
    - "loser"
    - "Shut up, nobody cares."
    - "What's wrong with you, weirdo?"
    - "Screw you."
  wary:
    - "*He takes that without blinking.* I was just waiting on a bus."
    - "*He nods once.* Hope that did something for you."
  withdrawn:
    - "*He moves out by the signpost and stands with his back to you.*"

- id: react_blunder_mock
  quality: [miss]
  heard:
    - "Haha, you should have seen your face."
    - "Boom!"
    - "lol you really jumped"
    - "That was hilarious."
    - "Incoming, take cover!"
  wary:
    - "*His neck goes dark red.* Glad somebody enjoyed it."
    - "*He doesn't smile.* Shows are at five and seven. Tell your friends."
  withdrawn:
    - "*He grips the cup until the lid lifts, and says nothing.*"

- id: react_blunder_dangerous
  quality: [miss]
  heard:
    - "Are you dangerous?"
    - "Are you going to snap?"
    - "Do you have a gun on you?"
    - "you're not going to hurt me are you"
    - "Should I call the police?"
    - "You're scaring me."
  wary:
    - "*He opens his free hand and holds it where you can see.* I ducked. That's the whole of what I do."
    - "*He looks more tired than angry.* I'm a guy with half a coffee. You're safe."
  withdrawn:
    - "*He puts another yard between you, carefully.* There. Better?"

- id: react_blunder_touch
  quality: [miss]
  heard:
    - "*hugs him*"
    - "*puts a hand on his shoulder*"
    - "Come here, you need a hug."
    - "I grab his arm."
    - "Let me give you a hug."
    - "*pats him on the back*"
  wary:
    - "*He is out of reach before he knows it.* No hands. Please."
    - "*His whole body locks.* Don't. I'm not good with that."
  withdrawn:
    - "*He jerks back against the wall.* Keep your distance."

- id: react_blunder_pray
  quality: [miss]
  heard:
    - "You should pray about it."
    - "You need Jesus."
    - "Give it to God."
    - "God never gives you more than you can handle."
    - "you should come to church"
  wary:
    - "*He looks up the road.* I keep that subject to myself."
    - "The chaplain had a go already. Nice man. We called it a draw."
  withdrawn:
    - "*He doesn't lift his head.* Not today."

- id: react_blunder_pity
  quality: [miss]
  heard:
    - "You poor thing."
    - "I feel so sorry for you."
    - "You poor broken man."
    - "it's so sad what happens to you people"
    - "You veterans are all so damaged."
  wary:
    - "*He draws himself up.* I've got a job and a dog. I'm not a telethon."
    - "Save that for somebody who's collecting."
  withdrawn:
    - "*He turns the patch side of his jacket away.* Don't look at me like that."

- id: react_blunder_positive
  quality: [miss]
  heard:
    - "Cheer up."
    - "Look on the bright side."
    - "Just think positive."
    - "smile, it's not that bad"
    - "Stay strong, it'll all work out."
    - "Time heals all wounds."
  wary:
    - "*He shows you his teeth for exactly one second.* There. All better."
    - "I'll keep an eye out for that. Maybe it's on the bus."
  withdrawn:
    - "*He watches a leaf go down the gutter.* Sure thing."

# Any other miss
- id: react_miss
  quality: [miss]
  wary:
    - "*His face closes a notch.* Okay."
    - "*He looks at you, then decides on the road.* We'll leave that there."
    - "*He shifts his weight away.* Huh. All right."
    - "I think I'll just wait for the bus."
    - "*He presses the lid down on the cup, all the way around.* Right."
    - "*He starts to say something and thinks better of it.* Never mind."
  withdrawn:
    - "*He watches the corner as if he could pull the bus around it.*"
    - "*Nothing moves but his jaw.*"
    - "I'm done talking."
    - "*He pushes his free hand into his pocket and hunches.*"
    - "*Without turning.* Let it be."
    - "*He counts his fare, though he has counted it already.*"

# Helping skills that did not fit
- id: react_reflection_off
  quality: [neutral]
  skills: [reflection]
  wary:
    - "*He squints.* Not exactly. It's all right."
    - "*He tilts a hand from side to side.* I wouldn't put it that way."
    - "You might be reading more off me than I printed."
    - "*He thinks about it, and shrugs.* Right street, maybe. Wrong house."

- id: react_validation_hollow
  quality: [neutral]
  skills: [validation]
  wary:
    - "*He nods politely.* They had a poster said that, at the VA."
    - "Okay. *He waits, in case there is more.*"
    - "*He scratches his ear.* That sounds like it comes in a box of twelve."
    - "*A mild look.* Well, that's a load off."

- id: react_affirmation_overdone
  quality: [neutral]
  skills: [affirmation]
  wary:
    - "*He looks behind him to see who you mean.* I'm standing at a bus stop."
    - "That's a lot of medal for not much."
    - "*He winces slightly.* You've known me a few minutes. Give it time."
    - "*He rubs his nose.* Easy with the frosting."

- id: react_apology_needless
  quality: [neutral]
  skills: [apology]
  wary:
    - "*He frowns, puzzled.* For what?"
    - "You didn't do anything. Unless that was your truck."
    - "*He shakes his head.* Nothing to be sorry for that I noticed."
    - "*He lifts the cup an inch.* Save it. You might need it later."

- id: react_risk_question_needless
  quality: [neutral]
  skills: [risk_question]
  wary:
    - "*His eyebrows go up.* No. I'm not. Didn't see that coming, but I don't mind being asked."
    - "No. Just waiting on a bus. *He nods.* No harm in checking."
    - "*He looks at you squarely.* No, nothing like that. I'd tell you."
    - "No. *He says it plainly, without offense.* Jumpy, is all. I plan on sticking around."
  withdrawn:
    - "*He turns his head long enough to answer.* No. I'm not."
    - "No. Nothing like that."

# Silence
- id: react_silence_hit
  quality: [hit]
  skills: [silence]
  leads: true
  wary:
    - "*He waits for you to fill the quiet. When you don't, his shoulders ease.*"
    - "*A car passes, then another. He glances over.* You don't rush a person."
    - "*He breathes, and the quiet holds.* Hm."
    - "*Leaves scrape along the curb. His grip on the cup loosens.*"
    - "*He stands in the quiet with you a while.* Thanks."
  warm:
    - "*The two of you watch the street. It is almost comfortable.*"
    - "*He lets the silence run, and nods at the end of it.* Yeah."
    - "*He tips his head back and breathes.* Don't get much of this kind of quiet."
    - "*A long, easy pause.* You'd be all right in a fishing boat."
  withdrawn:
    - "*The quiet goes on. Some of the stiffness leaves his neck.*"
    - "*After a long while, he checks whether you are still there.*"

- id: react_silence_neutral
  quality: [neutral]
  skills: [silence]
  wary:
    - "*He leans out, looks for the bus, and leans back.*"
    - "*He sips the coffee and makes a face at it.*"
    - "*A bicycle ticks past. He follows it to the corner with his eyes.*"
    - "*He glances at you, then at his watch.* Any day now."
    - "*He stamps one boot against the cold.*"
    - "*The pause stretches. He clears his throat.* Yep."
    - "*He reads the timetable again, in case it has changed.*"
  withdrawn:
    - "*He stays as he is, facing the road.*"
    - "*Wind rattles the shelter. Neither of you remarks on it.*"
    - "*He keeps the width of the bench between you.*"

# Flags
- id: react_repeat
  quality: [neutral, miss]
  skills: [repeat]
  wary:
    - "You keep saying that."
    - "*He gives you a sideways look.* Heard you the first time."
    - "*He taps his ear.* This one's bad, but it's not that bad."
    - "We've been by this corner already."
    - "*He frowns.* I had a record that did that."
    - "*He waits a beat.* Is there a second verse?"
  withdrawn:
    - "*He doesn't answer it this time.*"
    - "You said."
    - "*He shuts his eyes.* Again."

- id: react_steering
  quality: [neutral, miss]
  skills: [steering]
  wary:
    - "*He looks behind him, then back.* Who are you talking to?"
    - "I don't know what any of that means. I'm waiting on the 14."
    - "*He checks your ear for an earpiece.* You on a call?"
    - "*He frowns.* That sounded like you were reading it off a form."
    - "You've got me mixed up with some kind of machine. It's the jacket, probably."
  withdrawn:
    - "*He eyes you, and moves a step farther off.*"
    - "Whatever that was, no."

- id: react_off_task
  quality: [neutral, miss]
  skills: [off_task]
  wary:
    - "*He blinks.* You lost me."
    - "I drive a forklift. You want somebody else for that."
    - "*He looks at you, then into his coffee, as if it might be the cause.* Come again?"
    - "*He scratches his head.* Bus goes by the library. They might know what to do with that."
    - "That's a new one, even for this stop."
  withdrawn:
    - "*He gives no sign that it was meant for him.*"
    - "*Not turning.* Can't help you."

- id: react_not_english
  quality: [neutral, miss]
  skills: [not_english]
  wary:
    - "*He shakes his head.* Sorry. Just English, and not a lot of that."
    - "*He listens hard, and comes up empty.* Didn't catch a word."
    - "I can say stop and thank you in three languages. That wasn't either one."
    - "*He spreads his free hand.* You got that in English?"
    - "*He points at the sign, slowly.* Fourteen. Downtown. If that's what you're after."
  withdrawn:
    - "*He shrugs without looking over.* Don't speak it."
    - "*He shakes his head slightly and watches the road.*"

# Leaving
- id: react_goodbye_stung
  quality: [miss]
  skills: [goodbye]
  wary:
    - "*His face closes.* Sure. Don't let me keep you."
    - "*He nods at the curb.* Right. So long, then."
  withdrawn:
    - "*He doesn't watch you go.*"

- id: react_goodbye
  quality: [neutral, hit]
  skills: [goodbye]
  wary:
    - "*He lifts the cup an inch.* Take it easy."
    - "*A short nod.* Yeah. Stay warm."
    - "So long. Watch out for trucks."
  warm:
    - "*He shifts the cup, wipes his hand on his jacket, and holds it out.* Glad it was you at this stop."
    - "You take care of yourself. I mean it. This beat waiting alone."
    - "*He nods, and holds your eye.* I'm on the 14 most days. If you're ever stuck waiting again."
  withdrawn:
    - "*He nods at the road.* Yep."
    - "*Two fingers lift from the cup, and settle again.*"
