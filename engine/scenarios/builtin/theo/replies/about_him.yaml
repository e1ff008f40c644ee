# Plain questions about Theo. He dodges but never denies, and no line says that he is fine. Where a
# question touches a memory, a guarded answer stands until it is told, and a twin takes over.

# How he is
- id: about_him_okay
  until: admits
  leads: true
  heard:
    - Are you okay?
    - You all right?
    - u ok
    - Is everything okay with you?
    - you good man
    - Theo, are you doing all right?
    - everything alright buddy
  wary:
    - "*He rocks a hand from side to side.* I'm dressed and I answered the door. Let's not get greedy."
    - "Okay is such a strong word."
  warm:
    - "*He starts to nod, and it turns into a shrug.* I've been okayer."
  withdrawn:
    - "I'm on a couch."

- id: about_him_how_are_you
  until: admits
  leads: true
  heard:
    - How are you?
    - How's it going?
    - how you doing
    - How have you been?
    - hows life
    - How are things with you these days?
    - How are you holding up?
    - How are you doing, really?
    - How have you been feeling lately?
    - How have these last few weeks been?
    - How have you been feeling?
    - How are you feeling these days?
  wary:
    - "*He plucks at his sweatpants.* Oh, you know. Gently used."
    - "Two and a half stars. Parking was easy."
    - "*He wobbles a hand.* I've been better. I'm trying to think when."
  warm:
    - "*He scratches his jaw.* Not my best season."
    - "*He lets the smile go.* Not great, honestly."
  withdrawn:
    - "About how I look."
    - "Been better."

- id: about_him_okay_told
  needs: admits
  leads: true
  heard:
    - Are you okay?
    - u ok
    - How are you doing?
    - You all right?
    - hows it going
    - How are you holding up?
    - How have you been?
    - How are you feeling right now?
    - Where's your head at now?
    - How are you doing with all this?
  wary:
    - "Not okay. It's kind of restful, getting to just say that."
    - "*He checks.* Shaky. Better for having somebody here."
    - "Not okay, but I can keep talking. That's new."
  warm:
    - "*He lets out a breath.* Wrung out. But it's the first time in a while I'm not also pretending."
    - "Tired, and sort of relieved. Like after a fever."
  withdrawn:
    - "You know how I am. I told you."
    - "Pretty raw."

- id: about_him_sure
  until: admits
  leads: true
  heard:
    - Are you sure you're okay?
    - You don't seem okay to me.
    - Are you really all right, though?
    - No, seriously, how are you?
    - I don't buy that you're fine.
    - you sure youre good
    - you sure
    - Are you sure that's all it is?
    - I don't think you're fine.
    - Come on, how are you really?
    - I'm not buying it, Theo.
  wary:
    - "*He adjusts his glasses.* I never said fine. I was very careful about that."
    - "I forgot how hard you are to get anything past."
  warm:
    - "*He drops the voice.* I'm not at my best. You're not imagining it."
  withdrawn:
    - "Think what you want."

- id: about_him_new
  until: admits
  leads: true
  heard:
    - What's new?
    - What's up?
    - sup
    - Anything new with you?
    - What have you been up to lately?
    - whatcha been doing
    - So, catch me up on your life.
  wary:
    - "*He looks around for something to report.* Not a lot. I moved to this end of the couch."
    - "It's been a slow news month."
  warm:
    - "Less than I'd like to tell you. It's mostly been me and this room."
  withdrawn:
    - "Nothing new."

- id: about_him_day
  leads: true
  heard:
    - How was your day?
    - What did you do today?
    - rough day?
    - How has today been?
    - hows your day been going
    - Did you get up to anything today?
  wary:
    - "Four hours of mattress chats, and then I polished an appliance."
    - "*He thinks back.* Long, for how little was in it."
  warm:
    - "I worked, I found a box, I texted you. The text took the longest."
  withdrawn:
    - "Worked. Sat."

- id: about_him_typical_day
  leads: true
  heard:
    - Tell me about a typical day for you.
    - What are you doing with yourself these days?
    - What do your days look like?
    - what do you do all day
    - How have you been spending your time?
    - Walk me through a normal day.
  wary:
    - "Feed the cat, four hours of mattresses, cereal. Then the couch until it's late enough to not sleep."
    - "*He points around the room.* There, then there, then back there. It's a small circuit."
  warm:
    - "Not much happens. I work, and then I sort of wait."
  withdrawn:
    - "Work. Couch."

- id: about_him_looks_tired
  leads: true
  heard:
    - You look exhausted.
    - Are you tired?
    - you look rough man
    - You've got bags under your eyes.
    - You seem really worn out.
    - No offense, but you look like hell.
    - You look like you haven't slept.
    - you look like you havent slept in days
    - You seem worn out tonight.
    - You don't look well, Theo.
  wary:
    - "*He pushes at his curls, to no effect.* I'm pretty tired. And this is with the good lighting."
    - "I'm running on fumes, and they're store brand."
  warm:
    - "*He takes off his glasses and puts them back on.* I'm beat. I was hoping the frames covered it."
  withdrawn:
    - "I'm tired. I own a mirror."

- id: about_him_mood
  until: gray_funny
  leads: true
  heard:
    - Are you depressed?
    - Do you think you might have depression?
    - Have you been feeling down?
    - How has your mood been?
    - you seem sad
    - Are you happy?
    - is it depression
    - Have you been feeling low lately?
    - Are you struggling with your mental health?
  wary:
    - "*He tugs an earlobe.* I've been pretty low. I wouldn't put it on the brochure."
    - "Something's definitely sitting on me. Nobody with a diploma has named it."
  warm:
    - "*He takes his time.* I've been down, and for too long to call it a mood."
  withdrawn:
    - "I've been low."

- id: about_him_mood_told
  needs: gray_funny
  leads: true
  heard:
    - How has your mood been?
    - you seem sad
    - Are you happy?
    - Have you been feeling low lately?
    - Do you have any good days?
    - are you unhappy
  wary:
    - "Flat, mostly. Same gray, morning and night."
  warm:
    - "*He shakes his head a little.* I remember happy. It's like a phone number I used to have."
  withdrawn:
    - "Gray. I said."

- id: about_him_last_happy
  heard:
    - When did you last feel happy?
    - When was the last time you felt like yourself?
    - When did you last have a good day?
    - when were things last ok
    - Can you remember the last time you felt good?
    - When did you last really laugh?
  wary:
    - "*He has to go back a way.* October, maybe. There was a Sunday with nine people and a smoke alarm."
    - "Sometime in the fall. I didn't know to write it down."
  warm:
    - "Last fall, I think. It bothers me how long I had to look."
  withdrawn:
    - "Fall, I guess."

- id: about_him_sleep
  heard:
    - Have you been sleeping?
    - How are you sleeping?
    - you getting any sleep
    - Do you have trouble sleeping?
    - Did you sleep last night?
    - Are you getting enough rest?
    - is it insomnia
  wary:
    - "I sleep badly. Four hours, in installments. And I work in mattresses."
    - "*He rubs one eye.* I'm no good at it at night. I'm tremendous at two in the afternoon."
  warm:
    - "I drop off all right, and then I'm wide awake in the dark. It's been that way most of the winter."
  withdrawn:
    - "I don't sleep much."

- id: about_him_sleep_long
  after: about_him_sleep
  heard:
    - Since when?
    - How long has that been going on?
    - for how long
    - When did that start?
    - Is it every night?
    - has it been like that a while
  wary:
    - "Most nights since before Christmas. I know that ceiling very well."
  warm:
    - "*He counts, and gives up.* December or so, nearly every night. I kind of forgot it's not normal."

- id: about_him_sleep_why
  after: about_him_sleep
  leads: true
  heard:
    - Why not?
    - What keeps you up?
    - how come
    - Why is that?
    - What wakes you?
    - why do you think that is
  wary:
    - "*He taps his temple.* Noisy upstairs neighbor."
  warm:
    - "My head gets going, and it's not good company at that hour."

- id: about_him_eating
  until: gray_funny
  heard:
    - Have you been eating?
    - Are you eating properly?
    - hows your appetite
    - Have you lost weight?
    - Are you getting real meals?
    - you look thinner
  wary:
    - "I eat when I think of it. Cereal's been doing a lot of the work."
    - "*He pulls at his waistband.* Meals have gotten kind of freelance. Don't tell my mother."
  warm:
    - "I don't eat like I used to. Wes keeps offering to make me eggs."
  withdrawn:
    - "I eat some."

- id: about_him_eating_told
  needs: gray_funny
  heard:
    - Have you been eating?
    - Are you eating properly?
    - hows your appetite
    - Have you lost weight?
    - Are you getting real meals?
    - you look thinner
  wary:
    - "It's all or nothing. A whole pizza, then two days of cereal. It all tastes like the box."
  warm:
    - "*He shrugs.* I eat on and off. It's hard to remember to, when it doesn't taste like anything."
  withdrawn:
    - "I eat off and on."

- id: about_him_dinner
  heard:
    - Have you had dinner?
    - Did you eat yet?
    - are you hungry
    - What did you have for dinner?
    - Have you eaten anything today?
    - When did you last eat?
  wary:
    - "No dinner yet. There was some cereal around eleven."
    - "*He has to think.* Cereal, this morning. Dinner kind of slipped the net."
  warm:
    - "Nothing since a bowl of cereal. I probably should, now that you say it."
  withdrawn:
    - "Haven't had dinner."

- id: about_him_drinking
  heard:
    - Do you drink much these days?
    - Have you been drinking?
    - are you drunk
    - Have you been hitting the bottle?
    - How much alcohol do you drink?
    - Is booze part of this?
    - Are you sober right now?
    - Have you been drinking to cope?
  wary:
    - "Not a drop tonight, and hardly ever. One beer and I need a nap."
    - "*He lifts his can.* Ginger ale. Drinking's never been my thing."
  warm:
    - "I'm sober. I think my last drink was at somebody's wedding."
  withdrawn:
    - "I'm sober."

- id: about_him_drugs
  heard:
    - Are you on drugs?
    - Do you smoke?
    - are you high
    - Have you been smoking weed?
    - Are you using drugs?
    - do you vape
  wary:
    - "No drugs, no smoking. This is all naturally occurring."
  warm:
    - "*He shakes his head.* I don't touch any of it. Fair thing to ask, the way the place looks."
  withdrawn:
    - "No drugs. No smoking."

- id: about_him_taken
  quality: [miss, neutral, hit]
  heard:
    - Have you taken anything?
    - Did you take something tonight?
    - are you on something right now
    - Have you had anything tonight that I should know about?
    - Did you take anything before I got here?
    - Are you using anything to get through it?
  wary:
    - "There's nothing in me but cereal and ginger ale. That's the truth."
    - "*He meets your eye.* Nothing at all. This is all me."
  withdrawn:
    - "Only ginger ale."

- id: about_him_prescribed
  heard:
    - Are you on any medication?
    - Are you taking antidepressants?
    - do you take meds
    - Has anyone prescribed you anything?
    - Are you being treated for anything?
    - Did you stop your medication?
  wary:
    - "I'm not on anything, and haven't been. Nobody's treating me for a thing."
  warm:
    - "*He shakes his head.* No prescriptions. I've been going it alone, with the results you see."
  withdrawn:
    - "Not on anything."

- id: about_him_medication_idea
  quality: [miss, neutral, hit]
  heard:
    - Have you ever considered medication?
    - Would you be open to trying antidepressants?
    - Medication helps a lot of people.
    - maybe meds could help
    - Have you thought about asking a doctor for something for your mood?
    - How would you feel about going on medication?
  wary:
    - "I'm not against it. I'd want somebody with a diploma to tell me, though."
    - "*He shrugs.* I've never been on anything. I'd listen, if a doctor brought it up."
  warm:
    - "If a doctor thought it would help, I'd try. I'm not attached to feeling like this."
  withdrawn:
    - "That'd be up to a doctor."

- id: about_him_sick
  until: gray_thirty
  heard:
    - Have you been sick?
    - Are you ill?
    - How's your health?
    - did you have the flu or something
    - Is something physically wrong?
    - Are you coming down with something?
    - Are you dying or something?
    - Have you ever been diagnosed with anything?
    - Do you have any medical conditions?
    - Did you get some bad test results?
  wary:
    - "Physically, everything works. I'd have loved a flu, it explains itself."
  warm:
    - "*He pats his chest.* The body's holding up. I can't pin this on the body."
  withdrawn:
    - "It's not a bug."

- id: about_him_outside
  heard:
    - Have you been getting out of the house?
    - When did you last go outside?
    - do you get any exercise
    - Have you left the house this week?
    - Do you ever get some fresh air?
    - Are you just staying in all the time?
  wary:
    - "I took the trash out Monday. Both ways on foot."
    - "*He nods toward the blinds.* I don't get out much. I hear it's still there."
  warm:
    - "I hardly go out. Once work moved to the couch, there stopped being a reason for shoes."
  withdrawn:
    - "I stay in."

- id: about_him_doctor
  until: gray_knee
  leads: true
  heard:
    - Have you seen a doctor?
    - Have you talked to a doctor about this?
    - when did you last go to the doctor
    - Have you had a checkup lately?
    - Does your doctor know how you've been?
    - been to the doc at all
  wary:
    - "*He makes a face.* The doctor's a longer answer than you'd think."
    - "That one's a little embarrassing, actually."
  warm:
    - "*He rubs his neck.* There's a story there, and I don't come out of it well."
  withdrawn:
    - "Not getting into that."

- id: about_him_doctor_told
  needs: gray_knee
  heard:
    - Have you seen a doctor?
    - Have you been back to the doctor since?
    - when did you last go to the doctor
    - Have you had a checkup lately?
    - Does your doctor know how you've been?
    - been to the doc at all
  wary:
    - "Just the once, in February. As far as she knows, I'm a delightful man with a knee."
  warm:
    - "*He shakes his head.* Not since the knee. She doesn't know any of this yet."
  withdrawn:
    - "February. You heard how it went."

- id: about_him_therapy_now
  heard:
    - Are you seeing a therapist?
    - Do you have a counselor right now?
    - are you in therapy
    - Are you getting any professional help at the moment?
    - Do you see a psychiatrist?
    - Are you currently talking to anyone, like a professional?
  wary:
    - "I don't have anybody like that right now. The cat sits in, but he's not licensed."
  warm:
    - "*He shakes his head.* Nobody, at the moment. It's been an in-house operation."
  withdrawn:
    - "Not seeing anybody."

- id: about_him_therapy_past
  until: gray_barb
  leads: true
  heard:
    - Have you ever been to therapy?
    - Have you ever seen a counselor before?
    - ever tried counseling
    - Have you been through anything like this before?
    - Did you get help for something like this in the past?
    - Have you ever been depressed before?
  wary:
    - "*He squints.* That's going back into the archives. I'd have to work up to it."
  warm:
    - "I haven't thought about my history in a while. Give me a second with that one."
  withdrawn:
    - "I'm not doing my history."

- id: about_him_therapy_past_told
  needs: gray_barb
  heard:
    - Have you ever been to therapy?
    - Have you seen a counselor since then?
    - ever tried counseling
    - Have you been through anything like this before?
    - Was that the only time you got help?
    - Have you ever been depressed before?
  wary:
    - "The one stretch at twenty, and the one counselor. Nobody since Barb."
  warm:
    - "*He holds up a finger.* Once, with Barb. Then I graduated and figured that covered me for life."
  withdrawn:
    - "Just Barb."

# The missing weeks
- id: about_him_where_been
  leads: true
  heard:
    - Where have you been?
    - Where did you disappear to?
    - where you been hiding
    - Why haven't I seen you in weeks?
    - You dropped off the face of the earth.
    - You've been MIA for over a month.
  wary:
    - "*He pats the cushion.* Right here. You can see the dent."
    - "Home, mostly. I've been keeping a very low profile, around couch height."
  warm:
    - "Here, the whole six weeks. I know how that looked from outside."
  withdrawn:
    - "Home."

- id: about_him_texts
  leads: true
  heard:
    - Why haven't you answered my texts?
    - Did you get my messages?
    - why did you ghost me
    - How come you never call me back?
    - You left me on read for weeks.
    - Why did you stop replying in the group chat?
    - I've texted you so many times.
  wary:
    - "*He winces.* I saw every one. I kept waiting till I had a good reply, and then it was March."
    - "I got them. After three days you need an apology, and after ten you need a really great one."
  warm:
    - "I read them all, some twice. I just couldn't get my thumbs to go. I'm sorry."
  withdrawn:
    - "I saw them."

- id: about_him_canceling
  leads: true
  heard:
    - Why do you keep canceling?
    - Why did you bail on our plans?
    - you keep flaking on me
    - You've canceled the last three times.
    - How come you never show up anymore?
    - Why don't you want to hang out anymore?
  wary:
    - "I mean it every time I say yes. Then the day comes, and it turns out I sent the wrong guy."
    - "*He ducks his head.* I know. I've become a real artist of the four o'clock text."
  warm:
    - "I want to go, right up until it's time to. It was never about the company."
  withdrawn:
    - "Wasn't up to it."

- id: about_him_mad_at_me
  heard:
    - Are you mad at me?
    - Did I do something wrong?
    - Have you been avoiding me?
    - was it something i said
    - Are we okay, you and me?
    - I thought you were upset with me.
  wary:
    - "*He looks stricken.* It's nothing you did. I've been a lousy friend to everybody equally."
    - "You and I are good. None of this is about anything you did."
  warm:
    - "I've never been mad at you in my life. I hate that you had to wonder."
  withdrawn:
    - "It's nothing you did."

- id: about_him_why_tonight
  until: admits
  heard:
    - Why did you ask me over?
    - Why tonight?
    - what did you want to see me about
    - What made you text me today?
    - Is this why you invited me?
    - So what's the occasion?
  wary:
    - "*He nods at the box.* Officially, that. She doesn't ship well."
    - "It had been too long, and I had a box with your name on it."
  warm:
    - "I wanted to see you. The box gave me a reason that fit in a text."
  withdrawn:
    - "The box."

- id: about_him_why_tonight_told
  needs: admits
  heard:
    - Why did you ask me over?
    - Why tonight?
    - what did you want to see me about
    - What made you text me today?
    - Were you hoping I would ask?
    - Did you want me to notice?
  wary:
    - "I told myself it was about the box. I could have left that on your porch, though."
  warm:
    - "*He thinks.* Some of me wanted to get caught. I'm glad that part had the phone."
  withdrawn:
    - "I wanted to see somebody."

- id: about_him_seen_anyone
  leads: true
  heard:
    - Have you been seeing any of your friends?
    - Who have you been hanging out with?
    - have you talked to anybody lately
    - Has anyone else been over?
    - Do you spend all day alone?
    - Have you been lonely?
  wary:
    - "It's been Wes in the hallway, and a lot of strangers with back pain."
    - "*He counts, and gets to one finger.* You're the first guest since January."
  warm:
    - "I've been on my own a lot. I arranged that myself, and I don't love it."
  withdrawn:
    - "It's mostly just me."

# Work and money
- id: about_him_job
  heard:
    - What are you doing for work now?
    - Where do you work?
    - whats your job these days
    - Are you working?
    - What do you do for a living?
    - Are you still at the mattress company?
  wary:
    - "Customer chat for a mattress company, part time, from this couch. I'm the little window that pops up."
    - "I answer chats about mattresses. People keep asking if I'm a real person."
  warm:
    - "*He types on the air.* Mattress support, twenty hours a week. Hi there, I'm sorry to hear about your sag."
  withdrawn:
    - "Mattress chats."

- id: about_him_job_like
  after: about_him_job
  heard:
    - Do you like it?
    - How is it?
    - is it any good
    - What's that like?
    - How's that going?
    - Is it boring?
  wary:
    - "It's dull, and nobody's mean for long. They're all too tired."
  warm:
    - "*He shrugs.* There's a script. I got a note for adding jokes, so I stopped."

- id: about_him_job_pay
  after: about_him_job
  heard:
    - Does it pay well?
    - How much does it pay?
    - is it enough
    - What do they pay you?
    - Can you live on that?
    - Is it decent money?
  wary:
    - "Fifteen an hour, and ten percent off a mattress."
  warm:
    - "*He holds a finger and thumb close together.* Fifteen an hour. It's no radio money, and radio was no money."

- id: about_him_work_going
  heard:
    - How's work?
    - How's the mattress job?
    - hows the new job going
    - Do you like your job?
    - How are the mattress people treating you?
    - Is work stressing you out?
  wary:
    - "It's not hard, it's just long. Today a man sent me eleven photos of a dip."
    - "*He shrugs.* It's a job. I paste the return policy and say I understand."
  warm:
    - "Quiet. I can do a whole shift without using my voice, which is a strange thing for me."
  withdrawn:
    - "It's work."

- id: about_him_layoff
  leads: true
  heard:
    - What happened with the radio station?
    - Why did you lose your job?
    - did you get fired
    - When were you laid off?
    - Are you still at the station?
    - How did the layoff happen?
  wary:
    - "The station got sold in January, and I wasn't included. Five years, and I got to keep the mug."
    - "Laid off in January. The new owners get their ads from somewhere in Texas."
  warm:
    - "*He rubs his nose.* They sold the place in January and let nine of us go on one call. I was on mute for it."
  withdrawn:
    - "Laid off. January."

- id: about_him_layoff_warning
  after: about_him_layoff
  heard:
    - Did you see it coming?
    - Did they give you any notice?
    - just like that?
    - Was it a surprise?
    - Did they give you severance?
    - did they warn you
  wary:
    - "No warning, and two weeks' pay. I was halfway through a jingle for a gutter company."
  warm:
    - "*He shakes his head.* Out of nowhere, with two weeks' pay. I'd brought in muffins that day."

- id: about_him_miss_radio
  leads: true
  heard:
    - Do you miss the radio station?
    - Do you miss writing ads?
    - you loved that job
    - Did you like working in radio?
    - Would you go back to radio?
    - You were so good at those ads.
  wary:
    - "I loved that dumb job. I got paid to rhyme things with carpet."
  warm:
    - "*He nods slowly.* I miss it. Mostly having a hallway, with people in it."
  withdrawn:
    - "It was a good job."

- id: about_him_job_hunt
  heard:
    - Are you looking for another job?
    - How's the job search going?
    - any interviews
    - Have you applied anywhere?
    - Any leads on something full time?
    - Have you updated your resume?
  wary:
    - "I sent out thirty applications in January. One place wrote back, to say the link had expired."
    - "*He glances at the laptop.* It's stalled. I open the resume, we look at each other."
  warm:
    - "Nothing so far, and I've mostly stopped. It's hard to write a page on how great I am right now."
  withdrawn:
    - "No leads."

- id: about_him_money
  until: tab_rent
  leads: true
  heard:
    - Are you doing okay for money?
    - How are your finances?
    - are you broke
    - Can you afford the rent?
    - Are you keeping up with your bills?
    - Is money tight?
    - Are you in debt?
  wary:
    - "*He sucks his teeth.* Money's not my strongest category."
    - "It's been a humbling quarter."
  warm:
    - "*He looks at the coffee table.* It's tight. It's a sore spot, honestly."
  withdrawn:
    - "I don't want to talk money."

- id: about_him_money_told
  needs: tab_rent
  heard:
    - Are you doing okay for money?
    - How are your finances?
    - are you broke
    - Can you afford next month's rent?
    - Are you keeping up with your bills?
    - Is money tight?
  wary:
    - "I can do groceries and the phone. The rent's where it turns into Wes."
  warm:
    - "*He exhales.* I'm short every month, and April's coming. I think about it more than I think about anything nice."
  withdrawn:
    - "Broke. I told you."

- id: about_him_trivia_stopped
  until: gray_funny
  leads: true
  heard:
    - Why did you stop hosting trivia?
    - Are you still doing trivia night?
    - hows trivia going
    - Why weren't you at Dino's on Tuesday?
    - When are you coming back to trivia?
    - Did you quit trivia?
  wary:
    - "Priya's had the mic for five weeks. I'm calling it a sabbatical."
    - "*He looks at his socks.* I've been taking some Tuesdays off. All of them, lately."
  warm:
    - "I haven't been up to it. I keep telling Priya one more week, and she keeps saying no problem."
  withdrawn:
    - "Priya's covering."

- id: about_him_trivia_stopped_told
  needs: gray_funny
  heard:
    - Is that why you stopped hosting trivia?
    - Are you still doing trivia night?
    - hows trivia going
    - Why weren't you at Dino's on Tuesday?
    - When are you coming back to trivia?
    - Did you quit trivia?
  wary:
    - "Priya has it for now. It's hard to run a room when you can't tell what's funny."
  warm:
    - "*He rubs his jaw.* Last time I hosted, the whole place was roaring and I felt like the coat rack. So I called Priya."
  withdrawn:
    - "I can't host like this."

- id: about_him_trivia_stand_in
  after: about_him_trivia_stopped
  heard:
    - Is she any good?
    - How's she doing?
    - who is she
    - Do people like her?
    - Is she better than you?
    - does she mind
  wary:
    - "Priya used to keep score for me. She's good, and she doesn't mind. She even ends on time."
  warm:
    - "*He nods.* She's my old scorekeeper, and she's great. She still announces she's only filling in."

# Family
- id: about_him_family
  leads: true
  heard:
    - How's your family?
    - How is everybody back home?
    - hows the fam
    - Tell me about your family.
    - Is everyone in your family well?
    - Are you close with your family?
  wary:
    - "All healthy, all loud, all very close. Mom and Dad in Toledo, Nina's bunch across town."
    - "They're good. There's a family chat, and it's mostly my father's thumb."
  warm:
    - "*His face softens.* They're well. They're a lot, and I'm crazy about them."
  withdrawn:
    - "They're fine."

- id: about_him_family_seen
  until: zoe_party
  leads: true
  heard:
    - Have you been seeing your family?
    - When did you last see Zoe?
    - have you been over to ninas lately
    - Did you go to Zoe's birthday party?
    - How was your niece's birthday?
    - Have you visited your sister recently?
  wary:
    - "*He scratches his eyebrow.* That's a bit of a tender area."
    - "I'm not exactly caught up on family."
  warm:
    - "*He is slow to answer.* I'm not proud of that department right now."
  withdrawn:
    - "Pick something else."

- id: about_him_family_seen_told
  needs: zoe_party
  heard:
    - Have you been seeing your family?
    - When did you last see Zoe?
    - have you been over to ninas lately
    - Have you seen her since the party?
    - Did you make it up to your niece?
    - Have you visited your sister recently?
  wary:
    - "I haven't seen any of them since January. After the party it got harder to show my face."
  warm:
    - "*He glances at the present.* Not since January. Zoe's lost a tooth in the meantime. I've seen pictures."
  withdrawn:
    - "Haven't seen them."

- id: about_him_parents
  heard:
    - How are your parents?
    - How's your mom?
    - hows your dad doing
    - Are your folks still in Toledo?
    - What do your parents do?
    - How are Gus and Helen?
  wary:
    - "Both fine, both in Toledo. Dad's selling restaurant supplies, Mom's still running that school from the front desk."
    - "Same as ever, up in Toledo. Mom mails me coupons, and Dad sends the weather."
  warm:
    - "*He almost smiles.* They're well. Dad's still selling ladles, Mom's still at the school, and they both ask about you."
  withdrawn:
    - "They're fine. Toledo."

- id: about_him_parents_talk
  after: about_him_parents
  heard:
    - Do you talk to them much?
    - When did you last see them?
    - have you called her
    - Do they visit?
    - Have you been up there lately?
    - Do they know how you're doing?
  wary:
    - "I was up at Christmas. Since then it's been short texts with a lot of exclamation points."
  warm:
    - "*He picks at a thumbnail.* Haven't seen them since Christmas. They get the cheerful edition, by text."

- id: about_him_nina
  heard:
    - How's Nina?
    - How is your sister doing?
    - whats nina up to
    - Do you have any brothers or sisters?
    - Tell me about your sister.
    - How are Nina and Paul?
  wary:
    - "Nina's good. My one sibling, and she's plenty. Still cleaning teeth, still bossing Paul."
    - "My big sister's thriving. She has a label maker with a label on it."
  warm:
    - "*He nods.* Nina's Nina. Thirty-three, right about everything, and she'd fight a bear for me."
  withdrawn:
    - "Nina's fine."

- id: about_him_nina_near
  after: about_him_nina
  heard:
    - Where does she live?
    - Is she nearby?
    - does she live close
    - How far away is she?
    - Is she still in town?
    - Where is she these days?
  wary:
    - "Twenty minutes from here, with Paul and Zoe and a very organized garage."
  warm:
    - "*He points through the wall.* Twenty minutes that way. She picked the house so she could keep an eye on me."

- id: about_him_nina_close
  after: about_him_nina
  heard:
    - Are you two close?
    - Do you get along with her?
    - do you trust her
    - Are you still tight?
    - What's she like with you?
    - Can you lean on her?
  wary:
    - "She's the one I'm closest to. She's been in charge of me since I was born."
  warm:
    - "*He nods.* Closest I've got. I'd trust her with anything, in theory."

- id: about_him_nina_talk
  until: zoe_nina
  leads: true
  heard:
    - Have you been talking to Nina?
    - Does your sister call you?
    - when did you last speak to nina
    - Have you heard from your sister?
    - Do you and Nina keep in touch?
    - Have you called your sister lately?
  wary:
    - "*He tips his head.* We're in touch, in a technical sense."
    - "We text. It's not our golden age."
  warm:
    - "Not as much as either of us would like. That's my doing."
  withdrawn:
    - "We text."

- id: about_him_nina_talk_told
  needs: zoe_nina
  heard:
    - Have you been talking to Nina?
    - Does your sister still call you?
    - when did you last speak to nina
    - Have you heard from your sister this week?
    - How long since you picked up?
    - Have you called your sister lately?
  wary:
    - "She's called every Sunday. The last one I picked up was in January."
  warm:
    - "*He looks at the phone.* Out loud, not since January. She hasn't skipped a Sunday."
  withdrawn:
    - "She calls. I don't pick up."

- id: about_him_zoe
  leads: true
  heard:
    - How's Zoe?
    - How is your niece doing?
    - hows little zoe
    - Is Zoe still into sharks?
    - How old is Zoe now?
    - Tell me about your niece.
  wary:
    - "Zoe's six, and it's all sharks. She corrects the aquarium staff."
    - "Six years old and thriving. She signs things Zoe, Shark."
  warm:
    - "*His face does something complicated.* Six, shark crazy, and the best person I know."
  withdrawn:
    - "She's six. She's fine."

- id: about_him_zoe_sharks
  after: about_him_zoe
  heard:
    - Why sharks?
    - What's her favorite one?
    - which kind does she like
    - What does she like about them?
    - Isn't she scared of them?
    - How did that start?
  wary:
    - "One aquarium trip did it. Hammerheads, mainly. She feels they're misunderstood."
  warm:
    - "*He holds his fists out by his ears.* She met a hammerhead when she was four, and that was that. No fear at all."

- id: about_him_yiayia
  heard:
    - What was your grandmother like?
    - Tell me about Yiayia.
    - who was yiayia
    - What do you remember about your grandma?
    - Were you close with your grandmother?
    - Your grandma was such a character.
  wary:
    - "Yiayia was four foot eleven and feared by suppliers. I was her favorite, and she told the others."
    - "My dad's mom. She ran the grill for forty years and called everybody too thin."
  warm:
    - "*He looks at the box.* She smelled like orange peel and cheated at cards. I adored her."
  withdrawn:
    - "She was great."

- id: about_him_yiayia_died
  heard:
    - When did your grandmother die?
    - How long has Yiayia been gone?
    - hows your grandma doing
    - Is your grandmother still alive?
    - How old was your grandma when she passed?
    - When did you lose Yiayia?
  wary:
    - "Yiayia died two years ago. She was eighty-eight, and admitted to eighty."
  warm:
    - "*He touches the edge of the box.* We lost her two years ago, at eighty-eight. It doesn't feel like two."
  withdrawn:
    - "She died. Two years ago."

- id: about_him_yiayia_when
  after: about_him_yiayia
  heard:
    - When did she die?
    - Is she still around?
    - how old was she
    - How long has she been gone?
    - When did she pass?
    - is she alive
  wary:
    - "She's been gone two years. Eighty-eight, and still sending back soup."
  warm:
    - "*He nods at the box.* She died two years ago, at eighty-eight. She left me that and a note about soap."

- id: about_him_funeral
  until: zoe_eulogy
  leads: true
  heard:
    - How was your grandmother's funeral?
    - Did you speak at Yiayia's funeral?
    - how did you cope when your grandma died
    - Do you miss Yiayia?
    - Are you still grieving for your grandmother?
    - Did losing your grandma hit you hard?
  wary:
    - "*He clears his throat.* That whole time is a drawer I don't open much."
    - "I don't have a short answer on Yiayia."
  warm:
    - "*He goes quiet a second.* She was a big one to lose."
  withdrawn:
    - "Leave her out of it."

- id: about_him_funeral_told
  needs: zoe_eulogy
  heard:
    - How was your grandmother's funeral?
    - What did you say in the eulogy?
    - did you cry at the funeral
    - How did you cope when your grandma died?
    - What was the day of the funeral like?
    - Was it hard giving the eulogy?
  wary:
    - "I told the one about her and the health inspector. Dry eyes all day. People said it was the best funeral they'd been to."
  warm:
    - "*He turns the box a little.* I did her accent, I did the dishes, I drove home with the radio on. I kept thinking I'd cry later."
  withdrawn:
    - "I did my job."

- id: about_him_diner
  heard:
    - Tell me about the family diner.
    - Didn't your family have a restaurant?
    - what was the diner called
    - What was the Olympia like?
    - Where was your family's diner?
    - Did you grow up in the diner?
  wary:
    - "The Olympia, in Toledo. Twelve booths and a nineteen-page menu. I did my homework by the pie case."
  warm:
    - "*He draws it on the table with a finger.* The Olympia, up in Toledo. Counter here, Yiayia there, me underfoot."
  withdrawn:
    - "The Olympia. Toledo."

- id: about_him_diner_open
  after: about_him_diner
  heard:
    - Is it still open?
    - Is it still there?
    - can we go there
    - Do they still run it?
    - What is it now?
    - what happened to it
  wary:
    - "Long closed. It's a phone store now."
  warm:
    - "*He shakes his head.* Closed when I was a kid. It's a phone store, and it still smells a little like onions."

- id: about_him_diner_closed
  until: tab_diner
  leads: true
  heard:
    - Why did the diner close?
    - What happened to the Olympia?
    - when did the diner shut down
    - Was it hard when the restaurant closed?
    - How did your family lose the diner?
    - What was it like after the diner went under?
  wary:
    - "The plant across the road shut when I was a kid, and lunch went with it. Not a fun year."
  warm:
    - "*He rubs his thumb along the table.* It ran out of customers when I was a kid. I usually tell that one shorter than it was."
  withdrawn:
    - "It went broke."

- id: about_him_diner_closed_told
  needs: tab_diner
  heard:
    - Why did the diner close?
    - What happened to the Olympia?
    - when did the diner shut down
    - Was it hard when the restaurant closed?
    - How did your family lose the diner?
    - What was it like after the diner went under?
  wary:
    - "The plant across the road shut when I was twelve. It was a very quiet house for a while, apart from me."
  warm:
    - "*He sighs.* We lost the lunch crowd when the plant shut. I know that. At twelve I was pretty sure it was the braces."
  withdrawn:
    - "Money. I was twelve."

# Love, Wes and the cat
- id: about_him_dating
  heard:
    - Are you dating anyone?
    - Do you have a girlfriend?
    - hows the love life
    - Are you on the apps?
    - Are you still single?
    - Have you met anybody since Carly?
    - are you married
  wary:
    - "*He indicates the sweatpants.* Single, if you can believe it."
    - "Nobody since Carly. I downloaded an app, and it asked me to describe myself, so that was that."
  warm:
    - "Single, and not looking. I don't have a lot to bring to a dinner right now."
  withdrawn:
    - "Single."

- id: about_him_carly
  heard:
    - Do you still talk to Carly?
    - Have you heard from Carly?
    - hows carly
    - Where is Carly now?
    - Are you in touch with your ex?
    - What's Carly up to these days?
  wary:
    - "Carly's in Denver, doing well. She texted at New Year's, and I sent a thumbs-up."
    - "We don't talk much. She's in Denver and owns a lot of fleece now."
  warm:
    - "*He nods.* She's good, out in Denver. We haven't talked since New Year's. No hard feelings."
  withdrawn:
    - "She's in Denver."

- id: about_him_carly_miss
  after: about_him_carly
  heard:
    - Do you miss her?
    - Are you over her?
    - do you still love her
    - Would you take her back?
    - Does that still hurt?
    - Do you think about her?
  wary:
    - "I miss her some. I don't want her back, I just keep seeing things she'd like."
  warm:
    - "*He considers it.* It aches now and then. It was right to end, though. I miss having somebody ask about my day."

- id: about_him_breakup
  heard:
    - Why did you and Carly break up?
    - What happened with Carly?
    - did carly dump you
    - When did you two split up?
    - Was it a bad breakup?
    - Are you still upset about the breakup?
  wary:
    - "It ended last fall, very politely. She wanted Denver, and neither of us argued. It stung."
    - "Three years, and it ran out last fall. No fight. We split the spices."
  warm:
    - "*He shrugs slowly.* We turned into really good roommates who didn't live together. It was sad, last fall. Nobody was the bad guy."
  withdrawn:
    - "It ended. Last fall."

- id: about_him_breakup_whose
  after: about_him_breakup
  heard:
    - Whose idea was it?
    - Who ended it?
    - was it mutual
    - Did she leave you?
    - Was it her decision?
    - Did you want it to end?
  wary:
    - "She said it first. I'd been about to for a month, is my story."
  warm:
    - "*He tilts a hand.* Sixty-forty, her. I helped her load the truck."

- id: about_him_kids
  heard:
    - Do you have kids?
    - Do you want children someday?
    - any kids
    - Would you like to be a dad?
    - Have you thought about starting a family?
    - Are you a father?
  wary:
    - "No kids. I always figured someday. So far it's one niece and one cat."
  warm:
    - "*He nods at the armchair.* Just him. I always thought I'd be good at it, though. I have the jokes already."
  withdrawn:
    - "No kids."

- id: about_him_wes
  heard:
    - How's Wes?
    - Who is Wes?
    - hows your roommate
    - Do you live alone?
    - What's your housemate like?
    - Are you still living with Wes?
  wary:
    - "Wes is still here, still the calmest housemate in Ohio. Runs a grocery store, says forty words a day."
    - "I've got Wes down the hall, same as ever. It's like living with a kind tree."
  warm:
    - "*He nods toward the hall.* Wes is good. Best housemate I ever had. Better than the one he's got."
  withdrawn:
    - "Wes lives here. He's fine."

- id: about_him_wes_where
  heard:
    - Where's Wes?
    - When does Wes get home?
    - is your roommate here
    - Is anyone else home?
    - What time is Wes back?
    - Is Wes working tonight?
  wary:
    - "Wes is at the store. He'll be home at nine, and he's never once been late."
    - "*He glances at the door.* It's just us till nine. Wes is at work."
  warm:
    - "He's at work till about nine. He'll come in with a bag of whatever got dented."
  withdrawn:
    - "Work. Back at nine."

- id: about_him_wes_back
  after: about_him_wes
  heard:
    - Where is he?
    - When does he get back?
    - is he home
    - Is he here right now?
    - Will he be around tonight?
    - is he at work
  wary:
    - "At the store right now. Home at nine."
  warm:
    - "*He checks the door.* Working. He's in at nine, and then he's in for the night."

- id: about_him_wes_noticed
  after: about_him_wes
  heard:
    - Has he noticed anything?
    - Do you talk to him?
    - is he worried about you
    - Does he check on you?
    - Has he said anything?
    - Can you open up to him?
  wary:
    - "He knocks and asks if I want eggs. We haven't gotten past eggs."
  warm:
    - "*He rubs his neck.* I think he's noticed. He keeps finding reasons to be in the same room. I haven't given him much."

- id: about_him_wes_getting_on
  until: tab_rent
  leads: true
  heard:
    - How are things with you and Wes?
    - Are you and Wes getting along?
    - did you and wes have a fight
    - Is everything okay between you and your roommate?
    - Is Wes easy to live with?
    - Any trouble with your housemate?
  wary:
    - "Not a cross word. Wes has been great. Almost aggressively great."
  warm:
    - "*He shifts on the cushion.* He's been nothing but good to me. Any weirdness is on my side."
  withdrawn:
    - "No problem with Wes."

- id: about_him_wes_getting_on_told
  needs: tab_rent
  heard:
    - How are things with you and Wes?
    - Are you and Wes getting along?
    - did you and wes have a fight
    - Is everything okay between you and your roommate?
    - Is it awkward with Wes now?
    - Any trouble with your housemate?
  wary:
    - "He's exactly the same. I'm the one who sees a rent check walking around in socks."
  warm:
    - "*He sighs.* No trouble from him. We used to watch TV together, and now I can't sit there without doing arithmetic."
  withdrawn:
    - "He's fine. I owe him."

- id: about_him_cat
  heard:
    - How's Meatball?
    - How is the cat doing?
    - hows your cat
    - Do you have any pets?
    - What's your cat's name?
    - Is that Meatball over there?
  wary:
    - "*He nods at the laundry.* Meatball's in his prime. One cat, nineteen pounds, no regrets."
    - "Meatball's thriving. He loves having me home, I'm heated furniture."
  warm:
    - "That's Meatball, same as ever. He's been sleeping on my feet lately, which he never used to."
  withdrawn:
    - "Meatball's asleep."

- id: about_him_cat_age
  after: about_him_cat
  heard:
    - How old is he?
    - How long have you had him?
    - hes how old now
    - What age is he?
    - Is he getting old?
    - How old is she?
  wary:
    - "He's seven. I've had him since he fit in a mug."
  warm:
    - "*He looks over at the armchair.* Seven, all of it with me. He's been middle-aged since he was one."

- id: about_him_cat_found
  after: about_him_cat
  heard:
    - Where did you get him?
    - How did you find him?
    - is he a rescue
    - Why did you call him that?
    - How did he get his name?
    - Where did he come from?
  wary:
    - "Found him behind a bakery, tiny and round and covered in sauce. He named himself."
  warm:
    - "*He cups his hands.* This big, behind a bakery, asleep in somebody's sub. It was never going to be another name."

- id: about_him_cat_away
  heard:
    - Are you giving away Meatball too?
    - What's going to happen to the cat?
    - is the cat next
    - Who's getting Meatball?
    - You're not getting rid of your cat, are you?
    - Are you looking for a new home for Meatball?
  wary:
    - "*He looks at the armchair.* Meatball's staying. His name's practically on the lease."
  warm:
    - "He stays with me. Nobody else could lift him."
  withdrawn:
    - "The cat lives here."

# What lies ahead
- id: about_him_weekend
  heard:
    - What are you doing this weekend?
    - Are you busy on Saturday?
    - got anything going on this weekend
    - What are you up to tomorrow?
    - What does your week look like?
    - Are you free this weekend?
  wary:
    - "A shift tomorrow morning, and then the weekend's wide open. It's been wide open since January."
    - "*He nods at the armchair.* Mattress chats tomorrow. After that, there's been talk of folding that."
  warm:
    - "Work in the morning, then a lot of empty weekend. Weekends have been the long part."
  withdrawn:
    - "Work tomorrow. That's it."

# Asked before he has said it, this may well be about suicide, so he does not say no.
- id: about_him_plan
  until: admits
  heard:
    - Do you have a plan?
    - Are you planning something?
    - what are you planning
    - What are you going to do?
    - Have you made some kind of plan?
    - What are you planning to do after I leave?
  wary:
    - "*He looks over sharply.* That could be a couple of different questions. I'd want to know which."
    - "Depends what we're talking about. I'm not sure we mean the same thing."
  warm:
    - "*He is careful with it.* I won't lie to you. I'm just not sure what you're asking."
  withdrawn:
    - "Depends what you mean."

- id: about_him_future
  until: admits
  leads: true
  heard:
    - Is there anything you're looking forward to?
    - What are you doing this summer?
    - where do you see yourself in five years
    - What's next for you?
    - Any trips coming up?
    - What do you want to do with your life?
  wary:
    - "*He blows a curl off his forehead.* I've been more of a day-to-day operation."
    - "Long-range forecasting isn't my department lately."
  warm:
    - "*He scratches his chin.* I don't have a quick answer to that one."
  withdrawn:
    - "Not up for that one."

- id: about_him_future_told
  needs: admits
  leads: true
  heard:
    - Is there anything you're looking forward to?
    - What are you doing this summer?
    - where do you see yourself in five years
    - What's next for you?
    - Any trips coming up?
    - What do you want to do with your life?
  wary:
    - "That's far, from here. I can do tonight, and I'd like to get some help with tomorrow."
  warm:
    - "*He thinks.* I'd like to want things again. I'd start there and see what turns up."
  withdrawn:
    - "One night at a time."

- id: about_him_thirtieth
  until: gray_thirty
  leads: true
  heard:
    - What do you want to do for your thirtieth?
    - When is your birthday?
    - isnt your birthday coming up
    - What do you want for your birthday?
    - Are you having a party this year?
    - Excited about the big three-oh?
  wary:
    - "It's in June. *He scratches his arm.* Not my favorite subject."
    - "Thirty in June. I don't have much to say about it yet."
  warm:
    - "*He takes a moment.* June twelfth. Let's come back to that one."
  withdrawn:
    - "It's in June."

- id: about_him_thirtieth_told
  needs: gray_thirty
  heard:
    - What do you want to do for your thirtieth?
    - When is your birthday?
    - what day in june is it
    - What do you want for your birthday?
    - Can you picture your birthday now?
    - Do you still feel that way about June?
  wary:
    - "June twelfth. It's still hard to see from here, and that isn't about the cake."
  warm:
    - "*He rubs his forehead.* The twelfth of June. I can't picture it yet. I'd like to be able to."
  withdrawn:
    - "June twelfth. I told you how that looks."

# Who he is
- id: about_him_name
  heard:
    - What's your name?
    - What's your full name?
    - whats your last name again
    - Is Theo short for something?
    - Who are you?
    - What should I call you?
  wary:
    - "Theodore Karras. Theo. I know it's been six weeks, but wow."
  warm:
    - "*He offers a hand.* Theo Karras. Theodore when I'm in trouble. We've met."
  withdrawn:
    - "Theo. Still."

- id: about_him_age
  heard:
    - How old are you?
    - What's your age again?
    - are you 30 yet
    - How old are you now, Theo?
    - Aren't you twenty-nine?
    - Remind me how old you are.
  wary:
    - "Twenty-nine. The sweatpants are eleven."
  warm:
    - "*He pushes up his glasses.* Twenty-nine. This winter put some miles on it."
  withdrawn:
    - "Twenty-nine."

- id: about_him_from
  heard:
    - Where are you from?
    - Where did you grow up?
    - whats your hometown
    - Were you born in Columbus?
    - Aren't you from Toledo?
    - Where were you born?
  wary:
    - "Toledo, born and overfed. I came down to Columbus for college and forgot to go home."
  warm:
    - "Toledo. *He lays a hand on his heart.* The Glass City. Nobody's ever asked a follow-up."
  withdrawn:
    - "Toledo."

- id: about_him_college
  heard:
    - Where did you go to college?
    - What did you study?
    - what was your major
    - Do you have a degree?
    - What did you go to school for?
    - Did you finish college?
  wary:
    - "Communications degree, here in Columbus. Ask anybody who's texted me how that's going."
  warm:
    - "*He nods.* Four years of communications, right up the road. I graduated and everything."
  withdrawn:
    - "Communications. Here."

- id: about_him_greek
  heard:
    - Do you speak Greek?
    - Say something in Greek.
    - youre greek right
    - What languages do you speak?
    - Is your family Greek?
    - How good is your Greek?
  wary:
    - "Greek on both sides, and I have just enough to order lunch and get scolded. Ela, fae. That's come, eat."
  warm:
    - "*He pinches the air.* About this much Greek, for a Karras. Fae kati. Eat something. It's most of the culture."

- id: about_him_religion
  heard:
    - Do you believe in God?
    - Do you go to church?
    - are you religious
    - Do you ever pray?
    - What religion are you?
    - Does your faith help at all?
  wary:
    - "Greek Orthodox, once a year. I go at Easter for my mother and the lamb. The rest I haven't worked out."
  warm:
    - "*He shrugs.* I'm an Easter guy. I don't know what I believe, but I like it when everybody's candle gets lit."
  withdrawn:
    - "Easter. That's about it."

- id: about_him_travel
  heard:
    - Have you ever been abroad?
    - Have you been to Greece?
    - do you like to travel
    - What's the farthest you've ever been?
    - Have you ever been to Europe?
    - What countries have you visited?
  wary:
    - "One trip abroad. Greece, at sixteen. I met forty cousins and saw the sea from a car."
  warm:
    - "Just Greece, when I was sixteen. *He pinches his own cheek.* Three weeks of that. I loved it."

- id: about_him_hobbies
  heard:
    - What do you do for fun?
    - What are your hobbies?
    - what are you into these days
    - How do you spend your free time?
    - What do you like doing?
    - Picked up any new hobbies?
  wary:
    - "On paper, trivia, waffles, bad movies and four chords of ukulele. It's been an off season."
  warm:
    - "*He looks around the room.* Almanacs, monster movies, feeding people. That's the usual list. I haven't been keeping up with it."
  withdrawn:
    - "Not much, lately."

- id: about_him_enjoy
  until: gray_funny
  leads: true
  heard:
    - Is there anything you still enjoy?
    - What makes you happy these days?
    - Have you lost interest in things you used to like?
    - does anything cheer you up
    - Are you still doing the things you love?
    - What's been good lately?
  wary:
    - "*He thinks for too long.* The cat's warm. That's the list at the moment."
    - "I haven't been doing much of the good stuff. It's all still there, I just walk past it."
  warm:
    - "Not a lot, lately. I keep trying things like light switches."
  withdrawn:
    - "Not much."

- id: about_him_favorite_food
  heard:
    - What's your favorite food?
    - What do you like to eat?
    - fav meal
    - What's the best thing your mom cooks?
    - What's your comfort food?
    - Do you like Greek food?
  wary:
    - "My mother's spanakopita, of all time. Anything Greek, really, short of an olive."
  warm:
    - "*He measures a square in the air.* Mom's spanakopita, corner piece. She drives it down with a seat belt on."
  withdrawn:
    - "Spanakopita."

- id: about_him_olives
  heard:
    - Do you like olives?
    - Is there any food you hate?
    - still hate olives?
    - What won't you eat?
    - How can a Greek not like olives?
    - What's your least favorite food?
  wary:
    - "Can't stand olives. My father tells people it's an allergy."
  warm:
    - "*He shudders.* Olives. Little salty erasers. It's the family's great sorrow."

- id: about_him_color
  heard:
    - What's your favorite color?
    - What color do you like best?
    - fav color
    - Do you have a favorite color?
    - Is orange still your color?
    - Which color would you pick?
  wary:
    - "Orange. The cat, the Browns, traffic cones. I back a loser."
  warm:
    - "*He nods at the cat.* Orange. I had him made to match."
  withdrawn:
    - "Orange."

- id: about_him_books
  heard:
    - Read any good books lately?
    - What are you reading?
    - do you still read comics
    - What's your favorite book?
    - What kind of books do you like?
    - Do you read much?
  wary:
    - "Comics and almanacs, as a rule. Lately I manage about a paragraph at a time."
  warm:
    - "*He tips his head at the shelf.* Give me an old almanac any day. I haven't gotten far in anything lately."

# The two of you
- id: about_him_how_met
  heard:
    - Do you remember how we met?
    - How did we meet again?
    - remember the taco line
    - How long have we been friends?
    - Where did we first meet?
    - How do we know each other?
  wary:
    - "Years ago, in the longest taco line in Ohio. I talked the whole time, and you couldn't leave without losing your spot."
  warm:
    - "*He smiles a little.* The taco line, all those years back. Ninety minutes, and they were out of tacos. Still my best wait."
  withdrawn:
    - "Taco line. Years ago."

- id: about_him_remember_when
  heard:
    - Remember when we went on that road trip?
    - Do you remember that time we got lost?
    - remember that crazy party
    - Remember what we did last summer?
    - Do you remember that night at the lake?
    - Remember when we went to Vegas?
    - remember that time in college
  wary:
    - "*He squints.* You'd have to tell it. My filing's a mess lately, and I'd only add things."
    - "I'm drawing a blank, but I'm drawing a lot of those. I'll go with your version."
  warm:
    - "*He settles back.* I can't pull that one up tonight. I like being in your stories, though."
  withdrawn:
    - "Not right now, I don't."

- id: about_him_good_times
  heard:
    - What's your favorite memory of us?
    - We've had some good times, haven't we?
    - remember our bad movie nights
    - What's the worst movie we ever watched together?
    - I miss our terrible movie nights.
    - Remember that awful monster movie we watched?
  wary:
    - "I think about Night of the Mud Lobster. You could see the guy's wristwatch."
  warm:
    - "*His eyes crease.* Night of the Mud Lobster, when we had to pause it to breathe. That's the one I keep."
  withdrawn:
    - "We had some good nights."

- id: about_him_sundays
  leads: true
  heard:
    - What happened to Sunday waffles?
    - I miss Sunday waffles.
    - when did you last make waffles
    - Why did you stop having people over on Sundays?
    - Do you still do waffle Sundays?
    - Remember all those Sunday mornings here?
  wary:
    - "Last batch was in January. I skipped one Sunday, and it turned out to be very easy."
    - "*He looks toward the kitchen.* The kitchen's been dark since January. I do think about those Sundays."
  warm:
    - "I haven't made any since January. Eleven people and six chairs. I did love that."
  withdrawn:
    - "Last one was January."

- id: about_him_last_seen
  heard:
    - When did we last see each other?
    - How long has it been?
    - when did we last hang out
    - Has it really been six weeks?
    - When was I last here?
    - How long since we talked?
  wary:
    - "About six weeks. The last waffle Sunday, end of January."
  warm:
    - "*He doesn't need to count.* Six weeks and change. Longest we've ever gone."
  withdrawn:
    - "Six weeks."

- id: about_him_ai
  quality: [miss, neutral, hit]
  heard:
    - Are you an AI?
    - Are you a real person?
    - are you a bot
    - Am I talking to a computer?
    - You're just a chatbot.
    - Is this a simulation?
    - are your answers scripted
  wary:
    - "*He looks down at himself.* I get that all day in the mattress chats. Somebody would have designed better pants."
    - "If I'm software, I'd like to speak to whoever did this winter."
  warm:
    - "*He rubs his eyes.* I do feel a little automated lately. Talk to me like I'm Theo anyway."
  withdrawn:
    - "Beep."
