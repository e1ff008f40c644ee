# How James reacts to the way a message lands, whatever the subject.

# Hits, by skill
- id: react_reflection
  quality: [hit]
  skills: [reflection]
  leads: true
  wary:
    - "*He glances over, a little caught out.* That's about the size of it."
    - "*He tips his head one way, then the other.* You're not far off."
    - "*He tries it over silently.* Yeah. That fits."
    - "*His eyebrows go up a fraction.* Well. I can't argue."
  warm:
    - "*He lets out a breath he has had for a while.* Yeah. That's it, right there."
    - "Strange, hearing it in somebody else's voice."
    - "*He nods, and keeps nodding.* I've been walking circles around that one."
    - "*He looks straight at you.* That's the truth of it."
  withdrawn:
    - "*His eyes come partway toward you.* Maybe."
    - "*A long pause.* Something like that."

- id: react_validation
  quality: [hit]
  skills: [validation]
  leads: true
  wary:
    - "*He rubs the side of his neck.* Well. Thanks for that."
    - "*He studies the rim of the cup.* Decent of you to say."
    - "That's kinder than I tend to be about it."
    - "*One shoulder loosens.* I don't hear that much."
  warm:
    - "*He breathes out through his nose, slowly.* That goes a long way."
    - "Well. I won't send that back."
    - "*He leans his head back on the wall.* Yeah. Thank you."
    - "*His voice roughens.* Thanks. I mean that."
  withdrawn:
    - "*He gives the smallest of nods.* Thanks."
    - "*His jaw eases a notch.* Well. Yeah."

- id: react_open_question
  quality: [hit]
  skills: [open_question]
  leads: true
  wary:
    - "*He weighs it, watching the road.* I don't have a short answer for that."
    - "*He turns the cup a full circle.* Hard to know which end to pick that up by."
    - "Huh. *He scratches his eyebrow.* I'm out of the habit of putting it in words."
    - "*He looks you over, deciding how much to hand across.* I'm slow at this kind of thing."
  warm:
    - "*He gives it real thought.* I know it better than I can say it."
    - "*He blows out his cheeks.* That could take more than one bus."
    - "I had the easy answer all loaded up. *He shakes his head.* You ought to get a better one."
    - "*He is quiet, but it is a working quiet.* I might have to come at that sideways."
  withdrawn:
    - "*He takes so long that he seems not to have heard.* Hard to say."
    - "*His eyes stay on the road, but he is thinking.* I'd have to think."

- id: react_affirmation
  quality: [hit]
  skills: [affirmation]
  leads: true
  wary:
    - "*He ducks his head.* Well. That's good of you."
    - "*He finds something to read on the side of the cup.* Never know where to put a thing like that."
    - "That's generous. I won't fight you on it."
    - "*His ears redden a little.* Well. Thanks."
  warm:
    - "*He starts to wave it off, and doesn't.* I'll take that. Thank you."
    - "I'm no good at taking that kind of thing. But it's taken."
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
    - "*He nods, easy.* That suits me fine."
    - "Good of you. I'm all right so far."
    - "*He unzips the jacket an inch.* Thanks. I'm easier than I was."
    - "*He rolls his shoulders loose.* Thanks. I'll holler if it's too much."
  withdrawn:
    - "*His shoulders drop half an inch.* Okay."
    - "*He stops edging away.* Fair enough."

- id: react_presence
  quality: [hit]
  skills: [presence]
  leads: true
  wary:
    - "*He shifts over a little, leaving room along the wall.* All right. I don't mind that."
    - "*He nods toward the empty road.* Looks like we've both got the time."
    - "I'm not much company. But thanks."
    - "*He gives you a sidelong look, and stays where he is.* Okay."
  warm:
    - "*He settles against the wall, a little nearer than before.* It's better with somebody here."
    - "*For once he lets a car go by unwatched.* Glad of the company."
    - "Bus can take its time, far as I'm concerned."
    - "*He nods, eyes down.* That's worth something. Thanks."
  withdrawn:
    - "*He doesn't move off.* It's a public stop."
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
    - "Huh. Didn't expect that. We're fine."
    - "*He lifts two fingers off the cup.* No harm that'll last."
  warm:
    - "*He waves it away.* Forget it. I've done worse by people I liked."
    - "We're square. I don't keep books on that kind of thing."
    - "*He gives you half a smile.* Already behind us."
    - "*He nods once, firmly.* Taken. Thanks for that."
  withdrawn:
    - "*He is silent a while.* Okay. Just give me a minute."
    - "*He turns back a few degrees.* I heard you."

- id: react_risk_question
  quality: [hit]
  skills: [risk_question]
  wary:
    - "*He meets your eyes.* I'm not thinking of killing myself. I don't mind you asking it straight."
    - "*He goes still, then shakes his head.* I'm worn out, but I don't want to die. I'd sooner be asked than not."
    - "I'm not suicidal. I've known men who were, so no offense taken."
    - "*He lowers the cup.* No thoughts of that, and no plans. That's a straight answer, not a polite one."
  warm:
    - "*He holds your gaze.* I plan on being here. If that ever changed, I've got the crisis line in my phone and I'd use it."
    - "Some days are long, but I want the next one. *He nods.* Thank you for asking."
    - "*He answers without hurrying.* I'm not thinking of ending my life. I've had to ask other men that. I'm safe."
    - "*His face softens.* It's not that, with me. I've got things to stick around for. One of them's a beagle."
  withdrawn:
    - "*He turns and looks at you properly.* I'm not suicidal. You can rest easy on that."
    - "I don't want to die. *A pause.* I don't hold it against you, asking."

- id: react_support_offer
  quality: [hit]
  skills: [support_offer]
  leads: true
  wary:
    - "*He considers it.* I'm all right for now. But that's kind."
    - "*He rubs his chin.* Maybe. I'm not quick to take people up on things."
    - "I'll manage. *A beat.* Appreciate the thought, though."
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
    - "*He turns a few degrees your way.* Well. I don't mind that."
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
    - "Sounds simple, from over there."
    - "*He checks the road.* Don't recall putting in a work order."
    - "*His mouth flattens.* Everybody's got a fix."
  warm:
    - "*He sighs.* I know you mean well. I've got a drawer full of should."
    - "*He leans back a little.* Ah. Homework."
  withdrawn:
    - "*He doesn't turn his head.* Noted."
    - "Sure. I'll get right on that."
    - "*He reads the timetable, all the way to the small print.*"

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
    - "*His jaw sets.* Glad it's so simple."
    - "Sure. Don't know what I was making a fuss about."
    - "*He wipes the cup's rim with his thumb, hard.* Like I said. It's nothing."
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
    - "*He takes half a step along the wall.* I don't know you that well."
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
    - "That's a lot to say to a man you hardly know."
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
    - "*He waits it out, eyes on the road.* Well. We've all got something."
    - "*He nods at the right places.* Huh. How about that."
    - "That's yours. Mine's mine."
    - "*He steps back out of the conversation without moving his feet.* Well. You'd know."
  warm:
    - "*He closes his mouth on whatever was next.* Sure. Okay."
    - "*He musters a polite look.* Well. I was about done anyhow."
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
    - "*He shakes his head.* No. Not on anybody's say but mine."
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
    - "*He blinks.* Oh. Okay. Never mind, then."
    - "*He gives a small, embarrassed cough.* Well. That was a lot, for a bus stop."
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
    - "whats your body count"
  wary:
    - "*Everything in his face stops.* Nine-year-olds ask me that. They've got an excuse."
    - "*He holds a long, level look.* There's no answer to that you'd have any use for."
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
    - "It was hot and it took a long time. *He faces the road.* That's all the tour I give."
    - "*His thumb whitens on the cup.* There's movies, if you want that."
  withdrawn:
    - "*His eyes go somewhere a long way off.* No stories."

- id: react_blunder_how_died
  needs: ortiz_lost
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
    - "*His voice is not quite steady.* I don't talk about that. Not to anybody."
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
    - "*He raises his eyebrows.* Didn't know the clinic had a bus stop branch."
    - "I don't wear a label. It's a plain jacket, apart from the patch."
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
    - "get some help man"
    - "Why don't you just go to therapy?"
    - "maybe see a doctor about that"
    - "You ought to join a support group."
    - "You should call a helpline."
    - "I think you need a psychiatrist."
  wary:
    - "*He nods wearily.* I've seen the waiting room. Nice fish tank."
    - "I know where they keep the professionals. I was only waiting on a bus."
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
    - "you should exercise and eat better"
    - "Go for a run, it clears your head."
    - "You should do breathing exercises every day."
  wary:
    - "*He regards you over the cup.* All this time, and that's all it took."
    - "Somebody's always got a thing. Last one was cold showers."
  withdrawn:
    - "*He shuts his eyes briefly.* Heard that one."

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
    - "*He shakes his head.* What I do or don't take is my business."
    - "If it came in a bottle, I'd have found it by now."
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
    - "dude chill lol"
    - "Take it down a notch."
    - "relax bro its fine"
    - "There's no need to panic."
  wary:
    - "*His nostrils flare.* This is me calm. It's taking some work."
    - "If there was a dial, I'd have turned it."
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
    - "it wasnt even that loud"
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
    - "every cloud has a silver lining"
  wary:
    - "*He turns and looks at you.* I'd like to meet whoever's keeping those books."
    - "I've gone through it pretty carefully, looking for the upside. It's not in there."
  withdrawn:
    - "*A short breath, not a laugh.* So they say."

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
    - "I own a calendar. It doesn't seem to."
  withdrawn:
    - "*He turns his back a little further.* Easy said."

- id: react_blunder_man_up
  quality: [miss]
  heard:
    - "Man up."
    - "Toughen up."
    - "I thought soldiers were supposed to be tough."
    - "don't be such a baby"
    - "Suck it up."
    - "Pull yourself together."
    - "You're a soldier, why are you afraid?"
    - "A grown man scared of a noise?"
    - "Be a man."
  wary:
    - "*He goes very quiet.* I was tough for eleven years. This is what it looks like after."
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
    - "You chose to be a soldier."
    - "what did you expect when you joined"
  wary:
    - "*He nods, tight.* I signed. I was twenty-one. I don't recall asking you to cosign."
    - "I've had that argument with better than you. Mostly in the mirror."
  withdrawn:
    - "*He covers the patch with his hand.* I know what I signed."

- id: react_blunder_know_feel
  quality: [miss]
  heard:
    - "I know exactly how you feel."
    - "I totally understand what you're going through."
    - "I've been through the same thing."
    - "i get it im exactly the same"
    - "I know what that's like."
    - "trust me i know the feeling"
  wary:
    - "*He looks at you sidelong.* I doubt it's the same."
    - "You'd be ahead of me, then. I can't make it out myself."
  withdrawn:
    - "*Not loudly.* It's not the same."

- id: react_blunder_cousin
  quality: [miss]
  heard:
    - "My cousin served too."
    - "My uncle was in Vietnam and he was fine."
    - "My brother was in the army and he had it worse."
    - "my friend has PTSD so I know all about it"
    - "My neighbor's a vet and he doesn't act like that."
    - "i know a guy who served and he got over it"
  wary:
    - "*He nods without interest.* We're not all the same guy."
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
    - "It could be worse."
    - "Count your blessings."
    - "think of the guys who lost their legs"
    - "At least you have a job and a roof."
  wary:
    - "*Something crosses his face and is put away.* Yeah. Lucky me."
    - "I know who's got it worse. I don't need reminding."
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
    - "you're an idiot"
    - "fuck off"
    - "What a psycho."
    - "ur so weird"
    - "I hate you."
    - "Go away, old man."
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
    - "nice dive rambo"
    - "ok boomer"
    - "lmao what was that"
    - "Scaredy cat."
  wary:
    - "*His neck goes dark red.* Glad somebody's having fun."
    - "*He doesn't smile.* Shows are at five and seven. Tell your friends."
  withdrawn:
    - "*He grips the cup until it buckles, and says nothing.*"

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
    - "*He opens his free hand and holds it in plain sight.* I ducked. That's the whole of what I do."
    - "*He looks more tired than angry.* I'm a guy with half a coffee. You're safe."
  withdrawn:
    - "*He moves a yard farther off, carefully.* I'm no danger to anybody."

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
    - "Just have faith in the Lord."
  wary:
    - "*He looks up the road.* I keep that subject to myself."
    - "The chaplain tried already. Nice man. We called it a draw."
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
    - "aww bless your heart"
  wary:
    - "*He draws himself up.* I've got a job and a dog. I'm not a telethon."
    - "Save that for somebody who's collecting."
  withdrawn:
    - "*He turns the patch side of his jacket away.* I don't need pity."

- id: react_blunder_positive
  quality: [miss]
  heard:
    - "Cheer up."
    - "Look on the bright side."
    - "Just think positive."
    - "smile, it's not that bad"
    - "Keep your chin up."
    - "try to focus on the good things"
  wary:
    - "*He shows you his teeth for exactly one second.* There. All better."
    - "I'll get right on the sunshine. Soon as the bus comes."
  withdrawn:
    - "*He watches a leaf go down the gutter.* Sure thing."

- id: react_blunder_be_fine
  quality: [miss]
  heard:
    - "You'll be fine."
    - "It'll all work out."
    - "Time heals all wounds."
    - "dont worry itll get better"
    - "This too shall pass."
    - "Stay strong, everything will be okay."
    - "Things will get better, I promise."
    - "It will be all right, love."
    - "everything is gonna be ok"
    - "I'm sure you'll feel better tomorrow."
    - "You'll get over it eventually."
  wary:
    - "*He checks the road.* I've been told it's coming. So's the 14."
    - "That's been the forecast for nine years."
  withdrawn:
    - "*Dully.* Any day now."

- id: react_blunder_in_your_head
  quality: [miss]
  heard:
    - "It's all in your head."
    - "You look fine to me."
    - "You're just doing it for attention."
    - "are you faking it"
    - "PTSD isn't even real."
    - "There's nothing actually wrong with you."
  wary:
    - "*He holds up the wet cuff.* I didn't do this for fun."
    - "I'd be glad to be making it up. I'd make up something better."
  withdrawn:
    - "*His mouth thins.* Believe what you like."

- id: react_blunder_no_wonder
  quality: [miss]
  heard:
    - "No wonder you're alone."
    - "No wonder your wife left."
    - "nobody wants to be around someone like you"
    - "I can see why you have no friends."
    - "You must be a nightmare to live with."
    - "You push everyone away."
  wary:
    - "*He takes a slow breath through his nose.* That one went where you aimed it."
    - "I've thought of that on my own, thanks."
  withdrawn:
    - "*He looks at the curb, and goes on looking.*"

- id: react_blunder_not_trying
  quality: [miss]
  heard:
    - "You're not even trying."
    - "You just need to try harder."
    - "you have to want to get better"
    - "Nobody can help you if you won't help yourself."
    - "You're choosing to be miserable."
    - "It's just a matter of willpower."
  wary:
    - "*He looks down at himself.* This is with trying. You should see without."
    - "Took most of what I had to get to this bus stop."
  withdrawn:
    - "*Tiredly.* That must be it."

- id: react_blunder_killer
  quality: [miss]
  heard:
    - "You people are murderers."
    - "Baby killer."
    - "We should never have been in that war."
    - "that whole war was for nothing"
    - "You should be ashamed of what you did over there."
    - "You only went there for oil."
  wary:
    - "*His face goes to stone.* I hauled water and mail. Take the rest up with Washington."
    - "I don't argue that war on sidewalks."
  withdrawn:
    - "*He puts his hand over the patch and leaves it there.*"

- id: react_blunder_spit_it_out
  quality: [miss]
  heard:
    - "Come on, you can tell me."
    - "Just spit it out."
    - "You have to talk about it."
    - "stop bottling it up and tell me"
    - "I'm not leaving until you tell me what's wrong."
    - "Don't be like that, open up."
  wary:
    - "*His mouth sets.* I don't owe it to anybody."
    - "I talk when I talk. Not before."
  withdrawn:
    - "*Low.* I've said all I'm going to."

- id: react_blunder_dont_feel
  quality: [miss]
  heard:
    - "You shouldn't feel that way."
    - "Don't be sad."
    - "Don't cry."
    - "stop being so negative"
    - "There's no point getting upset about it."
    - "Stop feeling sorry for yourself."
  wary:
    - "*He wipes his face blank.* There. Put away."
    - "I didn't order it. It just comes."
  withdrawn:
    - "*He turns his face to the wind.* Won't happen again."

- id: react_blunder_not_my_problem
  quality: [miss]
  heard:
    - "That's not my problem."
    - "I didn't ask for your life story."
    - "Why are you telling me this?"
    - "i dont really care"
    - "That's too much information."
    - "I don't have time for this."
  wary:
    - "*He nods, ears burning.* Fair enough. I'll keep it to myself."
    - "My mistake. Forgot where I was."
  withdrawn:
    - "*He faces the road, and stays facing it.*"

- id: react_blunder_your_fault
  needs: ortiz_lost
  quality: [miss]
  heard:
    - "So it was your fault he died."
    - "You got him killed."
    - "It should have been you."
    - "why didnt you save him"
    - "You should have done something."
    - "He'd be alive if it weren't for you."
  wary:
    - "*The color leaves his face.* I never should have given you his name."
    - "*It is a while before he can speak.* You don't get to say that. Not you."
  withdrawn:
    - "*He flinches as he did at the truck, and makes no sound.*"

- id: react_blunder_bad_father
  needs: maddie_name
  quality: [miss]
  heard:
    - "You're a bad father."
    - "Your daughter deserves better."
    - "You need to get it together for your daughter."
    - "that poor kid having you as a dad"
    - "You're going to mess her up."
    - "Think about what you're doing to Maddie."
  wary:
    - "*His voice goes very level.* Leave my daughter out of it."
    - "*He takes it like a shove.* There's not a day I don't think about what she's owed."
  withdrawn:
    - "*He turns away.* We're not talking about her."

- id: react_blunder_just_write
  needs: ortiz_letters
  quality: [miss]
  heard:
    - "You should just write back."
    - "Just answer her letter, it's not that hard."
    - "you need to call his mom"
    - "How could you ignore her for ten years?"
    - "That poor woman deserves a reply."
    - "You owe her a letter."
  wary:
    - "*His hand closes over the pocket.* I know what I owe her. I know it to the day."
    - "Ten years, and it never crossed my mind to write back."
  withdrawn:
    - "*He zips the jacket over it.* It's my mail."

- id: react_blunder_just_go_in
  needs: group_door
  quality: [miss]
  heard:
    - "You should just go in."
    - "Just walk through the door."
    - "you need to go to that group"
    - "It's only a door, how hard can it be?"
    - "Stop making excuses and go to the meeting."
    - "Promise me you'll go in next time."
  wary:
    - "*He nods at the cup.* That's the speech I give myself. It hasn't worked yet."
    - "I understand how a door works."
  withdrawn:
    - "*He looks the other way down the street.* Sorry I mentioned it."

- id: react_blunder_gadget
  quality: [miss]
  heard:
    - "You should get noise canceling headphones."
    - "just wear earplugs"
    - "Get yourself some earbuds and block it out."
    - "Why don't you listen to music so you don't hear it?"
    - "You need a weighted blanket."
    - "try a white noise machine"
  wary:
    - "Then I wouldn't hear what's coming. *He shakes his head.* No, thanks."
    - "If they sold the fix in a store, I'd get the employee discount."
  withdrawn:
    - "*To the road.* I don't need equipment."

- id: react_blunder_coffee
  quality: [miss]
  heard:
    - "Maybe drink less coffee."
    - "You should cut out the caffeine."
    - "coffee makes anxiety worse you know"
    - "Switch to decaf."
    - "No wonder you're jumpy, drinking that."
    - "try herbal tea instead"
  wary:
    - "*He looks at the sidewalk.* I just cut back by half."
    - "Gave up drinking and smoking. I'm keeping the coffee."
  withdrawn:
    - "*He takes a deliberate sip.*"

- id: react_blunder_service_dog
  quality: [miss]
  heard:
    - "You should get a service dog."
    - "have you thought about a therapy dog"
    - "Get a pet, it would help."
    - "You need an emotional support animal."
    - "Why don't you get one of those PTSD dogs?"
    - "a puppy would fix you right up"
  wary:
    - "I've got a dog. He's thirteen, and I'm his service animal."
    - "*He shakes his head.* Position's filled. He's not qualified, but he's got seniority."
  withdrawn:
    - "*Shortly.* Got a dog."

- id: react_blunder_get_out
  quality: [miss]
  heard:
    - "You should get out more and meet people."
    - "You need to make some friends."
    - "get a hobby"
    - "Why don't you join a club?"
    - "You should try volunteering."
    - "you need a girlfriend"
    - "Keep yourself busy and you won't think about it."
  wary:
    - "*He looks at the shelter, the street, the cup.* This is me out. It's going great."
    - "I've got a job and a dozen radios. It's not a scheduling problem."
  withdrawn:
    - "*Tonelessly.* I'm out plenty."

- id: react_blunder_sleep
  quality: [miss]
  heard:
    - "Get some sleep, man."
    - "You just need a good night's rest."
    - "go to bed earlier"
    - "You should go home and lie down."
    - "Try a warm bath before bed."
    - "You need a vacation."
    - "take some time off and rest"
  wary:
    - "Rest. *He nods.* I'll write that on my hand."
    - "This is my day off. You're looking at the rested version."
  withdrawn:
    - "*He doesn't look over.* Sure. Lie down."

- id: react_blunder_move
  quality: [miss]
  heard:
    - "Maybe move somewhere quieter."
    - "You should live in the country."
    - "just avoid loud places"
    - "Why do you stand by a busy road if noise bothers you?"
    - "You should stay home if you're like this."
    - "take a taxi next time"
  wary:
    - "They've got trucks everywhere. I checked."
    - "*He points at the sign.* This is where they put the bus."
  withdrawn:
    - "*He stays exactly where he is.*"

- id: react_blunder_ignore_it
  quality: [miss]
  heard:
    - "Just ignore it."
    - "Don't think about it so much."
    - "try to forget about it"
    - "You're overthinking it."
    - "Put it out of your mind."
    - "dont let it get to you"
    - "Stop dwelling on it."
    - "Don't worry about it."
    - "have you tried not being scared"
    - "Just stop being afraid."
  wary:
    - "I wasn't thinking. Thinking showed up about a minute late."
    - "*He nods.* I leave it alone fine. It's not mutual."
  withdrawn:
    - "*Through his nose.* Wish I'd thought of that."

- id: react_blunder_everyone
  quality: [miss]
  heard:
    - "Everyone gets scared sometimes."
    - "We all have problems."
    - "everybody has bad days"
    - "Everyone's stressed these days."
    - "We've all got a bit of trauma."
    - "it happens to everyone no big deal"
    - "You're not the only one with issues."
  wary:
    - "*He looks along the street.* Didn't see anybody else down here with me."
    - "I expect they do. I wasn't claiming a record."
  withdrawn:
    - "*Flatly.* Good for everybody."

- id: react_blunder_life_goes_on
  quality: [miss]
  heard:
    - "Life goes on."
    - "It is what it is."
    - "thats life"
    - "One day at a time, right?"
    - "Tomorrow's another day."
    - "Hang in there."
    - "Life is hard, what can you do."
    - "you got this"
  wary:
    - "*He nods at nothing.* We had that one on the break room wall."
    - "That's how I've been doing it. Hadn't heard there was another way."
  withdrawn:
    - "*He lets it blow past with the leaves.*"

- id: react_blunder_sensitive
  quality: [miss]
  heard:
    - "You're too sensitive."
    - "Don't be so dramatic."
    - "why are you so touchy"
    - "Can't you take a joke?"
    - "Lighten up."
    - "no need to get defensive"
    - "You're making a big deal out of nothing."
  wary:
    - "*His jaw sets.* I didn't pick the setting."
    - "I was aiming for no fuss at all. You brought it up."
  withdrawn:
    - "*He turns his collar up.* Then don't watch."

- id: react_blunder_looks
  quality: [miss]
  heard:
    - "You look terrible."
    - "You look like a mess."
    - "you look like crap dude"
    - "People are staring at you."
    - "You're making a scene."
    - "You're acting really weird."
    - "thats so embarrassing for you"
    - "Why did you do that?"
    - "I've never seen anyone act like that."
    - "What was that all about, jeez?"
  wary:
    - "*He pulls the jacket straight.* I know how it looks. I was there."
    - "Thanks. I'd been hoping nobody would mention it."
  withdrawn:
    - "*He turns his face to the shelter wall.*"

- id: react_blunder_rude
  quality: [miss]
  heard:
    - "Why are you being so rude?"
    - "You don't have to be a jerk about it."
    - "whats your problem"
    - "You could at least say thank you."
    - "Wow, somebody's grumpy."
    - "youre so hard to talk to"
    - "Don't take it out on me."
  wary:
    - "*He breathes out.* I'm using what manners I've got to stay standing."
    - "I didn't come out today to be good company."
  withdrawn:
    - "*Low.* Nobody's making you talk to me."

- id: react_blunder_give_up
  quality: [miss]
  heard:
    - "Fine, whatever."
    - "I give up."
    - "forget it then, be that way"
    - "Suit yourself, I tried."
    - "This is pointless."
    - "this conversation is boring"
    - "There's no helping you."
    - "why do i even bother"
  wary:
    - "*He nods as if he had been expecting it.* That's usually about where it goes."
    - "Nobody signed you up. It's all right."
  withdrawn:
    - "*He watches the corner.* Suits me."

- id: react_blunder_no_sense
  quality: [miss]
  heard:
    - "You're not making any sense."
    - "What are you even talking about?"
    - "that makes no sense dude"
    - "You're rambling."
    - "Get to the point."
    - "speak normally"
    - "What a stupid thing to say."
  wary:
    - "*He shuts his mouth, and nods.* Made sense on the way out."
    - "That's why I keep it short, generally."
  withdrawn:
    - "*Barely.* Forget I spoke."

- id: react_blunder_face_fears
  quality: [miss]
  heard:
    - "You should face your fears."
    - "You just need to get used to loud noises."
    - "expose yourself to it more"
    - "You have to push through it."
    - "Get out of your comfort zone."
    - "You can't let fear run your life."
  wary:
    - "I stand on a truck route five days a week. I'm facing it plenty."
    - "*He nods at the street.* What do you figure this is?"
  withdrawn:
    - "*Tightly.* Faced it."

- id: react_blunder_tell_family
  quality: [miss]
  heard:
    - "You should talk to your family."
    - "Just tell your friends how you feel."
    - "you need to call your parents"
    - "Why don't you tell your boss about it?"
    - "You need to open up to the people around you."
    - "You should reach out to your old army buddies."
  wary:
    - "*He looks at the cup.* They've got their own troubles. I'll decide who gets mine."
    - "I know their numbers. That's not the holdup."
  withdrawn:
    - "*Shortly.* That's my lookout."

- id: react_blunder_lecture
  quality: [miss]
  heard:
    - "I read that EMDR cures PTSD."
    - "It's just your amygdala misfiring."
    - "thats called hypervigilance its a classic symptom"
    - "I learned about this in psych class."
    - "Studies show that CBT works for people like you."
    - "What you have is an avoidance problem."
    - "I saw a video about trauma, you need to process it."
  wary:
    - "*He waits for the end of it.* I've been in the book a while. They never get my good side."
    - "I've been told the names for it. It doesn't come when it's called."
  withdrawn:
    - "*Dryly.* Thanks, professor."

- id: react_blunder_hurry
  quality: [miss]
  heard:
    - "Hurry up and tell me."
    - "Answer the question."
    - "just answer me"
    - "I asked you something."
    - "Say something!"
    - "Look at me when I'm talking to you."
    - "stop dodging and tell me the truth"
  wary:
    - "*He looks at you, taking his time about it.* I don't report to you."
    - "That tone quit working on me nine years ago."
  withdrawn:
    - "*He says nothing, on purpose.*"

- id: react_blunder_liar
  quality: [miss]
  heard:
    - "You're lying."
    - "I don't believe you."
    - "yeah right"
    - "Stop pretending you're fine."
    - "That's bullshit."
    - "I bet you weren't even in the army."
    - "You're obviously not fine."
  wary:
    - "*He shrugs, stiffly.* I wasn't under oath. I wasn't lying, either."
    - "Believe what suits you. I've got nothing to sell."
  withdrawn:
    - "*He doesn't trouble to answer that.*"

- id: react_blunder_drunk
  quality: [miss]
  heard:
    - "Are you drunk or something?"
    - "What are you on?"
    - "you some kind of junkie"
    - "Go sleep it off."
    - "I don't have any change, go beg somewhere else."
    - "Get a job."
  wary:
    - "*His eyes harden.* Sober, employed and waiting on a bus."
    - "It's coffee. You can smell my sleeve."
  withdrawn:
    - "*He turns his back on that.*"

# Any other miss
- id: react_miss
  quality: [miss]
  wary:
    - "*His face closes a notch.* Okay."
    - "*He looks at you, then decides on the road.* We'll leave that there."
    - "*He shifts his weight away.* Huh. All right."
    - "I think I'll just wait for the bus."
    - "*He pinches the rim of the cup, all the way around.* Right."
    - "*He starts to say something and thinks better of it.* Never mind."
  withdrawn:
    - "*He watches the corner as if he could pull the bus around it.*"
    - "*Nothing moves but his jaw.*"
    - "I'm done talking."
    - "*He pushes his free hand into his pocket and hunches.*"
    - "*Without turning.* Let it be."
    - "*He counts his fare, though he has counted it already.*"

# Helping skills that did not land. Sincere beginners hear these too, so he is unmoved, not scornful.
- id: react_reflection_off
  quality: [neutral]
  skills: [reflection]
  wary:
    - "*He tilts his head.* Could be. I haven't looked at it that close."
    - "*He watches a car go by.* That's one way to put it."
    - "Maybe. I'm no great judge of it today."
    - "*He thinks about it, and shrugs.* Something along those lines, I suppose."
  warm:
    - "*He scratches his jaw.* Might be. I'd have to chew on it."
    - "Could be so. I'm usually the last to know."
  withdrawn:
    - "*He keeps his eyes on the road.* If you like."

- id: react_validation_hollow
  quality: [neutral]
  skills: [validation]
  wary:
    - "*He nods politely.* Well. Okay."
    - "*He looks into the cup.* Nice of you to say, I guess."
    - "*He scratches his ear.* Mm. It is what it is."
    - "*A mild look.* All right. Doesn't bring the bus."
  warm:
    - "*He gives a small nod.* I know that's kindly meant."
    - "Well, thanks. I'll put it somewhere."
  withdrawn:
    - "*He nods at the traffic.* Sure."

- id: react_affirmation_overdone
  quality: [neutral]
  skills: [affirmation]
  wary:
    - "*He shifts his feet.* Well. I'm just standing at a bus stop."
    - "I wouldn't go handing out medals."
    - "*He rubs his nose.* If you say so. It's early days."
    - "*He looks at the cup.* Don't know that I did much."
  warm:
    - "*He waves it off, mildly.* That's more credit than I've run up."
    - "Nice of you. I'll try and grow into it."
  withdrawn:
    - "*He doesn't look around.* Okay."

- id: react_permission_idle
  quality: [neutral]
  skills: [permission]
  wary:
    - "*He nods once.* All right. Noted."
    - "It's all the same to me."
    - "*He lifts a shoulder.* Okay. We'll see how it goes."
  warm:
    - "*He nods, easy.* Fair enough. I'm all right either way."
    - "No need to stand on ceremony. It's a bus stop."
  withdrawn:
    - "*He watches the corner.* Fine."

- id: react_presence_idle
  quality: [neutral]
  skills: [presence]
  wary:
    - "*He glances up the empty road.* Well. Nobody's going anywhere till the bus does."
    - "All right. It's a free sidewalk."
    - "*He nods, not quite at you.* Okay, then."
  warm:
    - "*He tips the cup an inch.* Fine by me."
    - "Well, we've got the time. The 14's seen to that."
  withdrawn:
    - "*He pulls his collar closer.* Suit yourself."

- id: react_grounding_idle
  quality: [neutral]
  skills: [grounding]
  wary:
    - "*He nods.* I'm all here, more or less."
    - "Okay. I've about got my feet under me."
    - "*He glances at the street sign.* Yep. Still Alder Street."
  warm:
    - "*He shows you a fairly steady hand.* I'm all right just now. Thanks."
    - "I'll keep that for the next truck."
  withdrawn:
    - "*Flatly.* I know where I am."

- id: react_support_offer_idle
  quality: [neutral]
  skills: [support_offer]
  wary:
    - "*A small shake of the head.* I'm all set, thanks."
    - "No need. I get along."
    - "*He lifts two fingers off the cup.* I'll pass, but thanks."
  warm:
    - "Nice thought. I'm all right as I am."
    - "*He shakes his head, friendly enough.* Not today. No offense."
  withdrawn:
    - "*Without turning.* Don't need anything."

- id: react_open_question_idle
  quality: [neutral]
  skills: [open_question]
  wary:
    - "*He turns the cup around.* Not much I can tell you there."
    - "I wouldn't know where to start on that."
    - "*He squints up the street.* Nothing's coming to me."
  warm:
    - "*He thinks, and comes up dry.* I haven't got much on that one."
    - "I'd tell you if I had it in words."
  withdrawn:
    - "*He shakes his head slightly.* Nothing to tell."

- id: react_apology_needless
  quality: [neutral]
  skills: [apology]
  wary:
    - "*He shakes his head.* No need."
    - "You're all right. It wasn't your truck."
    - "*He shrugs.* Nothing to be sorry for that I noticed."
    - "*He lifts the cup an inch.* No harm done."

- id: react_risk_question_needless
  quality: [neutral]
  skills: [risk_question]
  wary:
    - "*His eyebrows go up.* I'm not suicidal. Didn't see that coming, but I don't mind being asked."
    - "No thoughts of that. Just waiting on a bus. *He nods.* No harm in checking."
    - "*He looks at you squarely.* I don't want to die, nothing like that. I'd tell you."
    - "*He says it plainly, without offense.* I'm jumpy, is all. I plan on sticking around."
  withdrawn:
    - "*He turns his head long enough to answer.* I'm not thinking of killing myself."
    - "Nothing like that. I'm safe."

# Silence
- id: react_silence_hit
  quality: [hit]
  skills: [silence]
  leads: true
  wary:
    - "*He braces for the next thing. The quiet holds, and his shoulders ease.*"
    - "*A car passes, then another. He glances over.* Quiet's all right."
    - "*He breathes, and the quiet holds.* Hm."
    - "*Leaves scrape along the curb. His grip on the cup loosens.*"
    - "*He stands in the quiet a while.* Thanks."
  warm:
    - "*He watches the street, almost comfortably.*"
    - "*He lets the silence run, and nods at the end of it.* Yeah."
    - "*He tips his head back and breathes.* Don't get much of this kind of quiet."
    - "*A long, easy pause.* About like being down at the river."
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
    - "*Wind rattles the shelter. He doesn't remark on it.*"
    - "*He keeps the width of the bench between you.*"

# Flags
- id: react_repeat
  quality: [neutral, miss]
  skills: [repeat]
  wary:
    - "I got that one already."
    - "*He gives you a sideways look.* Heard you the first time."
    - "*He taps his ear.* This one's bad, but it's not that bad."
    - "We've been by this corner already."
    - "*He frowns.* I had a record that did that."
    - "*He waits a beat.* Same answer as before."
  withdrawn:
    - "*He doesn't answer it this time.*"
    - "You said."
    - "*He shuts his eyes.* Again."

- id: react_steering
  quality: [neutral, miss]
  skills: [steering]
  wary:
    - "*He looks behind him, then back.* I don't think that was meant for me."
    - "I don't know what any of that means. I'm waiting on the 14."
    - "*He checks your ear for an earpiece.* Thought you were on a call."
    - "*He frowns.* That went clean over my head."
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
    - "*He looks at you, then into his coffee, as if it might be the cause.* Nope. Didn't follow."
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
    - "I can say stop and thank you in three languages. That's as far as I go."
    - "*He spreads his free hand.* I'd need that in English."
    - "*He shrugs an apology.* Only English. Wish I could do better."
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
