# The trainee speaks of themselves, or gives a bare answer.

# Work
- id: about_you_job
  heard:
    - I work just around the corner.
    - my job is just down the street
    - I work for the city.
    - I have a job downtown.
    - i work in sales
    - I work at a company near here.
    - I'm a manager.
    - I work part time.
    - I'm a scientist at a lab.
    - I work at the tire shop over there.
    - i work at the gas station up the block
    - My office is in that building across the road.
    - It's Marcus. I work at the tire shop just there, I've seen you around.
  wary:
    - "*He nods.* Work's work. They treat you all right?"
    - "That'll fill a day, I expect. They decent to you there?"
  warm:
    - "Every job's got a part nobody outside it knows about. They treat you all right?"

- id: about_you_job_good
  after: about_you_job
  heard:
    - "yes"
    - Yeah, they're good to me.
    - I really like it there.
    - pretty well actually
    - It's a great place to work.
    - cant complain
    - They do.
  wary:
    - "Good. That's rarer than it ought to be."
  warm:
    - "*He nods.* Then hang on to it. That's most of what a job can do for you."

- id: about_you_job_bad
  after: about_you_job
  heard:
    - "no"
    - Not really.
    - They treat us like dirt.
    - honestly i hate it
    - The pay is awful and so is my boss.
    - I'm thinking of quitting.
    - nope not at all
  wary:
    - "*His mouth tightens.* Sorry to hear it. That makes for a long week."
  warm:
    - "That's a lot of hours to hand to people who don't notice. I'm sorry."

- id: about_you_job_mixed
  after: about_you_job
  heard:
    - It's okay.
    - Some days.
    - it pays the bills
    - Could be worse.
    - more or less
    - Depends who's in charge that day.
  wary:
    - "*He tips the cup.* That's about the going rate."
  warm:
    - "Sounds like a job, all right. If it was better they'd charge admission."

- id: about_you_job_health
  heard:
    - I'm a nurse.
    - I work at the hospital.
    - im a doctor
    - I'm a nursing assistant.
    - I work in a care home.
    - i work in healthcare
    - I'm a physical therapist.
    - I'm a pharmacist.
    - I'm an ER nurse, just off a twelve hour shift.
    - i'm a CNA at a nursing home
    - I was a nurse for thirty years.
    - I work as a home health aide.
    - I'm Priya, by the way. I'm a nurse over at the county hospital.
    - I'm a nurse, just came off twelve hours, so I'm not much for conversation myself.
  wary:
    - "*He puts the wet hand a little behind him.* Then you've seen enough patients for one day."
    - "Looking after people. That's a long shift, whatever the clock says."
  warm:
    - "I never met anybody in that line who got to sit down for lunch. Consider yourself off duty here."

- id: about_you_job_teacher
  heard:
    - I'm a teacher.
    - I teach third grade.
    - i work at a school
    - I teach high school math.
    - I'm a professor at the college.
    - im a substitute teacher
    - I work at a daycare.
    - I teach second grade, the kids were wild today.
    - My class wore me out today.
    - i've got a stack of papers to grade tonight
    - I teach third grade, so I've had noise in my ears since eight this morning.
  wary:
    - "*He stands a bit straighter.* A whole roomful, all day. I couldn't do it."
    - "That takes more patience than this bus does."
  warm:
    - "I owe a few of you an apology. I was only any good in shop class."

- id: about_you_job_retail
  heard:
    - i work at a grocery store
    - I work in retail.
    - I'm a cashier.
    - I work at the mall.
    - i stock shelves at a supermarket
    - I'm in customer service.
    - I work in a call center.
    - I do customer service in a call centre, so I get shouted at for a living.
    - I'm a cashier at the grocery store, eight hours of beeping every day.
    - i stack shelves at walmart its not glamorous but it pays the rent
  wary:
    - "Dealing with the public. *He shakes his head.* I only get the boxes."
    - "A whole shift of being polite. That's work."
  warm:
    - "Then you've been nice to people all day, and here's one more. I'll try not to ask for the manager."

- id: about_you_job_food
  heard:
    - I'm a waitress.
    - I work in a restaurant.
    - im a barista
    - I'm a line cook.
    - I tend bar.
    - i work fast food
    - I work at a bakery.
    - I'm a chef.
    - I work at the coffee place round the corner, been up since half four.
    - I am working in restaurant, in the kitchen, I wash the dishes and cut vegetables.
    - I tend bar downtown, Tuesdays are dead so it should be an easy one.
    - I'm a line cook, so I know a thing or two about burnt hands.
  wary:
    - "On your feet all shift, and everybody wants it now."
    - "*He nods.* Hard work, that. People only notice when it's slow."
  warm:
    - "*He tilts the cup away.* Then don't look at this. It'd offend you professionally."

- id: about_you_job_trades
  heard:
    - I do construction for a living.
    - I'm an electrician.
    - im a plumber
    - I'm a carpenter.
    - I work as a welder.
    - i do roofing
    - I'm in landscaping.
    - I work construction, we're doing that new apartment block down the road.
  wary:
    - "*He nods.* Something to point at when you're done."
    - "Honest trade. Hard on the knees."
  warm:
    - "Then some of your hardware's likely been on my forks. If it came dented, that was day shift."

- id: about_you_job_mechanic
  heard:
    - I'm a mechanic.
    - i fix cars for a living
    - I work at a garage.
    - I'm an auto tech.
    - I work on diesel engines.
    - i work at a repair shop
    - I'm a mechanic, I hear that sound about three times a week at the shop.
  wary:
    - "*He looks toward the lights.* Then you know what that truck needs."
    - "Good trade. I started out changing oil."
  warm:
    - "Well, between us we could've had that truck running right before the bus came."

- id: about_you_job_tech
  heard:
    - I work in IT.
    - I'm a software developer.
    - im a programmer
    - I do tech support.
    - I work with computers.
    - I'm a data analyst.
    - I'm an engineer.
    - i work in IT mostly just telling people to turn it off and on again
  wary:
    - "Over my head. I stop at about the vacuum tube."
    - "*He nods.* Somebody's got to understand all that."
  warm:
    - "Finding the one thing that's wrong, I'd guess. I do that with radios. Mine just smoke when I miss."

- id: about_you_job_office
  heard:
    - I work in an office.
    - I have a desk job.
    - im an admin assistant
    - I work in marketing.
    - I'm in HR.
    - i sit in meetings all day
    - I'm a receptionist.
  wary:
    - "Indoor work. That's worth something, this time of year."
    - "*He nods.* Desk tired's its own kind of tired, I hear."
  warm:
    - "Sitting still and being pleasant, eight hours running. I'd sooner unload a trailer."

- id: about_you_job_figures
  heard:
    - I'm an accountant.
    - I'm a lawyer.
    - i work at a bank
    - I'm in insurance.
    - I work in finance.
    - im a paralegal
    - I do people's taxes.
    - I'm an accountant, which is about as exciting as it sounds.
    - I work at the bank up the road, nothing interesting, mostly paperwork.
  wary:
    - "Fine print. I'm glad somebody reads it."
    - "*He nods.* Lot of paper, and it all has to be right."
  warm:
    - "And even you can't get this bus company to honor its own timetable."

- id: about_you_job_driver
  heard:
    - I'm a truck driver.
    - I drive for a living.
    - i do deliveries
    - I drive a cab.
    - I'm a mail carrier.
    - im a courier
    - I drive for a rideshare app.
    - I drive a school bus.
    - I'm a bus driver myself, believe it or not.
    - I drive deliveries for a living, funny enough, and here I am waiting on a bus.
  wary:
    - "Lot of miles. And here you are waiting on somebody else's driving."
    - "*He nods at the traffic.* Out in that all day. It takes it out of you."
  warm:
    - "Getting things where they're going. Nobody thinks about it till it doesn't show."

- id: about_you_job_warehouse
  heard:
    - I work in a warehouse.
    - I drive a forklift too.
    - i work at a factory
    - I'm on an assembly line.
    - I load trucks at a distribution center.
    - im a picker and packer
    - I used to work in a warehouse too, picking orders, did my back in.
    - i used to drive a forklift one summer and i was so bad they moved me to sweeping
  wary:
    - "*He nods.* Concrete floors. Then you know."
    - "Same kind of building as me. Cold in winter, hot in summer."
  warm:
    - "Well, there's two of us that hear beeping with our eyes shut."

- id: about_you_job_responder
  heard:
    - I'm a paramedic.
    - I'm a firefighter.
    - im a cop
    - I work as an EMT.
    - I'm a 911 dispatcher.
    - i work in law enforcement
    - I'm a paramedic, just finished four days on, finally going home.
  wary:
    - "*He gives you a second look.* Nothing to write up here. But that's a hard job."
    - "You get people on their worst day, then. That adds up."
  warm:
    - "*He nods slowly.* Everybody else gets to go the other way. I've got a lot of time for that."

- id: about_you_job_counselor
  heard:
    - I'm a therapist.
    - I'm a social worker.
    - i work in mental health
    - I'm a counselor.
    - I'm training to be a psychologist.
    - i volunteer on a helpline
    - I'm studying counseling.
    - I'm a social work student on placement.
    - I work at a homeless shelter.
    - I'm a social worker, but don't worry, I'm off the clock.
    - I'm doing psychology at uni but I promise I'm not analysing you.
  wary:
    - "*His eyes narrow a little.* Huh. Well, this is a bus stop. I'm not an appointment."
    - "That's a lot of other people's troubles. I wasn't planning to add to the pile."
  warm:
    - "*He huffs.* Of all the people to duck in front of. Just keep the clipboard out of sight."

- id: about_you_job_arts
  heard:
    - I'm an artist.
    - I'm a writer.
    - im a musician
    - I work as a graphic designer.
    - I'm a photographer.
    - im an actor
    - I'm a journalist.
  wary:
    - "Starting from nothing every time. I need a part in front of me."
    - "*He nods.* Hard way to make rent, I'd think."
  warm:
    - "Well, if I turn up in any of your work, leave out the coffee."

- id: about_you_job_cleaner
  heard:
    - I'm a janitor.
    - I clean houses.
    - i work as a cleaner
    - I'm a housekeeper at a hotel.
    - I'm a custodian.
    - i clean offices for a living
    - I clean offices in the evening, so my day is only just starting.
    - I'm Maria, I clean rooms at the hotel, just finished for today.
  wary:
    - "Work nobody sees unless it isn't done."
    - "*He looks at the stain on the sidewalk.* Then I apologize for that."
  warm:
    - "I did my share of floors in the Army. I've never walked across a wet one since."

- id: about_you_job_library
  heard:
    - I work at the library.
    - I'm a librarian.
    - i work in a bookstore
    - I shelve books for a living.
    - I'm a library assistant.
    - i work at the public library downtown
    - I work at the library, mostly I help people with the printer.
    - I work at the library, I think I might have seen you go past.
  wary:
    - "*He nods.* Quiet place to work. I could see the appeal."
    - "Books all day. There's worse company."
  warm:
    - "Everything on the shelf it says it's on, and nobody shouting. That's my warehouse, with carpet."

- id: about_you_job_own
  heard:
    - I run my own business.
    - I'm self-employed.
    - i own a little shop
    - I freelance.
    - I just started a company.
    - im my own boss
    - I run a little flower shop on the next street, just locked up.
    - I'm a freelance designer, which mostly means chasing people for money.
  wary:
    - "Nobody to call in sick to, then."
    - "*He nods.* Takes nerve, going on your own."
  warm:
    - "I've thought about a little repair shop. Thinking's as far as it goes. You went and did yours."

- id: about_you_job_nights
  heard:
    - I work nights.
    - I'm on the graveyard shift.
    - i work the late shift too
    - I do overnights.
    - I'm on second shift.
    - i work evenings mostly
    - i do late shifts as well so i know how it messes up your whole day
    - Now I work nights, cleaning in the offices downtown.
  wary:
    - "*He nods.* Then you know what the town looks like with nobody in it."
    - "Late hours. Everybody else's plans are at the wrong time."
  warm:
    - "Another one. Supper at one in the morning and nobody to tell you it's wrong."

- id: about_you_retired
  heard:
    - I'm retired.
    - I retired last year.
    - i dont work anymore im retired
    - I'm on a pension now.
    - I finally stopped working after forty years.
    - just retired actually
    - I'm retired now, thirty one years with the post office, and I still wake at five.
    - I'm Linda, retired teacher, grandmother of five, and chronic talker.
  wary:
    - "*He nods.* Put in your time, then."
    - "And they've still got you waiting on a schedule."
  warm:
    - "Then you're the one person in town with time for the 14."

- id: about_you_out_of_work
  heard:
    - I just lost my job.
    - I got laid off.
    - im unemployed right now
    - I'm between jobs.
    - They fired me last week.
    - I've been looking for work for months.
    - cant find a job anywhere
    - I've sent out fifty applications and heard nothing.
    - the plant closed and they let us all go
    - I got let go this morning.
    - I am without job since three months
    - Nobody will hire me.
    - no one ever calls me back about my applications
    - I got laid off last month so I've been going round handing out resumes.
  wary:
    - "*He lowers the cup.* Sorry. That's a rotten spot to be in."
    - "That's hard. The days get long with nowhere to be."
  warm:
    - "I'm sorry. It's not only the check, either. It's what you say when people ask what you do."
  withdrawn:
    - "*A pause.* Sorry to hear it."

- id: about_you_hate_job
  heard:
    - I hate my job.
    - My boss is a nightmare.
    - my coworkers drive me nuts
    - I'm so burned out at work.
    - I want to quit my job.
    - work has been miserable lately
    - My job is sucking the life out of me.
    - i dread going in to work every morning
    - My manager micromanages everything I do.
    - work has been really stressful
  wary:
    - "That's a lot of the week to spend gritting your teeth."
    - "*He grunts.* A bad outfit wears you down faster than hard work does."
  warm:
    - "Sorry. And then you stand in the cold for the privilege of getting there and back."

- id: about_you_love_job
  heard:
    - I love my job.
    - I really enjoy my work.
    - my job is pretty great
    - I'm lucky, I like what I do.
    - My coworkers are wonderful.
    - work is going really well
    - I love my job really, it's just the getting there I can't stand.
  wary:
    - "*He nods.* Not many can say it."
    - "That's worth more than a raise. Most raises."
  warm:
    - "Good. I'd like to think the bus driver could say the same."

- id: about_you_off_work
  heard:
    - I just got off work.
    - I'm heading home from work.
    - just finished my shift
    - Long day at work for me.
    - Work was crazy today.
    - my boss kept me late
    - I only just clocked out.
    - just came off a 12 hour shift
    - I worked a double today.
    - I've been on my feet at work since seven.
    - I finish my work now and go to home
    - i been on my feet since five this morning at the bakery
  wary:
    - "*He tips the cup a half inch your way.* It's done now, anyhow."
    - "And then they make you wait for the ride."
  warm:
    - "Best part of any shift is the door shutting behind you. Shame the 14 has to spoil it."

- id: about_you_to_work
  heard:
    - I'm on my way to work.
    - My shift starts at six.
    - heading in to work now
    - I have to work tonight.
    - I'm about to start a shift.
    - off to work unfortunately
    - on my way to work actually i do nights at a care home
  wary:
    - "Going in when everybody's coming out. I know that one."
    - "*He checks the corner.* Hope they're not strict about the clock."
  warm:
    - "That's me, most days. Hope it's a quiet one."

- id: about_you_day_off
  heard:
    - It's my day off.
    - I'm off today too.
    - no work for me today
    - I took the day off.
    - I've got the whole week off.
    - i dont have to work today
    - It's my day off too, and I spent the whole thing running errands.
  wary:
    - "And here you are spending it on Alder Street."
    - "*He nods.* Mine too. They go quick."
  warm:
    - "Two people with the day off, and we're both standing in the wind. Somebody planned badly."

- id: about_you_interview
  heard:
    - I have a job interview tomorrow.
    - I'm on my way to an interview.
    - got an interview coming up
    - I'm nervous about my job interview.
    - I'm interviewing for a new job this week.
    - big interview on friday
    - I've got an interview tomorrow morning and I'm already nervous about it.
  wary:
    - "*He nods.* Those are no fun. Is it a job you want?"
    - "An hour of sitting up straight. You want the job?"
  warm:
    - "I'd sooner back a trailer uphill than sit through one. Is it one you really want?"

- id: about_you_interview_wanted
  after: about_you_interview
  heard:
    - "yes"
    - Yeah, really badly.
    - It's my dream job.
    - i really do
    - It would change everything for me.
    - Very much.
  wary:
    - "Then I hope they've got sense."
  warm:
    - "*He nods.* That's what makes it hard to sit still. I hope you get it."

- id: about_you_interview_meh
  after: about_you_interview
  heard:
    - "no"
    - Not really, but I need the money.
    - its just a paycheck
    - I'm not sure yet.
    - Kind of.
    - Anything is better than what I have.
  wary:
    - "Well. You can always decide after they ask."
  warm:
    - "*He shrugs.* It doesn't have to be love. Mine wasn't, and it's been seven years."

- id: about_you_interview_done
  heard:
    - I just had a job interview.
    - I'm coming back from an interview.
    - My interview went okay, I think.
    - I'm waiting to hear back about a job.
    - had an interview this morning
    - just got out of an interview
    - Just came from a job interview and I honestly have no idea how it went.
  wary:
    - "Out of your hands now. That's the worst part."
    - "*He nods.* Nobody can ever tell from their side of the desk."
  warm:
    - "So now it's waiting on the phone and the bus both. I hope the phone's quicker."

- id: about_you_interview_bombed
  heard:
    - i think i bombed my interview
    - My interview went terribly.
    - I messed up a job interview today.
    - totally froze in my interview
    - The interview was a disaster.
    - I don't think the interviewer liked me.
    - I'm just coming back from a job interview and I think I blew it.
  wary:
    - "*He winces.* Sorry. That's a long walk back to the door."
    - "That's rough. And then you get to play it over at a bus stop."
  warm:
    - "I'm sorry. It's a poor way to find out what a person can do."

- id: about_you_new_job
  heard:
    - I got the job!
    - I just got promoted.
    - i start a new job monday
    - I got a raise today.
    - They offered me the position.
    - just started a new job
    - I actually got promoted today and you're the first person I've told.
  wary:
    - "*He lifts the cup an inch.* Congratulations. That's something."
    - "Well, good. Somebody noticed."
  warm:
    - "*He raises what's left of the coffee.* Here's to it. I'd have saved more if I'd known."

- id: about_you_overworked
  heard:
    - We're always short staffed.
    - I didn't get a break all day.
    - i work two jobs
    - They keep piling more work on me.
    - I've been doing sixty hour weeks.
    - i havent had a day off in weeks
    - I work so much I'm never home.
    - Juggling work and school is wearing me out.
    - They make us do overtime because nobody shows up.
    - I haven't had a vacation in years.
    - I work weekends on top of everything else.
    - I work at night and study in the morning.
    - i work two jobs so im basically going from one to the other right now
    - We were short staffed again today so I never even got a lunch break.
    - My coworker called in sick so I got stuck doing a double.
  wary:
    - "That's more load than one person's rated for."
    - "*He shakes his head.* Keep up with it, and all you get is more."
  warm:
    - "Run a machine like that and somebody'd get written up. I'm sorry it's you they're running."
  withdrawn:
    - "*Eyes on the road.* Lot of hours."

- id: about_you_chewed_out
  heard:
    - My boss yelled at me today.
    - I got chewed out in front of the whole team.
    - a customer screamed at me
    - Some customer was really rude to me earlier.
    - my manager humiliated me in a meeting
    - I got blamed for something I didn't do.
    - A patient's family shouted at me this morning.
    - my teacher embarrassed me in front of the class
    - My supervisor is really hard on me.
    - my instructor criticizes everything i do
    - My preceptor tore into me today.
    - my coach is always on my case
    - I got into it with my manager today.
    - had an argument with a coworker
    - My manager has been on my case all week about the stupidest little things.
    - A customer yelled at me today over a coupon, like actually yelled.
  wary:
    - "*His mouth tightens.* And you had to stand there and take it. Sorry."
    - "That rings in your ears a good while after."
  warm:
    - "I've been hollered at by professionals. It never once made me better at anything. I'm sorry you got that."
  withdrawn:
    - "*Shortly.* No call for that."

- id: about_you_work_mistake
  heard:
    - I made a mistake at work.
    - i really screwed up on the job today
    - I sent the wrong file to a client.
    - I messed up an order and it cost us money.
    - I gave a patient the wrong dose.
    - i forgot something important and let the team down
    - I keep making stupid errors at my job.
    - I hit reply all on an email today that I really shouldn't have.
  wary:
    - "*He winces.* That's a sick feeling. It rides home with you."
    - "Sorry. You never get to replay the hundred you did right."
  warm:
    - "I put a fork through a pallet of paint once. Still think about it. The ones it bothers are generally the ones worth keeping."
  withdrawn:
    - "*A small shrug.* Happens to people."

- id: about_you_job_at_risk
  heard:
    - I think I'm about to get fired.
    - They're talking about layoffs at my company.
    - i might lose my job
    - They cut my hours.
    - My contract ends next month and they haven't renewed it.
    - im on my last warning at work
    - I'm scared they're going to let me go.
    - They're cutting hours at my place and everybody's on edge.
  wary:
    - "That's a bad thing to have hanging over you. Rent doesn't wait to see."
    - "*He frowns.* And you still have to show up and look cheerful."
  warm:
    - "I'm sorry. Somebody in an office takes their time, and you get to do the worrying."
  withdrawn:
    - "*Low.* Hope it holds."

- id: about_you_quit_job
  heard:
    - I quit my job today.
    - i just handed in my notice
    - Today was my last day at work.
    - I walked out on my job last week.
    - I finally resigned.
    - i left my job to do something else
  wary:
    - "*His eyebrows go up.* Well. That's a door shut. Hope the next one's better."
    - "That takes some nerve. Must feel strange, after."
  warm:
    - "First morning you don't have to go in, you'll wake up on time anyhow. I hope it turns out a good trade."
  withdrawn:
    - "*A glance.* Big step."

- id: about_you_lost_patient
  heard:
    - We lost a patient today.
    - One of my patients died on my shift.
    - a resident i looked after passed away this morning
    - I had to tell a family their father didn't make it.
    - We did CPR for forty minutes and couldn't save him.
    - i had a really bad call at work, a child
    - I see a lot of people die in my job.
  wary:
    - "*He lowers the cup.* I'm sorry. And then they expect you to finish the shift."
    - "Sorry. That doesn't come off with the work clothes."
  warm:
    - "*He turns from the road.* I'm sorry. They had somebody there who minded. I can see that from here."
  withdrawn:
    - "*Quietly.* Hard shift. Sorry."

- id: about_you_wrong_career
  heard:
    - I wonder if I chose the wrong career.
    - I'm not sure I'm cut out for this job.
    - im thinking about changing careers
    - I don't know how much longer I can stay in nursing.
    - I feel like a fraud at work.
    - maybe i picked the wrong major
    - I used to love my work and now I just don't.
  wary:
    - "That's a hard thing to wonder, after all you've put in."
    - "*He nods slowly.* Tough to tell if it's the wrong road or just a bad stretch."
  warm:
    - "I left a line of work I'd given eleven years. Wondered a long time first. The wondering's no crime."
  withdrawn:
    - "*Eyes front.* You'd know best."

- id: about_you_job_remote
  heard:
    - I work from home.
    - im remote so i barely leave the house
    - I've been cooped up indoors all day.
    - I sit on video calls in my bedroom all day.
    - This is the first time I've been outside today.
    - I do my job online.
    - I normally work from home, this is the first time I've been outside since Sunday.
  wary:
    - "And you came out for air and got Alder Street."
    - "*He nods.* Same four walls all day. They do move in on you."
  warm:
    - "Well, this is outdoors. It's not always so loud."
  withdrawn:
    - "*A grunt.* Stays warm, anyhow."

- id: about_you_volunteer
  heard:
    - I volunteer at the food bank.
    - i help out at the animal shelter on weekends
    - I do some volunteer work.
    - I serve meals at a soup kitchen.
    - I read to kids at the library as a volunteer.
    - i help with charity stuff at my church
    - I volunteer at the animal shelter on weekends, walking the big ones mostly.
    - I help out at the food bank on Tuesdays, that's where I've just been.
    - I volunteer with a veterans charity on weekends, mostly just making tea.
    - I've got dog hair all over me, sorry, I volunteer at the shelter.
  wary:
    - "*He nods.* Showing up when nobody's paying. That's decent."
    - "Good. Those places run on about six people."
  warm:
    - "That fits, somehow. You didn't have to talk to me, either."
  withdrawn:
    - "*A nod.* Somebody should."

- id: about_you_job_veterans
  heard:
    - I work at the VA.
    - I work with veterans.
    - i volunteer with a veterans charity
    - A lot of my patients are vets.
    - I'm doing my placement at the veterans hospital.
    - i used to help vets with their paperwork
  wary:
    - "*A sidelong look.* Then you've met a few of me. I'm not on the list today."
    - "Huh. We're not the easiest customers."
  warm:
    - "Then you've heard \"I'm fine\" in every accent there is. Good of you to stick with it."
  withdrawn:
    - "*His jaw sets.* I'm not a case."

- id: about_you_first_day
  heard:
    - It was my first day at work today.
    - I'm still new at my job and I don't know what I'm doing.
    - im nervous about starting my new job
    - I'm a new grad and it's overwhelming.
    - I just started my internship.
    - i start my first placement next week
    - I'm still in training at work.
    - It was my first day at a new job today, can't remember anybody's name.
  wary:
    - "Being the new one wears you out. You don't even know where they keep the tape."
    - "*He nods.* Everybody there was new once. They just don't admit it."
  warm:
    - "I broke in a lot of new people. The nervous ones turned out best. They asked."
  withdrawn:
    - "*Shortly.* Takes a while."

- id: about_you_used_to_work
  heard:
    - I used to be a teacher.
    - I worked at the mill for thirty years.
    - i was a bus driver before i retired
    - I was a secretary all my working life.
    - Back in my day I worked on the railroad.
    - i used to work in a factory
    - I taught eighth grade for thirty-one years before I retired.
    - I was a machinist at the mill right up until they closed it.
  wary:
    - "*He nods.* That stays in a person, whatever they do after."
    - "Honest work. I expect you still notice when somebody does it wrong."
  warm:
    - "Funny how you never quite clock out of an old job. I still fold my socks the Army's way."
  withdrawn:
    - "*A slight nod.* That so."

- id: about_you_learning_the_work
  heard:
    - I'm on my clinical rotation and I feel useless.
    - I missed an IV twice today.
    - I'm still learning how to talk to patients.
    - I'm scared I'll make a mistake and hurt a patient.
    - im afraid ill hurt somebody by getting it wrong
    - Everyone else in my program picks it up faster.
    - I froze up during my practical.
    - i never know what to say to my clients
  wary:
    - "Nobody's born knowing it. Trouble is you have to learn it on real people."
    - "*He nods.* Being green at something that matters. That's a tight feeling."
  warm:
    - "First trailer I backed took me eleven tries. I'd sooner have the one who's worried about it than the one who isn't."
  withdrawn:
    - "*Shortly.* Comes with practice."

- id: about_you_worried_for_charge
  heard:
    - One of my students is having a hard time at home.
    - I can't stop worrying about one of my patients.
    - theres a kid in my class who comes in hungry
    - I have a client I just can't seem to help.
    - I take my patients' problems home with me.
    - one of my residents never gets any visitors
  wary:
    - "*He nods.* There's always one that follows you home."
    - "Hard, when you can see it and only reach so far."
  warm:
    - "They've got somebody who noticed, anyhow. Plenty don't."
  withdrawn:
    - "*Low.* Can't fix them all."

- id: about_you_retiring
  heard:
    - I'm retiring in the spring.
    - I don't know what I'll do with myself when I retire.
    - only two more years till my pension
    - Retirement is duller than I expected.
    - I miss working, to be honest.
    - I don't know how to fill the days since I retired.
    - I'm retiring at Christmas and I haven't a clue what I'll do with myself.
  wary:
    - "*He nods.* That's a lot of day to have handed back all at once."
    - "Everybody talks about getting there. Nobody says what you do Monday."
  warm:
    - "I'd take up radios. Each one eats a month, and there's no boss."
  withdrawn:
    - "*A grunt.* Big change."

- id: about_you_drained_by_work
  heard:
    - I heard some really heavy things at work today.
    - I feel completely drained.
    - I listen to people's trauma all day and it gets to me.
    - im emotionally exhausted
    - I've got nothing left to give by the end of a shift.
    - I think I have compassion fatigue.
  wary:
    - "Then you've done your share for today. You don't owe me any."
    - "*He nods.* Other people's loads weigh the same as your own."
  warm:
    - "And you still had some left for me. Go ahead and be off the clock."
  withdrawn:
    - "*Shortly.* Then rest."

# School
- id: about_you_studies
  heard:
    - I'm a student.
    - I'm in college.
    - I just got out of class.
    - I'm working on my degree.
    - i go to the university here
    - I'm in grad school.
    - im taking night classes
    - I've had classes all day.
    - just coming from a lecture
    - I'm a sophomore at the community college.
    - I went back to school this year.
    - I'm a student at the college, just got out of a three hour lecture.
    - hi im jess im a student and i get this bus most days
  wary:
    - "*He nods at the curb.* Lot of sitting and reading, I hear. What are you studying?"
    - "School. I wasn't built for it. What's your subject?"
  warm:
    - "I did half a semester once. Liked everything but the room. What are you studying?"

- id: about_you_studies_people
  after: about_you_studies
  heard:
    - Psychology.
    - Nursing.
    - social work
    - Medicine.
    - Education, I want to teach.
    - counseling
    - I'm studying public health.
  wary:
    - "*He eyes you.* People, then. Well, don't write me up."
  warm:
    - "That's a lot of school, to go and look after strangers. Glad somebody's willing."

- id: about_you_studies_numbers
  after: about_you_studies
  heard:
    - Engineering.
    - Computer science.
    - math
    - Biology.
    - Business and accounting.
    - physics and chemistry
    - I'm studying economics.
  wary:
    - "That's well past where I got off."
  warm:
    - "*He whistles, low.* The kind with right answers. I always liked that about an engine."

- id: about_you_studies_words
  after: about_you_studies
  heard:
    - History.
    - English literature.
    - art
    - Philosophy.
    - Music.
    - political science
    - I'm studying law.
  wary:
    - "*He nods.* That's a lot of hours in the library. Handy that the bus goes there."
  warm:
    - "Good. Somebody ought to know that stuff, and it's not going to be me."

- id: about_you_studies_undecided
  after: about_you_studies
  heard:
    - I haven't decided yet.
    - undeclared
    - Not sure yet.
    - A bit of everything.
    - i keep changing my major
    - Just general classes for now.
  wary:
    - "No shame in that. There's time."
  warm:
    - "*He shrugs.* I'm forty-one and haven't declared."

- id: about_you_studies_other
  after: about_you_studies
  skills: [answer]
  quality: [neutral]
  wary:
    - "*He nods.* You'd know more about that than I would."
  warm:
    - "I'd be lost by the second day. Hope it treats you well."

- id: about_you_studies_named
  heard:
    - I'm studying biology.
    - I'm a nursing student.
    - im majoring in history
    - I'm in law school.
    - I study engineering at the university.
    - im doing a degree in business
    - I'm a psych major.
    - im studying nursing second year its a lot
    - I am international student, I study computer science here since August.
    - I am studying engineering here, my family is all in India.
  wary:
    - "*He nods.* That's a lot to get into one head."
    - "More school than I ever sat through. Good luck with it."
  warm:
    - "I lasted half a semester, so I'm impressed by anybody who's picked a subject."

- id: about_you_exam
  heard:
    - I have an exam tomorrow.
    - im studying for exams
    - I've got a big test coming up.
    - Midterms are next week.
    - I'm stressed about my finals.
    - i have a test in the morning
    - I take my licensing exam on Friday.
    - I've got an exam tomorrow and I haven't even opened the book.
  wary:
    - "*He winces a little.* Never liked a test. You ready for it?"
    - "All that work, and it comes down to a couple hours. You feel ready?"
  warm:
    - "I still get a knot just seeing a sharpened pencil. Are you ready?"

- id: about_you_exam_ready
  after: about_you_exam
  heard:
    - "yes"
    - I think so.
    - Yeah, I've studied a lot.
    - as ready as ill ever be
    - Pretty much.
    - I feel good about it.
  wary:
    - "Then the hard part's behind you."
  warm:
    - "*He nods.* Good. Then all that's left is getting there. I wouldn't count on the 14."

- id: about_you_exam_unready
  after: about_you_exam
  heard:
    - "no"
    - Not even close.
    - I haven't studied at all.
    - im gonna fail
    - Not really.
    - I still have so much to cover.
    - I'm not sure.
  wary:
    - "*He grimaces.* That's a bad feeling. I remember it."
  warm:
    - "I never felt ready for one in my life. Passed a few anyhow."

- id: about_you_exam_taken
  heard:
    - I just took an exam.
    - just got out of a test
    - I finished my last midterm today.
    - I'm waiting for my exam results.
    - I had a test this morning.
    - no idea how i did on my exam
  wary:
    - "It's handed in, anyhow. Can't be fixed or broken now."
    - "*He nods.* Leaves your head feeling like a wrung rag, as I recall."
  warm:
    - "Then you've earned a few minutes of thinking about nothing. This is a good spot for it."

- id: about_you_passed
  heard:
    - I passed my exam!
    - I aced my test.
    - i just graduated
    - I got accepted to college.
    - I passed my driving test today.
    - got an A on my paper
    - I got the scholarship.
    - I got my learner's permit.
    - i finally got my drivers license
    - I made the varsity team!
    - I passed my exam today, I still can't quite believe it.
  wary:
    - "*He nods.* Well done. They don't hand those out."
    - "Congratulations. That's work paying off."
  warm:
    - "*His eyebrows go up.* Well, look at that. Best news this stop's had all day."

- id: about_you_failed
  heard:
    - I failed my exam.
    - I flunked my test today.
    - i didnt get the job
    - I got rejected from the program.
    - I didn't pass.
    - they turned down my application
    - I'm failing a class.
    - I got passed over for promotion.
    - they gave the promotion to somebody else
    - failed my driving test again
    - I got a D on my chemistry midterm.
    - I got cut from the team.
    - i didnt get the part in the play
    - I blew my audition.
    - we lost the game and it was my fault
    - I failed my driving test again last week, third time.
    - I think I just failed my chemistry midterm, so that's great.
  wary:
    - "*He winces.* Sorry. That stings."
    - "That's a rotten thing to carry to a bus stop."
  warm:
    - "I'm sorry. That's a poor return on a lot of effort."

- id: about_you_deadline
  heard:
    - I have a paper due tonight.
    - I'm drowning in homework.
    - got a huge deadline this week
    - I have to give a presentation tomorrow.
    - I'm so behind on my project.
    - i have so much work to do
    - My thesis is due in two weeks and I've barely started.
    - i have three essays due this week
    - I'm swamped with assignments.
    - I'm behind on all my reading for class.
    - I have an essay due at midnight and I've written the title.
    - I'm writing my thesis, or that's what I tell people anyway.
  wary:
    - "And here's the 14, eating your time."
    - "*He nods.* Hard to stand still with that hanging over you."
  warm:
    - "Well, not a thing you can do about it from here. Call it a break, courtesy of the bus company."

- id: about_you_high_school
  heard:
    - I'm in high school.
    - im in 10th grade
    - I'm a junior in high school.
    - just got out of school, waiting for my bus home
    - I'm still in middle school.
    - i graduate high school in may
    - I'm in high school still, just coming back from practice.
  wary:
    - "*He nods.* Long days, those. And you don't get paid."
    - "School. I mostly remember the clock."
  warm:
    - "Shop class got me through it. I hope you've got one hour in the day like that."
  withdrawn:
    - "*A glance.* School, huh."

- id: about_you_hate_school
  heard:
    - I hate school.
    - school is so boring
    - ugh school was the worst today
    - My teachers are awful.
    - I'm so sick of classes.
    - college is stressing me out
    - i suck at math
    - My grades are terrible this semester.
  wary:
    - "*He nods.* And you can't even put in your notice."
    - "It's a lot of sitting still and getting marked. I didn't shine at it."
  warm:
    - "I spent most of it looking out the window. It does end. Nobody's asked me my grades in twenty years."
  withdrawn:
    - "*A grunt.* Never cared for it."

- id: about_you_in_trouble
  heard:
    - I got detention.
    - i got suspended from school
    - I'm grounded for a month.
    - my mom's gonna be so mad about my report card
    - I got caught skipping class.
    - my parents took my phone away
    - My dad will flip when he finds out.
    - I'm in so much trouble when I get home.
  wary:
    - "*He winces.* Then maybe you're in no rush for this bus."
    - "In the doghouse, then. It's a long way home from there."
  warm:
    - "My mother ran the school cafeteria. She knew before I'd finished doing it. It blew over, most times."
  withdrawn:
    - "*Eyes on the road.* It'll blow over."

- id: about_you_bullied
  heard:
    - I get bullied at school.
    - these kids keep picking on me
    - People make fun of me all the time.
    - some girls are spreading rumors about me
    - I was bullied a lot growing up.
    - A guy at work keeps harassing me.
    - everyone laughs at me in class
  wary:
    - "*His face hardens, not at you.* That's not right. I'm sorry."
    - "That's a rotten thing to have to walk in to. It's on them, not you."
  warm:
    - "*He turns from the road.* I never stood for that in my squad. I hope somebody in charge knows. You shouldn't have to handle it by yourself."
  withdrawn:
    - "*Low.* Nobody should get that."

- id: about_you_pressure
  heard:
    - My parents put so much pressure on me.
    - my mom wants me to be a doctor but i dont
    - Nothing I do is good enough for my dad.
    - They keep comparing me to my sister.
    - I'm scared of letting my family down.
    - my parents are super strict
    - everyone expects so much of me
    - my parents never listen to me
  wary:
    - "That's heavy, carrying somebody else's idea of you."
    - "*He nods slowly.* Hard to hit a mark other people keep moving."
  warm:
    - "Well, I've got no plans for you at all. You can just stand here."
  withdrawn:
    - "*Briefly.* That wears."

- id: about_you_dropped_out
  heard:
    - I dropped out of college.
    - i never finished high school
    - I had to leave school.
    - I'm thinking about dropping out.
    - I'm taking a semester off.
    - college wasnt for me
    - I dropped out of college and I've been kind of figuring things out since.
  wary:
    - "*He shrugs.* You'll get no speech from me. I lasted half a semester."
    - "School's one road. It isn't the only one that goes anywhere."
  warm:
    - "People hear that and think they know something about you. They don't know much."
  withdrawn:
    - "*Flatly.* Didn't finish either."

- id: about_you_no_direction
  heard:
    - I have no idea what to do with my life.
    - i dont know what i want to do after graduation
    - I feel so lost about my future.
    - Everyone else seems to have it figured out.
    - i feel like im behind everyone my age
    - All my friends have careers and houses and I have nothing.
    - I'm thirty and still don't have a plan.
    - I graduate in May and I have no clue what I'm going to do after.
    - I've changed my major three times, my parents are thrilled.
  wary:
    - "Most people are guessing. Some just guess in nicer shoes."
    - "*He nods.* That's an uneasy place to stand. It's more crowded than it looks."
  warm:
    - "I was changing oil with no plan at all. Can't say I've got one now. It bothers me less than it did."
  withdrawn:
    - "*A shrug.* Who does know."

- id: about_you_learns_differently
  heard:
    - I have ADHD.
    - im dyslexic so school is hard
    - I'm on the autism spectrum.
    - I have a learning disability.
    - i can never focus on anything
    - I have a stutter.
    - I'm not good at reading people, I'm autistic.
  wary:
    - "*He nods.* So you work twice as hard and it doesn't show."
    - "World's built for one model. That's not your fault."
  warm:
    - "Every engine I ever liked had its own way of starting. Go at your own speed with me."
  withdrawn:
    - "*A nod.* Makes it harder."

# Getting places
- id: about_you_going_to
  heard:
    - I'm heading downtown.
    - I'm just going a few stops.
    - headed to the library myself
    - I'm going across town.
    - im just running some errands
    - I'm riding to the end of the line.
    - I'm going into town for a bit.
  wary:
    - "*He looks up the empty street.* You'll get there. Eventually."
    - "Well. First you need a bus."
  warm:
    - "Then we're both at the mercy of the same outfit. Could have drawn worse company."

- id: about_you_going_home
  heard:
    - I'm on my way home.
    - just heading home
    - I'm going home too.
    - I just want to get home.
    - Back to my apartment.
    - cant wait to get home and lie down
    - I'm just heading home, gonna put my feet up and not move till morning.
    - I'm Tom. I'm just on my way home from work, same as everybody.
  wary:
    - "*He nods.* Same here. It's the only place worth this wait."
    - "Home. If they ever send something to take us."
  warm:
    - "Best direction there is. Hope yours has the heat on."

- id: about_you_meeting_friend
  heard:
    - im going to meet a friend
    - I'm meeting some friends for dinner.
    - I'm off to a party.
    - going to my buddys place
    - I'm catching up with an old friend tonight.
    - We're going out to a movie later.
    - I've got my bridge club this evening.
    - I'm on my way to choir practice.
    - gonna hang out with my friends
    - I'm meeting a friend downtown, haven't seen her in like three years.
    - heading to my friends place to watch the game and eat his food
  wary:
    - "Hope they're the patient kind."
    - "*He checks the corner.* They may have to start without you."
  warm:
    - "That's worth standing in the cold for. Somebody looking at a door, expecting you."

- id: about_you_date
  heard:
    - I have a date tonight.
    - I'm on my way to a first date.
    - going on a date wish me luck
    - I'm meeting someone from a dating app.
    - I just started seeing someone.
    - ive got a date this weekend
    - I'm actually on my way to a first date and I'm kind of terrified.
  wary:
    - "*One eyebrow lifts.* Well. Good luck with that."
    - "Braver than me."
  warm:
    - "Hope they turn out to be worth a ride on the 14. That's a high bar."

- id: about_you_running_late
  heard:
    - I'm going to be late.
    - I'm running so late.
    - im gonna miss my appointment
    - I was supposed to be there by now.
    - I'm in a bit of a hurry.
    - at this rate ill never make it on time
    - They're going to wonder where I am.
    - I'm going to be late for my shift and it's the second time this week.
    - I've got a doctor's appointment at six and I don't think I'll make it now.
    - my girlfriend is gonna kill me i said id be home by five
    - I've got to get to the post office before six or I'm in trouble.
    - I'm going to be so late for dinner if this thing doesn't show soon.
  wary:
    - "You picked the wrong bus to be in a hurry on."
    - "*He checks the corner for you.* Nothing coming yet. Sorry."
  warm:
    - "Tell them it was the 14. Anybody in this town will take that like a doctor's note."

- id: about_you_no_hurry
  heard:
    - I'm not in a hurry.
    - ive got nowhere to be
    - I don't mind waiting.
    - I'm early anyway.
    - No rush on my end.
    - i have plenty of time to kill
  wary:
    - "Then you've picked the right bus."
    - "*He nods at the road.* That's the way to ride the 14."
  warm:
    - "Good. Makes two of us. The dog's the only one keeping time."

- id: about_you_commute
  heard:
    - I take this bus every day.
    - I ride the 14 all the time.
    - this is my usual stop
    - I commute by bus.
    - I spend half my life waiting for this bus.
    - i always catch the bus here
    - I take this bus every day and I don't think it's been on time once.
  wary:
    - "Then you know how it is."
    - "*A sidelong glance.* My condolences on the 14."
  warm:
    - "A fellow sufferer. They ought to give us a patch."

- id: about_you_no_car
  heard:
    - I don't usually take the bus.
    - This is my first time on this bus.
    - I normally drive.
    - havent been on a bus in years
    - I've never taken the 14 before.
    - im new to riding the bus
    - I haven't taken a bus since high school, I feel like a tourist.
  wary:
    - "You haven't been missing much."
    - "*He nods at the sign.* Two dollars and patience. That's all there is to it."
  warm:
    - "Well, welcome aboard. Stay off the seat over the back wheel and you'll live."

- id: about_you_car_trouble
  heard:
    - My car's in the shop.
    - my car broke down
    - My car wouldn't start this morning.
    - I got a flat tire.
    - The transmission went on my car.
    - my car got towed
    - Name's Dave, I'm a plumber. Van's in the garage so here I am.
    - My car's in the shop, so I'm on the bus all week.
    - car wouldnt start this morning so here i am
    - The mechanic wants nine hundred dollars for the transmission, so I guess I'm a bus person now.
    - Name's Pete. I'm only here because my truck died on me.
    - I'd normally drive but the van's in the garage till Friday.
  wary:
    - "*He winces.* That's never cheap."
    - "They pick their moments, cars."
  warm:
    - "So you're out a car and you get the 14. That's being punished twice."

- id: about_you_dont_drive
  heard:
    - I don't have a car.
    - I never learned to drive.
    - i dont drive
    - I can't afford a car.
    - I sold my car last year.
    - i dont have a license
    - I never learned to drive, thirty four years old and still on the bus.
    - I sold my car last year, couldn't afford the insurance and gas anymore.
  wary:
    - "Then you and the 14 are stuck with each other."
    - "*He nods.* You learn where all the benches are."
  warm:
    - "No insurance, no parking. All it costs is two dollars and your afternoon."

- id: about_you_missed_bus
  heard:
    - I just missed the last bus.
    - i missed my bus earlier
    - I ran for it and it drove off.
    - I got on the wrong bus today.
    - I missed my connection.
    - the driver shut the door in my face
    - my boss kept me late again so i missed the earlier bus
    - i missed the last one by like ten seconds, driver looked right at me
    - I missed the last one by about ten seconds, so I've got time.
  wary:
    - "*He shakes his head.* That'll sour a day."
    - "And your reward is waiting on this one."
  warm:
    - "Only time they're ever prompt is when you're half a block away."

- id: about_you_gave_up_driving
  heard:
    - I had to give up driving.
    - They took my license because of my eyesight.
    - my doctor says i cant drive anymore
    - My kids took away my car keys.
    - I lost my license last year.
    - I don't drive now, my eyes are too bad.
  wary:
    - "*He nods.* That's a lot to hand over. Everything's on somebody else's clock after."
    - "Sorry. It makes the town a good deal bigger."
  warm:
    - "I'm sorry. It's not the car so much. It's going when you feel like it."
  withdrawn:
    - "*Shortly.* That's a loss."

- id: about_you_picking_up
  heard:
    - I have to get my son from daycare.
    - I'm collecting my daughter from practice.
    - gotta pick up my little brother from school
    - The babysitter leaves at six.
    - I need to get home and make dinner for the kids.
    - my kids are waiting for me at home
    - on my way to pick up my son from daycare and they charge if youre late
    - I'm Hannah, I'm just off to collect my daughter from swimming.
    - i am going to pick up my son from the daycare
  wary:
    - "*He checks the corner for you.* Somebody small waiting, and no bus. That's a bad mix."
    - "Then I hope it hurries. They don't care whose fault it was."
  warm:
    - "When it comes, you get on first. You've got somebody watching a door."
  withdrawn:
    - "*Eyes on the corner.* It'll come."

# Home and family
- id: about_you_kids
  heard:
    - I have two kids.
    - I've got a daughter.
    - my son just started school
    - I'm picking up my kids.
    - I'm a parent myself.
    - my kids keep me busy
    - I'm a single mom.
    - I stay home with my children.
    - I've got three boys, all under ten.
    - My daughter is twelve.
    - i have a five year old
    - I've got two kids at home, so this is honestly the quietest part of my day.
    - I'm a single mom so it's work, pickup, dinner, homework, repeat.
    - he is four and he loves all the big trucks
  wary:
    - "*He nods.* Raising somebody. That's no small thing."
    - "That's a full-time post, right there."
  warm:
    - "*He dips his head.* No days off from that one. Hope the bus doesn't keep you from it long."

- id: about_you_grandkids
  heard:
    - I have three grandkids.
    - I'm a grandmother.
    - going to see my grandson
    - I babysit my granddaughter.
    - I just became a grandpa.
    - my grandchildren wear me out
    - We've got a grandbaby on the way.
    - I've got three grandkids and they wear me out in the best way.
    - I'm off to look after my grandchildren while my daughter's at work.
  wary:
    - "*He nods.* I hear that's the good end of the deal."
    - "All the fun and somebody else's bedtime."
  warm:
    - "That's a promotion. First one I ever heard of with less paperwork."

- id: about_you_no_kids
  heard:
    - I don't have kids.
    - no kids for me
    - I never had children.
    - I'm not a parent.
    - We don't have any children.
    - i dont have any kids myself
    - Never had kids myself, just a lot of houseplants.
  wary:
    - "*He nods.* There's all kinds of ways to fill a house."
    - "All right. I won't ask. People ask too much about that."
  warm:
    - "Well, nobody at this stop's going to ask you why."

- id: about_you_expecting
  heard:
    - I'm pregnant.
    - We're expecting a baby.
    - my wife is due in march
    - I'm going to be a dad.
    - We just found out we're having twins.
    - baby on the way
    - We're expecting our first in January, I'm excited and scared to death.
  wary:
    - "*He looks over properly.* Well. That's big news. Hope it all goes easy."
    - "A baby coming. That'll rearrange things."
  warm:
    - "*His face eases.* That's about as big as news gets. I hope everybody comes through it well."

- id: about_you_new_baby
  heard:
    - We just had a baby.
    - I have a newborn at home.
    - my baby is three months old
    - I just became a mom.
    - The baby keeps us up all night.
    - our son was born last month
  wary:
    - "Congratulations. And you're upright, too."
    - "*He nods.* Brand new. This wait must be the quietest part of your day."
  warm:
    - "*The lines by his eyes deepen.* A whole new person. Congratulations. Lean on the shelter if you need to."

- id: about_you_new_niece
  heard:
    - My sister just had a baby.
    - I'm going to be an uncle.
    - im an aunt now
    - My best friend is pregnant.
    - I'm going to meet my new nephew.
    - my brother and his wife are expecting
    - My cousin had a little girl yesterday.
    - I just became an uncle last week, she's tiny.
  wary:
    - "*He nods.* That's good news. And you get to hand it back."
    - "One more in the world. Good for them."
  warm:
    - "Best seat in the house, that. All the holding and none of the three o'clock feedings."

- id: about_you_family
  heard:
    - im going to see my mom
    - I come from a big family.
    - My sister lives around here.
    - having dinner with my family tonight
    - I'm visiting my grandma.
    - I live with my parents.
    - I'm close with my brother.
    - I have two sisters and a brother.
    - My mom raised us by herself.
    - my grandma is my favorite person
    - My sister is coming to visit this weekend.
    - I had a lovely lunch with my sister today.
    - I'm going to my mom's for dinner, she worries if I'm late.
    - I talk to my dad on the phone every day.
    - I'm off to my sister's for dinner, she's making lasagna apparently.
    - I go to see my grandmother every Tuesday, she's in a nursing home now.
    - I'm going to my mom's, she needs her TV fixed, which means it's on the wrong input.
  wary:
    - "Good to have people."
    - "*He nods slowly.* Family. That's something to hang on to."
  warm:
    - "Somebody who notices when your bus is late. That's worth a good deal."

- id: about_you_partner
  heard:
    - I live with my wife.
    - My husband's waiting at home.
    - I'm married.
    - my girlfriend is making dinner
    - My partner and I have been together ten years.
    - i have a boyfriend
    - My wife packs my lunch and still puts little notes in it.
    - We've been married forty years and she still tells me to take a coat.
  wary:
    - "*He nods.* Somebody in your corner. That's good."
    - "Good. It's a long haul on your own."
  warm:
    - "Then there's somebody who'll have to hear about this bus. Go easy on the part with me in it."

- id: about_you_anniversary
  heard:
    - It's our anniversary today.
    - my wedding anniversary is this week
    - My wife and I are celebrating ten years tonight.
    - We're going out for our anniversary.
    - its me and my boyfriends anniversary
    - We've been married twenty years today.
    - It's our anniversary today, twenty two years, and I haven't got a card yet.
  wary:
    - "*He lifts the cup an inch.* Congratulations. That doesn't do itself."
    - "Well. Happy anniversary to the both of you."
  warm:
    - "Congratulations. I hope the 14 has no part in the celebration."

- id: about_you_family_trouble
  heard:
    - I don't get along with my family.
    - I had a fight with my mom.
    - me and my dad dont talk
    - My sister and I aren't speaking.
    - I had a big argument with my wife.
    - i fell out with my best friend
    - Things are tense at home.
    - I haven't spoken to my father in five years.
    - my brother and i had a huge falling out
    - My mom and I argue constantly.
    - I'm estranged from my family.
  wary:
    - "*He looks at the curb.* Sorry. It's worse when it's somebody close."
    - "That kind follows you around all day."
  warm:
    - "*He nods slowly.* The close ones know right where everything is. I'm sorry."

- id: about_you_engaged
  heard:
    - I just got engaged.
    - I'm getting married in June.
    - we're planning our wedding
    - I just got married.
    - She said yes!
    - my boyfriend proposed
    - My wedding is next month.
    - I'm getting married in the spring and the planning is doing my head in.
  wary:
    - "*He lifts the cup an inch.* Congratulations to you both."
    - "Well. That's good news. Don't hear a lot of it out here."
  warm:
    - "*He nearly smiles.* Congratulations. Somebody looked at all the options and picked you. That's a fine thing."

- id: about_you_wedding_guest
  heard:
    - I'm going to a wedding this weekend.
    - My sister is getting married.
    - im the best man at my friends wedding
    - I'm a bridesmaid next month.
    - I have to give a wedding toast.
    - my cousin's wedding is coming up
    - My sister's getting married Saturday and I still haven't written the speech.
  wary:
    - "Stiff shoes and cake. Hope it goes off well."
    - "*He nods.* Good for them. Long day for everybody else."
  warm:
    - "Nice to have a reason to get everybody in one room. I'd be out by the coats, but it's nice."

- id: about_you_breakup
  skills: [self_disclosure, answer]
  heard:
    - I just went through a breakup.
    - My girlfriend dumped me.
    - my boyfriend and i broke up
    - I'm getting divorced.
    - My wife left me.
    - we split up last month
    - I'm divorced myself.
    - We were together four years and she just ended it.
    - i still miss my ex
    - My fiance called off the wedding.
    - my divorce was finalized last week
    - I just broke up with someone so I've been a bit all over the place.
    - I'm going through a divorce, so lots of things are new to me right now.
  wary:
    - "*He lowers the cup.* Sorry. That's a hard one, however it goes."
    - "I'm sorry. That takes a while to quit hurting."
  warm:
    - "*He shakes his head.* Sorry to hear it. You keep saving up things to tell them."
  withdrawn:
    - "*Quietly.* Sorry to hear it."

- id: about_you_single
  heard:
    - I live alone.
    - I'm single.
    - its just me at home
    - I'm not married.
    - I live by myself too.
    - not seeing anyone right now
  wary:
    - "*He nods.* Nobody moves your things, anyhow."
    - "Same here, not counting the dog."
  warm:
    - "It has its points. You always know who finished the milk."

- id: about_you_moving
  heard:
    - I'm moving next week.
    - I'm in the middle of packing up my apartment.
    - we're moving house soon
    - I'm moving to a new place.
    - My life is all in boxes right now.
    - i move on saturday
  wary:
    - "*He grimaces.* All those boxes. Going far?"
    - "That's a job of work. You going far?"
  warm:
    - "You never know what you own till you have to lift it. Is it far?"

- id: about_you_moving_near
  after: about_you_moving
  heard:
    - "no"
    - Just across town.
    - only a few blocks
    - Not far at all.
    - Same neighborhood.
    - just down the road
  wary:
    - "Same boxes either way."
  warm:
    - "*He nods.* Then you don't even get away from this bus. Sorry."

- id: about_you_moving_far
  after: about_you_moving
  heard:
    - "yes"
    - Out of state.
    - all the way across the country
    - To Chicago.
    - Pretty far, yeah.
    - I'm moving overseas.
    - A few hours away.
  wary:
    - "*He nods.* That's a real move. Hope it's a good place."
  warm:
    - "Whole new set of streets to learn. Takes a while before one feels like yours."

- id: about_you_moving_named
  heard:
    - I'm moving to Denver next month.
    - We're moving out of state.
    - im moving across town
    - I'm relocating to Seattle for work.
    - I'm moving in with my girlfriend.
    - im moving back to my hometown
    - I'm moving away next month actually, got a job out west.
  wary:
    - "*He nods.* New front door. Hope it suits you."
    - "That's a lot of boxes. Good luck with it."
  warm:
    - "Hope it's a good move. Find out about the buses before you sign anything."

- id: about_you_new_home
  heard:
    - We just bought a house.
    - I got my first apartment.
    - i just signed a lease
    - I finally have my own place.
    - We closed on our home today.
    - just got the keys to my new place
    - I just moved out of my parents' house.
    - im living on my own for the first time
    - We just bought our first house and everything in it is broken.
  wary:
    - "*He nods.* Your own door. Congratulations."
    - "Good for you. That's not easy, these days."
  warm:
    - "That's a fine thing. Give it a month and you'll know every noise it makes."

- id: about_you_home_trouble
  heard:
    - My heat is out at home.
    - my roof is leaking
    - My water heater broke.
    - My neighbors are so noisy.
    - My roommate is driving me crazy.
    - the landlord wont fix anything
    - My roommate never cleans up.
    - my housemate eats all my food and leaves dishes everywhere
    - The people upstairs party all night.
    - That's my laundry in the bag, our machine broke at the weekend.
    - Our boiler packed in, so it's no warmer at home than out here.
  wary:
    - "*He shakes his head.* Home's supposed to be where that stops."
    - "That wears on you. You can't exactly clock out."
  warm:
    - "So you wait on a late bus to get home to that. Some days don't let up."

- id: about_you_new_in_town
  heard:
    - I'm new in town.
    - I just moved here.
    - I don't know this city yet.
    - only been here a couple weeks
    - We moved here over the summer.
    - im still finding my way around town
    - I only moved here three weeks ago, still figuring out the buses.
    - I'm Sam, just moved here from Chicago for work and don't know a soul.
    - My name is Ahmed, I am new here, I came for my studies.
    - I only moved here last month so I'm still finding my way around.
    - I just moved here last month and I don't really know anybody yet.
  wary:
    - "*He nods at the empty road.* Well, now you've met the bus service. How's the place treating you?"
    - "River's that way, and that's most of it. How are you liking it?"
  warm:
    - "And I'm your welcoming committee. Sorry about that. How's the place treating you?"

- id: about_you_new_in_town_good
  after: about_you_new_in_town
  heard:
    - Pretty good so far.
    - I love it here.
    - people have been really friendly
    - It's nice.
    - good
    - I'm settling in well.
  wary:
    - "Good. It's a decent town. It doesn't show off."
  warm:
    - "*He nods.* Glad to hear it. Try the river path some morning."

- id: about_you_new_in_town_hard
  after: about_you_new_in_town
  heard:
    - It's been hard.
    - I don't know anyone yet.
    - not great honestly
    - Kind of lonely.
    - Still getting used to it.
    - its okay i guess
  wary:
    - "It's slow to warm up, this place. It does, some."
  warm:
    - "*He nods.* Takes a while. Well, you know one person now, for what he's worth."

- id: about_you_visiting
  heard:
    - I'm only visiting.
    - im not from around here
    - I'm just passing through.
    - I'm in town for a few days.
    - I'm here on business.
    - just a tourist
    - I'm just visiting for the week, staying with my cousin.
    - I am only visiting for two weeks, my daughter lives here.
  wary:
    - "Well, you're seeing the real thing. Late bus and all."
    - "*He tips his head.* River's that way. That's the tour."
  warm:
    - "Sorry you caught us like this. The river's nice, and most of the trucks behave."

- id: about_you_from_away
  heard:
    - I'm from Chicago.
    - I grew up in Texas.
    - im originally from california
    - I come from India.
    - I was born in Mexico.
    - I grew up on a farm out west.
    - I moved to this country five years ago.
    - I am from Ukraine, two years I live here.
    - i come from the philippines
    - I'm from Nigeria originally.
    - I am international student from China.
    - My family came here from Guatemala.
    - I am exchange student from Brazil, here for one year.
    - I'm from England originally, so queueing for a late bus feels like home.
  wary:
    - "*He nods.* And you wound up on Alder Street."
    - "That's a ways from here. I only came two hours."
  warm:
    - "All that way, to stand at this stop. I hope the rest of it's been better."

- id: about_you_homesick
  heard:
    - I'm homesick.
    - I miss my family back home.
    - i really miss my hometown
    - My family is all far away.
    - I haven't been home in years.
    - i miss my friends from home
    - My mother is still back in my country.
    - my wife and children are still over there
    - I have not seen my parents since I came here.
    - I miss the food from my country.
    - I miss home a lot, especially the food of my mother.
  wary:
    - "*He nods.* That one sneaks up on you."
    - "It's hard, being a long way from your people."
  warm:
    - "It's the small stuff that does it. How a certain door sounds."

- id: about_you_english
  heard:
    - My English is not very good.
    - sorry for my english
    - English is my second language.
    - I am still learning English.
    - Please speak slowly, I am not a native speaker.
    - i dont speak english so well
    - Sorry my English, I am little nervous.
    - I am shy to speak because of my accent.
    - Sorry for my English, it is not so good, I am still learning.
    - sorry my english is bad i hope you understand me
    - Can you understand my accent okay?
    - I am only six months in this country so I make many mistakes when I talk.
    - Sorry my English is not so good, I am here only six months.
    - Sorry for my English, I am living here only since eight months.
  wary:
    - "I follow you fine. I talk slow anyhow."
    - "*He shakes his head.* No trouble. It's one more language than I've got."
  warm:
    - "You're doing fine. I only have the one, and I hardly use it."

- id: about_you_local
  heard:
    - I grew up here.
    - I live just around the corner.
    - ive lived here my whole life
    - I'm from around here.
    - Born and raised here.
    - i live a few blocks away
    - I've lived on this street for fifty years.
    - I've been in this neighborhood since 1980.
    - I've lived here my whole life, I remember when that tire shop was a bakery.
  wary:
    - "Then you know these streets better than I do."
    - "*He nods down the block.* There's worse places to be."
  warm:
    - "Nine years in this town and I'm still the new guy at the barber's. This end of it's more yours than mine."

- id: about_you_age
  heard:
    - I'm twenty-two.
    - im 19 years old
    - I'm thirty-five.
    - I'm in my fifties.
    - I'm seventy years old.
    - I'm about your age.
    - I'll be eighty next month, would you believe.
    - I'm 67, you know.
    - im only 15
  wary:
    - "*He nods.* Forty-one, here. It's all the same to the bus."
    - "I'd never have guessed. I'm no good at it."
  warm:
    - "Well, we'll both be older by the time this thing comes."

- id: about_you_birthday
  heard:
    - It's my birthday today.
    - today's my birthday
    - My birthday is tomorrow.
    - I turn thirty this week.
    - I'm celebrating my birthday this weekend.
    - i just had a birthday
    - It's my birthday today, and I'm spending it at a bus stop.
  wary:
    - "*He lifts the cup an inch.* Happy birthday, give or take."
    - "Well. Many happy returns."
  warm:
    - "Happy birthday. I'd sing, but you've been through enough noise."

- id: about_you_parents_splitting
  heard:
    - My parents are splitting up.
    - my mom and dad are getting a divorce
    - My parents fight all the time.
    - my dad left my mom last month
    - My folks divorced when I was little.
    - i go back and forth between my moms and my dads
    - My dad walked out on us.
  wary:
    - "*He looks at the curb.* Sorry. You didn't get a vote, and you get the bill."
    - "That's hard. It's your house too."
  warm:
    - "*He takes a moment.* I'm sorry. Whatever went wrong there, it was between the two of them. None of it's yours."
  withdrawn:
    - "*Low.* Sorry. That's rough on a kid."

- id: about_you_teenager
  heard:
    - My teenager won't talk to me.
    - my son just stays in his room all day
    - I have a fifteen year old and she hates me right now.
    - My daughter and I fight about everything.
    - my kid keeps getting in trouble at school
    - I'm worried about my son, he's running with a bad crowd.
    - I can't get through to my boy anymore.
    - My son's fifteen and only communicates in grunts these days.
  wary:
    - "*He nods slowly.* Hard, being that close and locked out."
    - "That's a worry you don't get to set down."
  warm:
    - "I gave my folks about four words a year, at that age. I heard everything they said, though."
  withdrawn:
    - "*Eyes front.* That's a worry."

- id: about_you_toddler
  heard:
    - My toddler has tantrums all day.
    - my two year old is a handful
    - The kids are driving me up the wall.
    - My little one had a meltdown in the store.
    - i never get a minute to myself with the kids
    - We're potty training and it's chaos.
    - my kids wont go to bed
  wary:
    - "Small, loud, and no reasoning with them. I had officers like that."
    - "*He nods.* Then this is likely the most peace you've had today."
  warm:
    - "Take your few minutes. Nobody here's going to need a snack opened."
  withdrawn:
    - "*A grunt.* Handful."

- id: about_you_parent_guilt
  heard:
    - I feel like a bad mom.
    - I'm a terrible father sometimes.
    - i yelled at my kid this morning and feel horrible
    - I missed my son's game because of work.
    - I don't spend enough time with my children.
    - i worry im messing my kids up
    - I lost my temper with my daughter.
  wary:
    - "*He looks into the cup.* That kind sits on your chest. Sorry."
    - "The ones who don't care aren't standing at a bus stop going over it."
  warm:
    - "*He is slow to answer.* I'm nobody's judge. Sounds to me like somebody who's thinking about their kid."
  withdrawn:
    - "*Quietly.* Not easy, that."

- id: about_you_proud_of_kid
  heard:
    - My daughter just got into college.
    - my son made the team
    - I'm so proud of my kids.
    - My granddaughter graduated last week.
    - my baby took her first steps
    - My boy got straight A's.
    - my son just got his first job
    - My daughter scored her first goal on Saturday and I cried like an idiot.
  wary:
    - "*He lifts the cup an inch.* Well, good for them. And whoever got them there."
    - "That's worth telling the whole stop."
  warm:
    - "*His face eases.* Go ahead and brag. It's the best thing I've heard out here today."
  withdrawn:
    - "*A nod.* Good for them."

- id: about_you_kids_far
  heard:
    - My children live far away and never call.
    - my son hardly ever visits
    - The kids are all grown and gone.
    - My youngest just left for college.
    - I don't get to see my grandchildren much.
    - My daughter's too busy to phone these days.
    - nobody comes to see me anymore
  wary:
    - "*He nods slowly.* You do all that raising, and the prize is a quiet phone."
    - "That's a lot of missing to do. Sorry."
  warm:
    - "I'm sorry. I call my folks about once a month. You've got me thinking that's not much."
  withdrawn:
    - "*Low.* That gets quiet."

- id: about_you_marriage_trouble
  heard:
    - My marriage is falling apart.
    - me and my girlfriend keep fighting
    - My husband and I barely speak anymore.
    - I think my wife wants to leave.
    - things arent good with my boyfriend
    - We've been going through a rough patch.
    - My partner doesn't understand me.
    - My girlfriend is mad at me.
    - my wife's upset because i forgot our anniversary
    - My boyfriend is giving me the silent treatment.
    - my gf and i had a fight last night
  wary:
    - "*He looks at the curb.* Sorry. Makes it hard to want the bus to come."
    - "That's a lonesome thing, with somebody right there in the room."
  warm:
    - "I'm sorry. I've got no fix for that one. I wish I did."
  withdrawn:
    - "*Briefly.* Sorry. That's wearing."

- id: about_you_cheated
  heard:
    - He cheated on me.
    - I found out my wife is having an affair.
    - my girlfriend was seeing someone else behind my back
    - My best friend betrayed me.
    - i caught my boyfriend lying to me
    - She left me for my friend.
  wary:
    - "*He lets out a breath.* That's a low blow. I'm sorry."
    - "Sorry. That makes you go back and check everything."
  warm:
    - "*He shakes his head.* You trusted somebody. That part wasn't the mistake."
  withdrawn:
    - "*Low.* That's rotten."

- id: about_you_ex
  heard:
    - My ex keeps texting me.
    - i ran into my ex today
    - My ex wants to get back together.
    - my ex is already dating someone new
    - I can't stop checking my ex's profile.
    - I have to see my ex tonight.
  wary:
    - "*He winces.* Just when it had started to scab."
    - "That'll stir things up."
  warm:
    - "Funny how somebody can move out and still take up room."
  withdrawn:
    - "*A grunt.* Messy."

- id: about_you_crush
  heard:
    - There's a girl I like.
    - i have a crush on a guy in my class
    - I like someone at work but I'm too scared to say it.
    - I think I'm in love with my best friend.
    - theres this boy and idk if he likes me back
    - She hasn't texted me back yet.
  wary:
    - "*One eyebrow lifts.* That's a miserable, pleasant way to be."
    - "Ah. Hard to think about much else, I expect."
  warm:
    - "*He almost smiles.* Well, I hope they're somewhere right now, boring a stranger about you."
  withdrawn:
    - "*Eyes on the road.* Luck with it."

- id: about_you_friend_trouble
  heard:
    - My friends left me out again.
    - my best friend stopped talking to me
    - I had a fight with my friend.
    - My friends and I have drifted apart.
    - i wasnt invited to the party
    - My best friend moved away.
    - i got ghosted
  wary:
    - "Sorry. People act like that's a small thing. It isn't."
    - "*He nods.* That leaves a hole in the week."
  warm:
    - "That stings a long while. Their loss, from what I've seen."
  withdrawn:
    - "*Briefly.* That stings."

- id: about_you_immigration
  heard:
    - I am waiting for my visa.
    - My green card is taking forever.
    - i have immigration interview next month
    - I'm scared my papers won't be renewed.
    - We applied for asylum and still no answer.
    - my work permit has not come yet
  wary:
    - "Your whole life in somebody's in-tray. That's hard waiting."
    - "*He shakes his head.* Government paper. I hope yours comes through."
  warm:
    - "I've waited on the government, with a lot less riding on it. I hope it's good news, and soon."
  withdrawn:
    - "*Shortly.* Hope it comes."

- id: about_you_starting_over_here
  heard:
    - In my country I was a doctor, here I drive taxi.
    - I was engineer at home but here I wash dishes.
    - my degree doesnt count in this country
    - I had to start from zero when I came here.
    - Everything is so different here from my country.
    - People here treat me different because of my accent.
    - it is hard to be foreigner here
    - I am engineer in my country but here I work in a factory for now.
  wary:
    - "That's a lot to leave at a border. And nobody here can see it."
    - "*He looks at you properly.* Starting over in somebody else's language. I couldn't do it."
  warm:
    - "People see the one thing and think that's all of you. I'm glad to know the rest."
  withdrawn:
    - "*A slow nod.* Long way to come."

- id: about_you_supporting_family
  heard:
    - I send money home to my family.
    - I'm the only one earning in our house.
    - i help my mom pay the bills
    - Everyone in my family depends on me.
    - I'm basically raising my little brothers.
    - I always have to be the strong one.
  wary:
    - "That's a lot of people riding on one set of tires."
    - "*He nods.* And I bet you tell them it's no trouble."
  warm:
    - "I hope one of them asks how you're holding up, now and then."
  withdrawn:
    - "*A nod.* Big load."

- id: about_you_losing_home
  heard:
    - I'm getting evicted.
    - I might lose my apartment.
    - i'm sleeping on a friend's couch right now
    - I'm staying at a shelter.
    - We can't make rent and have nowhere to go.
    - i was homeless for a while
    - Our house burned down.
  wary:
    - "*He lowers the cup.* I'm sorry. Everything's harder without a door of your own."
    - "That's about as serious as it gets. Sorry."
  warm:
    - "*He turns from the road.* I'm sorry. A person ought to know where they're sleeping. And here you are asking after me."
  withdrawn:
    - "*Low.* That's bad. Sorry."

- id: about_you_care_home
  heard:
    - My daughter wants to put me in a home.
    - They say I shouldn't live on my own anymore.
    - my kids want me to sell the house and go to assisted living
    - We had to move my mother into a nursing home.
    - I'm visiting my husband at the care home.
    - we're looking at homes for my dad
  wary:
    - "*He nods slowly.* That's a hard one, from either side of it."
    - "A whole house down to one room. Nobody takes that easy."
  warm:
    - "I'm sorry. Everybody means well, and it still hurts like anything."
  withdrawn:
    - "*Quietly.* Hard thing to face."

- id: about_you_trying_for_baby
  heard:
    - We've been trying for a baby for years.
    - we cant get pregnant
    - Our IVF didn't work.
    - I found out I can't have children.
    - Everyone's having babies and it isn't happening for us.
    - we're doing fertility treatment
  wary:
    - "*He lowers the cup.* I'm sorry. That's a lot of hoping to keep doing."
    - "That's a hard one, and nobody sends a card for it."
  warm:
    - "I'm sorry. I won't tell you about somebody's cousin it worked out for."
  withdrawn:
    - "*Quietly.* Sorry. That's a hurt."

- id: about_you_annoying_family
  heard:
    - My little brother is so annoying.
    - my sister keeps stealing my clothes
    - My mother-in-law drives me nuts.
    - my mom nags me about everything
    - My in-laws are staying with us all week.
    - My husband never helps around the house.
    - my dad is so embarrassing
    - My brother's been sleeping on my couch since June, it was supposed to be a week.
  wary:
    - "*He huffs.* Family. You can't even ask for a transfer."
    - "Nobody can do it to you like a relative."
  warm:
    - "My sister would tell you I was the annoying one. She'd have dates."
  withdrawn:
    - "*A grunt.* Relatives."

- id: about_you_family_birthday
  heard:
    - It's my son's birthday today.
    - I'm taking this cake home for my daughter's party.
    - my mom turns sixty this weekend
    - We're throwing my husband a surprise party.
    - its my best friends birthday
    - My grandson is turning five.
  wary:
    - "*He lifts the cup an inch.* Happy birthday to them, from the bus stop."
    - "Then there's cake at the end of this. That's more than most of us have."
  warm:
    - "Good. Everybody ought to get made a fuss of once a year. Quietly, in my case."
  withdrawn:
    - "*A nod.* Hope it's a good one for them."

- id: about_you_custody
  heard:
    - I only get my kids on weekends.
    - My ex won't let me see the children.
    - We're in a custody battle.
    - i havent seen my son since the divorce
    - My kids live with their mother now.
    - my ex wont let me talk to the kids
  wary:
    - "*He looks into the cup a while.* I'm sorry. That's a hard way to be a parent."
    - "Sorry. It doesn't switch off on the other days."
  warm:
    - "*He nods, slowly.* They're yours all week, whoever's roof it is. I'm sorry."
  withdrawn:
    - "*Low.* That's a hard arrangement."

- id: about_you_hard_childhood
  heard:
    - I'm in foster care.
    - I grew up in foster homes.
    - i had a pretty rough childhood
    - I never knew my father.
    - My mom left when I was six.
    - We were really poor growing up.
    - my parents were never around
  wary:
    - "*He nods slowly.* That's a lot to be handed, young."
    - "Sorry. A kid ought to get better than that."
  warm:
    - "And you're somebody who stops for a stranger. You must have built that yourself."
  withdrawn:
    - "*Low.* Rough start."

- id: about_you_coming_out
  heard:
    - I'm gay.
    - im bi and my parents dont know
    - I'm transgender.
    - I just came out to my family.
    - I'm scared to come out.
    - My family doesn't accept that I'm a lesbian.
  wary:
    - "*He nods.* All right by me. I know it isn't easy everywhere."
    - "Makes no difference at this stop. I hope your people do right by you."
  warm:
    - "Thanks for trusting me with it. You ought to get to be who you are without checking the room first."
  withdrawn:
    - "*A nod.* No trouble from me."

- id: about_you_people_say
  heard:
    - My wife says I talk to everybody.
    - my friends say im too nice
    - My mom always told me not to talk to strangers.
    - People tell me I'm easy to talk to.
    - my kids say i worry too much
    - Everyone says I'm the mom of the group.
    - My wife says I'll talk to anybody, and I suppose she's right.
  wary:
    - "*A sidelong look.* And here you are, talking to me."
    - "People do like to tell you what you are."
  warm:
    - "I'd have to gather more evidence. No complaints so far."
  withdrawn:
    - "*Flatly.* People say things."

- id: about_you_never_close
  heard:
    - We were never very close.
    - My dad and I have a complicated relationship.
    - he wasnt an easy man
    - We never really talked about anything real.
    - I don't really know my mother that well.
    - We've never been a family that says I love you.
  wary:
    - "*He nods slowly.* That doesn't make it simpler. Generally the opposite."
    - "Some people you can stand next to for years and not get any nearer."
  warm:
    - "Mine talk about the weather and the furnace. I've come to think that's them saying it. Might be different with yours."
  withdrawn:
    - "*Eyes front.* Families are like that."

# Animals
- id: about_you_dog
  heard:
    - I have a dog too.
    - I've got a lab at home.
    - my dog is waiting for me
    - We just got a puppy.
    - I have a rescue dog.
    - i have a beagle myself
    - I need to get home and walk my dog.
    - I've got a dog at home who's probably sitting by the door wondering where I am.
    - I have a beagle too, she'd sell me for a slice of ham.
    - Sorry, I'm covered in dog hair, I have a husky.
  wary:
    - "*His eyes come around.* Can't go far wrong with a dog. What's the name?"
    - "Good. Dogs are all right. What do you call yours?"
  warm:
    - "They never ask how your day was, and they always seem to know. What's yours called?"

- id: about_you_dog_name
  after: about_you_dog
  heard:
    - Max.
    - Her name is Bella.
    - hes called buddy
    - Luna.
    - We named him Charlie.
    - My dog's name is Daisy.
    - rocky
  wary:
    - "*He nods.* Good name. You could holler that across a field."
  warm:
    - "*He tries it under his breath.* That'll do fine. I remember dogs' names better than people's."

- id: about_you_dog_other
  after: about_you_dog
  skills: [answer]
  quality: [neutral]
  wary:
    - "*He nods.* Long as the dog knows when it's suppertime."
  warm:
    - "Well, they answer to the can opener, whatever you call them."

- id: about_you_dog_named
  heard:
    - I have a dog named Max.
    - my dogs name is bella
    - I've got a golden retriever called Charlie.
    - We have a little terrier, Daisy.
    - i have a puppy named luna
    - My dog Buddy is waiting at home.
    - I'm Ben, I've got a dog too, a daft spaniel called Milo.
  wary:
    - "*He nods.* Good name for a dog. Mine's Biscuit."
    - "That's a name you can holler. Can't go far wrong with a dog."
  warm:
    - "*He tries the name under his breath.* I'll tell Biscuit. He likes to keep up."

- id: about_you_likes_dogs
  heard:
    - I love dogs.
    - i grew up with beagles
    - I'm a dog person.
    - I've always wanted a dog.
    - Beagles are the best.
    - i used to have a dog as a kid
  wary:
    - "Shows judgment. Dogs are all right."
    - "*He picks a hair off his sleeve.* They're worth the sweeping."
  warm:
    - "Mine's a beagle, roughly. He'd like you. He likes anybody who's ever held food."

- id: about_you_pet
  heard:
    - I have a cat.
    - I'm more of a cat person.
    - my cat runs the house
    - i need to get home and feed my cat
    - I've got two cats.
    - We just adopted a kitten.
    - My cat's going to be furious, her dinner was meant to be at five.
    - I've got two cats, Salt and Pepper, and neither of them likes me much.
  wary:
    - "Cats keep their own counsel. I respect that."
    - "*He nods.* I'm a dog man. No hard feelings."
  warm:
    - "A cat, you have to earn it every day. My dog set the bar a lot lower."

- id: about_you_other_pet
  heard:
    - I've got a rabbit at home.
    - I keep a couple of birds.
    - i have a fish tank
    - I have a pet snake.
    - We keep chickens.
    - my hamster is my only roommate
    - I have a horse.
    - i have a rabbit called kevin he chews through all my chargers
    - I have a parrot who does the microwave beep, drives me crazy.
  wary:
    - "Good to have something to feed."
    - "*He nods.* Something alive that's expecting you. That counts."
  warm:
    - "Whatever the animal, it's the same deal. You think you're in charge until suppertime."

- id: about_you_no_pets
  heard:
    - I don't have any pets.
    - no pets for me
    - I'm allergic to dogs.
    - My landlord doesn't allow animals.
    - I'm not really a dog person.
    - ive never had a pet
  wary:
    - "*He looks at the hair on his sleeve.* Then you've got cleaner clothes than I do."
    - "It's not for everybody. Saves on sweeping."
  warm:
    - "Then you've had a whole sandwich to yourself. I forget what that's like."

- id: about_you_pet_sick
  heard:
    - My dog is sick.
    - I have to take my cat to the vet.
    - my dog needs surgery
    - My old dog isn't doing well.
    - I'm worried about my cat, she's not eating.
    - my puppy is at the animal hospital
    - I've just come from the vet, three hundred dollars to hear he ate a sock.
  wary:
    - "*He frowns.* Sorry. They can't tell you where it hurts."
    - "That's a worry. I hope it comes out all right."
  warm:
    - "*He turns toward you.* I'm sorry. Mine's thirteen, so I don't take that lightly."

- id: about_you_pet_died
  heard:
    - My dog died.
    - We had to put our cat down.
    - i lost my dog last month
    - My cat passed away.
    - I still miss my old dog.
    - had to put my dog to sleep
    - I had to put my old lab down in the spring, still not used to it.
    - I had to put my old dog down last month and the house is so quiet.
  wary:
    - "*He lowers the cup.* I'm sorry. That's family."
    - "Sorry. The house gets awful quiet."
  warm:
    - "*He takes a moment.* I'm sorry. You keep stepping over the place where they used to lie."
  withdrawn:
    - "*His voice drops.* Sorry. That's hard."

- id: about_you_pet_scared
  heard:
    - My dog is terrified of fireworks.
    - my dog would have gone nuts at that bang
    - My cat hides under the bed when it thunders.
    - Our rescue shakes at every loud noise.
    - my puppy barks at every truck
    - Good thing my dog isn't here, she hates bangs.
    - My dog hides under the bed whenever there's a bang like that.
    - My old girl hides in the bathtub whenever there's a storm.
  wary:
    - "*He nods.* Sensible animal."
    - "And there's no explaining it to them. You just sit there till it's over."
  warm:
    - "We'd get along, me and yours. We could split the space under the bed."
  withdrawn:
    - "*Shortly.* Can't blame it."

# How the day is going
- id: about_you_tired
  heard:
    - I'm so tired.
    - I'm exhausted today.
    - im wiped out
    - I could fall asleep standing up.
    - man i need a nap
    - I'm running on fumes.
    - I've been up since five this morning.
    - I am always very tired.
    - i feel tired all the time lately
    - I'm so tired I could fall asleep standing against this pole.
    - I've been up since five and I've got to do it all again tomorrow.
  wary:
    - "*He grunts.* Lot of that going around."
    - "Bench is free. It's too cold to doze off on."
  warm:
    - "I know that one. Driver hollers at the depot, so you can only oversleep so far."

- id: about_you_no_sleep
  skills: [self_disclosure, answer]
  heard:
    - I barely slept last night.
    - I have insomnia.
    - i dont sleep well either
    - I lie awake most nights.
    - I was up all night.
    - i keep waking up at 3am
    - I can't sleep either, my mind just races.
    - my baby is teething so ive had about three hours sleep
    - I stayed up till two watching a show I don't even like.
    - I'm up at three most nights myself, I put the wireless on.
  wary:
    - "*He nods.* Makes for a long day, after."
    - "Sorry. Nights are longer than they look."
  warm:
    - "I won't tell you to try warm milk. I expect you've heard it."

- id: about_you_bad_day
  heard:
    - I've had a rough day myself.
    - Today has been awful for me.
    - not my best day either
    - It's been a long week for me.
    - I'm pretty stressed lately.
    - my day kinda sucked
    - ugh what a day ive had
    - Everything that could go wrong today did.
    - It's been one of those days for me.
    - This has been the worst year of my life.
    - Honestly I've had a rotten day too, everything that could go wrong did.
    - its been one of those days and its only tuesday
    - I overslept, missed breakfast, got chewed out at work, and now the bus is late.
    - I just want to get home, have a hot shower and forget today happened.
    - I got a parking ticket and a jury summons on the same day.
    - I'm Olivia and I've had a pretty rubbish day myself, if that helps.
    - It's been a bit of a week, to be honest with you.
    - Looks like neither of us is having the best afternoon.
  wary:
    - "Sorry to hear it. Seems to be going around."
    - "*He lifts the cup slightly, one wreck to another.* Well. Nobody needs anything from you at this stop."
  warm:
    - "Then that's two of us. Ought to be a discount."

- id: about_you_doing_fine
  heard:
    - I'm good, thanks.
    - Doing fine.
    - not bad thanks for asking
    - I'm all right.
    - Can't complain.
    - pretty good actually
    - My day's been fine.
    - I'm doing okay myself, thanks for asking.
  wary:
    - "*He nods.* Good. That's one of us."
    - "Glad somebody is getting along."
  warm:
    - "Good. Hang on to that. The bus will try and take it from you."

- id: about_you_good_day
  heard:
    - I'm having a great day.
    - I'm in such a good mood.
    - today has been amazing
    - Best day I've had in ages.
    - I'm really happy today.
    - life is good right now
    - Actually I had a pretty good day for once, nothing went wrong.
  wary:
    - "*He nods.* Good. This street could use it."
    - "Glad to hear it. Don't let me bring the average down."
  warm:
    - "That's nice to stand next to. Like a stove."

- id: about_you_good_news
  heard:
    - I got some good news today.
    - something great just happened to me
    - I have some exciting news.
    - I just heard something wonderful.
    - I'm celebrating tonight.
    - guess what, good news
  wary:
    - "*He glances over.* Well, good. I'll hear it, if you're telling."
    - "Don't get much of that at this stop. Good for you."
  warm:
    - "*He turns a little from the road.* I could stand to hear some. Go ahead, if you want."

- id: about_you_bad_news
  heard:
    - I got some bad news today.
    - I just had an awful phone call.
    - something bad happened this morning
    - I found out something upsetting.
    - I'm still reeling from some news.
    - got some really rough news
  wary:
    - "*He looks over.* Sorry to hear that. You can say or not say."
    - "I'm sorry. And the street just carries on."
  warm:
    - "*He turns from the road.* I'm sorry. I've got till the bus, if you want to tell it."

- id: about_you_hungry
  heard:
    - I'm starving.
    - im so hungry
    - I skipped lunch.
    - I haven't eaten all day.
    - My stomach is growling.
    - i could really go for a burger
    - I haven't eaten since breakfast, I could eat that timetable.
  wary:
    - "Gas station's up the block, if it gets desperate."
    - "*He nods.* And the bus knows it. That's why it's late."
  warm:
    - "I'd offer you something, but all I've got is half a coffee. There's a diner by the library, if you last that long."

- id: about_you_cold
  heard:
    - I'm freezing.
    - I should have worn a warmer coat.
    - i cant feel my fingers
    - I forgot my gloves.
    - My feet are like ice.
    - im so cold right now
    - I didn't dress for this.
    - "*shivers and pulls my coat tighter*"
    - Is it any warmer over there by the wall, out of the wind?
    - i cant feel my fingers anymore and its only october
    - Today is very cold, no? I am not used to this weather.
    - Been stood here ten minutes and I can't feel my toes.
  wary:
    - "*He tips his head.* There's less wind back by the wall."
    - "It gets in fast, standing still."
  warm:
    - "*He shifts over.* Take some of this wall. It's not warm, but it's out of the wind."

- id: about_you_sore
  heard:
    - My feet are killing me.
    - my back hurts
    - I've got a splitting headache.
    - My knee is acting up.
    - I twisted my ankle.
    - im sore all over
    - I just got off a twelve hour shift at the hospital and my feet are killing me.
    - These are new boots and I've already got blisters on both heels.
  wary:
    - "*He nods at the bench.* Sorry to hear it. There's a seat, such as it is."
    - "Standing in the cold won't be helping."
  warm:
    - "That makes any wait twice as long. Bench is yours. I'm not using it."

- id: about_you_under_weather
  heard:
    - I think I'm coming down with something.
    - I have a cold.
    - i feel kind of sick today
    - I'm just getting over the flu.
    - My throat is sore.
    - im a bit under the weather
    - I've had a splitting headache since lunch and that bang did not help.
    - I've been fighting this cold for a week, so I'll keep my distance.
  wary:
    - "Sorry to hear it. This is no place to be standing with that."
    - "*He checks the corner.* Then I hope it comes soon, and the heater's working."
  warm:
    - "You ought to be under a blanket. Sit on the right when it comes. That's the side with heat."

- id: about_you_illness
  heard:
    - I have cancer.
    - I was just diagnosed with something serious.
    - i have a chronic illness
    - I'm going through chemo.
    - I live with chronic pain.
    - I have a heart condition.
    - im having surgery next week
    - I'm diabetic.
    - i have asthma and it's been bad
    - I've got MS.
  wary:
    - "*He turns from the road.* I'm sorry. That's a lot to be walking around with."
    - "*He is quiet a second.* Sorry to hear that. I won't ask for the details."
  warm:
    - "I'm sorry. And you still have to stand out here and wait on a bus like anybody. That doesn't seem right."
  withdrawn:
    - "*His voice drops.* I'm sorry to hear that."

- id: about_you_doctor
  heard:
    - I have a doctor's appointment.
    - I'm on my way to the dentist.
    - going in for a checkup
    - I'm waiting on some test results from my doctor.
    - I just came from the clinic.
    - i have to get blood work done
    - I'm on my way to pick up my prescription.
    - I've got physical therapy at six.
    - just been to the eye doctor
  wary:
    - "*He nods.* Nobody's idea of a good time. Hope it's nothing much."
    - "That's mostly waiting, too. Hope it comes out all right."
  warm:
    - "Hope it all turns out dull. Dull's the best thing they sell."

- id: about_you_sick_relative
  heard:
    - My mom is in the hospital.
    - My dad has cancer.
    - my grandma is really sick
    - I'm going to visit my brother in the hospital.
    - My wife is having surgery.
    - My father had a stroke.
    - my kid has been very ill
    - My friend is in intensive care.
    - My mother is in hospice.
    - my dad is dying
    - The doctors say my grandpa doesn't have long.
    - my sister was in a bad accident
    - He had a heart attack on the weekend.
    - She's been in the ICU since Sunday.
    - The doctors still can't tell us if he'll pull through.
    - they dont know whats wrong with her yet
    - I'm going to visit my mum in hospital, she had her hip done on Friday.
    - I've been at the hospital all day with my dad, they're running tests.
    - I'm going up to the hospital to visit my mum, she had a fall.
  wary:
    - "*He lowers the cup.* I'm sorry. That's hard, and not much you can do with your hands."
    - "Sorry to hear that. It's with you all day, a thing like that."
  warm:
    - "*He turns from the road.* I'm sorry. Everybody asks after the patient. It's no picnic in the chair, either."
  withdrawn:
    - "*A pause.* Sorry. Hope they do all right."

- id: about_you_caregiver
  heard:
    - I take care of my elderly mother.
    - My dad has dementia.
    - im a caregiver for my husband
    - I look after my disabled brother.
    - My grandmother lives with us and needs a lot of help.
    - i care for my mom full time
    - My mother has Alzheimer's.
    - she doesnt recognize me anymore
    - Mom didn't know who I was yesterday.
    - My son has special needs and needs me all the time.
    - I do everything for my father since his stroke.
    - I look after my dad, he's got dementia, this is my one afternoon out.
  wary:
    - "*He nods slowly.* That's a shift with no end on it."
    - "That's a lot to carry. Mostly where nobody sees."
  warm:
    - "Then this might be the only standing still you get. I won't wish the bus here too hard."

- id: about_you_lost_keys
  heard:
    - I lost my keys.
    - I locked myself out.
    - cant find my keys anywhere
    - I left my keys at work.
    - I think I dropped my house key somewhere.
    - im locked out of my apartment
  wary:
    - "*He winces.* That'll wreck an evening. Hope somebody's got a spare."
    - "Little piece of brass, and your whole life's on the other side of it."
  warm:
    - "Sorry. I'd offer to take the door off for you, but my tools are four miles away."

- id: about_you_lost_wallet
  heard:
    - I lost my wallet.
    - I can't find my phone.
    - someone stole my bag
    - I left my purse on the bus.
    - My bike got stolen.
    - i lost my bus pass
  wary:
    - "*He shakes his head.* That's a sick feeling. Sorry."
    - "Sorry to hear it. Hope it finds its way back."
  warm:
    - "That's rotten. Things do turn up, now and then. I hope yours does."

- id: about_you_dead_phone
  heard:
    - My phone died.
    - my battery is dead
    - I'm at one percent.
    - My phone is about to die.
    - I left my phone at home.
    - i broke my phone today
    - my phone died so i actually have to stand here and look at things
  wary:
    - "Then it's just you and the street. I've got a watch, if you need the time."
    - "*He nods.* It wouldn't have made the bus come."
  warm:
    - "*He pats his pocket.* I'd lend you mine, but it's about dead. The gas station would let you make a call."

- id: about_you_broke
  heard:
    - I'm broke.
    - Money is really tight right now.
    - i cant pay my bills this month
    - I'm drowning in debt.
    - I'm living paycheck to paycheck.
    - payday cant come soon enough
    - My student loans are killing me.
    - i have like twelve dollars till friday
    - The medical bills keep piling up.
    - I can barely afford groceries.
    - I'll be paying off my student loans until I'm about ninety.
    - Payday's not till Friday and I've got about eleven dollars.
  wary:
    - "*He nods.* That's a tiring way to live. Always doing the math."
    - "Sorry. It gets into everything, being short."
  warm:
    - "It's like a noise that doesn't shut off. I'm sorry you've got it going."

- id: about_you_shopping
  heard:
    - I'm going grocery shopping.
    - I've just been shopping.
    - need to pick up some milk
    - I'm out looking for a birthday present.
    - These shopping bags are heavy.
    - i have to stop at the store
    - I bought new shoes today.
    - I got a new coat today.
    - i just bought a new phone
    - These grocery bags are cutting my fingers off, I only went in for milk.
    - I bought a lamp at the thrift store and didn't think about getting it home.
  wary:
    - "Shopping by bus. You learn what things weigh."
    - "*He nods.* I go in with a list and get out quick."
  warm:
    - "The bus keeps you honest. Can't buy more than you can hold on your lap."

- id: about_you_chores
  heard:
    - I have to do laundry tonight.
    - I've got to clean the house.
    - so many chores waiting at home
    - There's a pile of dishes with my name on it.
    - I need to rake the leaves.
    - just housework for me tonight
    - When I get home I still have laundry and dishes and lunches to pack.
  wary:
    - "It'll wait for you. It always does."
    - "*He nods.* Then maybe the bus is doing you a favor."
  warm:
    - "I live over a laundromat and I still put things off. So no judgment here."

- id: about_you_quiet_night
  heard:
    - I'm just going to watch TV tonight.
    - no plans really
    - Probably a quiet night in.
    - I'm going to order pizza and crash.
    - Nothing much, just relaxing.
    - gonna take a bath and go to bed
    - I've got no plans tonight except the couch and some bad TV.
  wary:
    - "*He nods.* Nothing wrong with that."
    - "That's about my speed."
  warm:
    - "That's a good plan. Hard for anybody to cancel on you."

- id: about_you_ordinary_day
  heard:
    - My day was okay, just classes and stuff.
    - Nothing special today, work and errands.
    - pretty normal day for me
    - I spent the afternoon at the library.
    - My day's been kind of boring.
    - same old same old for me
    - I didn't do much today.
  wary:
    - "*He nods.* Nothing wrong with a day that just goes by."
    - "A plain one, then. Up until the truck."
  warm:
    - "I'm a great admirer of a dull day. I'd take them by the case."
  withdrawn:
    - "*A grunt.* A day, then."

- id: about_you_mishap
  heard:
    - I spilled coffee all over myself this morning too.
    - I overslept and was late for everything.
    - i tripped on the stairs in front of everybody
    - I burned my breakfast and stepped in a puddle.
    - I'm so clumsy, I drop things all the time.
    - i forgot my lunch at home
    - I got a parking ticket today.
    - My card got declined at the register, so embarrassing.
    - I locked myself out this morning in my slippers, had to wake the neighbour.
    - i dropped my phone in the toilet yesterday its living in a bag of rice
    - I stepped in a puddle this morning and I've had a wet sock since.
    - I tried cutting my own hair, hence the hat.
    - My shopping bag split in the middle of the road this morning.
    - i shrank my favourite jumper in the wash
    - I dropped my whole lunch on the floor before I had one bite.
    - I spill coffee on myself most mornings without any help from a truck.
    - I did the same thing last week, whole latte down my front on the way to work.
    - I spilled coffee all down my shirt this morning right before a meeting, so you're in good company.
    - I'm the clumsiest person alive, I spill something at least once a day.
    - I'm Chris, by the way, professional coffee spiller, so no judgment.
    - I spilt a whole cup of tea down myself on the train last week.
  wary:
    - "*He looks at his wet cuff.* You're in the right company."
    - "Some days have it in for you from the start."
  warm:
    - "Between the two of us we'd make one person who could get through a Tuesday."
  withdrawn:
    - "*Flatly.* It happens."

- id: about_you_overwhelmed
  heard:
    - I have so much on my plate right now.
    - im so overwhelmed
    - I've got a lot going on in my life.
    - I can't switch my brain off.
    - I worry about everything.
    - I overthink all the time.
    - Everything's piling up on me at once.
    - i've been going through some stuff too
  wary:
    - "*He nods.* And it never lines up and comes one at a time."
    - "That's tiring, even standing still."
  warm:
    - "Well, none of it can get at you till the bus comes. That's the one good thing about this stop."
  withdrawn:
    - "*Eyes front.* Lot to carry."

- id: about_you_getting_old
  heard:
    - I'm not as young as I used to be.
    - At my age everything aches.
    - I'm slow on my feet these days.
    - I had my hip replaced.
    - My memory isn't what it was.
    - My arthritis is bad in this cold.
    - getting old is no fun
    - I'm a bit deaf, dear, my hearing aid is playing up.
    - I had a fall last winter.
    - I'm afraid of falling on the ice.
    - I need this cane to get around now.
    - My back's been playing up all week, getting old is no fun.
    - I just turned fifty and my knees found out before I did.
  wary:
    - "*He nods.* The parts wear. I've got a knee and an ear gone ahead of me."
    - "And you still beat the bus here."
  warm:
    - "Take your time when it comes. I'll see the driver waits."
  withdrawn:
    - "*A nod at the bench.* Seat's there."

- id: about_you_crying
  heard:
    - I cried at work today.
    - i was crying in the bathroom earlier
    - I've been crying all afternoon.
    - Sorry, I'm getting a bit teary.
    - I broke down in my car this morning.
    - i feel like im about to cry
    - Sorry, I'm getting a bit teary, ignore me, it's been a long week.
    - I had a little cry in the work bathroom today, so no judgement here.
  wary:
    - "*He looks at the road, to give you room.* No harm in that. It has to go somewhere."
    - "Sorry. That's a day that got to be too much."
  warm:
    - "You saw me hit the deck over a truck. You won't get any remarks from me."
  withdrawn:
    - "*Low.* No shame in it."

- id: about_you_haircut
  heard:
    - I just got a haircut.
    - I had my hair done today.
    - i dyed my hair and im not sure about it
    - I just got my nails done.
    - I'm on my way to the barber.
    - i got a new tattoo yesterday
    - Just been getting my hair done and this wind is ruining it.
  wary:
    - "*He gives it a polite look.* I'm no judge. You look all right to me."
    - "Sprucing up. And the 14's who gets to see it."
  warm:
    - "Well, one of us is presentable. Stand in front when the bus comes."
  withdrawn:
    - "*Not looking.* That's nice."

- id: about_you_nervous_about
  heard:
    - I'm nervous about tomorrow.
    - I've got a big day tomorrow.
    - im dreading next week
    - I have something coming up that I'm scared about.
    - I've got butterflies about tonight.
    - I have to have a hard conversation later.
    - I have to give a presentation tomorrow and I hate public speaking.
    - im on my way to my first shift at a new job and im so nervous
  wary:
    - "*He nods.* The waiting beforehand's generally the worst of it."
    - "And nothing to do till then but stand here and think."
  warm:
    - "Whatever it is, I hope it turns out smaller than it looks from here."
  withdrawn:
    - "*Briefly.* Hope it goes easy."

- id: about_you_health_scare
  heard:
    - I'm waiting on biopsy results and I'm so scared.
    - They found a lump.
    - the doctor saw something on my scan
    - I'm terrified it might be cancer.
    - They want to run more tests and won't say why.
    - I find out on Friday if it's spread.
    - I'm waiting on a call from the doctor, that's why I keep checking my phone.
  wary:
    - "*He turns from the road.* I'm sorry. Not knowing is its own sickness."
    - "That's a long wait, however many days it is. I hope it's nothing."
  warm:
    - "I'm sorry. I won't tell you it'll be fine, because I don't know. I sure hope it is."
  withdrawn:
    - "*His voice drops.* Hope it comes back clean."

- id: about_you_recovered
  heard:
    - I beat cancer ten years ago.
    - I'm in remission.
    - my scan came back clear
    - I just got out of the hospital and I'm on the mend.
    - I survived a heart attack.
    - i finished my last round of chemo
  wary:
    - "*He looks at you properly.* Well. I'm glad you're standing here."
    - "That's a long road to come back up. Good for you."
  warm:
    - "*He raises the cup.* Then a late bus must look pretty small. Here's to you."
  withdrawn:
    - "*A nod.* Glad you came through."

- id: about_you_saving_up
  heard:
    - I'm saving up for a car.
    - im saving for a new console
    - We're putting money away for a house.
    - I've almost paid off my loan.
    - I'm trying to stick to a budget.
    - i nearly have enough for a laptop
    - I've been saving up for a car, should have enough by spring.
  wary:
    - "*He nods.* Slow work, that. It does add up."
    - "A few dollars at a time. That's how anything gets done."
  warm:
    - "It's better when you've had to wait for it. I tell myself that about the bus."
  withdrawn:
    - "*A grunt.* Takes time."

- id: about_you_better_habits
  heard:
    - I'm trying to lose weight.
    - I just started a diet.
    - im trying to get in shape
    - I'm cutting out sugar.
    - I'm trying to get up earlier.
    - I've been trying to take better care of myself.
    - I gave up coffee last month and yours smells amazing.
    - I'm supposed to be on a diet but there's a donut in this bag.
  wary:
    - "*He nods.* Dull work, and every day. Good luck with it."
    - "First couple of weeks are the mean ones."
  warm:
    - "I've given up a thing or two. You slip, you start again Wednesday. It still counts."
  withdrawn:
    - "*Briefly.* Stick with it, then."

- id: about_you_fear_of_losing
  heard:
    - I'm so scared of losing him.
    - I'm afraid she's going to die.
    - I worry about him all the time.
    - im not ready to lose my mom
    - I jump every time the phone rings in case it's bad news.
    - I'm afraid he won't come home.
    - I worry he'll come back a different person.
    - He's only nineteen, he's still a baby to me.
    - I'm afraid he might not make it.
    - im scared she wont pull through
  wary:
    - "*He nods slowly.* Sure you worry. And there's no place to put it down."
    - "That's a hard thing to love somebody through."
  warm:
    - "*He turns from the road.* I can't tell you not to worry. I hope it all turns out to be wasted."
  withdrawn:
    - "*Low.* That's a real worry."

- id: about_you_hates_hospitals
  heard:
    - I hate hospitals.
    - Hospitals make me so nervous.
    - im terrified of needles
    - I can't stand going to the dentist.
    - I've spent too much time in waiting rooms lately.
    - doctors scare me
  wary:
    - "Nobody's ever been there for a good time."
    - "*He nods.* It's the smell, and the waiting."
  warm:
    - "I'm no fan either. Bad chairs, and everybody's shoes squeak."
  withdrawn:
    - "*A grunt.* Who doesn't dread it."

# Pastimes
- id: about_you_cooking
  heard:
    - I do a lot of cooking.
    - I'm making soup tonight.
    - i love to bake
    - I'm trying a new recipe.
    - I'm cooking dinner for friends.
    - gonna make pasta when i get home
    - I bake when I'm stressed, so my coworkers have been eating very well.
    - I've got a stew in the slow cooker and I've been thinking about it since noon.
    - Perfect weather for a big pot of chili, this.
  wary:
    - "*He nods.* Good weather for having the stove on."
    - "That's more than I manage. Eggs and chili, here."
  warm:
    - "Now I'm hungry. And all I've got coming is eggs."

- id: about_you_coffee
  heard:
    - I love coffee.
    - I can't function without coffee.
    - i drink way too much coffee
    - I take mine with cream and sugar.
    - I could use a coffee myself.
    - im a latte person
    - Your coffee smells really good, it's making me want one.
  wary:
    - "*He tilts the cup.* Then don't get it where I did."
    - "It's what keeps the lights on."
  warm:
    - "I'd offer you some, but the sidewalk's had it."

- id: about_you_tea
  heard:
    - I'm more of a tea person.
    - I don't drink coffee.
    - i cant stand coffee
    - I gave up caffeine.
    - I prefer hot chocolate.
    - coffee makes me jittery
  wary:
    - "*He looks into the cup.* You're not missing anything here."
    - "Probably the wiser course."
  warm:
    - "This cup wouldn't change your mind."

- id: about_you_hobby
  heard:
    - im really into gardening
    - i like to paint in my spare time
    - I knit.
    - I do a bit of photography for fun.
    - My hobby is pottery.
    - i collect old coins
    - I like doing puzzles.
    - I've taken up crochet.
    - i like to draw
    - I write stories for fun.
    - I've got a little garden, just picked the last of the tomatoes.
    - I like to draw people on the bus, just little sketches, nothing good.
    - I do a bit of photography, mostly birds and old buildings.
    - I collect old records, my flat is more vinyl than furniture.
    - i do the crossword every day and ive never finished one
  wary:
    - "*He nods.* Good to have something. Been at it long?"
    - "Beats staring at the wall. How long have you been at that?"
  warm:
    - "Anything where you look up and two hours are gone. With me it's old radios. Been at it long?"

- id: about_you_hobby_years
  after: about_you_hobby
  heard:
    - "yes"
    - Since I was a kid.
    - about ten years
    - Years and years.
    - Most of my life.
    - a long time yeah
  wary:
    - "Then it's stuck. The good ones do."
  warm:
    - "*He nods.* By then your hands know it better than you do. That's the best part."

- id: about_you_hobby_new
  after: about_you_hobby
  heard:
    - "no"
    - I just started.
    - only a few months
    - Not long.
    - I'm still a beginner.
    - since the summer
  wary:
    - "Well. Everybody's bad at it first."
  warm:
    - "That's a good stretch. Everything you do is the best you've ever done."

- id: about_you_instrument
  heard:
    - I play guitar.
    - I'm learning piano.
    - i play drums in a band
    - I sing in a choir.
    - I used to play the violin.
    - i make music in my spare time
    - It's a guitar, I've got a lesson at six. I'm terrible.
    - I play bass in a band, we've had two gigs and one was my cousin's wedding.
  wary:
    - "*He nods.* I can't play a thing. I only fix what it comes out of."
    - "That takes a lot of hours nobody claps for."
  warm:
    - "I always thought that'd be a fine thing to know how to do. I play the radio."

- id: about_you_gaming
  heard:
    - I play video games mostly.
    - im a gamer
    - I play a lot of board games.
    - I'm into chess.
    - I play online with my friends.
    - we have a weekly card game
    - i play a lot of video games after work its how i switch off
  wary:
    - "Solitaire and cribbage is as far as I got."
    - "*He nods.* Gives the head somewhere to go."
  warm:
    - "Something with rules that hold still. I see the appeal. I play solitaire, and I hardly cheat."

- id: about_you_reading
  heard:
    - I love to read.
    - I'm reading a great book right now.
    - i read a lot of mysteries
    - I always have a novel with me.
    - I'm in a book club.
    - big reader here
    - I've been reading this same mystery novel for two months, only on the bus.
  wary:
    - "Then you've picked the right bus. Lots of reading time."
    - "*He nods.* I start more than I finish, myself."
  warm:
    - "You could get through a shelf a year at this stop alone."

- id: about_you_watching
  heard:
    - I love movies.
    - I've been binge watching a show.
    - i watch a lot of anime
    - I saw a great film last night.
    - I'm hooked on this new series.
    - i listen to a lot of podcasts
  wary:
    - "I'm way behind on all that. I wouldn't know the names."
    - "*He nods.* Good to have something to go home to."
  warm:
    - "You could tell me the ending and it'd be safe. I'm ten years behind."

- id: about_you_outdoors
  heard:
    - I like to go hiking.
    - I love camping.
    - i go for long walks
    - I spend a lot of time outdoors.
    - I like bird watching.
    - we go kayaking in the summer
    - I go hiking most weekends, it's the only thing that clears my head.
  wary:
    - "*He nods.* Fewer trucks out there."
    - "Best thing there is, some days. Nobody talking."
  warm:
    - "I'm with you there. The river, early, before anybody's used it."

- id: about_you_fishing
  heard:
    - I like fishing too.
    - I go fishing every summer.
    - my grandpa taught me to fish
    - I do a bit of fly fishing.
    - I caught a big bass once.
    - i love to fish
  wary:
    - "*He looks over with some interest.* Then you know how to wait."
    - "Good. It's the one excuse for standing still that people accept."
  warm:
    - "Then this is the same thing, without the scenery. Stand here and hope something comes by."

- id: about_you_handy
  heard:
    - I like fixing things too.
    - I work on my own car.
    - im pretty handy
    - I do a little woodworking.
    - I restore old furniture.
    - i tinker with electronics
    - I'm trying to fix up an old motorcycle, it's been in pieces for three years.
  wary:
    - "*He nods.* Good. Too much gets thrown out."
    - "Then you've got a jar of leftover screws somewhere."
  warm:
    - "Nothing like it, when the thing finally does what it's supposed to."

- id: about_you_not_handy
  heard:
    - I can't fix anything.
    - I know nothing about engines.
    - im useless with tools
    - I'm not handy at all.
    - I can barely change a light bulb.
    - i dont know the first thing about cars
    - I tried to fix my own sink and flooded the kitchen.
  wary:
    - "No shame in it. Keeps the rest of us busy."
    - "*He shrugs.* It's mostly being willing to make it worse first."
  warm:
    - "People like you put radios on the curb. I'm grateful to you."

- id: about_you_exercise
  heard:
    - I go running most days.
    - I'm on my way to the gym.
    - i just worked out
    - I'm training for a marathon.
    - I swim a few times a week.
    - i do yoga
    - I ride my bike a lot.
    - Just been to the gym for the first time in months and I can barely stand.
    - I run in the mornings, very slowly, old ladies overtake me.
    - I'm training for a half marathon and I hate every minute.
  wary:
    - "*He shifts off the left knee.* Better you than me."
    - "The Army got all the exercise out of me. I walk now."
  warm:
    - "And nobody's even yelling at you to. I've always admired that."

- id: about_you_plays_sport
  heard:
    - I play soccer.
    - I've got basketball practice.
    - i play softball on weekends
    - I have a game tonight.
    - I'm on a bowling team.
    - I coach little league.
    - i play tennis
    - I'm in a bowling league, we're dead last but we have nice shirts.
    - I coach my son's little league team, we lost every game this year.
  wary:
    - "*He nods.* Good to have somewhere they're expecting you."
    - "My knee hurts just hearing it. Good for you, though."
  warm:
    - "I played right field in school. Mostly I stood there, so it prepared me for this."

- id: about_you_fan
  heard:
    - I'm a big football fan.
    - I'm a Cubs fan.
    - i love baseball
    - I never miss a game.
    - I follow basketball.
    - im a huge hockey fan
  wary:
    - "*He nods.* Following a team. It's a lot of feeling for something you can't steer."
    - "Mine was done by August, so go easy."
  warm:
    - "Win or lose, you're back for the next one. Same as me and this bus."

- id: about_you_team_won
  heard:
    - our team won yesterday
    - My team won last night.
    - We made the playoffs!
    - my team is on a winning streak
    - We won the championship.
    - My guys finally won a game.
  wary:
    - "*He lifts the cup an inch.* Good for them. I've heard of that happening."
    - "Enjoy it. Mine was done by August."
  warm:
    - "Winning. I follow the Pirates, so you'll have to describe it."

- id: about_you_team_lost
  heard:
    - My team lost again last night.
    - our team got crushed yesterday
    - We missed the playoffs.
    - my team is on a losing streak
    - We got knocked out in the first round.
    - My guys can't win a game.
    - I stayed up way too late watching the game and we lost anyway.
    - My team's having a terrible season, I don't know why I keep watching.
  wary:
    - "*He nods.* Sorry. Mine was done by August."
    - "That'll sour a morning. And you'll be back for the next one."
  warm:
    - "I follow the Pirates. Pull up some wall, you're among friends."

- id: about_you_not_fan
  heard:
    - I don't follow sports.
    - im not really into baseball
    - I don't know anything about sports.
    - Baseball is kind of boring to me.
    - I'm not a sports person.
    - never watched a game in my life
  wary:
    - "Saves you a lot of grief."
    - "*He shrugs.* Frees up your summers."
  warm:
    - "You're not missing much action. That's what I like about baseball."

- id: about_you_trip
  heard:
    - I'm going on vacation next week.
    - I'm taking a trip soon.
    - we're going away for the weekend
    - I've got a vacation coming up.
    - I leave on a trip tomorrow.
    - cant wait for my holiday
    - I'm going on holiday next week, first one in four years.
  wary:
    - "*He nods.* Good to get away. Where to?"
    - "Hope it's not by way of the 14. Where are you going?"
  warm:
    - "Something on the calendar to look at. Where are you off to?"

- id: about_you_trip_warm
  after: about_you_trip
  heard:
    - Florida.
    - To the beach.
    - mexico
    - Hawaii.
    - Somewhere warm.
    - a cruise in the caribbean
  wary:
    - "*He pulls his collar closer.* Don't rub it in."
  warm:
    - "Warm. I remember warm. Bring some back."

- id: about_you_trip_wild
  after: about_you_trip
  heard:
    - The mountains.
    - A cabin by a lake.
    - going camping
    - Up north.
    - A national park.
    - out in the woods somewhere
  wary:
    - "*He nods.* That's where I'd pick."
  warm:
    - "Now that's a trip. Nothing to hear but weather."

- id: about_you_trip_family
  after: about_you_trip
  heard:
    - To see my parents.
    - Back home.
    - visiting family
    - To my sister's place.
    - To stay with an old friend.
    - my grandmas house
  wary:
    - "Well. They'll be glad to see you."
  warm:
    - "*He nods.* The kind of trip where somebody makes you take seconds."

- id: about_you_trip_other
  after: about_you_trip
  skills: [answer]
  quality: [neutral]
  wary:
    - "*He nods.* It's not Alder Street. That's a start."
  warm:
    - "Hope it's all you want it to be. And that everything there runs on time."

- id: about_you_trip_named
  heard:
    - I'm going to Italy next month.
    - We're flying to Florida for Christmas.
    - im off to new york this weekend
    - I'm saving up for a trip to Japan.
    - I'm planning a road trip out west.
    - id love to go to ireland someday
  wary:
    - "That's a good deal farther than the 14 goes."
    - "*He nods.* Something to think about while you stand here."
  warm:
    - "Hope it's all it's cracked up to be. You can tell me about it. The bus might not have come yet."

- id: about_you_trip_back
  heard:
    - I just got back from vacation.
    - I was in Spain last month.
    - just flew in yesterday
    - We had a great trip to the coast.
    - I'm still jet-lagged.
    - i went camping last weekend
    - Sorry about the suitcase, I'm just back from visiting my parents.
  wary:
    - "And this is your welcome home."
    - "*He nods at the street.* It's all still here. Sorry."
  warm:
    - "Hope it was a good one. You didn't miss a thing. I think it's the same bus we're waiting on."

- id: about_you_cannot_cook
  heard:
    - I can't cook to save my life.
    - im a terrible cook
    - I live on instant noodles.
    - I burn everything I make.
    - It's frozen dinners for me most nights.
    - i just get takeout all the time
    - I set off the smoke alarm making toast, that's the level of cook I am.
  wary:
    - "Eggs. That's all I know. They're hard to get very wrong."
    - "*He shrugs.* You're upright. It must be working."
  warm:
    - "I've got two dishes, and one's chili. I'm in no position."
  withdrawn:
    - "*Flatly.* Food's food."

- id: about_you_big_plan
  heard:
    - I'm thinking of starting my own business.
    - I want to open a bakery someday.
    - my dream is to be a pilot
    - I want to be a nurse when I grow up.
    - I'd love to write a book one day.
    - im hoping to get into med school
    - I'm planning to go back to school.
  wary:
    - "*He nods.* Good to have something out ahead of you."
    - "That's worth wanting. I hope you get a run at it."
  warm:
    - "Mine's a little repair shop. Whoever gets there first can tell the other one how it's done."
  withdrawn:
    - "*A glance.* Hope you get there."

- id: about_you_relative_like_him
  heard:
    - My husband used to fix radios too.
    - He drove trucks too, actually.
    - my dad was a mechanic
    - My grandpa was always tinkering in the garage.
    - My brother drives a forklift as well.
    - my dad loves fishing and baseball too
    - My father drove convoys in the Army.
  wary:
    - "*He looks over with some interest.* That right. Sounds like my kind of person."
    - "Huh. We'd get along, I expect. Neither of us saying much."
  warm:
    - "Then you know the type. Quiet, and something under the fingernails."
  withdrawn:
    - "*A slight nod.* Lot of us around."

# The Army, and the bang
- id: about_you_relative_served
  heard:
    - My dad was in the Army.
    - My brother served.
    - my grandpa was in vietnam
    - My sister is in the Navy.
    - I come from a military family.
    - my best friend is a veteran
    - My uncle was a Marine.
    - My father did twenty years in the Air Force.
    - My grandfather fought in Korea.
    - my mom was an army medic
    - My late husband was in the Navy.
    - my cousin did a tour in iraq
    - My boyfriend used to be in the Marines.
    - My brother is a soldier back in my country.
    - His father served as well.
    - He was a pilot in the war.
    - he was in the infantry
    - She was a nurse in the Navy.
    - My uncle drove trucks in the Gulf War, so kind of the same job as you.
    - Pretty much all the men in my family served, except for me.
  wary:
    - "*He gives you a second look.* Then you've been around it some."
    - "Huh. The people close to it do their own kind of time."
  warm:
    - "*He nods for a while.* Nobody hands out anything for being the one who knows somebody. They ought to."

- id: about_you_relative_deployed
  heard:
    - My son is deployed right now.
    - My husband is overseas with the Army.
    - my brother just shipped out
    - My daughter leaves for basic training soon.
    - My wife is on deployment.
    - my best friend just enlisted
    - I worry every day about my son overseas.
    - my boyfriend deploys in january
    - We haven't heard from my sister since she deployed.
    - My grandson wants to join the Marines and I'm worried sick.
    - My son's stationed overseas and doesn't get to call much.
    - My sister's in the Navy, she's been on a ship since March.
    - My son is deployed right now and I worry about him constantly.
  wary:
    - "*He looks at you properly.* Then you're doing the waiting. That's its own job."
    - "I hope it's dull for them. Dull's what you want."
  warm:
    - "*He nods slowly.* Send mail. Doesn't matter what's in it. I hauled it, and I saw their faces."

- id: about_you_relative_struggled
  heard:
    - My dad had PTSD.
    - My brother came back from the war different.
    - my grandpa never talked about the war
    - My husband jumps at noises too.
    - My friend struggled after he got out.
    - my uncle hated fireworks after vietnam
    - My grandfather had nightmares for years after the war.
    - he never said a word about what he saw over there
    - my brother got home from afghanistan and he isnt himself
    - My dad always had to sit facing the door.
    - My father would hit the floor when a car backfired.
    - he used to wake up shouting
    - My husband has PTSD from Iraq.
    - My dad was a Vietnam vet and loud noises got him too.
    - We could never have fireworks at our house because of Dad.
    - my husband is a vet and he wakes up screaming
    - My grandpa did the same thing when a door slammed.
    - My brother did two tours in Iraq and he jumps at noises just like that.
    - My grandad was in the war and he used to dive under the table when it thundered.
    - My cousin came back from Afghanistan and he hasn't really been the same since.
    - My father was soldier in my country, he also doesn't like the loud sounds.
    - we never did fireworks growing up because of my dad
    - My stepdad was in Desert Storm and he can't do crowds at all.
    - my boyfriend just got out of the army and hes finding it really hard
    - My late husband was in the navy and he never could stand a door slamming.
    - My mother still goes away from the window when there is thunder.
    - My nephew came back from Iraq and he's the same way with fireworks.
    - My brother also was soldier and after he came back very different.
    - My dad was in Vietnam, and he always had to sit facing the door.
  wary:
    - "*He nods, eyes on the road.* Then you've seen it from the other chair."
    - "That's hard on everybody around it. I'm sorry."
  warm:
    - "*He is quiet a moment.* Then none of this is new to you. I'm sorry it came to your door."

- id: about_you_served_too
  heard:
    - I served too.
    - I'm a veteran myself.
    - I did two tours.
    - I was in the service myself.
    - im a vet too
    - I was in the military for six years.
    - I was deployed too.
  wary:
    - "*He looks at you properly, boots first.* Huh. Then I'll skip the explaining. What branch?"
    - "So you know about waiting on transport. Which branch?"
  warm:
    - "*Something in his shoulders stands down.* Well, hell. And here I am hogging the good wall. What branch were you?"

- id: about_you_served_army
  after: about_you_served_too
  heard:
    - Army.
    - Army, same as you.
    - army infantry
    - I was in the Army.
    - National Guard.
    - army reserve
  wary:
    - "*He nods once.* Same chow, then. My sympathies."
  warm:
    - "Well, there you go. I probably hauled your mail."

- id: about_you_served_other
  after: about_you_served_too
  heard:
    - Navy.
    - Marines.
    - air force
    - Coast Guard.
    - I was a Marine.
    - I was in the Navy.
  wary:
    - "*The corner of his mouth moves.* I won't hold it against you."
  warm:
    - "Well, somebody had to. Good to meet you all the same."

- id: about_you_served_named
  heard:
    - i was in the army too
    - Former Marine here.
    - im ex navy
    - I was Air Force, eight years.
    - I'm an Army vet myself.
    - I served in the Coast Guard.
    - I was a medic in Kandahar.
    - I did a year in Baghdad with the infantry.
    - I got out of the Army in 2015.
    - I was in Vietnam in '69.
    - i was a navy corpsman in helmand
    - I did four years in the Air Force myself, never deployed though.
    - I did one year of military service in my country, but it was no war.
    - I did four years in the Air Force myself, never left Texas though.
  wary:
    - "*He looks at you properly.* Then you've stood in a line or two."
    - "That right. So this isn't your first late ride."
  warm:
    - "*His shoulders ease.* Well, how about that. Then I don't need to tell you why I like the wall."

- id: about_you_enlisting
  heard:
    - I'm thinking about joining the Army.
    - I might enlist.
    - i talked to a recruiter
    - I ship out for basic next month.
    - I'm considering the military after school.
    - im signing up for the navy
  wary:
    - "*He takes his time.* That's a big signature. I hope it treats you right."
    - "Big step. I don't talk anybody into it or out of it."
  warm:
    - "*He studies you.* You'll meet the best people you ever knew. It isn't free. Both of those are true."

- id: about_you_never_served
  heard:
    - I've never served.
    - I was never in the military.
    - i dont know much about the army
    - I'm just a civilian.
    - I don't know anything about military life.
    - never been a soldier myself
    - I never served so I'm not going to pretend I know what it's like.
  wary:
    - "Most people haven't. It's no mark against you."
    - "*He shrugs.* Lot of standing in line. You're getting the idea now."
  warm:
    - "Suits me. Means you won't tell me I'm remembering it wrong."

- id: about_you_startled
  heard:
    - That made me jump too.
    - It scared me too.
    - i nearly jumped out of my skin
    - That startled me as well.
    - My heart's still pounding from that bang.
    - honestly i flinched too
    - That bang made me jump too.
    - It got me too, I almost dropped my phone.
    - holy crap that scared me
    - My heart is racing too.
    - I screamed, sorry, it caught me off guard.
    - My hands are shaking as well, look.
    - i'm still a bit shaky from that myself
    - I ducked too.
    - That gave me such a fright, dear.
    - I also was very scared from this noise
    - that bang nearly finished me off lol
    - I'm still a little on edge from it.
    - I hate it when trucks do that, gets me every time.
    - That scared me half to death.
    - Yeah, I wasn't expecting it either, there was no warning at all.
    - yeah me neither that came out of nowhere
    - No, me neither, that caught me completely off guard.
    - didnt see that coming either tbh
    - I also was not expecting it, it was so sudden.
    - Same here, one second it's quiet and then bang.
    - I nearly jumped out of my skin too, if that's any comfort.
    - Don't worry, it got me too, I jumped about a foot in the air.
    - omg same that scared the crap out of me
    - Frightened the life out of me as well, I don't mind telling you.
    - I also got a big fright, I was not expecting such noise.
    - You're not the only one, I flinched pretty hard myself just then.
    - I ducked too, you just didn't see because you were facing the other way.
    - I actually grabbed onto the pole, I don't know what I thought that would do.
    - I just froze on the spot, at least you actually moved.
    - That took about ten years off my life, I swear.
    - That was loud, it made me jump too. Take your time, there's no rush.
    - I bit my tongue when it went off, that's how much I jumped.
    - Honestly I nearly dropped my groceries, my heart is still going.
    - Oh honey, bless your heart, that about scared the life out of me too.
    - omg that scared me so bad i literally screamed
    - That noise was horrible, I felt it in my stomach.
  wary:
    - "*A quick glance, checking if that's so.* Not just me, then."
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
    - I'm such a wimp about loud noises.
    - I jump at everything, even the toaster.
    - i startle really easily
    - I'm autistic and loud sounds really hurt.
    - balloons popping make me panic
    - I've always been jumpy with loud noises, even balloons set me off.
    - I hate sudden bangs like that, they put me on edge for ages.
    - I hate how noisy this road gets around rush hour.
    - I was driving taxi many years and I hate this sound also.
  wary:
    - "World's louder than it needs to be."
    - "*He nods at the pavement.* No argument from me."
  warm:
    - "Fourth of July, I run the fan and sit in the bathroom with the dog. We each say it's for the other one."

- id: about_you_settled_now
  heard:
    - I'm okay now, it just surprised me.
    - I've calmed down now.
    - dont worry about me im fine
    - My heart's slowing down again.
    - I'll be all right in a second.
    - I'm feeling better now, thanks.
  wary:
    - "*He looks you over once, quickly.* Good. Glad of that."
    - "All right. That's one of us squared away."
  warm:
    - "Good. You're quicker at it than I am. I'll catch up."
  withdrawn:
    - "*A short nod.* Good, then."

- id: about_you_own_trauma
  heard:
    - I was in a bad car accident and now I flinch at everything.
    - Ever since my crash, screeching brakes set me off.
    - I got mugged last year and I'm still jumpy.
    - i was near a shooting once so bangs freak me out
    - Since the fire I can't stand alarms.
    - I grew up in a house with a lot of yelling, so slammed doors get me.
    - Something happened to me years ago and I still get flashbacks.
    - Where I grew up, a bang like that meant gunshots.
    - I'm from a rough neighborhood so I duck first.
    - we had a lockdown at my school and now bangs scare me
    - I've been jumpy ever since our house was broken into.
    - I had a fender bender last month and I haven't felt like driving since.
    - I was in a car crash a few years ago and I still flinch when brakes squeal.
    - After I got mugged I couldn't stand anyone walking behind me for ages.
    - We had a house fire when I was little and smoke alarms still get me.
    - I've actually got PTSD myself, from something totally different.
    - I got bitten as a kid and I still freeze when a dog barks, thirty years on.
    - There was an earthquake in my city and for months I was scared when trucks passed.
    - I was in a car accident a few years ago and screeching brakes still get me.
  wary:
    - "*He looks at you properly.* Sorry that happened. The body keeps its own records."
    - "Then that truck didn't do you any favors either. I'm sorry."
  warm:
    - "*He moves over.* There's room along this wall. It helps some, having it behind you."
  withdrawn:
    - "*A pause.* Sorry you've got one too."

- id: about_you_lived_through_war
  heard:
    - In my country there was war.
    - My city was bombed, so I am also afraid of this sound.
    - i am a refugee
    - We fled from Syria when the fighting came.
    - I grew up hearing shelling every night.
    - We hid in the basement when the rockets came.
    - I left my home because of the war.
    - I come from a place where there was war, so I also know this sound.
    - In my country we had also war, so I know a little this feeling.
  wary:
    - "*He goes still.* Then you know that sound. And you never signed anything. I'm sorry."
    - "I'm sorry. I had somewhere else to come home to. That was your home."
  warm:
    - "*He dips his head.* I'm sorry. I'm glad you got here. It was only a truck, for both of us."
  withdrawn:
    - "*Quietly.* Then you know. Sorry."

- id: about_you_own_coping
  heard:
    - I put my headphones on when I get anxious.
    - What works for me is slow breathing.
    - i usually go for a walk when im stressed
    - When I panic I count backwards.
    - Music calms me down.
    - I write in a journal when things get bad.
    - i call my sister when i feel like that
    - For me it was cold water on my wrists that helped, everyone's different I suppose.
  wary:
    - "*He nods.* Good to have something that works. Mine's counting windows."
    - "Whatever gets you to the other side of it."
  warm:
    - "Everybody rigs up their own. Sounds like yours holds."
  withdrawn:
    - "*Shortly.* If it works for you."

- id: about_you_relative_killed
  heard:
    - My cousin was killed in Iraq.
    - My brother died in Afghanistan.
    - i lost my son in the war
    - My dad never came back from Vietnam.
    - my friend was killed on deployment
    - We're a Gold Star family.
    - My uncle was killed in action.
    - my best friend was killed in afghanistan
    - My cousin didn't come back from Iraq, he was only twenty-two.
  wary:
    - "*He stands up straight, away from the wall.* I'm sorry. There's nothing I can say that's the right size."
    - "*He shuts his eyes a second.* I'm sorry. Your people paid the whole bill."
  warm:
    - "*He turns all the way from the road.* I'm so sorry. I hope somebody still says the name to you."
  withdrawn:
    - "*His voice drops.* I'm sorry for that. I am."

- id: about_you_relative_wounded
  heard:
    - My brother was wounded in Iraq.
    - my dad lost a leg in vietnam
    - My husband came home with a brain injury.
    - My friend got hurt by a roadside bomb.
    - my grandpa had shrapnel in him his whole life
    - My uncle is a disabled veteran.
  wary:
    - "*He nods slowly.* I'm sorry. That goes on long after the papers lose interest."
    - "Sorry. The whole family gets that one."
  warm:
    - "I came home with all my parts, and I know it was luck. I'm sorry yours didn't get the same."
  withdrawn:
    - "*Low.* Sorry they got hurt."

- id: about_you_relative_shut_off
  heard:
    - He won't talk to any of us.
    - he refuses to go to the VA
    - My brother won't get any help.
    - He just shuts us out.
    - she says shes fine but i know shes not
    - I don't know how to reach him anymore.
    - I feel helpless watching him.
    - It's like he's a stranger now.
    - I'd have given anything for him to just tell me a little of it.
  wary:
    - "*He looks at the pavement.* That's hard, standing outside it. It's likely nothing you did."
    - "Sorry. You can't haul a person anywhere. It's a helpless feeling."
  warm:
    - "I can only speak for me. When I go quiet, I still notice who keeps coming around."
  withdrawn:
    - "*Low.* Can't make somebody."

- id: about_you_relative_keepsake
  heard:
    - I still have my grandfather's medals.
    - I keep his dog tags in a drawer.
    - we have my dads flag on the mantel
    - I found his letters from the war.
    - I've got a photo of him in uniform.
    - i wear my grandpas old army jacket
  wary:
    - "*He nods.* Good that somebody's keeping it."
    - "That's not much to hold, for all it stands for."
  warm:
    - "My medals are in a coffee can. I'd like to think somebody would look after them the way you do."
  withdrawn:
    - "*A nod.* Hang on to it."

- id: about_you_army_brat
  heard:
    - I was an army brat.
    - We moved from base to base when I was a kid.
    - my dad was military so we moved a lot
    - I grew up on an air force base.
    - My father was deployed for most of my childhood.
    - I was a military wife for twenty years.
    - I grew up on army bases, my mom was in for twenty years.
  wary:
    - "*He nods.* Then you did the time without the paycheck."
    - "The Army's hard on the people who didn't sign. They all are."
  warm:
    - "Then you can pack a kitchen in an afternoon, and you know about waiting. Nobody thanks your end of it."
  withdrawn:
    - "*A glance.* You've seen it, then."

- id: about_you_could_not_enlist
  heard:
    - I tried to enlist but they turned me down.
    - I failed the army medical.
    - i wanted to join the marines but i have asthma
    - I almost joined up after high school.
    - I washed out of basic training.
    - I always felt guilty that I never served.
    - I almost joined when I was eighteen but I failed the medical.
  wary:
    - "*He shakes his head.* You don't owe anybody that. Not me, anyhow."
    - "It went another way, that's all. There's more than one kind of useful."
  warm:
    - "I don't sort people by it. You've still got your knees, I hope."
  withdrawn:
    - "*A shrug.* No mark against you."

- id: about_you_reminds_me
  heard:
    - You remind me of my dad.
    - you remind me of my grandfather a little
    - You look a bit like my brother.
    - My son is about your age.
    - My late husband had a jacket just like that.
    - you sound just like my uncle
    - He was a lot like you.
    - You remind me of my grandad, and I mean that as a big compliment.
    - My boss was in the army, really quiet bloke, you remind me of him a bit.
    - You remind me of my dad, he always stood with his back to the wall too.
    - you kind of remind me of my uncle hes quiet too
  wary:
    - "*He glances down at himself.* Huh. I hope that's no insult to him."
    - "There's a few of us built on this frame."
  warm:
    - "*He takes that carefully.* Well. I'll try and be a credit to him."
  withdrawn:
    - "*Eyes front.* I'm just me."

- id: about_you_proud_of_relative
  heard:
    - I'm so proud of him.
    - My dad is my hero.
    - i really look up to my brother
    - My grandfather was the best man I ever knew.
    - She's the strongest person I know.
    - he taught me everything
    - I'm very proud of her, though.
    - We're all really proud of him.
  wary:
    - "*He nods.* That's a good thing to be able to say about somebody."
    - "It shows, the way you say it."
  warm:
    - "A person could do a lot worse than get talked about like that at a bus stop."
  withdrawn:
    - "*A slight nod.* Good to have one."

- id: about_you_not_startled
  heard:
    - I didn't even hear it, I had my earbuds in.
    - Honestly I barely noticed the bang.
    - i had my headphones on so i missed it
    - I'm used to it, trucks do that outside my place all the time.
    - I only looked up because you moved.
    - I'm half deaf, so I hardly heard it.
    - I barely noticed it to be honest, I was miles away.
  wary:
    - "Then you got my half of the show and none of the reason."
    - "*He glances at the corner.* Lucky. It was a good one."
  warm:
    - "I'd give a week's pay to miss one like that."
  withdrawn:
    - "*Flatly.* Good for you, then."

- id: about_you_hates_crowds
  heard:
    - I don't like crowds either.
    - I always sit where I can see the door too.
    - i get claustrophobic on a packed bus
    - I can't handle busy stores.
    - I like having my back to the wall as well.
    - I always check where the exits are.
    - i dont like being touched either
    - i also dont like the crowded bus at this time
  wary:
    - "*A quick look over.* Then I don't need to explain the wall."
    - "Nothing wrong with wanting some room and a way out."
  warm:
    - "We'll have to work out who gets the seat by the doors."
  withdrawn:
    - "*Eyes front.* Then you know to leave room."

- id: about_you_relative_temper
  heard:
    - He gets angry over nothing.
    - I walk on eggshells around him.
    - As a kid I thought he was mad at me all the time.
    - We never knew what mood Dad would be in.
    - he snaps at the kids and then feels terrible
    - I love him but I'm worn out.
    - It's hard living with someone who has PTSD.
    - I never knew what to do when he got like that.
  wary:
    - "*He looks at the pavement.* That's a hard house to live in. It isn't something you caused."
    - "Sorry. Whatever's behind it, it still lands on you."
  warm:
    - "*He is slow to answer.* There may be reasons for it. You still get to be tired, and you still get to feel safe."
  withdrawn:
    - "*Low.* That's not on you."

- id: about_you_relative_better
  heard:
    - He finally got help and it changed a lot.
    - He's doing much better now.
    - My brother is in a good place these days.
    - my dad started counseling in his sixties
    - She's been a lot happier since she got treatment.
    - my mom is out of the hospital and recovering
    - It took years, but he's more like himself again.
    - He's doing okay now, he has a job and a family.
    - shes alright these days
    - My brother had it really bad for years but he's doing a lot better now.
  wary:
    - "*He nods slowly.* Good. I'm glad it went that way."
    - "That's good to hear. You mostly get told the other kind."
  warm:
    - "*He turns that over.* I'm glad. For them, and for you too."
  withdrawn:
    - "*Briefly.* Glad for them."

- id: about_you_why_i_stopped
  heard:
    - That's why I stopped when I saw you.
    - I recognized that look from my dad.
    - i've seen that reaction before at home
    - That's how I knew what was happening.
    - I guess that's why I noticed.
    - I couldn't just walk past, not after my brother.
    - My dad was the same, so I know not to crowd you.
    - My husband served, so I've seen that look before, that's the only reason I asked.
  wary:
    - "*He looks at you a second.* Figured you'd seen it somewhere. Most people look away."
    - "So you came by it honestly."
  warm:
    - "I'm sorry how you learned it. I'm not sorry it was you standing here."
  withdrawn:
    - "*Eyes on the road.* Explains it."

- id: about_you_vet_after
  heard:
    - It took me years to stop scanning rooftops.
    - I had a hard time when I got out too.
    - I still check the roadside when I drive.
    - Coming home was harder for me than being there.
    - i still miss the army sometimes, weird as that is
    - I never really adjusted to civilian life.
    - Civilians don't get it, my own family included.
    - I was in Helmand in 2010, I still don't like bangs either.
  wary:
    - "*He nods.* They spend months turning it on and an afternoon turning it off."
    - "Then you know. It doesn't all get off the plane when you do."
  warm:
    - "*His shoulders come down some.* It's a relief, not having to translate."
  withdrawn:
    - "*A nod.* You'd know, then."

- id: about_you_vet_lost_friends
  heard:
    - I lost some guys over there.
    - We lost three from my platoon.
    - i lost buddies too
    - Not everyone in my unit made it home.
    - My sergeant was killed right next to me.
    - I still think about the men we lost.
  wary:
    - "*He lowers his head.* I'm sorry. I won't ask. You'd say if you wanted."
    - "Sorry. That's a lot to have brought home with you."
  warm:
    - "*He stands a moment, quite still.* I'm sorry for yours. They're lucky in who's remembering them."
  withdrawn:
    - "*Low.* Sorry for your people."

- id: about_you_va_trouble
  heard:
    - The VA keeps losing my paperwork.
    - I've been waiting a year on my VA claim.
    - my dad cant get an appointment at the va
    - They denied my disability claim.
    - I was on hold with the insurance for two hours.
    - I'm fighting with the benefits office.
    - my dad fought with the va for years just to get his hearing aids
  wary:
    - "*He huffs.* Somewhere there's a room with all our forms in it."
    - "They can outwait anybody. It's the one thing they're staffed for."
  warm:
    - "Keep copies of everything. I had to prove my own ear to them."
  withdrawn:
    - "*A grunt.* Paperwork."

- id: about_you_relative_stories
  heard:
    - He used to tell me stories about the war.
    - my grandpa told us lots of army stories
    - Dad only ever told the funny ones.
    - I loved hearing about his time in the service.
    - I interviewed my grandfather about Vietnam for school.
    - we did a school project on veterans
  wary:
    - "*He nods.* Good that somebody listened. You generally get the ones that are fit to tell."
    - "Hang on to those. They don't get written down."
  warm:
    - "It's something, having a person want to hear it. I expect that was noticed."
  withdrawn:
    - "*A slight nod.* Everybody's got stories."

- id: about_you_never_asked
  heard:
    - I never really asked him about it.
    - We just don't bring it up at home.
    - I've always been afraid to ask him.
    - I don't want to upset him.
    - i dont know what to say to him
    - I'm scared of making it worse for her.
    - I never know how to talk to my dad.
    - I never asked my dad about his time in the Army.
    - ive never asked him about his service
  wary:
    - "*He nods.* Hard to know where to step. Most people just stay off the floor."
    - "Being careful of somebody's no crime. They can usually tell."
  warm:
    - "My folks never asked me much, either. I never took it for not caring."
  withdrawn:
    - "*Eyes front.* That's between you two."

# Harder things
- id: about_you_anxiety
  heard:
    - I get panic attacks sometimes.
    - I have anxiety myself.
    - ive dealt with panic too
    - I used to have really bad anxiety.
    - I've got PTSD from an accident.
    - ive had my own struggles with that stuff
    - I had a panic attack on the bus last week.
    - my anxiety has been really bad lately
    - I take medication for anxiety.
    - I was diagnosed with PTSD myself.
    - I had a panic in the supermarket once and just left the full trolley there.
    - i get panic attacks sometimes so i kinda know how it feels when people look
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
    - i went to therapy for my panic attacks and it took me three tries to find someone decent
  wary:
    - "*He looks into the cup.* Takes something, going to that."
    - "Huh. Good for you. I mean that."
  warm:
    - "*He studies you a moment.* You say it so easy. I'm glad you had somewhere to take it."

- id: about_you_sober
  heard:
    - I'm sober too.
    - I quit drinking a few years ago.
    - im in recovery
    - I've been clean for two years.
    - I just got my one year chip.
    - i gave up alcohol myself
    - I used to drink a lot myself.
    - I was a heavy drinker once.
  wary:
    - "*He nods, slowly.* That's a lot of days, one at a time. Good for you."
    - "That doesn't do itself. Well done."
  warm:
    - "*He touches the cup to the air.* Two years off the drink, myself. Here's to bad coffee."

- id: about_you_quit_smoking
  heard:
    - I quit smoking too.
    - I'm trying to quit smoking.
    - i gave up cigarettes last year
    - I used to smoke a pack a day.
    - I'm on the patch.
    - trying to stop vaping
    - I'm trying to quit smoking, day nine, and waiting for buses is the hardest bit.
  wary:
    - "*He nods.* Bus stops are the worst for it."
    - "It's the hands that don't know what to do."
  warm:
    - "That's a hard one. I still pat my pockets. It gets to be more of a wave."

- id: about_you_loss
  heard:
    - I lost my dad last year.
    - My mom passed away.
    - i lost someone close to me too
    - My best friend died a few years ago.
    - I've lost someone myself.
    - my brother died
    - My grandmother died last week.
    - I'm on my way back from a funeral.
    - He passed two years ago.
    - she died in january
    - My grandpa passed away when I was fifteen.
    - It's the anniversary of my mother's death.
    - I've just been to visit his grave.
    - my sister died of cancer last spring
    - my father is dead since one year
    - I lost my mom to cancer.
    - my nana died and the funeral is friday
    - I lost my brother a few years back, and odd little things still set me off.
    - My mom died last spring and some days it just comes out of nowhere.
    - My grandpa passed this year, he was in Korea, they gave my grandma the flag.
    - He passed a couple years ago, and I still go to text him the score.
  wary:
    - "*He lowers the cup.* I'm sorry. That's a hard thing."
    - "*He goes still.* Sorry to hear that. Truly."
  warm:
    - "*For once he isn't watching the road.* I'm sorry. People quit asking a long time before you're done."
  withdrawn:
    - "*A pause. His voice drops.* Sorry for that."

- id: about_you_lonely
  skills: [self_disclosure, answer]
  heard:
    - I've been feeling lonely.
    - I don't have many friends.
    - i get pretty lonely myself
    - You're the first person I've talked to today.
    - I don't really have anyone.
    - its hard for me to make friends
    - It is difficult to make friends here.
    - i eat lunch alone every day
    - I can go days without speaking to anyone.
    - I don't fit in anywhere.
    - I live alone, so some days the bus driver's the only person I talk to.
    - i live alone too it gets real quiet sometimes
    - I've been on my own since the divorce and the evenings are the worst bit.
  wary:
    - "*He looks over, and doesn't hurry away.* That's a long kind of quiet. Sorry."
    - "Lot of that around. It doesn't show on people."
  warm:
    - "*He nods.* Well. You've got somebody to talk to till the bus comes. He's not much, but he's here."

- id: about_you_low
  skills: [self_disclosure, answer]
  heard:
    - I've been feeling down lately.
    - I have depression.
    - im kind of sad today
    - I've been in a bit of a slump.
    - I haven't been myself lately.
    - i feel stuck in life
  wary:
    - "*He turns his head.* Sorry to hear that. It's heavy, and nobody can see it."
    - "That makes everything uphill. I'm sorry."
  warm:
    - "*He nods slowly.* I'm sorry. Getting out the door counts for something, on those days."

- id: about_you_shy
  heard:
    - I'm pretty shy.
    - I don't usually talk to strangers.
    - im an introvert
    - I'm not much of a talker either.
    - I'm bad at small talk.
    - i get nervous around new people
    - I'm a bit awkward with strangers, as you can probably tell by now.
    - Small talk has never been my strong point, my wife usually does it for both of us.
    - sorry im kind of socially awkward lol
    - Forgive me, I am a shy person and it is not easy for me to begin conversation.
    - I'm not usually one to talk to strangers, I'm pretty shy actually.
    - I like the quiet too, people wear me out after a while.
  wary:
    - "*He nods.* Then we ought to get along."
    - "Same here. We can take it in shifts."
  warm:
    - "Two of us, then. This may be the slowest conversation in town. Suits me."

- id: about_you_talkative
  heard:
    - I talk too much.
    - sorry im rambling
    - I tend to chat when I'm nervous.
    - I'll talk to anybody.
    - Sorry, I ask a lot of questions.
    - im kind of nosy i know
    - Sorry, I'm rambling, I do that when I get nervous.
    - Listen to me going on and on, you've barely got a word in.
    - i talk too much everyone tells me that just tell me to shut up
    - I'm waffling now, aren't I?
    - My kids say I could talk the ear off a statue, so feel free to tune me out.
    - I always feel like I have to fill the silence, it's a bad habit.
    - I work from home and you're the first person I've spoken to all day, so I'm a bit chatty.
    - Excuse me, I speak too much, my husband always is telling me this.
    - too much coffee today sorry im talking a mile a minute
    - Sorry, that was a lot of words for someone who said they'd be quiet.
    - Sorry, I ramble when I'm nervous, my kids are always telling me.
    - Listen to me rabbiting on, you must be wishing that bus would come.
  wary:
    - "*He shrugs.* Somebody's got to hold up that end."
    - "I'll say when it's too much."
  warm:
    - "I don't mind it. It's like having a radio on."

- id: about_you_wrong_thing
  heard:
    - I'm afraid of saying the wrong thing.
    - I don't want to make it worse.
    - im nervous ill say something stupid
    - I hope I'm not overstepping.
    - I don't want to offend you.
    - i always put my foot in my mouth
    - Tell me if I get this wrong.
    - I'm scared of saying the wrong thing and making it worse for you.
    - I've a real talent for putting my foot in it, ask anyone who knows me.
    - Everything I know about the army is from films, so tell me if I say something dumb.
    - Please tell me if I'm making it worse.
  wary:
    - "*He glances over.* If you do, I'll say so. I don't break."
    - "It's a bus stop. Nobody's taking minutes."
  warm:
    - "I've had the wrong thing said to me by experts. Go ahead and talk. I'll let you know."
  withdrawn:
    - "*Eyes on the road.* I'll live."

- id: about_you_no_words
  heard:
    - I don't know what to say.
    - I'm not sure what to say.
    - im not good at this
    - I wish I knew the right thing to say.
    - I don't really have the words.
    - sorry im kind of awkward
    - Sorry, I'm really not very good at this, I never know what to say to people.
    - honestly i have no idea what to say right now i just didnt want to say nothing
    - I keep trying to think of the right thing to say and coming up blank.
    - I wish I had something wise to say but I really don't.
    - I don't know the right thing to say, I've never been around this before.
    - I'm not sure what the right thing to say is, but I didn't want to just ignore you.
  wary:
    - "That's all right. Neither do I."
    - "*He shrugs, not unkindly.* Nothing's required. It's a bus stop."
  warm:
    - "*The corner of his mouth lifts.* Good. The ones who know what to say wear me out."
  withdrawn:
    - "*He keeps his eyes on the street.* Quiet's fine."

- id: about_you_believer
  heard:
    - I go to church every Sunday.
    - I'm a Christian.
    - im muslim
    - My faith is important to me.
    - I'm Jewish.
    - i believe in god
  wary:
    - "*He nods.* I leave that to each person."
    - "That's your business, and I respect it. I keep mine quiet."
  warm:
    - "I served next to every kind. They all complained about the same food."

- id: about_you_unbeliever
  heard:
    - I'm not religious myself.
    - im an atheist
    - I don't believe in God.
    - I'm agnostic.
    - i never go to church
    - Religion isn't for me.
  wary:
    - "*He nods.* That's up to you. I keep my own side of it quiet."
    - "Nobody's taking attendance here."
  warm:
    - "I've ridden with believers and the other kind. They changed a tire about the same."

- id: about_you_widowed
  heard:
    - My husband passed away in the spring. We were married forty years.
    - I lost my wife after fifty-two years together.
    - I'm a widow.
    - I'm still grieving my wife.
    - im a widower
    - My wife died two years ago.
    - Since my husband died I do everything alone.
    - It would have been our anniversary today, but he's gone.
    - My husband passed two years ago, so I take the bus now. He did the driving.
    - I lost my husband two years ago and I got so sick of people saying they understood.
  wary:
    - "*He lowers the cup.* I'm sorry. That's half of everything."
    - "Sorry. Every little habit was built for two."
  warm:
    - "*He turns from the road.* I'm sorry. I don't suppose there's a room in the house that lets you forget."
  withdrawn:
    - "*Quietly.* I'm sorry you lost them."

- id: about_you_missing_them
  heard:
    - I miss him so much.
    - I miss her every day.
    - i still pick up the phone to call her
    - The house feels so empty without him.
    - It's so quiet at home now.
    - I still set two cups out in the morning.
    - I think about him all the time.
    - i keep his voicemails just to hear his voice
    - I can't bring myself to clear out her things.
    - his coat is still hanging by the door
    - It would have been her birthday next week.
    - Some days I'm okay and then the grief just hits me.
    - She always loved this time of year.
    - This will be our first Christmas without him.
    - I still go to ring my mum sometimes and then remember she's gone.
  wary:
    - "*He nods for a while.* Missing somebody doesn't keep to any schedule."
    - "It's the ordinary parts of the day that get you."
  warm:
    - "*He lets a car go by first.* That's somebody who took up a lot of room. I'm sorry."
  withdrawn:
    - "*Low.* That doesn't quit."

- id: about_you_wish_i_had
  heard:
    - I wish I had asked him more while he was alive.
    - I never got to say goodbye.
    - i should have visited her more
    - I wasn't there when he died.
    - I never told my dad I loved him.
    - The last thing we did was argue.
    - I keep thinking I could have done something.
    - I wish I'd asked my grandfather about it while he was still alive.
    - I never knew what to say to him, and now I am sorry for this.
    - I didn't understand it as a kid, I just thought he was angry with us.
  wary:
    - "*He looks into the cup.* You didn't know then what you know now. I don't suppose that helps."
    - "That's a hard one to set down. I'm sorry."
  warm:
    - "*He is a while answering.* You always figure there's more time. Everybody does. It's no failing."
  withdrawn:
    - "*Barely.* That's a heavy one."

- id: about_you_lost_to_suicide
  heard:
    - My friend took his own life.
    - I lost my brother to suicide.
    - my uncle killed himself after he got out of the army
    - A buddy of mine from the Marines died by suicide.
    - My dad ended his life when I was young.
    - my cousin died of an overdose
    - My uncle was a vet and he took his own life, so I always stop and ask now.
  wary:
    - "*He stops watching the road.* I'm sorry. That leaves everybody holding questions."
    - "I'm so sorry. That's a terrible way to lose somebody."
  warm:
    - "*He faces you.* I'm sorry. People don't know what to say, so they leave you alone with it. You can say it here."
  withdrawn:
    - "*He turns his head, for that.* I'm very sorry."

- id: about_you_afraid_for_them
  heard:
    - I'm scared he's going to hurt himself.
    - I'm afraid my brother might do something to himself.
    - my friend says she doesnt want to be alive
    - He's been talking like he wants to end it.
    - I worry my husband is suicidal.
    - i think my friend is self harming
  wary:
    - "*He turns all the way around.* Ask them, in plain words. And call 988. You can call for somebody else. Press 1 if they served."
    - "That's not one to sit on. 988 will talk you through it, today. If it's right now, 911."
  warm:
    - "*He holds your eye.* Ask straight out. It won't put the idea there. Then call 988, with them or without. Don't carry that by yourself."
  withdrawn:
    - "*He looks over, for that.* Call 988 about them. Today."

- id: about_you_relative_drinks
  heard:
    - My dad is an alcoholic.
    - he drinks a lot now
    - My brother is addicted to pills.
    - my mom drinks every night
    - My son is in rehab again.
    - My husband's drinking is getting worse.
    - i grew up with a drunk for a father
    - My uncle drank a lot after he came home, nobody knew what was wrong back then.
  wary:
    - "*He looks at the coffee.* I'm sorry. One person does it and the whole house pays."
    - "That wears a family down. Sorry."
  warm:
    - "I quit drinking two years back, so I'll say this. Nobody else started it and nobody else could stop it. It's not on you."
  withdrawn:
    - "*Low.* Hard to live beside."

- id: about_you_own_drinking
  heard:
    - I've been drinking too much lately.
    - i think i have a drinking problem
    - I relapsed last month.
    - I need a few drinks just to get to sleep.
    - I keep trying to quit drinking and can't.
    - ive been using again
  wary:
    - "*He nods, no surprise in it.* That's not easy to say. You'll get no sermon here."
    - "I know how that creeps up. Sorry."
  warm:
    - "I was there, a little over two years back. It can be put down. Wouldn't hurt to tell a doctor what you just told me."
  withdrawn:
    - "*Quietly.* Been there."

- id: about_you_unsafe_home
  heard:
    - My boyfriend hits me.
    - I'm scared to go home.
    - my stepdad gets violent when he's angry
    - My husband threatens me.
    - i dont feel safe at home
    - My ex is stalking me.
    - I have nowhere safe to go tonight.
  wary:
    - "*He turns from the road.* That's not right, and it's not your doing. Tell somebody who can act on it. If it's tonight, 911."
    - "Nobody gets to make you afraid like that. There's hotlines for it, all hours. I'd want you to call one."
  warm:
    - "*His voice goes level.* I believe you. I hope there's somebody you trust who can know this today. If it turns bad, you call 911."
  withdrawn:
    - "*He looks over, for that.* If you're in danger, 911. I mean it."

- id: about_you_lost_child
  heard:
    - I had a miscarriage.
    - We lost the baby.
    - my son died when he was nineteen
    - I buried my daughter last year.
    - Our baby was stillborn.
    - i lost a child
    - We lost a baby a long time ago, so I know some things don't just go away.
  wary:
    - "*He goes very still.* I'm sorry. There's nothing worse than that."
    - "I am so sorry. I won't try to say anything smart."
  warm:
    - "*He takes a long moment.* I'm sorry. I don't know how a person stands up after that, and here you are."
  withdrawn:
    - "*His voice drops.* Lord. I'm sorry."

- id: about_you_never_told
  heard:
    - I've never told anybody that before.
    - I don't usually talk about this.
    - idk why im telling you all this
    - You're the first person I've said that to.
    - It feels good to get that off my chest.
    - It's easier to tell a stranger, I guess.
    - It helps to talk about her.
    - It's nice to be able to talk about him.
    - I've never actually said that out loud to anyone before, funny that it's you.
  wary:
    - "*He nods.* It stays at this stop."
    - "Bus stops are good for that. Nobody has to look at anybody."
  warm:
    - "Then I'll be careful with it. Glad you had somewhere to put it down."
  withdrawn:
    - "*Briefly.* I won't repeat it."

- id: about_you_oversharing
  heard:
    - Sorry, I didn't mean to dump all that on you.
    - sorry for venting
    - I'm sorry, you don't need to hear my problems.
    - That was probably too much information.
    - Listen to me going on about myself.
    - sorry, didnt mean to make it about me
    - My problems are nothing next to yours.
    - Anyway, enough about me.
    - Sorry for unloading on you.
    - sorry to burden you with my stuff
    - I shouldn't be complaining to you.
    - Sorry, you've got your own stuff going on.
    - You have enough to deal with without my troubles.
    - Sorry, you have problems of your own.
    - Sorry, that was way more than you needed to know about my divorce.
    - wow tmi sorry i tend to overshare
    - You've got enough on your plate without me dumping my problems on you.
    - Sorry, you didn't ask for my whole life story, did you?
    - Forgive me, I told you too much private things, now I am embarrassed.
    - I don't know why I'm telling you all this, you didn't ask for my life story.
    - Sorry, I don't know why I'm telling you all this.
  wary:
    - "*He shakes his head.* No harm. It's a change from my own."
    - "You're all right. I wasn't using the time."
  warm:
    - "Don't be sorry. It's restful, not being the subject."
  withdrawn:
    - "*A small shrug.* It's said now."

- id: about_you_thanks_for_listening
  heard:
    - thank you for letting me vent
    - Thanks for hearing me out.
    - You're a good listener, you know.
    - Talking to you made me feel better.
    - i really needed to talk to someone, thanks
    - Thanks, that makes me feel a bit better.
    - That's kind of you to say, it helps me.
    - Didn't mean to go off about my boss like that, thanks for letting me vent.
    - Thanks for listening, I didn't realise how much I needed to say that.
  wary:
    - "*He shrugs.* I was standing here anyway."
    - "Didn't do much. You had the good ear, is all."
  warm:
    - "*His mouth moves, and he lifts the cup in front of it.* Well. Glad to be some use."
  withdrawn:
    - "*A bare nod.* Sure thing."

- id: about_you_own_nightmares
  heard:
    - I get nightmares too.
    - I still have bad dreams about it.
    - i wake up in a sweat some nights
    - I keep having the same awful dream.
    - I used to have night terrors.
    - im scared to fall asleep because of the dreams
  wary:
    - "*He nods.* Sorry. You ought to get the nights off, at least."
    - "And then the alarm goes, and you're supposed to be rested."
  warm:
    - "I'm sorry. I expect it takes a while after, to believe the room."
  withdrawn:
    - "*Low.* Bad way to wake up."

- id: about_you_outlived_friends
  heard:
    - Most of my friends have died.
    - All my old friends are gone now.
    - I'm the last one left of my brothers and sisters.
    - I go to more funerals than weddings these days.
    - theres nobody left who remembers me young
    - I've outlived everyone.
  wary:
    - "*He dips his head.* I'm sorry. That's a steep price for lasting."
    - "That's a lot to be the only one remembering."
  warm:
    - "I'm sorry. I'd hear about one of them, if you felt like saying."
  withdrawn:
    - "*Quietly.* That's lonesome."

- id: about_you_caregiver_worn
  heard:
    - My brother doesn't help with Mom at all.
    - It all falls on me.
    - I feel guilty for resenting her.
    - Looking after him is wearing me down.
    - nobody else in the family lifts a finger
    - I never get a break from caring for her.
    - I look after everyone and nobody looks after me.
  wary:
    - "One person on a two-person lift. That's how backs go."
    - "*He shakes his head.* Anybody would be worn down. It doesn't mean you don't care."
  warm:
    - "You can love somebody and be worn through by the job. I won't tell."
  withdrawn:
    - "*Low.* Too much for one."

- id: about_you_told_to_cheer_up
  heard:
    - People keep telling me to stay positive and I hate it.
    - Everyone says I should be over it by now.
    - my family just tells me to get over it
    - Nobody understands what I'm going through.
    - I'm sick of people giving me advice.
    - people say everything happens for a reason and it makes me mad
    - I used to hate it when people told me to calm down, it never once worked.
    - People kept telling me to move on, as if I hadn't thought of that.
  wary:
    - "*He grunts.* They mean well. That's what makes it so tiring."
    - "It's mostly so they can quit thinking about it."
  warm:
    - "You won't get any of that from me. I've got a drawer full of it at home."
  withdrawn:
    - "*Shortly.* People talk."

- id: about_you_says_fine_too
  heard:
    - I just pretend I'm fine.
    - I always say I'm fine when I'm not, too.
    - i put on a brave face for everyone
    - I keep everything bottled up.
    - I'm bad at asking for help myself.
    - I don't like talking about my feelings either.
    - Nobody knows how much I'm struggling.
    - I say "I'm fine" all the time when I'm not, so I get it.
    - Yeah, I say I'm fine a lot too when I'm not.
  wary:
    - "*A sidelong look.* I wouldn't know anything about that."
    - "It saves time. Costs something, though."
  warm:
    - "Well, you can skip it with me. I'm in the same business."
  withdrawn:
    - "*Eyes front.* Common enough."

- id: about_you_not_good_enough
  heard:
    - I feel like I'm not good enough.
    - im bad at everything
    - I feel like a failure.
    - I have no confidence in myself.
    - I'm always so hard on myself.
    - I don't like how I look.
    - i feel like nobody likes me
  wary:
    - "*He looks over.* That's a hard voice to have riding along. I wouldn't take it as gospel."
    - "Sorry. That one never gives a day off."
  warm:
    - "I haven't known you long, and I've already got a different report."
  withdrawn:
    - "*Low.* Doubt that's so."

- id: about_you_record
  heard:
    - I just got out of prison.
    - I did some time a few years back.
    - im on probation
    - I have court on Monday.
    - I got arrested last year.
    - My son is in jail.
    - I've got a record, so it's hard.
  wary:
    - "*He doesn't move away.* That's a hard thing to have hanging around. I'm not the judge."
    - "The law takes its time, and yours too."
  warm:
    - "I work beside a couple of guys who've been through the courts. Best on the dock. It's not the whole story on anybody."
  withdrawn:
    - "*A shrug.* Not my business."

- id: about_you_fresh_start
  heard:
    - I'm trying to turn my life around.
    - I've made a lot of mistakes in my life.
    - im trying to be a better person
    - I've done things I'm not proud of.
    - I'm starting over from scratch.
    - I have a lot of regrets.
    - I'm not who I used to be.
  wary:
    - "*He nods.* Most people worth talking to could say the same."
    - "Takes a long time to turn a loaded truck. Doesn't mean it isn't turning."
  warm:
    - "I only met the one who's standing here. That one seems all right."
  withdrawn:
    - "*Briefly.* Who hasn't got a past."

- id: about_you_friend_struggling
  heard:
    - My best friend is depressed and I don't know how to help.
    - I'm worried about my sister, she's not herself.
    - my friend is going through a really hard time
    - My daughter has terrible anxiety.
    - My roommate hasn't left her room in days.
    - my mom has been so sad since dad died
    - My wife is struggling with her mental health.
    - My dad isn't coping well on his own.
  wary:
    - "*He nods slowly.* Hard to watch, and nothing to put a wrench on."
    - "That's a worry. They've got somebody paying attention, anyhow."
  warm:
    - "I doubt they need you to have the answer. Turning up counts for more than it looks like."
  withdrawn:
    - "*Low.* Hope they come through it."

- id: about_you_learning_to_listen
  heard:
    - I'm trying to be a better listener.
    - I'm working on my people skills.
    - im trying to talk to more people
    - I promised myself I'd be kinder to strangers.
    - I tend to jump in with advice, I'm working on it.
    - My therapist says I should start conversations more.
  wary:
    - "*One eyebrow lifts.* You picked a hard one to start on."
    - "Well. There's worse things to work at."
  warm:
    - "I've been working on the talking half for years. No diploma yet."
  withdrawn:
    - "*Flatly.* Work away."

- id: about_you_on_medication
  heard:
    - I started antidepressants last month.
    - im on meds for it now
    - My doctor just changed my medication.
    - The pills help but they make me groggy.
    - I have to take tablets every day.
    - i just started medication
  wary:
    - "*He nods.* Hope they do their job and not much else."
    - "Takes a while to get those dialed in, I hear."
  warm:
    - "No different than oil in an engine, far as I'm concerned. I hope it helps."
  withdrawn:
    - "*Briefly.* Hope they work."

- id: about_you_considering_help
  heard:
    - I've been thinking about seeing a therapist.
    - I know I should talk to someone but I'm scared to go.
    - i have my first counseling appointment next week
    - I keep putting off getting help.
    - I'm on a waiting list for therapy.
    - Do you think I should see a counselor?
    - should i try therapy
  wary:
    - "*He looks into the cup.* I wouldn't talk you out of it. I had a good one, for a while."
    - "It's no small thing to go. Worth a try, I'd say, for somebody who's wondering."
  warm:
    - "It did me some good, with the right person. If the first one's wrong, that's not you failing."
  withdrawn:
    - "*Low.* Could be worth it."

- id: about_you_own_temper
  heard:
    - I get really angry sometimes and I don't know why.
    - I have a short temper.
    - i keep snapping at people
    - I've been so irritable lately.
    - I said some things I shouldn't have.
    - I'm so mad right now.
  wary:
    - "*He nods.* It's generally about something else. Doesn't make it any cooler."
    - "That's tiring. And then there's the sweeping up."
  warm:
    - "I take mine for a walk along the river. It doesn't always come back with me."
  withdrawn:
    - "*Flatly.* It gets hot sometimes."

- id: about_you_slow_to_trust
  heard:
    - I have a hard time trusting people.
    - i dont let people in easily
    - I push people away.
    - I've been let down too many times.
    - I keep my guard up too.
    - I have trust issues.
  wary:
    - "*He nods.* People usually come by that honestly."
    - "No hurry on my account."
  warm:
    - "Then we're both doing better than usual."
  withdrawn:
    - "*Eyes front.* Sensible."

- id: about_you_on_the_mend
  heard:
    - Things are slowly getting better for me.
    - I'm in a much better place now.
    - im doing better than i was last year
    - I'm taking it one day at a time.
    - It took me a long time, but I got through it.
    - I'm finally starting to feel like myself again.
  wary:
    - "*He nods.* Good. Slow still gets there."
    - "Glad to hear it. I don't suppose it did itself."
  warm:
    - "That's good to hear from somebody who'd know. I hope it keeps on."
  withdrawn:
    - "*A nod.* Good it's easing."

# Asking his view of their own life
- id: about_you_ask_what_to_say
  heard:
    - What should I say to him?
    - How do I get him to open up?
    - how can i help my brother
    - How do I talk to my dad about it?
    - What can I do for her?
    - Should I ask him about the war?
    - how do i bring it up without upsetting him
    - What would you want your family to say?
    - My husband wakes up screaming, what can I do for him?
    - What should I do when he has a flashback?
    - how do i support her through it
    - Should I suggest counseling to him?
    - Would he be upset if I brought up getting help?
    - What do you wish your family had done when you came home?
    - How can we help him when he gets back?
    - How do I get my brother to open up about his time over there?
  wary:
    - "*He thinks.* I can't speak for yours. Me, I talk better side by side, with something to fix."
    - "Less than you'd think, likely. Say you're around, and then be around."
  warm:
    - "I wouldn't go in with a speech. Bring something to eat, stay a while, and don't need it to go anywhere."
  withdrawn:
    - "*Eyes on the road.* Don't crowd them."

- id: about_you_ask_space_or_call
  heard:
    - Should I give him space?
    - should i keep calling or leave him alone
    - Do I back off or keep trying?
    - Am I pushing him too hard?
    - Is it worth it to keep reaching out when she never answers?
    - should i just wait for him to come to me
  wary:
    - "Some of both, I'd guess. Keep knocking. Just don't try the handle."
    - "*He rubs his jaw.* I'd keep it light and keep it regular. Nothing they have to answer."
  warm:
    - "Speaking for me, I'd want the room. And I'd notice if the phone quit ringing."
  withdrawn:
    - "*Shortly.* Leave the door open."

- id: about_you_ask_will_they_mend
  heard:
    - Do you think he'll get better?
    - Will my brother ever be the same?
    - is she going to be ok
    - Do you think he'll come around?
    - Will she ever forgive me?
    - do you think theres hope for him
    - Is it just a phase he's going through?
  wary:
    - "*He takes his time.* I don't know them, so I won't promise. People do move. Slow, mostly."
    - "I'd be making it up. I hope so."
  warm:
    - "Can't tell you that. They've got somebody asking strangers about it, and that's not nothing."
  withdrawn:
    - "*Eyes front.* No telling."

- id: about_you_ask_what_they_thought
  heard:
    - Do you think he would have wanted me to ask?
    - Why do you think he never talked about it?
    - why wont he tell me what happened
    - Do you think he knew I loved him?
    - Would she be proud of me, do you think?
    - Why does my dad shut me out?
  wary:
    - "I never met them, so it's only a guess. People keep quiet about a lot, and it's seldom from not caring."
    - "*He shakes his head slowly.* I can't answer for somebody else. I wouldn't read the worst into it."
  warm:
    - "I can't speak for them. But the way you talk, I'd bet they could tell where they stood with you."
  withdrawn:
    - "*Low.* Can't speak for them."

- id: about_you_ask_make_up
  heard:
    - Should I apologize?
    - Should I call him?
    - do you think i should reach out to my dad
    - Should I be the one to say sorry first?
    - How do I make it up to her?
    - should i forgive him
    - Is it too late to patch things up with my sister?
    - I had a silly argument with my sister, should I be the one to call first?
  wary:
    - "*He turns the cup.* You know what happened and I don't. Sounds like you'd like it mended, though."
    - "That's yours to call. It doesn't have to be the whole thing at once."
  warm:
    - "I'm a poor one to ask. But people don't generally ask that about somebody they're done with."
  withdrawn:
    - "*Shortly.* Your call to make."

- id: about_you_ask_romance
  heard:
    - Should I ask her out?
    - should i tell him how i feel
    - How do I know if she likes me?
    - Do you think I should text him first?
    - Any dating advice?
    - what do i say to a girl i like
    - Should I propose?
    - There's someone at work I like, should I just ask them out?
  wary:
    - "*He huffs.* You're asking a man who lives with a beagle. I'd just be plain about it."
    - "Not my department. Plain words, I'd think, and take the answer you get."
  warm:
    - "I'd say it simple and let them answer. It's a bad ten seconds, against a lot of wondering."
  withdrawn:
    - "*Flatly.* Wrong man for romance."

- id: about_you_ask_stay_or_go
  heard:
    - Should I take the job?
    - I got a job offer in another city and I can't decide.
    - Do you think I should move away?
    - should i stay or go
    - Should I change careers?
    - Do you think I should stick it out?
    - I have a big decision to make and I'm torn.
    - Should I go for the money or do what I love?
    - Should I leave him?
    - do you think i should stay with her
    - I've been offered a new job but it's further away, would you take it?
  wary:
    - "*He weighs it.* I can't pick for you. I'd notice which side you keep arguing for."
    - "That's a real fork. I'd want to know what a plain Tuesday looks like, each way."
  warm:
    - "Flip a coin. Not to decide. Just to see what you're hoping while it's up there."
  withdrawn:
    - "*Eyes on the road.* Not mine to pick."

- id: about_you_ask_too_late
  heard:
    - Is it too late to start over?
    - do you think im too old to go back to school
    - Am I too old to change careers at forty?
    - Is it too late for me to learn something new?
    - Can a person start again at my age?
    - have i wasted my twenties
    - Do you think I'm too old to go back to school at forty?
  wary:
    - "I started over in my thirties, on a forklift. Nobody checked the date."
    - "*He shrugs.* The years go by whether you do it or not."
  warm:
    - "I've got a radio from 1958 on my table, and I expect it to play. So I'm the wrong one to tell you it's too late."
  withdrawn:
    - "*Shortly.* Doubt it's too late."

- id: about_you_ask_college
  heard:
    - Is college worth it?
    - do u think i should go to college
    - Should I go to university or learn a trade?
    - Should I drop out?
    - What should I major in?
    - What career do you think I should pick?
    - should i go back to school
  wary:
    - "I lasted half a semester, so weigh that. I'd find somebody doing the job and ask how they got there."
    - "*He lifts a shoulder.* Depends what you want to be doing all day. I'd start from that end."
  warm:
    - "I'd look at what you do when nobody's making you. Then find out what paper it takes."
  withdrawn:
    - "*A shrug.* I'm no guidance office."

- id: about_you_ask_bad_boss
  heard:
    - How do you deal with a bad boss?
    - What do I do about a coworker who keeps undermining me?
    - should i report my manager
    - How do I stand up for myself?
    - Should I ask for a raise?
    - how do you handle difficult people
    - What do I do about a bully?
  wary:
    - "Say it once, calm, and write down the date. That's all I ever found."
    - "*He thinks.* I'd keep my voice level and get somebody else in the room."
  warm:
    - "I had a few over me I wouldn't trust with a mop. Be plain, keep notes, and find the one decent person higher up."
  withdrawn:
    - "*Briefly.* Put it in writing."

- id: about_you_ask_switch_off
  heard:
    - How do you leave work at work?
    - How do I stop worrying so much?
    - any tips for dealing with stress
    - How do I switch off after a shift?
    - What should I do when I get a panic attack?
    - how do i calm my nerves before an exam
    - How can I stop overthinking?
    - how do you stay calm when youre nervous about something
  wary:
    - "*He looks at his wet sleeve.* Consider the source. I give my hands a small job and wait."
    - "I'm no poster for it. Walking helps me some. So does counting something dull."
  warm:
    - "For me it's a radio with the back off. Anything that takes both hands and doesn't matter much."
  withdrawn:
    - "*Flatly.* You saw how I do."

- id: about_you_ask_parenting
  heard:
    - Any tips on raising kids?
    - How do I get my teenager to talk to me?
    - Am I a bad mother?
    - what makes a good dad
    - Any advice for a new parent?
    - Do you think I'm too hard on my son?
    - My teenager won't get off his phone, what would you do with him?
  wary:
    - "*He looks into the cup.* I don't hand out grades on that. Asking's a good sign, I'd think."
    - "I'm no authority. My dad just let me hold the flashlight. We got a lot said that way."
  warm:
    - "What I remember of my folks is that they were there. I couldn't tell you one thing they said."
  withdrawn:
    - "*His jaw works.* Not the one to ask."

- id: about_you_ask_grief
  heard:
    - How do I get over losing someone?
    - Will I ever stop missing her?
    - how long does grief last
    - Is it normal that I still cry about my dad?
    - How am I supposed to go on without him?
    - when will i stop hurting like this
    - Is it wrong to feel angry at her for dying?
    - Why does it still hurt so much that he's gone?
  wary:
    - "*He is quiet a while.* I don't think there's a timetable. I wouldn't trust anybody who had one."
    - "I doubt it's a thing you finish. You get some days with other things in them."
  warm:
    - "I won't tell you it goes away. I don't think you're doing it wrong, either."
  withdrawn:
    - "*Barely.* Takes what it takes."

- id: about_you_ask_settle_in
  heard:
    - Will I ever get used to it here?
    - How do I make friends in a new town?
    - you think i will feel at home here one day
    - Where do people go to meet people around here?
    - how long does it take to settle in somewhere new
    - Any advice for someone who just moved here?
  wary:
    - "Go to the same place at the same time till somebody nods. That's how I got a booth at the diner."
    - "*He looks down the street.* It's slow. One day you give somebody directions, and there you are."
  warm:
    - "Nine years, and it snuck up on me somewhere in there. You talk to strangers. You'll be quicker."
  withdrawn:
    - "*Shortly.* Give it a winter."

- id: about_you_ask_am_i_wrong
  heard:
    - Am I overreacting?
    - Was I wrong to do that?
    - is it selfish of me
    - Does that make me a bad person?
    - Is it stupid that I'm upset about it?
    - do you think it was my fault
    - Is it normal for me to feel this way?
    - Is it something I'm doing wrong?
    - Did I do the right thing?
    - am i being too sensitive
  wary:
    - "*He shakes his head.* I only have your side, and I'm no judge. It doesn't sound crazy to me."
    - "I just ducked for a truck. I'm not going to tell anybody how to take things."
  warm:
    - "It's bothering you enough to ask. The ones I'd worry about never do."
  withdrawn:
    - "*Eyes front.* Not mine to judge."

- id: about_you_ask_will_i_manage
  heard:
    - Do you think I'll be okay?
    - Do you think I can do it?
    - you think ill pass
    - Will things work out for me?
    - Do you think I'd make a good nurse?
    - do i have a shot at getting the job
    - do you think id be any good at it
    - Do you think I have what it takes?
  wary:
    - "I don't tell fortunes. You keep your head when something goes bang. That's a start."
    - "*He looks you over.* Can't promise. I wouldn't bet against you."
  warm:
    - "Going on what I've seen, I like your chances."
  withdrawn:
    - "*A shrug.* Couldn't predict it."

- id: about_you_takes_advice
  heard:
    - That's good advice.
    - thanks, ill try that
    - Maybe you're right, I'll give it a go.
    - I never thought of it that way.
    - That actually helps a lot.
    - ok i'll call him tonight
    - I'll think about what you said.
    - Thanks, that's helpful.
    - yeah youre probably right, i should
    - That's a good tip, thanks, I'll have to give it a try.
    - thats actually really helpful thank you
  wary:
    - "*He looks faintly alarmed.* Well. No warranty on it."
    - "Use what fits. Leave the rest on the bench."
  warm:
    - "Huh. Hope it does you some good. You did most of the figuring."
  withdrawn:
    - "*A nod.* Suit yourself, then."

- id: about_you_wish_me_luck
  heard:
    - Wish me luck.
    - fingers crossed for me
    - I hope it goes well for me.
    - I'm going to need all the luck I can get.
    - Keep your fingers crossed.
    - hopefully i dont mess it up
  wary:
    - "*He lifts the cup an inch.* Luck. Take mine, I'm not using it."
    - "Good luck, then. Hope you don't need much."
  warm:
    - "*He raps two knuckles on the bench.* That's not wood, but it's meant. Good luck."
  withdrawn:
    - "*Briefly.* Luck."

- id: about_you_may_i_tell
  heard:
    - Can I tell you something personal?
    - Do you want to hear about my day?
    - can i vent for a sec
    - Mind if I tell you something about me?
    - Can I be honest about something that's bothering me?
    - wanna know what happened to me today
    - Guess what happened to me.
  wary:
    - "*He turns his good ear.* Go ahead. I'd as soon listen as talk."
    - "I've got nothing on till the 14. Let's have it."
  warm:
    - "*He settles against the wall.* I'd like that. Start wherever it starts."
  withdrawn:
    - "*Not turning.* If you want to."

- id: about_you_ask_care_home
  heard:
    - Should I put her in a home?
    - Do you think it's wrong to move my dad into care?
    - should i move back to look after my parents
    - Is it time for a nursing home, do you think?
    - Should I give up my house and move in with my daughter?
    - How do I know when I can't care for him myself anymore?
  wary:
    - "*He lets out a breath.* There's no good door on that one. Picking one doesn't make you the villain."
    - "I can't call that. I'd count what it costs everybody, you included."
  warm:
    - "Mine are two hours north and getting older, so I've wondered. I don't think there's an answer that doesn't hurt."
  withdrawn:
    - "*Low.* Too big for me to say."

- id: about_you_ask_get_dog
  heard:
    - Should I get a dog?
    - I'm thinking about getting a dog, should I?
    - do you think a pet would be good for me
    - What kind of dog should I get?
    - Would you recommend adopting from a shelter?
    - we're thinking of getting a puppy
    - I'm thinking of getting a dog, would you recommend a beagle?
  wary:
    - "If you're home enough. Go to the county shelter and see who looks at you."
    - "*He nods.* I'm biased. Get an older one. They've already eaten their couch."
  warm:
    - "Best thing I ever signed for. You have to get up in the morning, whatever you think about it."
  withdrawn:
    - "*Shortly.* Dogs are worth it."

- id: about_you_ask_care_package
  heard:
    - What should I send him in a care package?
    - what do soldiers like to get in the mail
    - What should I write to my son while he's deployed?
    - Any ideas what to mail my brother overseas?
    - Do letters really help when they're away?
    - what can i send her at basic training
  wary:
    - "Socks, jerky, baby wipes. And a letter about nothing much."
    - "*He doesn't have to think.* Anything with handwriting on it. No chocolate. It arrives as soup."
  warm:
    - "Tell them the dull stuff. What the neighbor did to his hedge. That's what gets read twice."
  withdrawn:
    - "*Shortly.* Socks and a letter."

# Bare replies
- id: about_you_thanks
  heard:
    - Thanks.
    - Thank you.
    - thx
    - Thanks, I appreciate it.
    - cheers
    - Good to know, thanks.
    - ok thank you
    - Thanks for letting me share your bit of shelter, it's freezing out there.
    - Thanks, that's nice of you to say, I guess we'll see.
  wary:
    - "*He dips his head.* Sure. Didn't cost anything."
    - "Don't mention it. Really."
  warm:
    - "Any time. It's not like I was busy."
  withdrawn:
    - "*A slight nod.* Mm."

- id: about_you_nice_to_meet
  until: met_before
  heard:
    - Nice to meet you.
    - Good to meet you, James.
    - pleasure to meet you
    - Glad to meet you.
    - nice meeting u
    - It's good to know you.
    - It was really nice meeting you, James, even under the circumstances.
    - Nice to meet you James, though I wish it was under calmer circumstances.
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
    - yeah i guess so
    - That's right.
    - I am.
  wary:
    - "*He nods once.* Well, all right, then."
    - "Well, there you go."
    - "*He takes a small sip.* Okay, then."
  warm:
    - "*He nods along.* All right. Good enough for me."
  withdrawn:
    - "*Nothing moves but his eyes.*"

- id: about_you_sure
  heard:
    - Sure.
    - sure thing
    - Of course.
    - Absolutely.
    - Why not.
    - for sure
    - Definitely.
  wary:
    - "*A short nod.* All right, then."
    - "Well, that's settled."
  warm:
    - "*He tips the cup.* You're easy to get along with."
  withdrawn:
    - "*He keeps his eyes on the road.* Mm."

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
    - "*He tips his head.* Fair enough."
    - "Well, all right. No it is."
  warm:
    - "*He shrugs, easy.* No law says otherwise."
  withdrawn:
    - "*He goes on watching the road.*"

- id: about_you_maybe
  heard:
    - Maybe.
    - perhaps
    - I guess.
    - Could be.
    - kind of
    - Sort of.
    - We'll see.
    - possibly
  wary:
    - "*He tips a hand side to side.* That's about as far as I'd go, too."
    - "We'll leave it at maybe."
  warm:
    - "I do a lot of business in maybe."
  withdrawn:
    - "*One shoulder moves.*"

- id: about_you_ok
  heard:
    - ok
    - Okay.
    - Alright.
    - I see.
    - got it
    - oh ok
    - Right.
    - k
  wary:
    - "*He swirls what's left in the cup.* Yep. So there's that."
    - "*He looks up the street again.* That's about the size of it."
    - "So. Here we are."
  warm:
    - "*He lets the quiet sit, and doesn't seem to mind it.* Yeah. Anyway. Still no bus."
  withdrawn:
    - "*He breathes out through his nose.*"

- id: about_you_hmm
  heard:
    - Hmm.
    - um
    - uh
    - hm ok then
    - well...
    - mm
    - Oh.
  wary:
    - "*He lets that hang.* No hurry."
    - "*He watches a car go by.* That's about where I am."
  warm:
    - "*He nods.* That's most of my vocabulary, right there."
  withdrawn:
    - "*He waits, not looking.*"

- id: about_you_fair_enough
  heard:
    - Fair enough.
    - thats fair
    - Makes sense.
    - Good point.
    - I can respect that.
    - Understood.
    - "true"
  wary:
    - "*He nods once.* That's how I see it, anyhow."
    - "Well. It's what I've got."
  warm:
    - "*He glances over.* Nice not to get an argument."
  withdrawn:
    - "*A bare nod.*"

- id: about_you_cool
  heard:
    - cool
    - That's cool.
    - Nice.
    - Awesome.
    - oh neat
    - That's interesting.
    - Sounds good.
    - thats great
  wary:
    - "*He shrugs inside the jacket.* Well. Glad you think so."
    - "I'll take that."
  warm:
    - "*One side of his mouth lifts.* That's a better review than I usually get."
  withdrawn:
    - "*Flatly.* If you say so."

- id: about_you_wow
  heard:
    - Wow.
    - whoa
    - Oh wow.
    - Geez.
    - No way.
    - oh man
    - Yikes.
  wary:
    - "*He nods at the pavement.* Yeah. Well."
    - "That's about what there is to say."
  warm:
    - "*He breathes out.* I never came up with much better myself."
  withdrawn:
    - "*He doesn't add anything.*"

- id: about_you_really
  heard:
    - Really?
    - seriously?
    - Is that true?
    - For real?
    - wait really
    - You're kidding.
    - is that so
    - Is that really true?
    - Are you serious?
    - youre kidding right
  wary:
    - "*He nods.* That's how it is."
    - "I don't have the energy to make things up."
  warm:
    - "*He glances over.* That's about how it goes. I wouldn't tell you otherwise."
  withdrawn:
    - "*Shortly.* I said it."

- id: about_you_dont_know
  heard:
    - I don't know.
    - Not sure.
    - idk
    - No idea.
    - dunno
    - Hard to say.
    - I haven't thought about it.
  wary:
    - "That's allowed."
    - "*He lifts a shoulder.* No rule says you have to know."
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
    - You and me both.
    - Likewise.
    - so do i
  wary:
    - "*A brief look over.* Huh. How about that."
    - "Well. That's two votes."
  warm:
    - "*He raises the cup a little.* One more and we've got a club."

- id: about_you_agree
  heard:
    - I agree.
    - so true
    - Exactly.
    - You're right.
    - You can say that again.
    - no kidding
    - ugh, tell me about it
  wary:
    - "*He nods.* Then we see it the same."
    - "Glad it's not just me."
  warm:
    - "*He tips the cup.* Carried, then. Nobody opposed."

- id: about_you_never_mind
  heard:
    - Never mind.
    - nvm
    - Forget it.
    - Forget I asked.
    - It doesn't matter.
    - oh nothing
    - Scratch that.
    - never mind it doesnt matter forget i said anything
  wary:
    - "*He nods.* Consider it dropped."
    - "All right. It's gone."
  warm:
    - "Fair enough. If it comes back to you, I'm not going anywhere."
  withdrawn:
    - "*He goes on watching the road.* Fine."

- id: about_you_no_problem
  heard:
    - No problem.
    - You're welcome.
    - no worries
    - Don't mention it.
    - np
    - Anytime.
    - It's all good.
    - My pleasure.
  wary:
    - "*He dips his head.* Well. All right."
    - "Good of you."
  warm:
    - "*He nods.* You make it sound easy. I appreciate that."
  withdrawn:
    - "*A slight nod.* Right."

- id: about_you_too_bad
  heard:
    - That's too bad.
    - aw that sucks
    - Bummer.
    - What a shame.
    - ugh
    - That's annoying.
    - oh no
  wary:
    - "*He lifts a shoulder.* That's how it goes."
    - "Well. There it is."
  warm:
    - "*He nods.* Not what I'd have ordered, either."

- id: about_you_rather_not
  heard:
    - I'd rather not say.
    - That's private.
    - i dont want to talk about me
    - It's a long story.
    - I'll keep that to myself.
    - prefer not to answer
  wary:
    - "*He lifts a palm.* Say no more. I'm the last one to push."
    - "That's fine. I've got a few of those."
  warm:
    - "Good for you. I use that one a lot myself."
