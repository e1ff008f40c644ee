# The trainee speaks of themselves, or gives a bare answer.

# Their work
- id: about_you_starting
  heard:
    - I'm just starting my shift.
    - I'm on days today.
    - just got in
    - I've got twelve hours ahead of me.
    - My shift starts in a few minutes.
    - im on till seven tonight
  wary:
    - "Then you've got it all ahead of you. Eat something before ten, nobody does after."
    - "*She nods at the door.* It's all yours. The coffee, at least, is ready."
  warm:
    - "And you're spending the only quiet part of it in here. I've noticed that."

- id: about_you_finishing
  heard:
    - I just finished my shift too.
    - I was on last night as well.
    - im heading home soon myself
    - I worked overnight too.
    - I just clocked out.
    - been here all night too
  wary:
    - "Then you've earned a bed as well. It was a long one for the whole floor."
  warm:
    - "And you're still here, when you could be lying down. I know what that's worth at this hour."

- id: about_you_on_break
  heard:
    - I'm on my break.
    - I've got a few minutes.
    - just taking five
    - I came in early today.
    - I needed to get off the floor for a minute.
    - im hiding from work for a bit
  wary:
    - "Well, this is the place for it. I won't tell the desk."
  warm:
    - "A few free minutes, and you got me. You could have had the vending machine."

- id: about_you_new
  heard:
    - I'm new here.
    - This is my first week.
    - i just started on this ward
    - I only transferred here last month.
    - I'm still in orientation.
    - im still finding my way around
  wary:
    - "Welcome to Five West. It isn't usually like this, and neither am I."
  warm:
    - "New, and you walked in here anyway. It's a good ward. Find me sometime and I'll show you where we hide the pillows."

- id: about_you_veteran
  heard:
    - I've worked here for years.
    - I've been doing this for twenty years.
    - ive been on this ward forever
    - I've been at Ridgeway a long time.
    - I'm close to retirement.
    - ten years here for me
    - I've been nursing for thirty years.
    - I've been a nurse a long time, and I know that look.
  wary:
    - "Then you've seen somebody in this chair before."
  warm:
    - "All that time, and still coming in. I find that more interesting today than I would have yesterday."

- id: about_you_nurse
  heard:
    - I'm a nurse too.
    - I'm one of the day nurses.
    - im an rn
    - I work as a nurse on this ward.
    - I'm a travel nurse.
    - fellow nurse here
  wary:
    - "*She nods.* Then I don't have to explain what kind of morning this is."
  warm:
    - "Then you've had the dream where it happens. It's very like the dream."

- id: about_you_doctor
  heard:
    - I'm a doctor.
    - I'm one of the residents.
    - im the new intern
    - I'm the hospitalist today.
    - I'm a physician on this floor.
    - I'm an attending here.
  wary:
    - "A doctor, in our break room. The coffee must be worse in yours."
  warm:
    - "I've probably paged you at some terrible hour, then. I stand by it, but I'm sorry."

- id: about_you_other_job
  heard:
    - I'm a nursing assistant.
    - I'm the unit clerk.
    - i work in housekeeping
    - I'm a physical therapist.
    - I work in pharmacy.
    - I'm the social worker here.
    - im a tech on this floor
    - I do patient transport.
    - I am the new cleaner.
    - I'm a volunteer here.
    - I'm the chaplain.
  wary:
    - "*She nods.* I knew the face. We'd last about an hour without your end of things."
  warm:
    - "I should have known that, and I'm glad to now. On nights we mostly meet your work and not you."

- id: about_you_student
  heard:
    - I'm a nursing student.
    - I'm still in school.
    - im here on clinicals
    - I'm a med student.
    - I'm studying for my boards.
    - i have an exam coming up
    - I am student nurse.
    - I'm a student on placement here.
  wary:
    - "Still studying. Well, this part isn't on the exam."
  warm:
    - "*She winces.* I'd have liked you to meet me on a different day. Keep at it. I did love learning it."

- id: about_you_not_clinical
  heard:
    - I'm not a nurse.
    - I don't know much about medications.
    - im not medical
    - I don't understand the clinical side.
    - I've never given meds.
    - the medical stuff is over my head
  wary:
    - "Good. Then you won't have a theory."
  warm:
    - "That's restful, actually. Everyone else is quietly working out how they'd have caught it."

- id: about_you_english
  heard:
    - My English is not so good.
    - Sorry for my bad English.
    - english is not my first language
    - Please speak more slowly.
    - You talk very fast for me.
    - I am still learning English.
  wary:
    - "*She slows down.* Your English is fine. I talk too fast. Stop me when you need to."
    - "I understand you very well. I'll go slower."
  warm:
    - "*She speaks more carefully.* You're doing better in your second language than I do in mine."
  withdrawn:
    - "I understood you."

- id: about_you_hate_nights
  heard:
    - I could never work nights.
    - I used to work nights.
    - night shift nearly killed me
    - I'm more of a morning person.
    - I did nights for a year and hated it.
    - nights arent for me
  wary:
    - "Nights aren't for everyone. You have to enjoy being slightly ill all the time."
  warm:
    - "Somebody has to have the daylight. I've always thought it looked crowded."

- id: about_you_burned_out
  heard:
    - I'm pretty burned out myself.
    - I've thought about quitting.
    - this job is wearing me down
    - I dread coming to work lately.
    - Some days I don't know why I do this.
    - im so done with this place
  wary:
    - "*She looks up.* I'm sorry. This place takes whatever you leave out."
  warm:
    - "I didn't know that. You can pass someone in a doorway for ages. I'm sorry it's gotten so heavy."

- id: about_you_long_hours
  heard:
    - In my country nurses also work very long hours.
    - Nursing is such a hard job.
    - Twelve-hour shifts are brutal.
    - i dont know how you nurses do it
    - Nurses are under so much pressure.
    - Night shifts take a lot out of a person.
  wary:
    - "It's a lot of hours, wherever you do it. Most weeks I'm rather vain about that."
    - "It's hard work. I knew that going in. I just thought hard was the worst it got."
  warm:
    - "It does take it out of you. It usually puts something back, too."
  withdrawn:
    - "It's the job."

# The error, and their own
- id: about_you_heard
  heard:
    - I heard what happened.
    - I heard about last night.
    - someone told me about the error
    - They mentioned it at handover.
    - Carmen filled me in.
    - yeah i heard
    - I just found out.
    - I only just heard the news about your patient.
  leads: true
  wary:
    - "*She nods.* I assumed. Thank you for saying so instead of looking it."
    - "Then that saves me a paragraph."
  warm:
    - "I thought you might have. I'd rather know that you know."
  withdrawn:
    - "Everyone has."

- id: about_you_not_heard
  heard:
    - I hadn't heard anything.
    - I had no idea.
    - i didnt know about that
    - Nobody told me.
    - This is the first I'm hearing of it.
    - I don't know what you're talking about.
  wary:
    - "*She shuts her eyes.* Then I've told you myself, for nothing. Medication error, mine, last night. He's stable."
  warm:
    - "Then you came in for a quiet minute and got all this. I made a medication error last night. That's the whole bulletin."

- id: about_you_came_to_check
  heard:
    - I came to check on you.
    - I wanted to see how you were doing.
    - i was looking for you
    - I saw you in here and thought I'd come in.
    - I've been worried about you.
    - I'm not here for the coffee.
    - I wanted to make sure you weren't alone.
    - I didn't want you sitting in here by yourself.
    - I saw you sitting alone and came in.
    - just checking in on you
  leads: true
  wary:
    - "*Her hands slow.* Well. Here I am. That was decent of you."
  warm:
    - "On purpose. *She takes that in.* Thank you."
  withdrawn:
    - "Well, you've seen me."

- id: about_you_own_error
  heard:
    - I made a medication error once.
    - I've made a mistake like that myself.
    - it happened to me too a few years ago
    - I once gave a patient the wrong thing.
    - I had to report myself once.
    - I messed up badly at work once and someone got hurt.
    - I've made mistakes too, and it's an awful feeling.
    - I've been there myself.
    - something similar happened to me
  wary:
    - "*She looks up properly.* I didn't know that. I won't ask you how."
  warm:
    - "*Her hands go still.* And you still have a badge. I'm sorry it happened to you."
  withdrawn:
    - "Then you know I don't want to talk."

- id: about_you_own_error_after
  needs: about_you_own_error
  heard:
    - It took me a long time to get over it.
    - I still think about that patient.
    - i couldnt sleep for weeks after mine
    - I almost quit over it.
    - It got easier for me eventually.
    - I was terrified to come back afterward.
  wary:
    - "*She listens to all of it.* That sounds like a true answer. I've had very few of those today."
  warm:
    - "And you came in today, like a person. *She nods slowly.* I'm going to keep that, if you don't mind."

- id: about_you_near_miss
  heard:
    - I had a near miss last month.
    - I almost gave the wrong med once.
    - ive come close myself
    - I caught one of mine just in time.
    - I've had some close calls.
    - i nearly did the same thing once
  wary:
    - "Then you know the cold feeling. It's that, except it doesn't stop."
  warm:
    - "I'm glad you caught yours. I mean that. I'm also so jealous I could bite the table."

- id: about_you_afraid
  heard:
    - I'm scared of making a mistake like that.
    - That's my worst nightmare.
    - i worry about that every shift
    - I'm always afraid I'll hurt a patient.
    - It scares me that it could be me.
    - med errors terrify me
  wary:
    - "It's a reasonable thing to be afraid of. I can't tell you otherwise today."
  warm:
    - "I know. If it ever is you, say so at once, and then come and find me."

- id: about_you_never
  heard:
    - I've never been through anything like this.
    - That's never happened to me.
    - i dont know what thats like
    - I've never had to report an error.
    - I haven't been in your position.
    - I won't pretend to know how it feels.
    - I can't imagine what you're feeling.
    - I won't pretend to know what this is like.
    - I can't imagine how you feel right now.
    - I can only imagine how hard this is.
  leads: true
  wary:
    - "I couldn't have imagined it either, yesterday. Thank you for not claiming to."
  warm:
    - "I hope you never do find out. I mean that."

# How they are
- id: about_you_tired
  heard:
    - I'm so tired.
    - I barely slept last night.
    - im exhausted
    - I'm not awake yet.
    - I've been up since four.
    - i need a nap
  wary:
    - "*She points at the pot.* That's what it's for. I made it strong."
    - "Then we're a fine pair. Luckily none of these chairs can be slept in."
  warm:
    - "You too. Well, if either of us drops off, the other can say we were thinking."
  withdrawn:
    - "There's coffee."

- id: about_you_hungry
  heard:
    - I'm starving.
    - I skipped breakfast.
    - havent eaten yet
    - I forgot my lunch.
    - I'm so hungry.
    - i need food
  wary:
    - "There are graham crackers in the patient pantry. I didn't tell you that."
  warm:
    - "Patient pantry, second drawer, graham crackers and peanut butter. It has kept this whole ward alive."

- id: about_you_unwell
  heard:
    - I think I'm getting a cold.
    - I have a headache.
    - my back is killing me
    - My feet hurt already.
    - I'm not feeling great today.
    - ive got a sore throat
  wary:
    - "I'm sorry. This is a terrible building to feel bad in. Nobody's impressed."
  warm:
    - "*She gives a quick, professional look.* Poor you. Tell the desk if it gets worse. They'd rather know early."

- id: about_you_fine
  heard:
    - I'm good, thanks.
    - Doing fine.
    - not bad
    - I'm all right.
    - Can't complain.
    - My morning's been fine.
  wary:
    - "Good. That brings up the average in here."
    - "*She nods.* I'm glad somebody is."
  warm:
    - "Good. It's nice to sit near it."

- id: about_you_bad_day
  heard:
    - I've had a rough morning myself.
    - It's been a long week for me.
    - im pretty stressed lately
    - My day's off to a bad start.
    - Things have been hard at home.
    - not my best week either
  wary:
    - "I'm sorry. There's room at the table. I haven't reserved all of it."
  warm:
    - "I'm sorry. And don't say it's nothing next to mine. I don't want to win."

- id: about_you_late
  heard:
    - I'm running late.
    - I overslept.
    - i got here late today
    - My alarm didn't go off.
    - I'm already behind this morning.
    - i barely made it on time
  wary:
    - "That clock's two minutes fast, if it's any use. You can have both."
  warm:
    - "You're in the building and dressed. From where I sit, that's a flawless morning."

- id: about_you_anxiety
  heard:
    - I have anxiety myself.
    - I get panic attacks sometimes.
    - ive struggled with depression
    - I went through a bad patch a few years ago.
    - I'm a terrible overthinker.
    - i used to have really bad anxiety
  wary:
    - "*She nods, taking it seriously.* I'm sorry. That's a lot to bring to work along with your lunch."
  warm:
    - "I didn't know. Thank you for telling me. I've had five hours of my own head, and I'm full of respect."

- id: about_you_got_help
  heard:
    - I see a therapist.
    - Counseling really helped me.
    - i called peer support once
    - I used the employee assistance program.
    - Talking to someone helped me a lot.
    - ive been in therapy for a while
  wary:
    - "I'm glad you had that. It can't be easy to fit around this place."
  warm:
    - "*She considers that.* People don't usually say so, in here. I'm glad you went."

- id: about_you_perfectionist
  heard:
    - I'm a perfectionist too.
    - I'm really hard on myself.
    - i double check everything
    - I hate getting things wrong.
    - I organize things when I'm stressed too.
    - i clean when im anxious
  wary:
    - "*She glances up.* One of us. It's very tiring, and the drawers look wonderful."
  warm:
    - "Then you may do the stirrers. I wouldn't offer that to everyone."

# Their life
- id: about_you_kids
  heard:
    - I have two kids.
    - I've got a daughter.
    - my son just started school
    - I dropped my kids off this morning.
    - My baby was up all night.
    - im a parent
  wary:
    - "So this is your second job. At least here there's a handover."
  warm:
    - "*She shakes her head.* A parent, and then this. I go home to a rabbit and consider myself stretched."

- id: about_you_partner
  heard:
    - I'm married.
    - My wife works here too.
    - my husband dropped me off
    - I live with my boyfriend.
    - My girlfriend is a teacher.
    - my partner hates my hours
  wary:
    - "Anybody who takes on a hospital person deserves a plaque."
  warm:
    - "It's good to have somebody. I hope they've learned not to ask about your day during dinner."

- id: about_you_parents
  heard:
    - My mom was a nurse.
    - I'm really close with my mother.
    - my parents live nearby
    - I talk to my dad every day.
    - My mom worries about me too.
    - my parents are really strict
  wary:
    - "*She nods.* Parents. You can be any age and hold any license."
  warm:
    - "They do get into everything, don't they. I can hear mine when I fold a towel."

- id: about_you_nurse_relative
  heard:
    - My sister is a nurse too.
    - My aunt works as a nurse.
    - my best friend is an icu nurse
    - I come from a family of nurses.
    - My daughter is studying nursing.
    - My cousin is a nurse at another hospital.
  wary:
    - "Then you've heard some stories over dinner. I hope none like this one."
    - "*She nods.* So you know what we're like at home. My sympathies."
  warm:
    - "Then somebody you love has had a bad night too, at some point. It's worth asking."
  withdrawn:
    - "There are a lot of us."

- id: about_you_siblings
  heard:
    - I have a younger brother too.
    - I've got two sisters.
    - im the oldest of three
    - I come from a big family.
    - My sister lives out of state.
    - my brother drives me crazy
  wary:
    - "Then you've had some training for this place. I have one brother, and he was plenty."
  warm:
    - "Siblings are useful. Mine's the only person alive who has never been impressed by me."

- id: about_you_sick_relative
  heard:
    - My dad is in the hospital.
    - My mother has been really sick.
    - im taking care of my grandma
    - My husband is having surgery.
    - Someone in my family was just diagnosed with cancer.
    - my kid is sick
  wary:
    - "*She stops sorting.* I'm sorry. It's worse when you work here. You know what all the pauses mean."
  warm:
    - "Oh, I'm sorry. And you came in to look after other people's. I hope they've got somebody good."
  withdrawn:
    - "*She looks up for a second.* I'm sorry to hear that."

- id: about_you_loss
  heard:
    - I lost my dad last year.
    - My mom passed away.
    - my grandmother just died
    - I lost someone close to me.
    - My best friend died a few years ago.
    - my brother died
  wary:
    - "*She puts the packets down.* I'm very sorry. I won't say any of the things."
  warm:
    - "*She is quiet a moment.* I'm so sorry. That's a hard thing to carry into this building."
  withdrawn:
    - "I'm sorry. I do mean that."

- id: about_you_dog
  heard:
    - I have a dog.
    - We just got a puppy.
    - my dog woke me up at five
    - I've got a golden retriever.
    - I walked my dog before work.
    - i have two dogs at home
  wary:
    - "Dogs are so pleased to see you. I have a rabbit, so I can only imagine."
  warm:
    - "I'd like to borrow a dog this morning. Something that hasn't heard, and wouldn't care."

- id: about_you_cat
  heard:
    - I have a cat.
    - We just got a kitten.
    - my cat runs the house
    - I've got two cats.
    - My cat woke me up this morning.
    - i live with my cat
  wary:
    - "Then you're used to being supervised. I have a rabbit. Same management style."
  warm:
    - "I respect a cat. A cat would never tell you that everyone makes mistakes."

- id: about_you_rabbit
  heard:
    - I have a rabbit too.
    - I had a bunny as a kid.
    - i love rabbits
    - My guinea pig chews everything.
    - I used to have a hamster.
    - my sister has a rabbit
  wary:
    - "*She looks up with real interest.* Then you know about the teeth. People think they're ornaments."
  warm:
    - "Small, furry and bent on destruction. It's the best kind of animal. I knew there was something about you."

- id: about_you_good_news
  heard:
    - I just got engaged.
    - I got a promotion.
    - i passed my exam
    - We're having a baby.
    - We just bought a house.
    - I got some good news today.
    - i got into grad school
  wary:
    - "Congratulations. I mean it. My face is just out of service."
  warm:
    - "*She smiles, properly.* Oh, that's good. Congratulations. I'd forgotten that other things were happening."

- id: about_you_birthday
  heard:
    - It's my birthday.
    - Today's my birthday.
    - i turn thirty today
    - I'm working on my birthday.
    - its my bday today
    - Guess who's a year older today.
  wary:
    - "*She slides one pink packet across.* Happy birthday. It's what I have."
  warm:
    - "Happy birthday. And you're spending it with me. It can only pick up from here."

- id: about_you_breakup
  heard:
    - I'm going through a divorce.
    - I just got dumped.
    - my girlfriend broke up with me
    - My husband and I are separating.
    - We split up last month.
    - im going through a breakup
  wary:
    - "*She looks up.* I'm sorry. That's miserable, and you still have to come in and be pleasant."
  warm:
    - "Oh, no. I'm sorry. I'm prepared to dislike them, if that's useful."

- id: about_you_mishap
  heard:
    - My car broke down.
    - I got a speeding ticket.
    - my basement flooded
    - My rent just went up.
    - I locked myself out this morning.
    - i spilled coffee all over myself
  wary:
    - "That's a real nuisance. I'm sorry. They never check whether it's a good week."
  warm:
    - "Oh, how annoying. *She sighs.* I miss that size of problem, but I remember it's no fun either."

- id: about_you_plans
  heard:
    - I'm going away this weekend.
    - I've got a vacation coming up.
    - im off tomorrow
    - We're going camping on Saturday.
    - I'm going to a concert tonight.
    - im visiting friends this weekend
  wary:
    - "That sounds nice. Don't answer if the ward calls."
  warm:
    - "Good. I like to think of somebody out there having a normal time."

- id: about_you_hobby
  heard:
    - I like to go hiking.
    - I play guitar.
    - im really into gardening
    - I do a lot of baking.
    - I knit in my spare time.
    - i play video games mostly
    - I go running most days.
  wary:
    - "It's good to have something with no call button."
  warm:
    - "I like knowing that. I tend to assume everyone's put away in a closet between shifts."

- id: about_you_shared_taste
  heard:
    - I love swimming too.
    - I love trivia.
    - im a big mystery reader
    - I love baking shows.
    - I'm a tea drinker myself.
    - i love eighties music
  wary:
    - "*She gives a small nod.* Sound judgment. I'd wondered if anyone else here had any."
  warm:
    - "Well, well. All this time, and we could have been discussing that instead of the printer."

- id: about_you_from
  heard:
    - I grew up in Pittsburgh.
    - I'm from Ohio too.
    - im originally from texas
    - I moved here from Chicago.
    - I was born in the Philippines.
    - i live just across the river
  wary:
    - "*She nods.* I'll put a pin in the map. I keep one of everybody, in my head."
  warm:
    - "I like knowing where people go on the map. It's the first thing I've enjoyed filing all night."

# Bare replies
- id: about_you_nice_to_meet
  heard:
    - Nice to meet you.
    - Good to finally meet you.
    - nice to meet u priya
    - I don't think we've properly met.
    - I've seen you around.
    - We're usually on opposite shifts.
  wary:
    - "I've seen you in passing. I'd have picked a different morning to be introduced."
  warm:
    - "I'm glad to get past nodding. I'm generally more impressive than this."

- id: about_you_thanks
  heard:
    - Thanks.
    - Thank you.
    - thx
    - Thanks, I appreciate it.
    - Good to know, thanks.
    - ok thank you
  wary:
    - "You're welcome."
    - "*She nods.* Not at all."
  warm:
    - "You're welcome. It's nice to be of some use."
  withdrawn:
    - "Mm."

- id: about_you_welcome
  heard:
    - You're welcome.
    - No problem.
    - anytime
    - Of course.
    - Don't mention it.
    - np
  wary:
    - "*She nods, and evens up a stack.* Well. Noted."
  warm:
    - "*She nods.* All the same, it counts."

- id: about_you_yes
  heard:
    - "yes"
    - Yeah.
    - yep
    - Sure.
    - uh huh
    - Yes, I do.
    - yeah i guess
  wary:
    - "*She nods.* Well. There we are."
    - "Right. So that's established."
  warm:
    - "*She nods back.* Good. I like a short answer. I can't do them myself."
  withdrawn:
    - "*She goes on sorting.*"

- id: about_you_no
  heard:
    - "no"
    - Nope.
    - nah
    - Not really.
    - No, I don't.
    - not at all
  wary:
    - "No. All right."
    - "*She moves a packet.* Fair enough. That's clear, at least."
  warm:
    - "A plain no. I've been missing those."
  withdrawn:
    - "Fine."

- id: about_you_ok
  heard:
    - ok
    - Okay.
    - Alright.
    - I see.
    - got it
    - Fair enough.
    - Hmm.
    - cool
  wary:
    - "*She starts on the yellow packets.* So that's where we are."
    - "Yes. There isn't a great deal to add."
    - "*She checks the clock.* Anyway."
  warm:
    - "*She lets it be quiet for a moment.* I don't mind a gap. I'll only fill it anyway."
  withdrawn:
    - "*She squares a stack and says nothing.*"

- id: about_you_wow
  heard:
    - Wow.
    - Oh no.
    - oh man
    - Yikes.
    - oof
    - Oh my gosh.
    - damn
  wary:
    - "Yes. That about covers it."
    - "*She nods.* That was roughly my reaction."
  warm:
    - "I know. It's quite a relief to hear somebody just make a noise."
  withdrawn:
    - "Yes."

- id: about_you_really
  heard:
    - Really?
    - Seriously?
    - for real?
    - Are you serious?
    - No way.
    - Is that true?
  wary:
    - "I'm too tired to make things up."
    - "*She nods.* Give or take the phrasing."
  warm:
    - "Really. I embroider a little, but the cloth's all there."

- id: about_you_dont_know
  heard:
    - I don't know.
    - Not sure.
    - idk
    - No idea.
    - Maybe.
    - hard to say
  wary:
    - "No. There's a lot of that this morning."
    - "*She shrugs.* That's an acceptable answer. I've been giving it since two."
  warm:
    - "I don't know either. It's less awful with two."

- id: about_you_what
  heard:
    - What?
    - Sorry, what?
    - huh?
    - What did you say?
    - I didn't catch that.
    - Pardon?
    - can you say that again
  wary:
    - "*She waves it off.* I'm going too fast. It's the hour. It won't improve with repeating."
    - "Sorry. I'm talking at double speed, and I've already lost it myself."
  warm:
    - "Sorry, I rattle when I'm tired. I'll try to leave gaps."
  withdrawn:
    - "Nothing."

- id: about_you_me_too
  heard:
    - Me too.
    - Same here.
    - same
    - Me neither.
    - I agree.
    - so true
  wary:
    - "*She glances up.* Then it's unanimous."
    - "That's two of us. In this room, that's a quorum."
  warm:
    - "Good. It's nice not to be the only one, in any category."

- id: about_you_never_mind
  heard:
    - Never mind.
    - Forget it.
    - nvm
    - It's nothing.
    - Just curious.
    - just making conversation
  wary:
    - "All right. No harm done."
  warm:
    - "That's fine. I don't mind the sound of somebody else talking."

# Goodbyes that pick up what she was told
- id: about_you_bye_starting
  skills: [goodbye]
  needs: about_you_starting
  wary:
    - "Go on, you've got a shift to work. I hope it's very boring."
  warm:
    - "*She lifts the cold mug.* Have a dull shift. It's the best thing I know how to wish anyone."

- id: about_you_bye_new
  skills: [goodbye]
  needs: about_you_new
  wary:
    - "Goodbye. Give the ward a few more weeks before you judge it."
  warm:
    - "Goodbye. For somebody new, you found the right room. Come and find me for the tour."

- id: about_you_bye_student
  skills: [goodbye]
  needs: about_you_student
  wary:
    - "Goodbye. Good luck with the studying."
  warm:
    - "Go and pass things. They won't give you credit for this morning, but I would."

- id: about_you_bye_own_error
  skills: [goodbye]
  needs: about_you_own_error
  wary:
    - "*She nods.* Goodbye. What you told me about yours stays in here."
  warm:
    - "Thank you for telling me about yours. I'll probably think about that more than anything Denise says."

- id: about_you_bye_tired
  skills: [goodbye]
  needs: about_you_tired
  wary:
    - "Take some coffee with you. One of us should stay awake."
  warm:
    - "Goodbye. I hope you get some sleep when it's your turn. You were good company, for a tired person."

- id: about_you_bye_kids
  skills: [goodbye]
  needs: about_you_kids
  wary:
    - "Goodbye. I hope bedtime goes smoothly at your house."
  warm:
    - "*She smiles a little.* Goodbye. If that's how you listen at home, you're raising somebody lucky."

- id: about_you_bye_dog
  skills: [goodbye]
  needs: about_you_dog
  wary:
    - "Goodbye. My regards to any dog of yours."
  warm:
    - "Goodbye, and thank you. When you get home and there's all that wagging, have some for me."

- id: about_you_bye_cat
  skills: [goodbye]
  needs: about_you_cat
  wary:
    - "Goodbye. You've got cat hair on you somewhere, statistically."
  warm:
    - "Goodbye. No cat is ever going to thank you, so I will."

- id: about_you_bye_good_news
  skills: [goodbye]
  needs: about_you_good_news
  wary:
    - "Goodbye. And congratulations again. I'll do it with the proper face sometime."
  warm:
    - "Go and enjoy your good news. Don't turn it down on my account. I liked hearing it."

- id: about_you_bye_sick_relative
  skills: [goodbye]
  needs: about_you_sick_relative
  wary:
    - "Goodbye. I hope there's better news in your family soon."
  warm:
    - "*She looks up.* You had somebody of your own to worry about, and you still stopped. I hope they do well."
