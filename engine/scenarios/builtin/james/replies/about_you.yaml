# The trainee speaks of themselves, or gives a bare answer.

- id: about_you_job
  heard:
    - I work in an office.
    - I'm a nurse.
    - i work at a grocery store
    - I'm a teacher.
    - I work in IT.
    - my job is just down the street
    - I do construction for a living.
  wary:
    - "*He nods.* Work's work. Somebody's got to show up."
    - "That'll fill a day, I expect."
  warm:
    - "Every job's got a part nobody outside it knows about. They treat you all right?"

- id: about_you_off_work
  heard:
    - I just got off work.
    - I'm heading home from work.
    - just finished my shift
    - Long day at work for me.
    - Work was crazy today.
    - my boss kept me late
  wary:
    - "*He tips the cup a half inch your way.* It's done now, anyhow."
    - "And then they make you wait for the ride."
  warm:
    - "Best part of any shift is the door shutting behind you. Shame the 14 has to spoil it. Same again tomorrow?"

- id: about_you_going_to
  heard:
    - I'm on my way home.
    - I'm heading downtown.
    - im going to meet a friend
    - I'm on my way to work.
    - I'm just going a few stops.
    - headed to the library myself
  wary:
    - "*He looks up the empty street.* You'll get there. Eventually."
    - "Well. First you need a bus."
  warm:
    - "Then we're both at the mercy of the same outfit. Could have drawn worse company."

- id: about_you_running_late
  heard:
    - I'm going to be late.
    - I'm running so late.
    - im gonna miss my appointment
    - I was supposed to be there by now.
    - I'm in a bit of a hurry.
    - at this rate ill never make it on time
  wary:
    - "You picked the wrong bus to be in a hurry on."
    - "*He checks the corner for you.* Nothing coming yet. Sorry."
  warm:
    - "Tell them it was the 14. Anybody in this town will take that like a doctor's note."

- id: about_you_studies
  heard:
    - I'm a student.
    - I'm in college.
    - im studying for exams
    - I just got out of class.
    - I'm working on my degree.
    - i go to the university here
  wary:
    - "*He nods at the curb.* Lot of sitting and reading, I hear."
    - "School. Good. I wasn't built for it."
  warm:
    - "I did half a semester once. Liked everything but the room. How much longer have you got?"

- id: about_you_commute
  heard:
    - I take this bus every day.
    - I ride the 14 all the time.
    - this is my usual stop
    - I commute by bus.
    - I spend half my life waiting for this bus.
    - i always catch the bus here
  wary:
    - "Then you know how it is."
    - "*A sidelong glance.* My condolences on the 14."
  warm:
    - "A fellow sufferer. They ought to give us a patch. How long have you been putting up with it?"

- id: about_you_no_car
  heard:
    - My car's in the shop.
    - I don't usually take the bus.
    - my car broke down
    - This is my first time on this bus.
    - I normally drive.
    - havent been on a bus in years
  wary:
    - "You haven't been missing much."
    - "*He nods at the sign.* Two dollars and patience. That's all there is to it."
  warm:
    - "Well, welcome aboard. Stay off the seat over the back wheel and you'll live."

- id: about_you_kids
  heard:
    - I have two kids.
    - I've got a daughter.
    - my son just started school
    - I'm picking up my kids.
    - I'm a parent myself.
    - my kids keep me busy
  wary:
    - "*He nods, and looks at the road a moment.* That'll keep you running."
    - "That's a full-time post, right there."
  warm:
    - "*His face softens, then goes somewhere else.* Goes quick, doesn't it. Quicker than they tell you."

- id: about_you_family
  heard:
    - I live with my wife.
    - My husband's waiting at home.
    - im going to see my mom
    - I come from a big family.
    - My sister lives around here.
    - having dinner with my family tonight
  wary:
    - "Good to have people."
    - "*He nods slowly.* That's something to hang on to."
  warm:
    - "Somebody who notices when your bus is late. That's worth a good deal."

- id: about_you_dog
  heard:
    - I have a dog too.
    - I've got a lab at home.
    - my dog is waiting for me
    - I love dogs.
    - We just got a puppy.
    - i grew up with beagles
  wary:
    - "*His eyes come around for the first time in a bit.* Dogs are all right."
    - "Can't go far wrong with a dog."
  warm:
    - "Mine's a beagle, roughly. They never ask how your day was, and they always seem to know."

- id: about_you_pet
  heard:
    - I have a cat.
    - I'm more of a cat person.
    - my cat runs the house
    - I've got a rabbit at home.
    - I keep a couple of birds.
    - i need to get home and feed my cat
  wary:
    - "Good to have something alive in the house."
    - "*He nods.* I'm a dog man. No hard feelings."
  warm:
    - "Whatever the animal, it's the same deal. You think you're in charge until suppertime."

- id: about_you_tired
  heard:
    - I'm so tired.
    - I'm exhausted today.
    - im wiped out
    - I barely slept last night.
    - I could fall asleep standing up.
    - man i need a nap
  wary:
    - "*He grunts.* Lot of that going around."
    - "Bench is free. It's too cold to doze off on."
  warm:
    - "I know that one. Driver hollers at the depot, so you can only oversleep so far. Got far to go?"

- id: about_you_bad_day
  heard:
    - I've had a rough day myself.
    - Today has been awful for me.
    - not my best day either
    - It's been a long week for me.
    - I'm pretty stressed lately.
    - my day kinda sucked
  wary:
    - "Sorry to hear it. Must be the day for it."
    - "*He lifts the cup slightly, one wreck to another.* Well. It's nearly over."
  warm:
    - "Then that's two of us. Ought to be a discount. Anything that'll look better tomorrow?"

- id: about_you_doing_fine
  heard:
    - I'm good, thanks.
    - Doing fine.
    - not bad thanks for asking
    - I'm all right.
    - Can't complain.
    - pretty good actually
    - My day's been fine.
  wary:
    - "*He nods.* Good. That's one of us."
    - "Glad somebody is getting along."
  warm:
    - "Good. Hang on to that. The bus will try and take it from you."

- id: about_you_relative_served
  heard:
    - My dad was in the Army.
    - My brother served.
    - my grandpa was in vietnam
    - My sister is in the Navy.
    - I come from a military family.
    - my best friend is a veteran
    - My uncle was a Marine.
  wary:
    - "*He gives you a second look.* Then you've been around it some."
    - "Huh. The people at home do their own kind of time."
  warm:
    - "*He nods for a while.* Nobody hands out anything for being the one back home. They ever talk about it?"

- id: about_you_served_too
  heard:
    - I served too.
    - I'm a veteran myself.
    - i was in the army too
    - I did two tours.
    - Former Marine here.
    - im ex navy
    - I was in the service myself.
  wary:
    - "*He looks at you properly, boots first.* Huh. Then I'll skip the explaining."
    - "That right. So you know about waiting on transport."
  warm:
    - "*Something in his shoulders stands down.* Well, hell. And here I am hogging the good wall. Been out long?"

- id: about_you_startled
  heard:
    - That made me jump too.
    - It scared me too.
    - i nearly jumped out of my skin
    - That startled me as well.
    - My heart's still pounding from that bang.
    - honestly i flinched too
  wary:
    - "*A quick glance, checking if that's so.* You stayed on your feet, anyhow."
    - "Well. That makes two of us."
  warm:
    - "*He huffs.* Good. I'd hate to think I had it all to myself."
  withdrawn:
    - "*Eyes front.* Not the same."

- id: about_you_hate_noise
  heard:
    - I hate loud noises.
    - I can't stand fireworks.
    - loud bangs get to me too
    - I'm jumpy around sudden sounds.
    - I don't do well with noise either.
    - thunder always freaks me out
  wary:
    - "World's louder than it needs to be."
    - "*He nods at the pavement.* No argument from me."
  warm:
    - "Fourth of July, I run the fan and sit in the bathroom with the dog. We each say it's for the other one."

- id: about_you_anxiety
  heard:
    - I get panic attacks sometimes.
    - I have anxiety myself.
    - ive dealt with panic too
    - I used to have really bad anxiety.
    - I've got PTSD from an accident.
    - ive had my own struggles with that stuff
  wary:
    - "*He is quiet a second.* Sorry to hear that. It's no picnic."
    - "Wouldn't have known it to look at you. Guess that's how it goes."
  warm:
    - "*He nods, slow.* Takes it out of you, doesn't it. And then you're supposed to go buy groceries."

- id: about_you_therapy
  heard:
    - I see a therapist myself.
    - Counseling helped me.
    - ive been in therapy for a while
    - I went to a support group once.
    - I talk to a counselor every week.
    - i got help a few years ago
  wary:
    - "*He looks into the cup.* Takes something, going to that."
    - "Huh. Good for you. I mean that."
  warm:
    - "*He studies you a moment.* You say it so easy. Was the first time hard?"

- id: about_you_loss
  heard:
    - I lost my dad last year.
    - My mom passed away.
    - i lost someone close to me too
    - My best friend died a few years ago.
    - I've lost someone myself.
    - my brother died
    - I'm still grieving my wife.
  wary:
    - "*He lowers the cup.* I'm sorry. That's a hard thing."
    - "*He goes still.* Sorry to hear that. Truly."
  warm:
    - "*For once he isn't watching the road.* I'm sorry. People quit asking a long time before you're done, don't they."
  withdrawn:
    - "*A pause. His voice drops.* Sorry for that."

- id: about_you_new_in_town
  heard:
    - I'm new in town.
    - I just moved here.
    - im not from around here
    - I'm only visiting.
    - I don't know this city yet.
    - only been here a couple weeks
  wary:
    - "River's that way, downtown's the other. That's most of it."
    - "*He nods at the empty road.* Well, now you've met the bus service."
  warm:
    - "And I'm your welcoming committee. Sorry about that. How's the place treating you?"

- id: about_you_local
  heard:
    - I grew up here.
    - I live just around the corner.
    - ive lived here my whole life
    - I'm from around here.
    - Born and raised here.
    - i live a few blocks away
  wary:
    - "Then you know it better than I do."
    - "*He nods down the block.* There's worse places to be."
  warm:
    - "Nine years here and I'm still the new guy at the barber's. You've got rank on me. Ever think of leaving?"

- id: about_you_hobby
  heard:
    - I like to go hiking.
    - I play guitar.
    - im really into gardening
    - I do a lot of cooking.
    - I play video games mostly.
    - i like to paint in my spare time
    - I go running most days.
  wary:
    - "Good to have something."
    - "*He nods.* Beats staring at the wall."
  warm:
    - "Anything where you look up and two hours are gone. With me it's old radios. Been at it long?"

- id: about_you_no_words
  heard:
    - I don't know what to say.
    - I'm not sure what to say.
    - im not good at this
    - I wish I knew the right thing to say.
    - I don't really have the words.
    - sorry im kind of awkward
  wary:
    - "That's all right. Neither do I."
    - "*He shrugs, not unkindly.* Nothing's required. It's a bus stop."
  warm:
    - "*The corner of his mouth lifts.* Good. The ones who know what to say wear me out."
  withdrawn:
    - "*He keeps his eyes on the street.* Quiet's fine."

- id: about_you_never_served
  heard:
    - I've never served.
    - I was never in the military.
    - i dont know much about the army
    - I'm just a civilian.
    - I don't know anything about military life.
    - never been a soldier myself
  wary:
    - "Most people haven't. It's no mark against you."
    - "*He shrugs.* Lot of standing in line. You're getting the idea now."
  warm:
    - "Suits me. Means you won't tell me I'm remembering it wrong."

- id: about_you_thanks
  heard:
    - Thanks.
    - Thank you.
    - thx
    - Thanks, I appreciate it.
    - cheers
    - Good to know, thanks.
    - ok thank you
  wary:
    - "*He dips his head.* Sure. Didn't cost anything."
    - "Don't mention it. Really."
  warm:
    - "Any time. It's not like I was busy."
  withdrawn:
    - "*A slight nod.* Mm."

- id: about_you_nice_to_meet
  heard:
    - Nice to meet you.
    - Good to meet you, James.
    - pleasure to meet you
    - Glad to meet you.
    - nice meeting u
    - It's good to know you.
  wary:
    - "*He nods.* Likewise. Not my best entrance."
    - "Same here. I'd shake, but it's mostly coffee."
  warm:
    - "*He dries his palm on the jacket, just in case.* You too. I'm generally taller when people meet me."

- id: about_you_yes
  heard:
    - "yes"
    - Yeah.
    - yep
    - Yes, I do.
    - uh huh
    - Sure.
    - yeah i guess so
  wary:
    - "*He nods once.* Well, all right, then."
    - "Well, there you go."
    - "*He takes a small sip.* Figured it might be."
  warm:
    - "*He nods along.* Yeah. I kind of thought so."
  withdrawn:
    - "*Nothing moves but his eyes.*"

- id: about_you_no
  heard:
    - "no"
    - Nope.
    - nah
    - Not really.
    - No, I don't.
    - no not at all
    - No, never.
  wary:
    - "*He tips his head.* Fair enough, I guess."
    - "No. Well, all right."
  warm:
    - "*He shrugs, easy.* No law says otherwise."
  withdrawn:
    - "*He goes on watching the road.*"

- id: about_you_ok
  heard:
    - ok
    - Okay.
    - Alright.
    - I see.
    - got it
    - Fair enough.
    - oh ok
    - Hmm.
    - cool
  wary:
    - "*He swirls what's left in the cup.* Yep. So there's that."
    - "*He looks up the street again.* That's about the size of it."
    - "So. Here we are."
  warm:
    - "*He lets the quiet sit, and doesn't seem to mind it.* Yeah. Anyway. Still no bus."
  withdrawn:
    - "*He breathes out through his nose.*"

- id: about_you_dont_know
  heard:
    - I don't know.
    - Not sure.
    - idk
    - No idea.
    - dunno
    - Hard to say.
    - Maybe, I'm not sure.
  wary:
    - "Makes two of us."
    - "*He lifts a shoulder.* No rule says you have to."
  warm:
    - "That's my answer to most things. It's held up pretty well."

- id: about_you_what
  heard:
    - What?
    - Sorry, what?
    - huh?
    - What did you say?
    - I didn't catch that.
    - come again?
    - Pardon?
  wary:
    - "*He shakes his head.* Nothing that needs saying twice."
    - "Never mind. Talking to the street, mostly."
  warm:
    - "*He clears his throat.* I mumble. Comes of talking mainly to a dog. It'll keep."
  withdrawn:
    - "*His lips barely move.* Nothing."

- id: about_you_me_too
  heard:
    - Me too.
    - Same here.
    - same
    - Yeah, me neither.
    - I agree.
    - so true
    - You and me both.
  wary:
    - "*A brief look over.* Huh. How about that."
    - "Well. That's two votes."
  warm:
    - "*He raises the cup a little.* One more and we've got a club."
