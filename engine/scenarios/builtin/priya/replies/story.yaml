# How Priya takes what is said about each thing that she has told.

# The break room. It always opens the scene, so its follow-ups need no `needs`.
- id: story_break_room_taken
  after: break_room
  quality: [hit]
  leads: true
  wary:
    - "*Her hands slow down a little.* Thank you. I had a reply ready, and it doesn't fit that."
    - "*She glances up, briefly.* All right. That's better than the other three."
  warm:
    - "*She sets a packet down.* Thank you. Sorry, I came out swinging. It's been a long night."
    - "*She lets her shoulders drop.* That's kind. I wasn't braced for kind."

- id: story_break_room_ignored
  after: break_room
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She goes on sorting.* So we're not mentioning it. Fine. That's also an approach."
    - "*She taps a stack of packets level.* Right. An ordinary Friday."
  withdrawn:
    - "*She moves a pink packet out of the blue pile.* Mugs are over the sink."

- id: story_break_room_stable
  heard:
    - "How is he doing?"
    - "Is the patient going to be okay?"
    - "Any news from the ICU?"
    - "is he alright now"
    - "What's the latest on your patient?"
    - "Will he recover?"
    - "hows the patient"
  wary:
    - "Stable, as of six thirty. It's a good word. I've used it on families, and I know how much it leaves out."
    - "*She checks her watch.* Stable, an hour ago. That's everything I have, and I won't round it up."
  warm:
    - "They said stable at six thirty. *She presses her lips together.* I made Carmen repeat it, and then I asked about the tone."
  withdrawn:
    - "Stable. That's all I know."

- id: story_break_room_stable_means
  heard:
    - "What does stable mean?"
    - "Is stable good?"
    - "does stable mean hes out of danger"
    - "What do they mean by stable, exactly?"
    - "So is he out of the woods?"
    - "Stable is good news, right?"
    - "thats good news right"
    - "That's a good sign, isn't it?"
  wary:
    - "It means not getting worse. It doesn't mean better, and it doesn't mean the same as before."
    - "It's the best word available at this stage. It means his numbers are holding, with a lot of people watching them."
  warm:
    - "It means nothing new has gone wrong. *She rubs her eyes.* I'm grateful for it, and I want a bigger word."
  withdrawn:
    - "It means no worse."

- id: story_break_room_how
  heard:
    - "What happened?"
    - "How did it happen?"
    - "What went wrong last night?"
    - "so what was the mistake"
    - "Can you walk me through the error?"
    - "what happened with the medication"
    - "What's wrong?"
    - "whats the matter"
    - "Do you want to tell me what happened?"
    - "What's going on, Priya?"
    - "did something happen"
  wary:
    - "I made a medication error, I caught it, I reported it. The long version is on file, and I'm not reciting it again today."
    - "*She keeps her eyes on the packets.* A medication error, mine. How is for Monday. They've booked a room."
  warm:
    - "It was a medication error, and I'd like to skip the how. I've been asked it all night, mostly by me."
  withdrawn:
    - "It's in the report."

- id: story_break_room_accident
  heard:
    - "Was it an accident?"
    - "It was just an honest mistake, wasn't it?"
    - "so it was a medication error?"
    - "Was it a med error?"
    - "You didn't mean to, right?"
    - "Was it something to do with his medicine?"
  wary:
    - "A medication error, and entirely unintended. That doesn't make it lighter, I've found."
    - "It was an error with a medication. I meant to help him. Both of those are in the report."
  warm:
    - "It was an accident, and it was mine. I keep wanting only one of those to be true."
  withdrawn:
    - "A medication error. Unintended."

- id: story_break_room_three
  heard:
    - "Who told you everyone makes mistakes?"
    - "Who were the three?"
    - "who said that to you"
    - "Three times already?"
    - "People keep telling you that everyone makes mistakes?"
    - "Which people have been saying that?"
  wary:
    - "A resident, the pharmacist, and a man who came about the ice machine. I don't know how he heard."
    - "*She counts on her fingers.* Resident, pharmacist, ice machine repairman. All very sincere."
  warm:
    - "The resident, the pharmacist and the ice machine man. They meant well. They all looked so relieved afterward."

- id: story_break_room_what_was_you
  heard:
    - "What do you mean, it was you?"
    - "Heard what?"
    - "Who's stable?"
    - "what was you"
    - "Wait, what are you talking about?"
    - "Sorry, I haven't heard. Did something happen?"
    - "who is he"
    - "What mistake?"
  wary:
    - "*She stops.* You hadn't heard. I made a medication error last night. My patient's in intensive care, and he's stable."
    - "A patient of mine. I made an error with his medication, and he went to intensive care. I thought the whole building knew."
  warm:
    - "Sorry, I started in the middle. I made a medication error, and my patient's in intensive care because of it."
  withdrawn:
    - "My patient. My error. Anyone at the desk can tell you."

- id: story_break_room_no_speech
  heard:
    - "I won't tell you that everyone makes mistakes."
    - "I promise not to make it four."
    - "I guess hearing that everyone makes mistakes doesn't help."
    - "you must be sick of hearing that"
    - "I'm not going to say it a fourth time."
    - "Being told everybody makes mistakes doesn't make it feel any smaller."
    - "That phrase is useless, isn't it."
    - "I'm sorry people keep saying that to you."
    - "three times, ugh"
    - "No platitudes from me."
    - "People keep trying to make it smaller than it is."
    - "It must be frustrating to keep hearing the same line."
    - "ok i wont say it then"
    - "It feels like they're brushing it off when they say that."
    - "I'm not going to tell you that. You've heard it enough."
    - "I imagine you've had enough of hearing it."
    - "you wont hear it from me"
    - "You're tired of being comforted."
    - "Saying everyone makes mistakes misses the point."
    - "Reassurance isn't what you need right now."
  leads: true
  wary:
    - "*She looks up for the first time in a while.* Thank you. It's true, that's what's so annoying. It just isn't about him."
    - "I appreciate that. Everyone does make mistakes. Most of them don't end in intensive care."
  warm:
    - "*She nods hard.* Thank you. People say it, and then I have to make them feel better for having tried."
  withdrawn:
    - "Good. Three was plenty."

- id: story_break_room_rather_hear
  until: careful_voice
  heard:
    - "What would you rather hear?"
    - "What do you wish people would say instead?"
    - "what should people say"
    - "Is there anything anyone could say that would help?"
    - "What would be more helpful to hear?"
    - "What do you need to hear right now?"
  leads: true
  wary:
    - "That was bad, and I'm sorry. Then nothing. It's the second sentence where people go wrong."
    - "*She thinks.* Something with him in it. They all go straight to cheering me up."
  warm:
    - "That it's as bad as I think it is, from somebody who then stays in the chair."
  withdrawn:
    - "Less, mainly."

- id: story_break_room_why_grates
  heard:
    - "Why does it bother you when people say that?"
    - "What's wrong with saying everyone makes mistakes?"
    - "How does it feel when they tell you everyone makes mistakes?"
    - "why doesnt that help"
    - "What's it like to keep hearing that?"
    - "Does it annoy you when people say it?"
  leads: true
  wary:
    - "It's about everyone. I didn't hurt everyone, I hurt one particular man."
    - "*She taps a stack.* It's what you say to close a subject. I'm still in the subject."
  warm:
    - "It's like being handed my coat. They mean well, and I can tell I'm supposed to be finished."
  withdrawn:
    - "It doesn't help. That's all."

- id: story_break_room_reported
  heard:
    - "You did the right thing by reporting it."
    - "It took courage to report it yourself."
    - "You spoke up right away, and that matters."
    - "a lot of people would have covered it up"
    - "I respect you for owning up to the error."
    - "took guts to report that"
    - "You're taking responsibility, and I respect that."
    - "You owned it."
    - "That shows real integrity."
    - "You were honest when it would have been easier not to be."
    - "not everyone would have admitted it"
    - "You did the right thing."
    - "You can't change it, but you did right afterward."
  leads: true
  wary:
    - "*She shakes her head once.* Reporting it is the minimum. But thank you. It was a very long form."
    - "He needed help, and they had to know what for. I can't take a medal for that. I do hear you, though."
  warm:
    - "*She is still for a second.* Thank you. It's the one part of the night I'd do the same way."
  withdrawn:
    - "It was required."

- id: story_break_room_phone
  until: mother_call
  heard:
    - "Why is your phone face down?"
    - "Is someone trying to call you?"
    - "Do you need to check your phone?"
    - "whos calling you"
    - "Are you avoiding your phone?"
    - "Are you waiting on a call?"
  wary:
    - "*She lines the phone up with the edge of the table.* I'm not taking calls just now."
    - "The phone and I are having some time apart."
  warm:
    - "*She rests a finger on the back of the phone.* I'm not up to the phone yet. One thing at a time."

# The patient
- id: story_patient_glasses_taken
  after: patient_glasses
  quality: [hit]
  leads: true
  wary:
    - "*She pats the pocket flat.* Thank you. They weigh about an ounce. You wouldn't think I'd notice them."
    - "Yes. Well. They're safe where they are, at least."
  warm:
    - "*Her hand stays over the pocket.* Thank you. I got as far as pressing the elevator button once."
    - "*She nods quickly.* That helps, a bit. They're drugstore ones, with tape on the hinge."

- id: story_patient_glasses_ignored
  after: patient_glasses
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She pushes the glasses back down.* Anyway. It's a matter for the lost and found."
    - "*She smooths her pocket.* Yes, never mind. They're only glasses."
  withdrawn:
    - "*She covers the pocket with her forearm and goes on sorting.*"

- id: story_patient_glasses_wait
  needs: patient_glasses
  heard:
    - "You don't have to go up until you're ready."
    - "The glasses can wait."
    - "There's no rush to take them upstairs."
    - "its ok if you cant go up there yet"
    - "You can hold on to his glasses a while longer."
    - "Go upstairs when you want to, not before."
  wary:
    - "*She lets go of the pocket.* Not yet, then. I'd been counting every minute as late."
    - "Thank you. I suppose they can be a pair of glasses in a pocket for a while."
  warm:
    - "*She settles back in the chair.* Thank you. Oddly, that makes it seem like fewer stairs."

- id: story_patient_glasses_carrying
  needs: patient_glasses
  heard:
    - "You've been carrying his glasses around this whole time."
    - "Those glasses must feel so heavy."
    - "Two floors can feel like a very long way."
    - "It was thoughtful of you to keep his glasses safe."
    - "you want to go up and you cant"
    - "Even in all that, you were looking after his things."
    - "Four hours is a long time to be about to go."
  leads: true
  wary:
    - "*She touches the pocket.* They knock against me whenever I bend. I've stopped bending."
    - "They were on the blanket, and everybody was running. It was the only thing left that I could do right."
  warm:
    - "As long as I've got them, I'm still sort of his nurse. I hadn't said that to myself until now."
  withdrawn:
    - "Somebody had to pick them up."

- id: story_patient_glasses_return
  needs: patient_glasses
  until: patient_sorry
  heard:
    - "What would it mean to hand them back?"
    - "What would it be like to give him his glasses?"
    - "Do you want to take the glasses up to him?"
    - "are you going to give them back"
    - "What will you do with the glasses?"
    - "When do you think you'll return them?"
  leads: true
  wary:
    - "They have to go back today, and I want it to be me. I get as far as holding them out, and then it goes blank."
    - "*She presses the pocket.* He'll get them. It's the part where he looks up that I haven't solved."
  warm:
    - "I'd be handing over the last of him that's mine to look after. I do want to. Soon."
  withdrawn:
    - "They'll get to him."

- id: story_patient_glasses_why
  needs: patient_glasses
  heard:
    - "Why do you have his glasses?"
    - "Whose glasses are those?"
    - "what glasses"
    - "How did you end up with them?"
    - "Are those the patient's glasses?"
    - "Why did you keep them?"
  wary:
    - "They're my patient's. They were about to go under the bed wheels, so I pocketed them, and then he was gone."
    - "His reading glasses. Things get broken in a transfer. I only meant to hold them for five minutes."
  warm:
    - "They're his. I picked them up out of the way, and by the time I looked around the elevator had shut."
  withdrawn:
    - "They're his. I kept them safe."

- id: story_patient_glasses_errand
  needs: patient_glasses
  heard:
    - "Do you want me to take the glasses up for you?"
    - "I could run them upstairs if you like."
    - "Can someone else bring him his glasses?"
    - "want me to drop them off"
    - "I'd be happy to deliver the glasses."
    - "Should I take them to the ICU?"
  wary:
    - "*Her hand closes over the pocket.* That's a sensible offer, and I find I don't want to hand them over. Not yet."
    - "Thank you, but I'll keep them a little longer. It's the last job I have for him."
  warm:
    - "If I still can't face it after Denise, I may take you up on that. I'd like it to be me."

- id: story_patient_glasses_company
  needs: patient_glasses
  heard:
    - "Would you like me to go up there with you?"
    - "We could take the glasses up together."
    - "I can walk with you to the ICU if you want."
    - "want some company going upstairs"
    - "Would it be easier if someone went up with you?"
    - "You wouldn't have to go upstairs alone."
  wary:
    - "*She considers it properly.* Not this minute. But I hadn't thought of it as something two people could do."
    - "Possibly, later. As far as the doors. Thank you."
  warm:
    - "I might like that, when I go. You'd have to talk about something dull in the elevator."

- id: story_patient_glasses_stops
  needs: patient_glasses
  heard:
    - "What's stopping you from going up?"
    - "Why haven't you taken them upstairs?"
    - "Are you scared to see him?"
    - "what makes it hard to go up there"
    - "What are you afraid you'll find in the ICU?"
    - "Is it hard to face him?"
  wary:
    - "Down here he's a word, and the word is stable. Up there I'd have to see him."
    - "*She looks at the ceiling.* His wife is in the chair by the bed. I'd have to say who I am."
  warm:
    - "I know what all the equipment is for, that's the trouble. I'd walk in and be able to read the whole room."

- id: story_patient_glasses_need
  needs: patient_glasses
  heard:
    - "Does he need his glasses right now?"
    - "Will he be missing them?"
    - "Can he see without them?"
    - "has anyone asked for the glasses"
    - "Are they his only pair?"
    - "Is he looking for his glasses?"
  wary:
    - "They're only for reading, and nobody's called down for them. I'd love somebody to call down for them."
    - "It's his one pair, but he won't be reading this morning. I've been leaning on that quite hard."
  warm:
    - "*She touches the pocket.* He'll want them when he feels like reading. That's the phone call I'm hoping for."

- id: story_patient_crossword_taken
  after: patient_crossword
  quality: [hit]
  leads: true
  wary:
    - "*She nods at the table.* Yes. He's very easy to like. It's inconvenient."
    - "Thank you. I haven't been able to talk about him as a person since three o'clock."
  warm:
    - "*She smiles, and it wobbles.* Yes. I was actually looking forward to coming in last night."
    - "It's nice to tell somebody that. We had six clues left."

- id: story_patient_crossword_ignored
  after: patient_crossword
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*Her face goes back to work.* Anyway. That's not clinically relevant."
    - "*She clears her throat.* Right. This is why we don't have favorites."
  withdrawn:
    - "Forget the crossword. He's a patient."

- id: story_patient_crossword_like
  needs: patient_crossword
  heard:
    - "What's he like?"
    - "Tell me about him."
    - "What makes him your favorite?"
    - "what do you like about him"
    - "What kind of person is he?"
    - "He sounds like a lovely man."
    - "What was he like before all this?"
    - "Tell me more about him."
    - "What do you two talk about?"
  wary:
    - "Courtly. Argumentative. He apologizes for pressing the call button, and then keeps you ten minutes on the subject of bridges."
    - "*She thinks.* He knows the name of everyone who mops his floor. And he does the puzzle in pen, wrongly, with total confidence."
  warm:
    - "He saves me the geography clues. He pretends he can't get them. *She rubs her nose.* He can get them."

- id: story_patient_crossword_professor
  needs: patient_crossword
  heard:
    - "Why does he call you Professor?"
    - "How did you get that nickname?"
    - "Professor?"
    - "why professor"
    - "Professor is a great nickname for you."
    - "Where did Professor come from?"
  wary:
    - "I corrected his spelling on Monday night, before I'd introduced myself. It was Professor from then on."
    - "*She looks faintly embarrassed.* I told him there are two r's in Mediterranean. He saluted."
  warm:
    - "I fixed his spelling, upside down, while taking his pulse. I've pretended to mind the name all week."

- id: story_patient_crossword_puzzle
  needs: patient_crossword
  heard:
    - "Did you finish the crossword?"
    - "How far did you get with the puzzle?"
    - "What clue were you on?"
    - "is the crossword done"
    - "Were you stuck on any clues?"
    - "Where did you two leave the crossword?"
  wary:
    - "Six clues to go. He'd saved me a river, five letters. I have the answer, and nobody to give it to."
    - "*She shakes her head.* The bottom left corner's still empty. It went upstairs in the bag with his slippers."
  warm:
    - "It's six short, and one of them is Loire. I'm not going to write it in. It's his puzzle."

- id: story_patient_crossword_harder
  needs: patient_crossword
  heard:
    - "It must be even harder because you're so fond of him."
    - "Does it make it worse that he's your favorite?"
    - "Of all the patients, it had to be him."
    - "its worse when you know them"
    - "He's not just another patient to you."
    - "You really care about him."
  wary:
    - "It should be exactly as bad whoever it was. *She swallows.* It's worse."
    - "I do care about him. I'd like to say I'd feel the same about the man who throws his pudding."
  warm:
    - "*She nods several times.* I know what he's having for his anniversary dinner. You can't unknow that sort of thing."

- id: story_patient_crossword_bond
  needs: patient_crossword
  heard:
    - "You two had a real connection."
    - "That's such a sweet thing to share with him."
    - "It sounds like he really likes you."
    - "aww thats cute"
    - "You made his nights better."
    - "He's become a friend."
    - "It's okay to have a favorite."
    - "You must miss doing the crossword with him."
  leads: true
  wary:
    - "We got along. I used to find reasons to go past his door."
    - "*She nearly smiles.* It was a nice thing. It's still a nice thing, I suppose. It's just in a terrible place."
  warm:
    - "He made four nights go like two. I hope I did a bit of that for him."
  withdrawn:
    - "We passed the time."

- id: story_patient_alarm_taken
  after: patient_alarm
  quality: [hit]
  leads: true
  wary:
    - "*She lowers herself back into the chair.* Break room. Yes. Not my alarm. Thank you."
    - "*She breathes out, counting under her breath.* All right. It's stopped. I'm sitting down."
  warm:
    - "*She holds the edge of the table until her breath slows.* Thank you. I'm back. That was very undignified."
    - "*She sits, and lays both palms flat.* Okay. It's morning, and I'm off duty. Thank you."

- id: story_patient_alarm_ignored
  after: patient_alarm
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She stands until the chime stops, then sits by herself.* Sorry. I didn't catch any of that."
    - "*She is still watching the door, one hand at her throat.* What? Yes. Fine."
  withdrawn:
    - "*She grips the back of the chair and listens to the hall.*"

- id: story_patient_alarm_covered
  needs: patient_alarm
  after: patient_alarm
  heard:
    - "The day shift has that alarm."
    - "Someone else will get it, you're off duty."
    - "That's not his monitor."
    - "its not your alarm to answer"
    - "That alarm is for a different patient, and they've got it covered."
    - "He's upstairs being looked after, and you're in the break room."
  wary:
    - "*She listens until the chime cuts off.* There. Somebody got it. Not his, and not mine. Thank you."
    - "*She sits by stages.* You're right. He's upstairs, and there are seven nurses out there. I know that."
  warm:
    - "*She drops back into the chair.* Not mine. Thank you. My legs hadn't been told."

- id: story_patient_alarm_okay
  needs: patient_alarm
  after: patient_alarm
  heard:
    - "Hey, what's happening?"
    - "What just happened?"
    - "Are you having a panic attack?"
    - "whoa are you alright"
    - "What did you hear?"
    - "Did that alarm bring it back?"
    - "Are you with me?"
  wary:
    - "*She finds the chair with one hand.* It's the chime. It's the same one. I was back in his doorway for a second."
    - "*She is still half standing.* I'm here. I thought it was his. Give me a moment."
  warm:
    - "*She sits, breathing hard.* It was that sound. I went straight back to it. I'm nearly here again."
  withdrawn:
    - "It was only the alarm."

- id: story_patient_alarm_check
  needs: patient_alarm
  after: patient_alarm
  heard:
    - "Do you want me to go check on that alarm?"
    - "Should I see whose monitor it is?"
    - "I can go and make sure someone has it."
    - "want me to shut the door"
    - "Would it help if I closed the door so you can't hear it?"
    - "Shall I do something about that beeping?"
  wary:
    - "*The chime stops, and she sags.* No need. Somebody's got it. Stay where you are, if you don't mind."
    - "*She holds up a finger, listening.* It's off. Leave it. But thank you."
  warm:
    - "*She sits down as the hall goes quiet.* It's stopped. I'd rather have you in here than out there."

- id: story_patient_alarm_scared
  needs: patient_alarm
  heard:
    - "That must have been terrifying, running back into his room."
    - "Were you scared when he didn't answer?"
    - "Did you think you were going to lose him?"
    - "you must have been so scared for him"
    - "How frightening to say his name and get nothing."
    - "What was it like finding him that way?"
  wary:
    - "I've never been so frightened. He opened his eyes on the third try. I've had shorter years."
    - "*She nods, getting her breath.* Terrified. My hands did everything correctly, and I watched them from somewhere near the door."
  warm:
    - "I thought I'd lost him. Then he looked at me, sort of puzzled, and the room filled up with people."

- id: story_patient_alarm_replay
  needs: patient_alarm
  heard:
    - "Do you keep hearing that alarm?"
    - "Has that been happening all night?"
    - "Does it keep replaying in your head?"
    - "does every beep set you off"
    - "That sound takes you right back there."
    - "Is it like that every time a monitor goes?"
    - "What do you remember most?"
    - "What keeps coming back to you?"
  wary:
    - "Every chime since three. I never used to hear them unless they were mine. Now they're all mine."
    - "*She rubs one ear.* It comes around about every ten minutes. The microwave did it to me earlier."
  warm:
    - "It's the same few moments, over and over, from the doorway to the bed. I never get there any faster."

- id: story_patient_trust_taken
  after: patient_trust
  quality: [hit]
  leads: true
  wary:
    - "*She nods, not trusting her voice at first.* Yes. That's the part I can't get around."
    - "Thank you. I could stand the rest of it, I think, if he hadn't said that."
  warm:
    - "*She blots one eye with her wrist.* Yes. And I said, smart man. I actually said that."
    - "*She lets go of the packet.* Thank you. He said it so cheerfully, too."

- id: story_patient_trust_ignored
  after: patient_trust
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She looks at the packet a moment longer.* Right. That's why there isn't a box for it."
    - "*Her mouth closes neatly.* Strike that. It wasn't for the record."
  withdrawn:
    - "*She puts the packet in its row.* I shouldn't repeat what patients say."

- id: story_patient_trust_earned
  needs: patient_trust
  heard:
    - "He trusted you because you'd earned it."
    - "He had good reason to trust you."
    - "You took good care of him for four nights."
    - "he wasnt wrong to trust you"
    - "One error doesn't erase all the care you gave him."
    - "That trust came from how well you looked after him."
  wary:
    - "I did earn his trust. That's what I used. If I'd been a bit worse, he'd have asked."
    - "*She tilts her head, checking it.* Three and a half good nights. I can't make them count just now, but they did happen."
  warm:
    - "I was good to him. *She says it cautiously, as if it might be taken back.* I'd like both things to be true."

- id: story_patient_trust_again
  needs: patient_trust
  heard:
    - "Do you think he'll still trust you?"
    - "Are you afraid he'll blame you?"
    - "Do you think he'll be angry?"
    - "will he forgive you"
    - "How do you think he'll react when he finds out?"
    - "I think he would forgive you."
    - "What do you think he would say to you?"
    - "What would your patient tell you if he were here?"
  wary:
    - "I don't know how he'll take it. He's entitled to be furious. I'm more afraid he'll be gracious."
    - "*She shakes her head.* That's his to decide. I only know he'll check every cup for the rest of his life."
  warm:
    - "He might well forgive me. He's the type. I don't want him to have to do it lying down."

- id: story_patient_trust_let_down
  needs: patient_trust
  heard:
    - "You feel like you let him down."
    - "Do you feel like you betrayed his trust?"
    - "He trusted you completely, and that's what hurts."
    - "it feels like you failed him"
    - "His trust is the part that hurts the most."
    - "It must be awful to remember him thanking you."
  wary:
    - "*She nods once.* He had one way of protecting himself, and he put it down because it was me."
    - "That's it exactly. He took a night off from worrying, on my account."
  warm:
    - "*Her eyes fill.* He looked so comfortable. I'd just fixed his pillow."

- id: story_patient_trust_more
  needs: patient_trust
  until: patient_seconds
  heard:
    - "What went through your mind when you realized?"
    - "What was your first thought?"
    - "How did you feel when you saw the error?"
    - "what were you thinking when you noticed"
    - "What was that moment like, when you knew?"
    - "Is there anything else that's not in the report?"
  wary:
    - "*She goes very still.* There's one moment I haven't put into words. I'm not sure I'm going to."
    - "The moment I saw it is a separate item. Not yet."
  warm:
    - "*She starts to answer, and stops.* I remember that moment exactly. Give me a minute to decide about it."

- id: story_patient_seconds_taken
  after: patient_seconds
  quality: [hit]
  leads: true
  wary:
    - "*She lets out a breath in pieces.* Thank you. So now that's two people who know."
    - "*She risks a look up.* All right. I'd expected that to go a lot worse."
  warm:
    - "*She cries, briefly and efficiently, into a napkin.* Thank you. It sounds shorter out loud."
    - "*She sits back, emptied out.* Thank you. That's all of it now. There isn't another one under that."

- id: story_patient_seconds_ignored
  after: patient_seconds
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She stares, then nods briskly.* Good. Yes. Let's both pretend I didn't."
    - "*Color climbs her neck.* I did say it was the worst thing. I wasn't being figurative."
  withdrawn:
    - "*She turns her chair toward the window.* I'm overtired. Disregard that."

- id: story_patient_seconds_moment
  needs: patient_seconds
  heard:
    - "What went through your mind when you realized?"
    - "What was your first thought?"
    - "How did you feel when you saw the error?"
    - "what were you thinking when you noticed"
    - "What was that moment like, when you knew?"
    - "What were those two seconds like?"
  wary:
    - "Cold, from the scalp down. My license, my rent, and then his face. In that order."
    - "*She looks at the table.* I saw the actual certificate, in its frame. Then I saw him, and I was already moving."
  warm:
    - "It was very quiet, and all about me. Then it was all about him, and it has been ever since."

- id: story_patient_seconds_human
  needs: patient_seconds
  heard:
    - "Anyone would have had that thought."
    - "That's just what fear does."
    - "Being scared for yourself is human."
    - "you cant control your first thought"
    - "Thinking of your license doesn't make you a bad person."
    - "It was a reflex, and it doesn't mean you didn't care about him."
    - "That thought doesn't make you selfish."
    - "Two seconds of fear doesn't cancel how much you care."
  wary:
    - "It probably is just fright. I'd only always assumed that if you opened me up, the patient would be on top."
    - "*She weighs it.* I'd accept that about anybody else. I'm looking for the reason it doesn't apply."
  warm:
    - "Like a knee jerking. *She tries the idea out.* I've never thought less of anyone for their knee."

- id: story_patient_seconds_ran
  needs: patient_seconds
  heard:
    - "And then you ran to him."
    - "What counts is what you did next."
    - "You were afraid for your license and you reported it anyway."
    - "but you still ran"
    - "You knew what it could cost you and you chose him."
    - "After those two seconds you put him first."
  wary:
    - "*She opens her mouth to object, and finds nothing.* I did run. I keep stopping the tape before that part."
    - "That's accurate. I thought it, and I went anyway. I hadn't put the anyway in."
  warm:
    - "*She wipes her cheek.* I did. I lost a clog on the corner and didn't stop for it."

- id: story_patient_seconds_secret
  needs: patient_seconds
  heard:
    - "I won't tell anyone."
    - "That stays between us."
    - "Your two seconds are safe with me."
    - "i wont repeat that to anybody"
    - "Nobody will hear it from me."
    - "What you said doesn't leave this room."
    - "This stays between us."
    - "You can trust me."
    - "Whatever you say in here is private."
  wary:
    - "Thank you. Everything that affects him is in the report. That part only affects me."
    - "*She nods.* I'd appreciate that. This ward can get news to the parking garage in six minutes."
  warm:
    - "I didn't think you would. *She looks mildly surprised.* I didn't even think to ask."

- id: story_patient_seconds_delay
  needs: patient_seconds
  heard:
    - "Do you think those two seconds made a difference?"
    - "Did the two seconds change anything for him?"
    - "Why do those two seconds matter so much?"
    - "what do you think the two seconds say about you"
    - "Why is that the worst thing for you?"
    - "Are you ashamed of thinking about your license?"
  wary:
    - "They made no difference to him. I've done the arithmetic. It's what I found out about me."
    - "*She turns her mug by the handle.* It's not the time. The error is something I did, and that felt like something I am."
  warm:
    - "They cost him nothing, and I'm ashamed of them anyway. I'd thought I was someone who wouldn't have them."

- id: story_patient_seconds_alone
  needs: patient_seconds
  heard:
    - "That's a lonely secret to have carried all night."
    - "No wonder the praise has been hard to hear."
    - "You've been judging yourself for those two seconds."
    - "i dont think less of you for the two seconds"
    - "I heard it, and I'm still here."
    - "It must feel awful when they say how well you did."
  leads: true
  wary:
    - "Every time somebody said well done, I thought, you don't have all the data. Now somebody does."
    - "*She nods at the table.* It's been sitting in me like a swallowed pin."
  warm:
    - "*She checks your face, carefully.* You know, and you're still in the chair. I hadn't planned for that."
  withdrawn:
    - "Well. Now you know."

- id: story_patient_sorry_taken
  after: patient_sorry
  quality: [hit]
  leads: true
  wary:
    - "*She folds the glasses, one arm and then the other.* Thank you. It's only a question for Denise, so far."
    - "Well. It's the first thing I've wanted to do since two o'clock, rather than undo."
  warm:
    - "*She holds the lenses up to the light.* Thank you. I'll probably cry, and he'll probably hand me something."
    - "*She nods, steadier.* Thank you. I think I can ask. Asking is one sentence."

- id: story_patient_sorry_ignored
  after: patient_sorry
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She puts the glasses away.* It's probably against policy, anyway."
    - "*She stops polishing.* Yes. Well. They can go up with the mail."
  withdrawn:
    - "*The glasses go back in her pocket.* It was only an idea."

- id: story_patient_sorry_words
  needs: patient_sorry
  heard:
    - "What would you say to him?"
    - "How would you word the apology?"
    - "What do you want him to know?"
    - "what will you tell him"
    - "Do you know how you'd start?"
    - "Do you want to practice what you'd say?"
  wary:
    - "I made the error, it hurt you, and I'm sorry. Then I stop talking. That's the part I'd have to rehearse."
    - "*She addresses the glasses.* It was me, and I'm so sorry. No reasons. Reasons would be for my benefit."
  warm:
    - "That it was me, that I'm sorry, and that he should check every time, whoever it is. Then, if he's speaking to me, the river."

- id: story_patient_sorry_refuse
  needs: patient_sorry
  heard:
    - "What if he doesn't want to see you?"
    - "What if Denise says no?"
    - "What will you do if it isn't allowed?"
    - "what if they wont let you"
    - "How would you feel if he refused?"
    - "And if the answer is no?"
  wary:
    - "Then it's no, and the glasses go up without me. I'd hate it. It would still be fair."
    - "*She nods; she has been there already.* Then I write it down, and it waits in a drawer until somebody wants it."
  warm:
    - "Then I'll have asked. I think I could sleep on having asked."

- id: story_patient_sorry_when
  needs: patient_sorry
  heard:
    - "Are you going to ask Denise?"
    - "When would you go and apologize?"
    - "Will you ask her this morning?"
    - "are you gonna talk to him today"
    - "Do you think Denise will let you?"
    - "Will you bring it up in the meeting?"
  wary:
    - "I'll ask Denise this morning, I think. She'll know the proper way. The rest is on his schedule."
    - "I'd ask today and go when he's well enough, if they let me. Not on no sleep. He should get me at my best."
  warm:
    - "*She almost smiles.* It's item one for Denise. I hadn't had any items until now. I was just going to sit there."

- id: story_patient_sorry_mean
  needs: patient_sorry
  heard:
    - "I think that would mean a lot to him."
    - "He'd appreciate hearing it from you."
    - "A real apology could matter to him and his wife."
    - "i bet hed be glad to see you"
    - "Saying sorry in person sounds like a good thing to do."
    - "He deserves to hear that, and you'd say it well."
  wary:
    - "I hope so. It has to be for him. If it turns out to be for me, I'm not going."
    - "*She nods slowly.* It's what I'd want, in the bed. A person, and not a letter from a department."
  warm:
    - "Maybe. He does hate the passive voice. He said so about the menu."

# Being the careful one
- id: story_careful_talk_taken
  after: careful_talk
  quality: [hit]
  leads: true
  wary:
    - "*The laugh goes out of her face.* Yes. It isn't actually a very good joke."
    - "Thank you. I believed every slide, that's the thing."
  warm:
    - "*She rubs her forehead.* Thank you. I was so proud of that talk. It has transitions."
    - "*She nods.* Yes. I thought you might laugh, and I'm glad to be wrong."

- id: story_careful_talk_ignored
  after: careful_talk
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She goes back to the packets.* No, well. It needs work, as a joke."
    - "*Her smile switches off.* Anyway. Somebody else can have the slides."
  withdrawn:
    - "*She straightens a row with the side of her hand.* Never mind the talk."

- id: story_careful_talk_content
  needs: careful_talk
  heard:
    - "What do you tell the new nurses?"
    - "What's in the safety talk?"
    - "What's on the checklist?"
    - "what are the forty slides about"
    - "What do you teach them?"
    - "What's the main message of your talk?"
  wary:
    - "Slow down, check it, and if it goes wrong, say so at once. I managed the last one."
    - "*She recites it flatly.* Stop, read, ask, tell. Forty slides, and it comes to four words."
  warm:
    - "Mostly that it can happen to anybody. *She winces.* I say that in a way that makes it clear I mean them."

- id: story_careful_talk_next
  needs: careful_talk
  heard:
    - "Will you still give the talk?"
    - "When is the next safety talk?"
    - "Do you think you can keep teaching it?"
    - "are you gonna do the talk again"
    - "How will it feel to stand up in front of the new nurses now?"
    - "Do you have to give it again soon?"
  wary:
    - "The next one's in April. I can't picture it. I get as far as plugging in the laptop."
    - "*She grimaces.* April ninth, in theory. Twelve new nurses, and they'll all have heard."
  warm:
    - "It's down for April, and I don't know. I'd have to take out the slide with the cartoon."

- id: story_careful_talk_fraud
  needs: careful_talk
  heard:
    - "Do you feel like a hypocrite?"
    - "You feel like a fraud now."
    - "It must be humiliating when you're the one who teaches it."
    - "sounds like you feel you should have known better"
    - "You thought it could never be you."
    - "Is it worse because you teach the safety talk?"
    - "Teaching it doesn't make you immune."
    - "It must sting more, being the safety person."
    - "The irony must really hurt."
  wary:
    - "Fraud is the word I'd been using. I knew better than anyone in the building, and it made no difference at all."
    - "*She nods crisply.* It's like being the fire marshal and standing outside your house in a blanket."
  warm:
    - "I really thought knowing all about it was the same as being safe from it. *She shakes her head.* I had a graph."

- id: story_careful_talk_not_funny
  needs: careful_talk
  heard:
    - "That's not funny, that's painful."
    - "That doesn't sound very funny to me."
    - "You're laughing, but it sounds like it hurts."
    - "ouch thats ironic"
    - "You've put so much into keeping patients safe."
    - "You paid for the laminating yourself? You really care about this."
    - "You're the one who gives the safety talk? Wow."
  leads: true
  wary:
    - "It's not funny at all, really. I thought if I said it briskly it might be."
    - "*She stops smiling.* I did care about it. I thought I was building a fence, and I was standing behind it."
  warm:
    - "It hurts like anything. I was going to be the reason it didn't happen here."
  withdrawn:
    - "It wasn't meant to get a laugh."

- id: story_careful_talk_worth
  needs: careful_talk
  heard:
    - "Your talk has probably prevented a lot of errors."
    - "What you teach is still true."
    - "This could make you an even better teacher."
    - "the new nurses are lucky to have you teaching them"
    - "One error doesn't cancel everything you've taught."
    - "That checklist has helped a lot of people."
  wary:
    - "The material is sound. It's the presenter I have concerns about."
    - "*She half nods.* The talk may survive. I'm not ready for him to be something useful that happened to it."
  warm:
    - "One of them did stop me in the hall once, to say it had caught something. I'd forgotten that."

- id: story_careful_voice_taken
  after: careful_voice
  quality: [hit]
  leads: true
  wary:
    - "*She sets the muffin down.* Thank you. That wasn't the voice, incidentally."
    - "Yes. I know it's ungrateful. They're good people, and I want to hide in the linen closet."
  warm:
    - "*She breathes out.* Thank you. It's restful, being spoken to like a person who works here."
    - "*She pokes the wrapper.* Yes. It's even my favorite kind, which makes it worse."

- id: story_careful_voice_ignored
  after: careful_voice
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She drops the muffin back in her bag.* Well, that's one alternative to being nice."
    - "*She zips the bag.* Yes. Listen to me, complaining about baked goods."
  withdrawn:
    - "*She puts the muffin away and pushes the bag under her chair.*"

- id: story_careful_voice_instead
  needs: careful_voice
  heard:
    - "What would you like from people instead?"
    - "How do you want us to treat you?"
    - "How would you like me to talk to you?"
    - "what would be better than everyone being nice"
    - "What do you wish they would do?"
    - "Would you rather people just acted normal?"
    - "What would you rather hear?"
    - "What do you wish people would say instead?"
    - "What do you need to hear right now?"
  wary:
    - "Normal volume. Say it was bad, because it was, and then ask me where the good scissors are."
    - "*She has the answer ready, and looks surprised by it.* Eye contact, no head tilt. And somebody could disagree with me about something."
  warm:
    - "Roughly this. Somebody who knows what I did, and still has an ordinary face on."

- id: story_careful_voice_yelled
  needs: careful_voice
  heard:
    - "Why would you rather be yelled at?"
    - "Would yelling really be easier?"
    - "Do you feel like you deserve to be yelled at?"
    - "you want someone to be angry with you"
    - "Why is the kindness so hard to take?"
    - "It sounds like you think you should be punished."
    - "Why do you think you deserve to be punished?"
  wary:
    - "Yelling would be the right size. Also it ends. I don't know when nice ends."
    - "*She shrugs tightly.* Somebody ought to be angry on his behalf. At the moment I'm covering that alone."
  warm:
    - "If they yelled, I could agree with them. It would be something to do together."

- id: story_careful_voice_worse
  needs: careful_voice
  heard:
    - "Their kindness makes it feel worse."
    - "It's hard being treated like you're fragile."
    - "All that tiptoeing must be lonely."
    - "sounds like it feels like pity"
    - "You just want to be treated normally."
    - "The soft voice reminds you how bad it is."
    - "You don't feel you deserve them being nice."
  leads: true
  wary:
    - "It's like being a patient with my shoes on. Everybody's lovely, and nobody tells me anything."
    - "*She nods hard.* Every kind face is another person who knows."
  warm:
    - "I just want one of them to be annoyed with me about the printer. Then I'd know I still work here."
  withdrawn:
    - "It's wearing."

- id: story_careful_voice_promise
  needs: careful_voice
  heard:
    - "I won't use the voice."
    - "I promise, no soft voice from me."
    - "Am I doing the voice?"
    - "Would it help if I yelled at you?"
    - "I can talk to you normally."
    - "tell me if i start doing the voice"
    - "I'm not going to yell, but I won't tiptoe either."
  leads: true
  wary:
    - "Ordinary volume will do nicely. I'll tell you if your head starts to tilt."
    - "*She listens critically.* You're within range so far. No need to shout, just don't coo."
  warm:
    - "You sound like a person in a break room. Keep doing exactly that."
  withdrawn:
    - "Just talk normally."

- id: story_careful_voice_muffin
  needs: careful_voice
  heard:
    - "Who left you the muffin?"
    - "Are you going to eat the muffin?"
    - "What kind of muffin is it?"
    - "do you know who the muffin is from"
    - "Is it a good muffin, at least?"
    - "That muffin looks pretty good."
  wary:
    - "Lemon poppy seed, anonymous. I suspect Carmen. I can't eat it, it would be like signing for something."
    - "*She turns it over.* Lemon poppy seed, no note, from the good bakery. It's staying in the wrapper for now."
  warm:
    - "It's lemon poppy seed, so it's Carmen, she notices things. I may manage the top of it later."

- id: story_careful_voice_think
  needs: careful_voice
  heard:
    - "They're being nice because they care about you."
    - "Nobody out there thinks less of you."
    - "People on this ward really respect you."
    - "i think they just dont know what to say"
    - "Do you think they're judging you behind your back?"
    - "Are you worried about what the team thinks?"
    - "Are you afraid people won't trust you?"
    - "Are you scared of losing their respect?"
  wary:
    - "I think they mean it kindly. I also think the desk goes quiet when I walk past, and I have excellent hearing."
    - "*She tips her hand one way, then the other.* They're fond of me and they're glad it wasn't them. I would be."
  warm:
    - "They're decent, all of them. I just liked it better when they were slightly afraid of me."

- id: story_careful_label_taken
  after: careful_label
  quality: [hit]
  leads: true
  wary:
    - "*She turns the creamer to face the wall.* Right. It's creamer. Nobody needs me to sign for it. Thank you."
    - "*She blinks, and presses her shoes into the floor.* Yes. Sorry. I got stuck. I'm unstuck."
  warm:
    - "*She shuts her eyes and breathes until her fingers settle.* Thank you. It's quieter now."
    - "*She looks away from the label, with an effort.* Table. Window. Friday. All right. Thank you."

- id: story_careful_label_ignored
  after: careful_label
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She sits on her hands, still staring at the label.* Mm. Yes. In a second."
    - "*Her lips move through the label once more before she can stop.* Sorry. Carry on."
  withdrawn:
    - "*She puts her hands under the table and reads the label again.*"

- id: story_careful_label_hands
  needs: careful_label
  heard:
    - "Your hands are shaking."
    - "Are your hands okay?"
    - "You're trembling."
    - "how long have you been shaking like that"
    - "Have your hands been like that all night?"
    - "I can see your fingers shaking."
  wary:
    - "*She wraps them around the cold mug.* On and off since five. They waited until they weren't needed, which was professional of them."
    - "They do that now. It passes in about a minute. I've timed it."
  warm:
    - "*She holds one out and watches it slow.* It comes and goes. I've been keeping them busy so nobody would see."

- id: story_careful_label_look_away
  needs: careful_label
  after: careful_label
  heard:
    - "You can put the creamer down."
    - "Look at me, not the label."
    - "You don't have to check anything right now."
    - "its just creamer, nothing to sign"
    - "Your shift is over, and nothing here needs reading."
    - "Let's move that out of the way."
  leads: true
  wary:
    - "*She drags her eyes up.* Right. Not the label. You. All right."
    - "*She pushes the creamer behind the napkins.* There. It can say what it likes."
  warm:
    - "*She lets go of it one finger at a time.* Nothing to check. Thank you. I couldn't find the way out."
  withdrawn:
    - "*She turns the label away.* I've stopped."

- id: story_careful_label_signed
  needs: careful_label
  heard:
    - "What did you do when you couldn't sign?"
    - "Did someone else check the label?"
    - "Was the label right in the end?"
    - "did you tell anyone you couldnt sign it"
    - "Who signed for it?"
    - "What happened with that label?"
  wary:
    - "I handed it to Carmen, and she signed. It was correct. It had been correct all nine times."
    - "Carmen took it. It was fine. I told her I had something in my eye, and then I told her the truth."
  warm:
    - "*She rubs her knuckles.* I gave it to Carmen, and in the end I said, I can't. It took her four seconds. It was perfectly right."

- id: story_careful_label_trust
  needs: careful_label
  heard:
    - "You don't trust your own eyes anymore."
    - "It sounds like you've lost confidence in yourself."
    - "Are you afraid of making another error?"
    - "ur second guessing everything now"
    - "It must be scary not being able to trust yourself."
    - "Are you scared it will happen again?"
  wary:
    - "I felt sure at two o'clock. It felt just like all the other times I've been sure. So what use is sure."
    - "*She nods, fast.* I've only got the one brain to check my brain with. That's the flaw in the system."
  warm:
    - "It frightens me more than Monday does. I used to look at a thing and simply know what it said."

- id: story_careful_label_shock
  needs: careful_label
  heard:
    - "You're exhausted and in shock, so of course you couldn't focus."
    - "That sounds like a normal reaction after a scare."
    - "It won't always feel like this."
    - "no wonder you couldnt read it after a night like that"
    - "Your confidence will come back."
    - "It had only been three hours, and you hadn't slept."
  wary:
    - "That's what I'd tell a patient. I'd be right, too. I would just like it in writing, with a date."
    - "*She considers.* It may only be fright and no sleep. I can't test that until I've had some."
  warm:
    - "*She flexes her fingers.* It hadn't struck me that it might be temporary. Nothing feels temporary at five."

- id: story_careful_joanne_taken
  after: careful_joanne
  quality: [hit]
  leads: true
  wary:
    - "*She nods at her hands.* Yes. Eight years, and I'd hardly thought of her until last night."
    - "Thank you. I do see how it happens, now. That's what I'd like to tell her."
  warm:
    - "*She swallows.* Thank you. She shut her locker so quietly. I remember thinking that was odd."
    - "*She unclasps her hands.* That's more than I gave her. Thank you."

- id: story_careful_joanne_ignored
  after: careful_joanne
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She nods slowly.* Yes, that's about what we all did with Joanne."
    - "*She unfolds her hands and finds a packet.* Anyway. You didn't know her."
  withdrawn:
    - "It was another hospital. It doesn't matter."

- id: story_careful_joanne_now
  needs: careful_joanne
  heard:
    - "What happened to Joanne?"
    - "Do you know where Joanne is now?"
    - "Did she ever go back to nursing?"
    - "are you still in touch with joanne"
    - "Have you talked to her since she quit?"
    - "What does Joanne do these days?"
  wary:
    - "We haven't spoken since. I looked her up at six this morning. She does billing for a dentist."
    - "She left nursing, and I never got in touch. She's in an office in Dayton. She was very good with confused patients."
  warm:
    - "*She glances at the phone.* Dental billing, according to the internet. I never wrote. She looks well in the picture, and I enlarged it to be sure."

- id: story_careful_joanne_why
  needs: careful_joanne
  heard:
    - "Why is Joanne on your mind?"
    - "What makes you think of her now?"
    - "Now you know how she felt."
    - "You feel guilty about what you said to her."
    - "do you regret saying that"
    - "Are you afraid people are saying that about you?"
    - "You're hearing your own words from her side."
  leads: true
  wary:
    - "Because I'm in the next row now. I keep listening for who's going to be me."
    - "*She nods.* I'd take it back if I could. I know exactly what it cost, as of this morning."
  warm:
    - "I've been her for five hours, with everybody being decent. She did it with me."
  withdrawn:
    - "You can see why."

- id: story_careful_joanne_who
  needs: careful_joanne
  heard:
    - "Who's Joanne?"
    - "Was Joanne a friend of yours?"
    - "what was joanne like"
    - "What mistake did Joanne make?"
    - "How long ago was that, with Joanne?"
    - "Did you know her well?"
  wary:
    - "A nurse on my floor in Dayton, eight years ago. Older than me, and kind. Her error's her own business."
    - "We worked together in Dayton, my second year. Not friends, quite. She'd shown me where everything was."
  warm:
    - "She was on nights with me in Dayton. She used to bring clementines for everybody. I ate them, too."
  withdrawn:
    - "Somebody I used to work with."

- id: story_careful_joanne_say
  needs: careful_joanne
  heard:
    - "What would you say to Joanne now?"
    - "What do you wish you had said to her?"
    - "Would you like to apologize to Joanne?"
    - "have you thought about reaching out to her"
    - "What would you do differently for her?"
    - "What do you think Joanne needed back then?"
  wary:
    - "I owe her an apology, when I can write one that doesn't ask her for anything. At the time, I could simply have sat down."
    - "*She thinks.* I'd say, that must have been horrible, and you're still a nurse. It isn't long. I had time."
  warm:
    - "I'd sit next to her and say I was sorry, and not ask how it happened. *She pauses.* Yes, I hear it."

- id: story_careful_joanne_young
  needs: careful_joanne
  heard:
    - "You were young and you didn't know."
    - "You didn't mean for her to hear it."
    - "You wouldn't say that today."
    - "you were new back then"
    - "You understand now what you couldn't then."
    - "Maybe you said it because it scared you."
    - "You're not the same person you were then."
  wary:
    - "I was twenty-six and scared stiff. If she was careless, then I was safe. It's an explanation. She still heard it."
    - "*She shakes her head a little.* I know better now. I'd have liked to find out some cheaper way."
  warm:
    - "I was a year in, and I thought there were two kinds of nurse. It was such a comfort, thinking that."

- id: story_careful_joanne_cause
  needs: careful_joanne
  heard:
    - "Do you think she quit because of you?"
    - "You don't know that's why she left."
    - "Do you blame yourself for Joanne leaving?"
    - "she probably had other reasons for quitting"
    - "You feel responsible for her quitting."
    - "It wasn't your fault that Joanne quit."
  wary:
    - "I don't know why she left. I doubt I was the whole reason. I'm fairly sure I wasn't a reason to stay."
    - "*She measures a small gap with finger and thumb.* I'd put my share at about that. It's still a share."
  warm:
    - "It may have been ten things. But I can quote everything anyone's said to me since two, so I expect she can quote me."

- id: story_careful_letter_taken
  after: careful_letter
  quality: [hit]
  leads: true
  wary:
    - "*She nods, carefully.* Thank you. I hadn't planned on telling anyone it exists."
    - "Yes. Well. It's only in drafts. It can sit there."
  warm:
    - "*Her breath catches, and goes on.* Thank you. It's less of a plan, now that somebody's heard it."
    - "*She wipes under one eye.* Thank you. I do love it, you know. The job. That's the stupid part."

- id: story_careful_letter_ignored
  after: careful_letter
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She nods as though something has been confirmed.* Right. So it wouldn't cause much of a stir."
    - "*She sits up straight.* Yes. That was more than you came in for."
  withdrawn:
    - "*She slides the phone into her pocket.* Don't mention that to Denise."

- id: story_careful_letter_send
  needs: careful_letter
  heard:
    - "Are you going to send it?"
    - "Are you really going to resign?"
    - "Will you give the letter to Denise?"
    - "do you actually want to quit"
    - "Have you decided to leave?"
    - "Do you want to stop being a nurse?"
    - "Do you still want to be a nurse?"
  wary:
    - "I haven't decided. I don't want to go. I just thought somebody ought to propose it."
    - "*She looks at the phone.* Not today. I wouldn't let a patient sign anything in this condition."
  warm:
    - "I don't want to leave. I want to be certain it's safe for me to stay, and nobody can sign that."

- id: story_careful_letter_says
  needs: careful_letter
  heard:
    - "What does the letter say?"
    - "What are the two sentences?"
    - "When did you write the resignation letter?"
    - "what did you put in it"
    - "Did you write that during the shift?"
    - "What reason did you give in the letter?"
  wary:
    - "That I resign, and that I've been happy here. I wrote it at six, in the supply room. No reason given."
    - "It says I'm leaving and I was happy here. Six o'clock this morning. I spent ten minutes on a comma."
  warm:
    - "*She recites it to the table.* Please accept my resignation. I have been very happy here. I typed that at six and had to sit on a box."

- id: story_careful_letter_why
  needs: careful_letter
  heard:
    - "Why did you write the letter?"
    - "What does the letter mean to you?"
    - "Why do you feel you have to resign?"
    - "what would quitting solve"
    - "It sounds like you don't know who you are if you're not the careful one."
    - "Being careful is your whole identity."
    - "You've lost the thing you were surest of."
  leads: true
  wary:
    - "It seemed like the careful thing to do. You find the unsafe part, and you take it out of service."
    - "*She looks at the phone.* I had one thing I was for. Writing it felt like handing back a key."
  warm:
    - "I thought if I said it first, nobody would have to say it to me. And I don't know what else I'd bring."
  withdrawn:
    - "It seemed called for."

- id: story_careful_letter_more
  needs: careful_letter
  heard:
    - "You're more than just the careful one."
    - "You are warm, you know."
    - "You're still a careful nurse."
    - "i think youre pretty funny actually"
    - "There's a lot more to you as a nurse than never making an error."
    - "Being careful comes from how much you care."
  wary:
    - "*She frowns.* I can't confirm that at present. But I'll note that somebody said it."
    - "That's generous. I've only ever kept figures on the one thing."
  warm:
    - "*She goes a little pink.* I do warm up the blankets. I always thought of that as thoroughness."

- id: story_careful_letter_stay
  needs: careful_letter
  heard:
    - "I'd be sorry to see you go."
    - "We would miss you on this ward."
    - "I hope you stay."
    - "id still want to work with you"
    - "It would be a real loss if you left."
    - "I'd be glad to see you here on Tuesday."
  wary:
    - "*She has to look at the window for a moment.* Thank you. I can't promise. But I'll put it on the other side of the page."
    - "That's good to know. I'd been assuming it would be a relief all around."
  warm:
    - "*Her face crumples, and recovers.* Even today. Well. That's the first argument I haven't had an answer for."

- id: story_careful_letter_wait
  needs: careful_letter
  heard:
    - "You don't have to decide about the letter today."
    - "That letter can wait until you've slept."
    - "Whether you resign is your choice, and there's no rush."
    - "no need to make that decision this morning"
    - "It can stay in your drafts as long as you like."
    - "It's up to you, and it doesn't have to be now."
  wary:
    - "*She turns that over.* It isn't dated, that's true. I'd been treating it as due at a quarter to eight."
    - "No, I suppose it keeps. It's not as though it's dairy."
  warm:
    - "*Her shoulders come down.* Not today, then. Thank you. It's odd how much room that makes."

- id: story_careful_card_taken
  after: careful_card
  quality: [hit]
  leads: true
  wary:
    - "*She taps the card on the table.* Thank you. I did say possibly."
    - "Well. I'll keep it on the outside of the badge, for a change."
  warm:
    - "*She puts the card in her breast pocket.* Thank you. Possibly is turning into probably."
    - "*She reads the card once, and only once.* Thank you. It's quite well worded, really."

- id: story_careful_card_ignored
  after: careful_card
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She slides the card back behind her badge.* Anyway. I expect they're busy."
    - "*She turns the card over.* Yes. It's really meant for the new ones."
  withdrawn:
    - "*The card goes back where it was.* I was only showing you."

- id: story_careful_card_call
  needs: careful_card
  heard:
    - "Do you think you'll call them?"
    - "When will you call the number?"
    - "Are you going to call peer support?"
    - "will you ring them after you sleep"
    - "Would you call before Monday?"
    - "How do you feel about calling?"
  wary:
    - "I think I'll call. This afternoon, or tomorrow. I'd prefer it to be my own idea for a few more hours."
    - "*She flexes the card.* Before Monday, if I do. I'm nervous, which is absurd. I know the number by heart."
  warm:
    - "Probably around four, when I wake up. That's when I'll want somebody, I expect."

- id: story_careful_card_company
  needs: careful_card
  heard:
    - "Would you like company when you call?"
    - "I could sit with you while you call them."
    - "If you'd like company when you call, I'd be glad to."
    - "want me to be there when you phone them"
    - "I can help you get in touch with peer support if you want."
    - "Do you want me to call them with you?"
  wary:
    - "Thank you. I think the call I have to do myself. But I like that it was offered."
    - "*She considers it.* I'll dial on my own, I think. You could ask me next week whether I did. Once."
  warm:
    - "*She smiles, tiredly.* I'll manage the call. I might want to tell somebody afterward that I made it."

- id: story_careful_card_ask
  needs: careful_card
  heard:
    - "What would you want to ask them?"
    - "What do you hope they'd say?"
    - "What would you like to hear from someone who came back?"
    - "what would you ask that person"
    - "How would it help to talk to someone who's done it?"
    - "What do you want to know from them?"
  wary:
    - "How they did the first one. The first pill, on the first night back. Step by step, with timings."
    - "*She doesn't have to think.* How long before they could read a label once. And whether they were any good afterward."
  warm:
    - "Whether they still think about their patient. I'd like the answer to be yes, and that they have lunch anyway."

- id: story_careful_card_deserve
  needs: careful_card
  heard:
    - "That number is for you too."
    - "You deserve the same support you give everyone else."
    - "You're allowed to be the one who needs help."
    - "its meant for people exactly like you"
    - "You count as much as the nurses you hand it to."
    - "There's no shame in using it yourself."
  wary:
    - "*She checks the card.* It does say all staff. I've been reading that as all other staff."
    - "So I tell people. I hadn't realized how irritating it is to hear, or that it's correct."
  warm:
    - "I suppose I meet the criteria. *She very nearly laughs.* I exceed them."

# Her mother
- id: story_mother_call_taken
  after: mother_call
  quality: [hit]
  leads: true
  wary:
    - "*The buzzing stops, and she breathes.* Thank you. I was expecting to be told to pick up."
    - "Yes. It's very strange. My thumb keeps starting without me."
  warm:
    - "*She lays her hand over the phone.* Thank you. I went to the stairwell, you know. I just stood in it."
    - "*She nods.* Thank you. The night doesn't feel finished until I've told her about it."

- id: story_mother_call_ignored
  after: mother_call
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She waits for the buzzing to stop.* Well, I did say to ignore it."
    - "*She moves the phone onto a napkin, where it makes less noise.* Yes. Anyway."
  withdrawn:
    - "*She silences the phone without turning it over.*"

- id: story_mother_call_who
  needs: mother_call
  heard:
    - "Why is your phone face down?"
    - "Is that her calling again?"
    - "Who keeps calling?"
    - "whos calling you"
    - "Are you avoiding your phone?"
    - "Is that your mom on the phone?"
  wary:
    - "It's my mother. Her picture comes up when she calls, so I've turned her over."
    - "*She doesn't check.* My mother. Nobody else I know uses a phone as a phone."
  warm:
    - "It's my mother, and she's smiling in the picture. I can manage the buzzing, but not the picture."

- id: story_mother_call_wait
  needs: mother_call
  until: mother_steps
  heard:
    - "It's okay to let it ring until you're ready."
    - "You don't have to pick up."
    - "You can call her when you feel up to it."
    - "that call can wait"
    - "It sounds like you're not ready to talk to her yet."
    - "There's no rush to call your mom back."
  wary:
    - "*She takes her eyes off the phone.* Not yet, no. Thank you. I'd been arguing both sides."
    - "Then I'll let it ring. It goes against everything I was raised to do."
  warm:
    - "*She breathes out.* Thank you. I will call. I'd just like to be a person first."

- id: story_mother_call_answer
  needs: mother_call
  until: mother_steps
  heard:
    - "Do you want to answer it?"
    - "Are you going to call her back?"
    - "Do you want me to step out so you can talk to her?"
    - "wanna pick up"
    - "Will you call your mom later?"
    - "Do you need to get that?"
    - "Would you like me to stay while you call her?"
  wary:
    - "Not now. She'd know from the way I said hello, and I have to be able to talk at a quarter to eight."
    - "*She shakes her head.* I'm letting it ring. I haven't got a first sentence."
  warm:
    - "I can't yet. *She watches the phone.* Stay, though. It's easier to not answer with somebody here."

- id: story_mother_call_why
  needs: mother_call
  until: mother_question
  heard:
    - "Why haven't you called her?"
    - "What makes it hard to talk to her today?"
    - "Why don't you want to pick up?"
    - "how come you didnt call your mom"
    - "What do you two usually talk about?"
    - "What would she say if you answered?"
  wary:
    - "We have a routine, and it goes the same way every morning. Today it wouldn't."
    - "*She nudges the phone straight.* It's a very short call, normally. It's how it starts that I can't do."
  warm:
    - "I know exactly what she'll say, word for word. I'm working up to repeating it."

- id: story_mother_call_afraid
  needs: mother_call
  until: mother_want
  heard:
    - "It sounds like you're afraid to tell your mom."
    - "What are you afraid will happen if you tell her?"
    - "Telling her would make it real."
    - "are you scared of what shell think"
    - "You're dreading that conversation with your mother."
    - "Do you think she'll be disappointed?"
    - "How do you think your mom would react?"
    - "She's the hardest person to tell."
  leads: true
  wary:
    - "*She watches the phone.* She wouldn't shout. I'd almost know what to do with that."
    - "I am afraid of it. Once she knows, it's happened everywhere."
  warm:
    - "I've said it to so many people tonight, and she's the only one I can't hear myself saying it to."
  withdrawn:
    - "I'm not ready for her."

- id: story_mother_call_worry
  needs: mother_call
  heard:
    - "Won't she be worried?"
    - "She's probably worried about you."
    - "Will she keep calling?"
    - "she must be wondering where you are"
    - "How many times has she called?"
    - "Does your mom worry when you don't call?"
  wary:
    - "That was her third try. She'll be at the stage of telling my father it's nothing."
    - "*She winces.* Three calls, so she's worried. I have until about nine before she tries Bea."
  warm:
    - "She's called three times, and I hate doing it to her. She'll have made tea and be ignoring it."

- id: story_mother_call_close
  needs: mother_call
  heard:
    - "Are you and your mom close?"
    - "You two sound really close."
    - "Every shift for nine years?"
    - "thats a sweet tradition with your mom"
    - "Do you get along with your mother?"
    - "Those calls must mean a lot to you both."
  wary:
    - "We're close. We argue about nearly everything, but we do it on schedule."
    - "It's about fourteen hundred calls. I worked it out in the stairwell. I've never once had to think what to say."
  warm:
    - "*Her face eases.* She's the person I tell things to. I once called her from a blizzard, from under a blanket, at seven fifteen."

- id: story_mother_call_loves
  needs: mother_call
  until: mother_want
  heard:
    - "She sounds like she loves you a lot."
    - "Your mom clearly cares about you."
    - "I think she'd want to be there for you."
    - "she would probably just want to know youre okay"
    - "Your mother would understand."
    - "You love her very much."
    - "She means a lot to you."
  leads: true
  wary:
    - "She loves me enormously, and I her. It would be a much easier call otherwise."
    - "*She nods at the phone.* She'd be in the car in ten minutes. I know. That's not the difficulty."
  warm:
    - "She's never once not picked up. *She swallows.* And listen to what I'm doing."
  withdrawn:
    - "I know how she feels about me."

- id: story_mother_call_first_time
  needs: mother_call
  heard:
    - "Nine years, and this is the first morning you haven't called."
    - "It must feel strange not to call her."
    - "That's a big thing, to miss that call."
    - "must be hard hearing it buzz"
    - "You miss talking to her this morning."
    - "Breaking that routine says how bad this is."
    - "Do you miss her?"
    - "You wish you could hear her voice."
  leads: true
  wary:
    - "It's like missing a stair. Seven fifteen came, and I just watched it go by."
    - "*She nods.* I've called her with the flu. I've called her while not speaking to her."
  warm:
    - "I keep saving up things to tell her, and then remembering what they are."
  withdrawn:
    - "It's one morning."

- id: story_mother_question_taken
  after: mother_question
  quality: [hit]
  leads: true
  wary:
    - "*She nods.* Yes. It's such a silly little thing to be stopped by."
    - "Thank you. It's three words. I never noticed how much I liked saying them."
  warm:
    - "*She smiles unsteadily.* Yes. She says it with her mouth full, usually. She's that sure of the answer."
    - "*She rubs her eyes.* Thank you. I've tried it several ways, and there's no short version."

- id: story_mother_question_ignored
  after: mother_question
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*Her own accent comes back, clipped.* Anyway. Family jokes don't travel."
    - "*She looks down.* Right. You'd have to know her."
  withdrawn:
    - "I don't know why I did the accent."

- id: story_mother_question_why
  needs: mother_question
  heard:
    - "Why haven't you called her?"
    - "What makes it hard to talk to her today?"
    - "Why don't you want to pick up?"
    - "how come you didnt call your mom"
    - "Is it her question that you're dreading?"
    - "What's stopping you from answering?"
  wary:
    - "She'll ask her question before I've said hello. I can't say all present, and I can't say the other thing."
    - "*She taps the table once.* It's the first thing she asks. There's no weather to hide in beforehand."
  warm:
    - "I'd have to hear her ask it, all cheerful. That's as far ahead as I can get."

- id: story_mother_question_like
  needs: mother_question
  heard:
    - "What's your mother like?"
    - "Tell me about your mom."
    - "What kind of nurse was she?"
    - "whats she like"
    - "She sounds like quite a woman."
    - "How long was she a night nurse?"
  wary:
    - "Five feet tall, thirty-six years of nights. Surgeons used to stand up straighter. She irons dish towels."
    - "*She almost smiles.* Like me, but with conviction. Thirty-six years on nights, and she still can't sleep in the dark."
  warm:
    - "Thirty-six years of nights, and she'd come home and braid my hair before she took off her shoes. Very tightly."

- id: story_mother_question_meaning
  needs: mother_question
  heard:
    - "What does she mean by everybody where you left them?"
    - "Where does that saying come from?"
    - "Why does she ask that?"
    - "how did that little routine start"
    - "Everybody where you left them?"
    - "I love that she answers the phone that way."
    - "Does she say that every time?"
  wary:
    - "It's from her first charge nurse. A good night is everyone in the same bed at seven that they were in the night before."
    - "It means nobody fell, nobody wandered and nobody got rushed upstairs. She's asked it since my first shift."
  warm:
    - "*She turns the mug.* It's her whole theory of night nursing. You borrow them at seven, and you give them all back."

- id: story_mother_question_sweet
  needs: mother_question
  heard:
    - "That's such a sweet thing she says."
    - "What a lovely little ritual you two have."
    - "thats cute that she asks that"
    - "And today you can't say all present."
    - "You're dreading having a different answer for her."
    - "You don't know how to answer her question today."
  leads: true
  wary:
    - "I've always rolled my eyes at it. I'd give a lot to be rolling them now."
    - "*She nods.* There's only ever been the one answer. We never worked out another."
  warm:
    - "It's how she says she's proud of me. And all present is how I say it back."
  withdrawn:
    - "It's just something she says."

- id: story_mother_question_amma
  needs: mother_question
  heard:
    - "What does Amma mean?"
    - "Is Amma her name?"
    - "Do you call her Amma?"
    - "whos amma"
    - "What language is Amma?"
    - "Is Amma your word for mom?"
  wary:
    - "Amma is just Mom, in Malayalam. Her name is Leela, but I've never dared."
    - "It's Malayalam for Mom. It can be stretched to four syllables if she's being unreasonable."
  warm:
    - "*She says it more softly.* Amma. It's Mom, in Malayalam. About the only word I pronounce properly."

- id: story_mother_question_understand
  needs: mother_question
  until: mother_watch
  heard:
    - "Wouldn't she understand, as a nurse?"
    - "She was a nurse, so she might get it."
    - "Did your mother ever make a mistake at work?"
    - "she must have had bad nights too"
    - "Has she been through anything like this?"
    - "If anyone knows what this is like, it's another nurse."
  wary:
    - "*She straightens a packet.* I'm going to leave her career out of it for the moment."
    - "Her being a nurse is the difficulty. Anyone else's mother, I could be vague."
  warm:
    - "*She hesitates.* She'd follow every word. I'm not ready to get into her and nursing."

- id: story_mother_question_unaware
  needs: mother_call
  until: mother_text
  heard:
    - "Does your mother know what happened?"
    - "Have you told her anything?"
    - "Have you texted her?"
    - "does she know about last night"
    - "Has she heard from you at all?"
    - "Could you just send her a message?"
  wary:
    - "She doesn't know. *She glances at the phone and away.* I'd rather not go into what she has and hasn't heard."
    - "She knows nothing about it, and I'd like to leave it at that for now."
  warm:
    - "*She makes a face.* She doesn't know. It's not my favorite subject this morning."

- id: story_mother_text_taken
  after: mother_text
  quality: [hit]
  leads: true
  wary:
    - "*She exhales.* Thank you. It's the only false thing I wrote down all night."
    - "That's kind, and I'll take it. It's the moon I can't forgive."
  warm:
    - "*She covers her eyes for a second.* Thank you. For about a minute after I sent it, it was a quiet night somewhere."
    - "*She nods.* Thank you. She sent back a thumbs-up. I nearly lay down on the floor."

- id: story_mother_text_ignored
  after: mother_text
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She draws the phone back toward her.* Yes. It's only a text."
    - "*She presses her lips together.* Well. That's the confession over with."
  withdrawn:
    - "That was private. I don't know why I said it."

- id: story_mother_text_unaware
  needs: mother_text
  heard:
    - "Does your mother know what happened?"
    - "Have you told her anything?"
    - "Have you texted her since?"
    - "does she know about last night"
    - "So she still has no idea?"
    - "Could you just send her a message?"
  wary:
    - "All she has from me is one word and a moon. I don't trust myself with a second text."
    - "*She shakes her head.* She doesn't know. The correction has to be out loud, and I haven't got the voice yet."
  warm:
    - "She knows nothing. As far as I've told her, I spent the night restocking gauze."

- id: story_mother_text_why
  needs: mother_text
  until: mother_watch
  heard:
    - "Why did you tell her it was quiet?"
    - "Why is she harder to tell than the doctors?"
    - "What stopped you from telling her the truth?"
    - "why did you lie to her"
    - "What made you write that?"
    - "Why couldn't you tell your mom?"
  wary:
    - "The doctors only needed to know what happened. *She covers her wrist.* With her there's some history."
    - "I typed the true one first. It looked so enormous on the little screen."
  warm:
    - "The form doesn't love me. *She stops.* There's more to it, but that's the outline."

- id: story_mother_text_not_lie
  needs: mother_text
  heard:
    - "You just weren't ready to tell her yet."
    - "One text at five in the morning doesn't make you a liar."
    - "That's not something you can say in a text."
    - "you were just buying yourself some time"
    - "You were trying to get through the shift."
    - "You told the truth to everyone who needed it right then."
    - "You didn't want to worry her."
    - "You were protecting her with that text."
  wary:
    - "It was still false. But no, I couldn't have told her and then gone back out on the floor."
    - "*She weighs it.* Delayed reporting. I could live with calling it that, provided I do report."
  warm:
    - "I had to stay upright for two more hours. *She nods slowly.* I suppose it was that or come apart by the linen cart."

- id: story_mother_text_believed
  needs: mother_text
  heard:
    - "Did she believe you?"
    - "What did she write back?"
    - "Do you think she can tell something's wrong?"
    - "did she reply"
    - "How did she respond to your text?"
    - "Do you think she suspects?"
  wary:
    - "She sent a thumbs-up. I think she believed it until seven sixteen."
    - "*She eyes the phone.* One thumbs-up, and now all these calls. No nurse ever says quiet, it's bad luck. She'll have spotted that."
  warm:
    - "A thumbs-up, at the time. But she once diagnosed a breakup from how I said fine, so I'm not hopeful."

- id: story_mother_text_moon
  needs: mother_text
  heard:
    - "With a little moon?"
    - "Why the moon?"
    - "The moon emoji is what gets you."
    - "oh no not the moon"
    - "Why does the emoji bother you so much?"
    - "You even added a moon."
  wary:
    - "The sleepy one, with the face. The word could have been panic. The moon was craftsmanship."
    - "*She shuts her eyes.* I had to scroll for it. I had time to reconsider at the vegetables."
  warm:
    - "She likes the moon. I wanted her to have a nice breakfast. *She sniffs.* That's my whole defense."

- id: story_mother_watch_taken
  after: mother_watch
  quality: [hit]
  leads: true
  wary:
    - "*She holds her wrist in her other hand.* Yes. Thirty-nine years it had, counting mine."
    - "Thank you. I know it's a watch. I do know that it's only a watch."
  warm:
    - "*She rubs the glass with her thumb.* Yes. I nearly took it off at four, and then I didn't know where to put it."
    - "*She nods, eyes bright.* Thank you. She had to have two links put in for me. She was so pleased."

- id: story_mother_watch_ignored
  after: mother_watch
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She turns the watch face inward.* Anyway. It keeps good time."
    - "*She lets go of her wrist.* Yes. Well. Everybody's got an heirloom."
  withdrawn:
    - "*She puts that hand in her lap, under the table.*"

- id: story_mother_watch_why
  needs: mother_watch
  heard:
    - "Why did you tell her it was quiet?"
    - "Why is she harder to tell than the doctors?"
    - "What stopped you from telling her the truth?"
    - "why did you lie to her"
    - "Wouldn't she understand, as a nurse?"
    - "Is the watch why you can't tell her?"
  wary:
    - "*She holds up the wrist.* She'd understand exactly what I did, and she never did it. That's what stops me."
    - "It's the record. Anyone else hears that I made an error. She hears what happened to her watch."
  warm:
    - "I'd be telling it to the one nurse I know who never has. I couldn't make my thumbs do it."

- id: story_mother_watch_never
  needs: mother_watch
  until: mother_steps
  heard:
    - "Did she really never make a mistake?"
    - "Do you believe that, in thirty years?"
    - "Nobody goes thirty years without an error."
    - "maybe she just never told you about hers"
    - "Is that true, that she never harmed a patient?"
    - "She must have had bad nights too."
  wary:
    - "That's the official record. It has never occurred to anyone in my family to audit it."
    - "*She frowns.* I know the statistics. I've just always thought of her as outside them."
  warm:
    - "Never, is what she says. *She hesitates.* I've not once asked her a second question about it."

- id: story_mother_watch_pressure
  needs: mother_watch
  heard:
    - "That's a lot to live up to."
    - "That's a heavy thing to hand someone on graduation day."
    - "Did you feel you had to be perfect?"
    - "thats so much pressure"
    - "What an impossible standard to carry."
    - "Has it been hard living up to her?"
    - "That's a lot of pressure to put on a watch."
  wary:
    - "It never felt like pressure. It felt like being picked. It's only been heavy since about two."
    - "*She lifts the wrist, testing it.* She meant it as a blessing. I took it as terms and conditions."
  warm:
    - "It was a lot, and I loved it. I used to tap it on the way out every morning. One more."

- id: story_mother_watch_broke
  needs: mother_watch
  heard:
    - "You feel like you broke her record."
    - "It sounds like you feel you've let her down."
    - "Do you feel like you've spoiled what she gave you?"
    - "you feel you ruined something precious"
    - "She trusted you with it, and you feel you failed her."
    - "It's like the streak ended with you."
  wary:
    - "*She nods stiffly.* She kept it clean through two children and a hip. I had it nine years."
    - "That's about the size of it. It's like being lent the good car."
  warm:
    - "It was hers, you see. I could bear spoiling something of mine."

- id: story_mother_watch_keep
  needs: mother_watch
  heard:
    - "Will you keep wearing the watch?"
    - "Do you want to take it off?"
    - "Is it hard to have it on your wrist now?"
    - "are you gonna give the watch back"
    - "How does it feel to wear it this morning?"
    - "Can you still stand to look at it?"
  wary:
    - "It's staying on for now. It feels like wearing her hand. But I'd only keep looking at my wrist."
    - "*She checks the clasp.* I don't feel entitled to it, and I can't take it off. So that's where we are."
  warm:
    - "I wound it at six, the same as always. *She looks at it.* I suppose that's some kind of decision."

- id: story_mother_want_taken
  after: mother_want
  quality: [hit]
  leads: true
  wary:
    - "*She presses a napkin to each eye in turn.* Thank you. I don't usually do this on the premises."
    - "*She nods for a while.* Thank you. I didn't know that was what I was going to say."
  warm:
    - "*She lets the tears run, and doesn't tidy them.* Thank you. I'm so tired."
    - "*She takes a long, wet breath.* Thank you. It's a relief to have it be that simple."

- id: story_mother_want_ignored
  after: mother_want
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She dries her face with two quick strokes.* Yes. Sorry. Thirty-four, as I said."
    - "*She blinks hard at the ceiling.* Never mind. That was the night shift talking."
  withdrawn:
    - "*She turns away and blows her nose.* Please forget that."

- id: story_mother_want_love
  needs: mother_want
  heard:
    - "She'll still love you."
    - "You're her daughter before you're a nurse."
    - "She'll still be proud of you."
    - "your mom loves you no matter what"
    - "She didn't work all those nights for a perfect record."
    - "You mean more to her than something to brag about."
    - "She sounds like she loves you a lot."
    - "I think she'd want to be there for you."
  wary:
    - "I know she'll love me. It's the little pause beforehand. I'll hear her rearranging things."
    - "*She nods, unconvinced and wanting to be.* Probably. We've just never had to find out."
  warm:
    - "She did keep a very bad clay elephant of mine for twenty-eight years. *She sniffs.* So there's precedent."

- id: story_mother_want_need
  needs: mother_want
  heard:
    - "What would you want her to say?"
    - "What do you need from your mom?"
    - "What would she do if she were here?"
    - "what do you wish she would do"
    - "How does she comfort you?"
    - "What would it be like to have her here right now?"
  wary:
    - "She says, come, sit, and then she cuts up fruit at you. That's all I want. No remarks, just a pear."
    - "*She wipes her nose.* I'd like to be asked if I've eaten. After she knows. In the same voice as before."
  warm:
    - "She'd put oil in my hair and complain about the ends. I'd be asleep in four minutes."

- id: story_mother_want_protect
  needs: mother_want
  heard:
    - "You're trying to protect her."
    - "You're going without her so she can stay proud."
    - "Are you afraid of disappointing her?"
    - "youre looking after her feelings instead of your own"
    - "You don't want to take that away from her."
    - "The one person you need is the one you feel you can't call."
    - "What are you afraid will happen if you tell her?"
    - "It sounds like you're afraid to tell your mom."
    - "Do you think she'll be disappointed?"
  wary:
    - "*She nods.* She's had so few things just to enjoy. I liked being one of them."
    - "That's it, more or less. She tells the pharmacist about me. She tells people in line."
  warm:
    - "I'm giving her one more morning of it. *She wipes her chin.* She'd be livid if she knew."

- id: story_mother_want_age
  needs: mother_want
  heard:
    - "You're never too old to want your mom."
    - "Of course you want your mom."
    - "There's nothing childish about needing your mother."
    - "id want my mom too"
    - "Anyone would want their mother after a night like that."
    - "It's okay to need her at thirty-four."
  wary:
    - "*She gives a damp laugh.* I've had patients of ninety ask for theirs. I never thought it was silly in them."
    - "Thank you. I'd assumed it wore off, with a license and a dental plan."
  warm:
    - "*She nods, and keeps nodding.* Thank you. It's four hours to Dayton. I've been driving it in my head all night."

- id: story_mother_steps_taken
  after: mother_steps
  quality: [hit]
  leads: true
  wary:
    - "*She nods slowly.* Thank you. I may be wrong, of course. But it was a very long hour."
    - "Yes. Twenty-four years, and I've only just read that properly."
  warm:
    - "*She turns the phone face up.* Thank you. I hope somebody sat with her. I don't think anybody did."
    - "*She breathes out.* Thank you. It's the first time this morning I've wanted it to ring."

- id: story_mother_steps_ignored
  after: mother_steps
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*The frown smooths over.* Or she was looking at the yard. People do."
    - "*She shakes her head clear.* Never mind. I was ten."
  withdrawn:
    - "*She leaves the phone where it is.* It's probably nothing."

- id: story_mother_steps_guess
  needs: mother_steps
  heard:
    - "Do you think she made an error too?"
    - "What do you think happened that night?"
    - "Maybe she had a night like yours."
    - "why do you think she was sitting there"
    - "You think she's been through this herself."
    - "What do you think she was really doing on the steps?"
    - "What do you think she was thinking about?"
  wary:
    - "I don't know, and I won't chart a guess. But she was sitting exactly the way I'm sitting."
    - "*She speaks carefully.* I think something went wrong, and she couldn't bring it in the house. That afternoon she reorganized every spice we owned."
  warm:
    - "I think she may have had one of these. And then she came in and made our lunches."

- id: story_mother_steps_mean
  needs: mother_steps
  heard:
    - "What would it mean to you if she knew how this feels?"
    - "How would you feel if she had made one too?"
    - "Would it change how you see her?"
    - "would you be mad that she never told you"
    - "What would it be like to find out she wasn't perfect?"
    - "Would it help to know she's been there?"
  wary:
    - "I'd be furious for about a minute, regarding the watch. Then I think I'd be less alone than I've ever been."
    - "*She thinks it through.* It would mean you can do this and still turn out to be her. I'd settle for that."
  warm:
    - "I wouldn't think one bit less of her. *She stops.* Oh. Well, that's annoying."

- id: story_mother_steps_call
  needs: mother_steps
  heard:
    - "Are you going to call her?"
    - "When will you call your mom?"
    - "Will you tell her about last night?"
    - "gonna call her back now"
    - "Do you feel ready to talk to her?"
    - "Do you want to call her before Denise comes?"
  wary:
    - "After Denise, I think. From the stairwell. It's not a call I want to be interrupted in."
    - "*She touches the phone.* This morning, probably, once the meeting's done. I have a text to correct."
  warm:
    - "When I'm out of Denise's office. She'll ask her question, and I'll say, no, Amma, not everybody."

- id: story_mother_steps_ask
  needs: mother_steps
  heard:
    - "How would you ask her?"
    - "What will you say to her?"
    - "How would you bring up the back steps?"
    - "what are you going to ask your mom"
    - "How do you think you'll start that conversation?"
    - "What do you want to know from her?"
  wary:
    - "I'd tell her mine first. That's only fair. Then, Amma, do you remember the back steps, and leave a gap."
    - "*She drafts it in the air.* Mine first, in one sentence. Then I ask what was in the yard. She can say tomatoes if she wants."
  warm:
    - "I'll say I'm on the back steps. If I'm right, she won't need the rest."
