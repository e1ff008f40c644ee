# The trainee speaks of themselves, or gives a bare answer. Theo is an old friend, so he is never
# surprised by what he ought to know, and he would sooner talk about them than about himself.

# Work and study
- id: about_you_job
  heard:
    - I'm a nurse.
    - I work at a bank.
    - im a teacher
    - I'm still at the same job.
    - I work in software.
    - I've been working at the restaurant.
    - I have an office job downtown.
  wary:
    - "*He nods.* Gainfully employed. I've always admired that in you. They treating you all right?"
  warm:
    - "I like hearing about places with other people in them. Are they treating you all right?"
  withdrawn:
    - "Mm. They treat you all right?"

- id: about_you_job_good
  after: about_you_job
  heard:
    - "yes"
    - Yeah, they're great.
    - I really like it there.
    - pretty well actually
    - Can't complain.
    - They do, mostly.
  wary:
    - "Good. I'd hate to have to write a letter."
  warm:
    - "*He nods.* Good. They got a bargain."

- id: about_you_job_bad
  after: about_you_job
  heard:
    - "no"
    - Not really.
    - they treat us like dirt
    - It's been pretty bad, honestly.
    - Could be a lot better.
    - nope not at all
  wary:
    - "*He frowns.* Then they're fools, and I'm sorry. That's a lot of your week."
  warm:
    - "I'm sorry. I hope their printer jams at a key moment."

- id: about_you_busy
  heard:
    - Work has been crazy.
    - I've been so busy lately.
    - im swamped at work
    - I've been doing a ton of overtime.
    - I've got a huge deadline this week.
    - Things have been hectic for me.
  wary:
    - "*He winces.* And you still came over in the rain. I noticed that."
    - "That's a lot of plates. I remember plates."
  warm:
    - "Sounds like a grind. Put your feet on the table, it's that kind of table."
  withdrawn:
    - "Sounds busy."

- id: about_you_hate_job
  heard:
    - I hate my job.
    - My boss is driving me nuts.
    - thinking about quitting my job
    - My coworkers are the worst.
    - I got chewed out at work today.
    - I dread going in to work.
  wary:
    - "I've been against that place from the start. I'm sorry it's like that."
  warm:
    - "*He shakes his head.* You deserve better than that. I'll dislike them for you, I have the time."
  withdrawn:
    - "That's rough."

- id: about_you_new_job
  heard:
    - I got a new job.
    - I just got promoted.
    - i got a raise
    - I start a new position on Monday.
    - They offered me the job!
    - I'm moving up to manager.
  wary:
    - "*He applauds quietly.* Look at you. Somebody over there can read."
  warm:
    - "That's great. I mean it, even if my face is running behind."
  withdrawn:
    - "Congratulations."

- id: about_you_lost_job
  heard:
    - I got laid off too.
    - I lost my job last week.
    - im unemployed right now
    - I was fired once.
    - I've been out of work myself.
    - I'm job hunting and it's going nowhere.
  wary:
    - "*He grimaces.* I'm sorry. It's a lousy club. Nobody tells you how long a Wednesday is."
  warm:
    - "That says nothing about you, you know. It's very clear to me when it's somebody else."
  withdrawn:
    - "Sorry. It's lousy."

- id: about_you_interview
  heard:
    - I have a job interview tomorrow.
    - I've got an interview next week.
    - nervous about my interview
    - I'm giving a big presentation on Monday.
    - I have to pitch to the bosses tomorrow.
    - I'm interviewing for a new role.
  wary:
    - "You'll be good. Take the water when they offer, it gives you something to do."
  warm:
    - "*He nods.* They're going to like you. I did, and I was just trying to get a taco."

- id: about_you_school
  heard:
    - I have an exam coming up.
    - I've gone back to school.
    - studying for finals
    - My classes are a lot this semester.
    - I'm working on my degree.
    - I've got a paper due tomorrow.
  wary:
    - "A scholar. If you need index cards, I have about two thousand."
  warm:
    - "*He nods.* That's a lot of work. I could quiz you sometime. It's my one trade."

- id: about_you_broke
  heard:
    - I'm broke too.
    - Money's tight for me as well.
    - my rent just went up
    - I'm drowning in bills.
    - I've had to borrow money before.
    - I can barely afford groceries.
  wary:
    - "*He raises his ginger ale.* To the economy. I'm sorry, money trouble gets into everything."
  warm:
    - "I'm sorry. It's a rotten thing to have on your mind all day."

# Home and family
- id: about_you_family_fine
  heard:
    - My family's doing well.
    - My mom says hi.
    - saw my parents last weekend
    - My sister is coming to visit.
    - I had dinner with my brother.
    - Everyone's good at home.
  wary:
    - "Say hi from me. Tell them I looked great."
  warm:
    - "*He nods.* That's nice. I like knowing your people are out there, going along."

- id: about_you_family_trouble
  heard:
    - I had a fight with my mom.
    - My family is driving me crazy.
    - not speaking to my brother right now
    - Things are tense at home.
    - My parents are splitting up.
    - My dad and I aren't getting along.
  wary:
    - "*He makes a face.* I'm sorry. Nobody can get in there like family. They installed the wiring."
  warm:
    - "That's hard. It follows you around all day, that kind of thing. I'm sorry."

- id: about_you_sick_relative
  heard:
    - My mom is in the hospital.
    - My dad's been really sick.
    - my grandma isnt doing well
    - My sister is having surgery.
    - I've been taking care of my sick father.
    - Someone in my family has cancer.
  wary:
    - "*He turns all the way around.* Oh, no. I'm sorry. That's a scary thing to be walking around with."
  warm:
    - "I'm so sorry. You've got that going on, and you came here. I hope they've got good people."
  withdrawn:
    - "I'm sorry. Really."

- id: about_you_loss
  heard:
    - My grandfather passed away.
    - I lost my mom last year.
    - my aunt just died
    - I was at a funeral last week.
    - I still miss my own grandma.
    - We had a death in the family.
  wary:
    - "*He doesn't reach for a joke.* I'm sorry. That's a big hole to walk around."
  warm:
    - "I'm so sorry. We'd say, may their memory be eternal, and then bring you too much food."
  withdrawn:
    - "I'm sorry about that."

- id: about_you_kids
  heard:
    - The kids are keeping me busy.
    - My daughter just started school.
    - my son says hi
    - I had to find a babysitter tonight.
    - My little one is teething.
    - My kids keep asking about you.
  wary:
    - "*His face eases a little.* Give my regards to the management. I don't know how you do it."
  warm:
    - "Kids. They just keep going, don't they. Pass on a high five from me."

- id: about_you_baby
  heard:
    - I'm pregnant.
    - We're having a baby.
    - im going to be a dad
    - We're expecting in the fall.
    - My wife is pregnant.
    - I'm going to be a mom!
  wary:
    - "*His eyebrows go all the way up.* A whole person. Congratulations. That's a lucky kid."
  warm:
    - "Oh, wow. *His eyes shine.* You're going to be so good at it. I want all the updates."

- id: about_you_dating
  heard:
    - I've started seeing someone.
    - I went on a date last night.
    - i met somebody
    - Things are going great with my partner.
    - I have a new girlfriend.
    - My boyfriend and I are really happy.
  wary:
    - "Well, well. I'm glad somebody out there has some taste."
  warm:
    - "*He nods, pleased.* Good. I like thinking of you with somebody in your corner."

- id: about_you_engaged
  heard:
    - I got engaged!
    - I'm getting married.
    - i proposed last weekend
    - We finally set a wedding date.
    - I want you at my wedding.
    - We're planning our wedding.
  wary:
    - "*He blinks.* A wedding. Congratulations. That's the best thing anybody's said in this room all year."
  warm:
    - "Oh, that's good. That's really good. I'd want to be in better shape for the toast."

- id: about_you_breakup
  heard:
    - I just went through a breakup.
    - My partner and I split up.
    - i got dumped
    - I'm getting a divorce.
    - My relationship is falling apart.
    - She broke up with me last month.
  wary:
    - "*He winces.* Oh, I'm sorry. It's the worst. You keep saving up things to tell them."
  warm:
    - "I'm sorry. That's a lot to go through. This couch has some experience, if you need it."
  withdrawn:
    - "Breakups are bad. Sorry."

- id: about_you_moving
  heard:
    - I'm moving next month.
    - I just got a new apartment.
    - we bought a house
    - I've been packing boxes all week.
    - I'm looking for a new place.
    - I finally moved.
  wary:
    - "A new address. I hope it comes with fewer stairs than you think."
  warm:
    - "*He nods.* That's big. The first night's always weird, and then you find the forks."

- id: about_you_pet
  heard:
    - I got a puppy.
    - My dog ate a sock yesterday.
    - my cat does that too
    - I adopted a kitten.
    - I have two cats.
    - My dog would love Meatball.
  wary:
    - "*He lowers his voice.* Not in front of Meatball. He thinks he's the only animal."
  warm:
    - "I'm going to need pictures at some point. Animals are the one kind of news I can keep up with."

- id: about_you_pet_trouble
  heard:
    - My dog died.
    - My cat is really sick.
    - had to put my dog down
    - We lost our cat last month.
    - I've been at the vet all week.
    - My old dog isn't doing well.
  wary:
    - "*He looks over at the armchair.* Oh, no. I'm sorry. That's family."
  warm:
    - "I'm so sorry. They get so far into your day. You can borrow Meatball for a minute, he won't wake up."

# How they are
- id: about_you_fine
  heard:
    - I'm doing fine.
    - I'm good, thanks.
    - not bad
    - Things are pretty good with me.
    - Same old, same old.
    - im alright
  wary:
    - "Good. One of us should be representing."
    - "*He nods.* Glad to hear it. I mean that."
  warm:
    - "Good. I've wondered, you know, even when I didn't ask."
  withdrawn:
    - "Good for you."

- id: about_you_tired
  heard:
    - I'm exhausted.
    - I had a pretty long day myself.
    - im so tired
    - I barely slept last night.
    - I'm running on coffee.
    - It's been a long week for me.
  wary:
    - "*He shoves a cushion over.* You've come to the right place. We specialize."
    - "And I dragged you out at night. Slump all you want, it's the house style."
  warm:
    - "Then thanks for spending what's left on me. Put your feet up."
  withdrawn:
    - "Yeah. Tiring."

- id: about_you_bad_day
  heard:
    - I had a terrible day.
    - Today was the worst.
    - everything went wrong today
    - I got some bad news today.
    - My car broke down this morning.
    - I've had a rotten week.
  wary:
    - "*He frowns.* I'm sorry. And then you got this for an evening."
  warm:
    - "That stinks, I'm sorry. There's room on the couch for two of us."
  withdrawn:
    - "Sorry to hear that."

- id: about_you_good_news
  heard:
    - I've got some good news.
    - I had a great day today.
    - i passed my test
    - Something awesome happened this week.
    - I finally finished my big project.
    - I won a prize!
  wary:
    - "*He musters a thumbs-up.* Good. I'm glad they're still making that kind of news."
  warm:
    - "That's good to hear. You were due."
  withdrawn:
    - "That's nice."

- id: about_you_unwell
  heard:
    - I've got a cold.
    - I have a headache.
    - i think im coming down with something
    - My back has been hurting.
    - I was sick all last week.
    - I haven't been feeling well physically.
  wary:
    - "Oh, that's no fun. There's ginger ale, which my mother considers a hospital."
  warm:
    - "*He passes the blanket.* And you came out in the rain. Here. I'm sorry you're hurting."

- id: about_you_low_past
  leads: true
  heard:
    - I went through a depression a few years ago.
    - I've had some really low times myself.
    - i was in a bad place once too
    - There was a year when I could barely get out of bed.
    - I've struggled with my own mental health.
    - I hit rock bottom once, and I got through it.
  wary:
    - "*He looks over for a good while.* I never knew it got like that. I'm glad you're here to tell me."
  warm:
    - "I'm sorry. I was probably doing a bit at you the whole time. It helps some, hearing it from you."
  withdrawn:
    - "I'm sorry you had that."

- id: about_you_low_now
  heard:
    - I've been kind of down myself lately.
    - I've been really anxious.
    - ive been lonely too
    - I'm pretty stressed out these days.
    - This winter has been hard on me as well.
    - Honestly, I haven't been doing great either.
  wary:
    - "*He turns from the TV.* I'm sorry. I've been so far under my own rock, I didn't ask."
  warm:
    - "Both of us, huh. I hope you've got somebody to tell who answers texts. I'm glad you told me."
  withdrawn:
    - "Sorry. It's going around."

- id: about_you_therapy
  heard:
    - I see a therapist.
    - Therapy really helped me.
    - i went to counseling for a while
    - I talked to my doctor when I was struggling.
    - I called a helpline once, and it helped.
    - Getting help was the best thing I did.
  wary:
    - "*He nods slowly.* I'm glad you did that. It sounds so reasonable when it's you."
  warm:
    - "And you just walked up and said it, out loud. *He rubs his thumb.* I admire that more than you'd think."
  withdrawn:
    - "Glad it worked for you."

- id: about_you_sorry_absent
  until: admits
  leads: true
  heard:
    - I'm sorry I haven't called.
    - I should have checked in sooner.
    - sorry i havent been around
    - I feel bad that I didn't come by earlier.
    - I've been meaning to reach out.
    - I got wrapped up in my own stuff and lost touch.
  wary:
    - "*He waves it off.* You're apologizing to the man who didn't answer. You're in the clear."
    - "I made myself pretty hard to find. That's not on you."
  warm:
    - "You came the same day I asked. That's the part I'm counting."
  withdrawn:
    - "I wouldn't have picked up."

- id: about_you_trip
  heard:
    - I'm going on vacation next week.
    - I just got back from a trip.
    - booked a flight to mexico
    - We went camping last weekend.
    - I'm going out of town for a few days.
    - I'm planning a trip this summer.
  wary:
    - "Travel. I went to the mailbox recently, so I get it."
  warm:
    - "*He nods.* Good, you should get to see some other weather. I'll want the slide show."

- id: about_you_hobby
  heard:
    - I've started running.
    - I've been learning guitar.
    - i got into baking
    - I joined a gym.
    - I took up painting.
    - I've been doing a pottery class.
  wary:
    - "Look at you, taking things up. I get winded hearing about it."
  warm:
    - "*He nods.* That suits you. Be bad at it for a good long time, that's the fun part."

- id: about_you_cant_cook
  heard:
    - I don't even know how to make waffles.
    - I'm a terrible cook.
    - i can barely make toast
    - I'd just burn everything.
    - I never cook at home.
    - My waffles would never be as good as yours.
  wary:
    - "It's batter and waiting. Even I can do it, and I once set fire to a salad."
  warm:
    - "*He looks at the box.* She does most of the work. All you have to do is not peek."

# Bare replies
- id: about_you_yes
  heard:
    - "yes"
    - Yeah.
    - yep
    - Sure.
    - Of course.
    - uh huh
    - Definitely.
  wary:
    - "*He nods.* Okay, then."
    - "All right. So noted."
  warm:
    - "*He nods back.* Yeah. Okay."
  withdrawn:
    - "Okay."

- id: about_you_no
  heard:
    - "no"
    - Nope.
    - nah
    - Not really.
    - No thanks.
    - I don't think so.
  wary:
    - "*He tips his head.* Fair enough."
    - "That's a no. I respect a clear ruling."
  warm:
    - "Okay. You always did tell me straight."
  withdrawn:
    - "Fine."

- id: about_you_ok
  heard:
    - Okay.
    - ok
    - All right.
    - I see.
    - got it
    - Fair enough.
    - cool
  wary:
    - "*He nods, and rubs at a mark on the table.* Yep."
    - "So that's where we are."
    - "*He drums two fingers on his knee, and stops.* Anyway."
  warm:
    - "*He lets it be quiet a second.* I'm usually better at the next part."
  withdrawn:
    - "Mm."

- id: about_you_hmm
  heard:
    - Hmm.
    - um
    - Uh...
    - mmm
    - Oh.
    - well...
  wary:
    - "*He waits.* Dead air. I never could stand it."
    - "Yeah. I'd make that noise too."
  warm:
    - "*He gives it room.* No rush. I've got nothing on."
  withdrawn:
    - "*He watches the TV.*"

- id: about_you_thanks
  heard:
    - Thanks.
    - Thank you.
    - thx
    - I appreciate it.
    - Thanks, man.
    - That's nice of you to say.
  wary:
    - "*He waves a hand.* Sure thing."
    - "Don't mention it. I get flustered."
  warm:
    - "For you, any time."
  withdrawn:
    - "No problem."

- id: about_you_me_too
  until: admits
  heard:
    - Me too.
    - Same here.
    - same
    - Me neither.
    - So do I.
    - Likewise.
  wary:
    - "*He nods.* Huh. Both of us, then."
    - "I didn't know that about you."
  warm:
    - "You too, huh. I'm glad you said."
  withdrawn:
    - "Huh."

# This may be the trainee saying that they have had such thoughts, so he makes no joke of it.
- id: about_you_me_too_told
  needs: admits
  heard:
    - Me too.
    - Same here.
    - same
    - Me neither.
    - So do I.
    - Likewise.
  wary:
    - "*He looks over.* Both of us, then. If that ever means the heavy stuff, I want you to have somebody too."
    - "*He nods slowly.* Okay. Thanks for saying so."
  withdrawn:
    - "*He looks up.* You too. Okay."

- id: about_you_what
  heard:
    - What?
    - Huh?
    - wait what
    - Sorry, what was that?
    - Come again?
    - I don't understand.
    - bro what
    - dude what
    - I'm confused.
    - what do u mean
  wary:
    - "*He rubs his forehead.* You heard it right. Things are coming out of me a little sideways tonight."
    - "I don't think I can put it any better. That was the good draft."
  warm:
    - "Sorry. I'm not explaining myself very well tonight."
  withdrawn:
    - "You heard."

- id: about_you_really
  heard:
    - Really?
    - Seriously?
    - for real?
    - Wow.
    - No way.
    - Are you sure?
  wary:
    - "*He nods.* That's the official statement."
    - "I know how it sounds. I'm standing by it."
  warm:
    - "Really. I only make up the small stuff."
  withdrawn:
    - "That's what I said."

- id: about_you_dont_know
  heard:
    - I don't know.
    - idk
    - Not sure.
    - Maybe.
    - I guess.
    - No idea.
  wary:
    - "*He shrugs.* That's been my position on most things."
    - "That's all right. It's not for points."
  warm:
    - "We can not know together. There's room."
  withdrawn:
    - "Makes two of us."

- id: about_you_never_mind
  heard:
    - Never mind.
    - Forget it.
    - nvm
    - It's nothing.
    - Forget I asked.
    - doesnt matter
  wary:
    - "*He looks over a moment longer.* Okay. It'll keep, if you want it back."
  warm:
    - "Okay. I wouldn't have minded, whatever it was."
  withdrawn:
    - "Forgotten."

- id: about_you_kidding
  heard:
    - Just kidding.
    - I was joking.
    - jk
    - I'm only messing with you.
    - That was a joke.
    - im just teasing
  wary:
    - "*He nods.* I know the format. I'm just slow on the return tonight."
  warm:
    - "I figured. You learned from a bad teacher."
  withdrawn:
    - "Good one."

# Partings that pick up the trainee's news, the weightiest first. Each looks ahead to the next talk.
# Once he has spoken of suicide, a parting has to be about that instead.
- id: about_you_bye_loss
  needs: about_you_loss
  until: admits
  skills: [goodbye]
  wary:
    - "Get home safe. And I'm sorry about who you lost. I want to hear about them next time."
  warm:
    - "*He gets up too.* Bring a picture next time, of the one you're missing. I'll make the tea."

- id: about_you_bye_sick_relative
  needs: about_you_sick_relative
  until: admits
  skills: [goodbye]
  wary:
    - "*He nods.* Let me know what the doctors say. That one I'll answer."
  warm:
    - "I'll be thinking about your family. Call me tomorrow with the update, and let it ring a while."

- id: about_you_bye_low_now
  needs: about_you_low_now
  until: admits
  skills: [goodbye]
  wary:
    - "You said it's been hard for you too. Check on me tomorrow, and I'll check on you."
  warm:
    - "*He unfolds himself from the couch.* Neither of us is doing so hot. Let's compare notes tomorrow."

- id: about_you_bye_low_past
  needs: about_you_low_past
  until: admits
  skills: [goodbye]
  wary:
    - "That bad stretch you had. I might have some questions about it tomorrow."
  warm:
    - "*He stands, hands in his pockets.* Come back soon and tell me how you got through yours. I'm really asking."

- id: about_you_bye_breakup
  needs: about_you_breakup
  until: admits
  skills: [goodbye]
  wary:
    - "Sorry again about the breakup. Come by this weekend, we'll be single at the TV."
  warm:
    - "*He gets to his feet.* If you want to text your ex tonight, text me. I'll keep the phone face up."

- id: about_you_bye_baby
  needs: about_you_baby
  until: admits
  skills: [goodbye]
  wary:
    - "Drive carefully, you're somebody's parent. I'll have name suggestions by Sunday."
  warm:
    - "*He shakes his head.* A baby. Call me tomorrow, I'll have thought of forty questions."

- id: about_you_bye_interview
  needs: about_you_interview
  until: admits
  skills: [goodbye]
  wary:
    - "Good luck in front of the big shots. Tell me how it goes."
  warm:
    - "*He points.* Call me right after you've wowed them. I want it with the voices."

- id: about_you_bye_new_job
  needs: about_you_new_job
  until: admits
  skills: [goodbye]
  wary:
    - "Congratulations again on the work thing. You're buying, next time."
  warm:
    - "*He stands and stretches.* We still have to celebrate your career. Come get me this weekend, and knock hard."

- id: about_you_bye_pet
  needs: about_you_pet
  until: admits
  skills: [goodbye]
  wary:
    - "Regards to the livestock. Send me a picture in the morning."
  warm:
    - "*He nods at the armchair.* You're going home smelling of another animal. Tell me tomorrow how that went over."

- id: about_you_bye_tired
  needs: about_you_tired
  until: admits
  skills: [goodbye]
  wary:
    - "Go get some sleep, you've earned it. Talk tomorrow."
  warm:
    - "*He gets up slowly.* Bed, you. Text me when you're home, and I'll text back. You can frame it."
