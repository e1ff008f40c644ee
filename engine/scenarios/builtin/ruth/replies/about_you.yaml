# The neighbor speaks of themselves, or gives a bare answer.

# Work and days
- id: about_you_job
  heard:
    - I work in an office.
    - i work at a store downtown
    - I'm in IT.
    - I do construction for a living.
    - I'm an accountant.
    - I work from home.
    - i work at the library
  wary:
    - "So that's what you do. I'd wondered, and I'd guessed wrong."
    - "*She nods.* That sounds like steady work. I hope they appreciate you."
  warm:
    - "I'm glad to know that. All this time next door, and I could only have told the police what your car looks like."
  withdrawn:
    - "That must keep you busy."

- id: about_you_teacher
  heard:
    - I'm a teacher.
    - I work at a school too.
    - i teach fifth grade
    - I teach high school English.
    - I'm a school secretary.
    - im a teachers aide
  wary:
    - "A school, in May. You have my sympathy, and I have plenty to spare."
  warm:
    - "*She looks delighted.* Then you're one of us. Be good to your front office. They know where everything is buried."

- id: about_you_nurse
  heard:
    - I'm a nurse.
    - I work at the hospital.
    - im a doctor
    - I'm a home health aide.
    - I work in a nursing home.
    - im a paramedic
  wary:
    - "Then you've seen a few like me. I met a lot of your people these three years, and nearly all were good."
  warm:
    - "That's hard work, I've watched it done. *She waves a hand.* You're off duty here, mind. I won't show you my knee."

- id: about_you_off_work
  heard:
    - I just got home from work.
    - Long day at work for me.
    - just finished my shift
    - Work was crazy today.
    - My boss is driving me nuts.
    - ive been swamped at work
  wary:
    - "And then you come home and get me. Well, the working part is over, at least."
  warm:
    - "A whole day of that, and you stopped at the curb anyway. I noticed."

- id: about_you_student
  heard:
    - I'm a student.
    - I'm in college.
    - i have finals this week
    - I'm working on my degree.
    - I'm studying psychology.
    - im in grad school
  wary:
    - "Good for you. Go to class. You'd be amazed how much of it is just that."
  warm:
    - "A scholar, next door. *She nods.* If you ever need a note, I know exactly how they should sound."

- id: about_you_retired
  heard:
    - I'm retired too.
    - I retired last year.
    - i dont work anymore, im retired
    - I'm about to retire.
    - I took early retirement.
    - just retired myself
  wary:
    - "It takes getting used to. For a year I felt I was playing hooky."
  warm:
    - "Then do the thing you're saving for later. That's all I have to say about retirement."

- id: about_you_own_trash
  heard:
    - I was just taking my trash out.
    - I'm putting my own bins out.
    - just came out to get the mail
    - I was just out for a walk.
    - I came out for some fresh air.
    - i was just heading to my car
  wary:
    - "And you walked right into this. That'll teach you to go outdoors."
  warm:
    - "Well, I'm glad you picked now. Five minutes either way and I'd have had only the bin to talk to."
  withdrawn:
    - "Don't let me hold you up."

- id: about_you_tired
  heard:
    - I'm so tired.
    - I'm exhausted today.
    - im wiped out
    - I barely slept last night.
    - I don't sleep well either.
    - i could really use a nap
  wary:
    - "That makes two of us. Lean on a bin, I find it helps."
  warm:
    - "Oh, you poor thing. *She pats the lid of the blue bin.* Here, this one isn't doing anything until next week."
  withdrawn:
    - "Then you'll want to get in."

- id: about_you_bad_day
  heard:
    - I've had a rough day myself.
    - It's been a terrible week for me.
    - my day kinda sucked
    - I've been really stressed lately.
    - Things haven't been great for me either.
    - im having a hard time too
  wary:
    - "I'm sorry to hear it. I haven't cornered the market, you know. You're allowed."
  warm:
    - "*She looks over properly.* Oh, I am sorry. We're a fine pair of lawn ornaments."
  withdrawn:
    - "I'm sorry for that."

- id: about_you_fine
  heard:
    - I'm good, thanks.
    - Doing fine.
    - not bad thanks for asking
    - I'm doing all right.
    - Can't complain.
    - I had a pretty good day.
  wary:
    - "Good. Somebody on this street should be."
  warm:
    - "I'm glad, and I mean it. It's restful to stand next to."

- id: about_you_hungry
  heard:
    - I'm starving.
    - I haven't had dinner yet.
    - im so hungry
    - I need to figure out what to eat tonight.
    - I'm probably ordering pizza.
    - i have nothing in my fridge
  wary:
    - "You're living next door to the county's largest supply of casserole. You have only to say."
  warm:
    - "*She points at the house.* There's a freezer in there I can hardly shut. You'd be doing me a kindness."

- id: about_you_unwell
  heard:
    - I've been sick this week.
    - I'm getting over a cold.
    - my back is killing me
    - My allergies are terrible right now.
    - I have a headache.
    - my knee is bad too
  wary:
    - "Oh, that's miserable. I'd have excused you for that, and I was strict."
  warm:
    - "And here you are standing around on concrete. I'm sorry. I'm trying very hard not to go get you something."

# Home and family
- id: about_you_new
  heard:
    - I only moved in last year.
    - I'm still pretty new to the street.
    - we just moved here
    - I'm not from around here originally.
    - I don't know many people here yet.
    - i moved here from chicago
  wary:
    - "It takes a while, around here. We were the new people until about our tenth year."
  warm:
    - "And I never brought you a pie. I'd have been over in a shot, in ordinary times. Consider it owed."

- id: about_you_custom
  heard:
    - In my country the neighbors come every day for forty days.
    - Where I come from we wear white for mourning.
    - In our culture nobody leaves a widow alone.
    - in my family we light a candle for the dead
    - Back home we sit with the family for a week.
    - In my religion we say prayers for a year.
  wary:
    - "That sounds sensible. Here you get a ham sandwich, and everybody's back at work Monday."
    - "*She listens with interest.* I'd like having a rule to go by. Lutherans just bring a dish."
  warm:
    - "I like that. Somebody thought about it, where you come from."
  withdrawn:
    - "We do it differently here."

- id: about_you_english
  heard:
    - Sorry, my English is not good.
    - I don't know the right word in English.
    - my english not so good but i want say sorry
    - English is my second language.
    - Please speak slowly, I am still learning.
    - I cannot explain well in your language.
  wary:
    - "I understand you perfectly. People with a great deal more English have done worse."
    - "You're doing fine. I'll slow down, I'm told I go like a sewing machine."
  warm:
    - "There aren't any right words in English either, dear. You came over. I understood that."
  withdrawn:
    - "I follow you."

- id: about_you_wrong_thing
  heard:
    - Did I say something wrong?
    - Did I upset you?
    - Was that the wrong thing to say?
    - are you mad at me
    - I hope I didn't offend you.
    - Am I making it worse?
    - I hope I haven't made you sad.
  wary:
    - "I was upset when you got here. If you step on anything, I'll squeak."
    - "Nothing that won't mend. I bruise easily this month."
  warm:
    - "You didn't do this, dear. Glenn did. You're only standing near it."
  withdrawn:
    - "I'm a little tender just now."

- id: about_you_start_over
  heard:
    - Can we start over?
    - Let me try that again.
    - That came out wrong.
    - sorry that was a stupid thing to say
    - Can I take that back?
    - Let me put it another way.
    - That's not what I meant.
  wary:
    - "Go ahead. I always allowed a make-up."
    - "*She nods.* We'll call that one a rough draft."
  warm:
    - "Of course, dear. Half of what I say comes out backward."
  withdrawn:
    - "*She waits.* You may try."

- id: about_you_local
  heard:
    - I grew up around here.
    - I've lived here my whole life.
    - born and raised in toledo
    - I went to Whittier Middle School.
    - I'm a local.
    - i went to school just down the road
  wary:
    - "Then I may have had you on a list at some point. Don't worry, the records are sealed."
  warm:
    - "*She narrows her eyes.* A local. I thought you had the look of somebody I once marked tardy."

- id: about_you_partner
  heard:
    - I'm married too.
    - My wife and I have been together ten years.
    - i live with my boyfriend
    - My husband does the trash at our house.
    - My partner handles all that stuff.
    - my wife says hello
  wary:
    - "Give my regards at home. And find out what the other one does all day, while you can ask."
  warm:
    - "It's a good thing, having somebody. *She smiles, not quite steadily.* You go in afterward and be a nuisance to each other."

- id: about_you_alone
  heard:
    - I live alone too.
    - It's just me next door.
    - im single
    - I've never been married.
    - I've been on my own for years.
    - i live by myself
  wary:
    - "Then you know some things I don't. I can't even work out how much spaghetti."
  warm:
    - "And you seem to get along. *She looks thoughtful.* I may be over with questions."

- id: about_you_divorced
  heard:
    - I'm divorced.
    - I'm going through a breakup.
    - my wife left me
    - My marriage ended last year.
    - We just split up.
    - me and my boyfriend broke up
  wary:
    - "Oh, I'm sorry. And I don't suppose anybody brought you so much as a noodle."
  warm:
    - "I am sorry. *She shakes her head.* That's a whole person gone out of your day, and no funeral."

- id: about_you_kids
  heard:
    - I have two kids.
    - I've got a daughter.
    - my son just started school
    - I'm a parent myself.
    - My kids keep me busy.
    - my children are all grown up
  wary:
    - "Then you've had your hands full. It doesn't let up, it only moves out of state."
  warm:
    - "*Her face softens.* There's nothing like them. I wanted five minutes' peace for twenty years, and now look."

- id: about_you_reminded
  heard:
    - You remind me of my mom.
    - My grandma is a lot like you.
    - you sound just like my mother
    - My aunt would love you.
    - You talk just like my grandmother.
    - my nana says that too
  wary:
    - "She sounds like a woman of sense."
  warm:
    - "I'll take that as a compliment, and I hope she would."

- id: about_you_family_far
  heard:
    - My family lives far away too.
    - My parents are out of state.
    - i dont see my family much
    - I should call my mom more.
    - My sister lives across the country.
    - i miss my folks
  wary:
    - "Everybody's so far from everybody now. I don't know whose idea it was."
  warm:
    - "It's hard, having your people at the end of a telephone. They'd be glad of a call about nothing, I can tell you that."

- id: about_you_cat
  heard:
    - I have a cat too.
    - I love cats.
    - my cat runs the house
    - We just got a kitten.
    - I'm a cat person.
    - ive got two cats
  wary:
    - "Then you know what it is to be tolerated."
  warm:
    - "*She nods toward her front window.* Don't let Ounce hear. He thinks he's the only one they made."

- id: about_you_dog
  heard:
    - I have a dog.
    - We just got a puppy.
    - my dog needs a walk
    - I'm more of a dog person.
    - I've got a lab at home.
    - i love dogs
  wary:
    - "I like a dog. It must be nice to come home to somebody who's pleased about it."
  warm:
    - "Dogs are good people. They come right up and lean on you, and don't try to think of something to say."

- id: about_you_hobby
  heard:
    - I like to go hiking.
    - I play guitar.
    - im really into baking
    - I paint in my spare time.
    - I go running most mornings.
    - i read a lot too
  wary:
    - "Good for you. A person ought to have something nobody's making them do."
  warm:
    - "Well, I never knew that. *She looks pleased.* You think you know a person, from their porch light."

- id: about_you_garden
  heard:
    - I'm growing tomatoes this year.
    - I love gardening.
    - i just planted some vegetables
    - I've been working on my flower beds.
    - I'm trying to start a garden.
    - my plants keep dying
  wary:
    - "I wish you luck with it. Glenn would have been at the fence by now, with remarks."
  warm:
    - "Glenn said plant deep and water in the morning. *She shrugs.* That's all I retained, and you're welcome to it."

- id: about_you_not_handy
  heard:
    - I'm useless around the house too.
    - I'm hopeless at home repairs.
    - im not handy at all
    - I have to look everything up on YouTube.
    - I don't know where my own fuse box is.
    - i can barely change a light bulb
  wary:
    - "Well, that's two houses in a row. I hope nothing happens to this end of the street."
  warm:
    - "*She looks cheered.* Oh, good. We can stand and look at things together."

# News
- id: about_you_good_news
  heard:
    - I got a promotion today.
    - I just got a new job.
    - i passed my exams
    - I had some good news today.
    - I just graduated.
    - i got a raise this week
  wary:
    - "Well, congratulations. That's the first good news I've been trusted with in weeks."
  warm:
    - "*She claps her hands once.* Oh, good for you! Don't you dare tone it down on my account."
  withdrawn:
    - "Congratulations."

- id: about_you_engaged
  heard:
    - I just got engaged.
    - I'm getting married this summer.
    - were planning our wedding
    - I proposed last weekend.
    - My wedding is next month.
    - i just got married
  wary:
    - "*She takes a second, then smiles.* Well, my best wishes. I recommend it, even from here."
  warm:
    - "Oh, how lovely. *Her eyes fill, and she flaps at them.* Pay no attention. I hope you get forty-five."

- id: about_you_baby
  heard:
    - We're expecting a baby.
    - I'm pregnant.
    - im going to be a dad
    - We just had a baby.
    - I'm about to become a grandparent.
    - my sister just had a baby
  wary:
    - "A baby! Well, congratulations. It's good to hear of somebody arriving."
  warm:
    - "*Her hand goes to her chest.* Oh, that's the best thing I've heard in a month. I'm an excellent holder of babies, for the record."

- id: about_you_lost_job
  heard:
    - I lost my job.
    - I got laid off last week.
    - i just got fired
    - I'm out of work right now.
    - I've been job hunting for months.
    - im unemployed at the moment
  wary:
    - "Oh, I'm sorry. That's a rotten thing, and it makes the days so long."
  warm:
    - "Well, they're fools. *She means it.* I'm sorry. You won't go hungry, not next door to my freezer."

- id: about_you_moving
  heard:
    - I'm moving away soon.
    - We're selling our house.
    - im thinking about moving
    - My lease is up next month.
    - I'm relocating for work.
    - i wont be living here much longer
  wary:
    - "Oh. Well, I'd be sorry to see a truck there. I was used to you."
  warm:
    - "*Her face falls a little.* Just when we'd gotten to whole sentences. I hope it's somewhere nice."

- id: about_you_trip
  heard:
    - I'm going on vacation next week.
    - We're going away for the weekend.
    - im flying to florida on friday
    - I've got a trip coming up.
    - I'm going camping soon.
    - ill be out of town for a few days
  wary:
    - "How nice. I'll keep an eye on your place. I'm at the window anyway."
  warm:
    - "Good. Go, and have a wonderful time, and tell me all of it afterward."

# Their own losses
- id: about_you_lost_parent
  heard:
    - I lost my dad last year.
    - My mom passed away.
    - my father died when i was young
    - My mother died a few years ago.
    - I lost both my parents.
    - i still miss my mom
  wary:
    - "*She stops fidgeting.* I'm sorry. It doesn't matter what age you are, when it's a parent."
  warm:
    - "Oh, I'm sorry. I still go to call my mother, and it's been six years."
  withdrawn:
    - "I'm sorry for that. Truly."

- id: about_you_widowed
  heard:
    - I lost my husband too.
    - My wife died three years ago.
    - im a widow myself
    - I'm a widower.
    - My partner passed away.
    - i buried my wife last spring
    - I lost my Harold six years ago.
    - My late husband did the bins too, and since he died I still get it wrong.
    - When my wife died I didn't know how to work anything.
    - I was widowed ten years ago.
    - My own husband passed two years back.
  wary:
    - "*She goes quite still.* Oh. Then you know. I'm so sorry, and I'm sorry if I said something stupid at the time."
  warm:
    - "Oh, my dear. I'm sorry. *She looks for a long moment.* And you've gone on. So it can be done."
  withdrawn:
    - "Then I'm sorry for us both."

- id: about_you_own_grief
  heard:
    - The nights were the worst for me.
    - I kept his coat on the hook for two years.
    - I still set two places sometimes.
    - for me it was the grocery store that did it
    - I couldn't sleep on her side of the bed for a year.
    - I cried over a can of soup after mine died.
    - I still talk to my late wife.
  wary:
    - "*She looks at you closely.* So it isn't only me. I'm sorry you know."
    - "That's the sort of thing nobody puts in the leaflet. Thank you for telling me."
  warm:
    - "Oh, I can see just how that would be. *She nods for a while.* That's more use to me than any amount of advice."
  withdrawn:
    - "I'm sorry. It's a bad business."

- id: about_you_lost_child
  heard:
    - My son died.
    - I lost my daughter.
    - we lost a baby
    - I had a miscarriage last year.
    - I buried a child.
    - our little boy passed away
  wary:
    - "*All the briskness leaves her.* Oh, no. I am so sorry. I haven't anything clever for that."
  warm:
    - "Oh, my dear. *She puts her hand flat on her chest.* Right next door, and I never knew. I'm so very sorry."
  withdrawn:
    - "*Her voice drops.* I'm very sorry."

- id: about_you_lost_someone
  heard:
    - I lost someone close to me too.
    - My brother died a few years ago.
    - my best friend passed away
    - My grandma died last year.
    - I've been through a loss myself.
    - i lost my sister
    - My grandfather passed recently.
  wary:
    - "I'm sorry. I'm finding out how many people are walking around with one."
  warm:
    - "*She nods slowly.* I'm sorry. And I expect everybody stopped asking long before you were through."
  withdrawn:
    - "I'm sorry to hear it."

- id: about_you_lost_pet
  heard:
    - My dog died last month.
    - We had to put our cat down.
    - i lost my dog recently
    - My cat passed away.
    - I still miss my old dog.
    - our pet died this year
  wary:
    - "I'm sorry. They leave a hole right at ankle height."
  warm:
    - "Oh, that's hard. You go on stepping around where they used to lie. I'm sorry."

- id: about_you_never_lost
  heard:
    - I've never lost anyone close.
    - I've never been through anything like this.
    - nobody close to me has died
    - I don't have much experience with grief.
    - I've never even been to a funeral.
    - this kind of thing is new to me
  wary:
    - "Good. Put it off as long as you can. I'm a beginner at this kind myself."
  warm:
    - "Then neither of us knows how it's supposed to go. That's rather a comfort."

- id: about_you_if_me
  leads: true
  heard:
    - I don't know what I'd do.
    - I'd be a mess if it were me.
    - i would fall apart
    - I don't think I could cope with that.
    - I'd feel the same way in your shoes.
    - Anyone would feel like that.
  wary:
    - "I don't suppose anybody's good at it. You just find yourself taking out the trash."
    - "Well, that's some comfort. I thought I might be doing it wrong."
  warm:
    - "That's a comfort, dear. I like to think I'm about average at it."
  withdrawn:
    - "I hope you needn't find out."

- id: about_you_caregiver
  heard:
    - I take care of my mom.
    - I was a caregiver for my dad.
    - i looked after my grandma when she was sick
    - I'm caring for my husband at home.
    - I nursed my father for two years.
    - im a carer too
  wary:
    - "*She gives a different sort of look.* Then you know what the days are like. It's a great deal of laundry."
  warm:
    - "Oh, then I don't have to explain. I hope somebody has thought to ask how you are."

- id: about_you_relative_ill
  heard:
    - My dad has heart failure.
    - My mom is in the hospital.
    - my wife has cancer
    - Someone in my family is really sick.
    - My father was just diagnosed.
    - my grandpa isnt doing well
  wary:
    - "Oh, I'm sorry. That's a frightening time. Don't go by me, every case is its own."
  warm:
    - "*She winces.* I'm so sorry. If you ever want somebody who knows where to park at the hospital, I'm right here."

- id: about_you_mother_widowed
  heard:
    - My mom went through this when my dad died.
    - My grandmother was widowed too.
    - my aunt lost her husband last year
    - My dad was lost after my mom passed.
    - A friend of mine just lost her husband.
    - my mother is a widow
  wary:
    - "I'm sorry. There are a great many of us, it turns out. I never used to notice."
  warm:
    - "Then you've seen it from the next chair. *She nods.* That's no picnic either."

# Glenn, as they knew him
- id: about_you_glenn_helped
  heard:
    - Glenn helped me fix my fence once.
    - He lent me his ladder when I moved in.
    - glenn jump started my car one time
    - He once shoveled my walk without being asked.
    - Glenn showed me how to start my mower.
    - He used to bring me tomatoes.
    - Glenn helped me out once, and I never forgot it.
  wary:
    - "*She turns all the way around.* I never knew that. He didn't say a word."
  warm:
    - "He never told me. *She holds quite still.* That's a new one. I didn't think I'd be getting any more new ones."

- id: about_you_glenn_corrected
  heard:
    - Glenn once told me my bins were crooked.
    - He told me I was mowing my lawn wrong.
    - glenn lectured me about my tire pressure
    - He measured my fence once and said it was off.
    - Glenn corrected my recycling one time.
    - he once told me my gutters werent level
  wary:
    - "*A laugh escapes her.* Oh, he didn't. Of course he did. I apologize on behalf of the estate."
  warm:
    - "*She whoops.* That's my Glenn. It means he liked you. He didn't bother with hopeless cases."

- id: about_you_glenn_chats
  leads: true
  heard:
    - Glenn and I used to talk over the fence.
    - We'd chat about the Mud Hens sometimes.
    - I used to talk baseball with him.
    - me and glenn talked about tomatoes a lot
    - I always enjoyed our chats on trash night.
    - He and I had some good talks out here.
  wary:
    - "So that's what took him so long out here. I'm glad."
    - "*She looks at the fence.* He'd have enjoyed that. He didn't talk to just anybody."
  warm:
    - "Oh, I like to think of that. *She smiles.* I expect you got more sentences out of him than I did."
  withdrawn:
    - "He liked a chat."

- id: about_you_glenn_spoke
  heard:
    - He talked about you all the time.
    - Glenn always spoke so fondly of you.
    - He once told me how lucky he was to have you.
    - he used to brag about your pie
    - He told me you were the best thing that happened to him.
    - Glenn mentioned you every time we spoke.
  wary:
    - "*She stares.* Glenn did? Out loud? Well. He never let on to me."
    - "That sneak. *She gets out her tissue.* Thank you for passing it along."
  warm:
    - "*Her hand goes to her mouth.* Oh. Oh, I'm going to want that again later, word for word."
  withdrawn:
    - "That's nice to know."

- id: about_you_at_funeral
  heard:
    - I was at the funeral.
    - I came to the service, but we didn't get to talk.
    - i was sitting in the back at the church
    - I'm glad I could be there for the service.
    - I saw you at the funeral.
    - we went to his service
  wary:
    - "Thank you for coming. That day is mostly lapels, to me. I'm sorry if I looked right through you."
  warm:
    - "That was good of you. I couldn't tell you one face, but I remember that the room felt full."

- id: about_you_sent_card
  heard:
    - Did you get the card we sent?
    - I put a sympathy card in your mailbox.
    - did you get my flowers
    - I hope the casserole I left was okay.
    - We sent some lilies.
    - Did you like the food we dropped off?
  wary:
    - "Everything came, and I was glad of it, though it's all run together. If you haven't had your note, you're in the last twenty-two."
    - "That was good of you. I'm behind on my thanking, so take this as a deposit."
  warm:
    - "Thank you, dear. I couldn't take in who sent what, that week, but I liked the size of the pile."
  withdrawn:
    - "You'll be getting a note."

- id: about_you_nice_service
  until: name_giggles
  leads: true
  heard:
    - It was a beautiful service.
    - The funeral was lovely.
    - You gave him a good send-off.
    - the hymns were really nice
    - So many people turned out for him.
    - I thought the pastor spoke well.
  wary:
    - "Thank you. I'm told it went off well. I had a poor seat for judging."
    - "It started on time and there was enough ham. He'd have passed it."
  warm:
    - "I'm glad you thought so. The singing was good, I do remember that."
  withdrawn:
    - "People have said so."

- id: about_you_just_heard
  heard:
    - I only just heard about Glenn.
    - I didn't know he had died.
    - i just found out yesterday
    - I saw the obituary.
    - Marge told me what happened.
    - i heard the news about glenn
    - oh my god im so sorry i had no idea
    - I had no idea he'd passed away.
    - Oh no, I hadn't heard.
    - wait he died?
    - Nobody told me he was gone.
    - Sorry, I didn't realise.
    - I only heard last week.
  wary:
    - "It takes a while to get around. I'm still hearing it myself."
  warm:
    - "Well, now you know. *She lets out a breath.* It's a relief when I don't have to break it to a person."

# Bare replies
- id: about_you_yes
  heard:
    - "yes"
    - Yeah.
    - yep
    - Yes, I do.
    - uh huh
    - Sure.
    - Of course.
  wary:
    - "*She nods.* Well, there we are."
    - "All right, then."
  warm:
    - "Good. It's nice to be agreed with."
  withdrawn:
    - "*She inclines her head.*"

- id: about_you_no
  heard:
    - "no"
    - Nope.
    - nah
    - Not really.
    - No, I don't.
    - no not at all
  wary:
    - "Well, that's plain enough."
    - "*She lifts a shoulder.* No, I suppose not."
  warm:
    - "Fair enough. I like a person who can say so."
  withdrawn:
    - "No, then."

- id: about_you_ok
  heard:
    - ok
    - Okay.
    - Alright.
    - I see.
    - got it
    - Hmm.
    - oh ok
    - cool
  wary:
    - "*The timer ticks in her pocket.* So that's that."
    - "Yes. Well."
    - "*She nudges a bin with her slipper.* And so it goes."
  warm:
    - "*She looks down the street, comfortably enough.* That's about all there is to say to it."
  withdrawn:
    - "*She looks toward her door.*"

- id: about_you_thanks
  heard:
    - Thanks.
    - Thank you.
    - thx
    - Thanks, Ruth, I appreciate it.
    - Good to know, thanks.
    - That's kind of you.
  wary:
    - "You're quite welcome."
    - "Not at all. It's nice to be on this end of a thank-you."
  warm:
    - "You're welcome. And you needn't put it in writing."
  withdrawn:
    - "Don't mention it."

- id: about_you_thanks_talk
  heard:
    - Thank you for talking with me.
    - thank you for talk with me
    - I'm glad we talked.
    - Thanks for the chat.
    - I've enjoyed getting to know you.
    - I'm glad we got to do this.
  wary:
    - "Well, I did most of the talking. I was glad to."
    - "Thank you for stopping. Plenty don't."
  warm:
    - "It's I who should thank you. And I'd put it on a card, but I'm out."
  withdrawn:
    - "It was good of you to stop."

- id: about_you_welcome
  heard:
    - You're welcome.
    - No problem.
    - anytime
    - Don't mention it.
    - It's no trouble at all.
    - thats what neighbors are for
    - My pleasure.
  wary:
    - "Well, it's appreciated, all the same."
  warm:
    - "*She nods.* I've been lucky in my neighbors. I'm only just finding out."
  withdrawn:
    - "*She gives a small, correct smile.*"

- id: about_you_me_too
  heard:
    - Me too.
    - Same here.
    - same
    - Me neither.
    - I agree.
    - so true
    - You and me both.
  wary:
    - "Then that's two of us."
    - "*She nods.* I'm glad to have it seconded."
  warm:
    - "Well, there. All this time, and only a driveway between us."
  withdrawn:
    - "I'm sure."

- id: about_you_dont_know
  heard:
    - I don't know.
    - Not sure.
    - idk
    - No idea.
    - Hard to say.
    - maybe
  wary:
    - "Well, there's a lot of that going around."
  warm:
    - "That's all right. I always trusted the ones who said so."
  withdrawn:
    - "We'll leave it, then."

- id: about_you_what
  heard:
    - What?
    - Sorry, what?
    - huh?
    - What did you say?
    - I didn't catch that.
    - Pardon?
    - come again?
  wary:
    - "*She waves a hand.* Oh, I was running on. It won't improve with repeating."
    - "Never mind. I've gotten used to talking to a cat."
  warm:
    - "It's gone already. Things fall out of my mouth these days, and I don't see where they roll."
  withdrawn:
    - "It was nothing."

- id: about_you_really
  heard:
    - Really?
    - Seriously?
    - no way
    - Wow.
    - Are you kidding?
    - Is that true?
  wary:
    - "I don't make things up. I haven't the energy."
  warm:
    - "*She raises her right hand.* As I stand here in my slippers."
  withdrawn:
    - "That's what I said."

- id: about_you_whoa
  heard:
    - damn
    - oh man
    - Oh gosh.
    - geez
    - Oh my goodness.
    - yikes
    - oof
    - Oh no.
    - haha oh no
    - oh dear
  wary:
    - "Yes. That about covers it."
    - "*She nods.* I've said much the same, indoors."
  warm:
    - "That's the most accurate remark I've had all week."
  withdrawn:
    - "Quite."

# Farewells that pick up what she was told. The first that fits is used, so the weightiest come first.
- id: about_you_bye_child
  needs: about_you_lost_child
  skills: [goodbye]
  wary:
    - "Good night. I won't forget what you told me about your child."
  warm:
    - "Good night, dear. I'll be thinking of your child tonight, along with Glenn."

- id: about_you_bye_widowed
  needs: about_you_widowed
  skills: [goodbye]
  wary:
    - "Good night. I'm sorry you know so much about it."
  warm:
    - "Good night. Next time you'll tell me about yours, name and all."

- id: about_you_bye_parent
  needs: about_you_lost_parent
  skills: [goodbye]
  wary:
    - "Good night, then. And I'm sorry about your own loss. I did hear you."
  warm:
    - "Good night. Somebody raised you nicely, and I'm sorry about who you've lost."

- id: about_you_bye_someone
  needs: about_you_lost_someone
  skills: [goodbye]
  wary:
    - "Good night. I'm sorry you've had one to miss, too."
  warm:
    - "Good night. Someday I'd like to hear about the one you lost. Fair is fair."

- id: about_you_bye_ill
  needs: about_you_relative_ill
  skills: [goodbye]
  wary:
    - "Good night. I hope you get better news in your family."
  warm:
    - "Good night. You let me know how your patient gets on. I'll be asking."

- id: about_you_bye_job
  needs: about_you_lost_job
  skills: [goodbye]
  wary:
    - "Good night, and good luck with the job hunt."
  warm:
    - "Good night. If they want a reference, I can speak to your attendance."

- id: about_you_bye_glenn
  needs: about_you_glenn_helped
  skills: [goodbye]
  wary:
    - "Good night. Thank you for telling me what Glenn did for you."
  warm:
    - "Good night. I'm taking that story about Glenn in with me. If you think of another, knock."

- id: about_you_bye_baby
  needs: about_you_baby
  skills: [goodbye]
  wary:
    - "Good night, and congratulations again on the baby."
  warm:
    - "Good night. I'll expect to be shown that baby, you know."

- id: about_you_bye_news
  needs: about_you_good_news
  skills: [goodbye]
  wary:
    - "Good night, and congratulations again."
  warm:
    - "Good night. Go celebrate that news of yours. I'd like to hear a cork from over there."

- id: about_you_bye_tired
  needs: about_you_tired
  skills: [goodbye]
  wary:
    - "Good night. Get to bed early, you said yourself you're tired."
  warm:
    - "Good night, and get some sleep. You were worn out, and you stood here anyway."
