# His frights and his service, and what strangers know of such things.

- id: about_him_last_fright
  heard:
    - When was the last time something got you that badly?
    - when did it last happen before today
    - What set it off the last time?
    - How long has it been since the last one?
    - Have you had another scare like this recently?
    - What was it that got you the time before this?
  wary:
    - "Week or two back. Dumpster lid."
    - "*He wipes his knuckles on his jeans.* Last one was a dumpster lid. Not long ago."
  warm:
    - "A dumpster lid, a week or two ago. At least today I lost to something with an engine."
  withdrawn:
    - "Not long ago."

- id: about_him_worse_some_days
  heard:
    - Are some days worse than others, like when you're tired or stressed?
    - is there a time of year when it gets worse for you
    - Is it worse at certain times of day?
    - do you have good weeks and bad weeks with it
    - Does being stressed make you more likely to jump?
    - Does it come and go in phases?
    - Is it worse when you're run down?
  wary:
    - "It goes up and down. Some stretches are worse than others."
    - "*He shrugs.* Some days the spring's wound tighter. I generally find out the loud way."
  warm:
    - "It varies. Tired doesn't help, and neither does the Fourth of July. Other days I hardly notice it."
  withdrawn:
    - "It varies."

- id: about_him_fright_trend
  heard:
    - Do you find it's been happening more lately than it used to?
    - Have you ever gone a really long stretch without one?
    - Is it getting more frequent, do you think?
    - whats the longest youve gone without it happening
    - Has it been getting worse recently?
    - Do you ever get a few months off from it?
  wary:
    - "It holds pretty steady. Every week or two, something drops."
    - "*He thinks.* I don't keep a chart. A week or two between is the usual."
  warm:
    - "Runs about the same, a week or two apart. Keeps better time than the 14."
  withdrawn:
    - "Every week or two."

- id: about_him_sounds_like_gunfire
  heard:
    - Does a backfire really sound that much like gunfire?
    - is that what a real gunshot sounds like
    - Can you tell the difference between a backfire and a shot?
    - Is that noise similar to the ones you heard in the war?
    - Do real explosions sound anything like that?
    - Does it sound the same as a rifle?
  wary:
    - "Close enough, for the first half second."
    - "*He rubs his left ear.* There's a difference, if you stop and listen. I don't stop and listen."
  warm:
    - "I can tell them apart once it's over. The front edge is the same, and that's all I wait for."
  withdrawn:
    - "Close enough."

- id: about_him_trained_reflex
  heard:
    - Did they train you to drop like that or is it just instinct?
    - Is ducking like that something they drill into you?
    - did you learn to get down like that in the army
    - Is that your training kicking in?
    - Is it muscle memory, dropping like that?
    - Do they teach soldiers to take cover automatically?
  wary:
    - "Some's training. The rest is practice."
    - "*He straightens his jacket.* They teach you to get low. There's no class on stopping."
  warm:
    - "Drilled in first, and then three tours set it. It's good work. I can't get it back out."
  withdrawn:
    - "It got learned."

- id: about_him_name_for_it
  heard:
    - Is it the same as a panic attack or is that something different?
    - Is that what they call hypervigilance, the way you keep watching the road?
    - Isn't that the fight or flight thing kicking in?
    - They used to call it shell shock, didn't they, back in the first world war?
    - Is there a proper name for that kind of reaction?
    - is that what they call a startle response
    - Would you call that an anxiety attack?
  wary:
    - "There's a lot of names going around. I say I jumped."
    - "*He shrugs.* Could be. I leave the labels to people with clipboards."
  warm:
    - "Somewhere in that family, I guess. It's had a lot of names, and it spills the same amount of coffee."
  withdrawn:
    - "Call it what you like."

- id: about_him_remember_after
  heard:
    - Do you remember it afterwards or is it all a bit of a blur?
    - Do you black out when it happens?
    - do you know where you are when its going on
    - Were you aware of me standing here during that?
    - Do you lose track of time when it hits?
    - Can you still hear people talking to you in the middle of it?
  wary:
    - "First second or so goes missing. I'm here for the rest."
    - "*He looks at the cup.* There's the bang, and then I'm by the wall. It's a short gap."
  warm:
    - "I lose about a second. After that I get everything, sharper than I'd like."
  withdrawn:
    - "I'm here for most of it."

- id: about_him_does_it_hurt
  heard:
    - does it physically hurt when it happens
    - Have you ever hurt yourself diving for cover like that?
    - Is it painful when your body jolts like that?
    - Are you sore the next day after one of those?
    - Have you ever got injured from jumping at a noise?
    - doesnt it hurt your knee dropping down like that
  wary:
    - "Nothing that lasts. The knee doesn't care for the drop."
    - "*He flexes his wet hand.* Small stuff. A sore knee, and whatever I was holding."
  warm:
    - "Mostly it's the left knee that pays. It's had enough of sudden decisions."
  withdrawn:
    - "Nothing serious."

- id: kindness_never_knowing
  heard:
    - I guess the worst part is never knowing when the next one is coming.
    - It must be hard when it can happen anywhere, any time.
    - so you can never really tell when its going to get you
    - The not knowing must be almost as bad as the bang.
    - You can't exactly plan for a truck going off, can you.
    - It sounds like the waiting for it is the hard bit.
    - It must be hard never knowing when the next one is coming.
    - The worst bit must be that it comes out of nowhere.
    - must suck that it can just happen anywhere
    - So you can be having a normal day and then bang, no warning.
    - It must be difficult that you cannot prepare for it.
    - I guess you never know what's going to set it off.
  leads: true
  wary:
    - "That's a good part of it. They don't post the times."
    - "*He checks the street.* The bang takes a second. Listening for it takes the rest of the week."
  warm:
    - "That's about it. If I could get them all on Tuesdays, I'd do fine."
  withdrawn:
    - "*A short nod.*"

- id: about_him_what_counting
  heard:
    - Were you counting something just now?
    - what are you counting
    - What were you muttering under your breath?
    - What sort of things do you count when it happens?
    - Why were your lips moving while you looked at the buildings?
    - Are you counting the windows over there?
  wary:
    - "Windows. Parked cars, if I run out."
    - "*He nods across the street.* I count windows after a scare. Gives my head a job."
  warm:
    - "Windows, mostly. By the time I've done a building or two, I'm generally back."
  withdrawn:
    - "Windows."

- id: about_him_counting_works
  heard:
    - Does the counting really work, or does it just pass the time till it stops?
    - Why does counting things help?
    - does counting windows actually calm you down
    - How high do you have to count before it passes?
    - What is it about the counting that works for you?
    - Do you need to just wait it out, is that how it works?
  wary:
    - "Mostly it runs down by itself, a few minutes. Counting gives me something to do till then."
    - "*His eyes go along the shop fronts.* It takes a few minutes either way. They go easier with windows to count."
  warm:
    - "Might be the waiting does it and the counting takes the credit. I'm not about to run the test."
  withdrawn:
    - "It passes. I count till it does."

- id: about_him_learned_to_settle
  heard:
    - Did somebody teach you that or did you figure it out on your own?
    - Where did you learn the counting thing?
    - who showed you how to calm yourself down like that
    - Is that a technique you got from a counselor?
    - How did you work out what settles you?
    - Did the VA teach you that trick?
  wary:
    - "Counting windows came from the VA. The wall I found myself."
    - "*He shifts the cup.* A doc got me counting parked cars. The rest I picked up here and there."
  warm:
    - "Doc at the VA got me counting windows. I thought it was foolish, right up till it worked."
  withdrawn:
    - "Picked it up."

- id: about_him_do_techniques_work
  heard:
    - Do those breathing exercises do anything for you or is that all rubbish?
    - I saw online that naming five things you can see is meant to help, is that real?
    - does deep breathing actually work for you
    - Do those grounding tricks really do any good?
    - Is mindfulness any use for something like this?
    - Do the things they tell you to do in the leaflets actually help?
  wary:
    - "Some do, for some people. Counting's the one I kept."
    - "*He tilts a hand.* Hit and miss. I count windows and wait."
  warm:
    - "They're not all bunk. Trouble is remembering one while you're ducking. Counting's simple enough to survive the trip."
  withdrawn:
    - "I count. That's it."

- id: about_him_new_treatments
  heard:
    - Have you heard of that eye movement therapy, did they ever try that with you?
    - I heard they're testing mushrooms and things for PTSD now, have you seen that?
    - Did they ever offer you EMDR or anything like that?
    - what do you make of those new treatments for veterans
    - Have you heard about the virtual reality therapy they do now?
    - Do you keep up with the research on it at all?
  wary:
    - "I don't keep up with all that. Some counseling's as far as I went."
    - "*He shakes his head.* There's always something new. I did the kind with two chairs."
  warm:
    - "Past what I know. I had some plain talking at the VA. If the new stuff helps somebody, good."
  withdrawn:
    - "I don't follow it."

- id: about_him_company_or_alone
  heard:
    - Is it better having someone nearby or would you rather be on your own when it happens?
    - Do you prefer people to stay or go when you're like this?
    - is it easier to get through on your own
    - Does it help at all having another person around?
    - Would you normally want company after a scare?
    - Is it better for you to be alone in such moments?
  wary:
    - "Depends on the company. Quiet and off to one side is all right."
    - "*He considers it.* Alone's what I'm used to. One person's fine. An audience isn't."
  warm:
    - "I'd have told you alone. This isn't bad, though."
  withdrawn:
    - "Used to doing it alone."

- id: about_him_tried_earplugs
  heard:
    - Have you ever tried earplugs or headphones when you're out, or is that worse?
    - Do you ever wear ear defenders for it?
    - do noise cancelling headphones help you at all
    - Does listening to music block it out?
    - Is it any better with something in your ears?
    - Do you carry earplugs for noisy places?
  wary:
    - "Worse, with my ears stopped. I want to hear what's coming."
    - "*He taps his left ear.* This one's half plugged already. I need the other."
  warm:
    - "No good to me. Then it's the same street, only it can sneak up."
  withdrawn:
    - "I'd sooner hear."

- id: about_him_hobbies_help
  heard:
    - Does working on stuff with your hands help keep your mind off it?
    - Does fixing the radios help with your nerves?
    - does fishing calm it down at all
    - Is keeping busy good for it?
    - Do your hobbies give you a bit of a break from it?
    - Do you find getting outdoors helps with the jumpiness?
    - Something about working with your hands settles the mind, doesn't it?
    - Does fixing things help take your mind off it?
    - I bet it's calming to have something to do with your hands.
    - sounds like the radios kind of quiet your head
    - It must be nice to focus on one small thing for a while.
    - Is it relaxing for you, repairing things?
  wary:
    - "It helps. Anything slow and quiet does."
    - "*He looks at his hands.* They're steadier with a job to do."
  warm:
    - "It does. An hour with a radio or a line in the water, and I notice I haven't checked behind me."
  withdrawn:
    - "Some."

- id: about_him_what_makes_worse
  heard:
    - Is there anything that people do that makes it worse?
    - What's the most unhelpful thing anyone's said to you about it?
    - What should people definitely not do when it happens?
    - whats the worst way someone can react
    - What do well meaning people get wrong?
    - Is there anything I should avoid doing right now?
  wary:
    - "Grabbing me. Crowding in. Telling me to calm down."
    - "*He keeps his back to the wall.* Hands, and fuss. And being told to relax."
  warm:
    - "The ones who rush in, grab an arm and say calm down. They mean well. Then I've got two things to get over."
  withdrawn:
    - "Fuss."

- id: about_him_bystander_should
  heard:
    - If I see this happen to someone again, what's the best thing for me to do?
    - What would you want a stranger to do when that happens, honestly?
    - If another bang goes off while we're waiting, what do you want me to do?
    - What should a person do if they see somebody react like that?
    - whats the right thing for a bystander to do
    - How would you like people to act when you've had a scare?
    - What is correct to do when I see a person in this state?
  wary:
    - "I can only speak for me. I do best with some room and nobody's hands on me."
    - "*He thinks.* Not much. It mostly runs down by itself."
  warm:
    - "The ones I've been grateful for didn't make an event of it. They just sort of waited with me."
  withdrawn:
    - "Room, and a minute."

- id: about_him_touch_after_fright
  heard:
    - Is it bad to touch someone when they're like that, like a hand on the shoulder?
    - Do you mind being touched when it happens?
    - would it have been wrong to grab your arm
    - Does a hand on the back help or make it worse?
    - Should people keep their distance physically when you're startled?
    - Is physical contact difficult for you?
  wary:
    - "No hands, for me. Least of all right after."
    - "*He shifts half a step.* A voice is fine. A hand's one more surprise."
  warm:
    - "I don't do well with being touched. Nothing personal in it. Thanks for asking."
  withdrawn:
    - "No hands."

- id: about_him_anyone_stopped
  heard:
    - Has anyone ever actually stopped to check on you before?
    - Do strangers ever ask if you're alright?
    - am i the first person whos said anything
    - Does anybody ever come and help when it happens in public?
    - Has a passer-by ever been kind about it?
    - Do people usually check on you?
  wary:
    - "Not often. Mostly they find something else to look at."
    - "*He watches the road.* Once in a while. Most keep walking."
  warm:
    - "Not many do. Fewer stick around after I say I'm fine."
  withdrawn:
    - "Not often."

- id: about_him_steady_noises
  heard:
    - What about helicopters going over, does that get to you?
    - do sirens and alarms set you off as well
    - Do planes flying low bother you?
    - What about loud music, is that a problem for you?
    - does the sound of traffic put you on edge
    - Are motorbikes and roadworks bad for you too?
  wary:
    - "If it starts all at once, it can. If I hear it coming, I'm all right."
    - "*He tips his head at the street.* It's not the loud so much as the sudden."
  warm:
    - "Anything that builds, I can get set for. It's the ones with no run-up that cost me coffee."
  withdrawn:
    - "Only if it's sudden."

- id: about_him_other_senses
  heard:
    - Are there smells that do it too?
    - does the smell of diesel take you back
    - Do flashing lights set it off as well?
    - Are there things you see that trigger it, not just sounds?
    - Does really hot weather ever bring it back?
    - Can a smell bring it on the way a noise does?
  wary:
    - "Noise is the main one. The rest I don't go listing."
    - "*He rubs his jaw.* A thing can remind me. It takes a bang to put me on the ground."
  warm:
    - "There's a few other things. I'd as soon not call the roll. Noise is the one I run into most."
  withdrawn:
    - "Mostly noise."

- id: about_him_bus_with_nerves
  heard:
    - Isn't it hard riding the bus when it's packed with people?
    - How do you manage on public transport with it?
    - does being shut in on the bus bother you
    - Do you get anxious on the bus when it's busy?
    - Has it ever happened while you were on the bus?
    - Is riding the bus stressful for you?
  wary:
    - "It has its moments. I take the seat facing the doors, and I get there."
    - "*He looks up the street.* I like it better empty. If I can see the doors, I manage."
  warm:
    - "I ride it most days, so I know its noises. Give me the seat facing the doors and I do all right."
  withdrawn:
    - "I manage."

- id: kindness_noisy_place
  heard:
    - This street is so noisy, it can't be an easy place for you to wait.
    - This is a rotten spot to have to stand with all these trucks going by.
    - must be tough living in a town with so much banging and traffic
    - Rush hour can't be much fun for you.
    - All this traffic probably isn't helping you settle.
    - It's a loud old world for somebody who hates bangs.
  leads: true
  wary:
    - "It's not where I'd pick. It's where the bus stops."
    - "*He tracks a van through the lights.* It keeps me occupied."
  warm:
    - "It's no riverbank. But it's got a wall, and most days nothing goes off."
  withdrawn:
    - "It's where the stop is."

- id: about_him_want_service_dog
  heard:
    - Have you ever thought about getting one of those service dogs?
    - Could your beagle be trained up as a support dog, do you think?
    - Did you ever apply for an assistance dog?
    - would a service dog be any use to you
    - Has anyone offered you a therapy dog?
    - Would you want a trained PTSD dog if you could get one?
  wary:
    - "I've got a regular dog. He's thirteen and past schooling, and he'll do."
    - "*He shakes his head.* The position's filled. Old beagle mix, no qualifications."
  warm:
    - "Biscuit's thirteen and half deaf. He's not going to learn it, and I'm not going to hire over his head."
  withdrawn:
    - "Got a dog. He'll do."

- id: about_him_service_dogs_general
  heard:
    - I saw a programme about dogs for veterans, do you think they really help?
    - Does the VA pay for service dogs or do you have to buy your own?
    - What do those service dogs actually do for veterans?
    - how does someone get a ptsd dog
    - Do you know any vets who have a service dog?
    - Are those assistance dogs as good as people say?
  wary:
    - "I don't know much about the trained ones. I hear good things. Mine's just a dog."
    - "*He shrugs.* Never looked into it. The VA would know. Mine came from the shelter."
  warm:
    - "I'm no expert on those. Going by what an untrained beagle can do, I'd guess they earn their keep."
  withdrawn:
    - "Wouldn't know. Mine's a pet."

- id: about_you_knows_service_dog
  heard:
    - My neighbor has a PTSD dog and she says it changed her life.
    - My cousin got a service dog after Iraq and now he goes everywhere.
    - a guy at my gym has a support dog that leans on him when he panics
    - My friend trains assistance dogs for veterans.
    - My brother's dog is the only thing that calms him down.
    - I met a veteran with a service dog once, it never took its eyes off him.
  wary:
    - "I believe it. Dogs are good at that work."
    - "*He nods.* A dog doesn't ask what's the matter. That's half of it."
  warm:
    - "Good. They do a lot, dogs. Mine does it by accident, lying down."
  withdrawn:
    - "Dogs are all right."

- id: about_him_dog_senses
  heard:
    - does your dog know when youre having a bad moment
    - Can Biscuit tell when you're upset?
    - Does he come and sit with you after a scare?
    - Do you think your dog picks up on your nerves?
    - Will the dog know something happened when you get in?
    - does your dog comfort you when it happens
    - They always seem to know when you've had a bad day, don't they?
    - Can your dog tell when you're having a rough time?
    - dogs just know when somethings wrong
    - I bet Biscuit picks up on your moods.
    - Does he come and sit with you when you're upset?
    - Dogs understand us better than people, I think.
  wary:
    - "Seems to know. Comes and lies on my foot. Might just be cold."
    - "*His face eases a little.* He stays close, those days. Nobody taught him."
  warm:
    - "He can't hear the bang, but he can tell I did. Comes and leans. Then he asks about cheese."
  withdrawn:
    - "He seems to know."

- id: kindness_lost_good_doctor
  heard:
    - That's rough, finally finding a doctor you like and then they leave.
    - What a shame your doctor got transferred just when it was helping.
    - i wouldnt want to start all over with a new counselor either
    - It must be hard having to tell it all again to somebody new.
    - That's bad luck, losing the one person there you got on with.
    - No wonder you stopped going after the good one left.
  leads: true
  wary:
    - "It was poor timing. I'd just got that one broken in."
    - "*He turns the cup.* People transfer. I didn't have it in me to start from page one."
  warm:
    - "Yeah. Took me a long time to get talking in that room. Then there was a different name on the door."
  withdrawn:
    - "That's how it went."

- id: about_him_what_is_va
  heard:
    - Sorry, I'm not from here, what is the VA exactly?
    - What does VA stand for?
    - whats the va
    - Is the VA like a special hospital for soldiers?
    - What does the VA actually do for people?
    - Is the VA a bit like the NHS but for veterans?
  wary:
    - "Veterans Affairs. Government doctors and paperwork, for people who served."
    - "*He shifts his weight.* Veterans Affairs. Where the government does its repairs on us."
  warm:
    - "Veterans Affairs. Clinics and benefits, once you're out. They look me over every spring and send a little check for the ear."
  withdrawn:
    - "Veterans Affairs. Doctors, mostly."

- id: about_him_getting_to_va
  heard:
    - Is there a VA hospital nearby or do you have to travel for it?
    - Where is the nearest VA from here?
    - is it hard for you to get to the va
    - Do you have to go far for your VA appointments?
    - How often do you have to go in to the VA?
    - Can you get to the veterans clinic by bus?
  wary:
    - "There's a clinic I can get to. I go every spring, for the physical."
    - "*He shrugs.* It's not much of a trip, once a year. The waiting room's the long part."
  warm:
    - "I get there all right. One physical every spring. They tell me the ear's still bad, and I go home."
  withdrawn:
    - "I get there. Once a year."

- id: about_him_prepared_for_after
  heard:
    - Did the army prepare you at all for what it'd be like afterwards?
    - Did they give you any support when you left the army?
    - did anyone warn you it might be like this after
    - Is there some kind of debrief before they send you home?
    - Do they teach you how to be a civilian again?
    - Did the military just let you go with no help?
  wary:
    - "There was a briefing. It had slides."
    - "*A short breath through the nose.* Some forms and a folder. I think it covered résumés."
  warm:
    - "They tried, some. But everybody in that room wants to go home, so everybody's fine."
  withdrawn:
    - "There was a folder."

- id: kindness_army_bond
  heard:
    - I guess you get really close to people when you go through that together.
    - They must have been like family to you.
    - i bet you never get friends like that again
    - It sounds like the people were the best part of it.
    - You must have really trusted each other out there.
    - That kind of bond must be hard to explain to anyone else.
  leads: true
  wary:
    - "You get close. No way around it, in a truck."
    - "*He touches the patch.* It's the people I miss. The rest they can keep."
  warm:
    - "You know how a man takes his coffee and what he sounds like scared. I haven't run into that since."
  withdrawn:
    - "*He nods at the road.*"

- id: about_him_others_same
  heard:
    - Do the others from your unit have the same trouble with noises?
    - Do you guys ever talk about this stuff with each other?
    - Did your army friends come back with the same thing?
    - does everyone who goes over end up jumpy
    - How are the rest of your squad doing these days?
    - Do most veterans you know get this?
  wary:
    - "I can only speak for me. It's not a thing we compared notes on."
    - "*He shrugs.* Some have it, some don't, I'd guess. People scatter, and everybody says fine."
  warm:
    - "I'd bet I'm not the only one standing by a wall somewhere. But that's theirs to tell."
  withdrawn:
    - "Can't speak for them."

- id: about_him_vets_easier
  heard:
    - Is it easier talking to other vets than to people like me?
    - Do you feel like only other soldiers really get it?
    - is it weird talking about this with a civilian
    - Would you be more comfortable if I'd served too?
    - Can someone who wasn't there ever understand?
    - Do you find it hard to relate to people who never served?
  wary:
    - "With somebody who served there's less to explain. Doesn't always make it easier."
    - "*He looks you over.* Depends on the person more than the paperwork."
  warm:
    - "Serving saves some explaining. But I've had worse talks than this one with people who were there."
  withdrawn:
    - "Not much for talking either way."

- id: about_him_squad_like
  heard:
    - What were they like, the people in your squad?
    - Were there women in your company also, or only men?
    - What sort of people did you serve with?
    - where were the guys in your unit from
    - Did you get on well with everyone in your company?
    - Were they a good bunch, your soldiers?
  wary:
    - "Men and women, from all over. Young, mostly. Good people."
    - "*He glances at the patch.* All kinds. Truck companies take everybody. It was a good bunch."
  warm:
    - "Men and women from every place you never heard of. Complained all day and did the job anyhow. Good bunch."
  withdrawn:
    - "All kinds. Good people."

- id: about_him_call_old_friends
  heard:
    - Do you ever think about just calling one of them up?
    - Have you ever tried to track any of them down?
    - would you like to see your old squad again
    - What stops you from getting back in touch with them?
    - Do you think they'd be glad to hear from you?
    - Would you go if they organised a reunion?
  wary:
    - "I think about it. Then it's another year."
    - "*He looks at the cup.* I hear from a few at Christmas. Anything more is a bigger step than it looks."
  warm:
    - "It'd be good to hear their voices. I just never get past what I'd say after hello."
  withdrawn:
    - "Maybe someday."

- id: about_him_army_laughs
  heard:
    - Did you guys have nicknames for each other like in the movies?
    - Whats the funniest thing that ever happened with your army mates?
    - Did you have a good laugh together sometimes, in the army?
    - did soldiers play pranks on each other
    - Is army humour as dark as people say?
    - Was there a lot of joking around in your unit?
  wary:
    - "Plenty of that went on. Very little of it's fit for a bus stop."
    - "*One corner of his mouth moves.* We had our laughs. You had to be there, and filthy."
  warm:
    - "Never laughed so much, before or since. Names, pranks, all of it. None of it survives being explained."
  withdrawn:
    - "Some. It doesn't travel."

- id: kindness_squad_responsibility
  heard:
    - It must have been a big responsibility, looking after a whole squad.
    - That's a lot of pressure, being in charge of people's lives.
    - i bet your soldiers really relied on you
    - Leading convoys with everyone counting on you can't have been easy.
    - You must have worried about your people all the time.
    - I imagine you were the one who had to stay calm for everybody.
  leads: true
  wary:
    - "It was the job. You count heads a lot."
    - "*He watches the traffic.* You count them out and you count them in."
  warm:
    - "It's the part I took most serious. I still count people getting off the bus."
  withdrawn:
    - "It was the job."

- id: about_him_volunteered
  heard:
    - In my country army is obligatory, for you it was your own choice?
    - Were you drafted or did you volunteer?
    - did you have to join or did you want to
    - Is military service compulsory in America?
    - Was going into the army your own idea?
    - Did somebody push you into signing up?
  wary:
    - "My own idea. There's no draft. I needed work."
    - "*He shakes his head.* Nobody made me. The mill wasn't hiring and the Army was."
  warm:
    - "Walked in on my own two feet, at twenty-one. It's all volunteers here. I needed a paycheck."
  withdrawn:
    - "I volunteered."

- id: about_him_knew_going_in
  heard:
    - Did you have any idea what you were getting into when you signed?
    - Did the recruiter promise you all sorts of things?
    - Was the army anything like you expected?
    - did you know youd be sent to war when you joined
    - Did the recruiter tell you the truth about it?
    - What did you think it would be like when you enlisted?
  wary:
    - "I was told steady work and travel. Can't say either was a lie."
    - "*He almost smiles.* I knew what a twenty-one-year-old knows."
  warm:
    - "I'd heard it all described. It's like reading the manual and then meeting the engine."
  withdrawn:
    - "Nobody knows, going in."

- id: about_him_why_army_trucks
  heard:
    - Why the Army and not the Navy or the Air Force?
    - did you get to pick driving trucks or did they just put you there
    - How did you end up in transport?
    - Why did you choose the army over the Marines?
    - did you choose your job in the army
    - What made you go for driving instead of infantry?
  wary:
    - "I needed work and I knew engines. Army had trucks. It about decided itself."
    - "*He shrugs.* I'd been changing oil. The Army took one look and pointed at the trucks."
  warm:
    - "Not much picking to it. I came from a garage, and the Army had more trucks than anybody."
  withdrawn:
    - "It's how it fell out."

- id: kindness_so_young
  heard:
    - Twenty-one is so young, I could barely do my own laundry at that age.
    - You were practically still a kid when you went.
    - thats so young to be sent to a war
    - I can't picture handling all that in my early twenties.
    - You gave them your whole twenties, really.
    - My son's that age now and he's still a baby to me.
  leads: true
  wary:
    - "Didn't seem young at the time. Some were eighteen."
    - "*He rubs his stubble.* I thought I was pretty well grown."
  warm:
    - "I see somebody twenty-one now and I wouldn't lend them a ladder. They gave me a fuel truck."
  withdrawn:
    - "Old enough to sign."

- id: about_him_why_stayed_in
  heard:
    - What made you keep re-enlisting for all those years?
    - Why did you stay in so long?
    - why did you go back after the first tour
    - What kept you in the army for eleven years?
    - Did you ever think of getting out sooner?
    - Were you planning to make a career of it?
  wary:
    - "I was good at it, and the people were there. It adds up to eleven years."
    - "*He shrugs.* Every time the papers came, there was somebody I didn't want going without me."
  warm:
    - "The people, mostly. You get a squad, and leaving feels like walking off mid-job. I stayed till I wore out."
  withdrawn:
    - "One year led to another."

- id: about_him_tour_length
  heard:
    - How long is each tour?
    - how long were you away at a time
    - How many months does a deployment last?
    - How much time did you spend overseas altogether?
    - Were you gone for a whole year each time?
    - How long was your longest deployment?
  wary:
    - "About a year, give or take. I did three."
    - "*He works it out.* Year or so at a stretch, three times."
  warm:
    - "Roughly a year apiece, three of them. The last month of each ran about as long as the other eleven."
  withdrawn:
    - "About a year each."

- id: kindness_ordinary_life_strange
  heard:
    - Everyday stuff must seem so trivial after that, people moaning about queues and things.
    - It must be strange going from all that structure to nobody telling you what to do.
    - Normal life must feel really odd after living like that.
    - it must be weird going from convoys to waiting for a bus
    - I suppose everyone at home had just carried on without you.
    - Going from a war zone to a supermarket must do your head in.
  leads: true
  wary:
    - "It took some getting used to. I'll let you know when I'm done."
    - "*He looks down Alder Street.* It's a different speed. Nobody hands you a map."
  warm:
    - "It was strange. Everybody busy, and I couldn't tell at what. These days I complain about the bus like anybody."
  withdrawn:
    - "It's different."

- id: about_him_hardest_adjustment
  heard:
    - what was the weirdest thing to get used to again
    - What was the hardest thing to adjust to when you got home?
    - What surprised you most about civilian life?
    - what felt strangest when you first came back
    - What took the longest to get used to after the army?
    - What was the biggest culture shock coming home?
  wary:
    - "Stores. All those people, and nobody watching anything."
    - "*He thinks.* Nobody telling me where to be. I kept showing up early to nothing."
  warm:
    - "Not having the squad around. Years of the same faces at breakfast. I kept turning to tell somebody to hurry up."
  withdrawn:
    - "Crowds."

- id: about_him_settled_yet
  heard:
    - Does it feel like home yet, being back?
    - How long did it take before you felt settled again?
    - Do you feel settled now, after all this time?
    - how long did it take to feel normal after you got out
    - Do you feel like you fit in here now?
    - Have you found your feet since leaving the army?
    - do you ever get used to being back or not really
    - Does civilian life ever start to feel normal?
    - Have you got used to being home yet?
    - did you ever really adjust after you got out
    - Do you feel settled now, after the army?
    - Do you ever really readjust to normal life?
  wary:
    - "Took a couple of years to land a steady job. The rest is still coming in."
    - "*He tilts a hand.* Nine years on, mostly. I've got a job and a dog."
  warm:
    - "It came in pieces. The job at two years, then the dog, then the apartment. Most days it passes for home."
  withdrawn:
    - "More or less."

- id: about_him_wish_stayed_in
  heard:
    - Do you ever wish you'd stayed in?
    - Do you regret leaving the army?
    - would you go back in if they asked you
    - Are you glad you got out when you did?
    - Were you ever tempted to re-enlist after you left?
    - Do you ever think you should have done the full twenty?
  wary:
    - "I was worn out. It was right to go. I miss the people, is all."
    - "*He shakes his head slowly.* There wasn't any tread left. I got out about when I had to."
  warm:
    - "Some mornings I'd like the people back. But I was worn clear through. It was time, and I knew it."
  withdrawn:
    - "It was time."

- id: about_him_tells_people_served
  heard:
    - Do the people at your work know you were in the army?
    - Do you usually tell people you're a veteran?
    - does your boss know you served
    - Do you keep the army stuff quiet with new people?
    - Do your neighbours know about your service?
    - Is being a veteran something you bring up much?
  wary:
    - "Anybody who can read a patch knows. I don't bring it up."
    - "*He taps the patch.* This is the whole announcement."
  warm:
    - "It's no secret. I just don't lead with it. People get a speech ready, and I never know where to look."
  withdrawn:
    - "I don't advertise."

- id: about_you_relative_never_talked
  heard:
    - my dad was in vietnam and he never ever talked about it
    - My grandfather fought in the war but he wouldn't say a word about it.
    - my uncle served and we all just knew not to ask
    - We only found out what Dad did in the army after he died.
    - My brother changes the subject whenever Iraq comes up.
    - My mum says her father came home and never mentioned it once.
    - He doesn't talk about it much and we've learned not to push.
    - My grandad never said a word about the war.
    - my brother doesnt talk about his time over there and we dont ask
    - Dad kept all that to himself his whole life.
    - My uncle changes the subject whenever the army comes up.
    - My father was soldier but he never speaks of it.
  wary:
    - "A lot of them don't. It's hard to know where you'd start."
    - "*He nods.* That's a common model."
  warm:
    - "I wouldn't take it as shutting anybody out. Sometimes it's just keeping it off the good furniture."
  withdrawn:
    - "A lot don't."

- id: about_you_relative_enlisting
  heard:
    - My daughter wants to enlist next year and honestly I don't know what to tell her.
    - My nephew just finished basic training, we went to his graduation last month.
    - My son just signed up for the Marines and I've got mixed feelings.
    - my little brother ships out to boot camp next month
    - My grandson's got his heart set on joining the army.
    - My niece has been talking to a recruiter.
    - My son is eighteen and he's talking about enlisting, and it scares me to death.
    - My daughter wants to join the Army and I don't know how to feel.
    - my little brother just signed up and im worried
    - Our grandson leaves for basic training next month.
    - My lad's set on joining the forces and I can't sleep for thinking about it.
    - My son wants to become soldier and I am afraid.
  wary:
    - "That's a big step. The whole family signs, one way or another."
    - "*He nods slowly.* I hope it treats them right. Mail helps."
  warm:
    - "Proud and worried at once is the usual, going by my mother. They'll meet good people in there."
  withdrawn:
    - "Hope it goes well for them."

- id: about_you_knows_jumpy_veteran
  heard:
    - There's a guy at my work who was a Marine, and he hates people walking up behind him.
    - i work with a veteran and he hit the floor once when someone dropped a tray
    - My neighbour's a veteran and we always warn him before we have a party.
    - A lad I worked with was ex-forces and he told me the bangs never really leave you.
    - I used to work in a care home with old soldiers and they'd do the same at a slammed door.
    - A woman in my office was in Iraq and she jumps whenever a door bangs.
    - one of my regulars is a vet and he always needs the seat by the wall
  wary:
    - "There's a few of us around. You can tell by who's near the wall."
    - "*He nods.* Then I'm not your first."
  warm:
    - "Sounds like I'd know them across a room. Good that somebody noticed and didn't make a thing of it."
  withdrawn:
    - "There's a few of us."

- id: about_you_knows_civilian_trauma
  heard:
    - My wife's a paramedic and she gets something similar after bad calls.
    - My roommate has PTSD, not from the army, but I've sat with her through a few.
    - My grandmother lived through the Blitz and hated sirens till the day she died.
    - My dad was a firefighter and he's the same with alarms.
    - my sister has ptsd from an accident so ive seen it up close
    - My friend was in a robbery and she still jumps at everything.
  wary:
    - "Doesn't take a uniform like mine. Plenty of ways to come by it."
    - "*He nods.* The Army's got no patent on it."
  warm:
    - "Different road, same ditch. I'm sorry they came by it. Then you know it's mostly waiting."
  withdrawn:
    - "Plenty of ways to get it."

- id: about_you_could_not_reach_veteran
  heard:
    - My best friend from school joined up and we sort of lost touch after he came back.
    - My ex was in the military and I never knew how to help him when it happened.
    - My friend came back from the army different and I didn't know how to be around him.
    - i always felt useless when my dad had one of his episodes
    - I think I said all the wrong things to my brother when he got home.
    - I tried to be there for him after his tour but he drifted away.
  wary:
    - "Nobody hands the people at home a manual either."
    - "*He looks at the road.* We're not easy to reach. That's not all on you."
  warm:
    - "We don't come with a handle on the outside. The trying gets noticed, though, even when it doesn't show."
  withdrawn:
    - "It's not easy, either side."

- id: about_you_ask_whether_to_ask
  heard:
    - Should I ask my dad about his service or just leave it alone?
    - Do you think it's okay to ask my grandpa about the war?
    - would my brother mind if i asked about his deployment
    - Is it rude to ask my coworker about his time in the army?
    - Should I bring up Vietnam with my uncle or wait for him to?
    - Is it better not to mention the war to my husband?
  wary:
    - "I don't know them. I'd ask about the food, and see if they keep going."
    - "*He thinks.* Some don't mind and some do. You'd know better than I would."
  warm:
    - "I can't speak for anybody else. You might get the weather report. I doubt they'd hold the asking against you."
  withdrawn:
    - "Depends on the person."

- id: about_you_maybe_you_knew
  heard:
    - My brother was stationed in Kansas too, maybe you knew him?
    - Did you ever come across a Sergeant Miller over there?
    - do you think you mightve met my cousin in iraq
    - Any chance you served with my uncle?
    - Would you have known my friend, he was a driver in Afghanistan too?
    - Could you and my dad have been on the same base?
  wary:
    - "It's a big Army. Odds are against it."
    - "*He shakes his head.* Couldn't say. Lot of people, all dressed alike."
  warm:
    - "Not likely, but I might have hauled their mail."
  withdrawn:
    - "Doubt it. Big Army."

- id: about_you_relative_helps_veterans
  heard:
    - My mum was a nurse at a veterans hospital, she had a lot of time for you lot.
    - My sister works at the VA, she says they're run off their feet.
    - my aunt was an army nurse and looked after a lot of guys coming home
    - My dad drives veterans to their hospital appointments.
    - My wife is a counsellor and she sees a lot of ex-soldiers.
    - A friend of mine runs a charity for veterans.
  wary:
    - "That's decent work. We're not easy customers."
    - "*He nods.* Takes patience, that. We all say we're fine."
  warm:
    - "People like that do a lot of good, and mostly get grunted at for it. It's appreciated more than it sounds."
  withdrawn:
    - "Decent work."

- id: about_you_past_panic
  heard:
    - I used to get panic attacks in college, so I know a little about your body taking over.
    - When I had panic attacks I honestly thought I was dying every time.
    - Mine mostly stopped after a couple of years, but I still check where the exits are.
    - I always felt like I'd run a marathon after one of mine.
    - There was a time I couldn't even get on a bus because of panic.
    - I had panic attacks after my divorce, they'd come on in the middle of meetings.
    - I had panic attacks for years, though they're mostly behind me now.
    - i went through a stretch where i was panicking nearly every day
  leads: true
  wary:
    - "Then you know how it is when the body quits taking orders."
    - "*He looks at you properly.* That's a rough thing to have had. Sorry."
  warm:
    - "Then I don't have to explain much. I'm sorry you had to learn it. You seem to have come through."
  withdrawn:
    - "Then you know some."

- id: about_you_panic_in_public
  heard:
    - i had a panic attack in a supermarket once and everyone just stared at me
    - The worst part for me was always the embarrassment afterwards.
    - I once froze up in the middle of a train station and wanted the floor to swallow me.
    - I had one in front of my whole office, so I know the feeling of being looked at.
    - when it happened to me in public the staring was worse than the panic
    - I remember how stupid I felt after panicking in a restaurant.
  leads: true
  wary:
    - "Yeah. It's the standing back up that's the worst."
    - "*He glances along the sidewalk.* An audience doesn't improve it."
  warm:
    - "That's the part nobody mentions. It's over, and you still have to stand there being the one it happened to."
  withdrawn:
    - "Then you know."

- id: about_you_someone_stayed
  heard:
    - A stranger sat with me once when I was panicking on a train and I never forgot it.
    - When my dad passed, the people who helped most were the ones who didn't say much.
    - When I was at my worst a neighbour just sat with me, and that was what helped.
    - a woman stayed with me during a panic attack once and didnt say a thing
    - Somebody stopped for me once when I was in a state, so I try to do the same.
    - What got me through was a friend who kept turning up and not giving advice.
  leads: true
  wary:
    - "That's the useful kind. There aren't many."
    - "*He nods.* Staying put and keeping quiet. It's harder than it looks."
  warm:
    - "I'm glad you had that. Seems like some of it rubbed off."
  withdrawn:
    - "Good that somebody did."

- id: about_you_counts_too
  heard:
    - I used to count things too when mine were bad, floor tiles mostly.
    - I count things as well when I'm anxious, usually steps.
    - i do the counting thing too but backwards from a hundred
    - Funny, my trick was counting red cars.
    - My therapist had me count ceiling tiles, and it did help.
    - I used to count lamp posts to get myself home.
  wary:
    - "Huh. Another one in the counting trade."
    - "*He looks over.* It's cheap, and there's always something to count."
  warm:
    - "Between us we could inventory the town. I'm on windows and parked cars."
  withdrawn:
    - "It works, some."

- id: about_you_used_to_hide_it
  heard:
    - I hid mine from everybody for years, even my own family didn't know.
    - I know what it's like to say you're fine when you're not, I did it for years.
    - I spent a long time pretending nothing was wrong with me.
    - i used to go hide in the toilets at work so nobody would see me panic
    - I got very good at acting normal when I was falling apart.
    - It took me years to admit to anybody that I was struggling.
  leads: true
  wary:
    - "That's a second job, hiding it. No days off."
    - "*He studies the cup.* You get good at it. That's the trouble."
  warm:
    - "Then you've had my number since I said I was fine."
  withdrawn:
    - "People do."

- id: about_you_what_if_i_had
  heard:
    - A friend of mine died in an accident and I still wonder if I could have done something.
    - I still go over the day my brother died, thinking what I should have done.
    - i keep thinking if id just called her that night
    - I wasn't there when my dad died and I've never forgiven myself.
    - Part of me still blames myself for losing him.
    - I've always felt I should have seen the signs before she died.
  leads: true
  wary:
    - "I'm sorry. That's a question that doesn't wear out."
    - "*He is quiet a moment.* You're going back over it knowing the ending. You didn't have that at the time."
  warm:
    - "*He takes a while.* I'm sorry. I won't tell you to quit asking. I don't think it's a fair trial, though."
  withdrawn:
    - "*Low.* I'm sorry."

- id: about_you_alone_in_grief
  heard:
    - After my wife died everyone disappeared after about a month.
    - After the funeral people just stopped calling.
    - nobody mentions my mum anymore its like she never existed
    - Friends crossed the street rather than talk to me after my son died.
    - Everyone expected me to be over his death by Christmas.
    - People were lovely for two weeks after she passed and then nothing.
  wary:
    - "I'm sorry. People run out before it does."
    - "*He nods slowly.* They don't know what to say, so they don't. It's a poor excuse."
  warm:
    - "That's losing somebody and then losing the rest. I'm sorry. You should have had better."
  withdrawn:
    - "Sorry. People do that."

- id: about_you_grief_reminders
  heard:
    - I can't hear a certain song without being right back at my sister's funeral.
    - It's the anniversary of my dad's death this week, so I'm a bit all over the place.
    - I smelled my dad's aftershave in a shop and had to walk out.
    - every year around the date she died i go to pieces a bit
    - It would have been my brother's birthday tomorrow.
    - Some little thing reminds me of my late husband and I'm right back there.
  leads: true
  wary:
    - "I'm sorry. It knows right where to find you."
    - "*He nods.* It doesn't take much to bring it all back around. Sorry."
  warm:
    - "I'm sorry. You think you've got it put away, and something walks in with a key."
  withdrawn:
    - "Sorry. That's hard."

- id: about_you_time_does_not_heal
  heard:
    - People kept telling me time heals and it really doesn't, does it?
    - Do you think time really heals anything?
    - They said it would get easier after the first year but it hasn't.
    - i dont think you ever get over losing someone you just get used to it
    - It's been ten years since she died and it still hurts the same.
    - I've stopped believing that grief has an end.
  leads: true
  wary:
    - "I never saw time fix anything by itself. Mostly it adds rust."
    - "*He shakes his head.* It gets more familiar. I wouldn't call that healed."
  warm:
    - "No, I don't think it goes. You get better at carrying it up stairs."
  withdrawn:
    - "Not that I've seen."

- id: about_you_read_how_it_works
  heard:
    - I read somewhere that the body remembers things even when you know you're safe.
    - I read that it's the brain's alarm system getting stuck on, does that sound right?
    - I read that your nervous system can't tell the past from the present.
    - apparently the fear part of the brain fires before the thinking part
    - I heard it's like a smoke alarm that's been set too sensitive.
    - There's a book that says trauma gets stored in the body, which made sense to me.
  wary:
    - "Sounds about right. It's tidier on paper."
    - "*He shrugs.* Could be. I only know it from the driver's seat."
  warm:
    - "That's not far off. It's like having the wiring diagram, though. The set still hums."
  withdrawn:
    - "So they say."

- id: about_you_only_read_about_it
  heard:
    - ive read a bit about ptsd but ive never met anyone who has it
    - We covered this in my psychology class but a textbook isn't the same as real life.
    - I watched a documentary about soldiers coming home and it really stuck with me.
    - I did a mental health first aid course at work but it's all gone out of my head.
    - I've only ever seen this kind of thing on TV.
    - i did a school project on veterans once
    - I read a memoir by a soldier last year and I still think about it.
  wary:
    - "Well. This is the version with coffee on it."
    - "*He nods.* That's more homework than most people do."
  warm:
    - "It's something, that you took an interest. The real thing's mostly duller. A lot of standing near walls."
  withdrawn:
    - "It's different up close."

- id: about_you_read_about_veterans
  heard:
    - I read that loads of veterans get this, it's much more common than people think.
    - I read an article saying some vets actually miss the war, which surprised me.
    - I saw a statistic that something like one in five come back with it.
    - i read that a lot of veterans never ask for help
    - I heard plenty of soldiers find it hard to settle once they're out.
    - An article I read said it can show up years after people come home.
  wary:
    - "I'd believe it. Nobody surveyed me."
    - "*He shrugs.* True for some, I expect. We come in all kinds."
  warm:
    - "Sounds like somebody did their asking. I only know the one case well."
  withdrawn:
    - "Could be."

- id: about_him_like_the_movies
  heard:
    - Is it anything like how they show it in the movies?
    - Do films get it right, the way they show veterans?
    - is ptsd really like it is on tv
    - Does it annoy you how Hollywood shows people like you?
    - Are the flashbacks in movies realistic?
    - Is the real thing very different from the TV version?
  wary:
    - "Less music. More waiting for a bus."
    - "*He shakes his head.* I skip those. I doubt they'd film a man counting windows."
  warm:
    - "From what I hear, they leave out the dull part. That's nearly all of it."
  withdrawn:
    - "Not much."

- id: kindness_wont_ask_war
  heard:
    - I read that you're not supposed to ask veterans what they saw, so I won't.
    - I know better than to ask for war stories, don't worry.
    - im not going to ask what you saw over there
    - My dad taught me never to ask a soldier what he did in the war.
    - I won't be one of those people who asks the awful questions.
    - I'm not after any gory details, I promise.
  leads: true
  wary:
    - "That puts you ahead of most."
    - "*His shoulders come down a little.* Appreciate that."
  warm:
    - "Thanks. Funny how that makes a person easier to talk to."
  withdrawn:
    - "Good."

- id: about_him_war_books
  heard:
    - Have you ever read The Things They Carried?
    - do you read books about the war
    - Have you read The Body Keeps the Score?
    - Is there a book you'd recommend to understand what soldiers go through?
    - Do you ever read other veterans' memoirs?
    - Have you read up much on PTSD yourself?
  wary:
    - "I stay off that shelf. Repair manuals and westerns, for me."
    - "*He shakes his head.* I don't read on that subject. I get enough of it free."
  warm:
    - "I'm no guide there. I read westerns and repair manuals. Things get fixed in both."
  withdrawn:
    - "Not my kind of reading."

- id: about_him_how_this_one_ranks
  heard:
    - Was that a bad one by your standards, or fairly normal?
    - Was that one worse than usual?
    - is that about as bad as it gets
    - Are they normally that strong?
    - Have you had worse ones than that?
    - Was this a big one or a small one for you?
  wary:
    - "That was a full-size one. I've had worse."
    - "*He looks at his wet sleeve.* About standard, for a bad one."
  warm:
    - "Middle of the bad ones. It cost half a coffee. I've paid more."
  withdrawn:
    - "Had worse."

- id: about_him_dumb_questions
  heard:
    - Do people ask you a lot of stupid questions when they find out you served?
    - Do you get tired of people asking about the war?
    - whats the dumbest thing people ask you about the army
    - Do strangers always want war stories from you?
    - What question do you hate getting as a veteran?
    - Do people get nosy when they see the patch?
  wary:
    - "It happens. There's one question everybody wants to ask, and I don't answer it."
    - "*He shrugs.* Some want the movie. I tell them about hauling mail till they go away."
  warm:
    - "Mostly they're only curious. I don't mind the ones who'd take no for an answer."
  withdrawn:
    - "Some do."

- id: about_you_veteran_told_me
  heard:
    - My friend who served says the worst bit is everyone treating him like glass.
    - A veteran I know told me he just wants to be treated normally.
    - my buddy who served says he hates being called a hero
    - My uncle always said the pity was worse than the war.
    - A guy I work with was in the army and he says he can't stand the fuss.
    - My cousin told me he wishes people would stop tiptoeing around him.
  wary:
    - "Sounds like somebody with sense."
    - "*He nods.* I'd sign that."
  warm:
    - "I'd get along with them. Regular treatment's hard to come by."
  withdrawn:
    - "They're not wrong."
