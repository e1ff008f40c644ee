# James remembers what the trainee told him, and the trainee remembers what he said.

# Partings that pick up the trainee's news. The first that fits is used, so the weightiest come first.
- id: remembering_bye_unsafe_home
  needs: about_you_unsafe_home
  skills: [goodbye]
  wary:
    - "*He looks at you squarely.* Get somewhere safe tonight."
  warm:
    - "You tell somebody what you told me. I'd like to know you're safe."

- id: remembering_bye_afraid_for_them
  needs: about_you_afraid_for_them
  skills: [goodbye]
  wary:
    - "Take care. And make that call. 988."
  warm:
    - "*He holds your eye.* Check on them tonight. 988, if you're in any doubt."

- id: remembering_bye_killed
  needs: about_you_relative_killed
  skills: [goodbye]
  wary:
    - "*He straightens.* Take care. I won't forget what your people gave."
  warm:
    - "I'll be thinking about yours, the one who was killed. Go easy."

- id: remembering_bye_widowed
  needs: about_you_widowed
  skills: [goodbye]
  wary:
    - "*He dips his head.* Take care. I hope the evening's not too long."
  warm:
    - "Go easy. Whoever you married had good company. I can tell that much."

- id: remembering_bye_loss
  needs: about_you_loss
  skills: [goodbye]
  wary:
    - "*He nods.* Take care. And I'm sorry about who you lost."
  warm:
    - "*He holds your eye a moment.* You're missing somebody. I didn't forget. Go easy."

- id: remembering_bye_illness
  needs: about_you_illness
  skills: [goodbye]
  wary:
    - "Take care. I hope your health gives you a break."
  warm:
    - "*He dips his head.* I hope you get more good days than the other kind. I mean that."

- id: remembering_bye_sick_relative
  needs: about_you_sick_relative
  skills: [goodbye]
  wary:
    - "*A short nod.* So long. Hope you get good news from the doctors."
  warm:
    - "Take care. I'll be thinking about the patient. And the one doing the worrying."

- id: remembering_bye_deployed
  needs: about_you_relative_deployed
  skills: [goodbye]
  wary:
    - "So long. Hope yours gets home safe and bored."
  warm:
    - "*He straightens a little.* When you write, say an old staff sergeant says keep your socks dry."

- id: remembering_bye_caregiver
  needs: about_you_caregiver
  skills: [goodbye]
  wary:
    - "*He nods.* Take care. You do enough of it for other people."
  warm:
    - "So long. All that looking after you do. I hope somebody brings you a plate once in a while."

- id: remembering_bye_pet_died
  needs: about_you_pet_died
  skills: [goodbye]
  wary:
    - "Take care. Sorry again about your animal."
  warm:
    - "*He nods slowly.* Mine's getting an extra scratch tonight, on account of yours."

- id: remembering_bye_pet_sick
  needs: about_you_pet_sick
  skills: [goodbye]
  wary:
    - "So long. Hope that animal of yours perks up."
  warm:
    - "*He lifts the cup.* Me and the beagle will be pulling for your patient."

- id: remembering_bye_lost_patient
  needs: about_you_lost_patient
  skills: [goodbye]
  wary:
    - "So long. Sorry again about your shift."
  warm:
    - "Get some supper in you. You've looked after enough people today, me included."

- id: remembering_bye_shut_off
  needs: about_you_relative_shut_off
  skills: [goodbye]
  wary:
    - "Take care. I hope yours comes around."
  warm:
    - "*He nods.* That one you can't reach is lucky to have you trying. So long."

- id: remembering_bye_bullied
  needs: about_you_bullied
  skills: [goodbye]
  wary:
    - "So long. I hope those people lay off you."
  warm:
    - "*He lifts two fingers.* Whatever that bunch says, you're all right. That's from a staff sergeant."

- id: remembering_bye_breakup
  needs: about_you_breakup
  skills: [goodbye]
  wary:
    - "*He nods.* Take it easy. Sorry again about the split."
  warm:
    - "Go easy. Whoever it was, they're missing some decent bus stop conversation."

- id: remembering_bye_out_of_work
  needs: about_you_out_of_work
  skills: [goodbye]
  wary:
    - "So long. Hope some work turns up."
  warm:
    - "*He nods.* I hope somebody has the sense to hire you. I'd put in a word, if it counted anywhere."

- id: remembering_bye_lonely
  needs: about_you_lonely
  skills: [goodbye]
  wary:
    - "*A short nod.* Well. You had some company for a while. So did I."
  warm:
    - "I'm on the 14 most days. If it gets too quiet, I'm the one facing the doors."

- id: remembering_bye_expecting
  needs: about_you_expecting
  skills: [goodbye]
  wary:
    - "Take care. Good luck when the big day comes."
  warm:
    - "*His face eases.* Hope that due date's more reliable than the 14. All the best with it."

- id: remembering_bye_new_baby
  needs: about_you_new_baby
  skills: [goodbye]
  wary:
    - "So long. Hope the baby lets you sleep."
  warm:
    - "*He lifts two fingers.* Tell the new arrival welcome, from some guy at a bus stop."

- id: remembering_bye_immigration
  needs: about_you_immigration
  skills: [goodbye]
  wary:
    - "Take care. Good luck with the papers."
  warm:
    - "I hope those papers come through. The town could use you."

- id: remembering_bye_decision
  needs: about_you_ask_stay_or_go
  skills: [goodbye]
  wary:
    - "So long. Good luck with the deciding."
  warm:
    - "*He tips the cup.* Whichever way you go, I hope it's the good one."

- id: remembering_bye_interview
  needs: about_you_interview
  skills: [goodbye]
  wary:
    - "*He lifts the cup an inch.* Good luck at that interview."
  warm:
    - "Good luck at the interview. If they ask how you are with difficult people, you've got an example."

- id: remembering_bye_exam
  needs: about_you_exam
  skills: [goodbye]
  wary:
    - "So long. Good luck on the test."
  warm:
    - "*He nods.* Hope they ask all the ones you know. Good luck on that exam."

- id: remembering_bye_engaged
  needs: about_you_engaged
  skills: [goodbye]
  wary:
    - "Take it easy. Congratulations again, to the both of you."
  warm:
    - "*He nearly smiles.* Long and happy, the two of you. Tell them I said they did all right."

- id: remembering_bye_new_job
  needs: about_you_new_job
  skills: [goodbye]
  wary:
    - "*A short nod.* So long. Congratulations again on the job news."
  warm:
    - "Take care. That outfit got something right, with you. Don't let them forget it."

- id: remembering_bye_birthday
  needs: about_you_birthday
  skills: [goodbye]
  wary:
    - "So long. And happy birthday, again."
  warm:
    - "*He raises the cup.* Happy birthday. I hope there's cake in it somewhere."

- id: remembering_bye_moving
  needs: about_you_moving
  skills: [goodbye]
  wary:
    - "Good luck with the move. Lift with your legs."
  warm:
    - "*He nods.* Hope the move goes easy. Pack the coffee pot last."

- id: remembering_bye_lost_keys
  needs: about_you_lost_keys
  skills: [goodbye]
  wary:
    - "So long. Hope you get your door open."
  warm:
    - "*He lifts two fingers.* Good luck with the keys. I hope you're inside and warm before dark."

- id: remembering_bye_under_weather
  needs: about_you_under_weather
  skills: [goodbye]
  wary:
    - "Take care. Hope you're feeling better soon."
  warm:
    - "*He nods.* Feel better. You were good company, for somebody who ought to be in bed."

- id: remembering_bye_date
  needs: about_you_date
  skills: [goodbye]
  wary:
    - "*One eyebrow lifts.* So long. Good luck with the romance."
  warm:
    - "Take care. I hope that someone of yours knows a good thing when it gets off a bus."

- id: remembering_bye_trip
  needs: about_you_trip
  skills: [goodbye]
  wary:
    - "So long. Have a good trip."
  warm:
    - "*He tips the cup.* Enjoy that trip. I'll keep an eye on the 14."

- id: remembering_bye_served
  needs: about_you_served_too
  skills: [goodbye]
  wary:
    - "*He nods, one old hand to another.* Keep your head down."
  warm:
    - "Good running into somebody who was in. Take care of your feet."

- id: remembering_bye_new_in_town
  needs: about_you_new_in_town
  skills: [goodbye]
  wary:
    - "So long. Hope the town grows on you."
  warm:
    - "*He nods.* Welcome to town, by the way. It's a little better for it."

- id: remembering_bye_to_work
  needs: about_you_to_work
  skills: [goodbye]
  wary:
    - "Take it easy. Have a quiet shift."
  warm:
    - "*He lifts the cup.* Hope the shift goes quick. If you're late, blame the 14. It's used to it."

- id: remembering_bye_dog
  needs: about_you_dog
  skills: [goodbye]
  wary:
    - "*A short nod.* So long. Say hello to the dog."
  warm:
    - "Give that dog of yours a scratch from me. Behind the ears, where it counts."

- id: remembering_bye_dog_named
  needs: about_you_dog_named
  skills: [goodbye]
  wary:
    - "Take it easy. Best to the dog."
  warm:
    - "*He lifts two fingers.* Biscuit's regards to yours. He'd send them himself, but he's lying down."

- id: remembering_bye_cat
  needs: about_you_pet
  skills: [goodbye]
  wary:
    - "Take it easy. My respects to the cat side."
  warm:
    - "*One corner of his mouth lifts.* You're all right, for a cat person. Take care."

# The trainee picks up something that he said
- id: remembering_said_nothing
  heard:
    - You said it was nothing.
    - Why did you say it's nothing?
    - you said its nothing but it looked like something
    - Was it really nothing?
    - Earlier you called it nothing.
    - What did you mean, it's nothing?
    - It didn't look like nothing from here, but I won't push.
    - Nothing doesn't usually make a person spill their coffee.
  wary:
    - "*He looks at the wet cuff.* It's a small something. Nothing's just quicker to say."
    - "I say that so people can go back to what they were doing."
  warm:
    - "It wasn't nothing. It's just not anything you can hand somebody in the first five seconds."
  withdrawn:
    - "*Flatly.* That's what I said."

- id: remembering_said_fine
  heard:
    - You said you were fine.
    - Why did you say you're fine?
    - you keep saying ur fine
    - Earlier you told me you were fine.
    - Do you always say you're fine?
    - What does fine mean, when you say it?
    - You say you're fine, but you're still breathing pretty hard.
  wary:
    - "*He shifts against the wall.* It comes out on its own. Like saying ouch."
    - "Fine covers a lot of ground, the way I use it."
  warm:
    - "It means nobody has to call anybody. Past that I wouldn't put much weight on it."
  withdrawn:
    - "*His jaw sets.* And I'm sticking to it."

- id: remembering_not_expecting
  heard:
    - You said you weren't expecting it.
    - Is it easier when you're expecting it?
    - what if you know the bang is coming
    - Would a warning have helped?
    - So it's the surprise that gets you?
    - What did you mean, you weren't expecting it?
    - yeah its the ones you dont see coming that get you
    - Of course you weren't expecting it, how could you have been?
  wary:
    - "If I see it coming, I can get set. That one didn't call ahead."
    - "*He nods toward the lights.* It's the no warning. Give me two seconds and I'm a normal person."
  warm:
    - "I can stand a loud engine, if it's my hand on the cord. It's the surprise that gets in."

- id: remembering_seventy
  needs: about_him_sure
  heard:
    - What did you mean by seventy percent?
    - What about the other thirty percent?
    - only 70 percent?
    - You said seventy percent earlier.
    - Are you still at seventy percent?
    - what would get you to a hundred
  wary:
    - "*He considers.* Seventy's standing here talking. The other thirty's still watching that corner."
    - "Seventy runs. I wouldn't take it on a long trip."
  warm:
    - "*He checks, like reading a gauge.* Might be eighty by now. I don't see a hundred much, so that's good."

- id: remembering_dog
  heard:
    - You mentioned a dog.
    - Didn't you say you had a dog?
    - you said something about a beagle
    - So, about that dog of yours.
    - You said you have a dog, right?
    - earlier you brought up your dog
  wary:
    - "*His face eases a notch.* Biscuit. Old beagle mix. He'll be wondering where supper is."
    - "There's a dog, all right. Biscuit. Thirteen or so, and half deaf."
  warm:
    - "That's Biscuit. Beagle, mostly. He'd have slept right through that truck, and I envy him."
  withdrawn:
    - "*Shortly.* I've got a dog."

- id: remembering_errand
  needs: about_him_coming_from
  until: group_door
  heard:
    - What was the errand?
    - You said you had something to see to.
    - what business did you have
    - What did you have to see to?
    - You mentioned an errand earlier.
    - did you get your errand done
  wary:
    - "*He looks into the cup.* That's my own business, for now. No offense."
    - "I did say that. I'd as soon not fill it in."
  warm:
    - "That errand's not one I'm ready to go into."

- id: remembering_errand_told
  needs: group_door
  heard:
    - What was the errand?
    - So the group was your errand?
    - is that what you had to see to
    - Was the meeting the business you mentioned?
    - You mentioned an errand earlier.
    - so thats why you were out today
  wary:
    - "*He tips his head up the street.* That group was it. My whole day's business."
  warm:
    - "The errand was that door. Sounds better as an errand, doesn't it."

- id: remembering_mileage
  needs: about_him_age
  heard:
    - What do you mean, it's the mileage?
    - what mileage
    - You said it's the mileage.
    - A lot of miles on you, then?
    - Why do you say your knees are sixty?
    - you said your knees are older than you
  wary:
    - "Eleven years of jumping down off trucks. It adds up."
    - "*He shifts off the left knee.* Some years count double. Bad roads."
  warm:
    - "Same as a truck. It's not the year on the title, it's what it hauled."

- id: remembering_old_habit
  needs: about_him_what_happened
  heard:
    - What do you mean, old habit?
    - You said it was an old habit.
    - where did you pick up that habit
    - What did you mean, your legs went first?
    - You said your body heard something it knew.
    - what do you mean it doesnt check with you
  wary:
    - "*He touches the patch.* Army. Getting low was the right answer for a long time."
    - "They drill it till you don't have to think. Nobody drills it back out."
  warm:
    - "It's quicker than I am. It was supposed to be. It just never heard that I got out."

- id: remembering_counting
  needs: about_him_what_helps
  heard:
    - You said you count things.
    - Why does counting help?
    - are you counting windows right now
    - How many windows have you counted?
    - You mentioned counting parked cars.
    - does the counting work
  wary:
    - "*His eyes go along the upper floors.* Twenty-six windows, that side. It gives the head a small job."
    - "Counting's dull. That's the point of it."
  warm:
    - "Twenty-six windows, and there's still twenty-six when I check. It's nice when something holds still."

- id: remembering_ordinary_voice
  needs: about_him_what_helps
  heard:
    - You said an ordinary voice helps.
    - Does my voice count as ordinary?
    - so me talking helps?
    - Should I keep talking, then?
    - You said having a voice nearby doesn't hurt.
    - is it helping that im talking
  wary:
    - "*A sidelong look.* It's not hurting."
    - "People don't chat when something's really wrong. So it's good information."
  warm:
    - "It helps. Somebody going on in a regular way means it's a regular day. Carry on."

- id: remembering_more_than_truck
  needs: about_him_on_mind
  heard:
    - You said it's more than the truck.
    - What did you mean, more than that truck?
    - you said a few things were on your mind
    - What are the things that take turns?
    - What's rattling around in there?
    - You mentioned having things on your mind.
  wary:
    - "*He turns the cup.* I did say that. They come out in their own order."
    - "The truck just knocked the lid off. What's under it takes me longer."
  warm:
    - "*He nods slowly.* I did let that slip. I'm getting to it, in my way."

- id: remembering_folder
  needs: about_him_ptsd
  heard:
    - What did you mean about a folder?
    - what letters are on the folder
    - You said there's a folder with letters on it.
    - Why don't you use their names for it?
    - You said they've got names for it.
    - why dont you like calling it that
  wary:
    - "It's their word. Once it's said, that's who people talk to."
    - "*He rubs his jaw.* Somebody at the VA wrote it down. I don't argue with it. I don't wear it, either."
  warm:
    - "It's likely the right word. It just makes it sound like one thing, and tidy."

- id: remembering_good_at_drinking
  needs: about_him_drink
  heard:
    - What do you mean, you were too good at it?
    - You said you quit drinking.
    - why did you stop drinking
    - You mentioned two years without a drink.
    - What made you give up alcohol?
    - was it hard to quit drinking
  wary:
    - "*He looks at the coffee.* It was taking more than it gave. Stopping wasn't fun. I stopped."
    - "Got so it was the main thing I did. Two years ago I quit, and it took some doing."
  warm:
    - "It turned the volume down. Trouble is, it turned everything down. Quitting was hard, but I've stayed quit."

- id: remembering_movie
  needs: about_him_being_back
  heard:
    - What did you mean about the middle of a movie?
    - You said it's like walking in on a movie.
    - you said everybody else knows whats funny
    - Why isn't quieter easier?
    - You said you're still getting the hang of it.
    - do you still feel like you missed the start of the movie
  wary:
    - "Everybody here kept going while I was gone. I'm still working out who's who."
    - "*He watches the sidewalk.* Over there I knew what mattered. Here it could be anything."
  warm:
    - "I laugh when they laugh, about a second late. Nine years, and I've got it down to a second."

- id: remembering_dialing
  needs: about_him_anyone
  heard:
    - You said you're not much on dialing.
    - What stops you from dialing?
    - you said you have numbers but dont call
    - Why don't you call any of those numbers?
    - You said the dog hears most of it.
    - so you only really talk to the dog?
  wary:
    - "*He touches the pocket.* People ask how you are. Then you've got to pick an answer."
    - "The dog doesn't ask follow-up questions. People do."
  warm:
    - "I wait for a day when I've got something good to report. So the dog gets it, mostly."

- id: remembering_tired_leave
  needs: about_him_why_left
  heard:
    - What did you mean, tired in a way leave didn't fix?
    - You said you'd done enough.
    - what kind of tired
    - You said it was time to get out.
    - How did you know it was time?
    - why didnt it seem right to be in charge
  wary:
    - "*He takes his time.* I'd come back off leave and be just as worn as when I left. That's how I knew."
    - "There was nothing left in the tank. You can't lead people on that."
  warm:
    - "They deserved somebody who was all there. I could tell I was coasting, so I pulled over."

- id: remembering_doc
  needs: about_him_va
  heard:
    - You mentioned a doctor you liked.
    - What was it about that doc?
    - you said she transferred
    - What did you like about her, the VA doctor?
    - It must have been hard when your doctor left.
    - why is it so hard to start from the top
  wary:
    - "There was one who didn't rush me. Then she was gone, and it's a long thing to tell twice."
    - "*He picks at the cup.* She listened more than she typed. I'd have to break in a new one."
  warm:
    - "She could sit through a quiet. Took me a long time to get going with her, and I didn't have it in me twice."

- id: remembering_longer_ride
  needs: about_him_family
  until: maddie_name
  heard:
    - What did you mean, a longer ride than this bus?
    - You said you're not the best at family.
    - why arent you good at family
    - You said you'd leave family there.
    - Is there more to the family story?
    - you said family is a longer ride
  wary:
    - "*He watches the corner.* I meant I'm not getting into it yet."
    - "It's a way of changing the subject. I thought it was pretty smooth."
  warm:
    - "Family takes me a while. I'll get there if I get there."

- id: remembering_longer_story
  needs: about_him_why_bus
  until: group_keys
  heard:
    - You said it's a longer story.
    - What's the story with you and cars?
    - why wont you talk about driving
    - You said to leave it at that.
    - What did you mean, you're a bus man these days?
    - i have time for the longer story
  wary:
    - "*He looks at the traffic.* I did say that. It's staying short for now."
  warm:
    - "It's there. I'm just not up to it yet."

- id: remembering_recruiter
  needs: about_him_branch
  heard:
    - What did you mean about the recruiter's lunch?
    - So you almost joined the Air Force?
    - you said the air force guy was at lunch
    - Do you wish you'd gone Air Force?
    - Why do you think about that lunch?
    - what if the recruiter hadnt been at lunch
  wary:
    - "One door was locked and the next one was open. That's all the planning I did."
  warm:
    - "*He huffs.* Some fellow wanted a sandwich, and I got eleven years of trucks. I don't know that I'd trade."

- id: remembering_pumpkins
  needs: ortiz_week
  heard:
    - You mentioned the pumpkins.
    - Why the pumpkins?
    - what is it about pumpkins
    - What did you mean, here we go?
    - So the pumpkins are the reminder?
    - You said you see the pumpkins go out.
  wary:
    - "Nothing against pumpkins. They just mean it's close."
    - "*He nods at a shop window.* They go out about three weeks ahead. It's like a countdown."
  warm:
    - "I could lose track of the calendar, if people would quit decorating it."

- id: remembering_tapping
  needs: maddie_name
  heard:
    - You said you got the counting from your daughter.
    - Does the tapping help?
    - you were tapping one two three four
    - Does she know you borrow her counting?
    - I noticed you tapping again.
    - is that maddies count
  wary:
    - "*His finger stops on the cup.* That's her count, not that she knows. It slows things down."
  warm:
    - "One, two, three, four, same as she does. She has no idea. It gets me to the next four."

- id: remembering_louder
  needs: group_sleep
  heard:
    - You said everything's louder on three hours.
    - What did you mean, everything's louder?
    - so no sleep makes the noises worse?
    - Is that why the truck hit so hard, the lack of sleep?
    - You mentioned that things are louder when you're tired.
    - would you be less jumpy with more sleep
  wary:
    - "*He rubs one eye.* Tired, there's no padding. It all comes straight through."
  warm:
    - "On a full night that truck might have only got a flinch. That's a guess. It's been a while since I ran the test."

# The trainee asks what they told him
- id: remembering_recall
  skills: [recall]
  wary:
    - "You said {recalled}. I do listen."
    - "*He doesn't have to think.* You told me {recalled}."
    - "What I heard was, {recalled}."
    - "*A sidelong look.* You said {recalled}. I'm jumpy, not deaf."
    - "Way I have it, {recalled}."
    - "*He taps his temple.* You said {recalled}. It went in."
    - "*He frowns.* If you told me, it didn't stick. I'd take it again."
    - "I don't have that one. Either you didn't say or it went in the bad ear."
    - "*He thinks back.* Can't find it. I won't make something up."
    - "I'd only be guessing. You'd have to tell me."
    - "*He rubs his eyebrow.* I come up empty on that. Could be my fault."
    - "That's not in my notes. Go ahead and say."
  warm:
    - "*He looks mildly offended.* You said {recalled}. I've been paying attention."
    - "You told me {recalled}. I don't get told much, so it keeps."
    - "*One corner of his mouth lifts.* You said {recalled}. There, I passed."
    - "You said {recalled}. It's about the only thing today I haven't dropped."
    - "*He goes back over it, honestly.* I don't have it. Tell me, and I'll hang on to it."
    - "If you said, I'm sorry, it got away from me. I'd like to hear it."
    - "*He shakes his head.* I'm drawing a blank, and I'd sooner admit it than fake it."
  withdrawn:
    - "*Without turning.* You said {recalled}."
    - "I heard you. You said {recalled}."
    - "*Flatly.* You told me {recalled}."
    - "*He watches the road.* Don't have it."
    - "Couldn't tell you."
    - "*A small shake of the head.* Didn't keep track."

# These two go before another answer
- id: remembering_asked_again
  skills: [asked_again]
  wary:
    - "Like I said."
    - "Same as before."
    - "Once more, then."
    - "Hasn't changed."
    - "I'll say it again."
    - "Thought I'd said."
  warm:
    - "Don't mind repeating it."
    - "Second time's free."
    - "I do mumble."
    - "Here it is again."
  withdrawn:
    - "Already told you."
    - "Asked and answered."
    - "One more time."

- id: remembering_name_given
  skills: [name_given]
  wary:
    - "{name}. All right."
    - "{name}. Got it."
    - "Okay, {name}."
    - "{name}, then."
    - "Noted, {name}."
    - "So you're {name}."
  warm:
    - "Good to know you, {name}."
    - "{name}. I'll remember."
    - "Glad to have the name, {name}."
    - "Well, hello, {name}."
  withdrawn:
    - "{name}. Fine."
    - "Right. {name}."
    - "Heard you, {name}."

# Any answer to a question of his
- id: remembering_answer
  skills: [answer]
  quality: [neutral]
  wary:
    - "*He nods.* All right. I wondered."
    - "Huh. Well, I asked."
    - "*He takes that in.* Okay. That'll do me."
    - "Fair enough. I won't make you fill out a form."
    - "*He turns the cup a quarter turn.* All right, then."
    - "Well. That's me out of questions."
  warm:
    - "*He nods, giving it room.* Glad I asked."
    - "Huh. I don't ask people much. I ought to, more."
    - "*He files it away.* All right. I'll hang on to that."
    - "Thanks. It's a change, being on this end of the questions."
  withdrawn:
    - "*A bare nod.* Okay."
    - "*He has gone back to the road.* Right."
    - "Fine."
