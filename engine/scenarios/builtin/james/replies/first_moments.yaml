# The bang, the spill, and how he looks just after.

- id: kindness_truck_gone
  heard:
    - The truck's gone now, it turned the corner at the end of the block.
    - It's driven off, I can't even hear the engine any more.
    - its way down the road now dont think its coming back
    - Okay. That truck's long gone, and I'm just waiting for the bus, same as you.
    - That van's well out of sight by now.
    - the truck left its not here anymore
  leads: true
  wary:
    - "*He checks the corner anyway.* Gone. Yeah. Rest of me will get the news shortly."
    - "Good. It can stay gone."
  warm:
    - "*He lets out some air.* I keep listening for it. Helps to have somebody say it's gone."
  withdrawn:
    - "*Eyes on the corner.* Good."

- id: street_truck_driver_oblivious
  heard:
    - Do you think the driver even knows he scared half the street?
    - Did the driver not hear that?
    - do you reckon he even noticed his own truck do that
    - Does that driver have any idea what he just did?
    - Shouldn't he have pulled over to check it?
    - Why didn't the driver stop?
  wary:
    - "He heard it. He's sitting on it. He's also got deliveries."
    - "*He looks where the truck went.* I doubt he thought past the next light."
  warm:
    - "Likely he's been hearing it all week and quit noticing. Must be nice."
  withdrawn:
    - "*A shrug.* He's gone."

- id: street_truck_roadworthy
  heard:
    - How is that thing even allowed on the road sounding like that?
    - Is it even legal to drive a truck in that state?
    - how does a thing like that pass inspection
    - Don't they have to check those lorries every year?
    - How did that van ever get through its MOT?
    - Aren't there rules about trucks making that much noise?
  wary:
    - "There's rules. Somebody has to catch it on a bad day."
    - "*He wipes his knuckles.* Long as it starts in the morning, somebody'll send it out."
  warm:
    - "I wouldn't have let it out of the motor pool. But nobody asked me."
  withdrawn:
    - "*A shrug.* It runs."

- id: street_truck_plate
  heard:
    - Did you happen to catch the plate or the name on the side?
    - Did you see what company that truck was from?
    - did you get the license plate
    - Did you catch the registration on that lorry?
    - Whose truck was that, do you know?
    - Was there a name or a phone number on the back of it?
  wary:
    - "Box truck. That's all I got. I was busy."
    - "*He shakes his head.* Didn't have much of a view from down there."
  warm:
    - "Most days I could tell you the plate. That one got by me."
  withdrawn:
    - "*He shakes his head.* Missed it."

- id: street_truck_heard_before
  heard:
    - That's the second time this week I've heard that same truck do it.
    - That van does it every time it comes through here.
    - pretty sure i heard that same truck backfire yesterday
    - One of those went off outside my house the other morning.
    - This is not first time, I heard this truck make bang before also.
    - I've heard a few backfires along here lately.
  wary:
    - "Then somebody's putting off a repair."
    - "*He looks up the street.* That's good to know. I don't like it, but it's good to know."
  warm:
    - "If you ever get hold of the schedule, I'd take a copy."
  withdrawn:
    - "*Eyes on the road.* Great."

- id: street_call_police_on_bang
  heard:
    - Should we call the police about that, just in case?
    - Do you think we ought to ring 911 about that bang?
    - should i call the cops
    - Does somebody need to tell the police about that noise?
    - Must we call to police for this?
    - Is it worth getting the police out, in case it was something?
  wary:
    - "No need. It was a backfire. That's one for a mechanic."
    - "*He shakes his head.* Nothing for police here. Last thing I want is a siren."
  warm:
    - "It was only the truck, I'm sure of that much. Save them the trip."
  withdrawn:
    - "*Quickly.* No police."

- id: street_bang_stirred_animals
  heard:
    - Did you see all the pigeons take off when it went?
    - Even the dog across the street started barking at it.
    - Every bird on the block went up when that thing banged.
    - even the pigeons freaked out
    - That's set all the dogs off down the road.
    - Poor cat shot straight under a car at the noise.
  wary:
    - "Animals have the right idea. And nobody asks them about it after."
    - "*He glances up the street.* Good to know I had company."
  warm:
    - "They'll be over it in a minute, too. I've always envied that."
  withdrawn:
    - "*Not looking.* Don't blame them."

- id: street_another_truck_coming
  heard:
    - There's another lorry coming up to the lights, just so you know.
    - Heads up, there's a big truck about to come past.
    - another van coming behind you just so it doesnt surprise you
    - Just to warn you, that motorbike's about to pull away and it might be loud.
    - One more truck is coming now, I tell you so you are ready.
    - Fair warning, there's a noisy one heading our way.
  leads: true
  wary:
    - "*He finds it and follows it by.* Got it. Thanks."
    - "I see it. With notice, I'm all right."
  warm:
    - "*He sets his feet and watches it pass.* That's all I ever need, about two seconds. Thanks."
  withdrawn:
    - "*Already watching it.* Seen it."

- id: about_you_ears_ringing
  heard:
    - My ears are still ringing from that, it was so close.
    - I felt that one right in my chest, like a thump.
    - I can barely hear out of this side after that bang.
    - ow my ears that actually hurt
    - That went right through me, I felt it in my teeth.
    - There is still a whistle in my ear from this noise.
  wary:
    - "It had some push to it. Give it a few minutes."
    - "*He works his jaw.* These shop fronts throw it right back at you."
  warm:
    - "You were about as close as I was. It ought to fade. Sorry you caught it too."
  withdrawn:
    - "*A short nod.* It was close."

- id: about_him_ears_after_bang
  heard:
    - Are your ears okay?
    - Are your ears ringing too after that?
    - did that bang hurt your ears
    - Can you hear alright after that noise?
    - Has that thing deafened you as well?
    - Your ears are not hurting from the sound?
  wary:
    - "Left one was no good to start with. The right one's fine."
    - "*He rubs one ear.* They're no worse than they were."
  warm:
    - "Ears came through fine. Only one of them works much, and it heard plenty."
  withdrawn:
    - "*Not turning.* I can hear."

- id: about_you_still_rattled
  heard:
    - My heart's still pounding, and I even saw the truck coming.
    - Look at my hands, they're shaking too, so that makes two of us.
    - my heart is going like crazy right now lol
    - I think I need a second myself after that, my legs have gone to jelly.
    - I'm still all jittery from it myself, to be honest.
    - My knees are trembling also, I must wait a little.
  leads: true
  wary:
    - "Give it a few minutes. It runs down."
    - "*He looks you over, briefly.* That's two of us, then. There's plenty of wall."
  warm:
    - "*He shifts over a little.* We'll wait it out together, then. I count windows. You can have the parked cars."
  withdrawn:
    - "*A nod.* It passes."

- id: about_you_fumbled_at_bang
  heard:
    - I almost dropped my phone in the road when it went off.
    - I nearly threw my shopping all over the pavement, honestly.
    - i dropped my keys when it went off so youre in good company
    - If I'd been holding a coffee I would be wearing it right now.
    - I was halfway through a text and sent complete gibberish when it banged.
    - my bag went flying when that thing banged
  wary:
    - "Hands are the first thing to quit."
    - "*He looks at his cup.* That truck's got a lot to answer for."
  warm:
    - "*He lifts the wet cup an inch.* Welcome to the club. There's no dues."
  withdrawn:
    - "*A glance.* It'll do that."

- id: about_you_cried_out_at_bang
  heard:
    - I think I screamed a little bit, sorry about that.
    - Pardon my language just then, it sort of slipped out when it went bang.
    - pretty sure i yelped out loud so if anyone should be embarrassed its me
    - Thanks for not laughing at me, I must have looked ridiculous jumping like that.
    - I let out the most ridiculous squeak when it went off.
    - I swore so loud just then, my mother would be ashamed.
    - at least you didnt scream like i did lol
    - I think I jumped higher than you did.
    - if it helps i let out a really embarrassing squeak
    - You took it better than me, I nearly threw my bag in the road.
    - I shrieked like a kettle, so you're in good company.
    - I was more scared than you, I think.
  wary:
    - "Didn't catch it. I had my own program going."
    - "*He shakes coffee off his hand.* I'm in no position to judge."
  warm:
    - "*One corner of his mouth moves.* I won't mention yours if you don't mention mine."
  withdrawn:
    - "*Eyes on the road.* Didn't notice."

- id: about_you_did_you_see_me_jump
  heard:
    - Did you see me jump?
    - did you hear me scream just now
    - Did I look as silly as I felt when it went off?
    - You didn't see me nearly fall off the bench, did you?
    - Did you notice how high I jumped?
    - Was it obvious that it scared me too?
  wary:
    - "Missed it. I was looking at the sidewalk, up close."
    - "*He wipes his hand on his jeans.* I was occupied."
  warm:
    - "Didn't see a thing. I'd have liked the company, though."
  withdrawn:
    - "*He shakes his head.* Missed it."

- id: about_him_quick_reflexes
  heard:
    - Those are some quick reflexes, you were down before I even turned around.
    - Honestly, getting low was probably the smart thing to do if it had been real.
    - You moved so fast, I've never seen anyone duck like that.
    - dang you got down quick
    - Nothing wrong with your reaction time, anyway.
    - If that had been something real, you'd be the one who was ready.
    - It looked like you were down before you even knew you'd moved.
    - you got down so fast i didnt even see you move
    - Wow, you've got some seriously quick reflexes.
    - You were already crouched by the time I turned my head.
    - I've never seen anybody move that fast.
    - you ducked before i even heard it properly
    - Those are some quick reflexes though, I just stood here like an idiot.
    - You moved so fast, I barely had time to blink.
    - dang you got good reflexes
    - You were down before I even knew what the noise was.
    - I've never seen anyone react that quickly.
    - Your reaction was very fast.
  wary:
    - "It's a good trick. Not much call for it on Alder Street."
    - "*He brushes off his knee.* Legs don't wait for a vote."
  warm:
    - "It used to come in handy. Now it mostly costs me coffee."
  withdrawn:
    - "*Looking away.* Habit."

- id: about_you_alarmed_by_him
  heard:
    - You went down so fast I thought you'd been hit by something.
    - You gave me more of a scare than the truck did, to be honest.
    - For a moment I thought you'd collapsed, you really had me worried.
    - you scared me dropping like that
    - I thought you were having a heart attack or something.
    - When you went down I was thinking you are injured.
  wary:
    - "Didn't mean to alarm anybody. It looks worse than it is."
    - "*He straightens his jacket.* Sorry about that. All in one piece."
  warm:
    - "Sorry. I forget what it looks like from the outside. Nothing's wrong that a few minutes won't fix."
  withdrawn:
    - "*Not meeting your eye.* Sorry."

- id: about_him_what_he_thought_it_was
  heard:
    - What did you think it was, when you first heard it?
    - Did you think it was a gunshot too?
    - what went through your head when it went off
    - Did you think somebody was shooting at us?
    - Did you know straight away it was only a truck?
    - Did you know it was only a truck or did you really think it was a gun?
    - What did you think it was when it went off?
    - For a second did you believe you were in real danger?
    - How long before you realised it was just a backfire?
    - Could you tell straight away that it was an engine?
  wary:
    - "Thinking came later. I was already down."
    - "*He looks at the lights.* Not a truck. Not for the first second."
  warm:
    - "For about a second it was something else. Then it was a truck, and I was wearing my coffee."
  withdrawn:
    - "*Eyes on the road.* Didn't think."

- id: kindness_hand_up
  heard:
    - Do you need a hand getting up, or are you steady?
    - Can I help you up?
    - want a hand standing up
    - Do you want to lean on me for a second?
    - Would you like to take my arm until you feel steady?
    - May I help you to stand, sir?
    - Do you need a hand getting up?
    - You can lean on my arm if you feel unsteady.
    - I can help you up the step when the bus comes, if your knee's bad.
    - "*offers a hand to help him up*"
    - Grab hold of me if your legs feel like they're going.
    - here take my arm till you get your balance
    - Can I help you to stand, sir?
  wary:
    - "I'm up. Thanks. I do better without hands."
    - "*He lifts a palm, not unkindly.* Wall's got me. Thanks."
  warm:
    - "I've got my feet. Thanks for asking first. Some people just grab."
  withdrawn:
    - "*He draws back a little.* I've got it."

- id: kindness_glad_he_is_okay
  heard:
    - Good, I'm glad you're okay, that was a horrible noise.
    - Oh good, that's a relief, as long as you're not hurt.
    - Glad it's only a bit of pink and not a proper burn.
    - ok good glad youre alright
    - As long as you're in one piece, that's the main thing.
    - I am happy that nothing bad happened to you.
    - Lucky you didn't fall into the road, that could have been nasty.
  leads: true
  wary:
    - "No real damage. Thanks."
    - "*He looks himself over.* All present, less some coffee."
  warm:
    - "Decent of you to care one way or the other. I'll keep."
  withdrawn:
    - "*A nod.* Yeah."

- id: kindness_no_need_to_pretend
  heard:
    - You don't have to pretend with me, I'm only some stranger at a bus stop.
    - You don't need to put on a brave face for my sake.
    - you dont have to say ur fine if ur not
    - No need to act tough on my account, honestly.
    - You needn't play it down for me, I don't mind.
    - With me it is not necessary to hide it.
    - you dont have to make it sound better than it was
    - You don't have to pretend you're fine on my account.
    - You don't need to put on a brave face for me.
    - you dont have to act ok if youre not
    - No need to play it down, I can handle it.
    - You don't have to tidy it up for my sake.
    - With me you don't need to show that all is good.
  leads: true
  wary:
    - "It's not for you, especially. It just comes on, like a porch light."
    - "*He looks at the cup.* I'd have to think what else to say."
  warm:
    - "*His shoulders come down some.* All right. Not quite fine, then. Getting there."
  withdrawn:
    - "*Eyes on the road.* Noted."

- id: kindness_no_explanation_owed
  heard:
    - You don't owe me any explanation, honestly, it's your business.
    - You don't have to explain yourself to me at all.
    - no need to explain man
    - You've got nothing to justify, I wasn't going to ask.
    - Whatever the reason is, it's yours and I don't need to know it.
    - It is not necessary to give me any reason, really.
  leads: true
  wary:
    - "Good. I didn't have one ready."
    - "*He glances over.* That saves us both some time."
  warm:
    - "*He nods slowly.* People generally want the story. Nice to be let off."
  withdrawn:
    - "*A short nod.* Good."

- id: kindness_no_fuss
  heard:
    - Fair enough, nothing it is. We don't have to mention it again.
    - It doesn't have to be a big deal if you don't want it to be.
    - We can just pretend I didn't see anything, if that's easier.
    - Didn't see a thing, mate. I was looking at the timetable.
    - We can act like it never happened, fine by me.
    - not gonna make a thing of it dont worry
    - I believe you. It was still a horrible noise though.
    - no worries man i didnt really see anything i was on my phone
    - As far as I'm concerned, I didn't see a thing.
    - Don't worry, I was looking the other way the whole time.
    - i wasnt even paying attention honestly
    - We can pretend that never happened.
    - I saw nothing, my friend, I was reading the timetable.
    - Would you like me to pretend I didn't see that, or is it okay that I asked?
    - We can act like that never happened if you'd prefer.
    - as far as im concerned i didnt see a thing
    - Do you want me to just forget I saw that?
    - If anyone asks, you were tying your shoe.
    - I'm happy to never mention it again, if that's easier.
    - We can just pretend the whole truck thing never happened if that's easier.
    - we dont have to mention it again if you dont want
    - I won't make a big deal out of it, promise.
    - Let's just say you dropped your coffee and leave it at that.
    - For me it is already forgotten, don't worry.
  leads: true
  wary:
    - "I'd be obliged."
    - "*He nods, once.* Suits me. Just two people waiting on a bus."
  warm:
    - "*He lets out a breath.* That's about the best offer I've had today."
  withdrawn:
    - "*A nod.* Thanks."

- id: kindness_no_judgment
  heard:
    - No judgment here at all, I've done worse over a car door.
    - I'm not judging you, not even a little bit.
    - no judgement from me man
    - I don't think any less of you for ducking.
    - You won't get any funny looks from me, promise.
    - I do not think you are strange because of this.
    - I don't think any less of you for it, not one bit.
    - That doesn't change how I see you at all.
    - im not judging you at all
    - Nothing you've said makes me think badly of you.
    - You'll get no judgment from me.
    - For me you are not less because of this.
  leads: true
  wary:
    - "Good. I've got that end covered myself."
    - "*He checks your face, then the road.* All right. Appreciate it."
  warm:
    - "I looked for it, to be honest. Didn't find any. Thanks."
  withdrawn:
    - "*Not turning.* All right."

- id: kindness_others_jumped_too
  heard:
    - Half the street jumped, the lady across the road nearly dropped her bags.
    - That guy over by the tire shop ducked as well, I saw him.
    - everyone flinched not just you
    - I saw at least three other people jump when it went off.
    - The whole street turned round, it wasn't only you.
    - All the people there were also frightened by it.
  leads: true
  wary:
    - "I'll take your word. I wasn't placed to see."
    - "*He glances across the street.* They got over it quicker. But thanks."
  warm:
    - "Well. I'll call myself the head of the class, then. Good to know there was one."
  withdrawn:
    - "*Eyes down.* Maybe so."

- id: kindness_never_mind_onlookers
  heard:
    - Who cares what those people think, you'll never see them again.
    - If anybody's staring that's their problem and not yours.
    - Let them look, they don't know the first thing about you.
    - screw anyone whos staring honestly
    - It doesn't matter what a few strangers make of it.
    - Anybody who saw will have forgotten by the next corner.
  leads: true
  wary:
    - "I know that. Knowing it's the easy half."
    - "*He looks up the sidewalk.* They'll live. I suppose I will too."
  warm:
    - "I'd like to borrow that attitude till the bus comes."
  withdrawn:
    - "*He turns up his collar.* Sure."

- id: kindness_shield_from_view
  heard:
    - I can stand in front of you a bit so people can't see, if you like.
    - Want me to block the view for a minute while you get yourself together?
    - I'll stand on this side so nobody can gawk at you.
    - i can block you from the street if you want some privacy
    - Shall I stand between you and those people?
    - Let me be a bit of a screen for you until you're ready.
    - I can stand between you and the street if that helps any.
    - I'll stand here so people walking by can't stare at you.
    - If anyone comes over and bothers you I'll deal with them.
    - "*steps between him and the road*"
    - I'll block the view a bit so you've got some privacy.
    - ill take the side by the traffic you stay by the wall
    - "*shifts over to shield him from the people passing*"
  leads: true
  wary:
    - "Thanks, but leave me the road. I'd sooner be seen than not see."
    - "*He points his chin to one side.* There's fine. Just not in front."
  warm:
    - "That's a kind thought. Off to the side a little, so I've still got the street."
  withdrawn:
    - "*He leans to see past.* No need."

- id: kindness_all_clear
  heard:
    - You're safe here, it's just an ordinary afternoon on Alder Street.
    - We're okay, there's no danger, it's only traffic and people shopping.
    - everythings ok youre safe nothing bad is happening
    - I've had a look up and down the road and it's all clear.
    - Nobody got hurt, everyone's just walking along like normal.
    - Nothing's on fire and nothing's broken, it was all just noise.
    - This is a pretty quiet neighborhood usually, nothing much happens around here.
    - I looked around and there's nothing going on, just normal traffic.
    - I've had a look and everything's fine out here, nobody's hurt.
    - its all clear just cars and people walking
    - Nothing's happening, it's just an ordinary street on an ordinary day.
    - I checked both ways and there's nothing to worry about.
    - I looked, all is normal on the street, no danger.
  leads: true
  wary:
    - "*He checks the street, one end to the other.* Yeah. That's what I get too."
    - "Head knows it. The rest is slower. Doesn't hurt to hear."
  warm:
    - "*He breathes out.* Just Alder Street. All right. It's good to get a second report."
  withdrawn:
    - "*Still watching the road.* I know."

- id: kindness_body_lags_behind
  heard:
    - That kind of jolt stays in your body a while even after you know what it was.
    - It's just a truck, but I know that doesn't make it feel any less real.
    - Knowing it was harmless doesn't stop your heart pounding, I get that.
    - your brain knows its a truck but your body takes longer
    - I know you know it was a backfire, and it still gets you.
    - It only lasts a second but the feeling hangs around.
  leads: true
  wary:
    - "That's about it. The news travels slow."
    - "*He looks at you a moment.* Most people stop at the part where it's a truck."
  warm:
    - "That's it exactly. I knew what it was before I stood up. Doesn't seem to count for much."
  withdrawn:
    - "*A small nod.* Something like that."

- id: kindness_worst_is_over
  heard:
    - The worst is over now, it'll pass in a minute or two.
    - It's over now, that was the whole of it.
    - its done now it was just the one bang
    - That's the worst bit behind you, the rest will ease off.
    - It is finished now, the noise has passed.
    - All over. It'll settle down in a little while.
  leads: true
  wary:
    - "The loud part is. Rest takes a few minutes."
    - "*He nods, still breathing through it.* Just waiting on the stragglers."
  warm:
    - "Yeah. Downhill from here. Thanks for waiting on it with me."
  withdrawn:
    - "*Eyes on the road.* Mostly."

- id: kindness_giving_room
  heard:
    - I'll stay over here and give you some room, no pressure to chat.
    - I'll give you a bit of space, I'm just over here.
    - ill leave you be for a minute
    - I'll hang back by the sign and let you get your breath.
    - I won't crowd you, I'll keep to my end of the bench.
    - I stay a little far so you have air.
  leads: true
  wary:
    - "Appreciate it. You don't have to go far."
    - "*He nods.* That's a good distance."
  warm:
    - "*His shoulders ease.* Thanks. Most people come closer. Right there's fine."
  withdrawn:
    - "*A nod.* Thanks."

- id: bus_stop_coffee_casualty_joke
  heard:
    - Well, I reckon that truck driver owes you a coffee.
    - Looks like the only casualty was the coffee, so could be worse.
    - Okay, you're fine. Your coffee isn't, though.
    - Moment of silence for the coffee, it was so young.
    - truck 1 coffee 0
    - I'd send that delivery company the bill for your drink.
  wary:
    - "It was a dollar seventy-nine. I'll try to go on."
    - "*He looks into the cup.* It wasn't going to amount to much anyway."
  warm:
    - "*One side of his mouth goes up.* Best thing that could've happened to that coffee, honestly."
  withdrawn:
    - "*He looks at the cup.* Yeah."

- id: bus_stop_kept_the_cup
  heard:
    - Hey, at least you managed to hang on to the cup.
    - You saved about half of it, that's better than I would have done.
    - I'm impressed you didn't drop the whole thing.
    - hey you still got some left at least
    - All that and you never let go of your coffee.
    - Good that the cup did not fall, some coffee is saved.
  wary:
    - "A man has his priorities."
    - "*He tilts it to see.* Half. I've done worse."
  warm:
    - "*He raises it an inch.* Never occurred to me to let go. I paid for it."
  withdrawn:
    - "*A glance at the cup.* Half."

- id: bus_stop_offer_own_drink
  heard:
    - I've got some tea in my flask if you'd like a top up.
    - You can have my coffee if you want, I haven't touched it yet.
    - Do you want the rest of my latte?
    - take mine i dont even want it
    - I have a thermos with hot tea, I can share with you.
    - I bought two by mistake, you're welcome to the spare coffee.
    - You can have my coffee, I haven't touched it and I've had too many already.
    - I've got a flask of tea with me, there's a spare cup if you'd like some.
    - I have hot tea in thermos, it is good for the nerves, please have some.
    - i got an extra soda in my bag if you want it
    - I could pour some of mine into your cup, top you back up a bit.
    - "*unscrews my thermos and pours him a cup* Careful, it's hot."
    - have some of my latte i honestly wont finish it
    - There's a juice box in my bag if you'd like something sweet.
  wary:
    - "You keep yours. I've shown what I do with one."
    - "*He lifts the cup.* Still got half. Thanks, though."
  warm:
    - "That's kind, on a day this cold. You drink it. Half's about all I can be trusted with."
  withdrawn:
    - "*He shakes his head.* No, thanks."

- id: bus_stop_cup_and_lid
  heard:
    - Those paper cups are useless, the lids never stay on properly.
    - didnt they give you a lid for that
    - Those takeaway cups are so flimsy, one squeeze and it's everywhere.
    - They always fill them right to the brim, it's asking for a spill.
    - gas station lids are the worst
    - These cups from paper are very bad quality.
  wary:
    - "I don't think they test them for this."
    - "*He turns the cup around.* Can't blame the equipment. That was the operator."
  warm:
    - "Kind of you to blame the cup. I'll go along with it."
  withdrawn:
    - "*A shrug.* It's a cup."

- id: bus_stop_cup_tipping
  heard:
    - Careful, your cup's tipping, you're about to lose the rest of it.
    - Watch it, you're still spilling a bit.
    - ur cup is tilting
    - Your coffee's about to go again, mind.
    - Attention, the coffee is coming out from your cup.
    - It's still dribbling over the rim there.
  wary:
    - "*He levels it.* Thanks. Can't spare much more."
    - "So it is. Wasn't watching that end."
  warm:
    - "*He sets it straight with the other hand.* Good eye. Somebody ought to be supervising."
  withdrawn:
    - "*He rights it.* Got it."

- id: bus_stop_gripping_cup
  heard:
    - You're kind of crushing that cup, it's still leaking out the side.
    - You've got a real death grip on that cup there.
    - You're squeezing that cup so hard it's buckling.
    - ur gonna crush that cup
    - You're holding on to that coffee for dear life.
    - Your fingers have gone white around the cup.
  wary:
    - "*He looks down and eases off.* Huh. So I am."
    - "Hand hasn't heard it's over."
  warm:
    - "*He loosens his fingers one at a time.* Poor cup. It never did anything to me."
  withdrawn:
    - "*His grip stays.* I know."

- id: bus_stop_done_with_cup
  heard:
    - Shall I chuck that cup in the bin for you?
    - Are you still going to drink what's left of that?
    - Want me to throw that cup away for you?
    - are you done with that coffee
    - Is the rest of that even worth drinking now?
    - Can I put it to the trash for you?
  wary:
    - "There's half left. I'm seeing it through."
    - "*He keeps hold of it.* Not done with it yet."
  warm:
    - "I'll hang on to it. It's bad coffee, but we've been through something together."
  withdrawn:
    - "*He keeps the cup.* I'm keeping it."

- id: bus_stop_mess_no_matter
  heard:
    - Don't worry about the mess, it's only pavement, it'll dry.
    - It's only a bit of coffee on the ground, no harm done.
    - dont worry about the spill
    - Never mind the puddle, this sidewalk has seen worse.
    - No use crying over spilt coffee, the rain will get it eventually.
    - It is just small mess, nobody will mind.
  wary:
    - "Might be the first wash this sidewalk's had."
    - "*He looks at the puddle.* No. I wasn't planning to mop."
  warm:
    - "*He nudges the edge of it with his boot.* Thanks. I hate leaving a mess, even on Alder Street."
  withdrawn:
    - "*A glance down.* I guess."

- id: bus_stop_coffee_missed_you
  heard:
    - Don't worry, none of it got on me, you missed completely.
    - You didn't get any on me, so don't worry about that.
    - its fine it didnt hit me
    - Not a drop on me, I was well out of range.
    - My clothes are clean, the coffee did not touch me.
    - I checked and my coat's fine, you only got yourself.
  wary:
    - "Good. I try to keep it to myself."
    - "*He checks anyway.* That's something."
  warm:
    - "Glad of that. I'd have been apologizing clear to my stop."
  withdrawn:
    - "*A nod.* Good."

- id: bus_stop_coffee_splashed_you
  heard:
    - A little splashed on my shoes but they're old, it really doesn't matter.
    - You got a few drops on my coat, but honestly it's fine.
    - some of it got on my jeans lol no big deal
    - I caught a bit of the splash, it'll wash out.
    - A little coffee came on my bag, it is no problem.
    - I think I'm wearing some of your coffee too.
  wary:
    - "*He winces.* Sorry. That wasn't meant to be shared."
    - "Sorry about that. Cold water ought to get it."
  warm:
    - "*He looks, and shakes his head at himself.* I'm sorry. You're being decent about it."
  withdrawn:
    - "*Eyes down.* Sorry."

- id: bus_stop_was_coffee_hot
  heard:
    - Was the coffee still hot or had it cooled down some?
    - Was that coffee very hot?
    - was it boiling
    - Had you only just got it, was it still scalding?
    - How hot was that when it hit your hand?
    - The coffee, it was still hot or already cold?
  wary:
    - "Hot enough to notice. Not enough to do damage."
    - "*He flexes his fingers.* It'd been standing in the wind a while, same as me."
  warm:
    - "It had cooled some, lucky for me. First good thing the late bus has done."
  withdrawn:
    - "*A shrug.* Warm."

- id: bus_stop_look_at_hand
  heard:
    - Can I have a quick look at your hand, just to check it's not blistering?
    - I'm a nurse, I could take a look at that burn if you'd like.
    - Let me see your hand a second, I know a bit of first aid.
    - can i see the burn
    - Would you show me your knuckles so I can see how bad it is?
    - Hold it out for me, I won't touch, I just want to check it.
    - I'm a nurse, would you mind if I took a quick look at that hand?
    - Can I see your hand for a second?
    - let me have a look at those knuckles
    - I've done first aid, hold it up and I'll tell you if it needs anything.
    - Would you show me where it got you?
    - I won't touch it, I just want to check it isn't blistering.
  wary:
    - "*He holds it up from where he is.* Pink. No blisters. That's the whole exhibit."
    - "It doesn't rate an exam. Thanks."
  warm:
    - "*He turns it over for you, at arm's length.* Just pink, see. Good of you to bother."
  withdrawn:
    - "*He keeps it close.* It's fine."

- id: bus_stop_first_aid_offer
  heard:
    - I've got some cold water here if you want to pour it over your hand.
    - I think I have a band-aid and some burn cream in my purse somewhere.
    - want me to get some ice from the gas station for that
    - I've got a little first aid kit if you want something for your hand.
    - Would you like a plaster or some aloe for that?
    - I have cream for burns in my bag, you can use.
  wary:
    - "Thanks. It's only pink. The wind's icing it for free."
    - "*He looks at his knuckles.* Save it for somebody who's earned it."
  warm:
    - "That's good of you. It's not much of a burn. I've done worse with a soldering iron."
  withdrawn:
    - "*He shakes his head.* No need."

- id: bus_stop_hand_dripping
  heard:
    - You've got coffee running down your hand, not sure if you noticed.
    - Um, your hand's dripping, just so you know.
    - You didn't even seem to feel that coffee on your hand.
    - There's coffee all over your fingers, by the way.
    - ur hand is covered in coffee
    - Sir, your hand is all wet from the drink.
  wary:
    - "*He looks down.* Huh. So that's where it went."
    - "Hadn't got to that yet. I'm taking things in order."
  warm:
    - "*He shakes it off and wipes it on his jeans.* Thanks. The hand's always last to report in."
  withdrawn:
    - "*He wipes it on his jeans.* Yeah."

- id: bus_stop_nothing_to_wipe_with
  heard:
    - I'd offer you a tissue but I haven't got a single one on me, sorry.
    - wish i had a napkin or something to give you
    - I usually carry tissues and of course today I don't.
    - Sorry, I've checked my pockets and I've got nothing for you to dry off with.
    - I have no napkin to give, I am sorry.
    - All I've got is an old receipt, which won't mop up much.
  wary:
    - "That's what jeans are for."
    - "*He wipes his hand down his leg.* Handled. Thanks for looking."
  warm:
    - "You didn't know to pack for me. The thought's plenty."
  withdrawn:
    - "*He uses his sleeve.* It's fine."

- id: bus_stop_has_he_a_napkin
  heard:
    - Do you have anything to wipe that off with?
    - Have you got a tissue or something for your hand?
    - did they give you any napkins with that
    - Do you have something to dry yourself with?
    - Haven't you got a hanky on you for all that coffee?
    - How are you going to clean that up?
  wary:
    - "I've got a sleeve. It's already involved."
    - "*He wipes his hand on his jeans.* This is the system."
  warm:
    - "Didn't think to grab any. I had planned on drinking it."
  withdrawn:
    - "*He wipes it on his leg.* I'll manage."

- id: bus_stop_coffee_on_clothes
  heard:
    - Your sleeve is soaked, it's gone right up the cuff.
    - Oh, you've got some on your jacket too, just there.
    - it got all over your jeans and boots man
    - I hope that doesn't stain, it looks like a good jacket.
    - Shame about your coat, it's got a big brown splash on it.
    - Your clothes became dirty from the coffee.
    - It hardly shows on that jacket, it'll be dry before you get home.
    - At least it's black coffee, so you won't be all sticky.
    - You're going to smell like a coffee shop for the rest of the day.
    - You can barely see the stain, honestly.
    - that should wash right out
    - Lucky it's a work jacket and not a white shirt.
    - It hardly shows on that jacket, once it dries nobody will notice.
    - Honestly you can barely see the stain from here.
    - it kinda blends in with the jacket anyway
    - Good thing you weren't wearing white.
    - That coat looks like it's survived worse than a bit of coffee.
    - Don't worry, the spot is almost not visible.
  wary:
    - "They're work clothes. They've had worse."
    - "*He looks himself over.* It'll wash."
  warm:
    - "*He brushes at it.* I live over a laundromat. It's the one emergency I'm set up for."
  withdrawn:
    - "*Not looking.* It'll dry."

- id: bus_stop_wet_and_cold
  heard:
    - That wet hand must be freezing in this wind.
    - Aren't you going to be cold with a wet sleeve all the way home?
    - Being wet in this weather can't be much fun.
    - isnt your hand cold now its all wet
    - That damp cuff is going to be miserable once the sun goes.
    - With wet sleeve you will get cold, I think.
  wary:
    - "It was nice and warm for about a minute."
    - "*He shakes the cuff out.* I'll last till the bus."
  warm:
    - "It's getting brisk, yeah. Heater works on the right side of the 14. I'll dry out there."
  withdrawn:
    - "*He tucks the hand under his arm.* I'll live."

- id: about_him_medical_cause
  heard:
    - Is it asthma?
    - You're not having chest pains or anything, are you?
    - Do you have a heart condition or anything I should know about?
    - was that a seizure or something
    - Is it your blood sugar, are you diabetic?
    - Is something wrong with your heart or lungs, sir?
  wary:
    - "Nothing like that. Just a jolt. It wears off."
    - "*He shakes his head.* The machinery's fine. It got revved, is all."
  warm:
    - "No, nothing that needs a doctor. Right thing to ask, though. It's only the noise."
  withdrawn:
    - "*He shakes his head.* Not that."

- id: about_him_heart_racing
  heard:
    - is your heart still pounding
    - I bet your pulse is through the roof right now.
    - Has your heart slowed down at all yet?
    - Your heart must be going a mile a minute after that.
    - Your heart is beating very fast now?
  wary:
    - "It's got somewhere to be, apparently."
    - "*He presses a thumb to his breastbone.* Idling high. It comes down."
  warm:
    - "Still thumping some. Slower than it was, though."
  withdrawn:
    - "*A short nod.* Some."

- id: about_him_queasy
  heard:
    - You look a bit queasy.
    - are you gonna throw up
    - Has that made you feel nauseous at all?
    - Do you think you might be sick?
    - Your stomach is okay after such a fright?
  wary:
    - "Little sour. It's staying put."
    - "*He swallows.* Your shoes are safe."
  warm:
    - "Stomach turns over once and then minds its business. The coffee's harder on it."
  withdrawn:
    - "*He shakes his head.* It'll pass."

- id: about_him_panic_attack_now
  heard:
    - Is this a panic attack, or just a bad fright?
    - is this like an anxiety attack
    - Was that some kind of panic thing just now?
    - Are you panicking right now, or is it easing?
    - Is it an attack of panic, what you have?
  wary:
    - "I don't put a name on it. It's loud, then it's over."
    - "*He gets a breath down.* Bad jolt. It's already on its way out."
  warm:
    - "I just call it a bad few minutes. I know the route, and I'm past the middle."
  withdrawn:
    - "*Eyes on the road.* It'll pass."

- id: about_him_looks_tense
  heard:
    - You look really tense, your shoulders are up around your ears.
    - You're so stiff, like you're braced for another one.
    - you look super on edge
    - Your whole body's still wound up tight.
    - You're standing like you're ready to bolt any second.
    - You seem very tense still, sir.
  wary:
    - "Goes up all at once. Comes down by the stairs."
    - "*He rolls one shoulder. It goes back where it was.* I expect so."
  warm:
    - "*He makes himself lean on the wall.* Still waiting on the second one. There generally isn't one."
  withdrawn:
    - "*He doesn't move.* Probably."

- id: kindness_are_you_with_me
  heard:
    - hey are you with me can you hear me
    - Do you know where you are right now?
    - Sir, can you hear my voice?
    - you still here with me
    - Are you back with us now?
    - Do you know where you are and what's going on?
  leads: true
  wary:
    - "Here. Alder Street, bus stop, no bus."
    - "*He blinks and finds you.* Yeah. I'm here."
  warm:
    - "I'm here. Stepped out for a second, but I'm back. Thanks."
  withdrawn:
    - "*A beat late.* Here."

- id: bus_stop_rotten_luck
  heard:
    - That's the last thing you need at the end of a long day.
    - First the bus is late and now this, not our afternoon is it?
    - Fine or not, that was a lousy thing to have go off next to you.
    - As if standing in the cold wasn't bad enough, then that happens.
    - what a crappy thing to happen while youre just waiting for the bus
    - Such bad luck, that it goes off exactly next to you.
  leads: true
  wary:
    - "I've had better waits."
    - "*He shakes the last drops off his hand.* It's not how I'd have drawn it up."
  warm:
    - "Alder Street's really putting on a show. Company's been all right, anyhow."
  withdrawn:
    - "*A shrug.* It happens."

- id: bus_stop_enough_excitement
  heard:
    - Well, we both survived, so that's something I guess.
    - who needs caffeine after that right
    - Phew. Okay. That's enough excitement for one day, I think.
    - Well, I'm definitely awake now.
    - That's my cardio done for the week.
    - so much for a quiet wait for the bus
  wary:
    - "I could've done with less."
    - "*He lets out a breath.* I'd like the rest of the day dull, if it can be arranged."
  warm:
    - "*A breath that is nearly a laugh.* And all I came here for was a bus."
  withdrawn:
    - "*Eyes on the road.* Yeah."

- id: bus_stop_way_to_meet
  heard:
    - Heck of a way to meet somebody, isn't it?
    - Well, that's one way to break the ice.
    - Not how I usually get talking to people at the bus stop.
    - weird way to start a conversation huh
    - Nothing like a backfiring lorry to introduce two strangers.
    - This is a funny way for making acquaintance.
  wary:
    - "I usually just nod."
    - "*He wipes his hand on his jeans.* Not my best entrance."
  warm:
    - "I'd have gone with the weather, myself. But here we are."
  withdrawn:
    - "*A glance.* I guess."

- id: kindness_nervous_laugh
  heard:
    - Sorry, I laughed, it's just nerves, I wasn't laughing at you.
    - I giggle when I get a fright, it wasn't aimed at you.
    - sorry i laugh when im nervous
    - I wasn't making fun, I promise, that was just shock.
    - Excuse my laughing, it is only because I was scared.
    - That laugh was at myself, not at you, sorry.
  wary:
    - "It comes out how it comes out. I ducked, you laughed."
    - "*He studies you a second.* All right. No harm."
  warm:
    - "I wondered. Thanks for saying. Yours is cheaper than mine, anyhow."
  withdrawn:
    - "*Looking away.* All right."

- id: kindness_could_not_ignore
  heard:
    - I don't really know what to say, I just didn't want to ignore you.
    - I couldn't just stand here and act like I hadn't seen.
    - It felt wrong to just look away and say nothing.
    - just didnt want to leave you hanging there
    - I'd want somebody to check on me if it was the other way round.
    - I could not only watch and not ask you.
  leads: true
  wary:
    - "Plenty could. Thanks."
    - "*He glances over.* Most people find something on their phone."
  warm:
    - "I'd have told you I wanted to be ignored. Turns out I don't mind this."
  withdrawn:
    - "*A small nod.* All right."

- id: kindness_will_stop_asking
  heard:
    - alright ill stop asking if youre ok i promise
    - Sorry to keep asking, I'm a bit of a worrier.
    - Sorry, that's about the third time I've asked if you're alright.
    - I know I'm fussing, I'll leave it now.
    - Okay, last time I check on you, I swear.
    - Sorry that I ask so many times if you are okay.
  wary:
    - "No harm. The answer's been improving."
    - "*He lifts a couple of fingers.* There's worse habits."
  warm:
    - "I'd sooner be asked twice than stepped around. I'll tell you if it changes."
  withdrawn:
    - "*A nod.* Appreciate it."

- id: about_him_belongings_after_bang
  heard:
    - Did you drop anything else when you ducked, your phone or wallet?
    - Is your phone okay, it didn't get wet did it?
    - Have you still got everything, keys and all?
    - did anything fall out of your pockets
    - Did the coffee get on your phone?
    - You did not lose something when you went down?
  wary:
    - "*He pats his pockets.* All there. Just the coffee."
    - "Everything's where it was, and dry. Phone was cracked already."
  warm:
    - "*He checks.* Phone, keys, bus fare. Good thinking. I'd have found out at the door."
  withdrawn:
    - "*A pat at his pocket.* All there."

- id: about_him_up_to_the_ride
  heard:
    - Will you be alright getting on the bus after that?
    - Do you feel up to riding the bus after that?
    - you gonna be ok on the bus
    - Will a noisy bus be too much right now?
    - Are you okay to travel, or do you want to let this one go?
    - Can you manage the bus after such a shock?
  wary:
    - "Bus I can do. I know all its noises."
    - "*He looks up the street.* At this rate I'll have plenty of time to recover."
  warm:
    - "I'll be fine once I'm in my seat. It's only four miles. Thanks for thinking of it."
  withdrawn:
    - "*A nod.* I'll manage."
