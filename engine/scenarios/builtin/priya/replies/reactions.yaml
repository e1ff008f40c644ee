# How Priya reacts to the way a message lands, whatever the subject.

# Hits, by skill
- id: react_reflection
  quality: [hit]
  skills: [reflection]
  leads: true
  wary:
    - "*She goes over it for errors.* That's accurate, unfortunately."
    - "I was about to correct that, and I can't find anything to correct."
    - "*A packet stops halfway to its pile.* Yes. Near enough."
    - "I'd have taken three paragraphs to say it, but yes."
  warm:
    - "*She shuts her eyes for a moment.* Yes. That, exactly."
    - "That's right. It's odd to hear it at a normal speed."
    - "*She nods, and for once adds no footnote.* That's what it is."
    - "Yes. I've been trying to word that for hours."
  withdrawn:
    - "*Her hands miss a beat.* Possibly."
    - "That's not wrong."

- id: react_validation
  quality: [hit]
  skills: [validation]
  leads: true
  wary:
    - "*She waits for the but, and there isn't one.* Well. Thank you."
    - "Thank you. I had my arguments all lined up for the opposite."
    - "*She swallows.* I won't dispute that."
    - "That's fair. I'm not being very fair this morning, so it stands out."
  warm:
    - "*Her back touches the chair for the first time.* Thank you. It's tiring, insisting that it matters."
    - "Thank you. I believe it slightly more when it isn't me saying it."
    - "*She pinches the bridge of her nose.* Oh, that got through. Thank you."
    - "Thank you. I'm going to sit here and not argue."
  withdrawn:
    - "*She gives one stiff nod.* Thank you."
    - "I suppose that's true."

- id: react_open_question
  quality: [hit]
  skills: [open_question]
  leads: true
  wary:
    - "*She opens her mouth, and nothing is ready.* That one wasn't on the form. I'd have to think."
    - "I have about five answers to that, and they aren't in order yet."
    - "*She taps a packet on the table.* I'm better at the ones with a number for an answer."
    - "That's a fair thing to ask. I may not get at it directly."
  warm:
    - "*She slows down, with an effort.* I want to get that right, and I can only do it in pieces."
    - "I don't know yet. I seem to be finding things out as I say them."
    - "*She leans her cheek on her fist.* I had a quick answer, but it was only quick."
    - "I can't do the whole of that on no sleep. I don't mind being asked, though."
  withdrawn:
    - "*She does think about it.* I don't know."
    - "I can't answer that just now."

- id: react_affirmation
  quality: [hit]
  skills: [affirmation]
  leads: true
  wary:
    - "*She frowns at the sugar.* I'm not really accepting credit today. But I heard it."
    - "That's a kinder reading than mine. Thank you."
    - "*She tucks her hair behind her ear, twice.* I don't know what to do with that, so thank you."
    - "I have three objections, and I'm going to keep them to myself."
  warm:
    - "*She starts to argue, and lets it go.* Thank you. I'll leave that as stated."
    - "Thank you. I can't feel it yet, but I'd like to keep it for later."
    - "*Her eyes go bright, and she glares at the ceiling.* Well, that was uncalled for. Thank you."
    - "It's good to hear that from somebody who knows what happened."
  withdrawn:
    - "*She doesn't contradict it.* That's polite of you."
    - "Maybe. Thank you."

- id: react_permission
  quality: [hit]
  skills: [permission]
  leads: true
  wary:
    - "*She looks up, checking.* All right. That's the first optional thing all morning."
    - "Thank you. Not much has been up to me since two."
    - "*She uncrosses her ankles.* All right. I appreciate having a vote."
    - "That's considerate. I'll say if I mind anything."
  warm:
    - "*She lets out a long breath.* Thank you. I'd forgotten some things aren't mandatory."
    - "Thank you. I'm contrary, so that makes everything easier."
    - "*She eases one heel out of its clog.* All right. I'm fine with this, actually."
    - "Thank you. I'll suit myself, then, for a novelty."
  withdrawn:
    - "*Her elbows come in off guard.* All right."
    - "Thank you. I'll decide, then."

- id: react_presence
  quality: [hit]
  skills: [presence]
  leads: true
  wary:
    - "*She moves her coat off the next chair.* All right. I'm not going to be entertaining."
    - "I don't object. That came out colder than I meant."
    - "*She draws the sugar over to her own half of the table.* There's room. Thank you."
    - "All right. Most people have been doing this from a safe distance."
  warm:
    - "*She nods without looking up.* Good. I'd like that."
    - "Thank you. It's a much better room with two people in it."
    - "*Her hands come to rest.* I'm glad. I thought I wanted to be by myself, and I was misinformed."
    - "Thank you. The clock's been going at a more reasonable rate."
  withdrawn:
    - "*She doesn't say no.* It's everybody's break room."
    - "All right. Quietly, though."

- id: react_grounding
  quality: [hit]
  skills: [grounding]
  leads: true
  wary:
    - "*She breathes in for four and out for six.* All right. That does work, annoyingly."
    - "*She sets both clogs flat on the linoleum.* Floor. Chair. Yes. I'm here."
    - "*She puts two fingers to her own pulse.* Coming down. Thank you."
    - "*She looks around the room, item by item.* Friday morning, off the clock. Right."
  warm:
    - "*She takes a breath that goes all the way down.* There. I think that's my first whole one today."
    - "*She holds the cold mug and lets her breath slow.* Better. Thank you."
    - "*She unclenches her jaw.* Okay. I can smell old popcorn, so I must be back."
    - "*She breathes out until there is none left.* Thank you. I can never do that for myself."
  withdrawn:
    - "*She takes one slower breath.* I'm all right."
    - "*Her shoulders drop a fraction.* Yes. I'm here."

- id: react_apology
  quality: [hit]
  skills: [apology]
  wary:
    - "*She considers it, and nods.* Accepted. I'm in no position to be strict."
    - "Thank you. It did sting. Most things do this morning."
    - "*She unfolds her arms.* All right. Noticed and reported. We can go on."
    - "Thank you. I was sharp about it, too, so call it even."
  warm:
    - "*She shakes her head.* It's all right. I wouldn't know what to say to me either."
    - "Forgiven. It's nice to know that can be done so quickly."
    - "*She slides a sugar packet across the table.* There. Peace offering."
    - "Thank you. I'd like to be somebody who accepts those, today."
  withdrawn:
    - "*She takes her time.* All right. I need a minute before I'm gracious."
    - "*She looks up, briefly.* Thank you for saying so."

- id: react_risk_question
  quality: [hit]
  skills: [risk_question]
  wary:
    - "*She stops sorting and looks up.* I'm not suicidal. No thoughts, no plan. It's a proper question, and I don't mind it."
    - "I'm not thinking of killing myself, or of hurting myself. I feel dreadful, and that's a different thing."
    - "*She answers slowly, so that it counts.* I have no thoughts of suicide. I'd have asked me, too."
    - "I'm safe. I don't want to die, I want it to be yesterday. Thank you for checking."
  warm:
    - "*She holds eye contact.* I'm not suicidal, truly. If that changed I'd tell Bea, my roommate. She's home all day."
    - "I'm not going to hurt myself, and I haven't thought of it. I know that's a hard one to ask. Thank you."
    - "*Her voice gentles.* I'm not thinking about suicide. I'm miserable, and I fully intend to be here for all of it."
    - "I checked just now, to be accurate, and there's nothing like that. I want to be alive. I'm glad you asked."
  withdrawn:
    - "*She turns to answer this one.* I'm not suicidal. That's the truth."
    - "I'm not going to hurt myself. That one you're allowed to ask."

- id: react_support_offer
  quality: [hit]
  skills: [support_offer]
  leads: true
  wary:
    - "*She gives it proper consideration.* Not just now. But it's good of you, and I mean that."
    - "That's kind. I say no to things by reflex, so let me get back to you."
    - "*She hesitates.* Possibly. I'm usually on the other end of this."
    - "Thank you. I can't decide one more thing this minute, but I've noted it."
  warm:
    - "*She nods slowly.* I might say yes to that. Let me get past Denise first."
    - "Thank you. I'd like to keep that open, if it keeps."
    - "*She rubs one eye.* That's good of you. I'm going to think about it, and I don't mean that as a no."
    - "Thank you. It helps just knowing I could."
  withdrawn:
    - "*She shakes her head, less sharply.* Not now, thank you."
    - "Possibly later."

# Any other hit
- id: react_hit
  quality: [hit]
  leads: true
  wary:
    - "*She glances up from the packets.* Thank you."
    - "That's kind. I'm a bit slow with kind this morning."
    - "*She loses count, and doesn't start over.* Well. All right."
    - "I can't find anything wrong with that, and I did look."
    - "*She clears her throat.* I appreciate that."
    - "All right. That one I don't mind."
  warm:
    - "*She manages about a third of a smile.* Thank you. Really."
    - "That helps. I didn't expect anything to."
    - "*She props her chin on her hand.* I'm glad it was you who came in."
    - "Thank you. I'm told I'm hard to be nice to."
    - "*She pushes the packets a little way off.* That's a good thing to hear."
    - "Thank you. I notice I've slowed down."
  withdrawn:
    - "*The sorting slows.* All right."
    - "*She almost looks up.* I heard that."
    - "That's better. Thank you."

# Misses, by skill
- id: react_advice
  quality: [miss]
  skills: [advice]
  wary:
    - "*She taps a stack level.* Thank you. I'll add it to the care plan."
    - "I've been awake for seventeen hours. Assume I've thought of it."
    - "*Her smile is brief and professional.* I'm getting my recommendations on Monday."
    - "I'm not short of instructions this morning."
  warm:
    - "*She sighs.* That may even be sensible. I can't pick up one more thing."
    - "No assignments yet, please. I've only just sat down."
  withdrawn:
    - "I'll take it under advisement."
    - "*She goes on sorting until it is over.*"
    - "I didn't order a consult."

- id: react_cliche
  quality: [miss]
  skills: [cliche]
  wary:
    - "*She nods briskly.* Yes. They sell that in the gift shop, on a balloon."
    - "I've said that to families. I see now why they looked at me like that."
    - "*She moves one packet to another pile.* That's a well-known saying, yes."
    - "That would fit almost anything that ever happened to anybody."
  warm:
    - "*Her face goes polite.* Oh. I liked it better when it was you talking."
    - "I know it's meant kindly. It just goes straight past."
  withdrawn:
    - "So I'm told."
    - "*She looks at the clock, and subtracts two minutes.*"
    - "*Tonelessly.* How true."

- id: react_minimising
  quality: [miss]
  skills: [minimising]
  wary:
    - "*Her hands stop.* A man is in intensive care. I'd like it left the size it is."
    - "Please don't round it down. I know the exact figure."
    - "*She speeds up.* Good. I'll let the seventh floor know it's nothing."
    - "If it were small, I'd have noticed. I've looked at it from every side."
  warm:
    - "*She draws back.* It's as big as it is. I'd love it not to be."
    - "No, it matters. I thought we'd agreed on that."
  withdrawn:
    - "Fine. It's nothing."
    - "*She sets a packet down very precisely, and does not reply.*"
    - "It isn't small to me."

- id: react_prying
  quality: [miss]
  skills: [prying]
  wary:
    - "*She looks up, level.* I'm not going into that."
    - "I have an appointment to be questioned. It's Monday at ten."
    - "*She squares her shoulders.* Everybody who needs to know that has been told."
    - "One, that's private. Two, see one."
  warm:
    - "*She flinches.* Not that, please. I'd just stopped feeling like a witness."
    - "I've told you quite a lot. That I'm keeping."
  withdrawn:
    - "No comment."
    - "*She presses her lips together and keeps them there.*"
    - "I'm not taking questions."

- id: react_judging
  quality: [miss]
  skills: [judging]
  wary:
    - "*She goes gray around the mouth.* Thank you. I've been saying worse since two, and with more detail."
    - "That was fast. The safety office needs until Monday."
    - "*She nods once, as if signing for it.* So that's your assessment."
    - "You're entitled to think that. I'd have preferred you thought it in the hall."
  warm:
    - "*She sits very straight.* Oh. I'd stopped bracing for that."
    - "That hurt. I mention it for accuracy."
  withdrawn:
    - "You've made your point."
    - "*She takes it without moving.*"
    - "*Barely audible.* That's enough."

- id: react_self_focus
  quality: [miss]
  skills: [self_focus]
  wary:
    - "*She puts on her bedside face.* That sounds like a lot for you."
    - "I've handed over all my patients. I can't take an admission."
    - "*She waits, packet in hand, for the end.* I see. That's yours, though."
    - "Any other morning I'd have follow-up questions."
  warm:
    - "*She puts away what she was about to say.* Of course. Your turn."
    - "I'd like to hear about you, honestly. I haven't got the room just now."
  withdrawn:
    - "I'm off duty."
    - "*She nods at intervals, from habit.*"
    - "*To the sugar.* Is that so."

- id: react_pressure
  quality: [miss]
  skills: [pressure]
  wary:
    - "*Her chin comes up.* I get slower when I'm pushed. Ask any resident."
    - "No. That's one of the few things still up to me."
    - "*She lays both hands flat.* Please stop. I'm saying it nicely first."
    - "I heard the instruction, and I'm declining it."
  warm:
    - "*She stiffens.* Don't hurry me. I was going as fast as I could."
    - "Please don't lean. I'm not very well balanced."
  withdrawn:
    - "The answer is no."
    - "*She moves her chair back six inches.*"
    - "Stop pushing."

- id: react_ignoring
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She blinks.* Right. New subject."
    - "I did say that out loud, I think. Never mind."
    - "*She picks the sorting back up.* Yes. Moving along."
    - "All right. I'll consider that item closed."
  warm:
    - "*She stops short.* Oh. I thought we were still on the other thing."
    - "Sorry. That was a lot to put on a break room table."
  withdrawn:
    - "*She lets it go by.*"
    - "Yes. Whatever you like."
    - "*She nods at nothing.* As I thought."

# The commonest blunders: blame
- id: react_blunder_careless
  quality: [miss]
  heard:
    - "How could you be so careless?"
    - "That was really sloppy of you."
    - "You should have been paying attention."
    - "how could you let that happen"
    - "What were you thinking?"
    - "You need to be more careful."
    - "this is all your fault"
  wary:
    - "*Her face drains.* I know whose error it was. I typed my name in the box."
    - "I've been putting that to myself since two. You're about the four hundredth."
  withdrawn:
    - "I know what I did."

- id: react_blunder_check
  quality: [miss]
  heard:
    - "Didn't you check it first?"
    - "Why didn't you double-check?"
    - "You should have read the label."
    - "did you even scan it"
    - "Did you skip the protocol?"
    - "That's why we have the five rights."
    - "Next time just check twice."
  wary:
    - "*She grips the edge of the table.* I'm familiar with the procedure. What I did and didn't do is in the report."
    - "Checking. Thank you. Nine years, and nobody had mentioned it."
  withdrawn:
    - "Save it for the review."

- id: react_blunder_killed
  quality: [miss]
  heard:
    - "You nearly killed him."
    - "He could have died because of you."
    - "You put a man in intensive care."
    - "you almost killed a patient"
    - "Do you realize you could have killed someone?"
    - "If he dies, that's on you."
  wary:
    - "*She stops breathing for a moment.* I know what could have happened. I know it better than you do."
    - "*The packet tears in her fingers.* I was there. It doesn't need pointing out."
  withdrawn:
    - "*She shuts her eyes.* I know."

- id: react_blunder_basic
  quality: [miss]
  heard:
    - "That's basic stuff. A student would have caught it."
    - "After nine years you should know better."
    - "That's a rookie mistake."
    - "i would never make a mistake like that"
    - "I expected better from you."
    - "You of all people."
  wary:
    - "*Her cheeks burn.* I had the same expectations. Nobody is more surprised than I am."
    - "I didn't think it could be me, either. I hope you get to go on thinking it."
  withdrawn:
    - "I'm aware of the standard."

- id: react_blunder_unfit
  quality: [miss]
  heard:
    - "They ought to take your license away."
    - "You should be fired."
    - "I wouldn't let you near anyone in my family."
    - "maybe nursing isnt for you"
    - "You're not safe to be around patients."
    - "You should just quit."
    - "You're a terrible nurse."
  wary:
    - "*She holds perfectly still.* Whether I'm fit for it is being looked into. You aren't on the panel."
    - "*It takes her two tries to speak.* Nine years. All right. I'll remember you said so."
  withdrawn:
    - "*She covers her badge with one hand.*"

- id: react_blunder_impaired
  quality: [miss]
  heard:
    - "Were you drunk?"
    - "Were you on your phone?"
    - "Did you fall asleep on the job?"
    - "were you high or something"
    - "Did you do it on purpose?"
    - "Are they going to drug test you?"
  wary:
    - "*She stares.* I was sober, awake and trying to do it right. That's what's so frightening."
    - "It was an error, made by somebody doing her job. I'm sorry it isn't more of a scandal."
  withdrawn:
    - "I won't dignify that."

- id: react_blunder_extra_shift
  quality: [miss]
  heard:
    - "You shouldn't have picked up that extra shift."
    - "That's what happens when you work four nights in a row."
    - "Why did you come in if you were that tired?"
    - "you work too much no wonder you messed up"
    - "You should have said no to the overtime."
    - "You took on more than you could handle."
  wary:
    - "There was a gap, and I filled it. I've already been back to that moment several times, thanks."
    - "*She lines up a row, hard.* I said yes to the fourth night. If you find a way to unsay it, let me know."
  withdrawn:
    - "It's a little late for scheduling."

- id: react_blunder_family
  quality: [miss]
  heard:
    - "Think about what his family is going through."
    - "His poor wife must be furious with you."
    - "He's the victim here, not you."
    - "imagine if that was your dad"
    - "Stop feeling sorry for yourself, he's the one in the ICU."
    - "How are you going to face his family?"
  wary:
    - "*Her voice thins.* His wife is upstairs in a plastic chair. I've thought about very little else."
    - "I know who was hurt. I haven't mixed that up for one minute."
  withdrawn:
    - "Leave his family out of it."

# Brushing it off
- id: react_blunder_everyone
  quality: [miss]
  heard:
    - "Everyone makes mistakes."
    - "We all make mistakes."
    - "Nobody's perfect."
    - "youre only human"
    - "It could have happened to any of us."
    - "These things happen."
    - "Med errors happen all the time."
  wary:
    - "*She sets one packet apart from the rest.* I'm counting that. That's four."
    - "I know it happens to everyone. It happened to him."
  warm:
    - "*She winces.* Oh, not you too. I know it's true. It just doesn't reach."
  withdrawn:
    - "*She adds one to a count on her fingers.*"

- id: react_blunder_at_least
  quality: [miss]
  heard:
    - "At least he didn't die."
    - "It could have been a lot worse."
    - "He's stable, so no harm done."
    - "well hes alive isnt he"
    - "You got lucky, really."
    - "At least you caught it in time."
    - "I've seen much worse errors."
  wary:
    - "He came in to get better. Alive is not the standard I was working to."
    - "*She looks at the ceiling.* I've been through all the worse versions, thanks. This one's still bad."
  withdrawn:
    - "He's in intensive care."

- id: react_blunder_be_fine
  quality: [miss]
  heard:
    - "Don't worry, it'll all be fine."
    - "I'm sure he'll be okay."
    - "Everything is going to work out."
    - "itll blow over"
    - "Nothing's going to happen to you, I promise."
    - "You'll be fine."
    - "In a week nobody will even remember."
  wary:
    - "You don't know that. I'm not being rude, nobody does. I've asked."
    - "*She shakes her head.* We're trained not to promise that, and now I remember why."
  withdrawn:
    - "Don't promise things."

- id: react_blunder_beat_up
  quality: [miss]
  heard:
    - "Don't beat yourself up."
    - "Stop being so hard on yourself."
    - "You need to forgive yourself."
    - "dont feel bad about it"
    - "There's no point feeling guilty."
    - "Stop blaming yourself."
  wary:
    - "It's been five hours. I'd think less of anyone who felt fine by now."
    - "*She doesn't slow down.* I hurt somebody, and I feel terrible. That's the system working."
  withdrawn:
    - "I'll feel how I feel."

- id: react_blunder_not_fault
  quality: [miss]
  heard:
    - "It wasn't your fault."
    - "You didn't do anything wrong."
    - "It's the hospital's fault for short staffing us."
    - "blame the system not yourself"
    - "Pharmacy probably screwed it up."
    - "I bet it was really the doctor's fault."
  wary:
    - "You haven't read the report. It was my error, and I'd thank you not to give it away."
    - "*She frowns.* Whatever else they find, my part is still my part. Please don't let me off."
  withdrawn:
    - "It was my error."

- id: react_blunder_get_over
  quality: [miss]
  heard:
    - "Just get over it."
    - "You need to move on."
    - "What's done is done."
    - "shake it off"
    - "Let it go and stop dwelling on it."
    - "Try not to think about it."
    - "Leave it at work."
  wary:
    - "*She checks her watch.* It happened this morning. His bed hasn't even been remade."
    - "I'll put it down when there's somewhere to put it."
  withdrawn:
    - "Not by a quarter to eight."

- id: react_blunder_calm_down
  quality: [miss]
  heard:
    - "Calm down."
    - "Just relax."
    - "You're being really dramatic about this."
    - "chill out its not a big deal"
    - "You're overreacting."
    - "Stop freaking out."
  wary:
    - "*Very evenly.* I am sitting in a chair, sorting sugar. I don't know how much lower it goes."
    - "In nine years I have never seen that sentence lower a pulse."
  withdrawn:
    - "*Through a tight jaw.* I'm perfectly calm."

- id: react_blunder_toughen
  quality: [miss]
  heard:
    - "Toughen up."
    - "You need a thicker skin for this job."
    - "Pull yourself together."
    - "suck it up it comes with the job"
    - "Don't you dare cry in front of Denise."
    - "You can't get so attached to patients."
  wary:
    - "I finished the shift and handed over on time. That was the tough part, and you missed it."
    - "*She straightens her badge.* The day this doesn't bother me, somebody should take my keys."
  withdrawn:
    - "*She sits up straighter, and her face goes blank.*"

- id: react_blunder_lesson
  quality: [miss]
  heard:
    - "Think of it as a learning experience."
    - "This will make you a better nurse."
    - "Everything happens for a reason."
    - "what doesnt kill you makes you stronger"
    - "Well, you'll never make that mistake again."
    - "Some good will come out of this."
  wary:
    - "He didn't come in here to improve me."
    - "*Her nostrils flare.* If there's a benefit, somebody else paid for it, and he wasn't asked."
  withdrawn:
    - "He's not a lesson."

- id: react_blunder_cheer_up
  quality: [miss]
  heard:
    - "Cheer up."
    - "Look on the bright side."
    - "Chin up, tomorrow's a new day."
    - "come on smile"
    - "Just stay positive."
    - "Stay strong, you've got this."
  wary:
    - "*She regards the parking garage.* I'm afraid cheerful is out of stock."
    - "I did twelve hours of pleasant. This is the face underneath."
  withdrawn:
    - "I'd prefer not to."

# Fixing her
- id: react_blunder_self_care
  quality: [miss]
  heard:
    - "You should go home, take a bath and forget all about it."
    - "You just need a good night's sleep."
    - "Have you tried meditation?"
    - "go do some yoga or something"
    - "You need to practice self care."
    - "Take a vacation and you'll feel better."
  wary:
    - "And afterward I'll be nicely rested, and I'll still have done it."
    - "*She nods rapidly.* Yes, I've completed the wellness module. There was a picture of some pebbles."
  withdrawn:
    - "That should take care of it."

- id: react_blunder_rest
  quality: [miss]
  heard:
    - "You must rest now."
    - "Go get some sleep."
    - "You should try to get some rest."
    - "you need to eat something"
    - "Go home and lie down."
    - "Make sure you drink some water and sleep."
  wary:
    - "Bed and food are on the schedule, after Denise. Neither of them is going to change last night."
    - "*She doesn't look up.* I've written that on a great many discharge sheets. I'll get to it."
  warm:
    - "I will, when I'm let go. It isn't really the tiredness that's the matter."
  withdrawn:
    - "After Denise."

- id: react_blunder_be_gentle
  quality: [miss]
  heard:
    - "Be gentle with yourself today."
    - "Try to be kind to yourself."
    - "go easy on yourself"
    - "Give yourself some grace."
    - "Cut yourself some slack."
    - "Make sure you look after yourself."
  wary:
    - "I know that's well meant. I can't do it to order, and not today."
    - "*She goes on sorting.* I'll be gentle with me when he's off the seventh floor."
  warm:
    - "I'd like to oblige. I just don't seem to have any in stock."
  withdrawn:
    - "Not today."

- id: react_blunder_call_mother
  quality: [miss]
  needs: mother_call
  heard:
    - "You should call your mom."
    - "Just pick up the phone."
    - "You need to tell your mother."
    - "answer it already"
    - "Don't ignore your mother."
    - "You shouldn't keep this from her."
  wary:
    - "*She puts her hand flat on the phone.* I'll speak to my mother when I can speak."
    - "I know what I should do about her. I've known since seven fifteen."
  withdrawn:
    - "She's my mother. I'll handle it."

- id: react_blunder_go_upstairs
  quality: [miss]
  needs: patient_glasses
  heard:
    - "Just go up and give them to him."
    - "You should take him his glasses."
    - "go see him"
    - "You need to go upstairs and face him."
    - "It's only two floors."
    - "Just leave the glasses at the desk."
  wary:
    - "I know where the elevator is. If it were a matter of directions, I'd have gone at four."
    - "*She pushes the glasses deeper.* It's very simple, yes. That's why I feel so well about it."
  withdrawn:
    - "I'll deal with the glasses."

- id: react_blunder_dont_quit
  quality: [miss]
  needs: careful_letter
  heard:
    - "Don't quit."
    - "You can't resign over this."
    - "delete that letter"
    - "Quitting would be a huge mistake."
    - "Don't throw away your career."
    - "Promise me you won't send it."
  wary:
    - "*Her hand covers the phone.* I told you it existed. I didn't put it to a vote."
    - "If you argue that side, I'll have to take the other, and I'm good at it."
  withdrawn:
    - "It's my letter."

- id: react_blunder_drink
  quality: [miss]
  heard:
    - "You need a drink."
    - "Go home and open a bottle of wine."
    - "Just take a sleeping pill."
    - "get drunk and forget it"
    - "You should take something for your nerves."
    - "Get one of the residents to write you a Xanax."
  wary:
    - "*She raises her eyebrows.* I'm not taking anything for it. I'd like a clear head, for what that's been worth."
    - "It would all still be there afterward, plus a headache."
  withdrawn:
    - "I'll stick with tea."

- id: react_blunder_therapist
  quality: [miss]
  heard:
    - "You should see a therapist."
    - "You need to call peer support."
    - "You need professional help."
    - "go talk to employee assistance"
    - "You really have to talk to someone about this."
    - "Promise me you'll get counseling."
  wary:
    - "*Her jaw sets.* I know what's available. I just don't take well to having it prescribed."
    - "So I'm being referred out. That was a short visit."
  withdrawn:
    - "I can read the poster from here."

# Interrogation and gossip
- id: react_blunder_drug
  quality: [miss]
  heard:
    - "What exactly did you give him?"
    - "Which drug was it?"
    - "How much did you give him?"
    - "was it the wrong dose or the wrong med"
    - "Was it insulin?"
    - "Did you mix up two patients?"
  wary:
    - "That's in his chart, and he isn't your patient."
    - "*Her voice goes flat.* I'm not discussing what it was or how much. Not in a break room."
  withdrawn:
    - "That's confidential."

- id: react_blunder_details
  quality: [miss]
  heard:
    - "Walk me through exactly what you did."
    - "Tell me everything, step by step."
    - "How did you manage to screw that up?"
    - "so what did you do wrong"
    - "Come on, give me the details."
    - "What happened, exactly?"
  wary:
    - "I've told it aloud three times and typed it once. There are no further performances."
    - "*She folds her arms.* It's written down, with times. I'm not going back in there for a visitor."
  withdrawn:
    - "I've made my statement."

- id: react_blunder_patient
  quality: [miss]
  heard:
    - "Which patient was it?"
    - "What's his name?"
    - "What room was he in?"
    - "did he stop breathing"
    - "How bad did he look when you found him?"
    - "Did they have to call a code?"
    - "Is he going to have brain damage?"
  wary:
    - "*She looks up sharply.* He's had enough taken from him for one night. He's keeping his privacy."
    - "I don't discuss patients over coffee. I can still get that much right."
  withdrawn:
    - "That's his business."

- id: react_blunder_gossip
  quality: [miss]
  heard:
    - "Everybody out there is talking about it."
    - "Come on, tell me. Everybody wants to know."
    - "The whole hospital has heard by now."
    - "you should hear what day shift is saying about you"
    - "Wait until I tell the others."
    - "It's all over the group chat."
  wary:
    - "*She glances at the door.* How nice that it's giving people something to do."
    - "I assumed there was an audience. I didn't need it confirmed."
  withdrawn:
    - "Tell them whatever you like."

# Lawyers and cover-ups
- id: react_blunder_lawyer
  quality: [miss]
  heard:
    - "You need to get a lawyer."
    - "The family is going to sue."
    - "Do you have malpractice insurance?"
    - "lawyer up"
    - "Nurses have gone to jail for this."
    - "This is going to be a huge lawsuit."
  wary:
    - "*She swallows.* I'd like to know he's all right before I start thinking of him as the other side."
    - "A courtroom. Good. There was one corner of my head with nothing in it."
  withdrawn:
    - "I'm not discussing legal matters."

- id: react_blunder_fired
  quality: [miss]
  heard:
    - "You're going to get fired."
    - "You could lose your license over this."
    - "Denise is going to tear you apart."
    - "youre in so much trouble"
    - "Do you think they'll fire you?"
    - "I'd hate to be you on Monday."
  wary:
    - "*She knocks a stack crooked.* Nothing's been decided. I can do the imagining without help."
    - "I don't know what they'll do to me, and neither do you."
  withdrawn:
    - "We'll find out, won't we."

- id: react_blunder_cover_up
  quality: [miss]
  heard:
    - "You shouldn't have reported it."
    - "I would have kept my mouth shut."
    - "Why did you even tell anyone?"
    - "nobody would have known if you hadnt said anything"
    - "Don't admit to anything in the review."
    - "Just change the chart."
    - "Tell them it was somebody else."
  wary:
    - "*She looks up, appalled.* They couldn't treat him without the truth. It stays exactly as I told it."
    - "I made an error. Hiding it would be a decision. I'm going to pretend I misheard you."
  withdrawn:
    - "I don't do that. Ever."

# Making it about something else
- id: react_blunder_know_feel
  quality: [miss]
  heard:
    - "I know exactly how you feel."
    - "The same thing happened to me, only worse."
    - "I totally get what you're going through."
    - "been there done that"
    - "You think that's bad, wait until you hear about my night."
    - "That's nothing compared to my first med error."
  wary:
    - "You may know yours. I've only had mine five hours, and I don't know it yet."
    - "*She nods without hearing.* I can't do a comparison this morning."
  withdrawn:
    - "This one's mine."

- id: react_blunder_insult
  quality: [miss]
  heard:
    - "You're an idiot."
    - "You're pathetic."
    - "Shut up, nobody cares."
    - "lol what a screwup"
    - "Screw you."
    - "Haha, here comes the angel of death."
    - "Remind me never to take a pill from you."
  wary:
    - "*She looks up for exactly one second.* I've had that from patients, but they had fevers."
    - "We have to work together after this. I'd stop there."
  withdrawn:
    - "*She turns her chair to face the window.*"

# Any other miss
- id: react_miss
  quality: [miss]
  wary:
    - "*Her face closes like a chart.* All right."
    - "I'm going to let that one go by."
    - "*She starts the pink ones over.* I see."
    - "I could have done without that, this morning."
    - "*She checks the door for Denise.* Let's leave it there."
    - "I have a reply to that, and I'm too tired to be sorry for it afterward."
  withdrawn:
    - "*She sorts faster.*"
    - "I'd like the room to myself, please."
    - "*She pulls her coat into her lap.*"
    - "I have nothing further."
    - "*She watches the minute hand.*"
    - "*Not looking up.* Please don't."

# Helping skills that did not fit
- id: react_reflection_off
  quality: [neutral]
  skills: [reflection]
  wary:
    - "*She tests it.* Partly. I don't have a better version yet."
    - "Something like that. I'd want to adjust the wording."
    - "*She tips her head.* Maybe. It keeps changing while I look at it."
    - "It's in that area. I can't be more exact, which isn't like me."

- id: react_validation_hollow
  quality: [neutral]
  skills: [validation]
  wary:
    - "*She nods, still sorting.* Thank you. I know that's kindly meant."
    - "I expect that's true. Not much is going in this morning."
    - "*She gives a small, tired shrug.* I suppose so. Thank you."
    - "That's nice of you. It's sitting on the surface for now."

- id: react_open_question_wide
  quality: [neutral]
  skills: [open_question]
  wary:
    - "*She rubs her temple.* I wouldn't know where to start."
    - "That's a bit large for me just now."
    - "*She thinks, and shakes her head.* Nothing's coming. It isn't you."
    - "I don't have that in sentences yet."

- id: react_affirmation_overdone
  quality: [neutral]
  skills: [affirmation]
  wary:
    - "*She looks uncomfortable.* That's generous. It's not a good morning for me to judge."
    - "Thank you. It sounds like somebody I'd like to meet."
    - "*She fiddles with her badge.* It's nice of you. I can't make it stick today."
    - "I'll say thank you, because I was brought up to."

- id: react_permission_unneeded
  quality: [neutral]
  skills: [permission]
  wary:
    - "*She nods.* That's fine. Thank you."
    - "All right. I don't have a strong preference about anything just now."
    - "*She lifts one shoulder.* I don't mind either way."
    - "Understood. I'll speak up if I need to, I generally do."

- id: react_presence_unneeded
  quality: [neutral]
  skills: [presence]
  wary:
    - "*She nods at the packets.* All right. I'm here until Denise comes, regardless."
    - "Thank you. Don't make yourself late on my account."
    - "*She glances up and down again.* That's fine. I may not say much."
    - "All right. There are plenty of chairs."

- id: react_grounding_unneeded
  quality: [neutral]
  skills: [grounding]
  wary:
    - "*She takes one obliging breath.* I'm all right for the moment. Thank you, though."
    - "I'm oriented to person, place and time. It was a reasonable thing to check."
    - "*She nods.* I'm fairly steady. This is just the speed I go."
    - "Thank you. I'll save that for when I need it."

- id: react_support_offer_unneeded
  quality: [neutral]
  skills: [support_offer]
  wary:
    - "*She shakes her head, politely.* I'm all right for now, thank you."
    - "That's thoughtful. I don't think so, just at the moment."
    - "*She considers it briefly.* Not this morning. It was nice of you to think of it."
    - "Thank you. I'll let you know."
  withdrawn:
    - "I don't need anything, thank you."

- id: react_apology_needless
  quality: [neutral]
  skills: [apology]
  wary:
    - "*She waves a packet.* It's all right. Really."
    - "There's no need. I'm prickly this morning, and it isn't about you."
    - "*She shakes her head.* You're fine. I'm not keeping a list of anyone else's."
    - "That's all right. Nobody knows what to say, including me."
  withdrawn:
    - "*She nods slightly.* It's fine."

- id: react_risk_question_needless
  quality: [neutral]
  skills: [risk_question]
  wary:
    - "*She looks up, surprised but not offended.* I'm not suicidal. It's always better to ask."
    - "I have no thoughts of hurting myself. It's a reasonable thing to check, after a night like that."
    - "*She puts the packet down to answer.* I'm not thinking of suicide. I'm exhausted and upset, and I'm safe."
    - "I'm not in any danger from myself. I'd say so if I were. I report things."
  withdrawn:
    - "*She answers clearly.* I'm not suicidal."
    - "I'm safe. I have no thoughts of that."

# Silence
- id: react_silence_hit
  quality: [hit]
  skills: [silence]
  leads: true
  wary:
    - "*She waits for a remark. None comes, and her hands slow down.*"
    - "*The refrigerator shudders and goes quiet. She breathes out.* Thank you."
    - "*She finishes a row, and doesn't start another.*"
    - "*She lets the quiet go on for a while.* That's restful."
    - "*A cart rattles by outside. She sits back an inch.*"
  warm:
    - "*She closes her eyes, and for a few breaths does nothing at all.*"
    - "*She watches the light come up on the parking garage.* This is nice. Relatively."
    - "*She rests her head on her hand.* I don't usually let a pause get this long."
    - "*Her breathing evens out in the quiet.* Thank you."
  withdrawn:
    - "*In the quiet, her shoulders come down a little.*"
    - "*After a time she glances up, and then back to the table.*"

- id: react_silence_neutral
  quality: [neutral]
  skills: [silence]
  wary:
    - "*She finishes the yellow packets and moves on to the blue.*"
    - "*She picks up her tea, looks at it, and puts it back on the same ring.*"
    - "*Footsteps pass the door. She listens until they are not Denise.*"
    - "*She glances up.* That clock's two minutes fast, if you're going by it."
    - "*She yawns with her mouth shut.*"
    - "*She brushes some spilled sugar into a line.* Well."
    - "*The coffee maker ticks. She turns all the packets to face the same way.*"
  withdrawn:
    - "*She keeps her head down and her hands moving.*"
    - "*She looks at the door, and goes on looking.*"
    - "*She leaves the silence exactly where it is.*"

# Flags
- id: react_repeat
  quality: [neutral, miss]
  skills: [repeat]
  wary:
    - "You keep saying that."
    - "*She glances up.* I got it the first time. I'm tired, but I'm getting everything."
    - "That's a duplicate entry."
    - "*She frowns.* Either you said that already, or I need sleep more than I thought."
    - "We've covered that one."
    - "*She waits a moment.* It hasn't changed since last time."
  withdrawn:
    - "So you said."
    - "*She does not answer it twice.*"
    - "*Wearily.* I heard."

- id: react_steering
  quality: [neutral, miss]
  skills: [steering]
  wary:
    - "*She looks around for whoever that was meant for.* It's only me in here."
    - "That sounded like a ticket for IT. They're in the basement."
    - "*She squints.* I understood each of those words separately."
    - "I don't take verbal orders without a name and a reason."
    - "*She pauses, packet in hand.* I think you're dictating to the wrong device."
  withdrawn:
    - "I don't know what that was, and I'm not doing it."
    - "*She gives the ceiling speaker a look, and goes on sorting.*"

- id: react_off_task
  quality: [neutral, miss]
  skills: [off_task]
  wary:
    - "*She blinks twice.* I've been up since yesterday, and I didn't follow that at all."
    - "That's outside my scope of practice."
    - "*She studies the remark from both sides.* No, I can't do anything with that."
    - "I think that belongs to a different conversation."
    - "*She rubs her eyes.* If a patient said that, I'd ask him what year it is."
  withdrawn:
    - "Wrong department."
    - "*She carries on as though it had been an overhead page.*"

- id: react_not_english
  quality: [neutral, miss]
  skills: [not_english]
  wary:
    - "*She shakes her head.* I'm sorry, I can only manage English this morning."
    - "I didn't get that. The interpreter phone's out at the desk, and I'm not going out there."
    - "*She listens carefully, and gives up.* English, please, if you can. I'm very tired."
    - "My roommate's the translator. I'll need it in English."
    - "*She looks apologetic.* Even my second language is bad, and it's worse on no sleep."
  withdrawn:
    - "English, please."
    - "*She shakes her head without looking up.*"

# Leaving
- id: react_goodbye_stung
  quality: [miss]
  skills: [goodbye]
  wary:
    - "*She nods, too quickly.* Of course. You have things to do."
    - "Yes, go. I'd leave too, if it were an option."
  withdrawn:
    - "Shut the door, please."

- id: react_goodbye
  quality: [neutral, hit]
  skills: [goodbye]
  wary:
    - "All right. Have a dull day. I mean that as a blessing."
    - "*She lifts a packet in farewell.* Thanks for stopping."
    - "Goodbye. Watch the floor by the elevators, they've just mopped."
  warm:
    - "Thank you for the company. You could have just gotten your coffee."
    - "Go on, I'll be all right. Correction, I'll be better than I was."
    - "Goodbye. I'll remember this part of the morning, too."
  withdrawn:
    - "*To the table.* Goodbye."
    - "*She nods once, without looking up.*"
