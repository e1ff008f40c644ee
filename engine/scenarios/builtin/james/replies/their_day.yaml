# What strangers tell of their own day.

- id: about_you_dull_workday
  heard:
    - I sat in meetings all day that could have been one email.
    - I've been staring at spreadsheets for nine hours and my eyes have gone square.
    - Work dragged so badly today, I swear the clock was going backwards.
    - just another boring day of emails and phone calls
    - I did the same thing for eight hours and I couldn't tell you what it was.
    - Today at work was very slow, nothing to do, only waiting to finish.
  wary:
    - "Some days they seem to put extra hours in the hours."
    - "*He glances up the street.* And now you get to wait some more."
  warm:
    - "Well, they've had their hours out of you. The rest of the day's yours, once the 14's done with it."
  withdrawn:
    - "*Eyes on the road.* It's over, anyhow."

- id: about_you_job_other
  heard:
    - I'm a hairdresser, so chatting to strangers is kind of a habit, sorry.
    - I'm a security guard, so standing around is sort of my specialty.
    - I work in a daycare, I've been sneezed on eleven times today.
    - I sell insurance, but relax, I'm not going to try and sell you any.
    - I walk dogs on the side, had six of them this afternoon.
    - I'm a receptionist at a hotel, been doing it about three years.
    - i work at a factory on the packing line
    - I'm Kate, I'm an estate agent, for my sins.
  wary:
    - "I expect there's more to that than people think. There generally is."
    - "*He nods.* Never tried that one. I move pallets."
  warm:
    - "You must come home with stories. I drive a forklift, and a pallet never does anything worth repeating."
  withdrawn:
    - "*A nod.* It's a living."

- id: about_you_thinking_of_quitting
  heard:
    - I'm thinking about quitting my job, to be honest, I just haven't had the nerve.
    - I've had my resignation letter in my drafts for two months.
    - honestly i keep thinking about just walking out of my job
    - I've been looking at other jobs on my lunch break, I need a change.
    - Every Monday I say I'm handing in my notice and I never do.
    - I want to change my job but I am afraid to leave.
  wary:
    - "Easy to think about. Then the rent comes due."
    - "*He turns the cup.* One foot out the door is a tiring way to stand."
  warm:
    - "People don't generally chew on that for no reason. I hope there's something better on the other side."
  withdrawn:
    - "That's a big step."

- id: about_you_long_time_in_job
  heard:
    - I've been at the same company nineteen years, don't know where the time went.
    - I've been doing the same job for twenty five years now.
    - It was meant to be temporary and that was twelve years ago.
    - been at my work so long i trained my own boss
    - I started there straight out of school and never left.
    - Fifteen years I am working in the same place.
  wary:
    - "It adds up while you're not looking. Seven years at mine."
    - "*He nods.* Then you're the one who knows where everything is."
  warm:
    - "There's something to be said for staying put. I bet the place would wobble without you."
  withdrawn:
    - "That's a long time."

- id: about_you_odd_hours
  heard:
    - I only started on nights last month and my body has no idea what time it is.
    - My wife works nights and I work days, we mostly communicate by fridge notes.
    - They keep changing my shifts so I never know what day it is.
    - im on earlies this week so the alarm goes at four
    - I do two weeks of days and two of nights, it wrecks you.
    - With my hours I'm having breakfast when everyone else has dinner.
  wary:
    - "Odd hours get into everything. I'm four to midnight, myself."
    - "*He nods.* And the rest of the world goes right on keeping the other schedule."
  warm:
    - "I work till midnight, so I know a little of that. You miss a lot of suppers with people."
  withdrawn:
    - "*Not turning.* Rough hours."

- id: about_you_long_commute
  heard:
    - My commute is two buses and an hour and a half each way.
    - It takes me two hours to get home from here, on a good day.
    - i have to get this bus and then a train and then walk
    - I worked it out once, I spend twelve hours a week commuting.
    - I live right out on the edge of town so everything takes forever.
    - Every day I take three buses for go to my work.
  wary:
    - "That's a second job, and you pay them."
    - "*He looks up the street.* And the 14 isn't helping."
  warm:
    - "That's a lot of your life spent looking out a window. I've only got four miles, and I complain."
  withdrawn:
    - "Long haul."

- id: about_you_running_errands
  heard:
    - im going to the library to return these books theyre like a month overdue
    - Just popping into town to pick up a prescription before the chemist shuts.
    - I've been trying to mail this package back for three weeks now.
    - Just running a few errands, bank, post office, that kind of thing.
    - ive got to go return some shoes before the store closes
    - I only need to drop something off in town and come straight back.
  wary:
    - "Five minutes of errand and an hour of bus. That's the usual ratio."
    - "*He checks the road.* There's always one more thing to see to."
  warm:
    - "Hope it's quick once you get there. Crossing one off is about the best feeling a Tuesday has."
  withdrawn:
    - "*Eyes on the road.* Always something."

- id: about_you_red_tape
  heard:
    - I spent the whole afternoon at the DMV and still didn't get my license sorted.
    - I was on hold with the insurance company for two hours today.
    - Just came from the council office, they sent me to three different windows.
    - waited all day at the bank and they said i had the wrong form
    - I took a day off to sort out some paperwork and got nowhere.
    - I went to the office for my documents and they say come back tomorrow.
  wary:
    - "Hurry up and wait. I thought the Army had the patent."
    - "*He shakes his head.* And after all that, you get to wait here."
  warm:
    - "All that waiting, and nothing to show for it. That wears a person out worse than work."
  withdrawn:
    - "Figures."

- id: about_you_evening_out
  heard:
    - I'm headed to my kid's school concert, an hour of recorders, pray for me.
    - I'm going to a birthday party where I only know one person.
    - I'm off to choir practice, we're not very good but there's biscuits.
    - We're going to the movies tonight, if I ever get there that is.
    - I'm meeting some people from work for a pub quiz, we always lose.
    - I'm going to church, we have a little supper on Tuesday evenings.
    - We've got tickets for a show tonight, been looking forward to it for ages.
    - im off to book club i didnt read the book
  wary:
    - "That's more of an evening than I've got planned."
    - "*He looks up the street.* Hope they don't start without you."
  warm:
    - "Good for you, going out on a cold Tuesday. Mine's eggs and a beagle."
  withdrawn:
    - "*A nod.* Hope you make it."

- id: about_you_after_appointment
  heard:
    - I just came from the dentist so sorry if I'm talking funny.
    - I just gave blood so I'm a bit wobbly myself.
    - I just had physio on my knee, so I'm moving a bit slow.
    - Just had my eyes tested and everything's still blurry from the drops.
    - i just had a filling and half my face is numb
    - I've been at the clinic getting blood taken, took them three goes.
  wary:
    - "Well, that's over with. Bench is there, if you want it."
    - "*He tips his head at the bench.* All that, and they send you home on the 14."
  warm:
    - "Then neither of us is at our best. We'll take it slow getting on."
  withdrawn:
    - "It's done, anyhow."

- id: about_you_from_funeral
  heard:
    - I've just come from a funeral, which is why I'm dressed like this.
    - We buried my aunt this morning, I'm just heading back now.
    - just got back from a memorial service so its been a strange day
    - I've been at a wake all afternoon.
    - It was my old neighbour's funeral today, I'm a bit wrung out.
    - I am coming from the cemetery, today was the funeral.
  wary:
    - "*He lowers the cup.* I'm sorry. That's a long day."
    - "Sorry. And then you come out and there's traffic, same as ever."
  warm:
    - "*He is quiet a moment.* I'm sorry. It counts for something that you went."
  withdrawn:
    - "*Quietly.* Sorry to hear it."

- id: about_you_house_hunting
  heard:
    - I'm on my way to look at an apartment, fifth one this month.
    - I've been flat hunting for weeks and everything's tiny or awful.
    - just went to see a room and it was basically a closet
    - Our lease is up in December so we're looking for somewhere new.
    - We keep putting offers on houses and getting outbid.
    - I am searching for apartment but it is very difficult here.
  wary:
    - "That's a lot of other people's carpet to look at. Hope one turns up."
    - "*He nods.* Hard to settle to anything till you know where you'll be."
  warm:
    - "I wound up over a laundromat, and the floor stays warm. Hope you find yours."
  withdrawn:
    - "Good luck with it."

- id: about_you_minding_for_someone
  heard:
    - I'm going to babysit my niece tonight so my brother can have a night out.
    - I'm dog sitting for my neighbor this week and I don't want to give him back.
    - I'm watching my sister's kids this week while she's away.
    - im feeding my friends cat while shes on vacation
    - I've been looking after the neighbour's little boy all afternoon.
    - I mind my grandson on Tuesdays so my daughter can work.
  wary:
    - "Somebody trusts you, then."
    - "*He nods.* Good of you. People don't hand that job to just anybody."
  warm:
    - "My landlady does that for me, with the dog. I'd be sunk without her. They're lucky to have you."
  withdrawn:
    - "Good of you."

- id: about_you_bike_trouble
  heard:
    - Usually I cycle but I got a flat tyre this morning.
    - Somebody stole my bike last week, right outside my building.
    - I normally bike to work but the chain snapped.
    - my bikes broken so im on the bus for now
    - I'd usually be on my bicycle but it's in for repairs.
    - My scooter died on me halfway here.
  wary:
    - "Down two wheels and left with the 14. Sorry."
    - "*He looks up the empty street.* And this is what you get instead."
  warm:
    - "That's a rotten trade. You get used to leaving when you feel like it."
  withdrawn:
    - "Tough break."

- id: about_you_ride_fell_through
  heard:
    - My wife has the car today so I'm stuck with the bus.
    - My ride bailed on me at the last minute, which is typical of him.
    - My boyfriend was supposed to pick me up but he forgot, again.
    - I usually get a lift with a coworker but she's off sick.
    - my uber cancelled twice so i gave up
    - My son was going to drive me but something came up.
  wary:
    - "So you got the understudy. It's late, too."
    - "*He tips his head at the sign.* The 14 takes all comers. When it comes."
  warm:
    - "Well, the 14's a poor substitute, but it does turn up in the end."
  withdrawn:
    - "*Eyes on the road.* Bus it is, then."

- id: about_you_prefers_bus
  heard:
    - I kind of like the bus, it's the only time nobody needs anything from me.
    - Parking downtown costs more than I make in an hour so I just take the bus.
    - I'm trying to drive less, you know, for the planet and all that.
    - I could drive but I'd rather sit and look out the window.
    - honestly the bus is my only me time
    - I don't mind the bus, it's cheaper and I don't have to deal with traffic.
  wary:
    - "It has its points. Being on time isn't one."
    - "*He nods.* Two dollars, and the traffic's somebody else's problem."
  warm:
    - "Don't often hear a good word for it. I've gotten about half fond of the thing myself."
  withdrawn:
    - "It gets there."

- id: about_you_bus_blunder
  heard:
    - I got on the wrong bus yesterday and ended up on the other side of town.
    - I once fell asleep on the 14 and woke up at the depot.
    - I stood at the wrong stop for twenty minutes before I noticed.
    - I missed my stop last week because I was looking at my phone.
    - first time i took this bus i went the wrong direction for half an hour
    - One time I took the wrong number and I finished in another town.
  wary:
    - "That's one way to see the town."
    - "*He tips his head at the sign.* Everybody who rides does that once. This one's the 14, for the record."
  warm:
    - "*The corner of his mouth moves.* And here you are, giving the bus another chance. That's big of you."
  withdrawn:
    - "It happens."

- id: about_you_carrying_load
  heard:
    - I've been lugging this pumpkin around for six blocks and I regret everything.
    - This backpack weighs a ton, it's all textbooks I never open.
    - I've been carrying this box across town and my arms are about to drop off.
    - sorry about all my stuff ill move it out of your way
    - This bag gets heavier every block, I swear.
    - I have too many things with me today, it's so heavy.
  wary:
    - "Things gain weight at a bus stop. Bench will hold it."
    - "*He eyes the load.* I'd want a forklift for that."
  warm:
    - "When the 14 shows, I'll give you a hand up the step. Moving things is my line."
  withdrawn:
    - "*A glance.* There's the bench."

- id: about_you_carrying_food
  heard:
    - Don't mind the box, it's a birthday cake and I'm trying not to tip it.
    - I've got a bag of takeaway here going stone cold.
    - I've got ice cream in this bag so at least the cold is good for something.
    - I've got a whole lasagna in this bag, that's what you can smell.
    - trying to get this pizza home while its still warm
    - I'm taking cupcakes to a thing and I just know I'm going to drop them.
  wary:
    - "That's a lot to trust to the 14."
    - "*He glances over.* Hope it travels better than my coffee did."
  warm:
    - "I used to haul cargo for a living. Keep it level, and don't let on to the other passengers."
  withdrawn:
    - "*A glance.* Hope it makes it."

- id: about_you_bringing_gift
  heard:
    - these flowers are for my wife i kind of messed up yesterday
    - This is a present for my nephew, he's turning six and loves dinosaurs.
    - I have here soup for my neighbour, she is sick this week.
    - I just picked up a little something for my mum, hope she likes it.
    - its a gift for my girlfriend took me two hours to choose
    - I'm taking these round to a friend to cheer her up.
  wary:
    - "Carried by hand, on the 14. That ought to count extra."
    - "*He nods at it.* Somebody's been thought of, then."
  warm:
    - "People remember who turned up at the door with something. I hope it goes over."
  withdrawn:
    - "Decent of you."

- id: about_you_keepsake_worn
  heard:
    - My daughter made me this bracelet, I'm not allowed to take it off.
    - My nan knitted this scarf, it's hideous but it's warm.
    - This was my dad's coat, it's too big but I wear it anyway.
    - my kid put this sticker on me this morning and i promised to keep it on
    - My wife bought me this hat, I know it looks silly.
    - This necklace is from my grandmother, I wear it every day.
  wary:
    - "Then it stays on. That's the rule."
    - "*He takes a look.* No arguing with where it came from."
  warm:
    - "I'd wear it too. It's who it came from that does the work."
  withdrawn:
    - "*A glance.* Suits you."

- id: about_you_kid_antics
  heard:
    - My daughter just turned four and she asks why about absolutely everything.
    - My little boy is obsessed with trucks, he'd have loved that one.
    - My toddler put my keys in the toilet this morning, so that's how my day started.
    - My kid asked me this morning if I was alive when there were dinosaurs.
    - My twins were fighting at six a.m. over who got the blue bowl.
    - My five year old has decided she's a cat and will only meow.
    - my son drew all over the wall and blamed the dog
  wary:
    - "*The corner of his mouth moves.* Never a dull minute at your place."
    - "Kids. And no manual in the box."
  warm:
    - "*He looks into the cup a moment.* That's the stuff you'll want to remember later."
  withdrawn:
    - "*Eyes on the road.* That's kids."

- id: about_you_parent_duties
  heard:
    - I have to make a Halloween costume by Friday, my kid wants to be an octopus.
    - I was helping my son with his math homework and I couldn't do any of it.
    - My teenager is learning to drive and I've aged ten years.
    - I spend every evening ferrying the kids to one club or another.
    - my kid told me at bedtime she needs a volcano for school tomorrow
    - Somehow I got signed up for the school bake sale again.
  wary:
    - "That job keeps adding duties."
    - "*He nods.* And nobody trains you for any of it."
  warm:
    - "You're showing up for it. They notice that, even when they don't let on."
  withdrawn:
    - "Keeps you busy."

- id: about_you_kids_grown
  heard:
    - My youngest just went off to college and the house is so quiet.
    - My kids are all grown up now, they call when they need something.
    - The kids have all moved out and I still cook for five.
    - its just us two now the children have left home
    - My daughter got her own place this summer and I keep walking past her room.
    - My children are big now, they have their own life.
  wary:
    - "You do the job right and they leave. Odd way to get paid."
    - "*He looks up the street.* That'd change the sound of a house."
  warm:
    - "All those years of racket, and then you can hear the refrigerator. That'd take some getting used to."
  withdrawn:
    - "*Not turning.* Goes fast."

- id: about_you_kid_in_trouble
  heard:
    - The school rang today, my son's been in trouble again.
    - I've got to go in and see my daughter's principal again.
    - my son got suspended today and i dont know what to do with him
    - The teacher wants a word about my kid's behaviour.
    - My boy's been skipping classes and I only just found out.
    - The school says my son was fighting.
  wary:
    - "Nobody likes getting that news. Sorry."
    - "*He winces a little.* And you're the one who feels sent to the office."
  warm:
    - "That's a lot to chew on for a bus ride. You're bothered by it, and that's in the kid's favor."
  withdrawn:
    - "That's rough."

- id: about_you_kid_home_sick
  heard:
    - My little one's home with a fever so I'm trying to get back quick.
    - Both my kids have got a stomach bug, it's been a long week.
    - my daughter has an ear infection poor thing
    - I had to leave work early, the nursery rang to say he's poorly.
    - My son's been off school with the flu since Friday.
    - My baby has a cough and I am little bit worried.
  wary:
    - "Sorry. That's hard on the whole house."
    - "*He checks the road.* Then this bus had better get a move on."
  warm:
    - "You'd have it for them if you could. Hope it's a short one."
  withdrawn:
    - "Hope it passes."

- id: about_you_loved_one_away
  heard:
    - I have two children, they are still in my country with my mother.
    - my boyfriend lives in another state so its a lot of phone calls
    - My partner's away for work this week so the house feels strange.
    - My best friend moved away this summer and I've been a bit lost without her.
    - My husband works out of state so I only see him once a month.
    - all my family is back home so its just video calls
  wary:
    - "That's hard. A phone only does so much."
    - "*He nods slowly.* Lot of miles to have between you and your people."
  warm:
    - "It's the ordinary stuff you miss, I'd guess. The things not worth calling about."
  withdrawn:
    - "That's hard."

- id: about_you_pet_antics
  heard:
    - we just got a puppy and he has eaten two shoes and a remote
    - My cat woke me at four this morning by sitting on my face.
    - My dog stole a whole roast chicken off the counter on Sunday.
    - my cat knocked a full glass of water onto my laptop and just stared at me
    - My dog rolled in something dead this morning and he was so proud.
    - my cat brought me a live mouse at 3am
    - ok i can just talk about random stuff my cat threw up in my shoe this morning
    - My dog ate an entire loaf of bread off the counter yesterday.
    - my cat woke me up at five by sitting on my face
    - Our puppy has chewed through three pairs of slippers so far.
    - My cat pushes everything from the table and looks at me.
    - My dog rolled in something awful this morning and was so proud.
  wary:
    - "And not a bit sorry, I expect."
    - "*The corner of his mouth moves.* And you'll go home and feed the culprit anyway."
  warm:
    - "Mine's named Biscuit because he stole one. They know we won't press charges."
  withdrawn:
    - "Animals."

- id: about_you_wants_pet
  heard:
    - my kids have been begging for a dog for months and im about to cave
    - I'd love a dog but my landlord doesn't allow pets.
    - I've always wanted a dog but I'm out at work all day.
    - i keep looking at the shelter website even though i cant have one
    - We're thinking of getting a puppy, we just can't agree.
    - One day when I have a garden I will get a dog.
  wary:
    - "I can see wanting one. I was thirty-five before I had my own."
    - "*He nods.* There's always one waiting at the shelter, when the time comes."
  warm:
    - "Hope it works out. Mine came from the county shelter, and I got the better of the deal."
  withdrawn:
    - "They're good company."

- id: about_you_old_pet
  heard:
    - My dog's getting old, fourteen now, I have to carry her up the stairs.
    - My cat's nineteen and mostly just sleeps on the radiator now.
    - our old boy is going grey and cant do long walks anymore
    - My dog's twelve and she's gone deaf, bless her.
    - I've had my dog since college and he's really slowing down.
    - My dog is very old now, he walks so slow.
  wary:
    - "They get old faster than seems fair. My dog's thirteen."
    - "*He nods.* You slow down to match. That's the arrangement."
  warm:
    - "Mine's gray in the face and takes a pill for his hips. I think I like them best old."
  withdrawn:
    - "*Quietly.* They do get old."

- id: about_you_rescue_pet
  heard:
    - We adopted a rescue last year and he's only just started to trust us.
    - Ours is a rescue, she was scared of everything when we got her.
    - i got my dog from the pound best thing i ever did
    - We took in a stray cat last winter and now he runs the house.
    - I just adopted a greyhound, he's still settling in.
    - I found my dog on the street, he was so thin.
  wary:
    - "Landed in the right place, then."
    - "*He nods.* Mine's from the county shelter. They come around on their own clock."
  warm:
    - "You never know what they had before you. You just keep putting the bowl down, and one day they're yours."
  withdrawn:
    - "Good for you."

- id: about_you_pet_missing
  heard:
    - My cat got out on Sunday and she still hasn't come home.
    - Our dog slipped his lead yesterday and we can't find him.
    - ive been putting up posters for my cat all afternoon
    - My cat's been missing four days now.
    - Somebody left the gate open and my dog ran off.
    - I lost my dog this morning, I am looking everywhere.
  wary:
    - "Sorry. That's a bad kind of waiting."
    - "*He looks along the curb.* You'd be checking under every parked car. I hope they turn up."
  warm:
    - "I'd be out all night if it was mine. I hope you get home and there's somebody on the step."
  withdrawn:
    - "Hope they turn up."

- id: about_you_partner_quirks
  heard:
    - My husband's cooking tonight, so I'm in no hurry to get home, believe me.
    - My husband snores like that truck, I'm not even joking.
    - My wife's got the thermostat so low I'm warmer out here.
    - my boyfriend cant find anything in the fridge unless it waves at him
    - My husband's been about to fix the back door since 2019.
    - My girlfriend says she's not hungry and then eats all my fries.
  wary:
    - "I've only heard the one side, so I'll stay neutral."
    - "*The corner of his mouth moves.* And yet you keep going home."
  warm:
    - "You say it like somebody who wouldn't trade."
  withdrawn:
    - "I'll stay out of that."

- id: about_you_partner_spat
  heard:
    - Had a stupid fight with my partner this morning about the dishwasher.
    - Me and my wife had words before work and I feel rotten about it.
    - my boyfriend and i argued last night over literally nothing
    - I'm in the doghouse at home, I forgot something I shouldn't have.
    - I snapped at my husband this morning and he hasn't texted all day.
    - My girlfriend is angry with me since yesterday.
  wary:
    - "That'll ride along with you all day."
    - "*He turns the cup.* Well, the 14's giving you time to work on your opening line."
  warm:
    - "That's poor company to have at a bus stop. Hope it's blown over by supper."
  withdrawn:
    - "It happens."

- id: about_you_going_to_propose
  heard:
    - I'm gonna propose this weekend, I've had the ring in my pocket for a month.
    - I'm going to ask my girlfriend to marry me on Saturday.
    - just picked up the ring she has no idea
    - I'm planning to pop the question at Christmas.
    - I've been trying to work up the nerve to propose for weeks.
    - Tonight I will ask her to be my wife.
  wary:
    - "Well. That's a big question. Good luck with it."
    - "*His eyebrows go up.* I won't tell a soul."
  warm:
    - "*He lifts what's left of the coffee.* Here's to a yes."
  withdrawn:
    - "Good luck."

- id: about_you_how_we_met
  heard:
    - I actually met my wife at a bus stop, believe it or not.
    - I met my husband when he reversed into my car.
    - me and my girlfriend met at work we hated each other at first
    - We've been together since high school, he sat behind me in math.
    - My wife and I met on a blind date that neither of us wanted to go on.
    - I met my husband in the train, he was in my seat.
  wary:
    - "Never know what a day's going to turn out to be."
    - "*He nods.* And look what came of it."
  warm:
    - "That's a good one. I bet the two of you tell it different."
  withdrawn:
    - "How about that."

- id: about_you_dating_woes
  heard:
    - I've been trying the dating apps and it's like a second job.
    - I went on a date last night and he talked about his ex for two hours.
    - got ghosted again so thats fun
    - Dating at my age is a nightmare, honestly.
    - I got stood up on Saturday, sat there like a lemon.
    - Three first dates this month and not one second date.
  wary:
    - "Sounds like job interviews, only you pay for dinner."
    - "*He shakes his head.* You make a good case for a beagle."
  warm:
    - "Takes nerve to keep showing up for that. More than I've got."
  withdrawn:
    - "Sounds rough."

- id: about_you_learning_on_the_side
  heard:
    - I go now to my English class, it is two times in a week.
    - I went back to school at forty five, I'm older than the teacher.
    - I'm doing an apprenticeship as an electrician, only been zapped twice so far.
    - I take a night class on Tuesdays, bookkeeping, trying to get a better job.
    - I'm trying to learn Spanish on my phone and all I can say is the cat drinks milk.
    - im doing an online course after the kids go to bed
    - I'm retraining at the moment, it's hard being a beginner again.
  wary:
    - "Takes some doing, being new at a thing on purpose."
    - "*He nods.* I gave community college half a semester. I respect anybody who keeps at it."
  warm:
    - "Good for you. I keep meaning to learn clocks, and meaning to is as far as I've got."
  withdrawn:
    - "Good for you."

- id: about_you_bad_at_hobby
  heard:
    - I've started knitting, been making the same scarf since last winter.
    - I went fishing once and the only thing I hooked was my own ear.
    - I do woodwork in the garage, made a table that only wobbles a little.
    - I tried yoga last week and fell asleep on the mat.
    - I've killed every plant I ever owned, even a cactus.
    - I spent all weekend building a bookshelf and had six screws left over.
    - I took up painting and everything I do looks like a potato.
    - ive played golf for ten years and im still awful
  wary:
    - "Nobody said you had to be good at it."
    - "*The corner of his mouth moves.* You gave it a go. Most people stop short of that."
  warm:
    - "I've fished since I was five, and the fish aren't worried. Being good at things is overrated."
  withdrawn:
    - "Can't win them all."

- id: about_you_no_hobbies
  heard:
    - I don't really have hobbies, I just work and sleep at the moment.
    - My only hobby is watching cooking shows and then ordering pizza.
    - I keep meaning to get a hobby but I never have the energy.
    - i dont really do anything i just scroll on my phone
    - People ask what I do for fun and my mind goes blank.
    - I have no time for hobby, only work and home.
    - I keep saying I need a hobby that isn't looking at my phone.
    - I wish I had a hobby like that, I just watch telly.
    - i really need to find something to do besides scrolling
    - I never stick with any hobby for more than a month.
    - I don't have hobbies, only work and sleep.
    - I've been meaning to take something up for years.
  wary:
    - "Getting through the week uses up most people."
    - "*He shrugs.* Nobody's checking."
  warm:
    - "Mine's mostly sitting by a river while nothing happens. You may be closer to having one than you think."
  withdrawn:
    - "No law against it."

- id: about_you_no_friends_here_yet
  heard:
    - im new in town and youre like the first person ive talked to all week
    - It's hard making friends in a new place when you're an adult.
    - I've been here six months and I still don't really know anyone.
    - since i moved i only talk to people at work
    - I haven't found my people here yet, weekends are a bit long.
    - In this city I don't have friends yet.
  wary:
    - "It's slow going, in a new place. People are decent here, just not quick."
    - "*He nods.* Well, I'm James. That's one."
  warm:
    - "I came here nine years ago, and it took a while before anybody nodded. You picked a slow talker, but I count."
  withdrawn:
    - "Takes time."

- id: about_you_not_used_to_cold
  heard:
    - I came from India last year, and I am still not used to this cold.
    - I'm from Florida, I don't even own a proper coat yet.
    - Where I'm from it never goes below sixty, this is brutal.
    - this is my first winter here and im already dying
    - I moved up from Texas and nobody warned me about the wind.
    - In my country it is always hot, here I wear three sweaters.
    - This is my first winter and already I am wearing three layers.
    - I'm from Florida so I'm really not built for this weather.
    - where i come from it never gets this cold
    - In my country it is thirty degrees now, I am not used to this.
    - I never even owned a proper coat before I moved here.
    - I've never seen snow and I'm already frozen in October.
  wary:
    - "I hate to tell you, but this is only October."
    - "*He hunches into his jacket.* It's the wind off the river. There's less of it by the wall."
  warm:
    - "I grew up north of here and I still take it personally. The farm store sells a good coat."
  withdrawn:
    - "It gets colder."

- id: about_you_still_adjusting
  heard:
    - I grew up on a farm so all this traffic still gets to me.
    - I still get lost around here and it's been almost a year.
    - We just moved house and I'm still living out of boxes.
    - I'm from a tiny village so this place still feels huge to me.
    - everything is different here im still getting used to it
    - We moved over the summer and it doesn't feel like home yet.
  wary:
    - "A place takes a while to break in. Like boots."
    - "*He nods.* I came from a town with one stoplight. It takes longer than they tell you."
  warm:
    - "Nine years here, and all I really know is what's on the 14. It turns out that's enough."
  withdrawn:
    - "Takes a while."

- id: about_you_why_i_moved
  heard:
    - I grew up here, left for twenty years, and just moved back to look after my mom.
    - I moved here for a girl and then we broke up, so that went well.
    - We came here for my husband's job and just sort of stayed.
    - i moved here for college and never left
    - I moved up to be closer to my grandkids.
    - I only meant to stay a year and that was a decade ago.
  wary:
    - "Everybody's got some story for how they wound up here. Mine's that there was work."
    - "*He looks down the street.* And now here you are on Alder."
  warm:
    - "Funny what decides where a person lives. I hope the place has been decent to you."
  withdrawn:
    - "That's how it goes."

- id: about_you_live_nearby
  heard:
    - I live just a few stops up, near the library, little place above a shop.
    - I'm Grace, I live just round the corner, been here about ten years.
    - I'm only on the next street over, this is my usual stop.
    - i live like five minutes from here
    - My place is just up the road, behind the gas station.
    - I am living near here, in the apartments by the river.
  wary:
    - "Then you get to enjoy the 14 regularly."
    - "*He nods.* Handy. I'm four miles down the line."
  warm:
    - "There's worse parts of town to live in. It's generally quieter than it was a minute ago."
  withdrawn:
    - "*A nod.* Handy."

- id: about_you_neighbor_roommate
  heard:
    - My upstairs neighbor was drilling at six this morning.
    - My roommate ate my leftovers again, I'd been thinking about them all day.
    - My flatmate hasn't washed a dish since we moved in.
    - the people next door had music going till 2am again
    - My neighbor keeps taking my parking spot and it's driving me nuts.
    - My roommate is always talking on the phone very loud in the night.
  wary:
    - "Living near people. It's got its drawbacks."
    - "*He shakes his head.* And you can't even go home to get away from it."
  warm:
    - "Makes me appreciate living over washing machines. They've got better manners."
  withdrawn:
    - "People."

- id: about_you_embarrassing_moment
  heard:
    - I walked into a glass door last week in front of my whole office.
    - I wore my sweater inside out all day and nobody said a word.
    - I tripped getting on the bus once and the whole bus went ooh.
    - I waved back at someone today who was waving at the person behind me.
    - I once called my boss mom in a meeting, still think about it.
    - The waiter said enjoy your meal and I said you too.
    - I ran for the bus once and my pants split, so I don't run anymore.
    - i fell flat on my face in the supermarket and just lay there
  wary:
    - "*The corner of his mouth moves.* And you lived."
    - "Those always seem to come with witnesses."
  warm:
    - "*A short breath through the nose, nearly a laugh.* Thanks. I was feeling like the only one on this street."
  withdrawn:
    - "It happens."

- id: about_you_easily_spooked
  heard:
    - If it helps, I screamed at my own coat on the door last night.
    - I jump when the toaster pops, and I'm the one who put the toast in.
    - A pigeon flew at me yesterday and I threw my whole sandwich in the air.
    - I fainted at my own flu shot once, the nurse had to catch me.
    - I once screamed in a shop because a mannequin was behind me.
    - i jumped out of my skin yesterday when my own phone rang
    - I'm the jumpiest person I know, a balloon popped once and I hid behind my kid.
    - I'm a pretty jumpy person anyway, I scream when the toaster pops.
    - I startle at everything, my family thinks it's hilarious.
    - im the type who jumps when the phone rings
    - I've always been a nervous sort, even as a kid.
    - I can't even be in a room with balloons.
    - I jump out of my skin if someone so much as sneezes.
  leads: true
  wary:
    - "*He looks at his wet knuckles.* I'm in no position to comment."
    - "The body doesn't stop to ask if it'll look foolish."
  warm:
    - "*He almost smiles.* We ought to start a club. Somewhere quiet, with carpet."
  withdrawn:
    - "*Eyes on the road.* It happens."

- id: about_you_absent_minded
  heard:
    - I went shopping for dinner and forgot the one thing I actually went for.
    - I spent ten minutes looking for my glasses and they were on my head.
    - I showed up for my appointment today and it's next Tuesday.
    - I think I lost my wallet, oh no wait, other pocket. Every time.
    - I put salt in my coffee this morning instead of sugar and drank it anyway.
    - I have a feeling I left the stove on, I always think that.
    - i walked into the kitchen three times today and forgot why
    - I'd forget my own head if it wasn't screwed on.
  wary:
    - "Head goes off on its own errands sometimes."
    - "*He nods.* Only so much room up there."
  warm:
    - "I've hunted all over the kitchen for a screwdriver I was holding. You're all right."
  withdrawn:
    - "It happens."

- id: about_you_left_it_behind
  heard:
    - I left my lunch on the kitchen counter again, third time this month.
    - I left my gloves on the bus last week, that's the third pair.
    - I forgot my jacket at work and I'm too stubborn to go back for it.
    - I forgot my headphones today, so you're stuck with me I'm afraid.
    - Last time I was on this bus I left my shopping on the seat.
    - i left my umbrella somewhere again thats four this year
    - I got halfway here and realised my charger's still on my desk.
  wary:
    - "And you never notice till it's too far to go back."
    - "*He pats his own pocket, checking.* Things do like to stay behind."
  warm:
    - "I check my pockets at every door and things still get away. You're not the only one."
  withdrawn:
    - "That's a nuisance."

- id: about_you_just_my_luck
  heard:
    - I carried this umbrella around all day and it hasn't rained a drop.
    - I'm always late for everything, today's the one day I was early.
    - I spent my whole day raking leaves and the wind put them all back.
    - The one day I leave on time, the bus doesn't come, typical.
    - washed my windows yesterday so of course it rained
    - Whichever queue I pick is always the slow one, story of my life.
  wary:
    - "That's about how it works."
    - "*He nods.* Never fails."
  warm:
    - "Between your luck and mine, it's no wonder the bus is late."
  withdrawn:
    - "Figures."

- id: about_you_small_win
  heard:
    - I found five dollars in my coat pocket today, so things are looking up.
    - I got the last donut at work today, so that's something.
    - somebody paid for my coffee this morning made my whole day
    - I got this coat half price, I'm still pleased about it.
    - I finally got the crossword out today, first time ever.
    - I won ten dollars on a scratch card, so I'm basically rich.
  wary:
    - "You take them where you can get them."
    - "*He nods.* Somebody at this stop ought to be ahead."
  warm:
    - "Good. The small ones are the only kind I trust."
  withdrawn:
    - "Good for you."

- id: about_you_seeing_someone_again
  heard:
    - I am going to the airport later to meet my brother, two years I didn't see him.
    - I had lunch with an old friend and we ended up talking for four hours.
    - I ran into my old school friend today, first time in twenty years.
    - my best friend is flying in tomorrow i havent seen her in forever
    - My son's coming home this weekend, first time since Christmas.
    - I finally caught up with my old roommate, it was like no time had passed.
  wary:
    - "That's a lot of catching up."
    - "*He nods.* Good when somebody comes back around."
  warm:
    - "That's worth a lot, getting somebody back in the same room. I'm glad for you."
  withdrawn:
    - "That's good."

- id: about_you_needed_to_get_out
  heard:
    - Honestly I'm not going anywhere special, I just needed to get out of the house.
    - I'm a stay at home dad, so you're the first adult I've spoken to today.
    - I just had to get out of the flat for a bit, I was going stir crazy.
    - no real plan i just felt like riding around
    - I've been cooped up all week so I thought I'd get some air.
    - Sometimes I take the bus only to see some people.
  wary:
    - "Same four walls get close after a while."
    - "*He looks along Alder Street.* It's not much, but it's outdoors."
  warm:
    - "I use the river path for that. Sorry your outing came with a bang in it."
  withdrawn:
    - "It's air, anyhow."

- id: about_you_dinner_undecided
  heard:
    - No idea what I'm making for dinner, probably cereal again.
    - I've got nothing in the fridge so God knows what's for tea.
    - cant be bothered to cook tonight probably just noodles
    - I still have to figure out dinner and I've got zero ideas.
    - It'll be leftovers again tonight, third day running.
    - I don't know what to cook today, I am too lazy.
  wary:
    - "Comes around every night, and it's always a surprise."
    - "*He shrugs.* I settle it with eggs. Saves thinking."
  warm:
    - "If it's on a plate and you're sitting down, it's supper. That's the rule at my place."
  withdrawn:
    - "Food's food."

- id: about_you_bad_with_tech
  heard:
    - My grandson set up this phone for me and I can't work it at all.
    - I'm useless with technology, my kids have to do everything for me.
    - my phone updated and now i cant find anything
    - They've put in a new computer system at work and I'm completely lost.
    - I spent an hour today trying to reset a password.
    - I can't get on with these self checkout machines at all.
  wary:
    - "You're talking to the wrong man. I stop at the vacuum tube."
    - "*He pats his pocket.* I've got one old cracked phone, and we leave each other alone."
  warm:
    - "It's not you. A thing used to have two knobs, and both of them did something."
  withdrawn:
    - "I'm no help there."
