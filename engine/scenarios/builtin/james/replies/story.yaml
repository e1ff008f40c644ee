# How James takes what is said about each thing that he has told.
# A line in a group that leads must read well alone, and also just before the next memory.

# The backfire. It always opens the scene, so its follow-ups need no `needs`.
- id: story_backfire_taken
  after: backfire
  quality: [hit]
  leads: true
  wary:
    - "*He shakes the coffee off his fingers.* Appreciate it. Takes me a minute, is all."
    - "*He gets his back against the wall and nods.* Okay. Thanks. It's passing."
  warm:
    - "*His shoulders come down an inch.* That's decent of you. I'm about back."
    - "*He lets out the breath he ducked with.* Thanks. Not how I like to meet people."

- id: story_backfire_ignored
  after: backfire
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He wipes his hand down his jeans, still getting his breath.* Sure."
  withdrawn:
    - "*He turns to face the road, coffee dripping from his cuff.*"

- id: story_backfire_truck
  heard:
    - It was just a truck, you're safe.
    - That was a truck backfiring.
    - That was a backfire, and it's gone now.
    - it was a delivery truck its driven off
    - The truck's gone down the road.
    - That bang was an engine, nothing's coming.
    - just a car backfiring man youre ok
  leads: true
  wary:
    - "*He finds the corner where it turned, and nods.* A truck. Right. Helps to hear it out loud."
    - "*He checks the street once more anyway.* Just a truck. Okay. Thanks."
  warm:
    - "*His shoulders come down an inch.* Thanks. Head knows it was a truck. The rest of me is slower."
  withdrawn:
    - "*He keeps watching the corner.* A truck. I know."

- id: story_backfire_safe
  after: backfire
  heard:
    - You're safe.
    - You're safe here.
    - It's okay, it's over now.
    - hey its ok youre alright
    - There's no danger.
    - Nobody's hurt, everything is okay.
    - You're at the bus stop, and you're safe.
  leads: true
  wary:
    - "*His eyes go over the rooftops and come back down.* Yeah. All clear. Legs didn't get the word."
  warm:
    - "*He looks the street over, and nods.* Bus stop. Nobody hurt. Okay. Thanks."

- id: story_backfire_embarrassed
  after: backfire
  heard:
    - No need to be embarrassed.
    - There's nothing to be embarrassed about.
    - dont be embarrassed man
    - You don't have to feel awkward about that.
    - There's no shame in ducking.
    - no judgment here
    - Nobody's judging you.
  leads: true
  wary:
    - "*He brushes off his knee, ears red.* Little late for that. But thanks."
  warm:
    - "*He tugs his jacket straight.* Good of you. I'd still have picked an emptier street."

- id: story_backfire_breath
  after: backfire
  heard:
    - Take a breath.
    - Take a breath if you need one.
    - catch your breath
    - Nice slow breaths.
    - Just breathe for a second.
    - deep breath man in and out
    - Get your breath back first.
  leads: true
  wary:
    - "*He pulls one in. It snags, and he tries another.* Working on it. There's one."
  warm:
    - "*He breathes out, long, and it clouds.* Yeah. Forgot I was holding that."

- id: story_backfire_minute
  after: backfire
  heard:
    - Take your time.
    - Take a minute.
    - no rush
    - Take all the time you need.
    - Give yourself a second.
    - theres no hurry take a moment
  leads: true
  wary:
    - "*He leans on the wall until his knees hold.* Thanks. A minute usually does it."
  warm:
    - "*He nods, and takes it.* Appreciate that. Not like the bus is rushing me."

- id: story_backfire_shook
  after: backfire
  heard:
    - That really shook you.
    - That gave you a real fright.
    - looks like that rattled you
    - That really startled you.
    - You're shaking.
    - that hit you hard
    - It caught you completely off guard.
  leads: true
  wary:
    - "*He looks at the cup trembling in his hand.* Got me pretty good. No use saying it didn't."
  warm:
    - "*He holds one wrist still with the other hand.* Rattled, all right. Right down to the boots."

- id: story_backfire_shook_named
  heard:
    - That noise really shook you.
    - That bang hit you hard.
    - the backfire really got to you
    - That truck gave you quite a scare.
    - You still seem shaken up from that bang.
    - It looks like that sound really rattled you.
  leads: true
  wary:
    - "*He flexes his wet hand.* Went right through me. Takes a while to drain out."
    - "It got me. *He glances at the corner.* More than a truck ought to."
  warm:
    - "*He nods.* One second of noise, and I'll be feeling it at supper."

- id: story_backfire_like
  after: backfire
  heard:
    - What was that like for you?
    - How did that feel?
    - what went through your head just then
    - What happened for you when you heard that?
    - What did that bang feel like?
    - whats going on for you right now
  leads: true
  wary:
    - "*He swallows.* Like missing a stair. I was down before I heard it."
  warm:
    - "*He rubs his breastbone.* Everything got real bright and real close. Then it was Alder Street again."

- id: story_backfire_anyone
  heard:
    - Anyone would have jumped at that.
    - That bang would have rattled anybody.
    - its normal to jump at a noise like that
    - No wonder you ducked, it was so loud.
    - That would scare anyone.
    - It makes sense that a bang like that startled you.
  leads: true
  wary:
    - "*He eyes the stain on the sidewalk.* Kind of you. Most people would still have their coffee."
    - "It was a loud one, I'll give myself that. Thanks."
  warm:
    - "*He huffs.* I went a little lower than average. But I'll take it."

- id: story_backfire_no_explaining
  after: backfire
  heard:
    - You don't have to explain.
    - You don't owe me an explanation.
    - no need to explain anything
    - You don't need to say anything about it.
    - I won't ask.
    - we dont have to talk about it
  leads: true
  wary:
    - "*His grip on the cup eases.* Good. I didn't have much of a story ready."
  warm:
    - "*He lets go of whatever he was about to say.* Thanks. That saves us both some trouble."

- id: story_backfire_not_fine
  after: backfire
  heard:
    - It's okay if you're not fine.
    - You don't have to be fine.
    - you dont have to pretend with me
    - It's all right if it wasn't nothing.
    - It's okay to be shaken up.
    - You don't need to brush it off for my sake.
  leads: true
  wary:
    - "*He starts to say it again, and doesn't.* Well. Call it fine in about five minutes."
  warm:
    - "*He blows out his cheeks.* Then I'm not, quite. Thanks."

- id: story_backfire_often
  heard:
    - Not a fan of loud noises?
    - do bangs bother you
    - Are sudden noises hard for you?
    - Loud sounds must be tough for you.
    - Is it all loud noises, or just some?
    - you dont like loud bangs huh
  leads: true
  wary:
    - "*He tugs his cuff straight.* The sudden ones get me. Loud I can stand, with notice."
    - "Never have warmed up to them. It's the ones from behind, mostly."
  warm:
    - "The ones I see coming, I can brace for. It's the surprises that cost me."

# Danny Ortiz
- id: story_ortiz_week_taken
  after: ortiz_week
  quality: [hit]
  leads: true
  wary:
    - "*He nudges a leaf off the curb with his boot.* That's kind. I don't usually mention it."
    - "*He nods at the cup.* Appreciate that. Most years nobody knows."
  warm:
    - "*He looks at the turning trees.* Thanks. Only a few more days of it."
    - "*His thumb goes still.* Good of you. I hadn't planned on bringing it up."

- id: story_ortiz_week_ignored
  after: ortiz_week
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*His thumb stops on the seam.* Right. It's a week like any other."
  withdrawn:
    - "*He zips the jacket to his chin.* Forget the week."

- id: story_ortiz_week_more
  after: ortiz_week
  heard:
    - What do you mean?
    - Tell me more.
    - How so?
    - bad how
    - What do you mean, here we go?
    - Can you say more about that?
    - What's that like for you?
    - go on
  leads: true
  wary:
    - "*He shrugs inside the jacket.* I get short with people. Jump easier. My head's somewhere else."
  warm:
    - "It comes on like weather. I feel it a few days out, and there's no going around."

- id: story_ortiz_week_why
  needs: ortiz_week
  until: ortiz_lost
  heard:
    - Why is it a bad week?
    - What happens in October?
    - Is it an anniversary?
    - whats so bad about this week
    - Did something happen this time of year?
    - What is it about October?
    - What does this week bring up for you?
  leads: true
  wary:
    - "*He squints down the road.* There's a date in it. I don't need a calendar to find it."
    - "It's got a day in it I'd skip, if they let you."
  warm:
    - "*He rubs his breastbone.* One date, is all. The rest of the week just leans on it."

- id: story_ortiz_week_dread
  needs: ortiz_week
  heard:
    - It sounds like you dread it every year.
    - This time of year weighs on you.
    - october sounds really hard for you
    - You can feel it coming and you brace for it.
    - So you were already having a hard week before that truck.
    - It must be tough having that come around every fall.
  leads: true
  wary:
    - "*He nods once.* I start bracing around Labor Day."
    - "It's a heavy one. *He watches a leaf go by.* And it's never once been late."
  warm:
    - "*He breathes out.* That's about it. Used to be my favorite month, too."

- id: story_ortiz_week_sorry
  needs: ortiz_week
  heard:
    - I'm sorry it's a bad week.
    - Sorry you're having a rough week.
    - sorry to hear this week is so hard
    - I'm sorry October is like that for you.
    - That's a rotten week to have a truck do that.
    - I hope the week goes easy on you.
  leads: true
  wary:
    - "*He dips his head.* Thanks. It's only got seven days in it, same as the others."
  warm:
    - "Thank you. *He turns the cup.* First time anybody's said so, seeing as I never tell them."

- id: story_ortiz_week_cope
  needs: ortiz_week
  heard:
    - How do you get through this week?
    - What helps in October?
    - do you do anything to get through the week
    - How do you usually handle this time of year?
    - What makes the week more bearable?
    - What do you do when October comes around?
  leads: true
  wary:
    - "Pick up shifts. Walk the dog till he files a complaint. Then it's November."
  warm:
    - "*He shrugs.* I take a radio apart and put it back together. Last October I did five."

- id: story_ortiz_week_every_year
  needs: ortiz_week
  heard:
    - Is it like this every year?
    - Does it get easier each year?
    - every october?
    - Is this year worse than usual?
    - Has October always been this hard?
    - is it the same every fall
  wary:
    - "Every year for a good while now. This one's on the heavy side."
  warm:
    - "*He tips a hand.* I keep expecting it to wear down. This year it's got its edge back."

- id: story_ortiz_name_taken
  after: ortiz_name
  quality: [hit]
  leads: true
  wary:
    - "*He huffs through his nose.* Thanks. I don't get to talk about him much."
    - "*He nods, eyes on the road.* Nice of you. Feels strange, saying his name out here."
  warm:
    - "*The almost-smile hangs on a second.* I appreciate that. You'd have wanted earplugs, though."
    - "Thanks for letting me go on about him. *The smile thins.* That's the easy part to tell."

- id: story_ortiz_name_ignored
  after: ortiz_name
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*The half smile goes out.* Anyway. Just a guy I knew."
  withdrawn:
    - "*He sets his jaw.* Shouldn't have brought him into it."

- id: story_ortiz_name_more
  after: ortiz_name
  heard:
    - Tell me more.
    - What do you mean?
    - go on
    - Tell me more about him.
    - I'd like to hear about him.
    - Who was he?
    - what about him
  leads: true
  wary:
    - "*He scratches his jaw.* Two of us in one cab, fourteen hours a day. You get to know a man's whole repertoire."
  warm:
    - "He rode next to me two tours. Talked the entire time. I never knew I'd been listening so close."

- id: story_ortiz_name_like
  needs: ortiz_name
  heard:
    - What was he like?
    - Tell me about Danny.
    - What kind of guy was Danny?
    - what do you remember most about him
    - What was he like to ride with?
    - What did you like best about him?
    - What's your favorite memory of Danny?
  leads: true
  wary:
    - "Loud. Cheated at cards, then lent you the money back."
    - "*He almost laughs.* Never met a stranger. He'd trade his own socks for a melon and cut it eight ways."
  warm:
    - "*He shakes his head slowly.* He could tell when I was scared. Never said so. He'd just sing worse till I yelled at him."

- id: story_ortiz_name_fond
  needs: ortiz_name
  heard:
    - He sounds like a character.
    - Danny sounds like a lot of fun.
    - he sounds like a great guy
    - He sounds like good company on a long road.
    - It sounds like you two were really close.
    - He clearly meant a lot to you.
    - You light up when you talk about him.
  leads: true
  wary:
    - "*He huffs.* They only made the one. I got lucky when they paired us up."
    - "Best company I ever had. I'd never have told him so."
  warm:
    - "*His face creases.* Closest thing I had to a brother. An annoying one."

- id: story_ortiz_name_met
  needs: ortiz_name
  heard:
    - How did you two meet?
    - How did you become friends?
    - how long did you know him
    - Where did you meet Danny?
    - Did you two hit it off right away?
    - How long did you ride together?
  wary:
    - "Army stuck us in one cab, and I hated him for about a day. Four years, we rode together."
  warm:
    - "*He snorts.* Motor pool. He was asleep in my truck. Took me a day to come around, and then it was four years."

- id: story_ortiz_name_songs
  needs: ortiz_name
  heard:
    - What did he sing?
    - Was his singing really that bad?
    - what kind of songs did he like
    - Did he have a favorite song?
    - He never hit a single note?
    - did you ever sing along with him
  wary:
    - "Love ballads, mostly, and every one in a key of his own. I just drove."
  warm:
    - "*He winces, fondly.* Ballads. Awful. Wherever he didn't know the words he put my name in, so I couldn't even join."

- id: story_ortiz_name_sauce
  needs: ortiz_name
  heard:
    - Hot sauce on pound cake?
    - Did he put hot sauce on everything?
    - lol hot sauce on cake
    - Did you ever try it with the hot sauce?
    - Pound cake and hot sauce sounds disgusting.
    - whats with the hot sauce
  wary:
    - "On everything. Eggs, peaches, once a cough drop. I tried the cake one time, and that was plenty."
  warm:
    - "*He grimaces.* Kept the bottle in his sleeve pocket. Said it was the only thing over there that tasted like home. It was terrible."

- id: story_ortiz_name_where
  needs: ortiz_name
  until: ortiz_lost
  heard:
    - Where is he now?
    - Do you still talk to him?
    - Are you two still in touch?
    - is Danny still around
    - What happened to him?
    - Did he pass away?
    - Why has he been on your mind?
    - It sounds like you miss him.
  leads: true
  wary:
    - "*He looks into the cup for a while.* That gets into the part I don't tell so well."
    - "*The half smile fades.* I knew I'd walked us up to that."
  warm:
    - "*He opens his mouth, and shuts it.* Give me a minute to come at that."

- id: story_ortiz_lost_taken
  after: ortiz_lost
  quality: [hit]
  leads: true
  wary:
    - "*He swallows.* Thank you. It doesn't get easier to say."
    - "*He nods at the far curb.* I appreciate it. That one always costs me."
  warm:
    - "*He nods for a long moment.* That means something. This week especially."
    - "*He clears his throat.* Thank you. I'm glad somebody on this street knows about him."

- id: story_ortiz_lost_ignored
  after: ortiz_lost
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He stares a second, then nods to himself.* Right. It was a long time ago."
  withdrawn:
    - "*His face closes.* His name was Danny. That's all."

- id: story_ortiz_lost_more
  after: ortiz_lost
  heard:
    - Tell me more.
    - What do you mean?
    - What do you mean, he didn't come home?
    - go on if you want
    - What has that been like for you?
    - How have you lived with that?
    - Do you want to say more about it?
  leads: true
  wary:
    - "*He keeps his voice level.* He was killed, and I wasn't. Ten years, and it still doesn't sound true."
  warm:
    - "He died over there. I came back and kept getting older. *He shakes his head.* Never got the hang of that."

- id: story_ortiz_lost_sorry
  needs: ortiz_lost
  heard:
    - I'm so sorry for your loss.
    - I'm so sorry about Danny.
    - sorry you lost your friend
    - My condolences.
    - I'm so sorry he didn't come home.
    - That's a terrible loss.
    - Losing your best friend is awful, I'm sorry.
  leads: true
  wary:
    - "*He nods, jaw tight.* Thank you. It left a big hole."
    - "Thanks. *He looks at his boots.* It's been years since anybody said that to me about him."
  warm:
    - "*His eyes shine, and he lets them.* Thank you. He was worth being sorry about."

- id: story_ortiz_lost_miss
  needs: ortiz_lost
  heard:
    - Do you miss him?
    - You must miss him so much.
    - Do you think about him a lot?
    - sounds like you really miss danny
    - You still think of him every day.
    - He's still the one you want to tell things to.
    - Ten years on, and he's still with you.
  leads: true
  wary:
    - "*He clears his throat.* Most days. It's awful quiet without him."
    - "I've got ten years of things saved up to tell him."
  warm:
    - "All the time. I keep his hot sauce in the fridge. Can't stand the stuff. I replace it when it expires."

- id: story_ortiz_lost_young
  needs: ortiz_lost
  heard:
    - Twenty-seven is so young.
    - He was so young.
    - only 27
    - He had his whole life ahead of him.
    - That's far too young to die.
    - its so unfair he never got to grow old
  leads: true
  wary:
    - "*He nods.* It didn't seem young then. It gets younger every year."
  warm:
    - "He'd be thirty-seven. *He tries to see it.* He'd have gone bald, and been unbearable about it."

- id: story_ortiz_lost_mark
  needs: ortiz_lost
  heard:
    - Do you do anything to remember him?
    - How do you mark the anniversary?
    - do you ever visit his grave
    - Will you do something for Danny this week?
    - How do you honor his memory?
    - Is there anything you do on the day?
  leads: true
  wary:
    - "He's buried a long way off, and I haven't been. On the day, I leave the radio on whatever he'd have sung to."
  warm:
    - "*He rubs his nose.* Never made it to the grave. I buy a pound cake. That's most of the ceremony."

- id: story_ortiz_lost_there
  needs: ortiz_lost
  until: ortiz_seats
  heard:
    - Were you with him?
    - Were you there that day?
    - were you on the same convoy
    - Were you there when it happened?
    - Were you in the truck too?
    - So you were with Danny at the end?
  wary:
    - "*A muscle moves in his cheek.* I was there. That's as near as I'll go."
  warm:
    - "*He nods, barely.* I was there. Let me leave it at that for now."

- id: story_ortiz_lost_fault
  needs: ortiz_lost
  until: ortiz_seats
  heard:
    - It wasn't your fault.
    - There was nothing you could have done.
    - Do you blame yourself?
    - you cant blame yourself for his death
    - You're not responsible for what happened to him.
    - Do you feel guilty that you made it home?
  wary:
    - "*He looks away up the street.* I've been over that ground a good deal. I can't walk it right now."
  warm:
    - "*He shakes his head, barely.* That's kindly meant. It's not a thing I can get into yet."

- id: story_ortiz_lost_family
  needs: ortiz_lost
  until: ortiz_letters
  heard:
    - Did he have a family?
    - Do you talk to his family?
    - Are you in touch with his parents?
    - have you met Danny's mom
    - Did he leave anyone behind?
    - Is there anyone else who remembers him with you?
  leads: true
  wary:
    - "*He pulls his jacket a little tighter.* His people are in El Paso. That's a subject I have to work up to."
  warm:
    - "His people are down in El Paso. Used to send cookies for the whole platoon. Let me stop there a minute."

- id: story_ortiz_letters_taken
  after: ortiz_letters
  quality: [hit]
  leads: true
  wary:
    - "*His hand stays on the pocket.* That's gentler than I am about it."
    - "*He checks your face, then the curb.* Thanks. It's not a thing I'd put on a resume."
  warm:
    - "*He smooths the jacket flat.* You're kind. I'm not sure I've got it coming."
    - "*He breathes out.* I was braced for worse than that. Thank you."

- id: story_ortiz_letters_ignored
  after: ortiz_letters
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He takes his hand off the pocket.* It's only mail."
  withdrawn:
    - "*He buttons the pocket, and checks that it is buttoned.*"

- id: story_ortiz_letters_more
  after: ortiz_letters
  heard:
    - What do you mean?
    - Tell me more.
    - Like a parking ticket?
    - go on
    - What's it like carrying it around?
    - How does that feel?
    - why do you carry it with you
  leads: true
  wary:
    - "*He pats the pocket.* It's something I owe. Can't pay it, can't throw it out."
  warm:
    - "If I put it in the drawer with the other nine, that's another year I didn't. So it rides with me."

- id: story_ortiz_letters_why
  needs: ortiz_letters
  until: ortiz_seats
  heard:
    - Why haven't you written back?
    - What stops you from answering her?
    - why don't you reply to the letters
    - What makes it hard to write to her?
    - Have you tried to answer?
    - What happens when you try to write back?
    - Do you want to write back?
  leads: true
  wary:
    - "I sit down to it every year. I get as far as Dear Mrs. Ortiz. It's the next line."
    - "*He shakes his head.* I've bought the paper. It's not for lack of paper."
  warm:
    - "*He looks at his boots.* I've started plenty. I can't write her a false one, and I can't get through a true one."

- id: story_ortiz_letters_guilt
  needs: ortiz_letters
  heard:
    - It sounds like you feel guilty for not answering.
    - Those letters weigh on you.
    - you feel like you owe her a reply
    - It matters so much that no answer feels good enough.
    - You want to write back, but you can't find the words.
    - That letter must be heavy to carry around.
    - It makes sense that writing back is hard.
  leads: true
  wary:
    - "*He nods at the pavement.* One ounce, the post office says. They've got it wrong."
    - "It sits on me. Every year I don't, the next one has to be better."
  warm:
    - "*His hand presses flat.* That's it. Ten years of owing a nice woman one page."

- id: story_ortiz_letters_says
  needs: ortiz_letters
  until: ortiz_stamp
  heard:
    - What does the letter say?
    - Have you read it?
    - What does she write about?
    - do you open her letters
    - What does his mother want?
    - What does she say?
  wary:
    - "I read them all. Her tomatoes, her knee, who got married. The last page I'm still chewing on."
  warm:
    - "*The paper crackles.* Read it till the folds went soft. News, mostly. She signs off like I'm one of hers."

- id: story_ortiz_letters_cares
  needs: ortiz_letters
  heard:
    - She must really care about you.
    - She keeps writing, though.
    - She hasn't given up on you.
    - I bet she'd love to hear from you.
    - It's not too late to write to her.
    - his mom sounds like she loves you
  leads: true
  wary:
    - "*He nods at the pavement.* She doesn't quit on people. It's where he got it."
  warm:
    - "I know it. Every year I figure she's given up, and there it is, in with the gas bill."

- id: story_ortiz_letters_offer
  needs: ortiz_letters
  heard:
    - I could help you write back.
    - Do you want help with the letter?
    - we could write a first line together
    - I have a pen and paper if you want them.
    - Would it help to say it out loud to me first?
    - want me to help you figure out what to write
  wary:
    - "*His hand covers the pocket.* Kind of you. That one's got to be in my own chicken scratch."
  warm:
    - "*He actually considers it.* Thank you. Not at a bus stop, I don't think. But it's less of a wall than it was."

- id: story_ortiz_seats_taken
  after: ortiz_seats
  quality: [hit]
  leads: true
  wary:
    - "*He breathes out, unsteadily.* Thank you. I didn't know what a person would say to that."
    - "*He keeps his eyes down.* I thought that would clear the bus stop. Thanks."
  warm:
    - "*He risks a look at you, eyes wet.* Ten years I've wondered how that would go over. Thank you."
    - "*He drags a sleeve across his face.* Okay. Thank you. I can breathe a little."

- id: story_ortiz_seats_ignored
  after: ortiz_seats
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He goes very still.* Ten years I kept that. Should've gone for eleven."
  withdrawn:
    - "*He turns his face to the shelter wall.* You didn't hear that."

- id: story_ortiz_seats_more
  after: ortiz_seats
  heard:
    - What do you mean?
    - Tell me more.
    - What do you mean, whose seat?
    - go on im listening
    - What has it been like, carrying that?
    - How do you feel about it now?
  leads: true
  wary:
    - "*He can barely be heard.* He was where I should have been. Over a sore back. I run it again every day."
  warm:
    - "One side of that cab came home. It was supposed to be his side. *He swallows.* I've never got past the arithmetic."

- id: story_ortiz_seats_fault
  needs: ortiz_seats
  heard:
    - It wasn't your fault.
    - You couldn't have known.
    - You didn't cause his death.
    - you're not to blame for swapping seats
    - All you did was ask to switch seats.
    - There was nothing you could have done.
  leads: true
  wary:
    - "*He nods, tiredly.* I'd tell any soldier of mine the same. I'd mean it, too. It just won't go in."
    - "Maybe so. *He shuts his eyes.* I don't mind hearing it, even if it slides off."
  warm:
    - "We'd swapped a hundred times. I know that. I know it everywhere but my chest."

- id: story_ortiz_seats_guilt
  needs: ortiz_seats
  heard:
    - You feel like it should have been you.
    - You've been blaming yourself for ten years.
    - thats so much guilt to carry
    - It sounds like you feel responsible for his death.
    - Do you blame yourself?
    - You feel he died in your place.
    - Being called a blessing must hurt when you feel so guilty.
  leads: true
  wary:
    - "*He nods without looking up.* It was my seat. There's no way to tell it where it isn't."
    - "Every day since. *His voice catches.* Strange, hearing it said outside my own head."
  warm:
    - "*His breath shakes.* Yeah. Every birthday I have, I figure it's one of his."

- id: story_ortiz_seats_danny
  needs: ortiz_seats
  heard:
    - What would Danny say?
    - Would he blame you?
    - Danny wouldn't want you to blame yourself.
    - what do you think hed tell you
    - I think he would forgive you.
    - Do you think Danny would hold it against you?
  leads: true
  wary:
    - "*He is quiet a good while.* He never held a grudge past lunch. I've had to do it for him."
  warm:
    - "*A laugh gets out, cracked down the middle.* He'd call me an idiot. Then he'd ask how the back was."

- id: story_ortiz_seats_told
  needs: ortiz_seats
  heard:
    - Have you ever told anyone about the seats?
    - Does anyone else know?
    - am i the first person youve told
    - You've carried that alone for ten years.
    - Have you kept that to yourself all this time?
    - That's a long time to keep a secret like that.
  leads: true
  wary:
    - "*He looks at his hands.* Never said it out loud till now. Not even to the dog."
  warm:
    - "It's been just me with it. *He looks over.* Now it's me and somebody at a bus stop."

- id: story_ortiz_seats_tell
  needs: ortiz_seats
  heard:
    - Are you afraid she'd blame you?
    - will you tell her about the seat
    - What do you think she'd say if she knew?
    - You're scared of how his mother would react.
    - Do you want his mother to know?
    - So that's why you can't write back.
  leads: true
  wary:
    - "*He touches the pocket.* I can't write her and leave it out. And I can't picture her face if I put it in."
  warm:
    - "If she knew, she might quit writing. Or she might not. I don't know which I could stand."

- id: story_ortiz_stamp_taken
  after: ortiz_stamp
  quality: [hit]
  leads: true
  wary:
    - "*He taps the envelope back in.* Thanks. It's only a stamp, but it's more than last year."
    - "*He nods, a little embarrassed.* Good of you. It sounds more possible out loud."
  warm:
    - "*He wipes his nose on his wrist.* Thank you. I believe she might get a letter this year."
    - "*He holds the envelope a moment longer.* That helps. More than you'd think."

- id: story_ortiz_stamp_ignored
  after: ortiz_stamp
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He pushes the envelope down out of sight.* Well. Stamps keep."
  withdrawn:
    - "*The envelope goes back in the pocket.* Dumb story anyway."

- id: story_ortiz_stamp_more
  after: ortiz_stamp
  heard:
    - Tell me more.
    - What do you mean?
    - go on
    - I'd love to hear that story.
    - What happened?
    - will you tell it to me
  wary:
    - "There was a goat in the road, and it wouldn't budge. Danny sang it one verse and it left. That's what I'd send her."
  warm:
    - "*His eyes crease.* Goat's blocking the whole convoy. Danny gets on the loudspeaker and sings to it. It left. She'd know him right away in that."

- id: story_ortiz_stamp_goat
  needs: ortiz_stamp
  heard:
    - Tell me about the goat.
    - He sang to a goat?
    - What happened with the goat?
    - haha he serenaded a goat
    - did the goat move
    - The goat story is wonderful.
  wary:
    - "Twenty trucks held up by one goat. Horns did nothing. Danny takes the loudspeaker, one verse, and it leaves."
  warm:
    - "*He is grinning before he can stop it.* One verse, and that goat walked off like it had been insulted. He was hurt. He had two more verses."

- id: story_ortiz_stamp_write
  needs: ortiz_stamp
  heard:
    - Will you write to her?
    - Are you going to send it?
    - do you think you'll answer her this year
    - When will you write it?
    - What's the next step with the letter?
    - Do you feel ready to write it down?
  wary:
    - "*He tilts his head.* Might do it this week. One page, just the goat. The rest could come some other year."
  warm:
    - "I can shove the radio down the table. Pen works. *He nods slowly.* Tomorrow, could be."

- id: story_ortiz_stamp_gift
  needs: ortiz_stamp
  heard:
    - She would love that story.
    - That story would mean a lot to his mom.
    - shed laugh so hard at that
    - You have a piece of him that she doesn't have yet.
    - That would be a real gift to her.
    - That's the perfect story to send.
  leads: true
  wary:
    - "*He looks at the blue ink.* I hope so. It's him all over."
  warm:
    - "I think she'd laugh. *He swallows.* I'd like to be the cause of that, for once."

- id: story_ortiz_stamp_step
  needs: ortiz_stamp
  heard:
    - Buying the stamp is a start.
    - That stamp is a big step.
    - a stamp is still progress
    - After ten years, buying that stamp took something.
    - You're closer to answering than you've ever been.
    - The stamp counts, even if that's all for now.
  leads: true
  wary:
    - "*He shrugs, pleased in spite of himself.* Stood in line for it and everything."
  warm:
    - "It's a good stamp. Got a bird on it. *He nods.* Be a shame to waste the bird."

- id: story_ortiz_stamp_enough
  needs: ortiz_stamp
  heard:
    - You don't have to tell her everything.
    - It could be just the goat story.
    - the letter doesnt have to be perfect
    - You can write to her when you're ready.
    - One story is all she asked for.
    - A few lines would be enough.
  leads: true
  wary:
    - "*He turns that over.* One story. That is all she asked for."
  warm:
    - "*His shoulders drop.* Huh. All this time I've been trying to write the whole thing at once."

# Maddie
- id: story_maddie_name_taken
  after: maddie_name
  quality: [hit]
  leads: true
  wary:
    - "*His fingers go quiet on the cup.* Nice of you. She's my favorite subject."
    - "*He nods, a little shy of it.* Thanks. I don't bring her up with just anybody."
  warm:
    - "*His whole face eases.* Thank you. She's the best thing I ever had a hand in."
    - "*He almost smiles.* I appreciate that. Does me good just saying her name."

- id: story_maddie_name_ignored
  after: maddie_name
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He stops tapping.* Anyway. Everybody's got kids."
  withdrawn:
    - "*His fingers close around the cup and stay still.*"

- id: story_maddie_name_more
  after: maddie_name
  heard:
    - What do you mean?
    - Tell me more.
    - Does it help?
    - go on
    - How does the counting work?
    - What do you mean, times like this?
    - why do you count
  leads: true
  wary:
    - "*He taps it out again.* One, two, three, four. When I'm rattled it slows me down to her speed."
  warm:
    - "She whispers the beat so she won't rush. Turns out it works on a grown man, too."

- id: story_maddie_name_age
  needs: maddie_name
  heard:
    - How old is she?
    - How old is your daughter?
    - What grade is Maddie in?
    - is she in middle school
    - What age is Maddie?
    - is she still little
  wary:
    - "Twelve. Seventh grade."
  warm:
    - "*He holds a hand level with his chest.* Twelve, seventh grade. Up to here already. Nobody cleared that with me."

- id: story_maddie_name_like
  needs: maddie_name
  heard:
    - What's she like?
    - Tell me about your daughter.
    - Tell me about Maddie.
    - what kind of kid is she
    - What do you love most about her?
    - Does she take after you?
    - What is Maddie into?
  leads: true
  wary:
    - "Smart. Stubborn, which is my side. Reads at the table."
    - "*He thinks.* Funny, in a dry way. Knows everything about octopuses, and will tell you."
  warm:
    - "*He stands a little taller.* She's got my chin and her own ideas. Notices everything, that kid."

- id: story_maddie_name_clarinet
  needs: maddie_name
  heard:
    - Is she good at the clarinet?
    - how long has she been playing
    - Does she enjoy the clarinet?
    - Is she in the school band?
    - The clarinet is a lovely instrument.
    - when did she start clarinet
  wary:
    - "Two years in the school band. First year was a goose in a culvert. She's good now, and she loves it."
  warm:
    - "*He tries not to look proud.* Two years in, and she's second chair. She's got plans for first."

- id: story_maddie_name_proud
  needs: maddie_name
  heard:
    - You must be proud of her.
    - She clearly means the world to you.
    - It sounds like thinking of her steadies you.
    - thats so sweet she helps you without knowing
    - So she's with you even at a bus stop.
    - Your face changes when you talk about her.
    - She sounds like a great kid.
  leads: true
  wary:
    - "*He nods at the cup.* She's a good kid. Does me more good than she knows."
    - "She's the one thing I don't have two minds about."
  warm:
    - "*He doesn't hide it.* I'd talk about her till the buses quit running."

- id: story_maddie_name_see
  needs: maddie_name
  until: maddie_sundays
  heard:
    - Does she live with you?
    - Do you see her much?
    - How often do you see your daughter?
    - where does Maddie live
    - Are you two close?
    - How are things between you two?
  leads: true
  wary:
    - "*He turns the cup around.* I see her. Not like I'd draw it up."
  warm:
    - "*He rubs his jaw.* That takes a little explaining."

- id: story_maddie_sundays_see
  needs: maddie_sundays
  heard:
    - Does she live with you?
    - Do you see her much?
    - How often do you see your daughter?
    - where does Maddie live
    - Who has custody?
    - when do you get to see her
  wary:
    - "She's with her mom, across town. I get every other Sunday."
    - "*He looks toward the river.* Every other Sunday, she's with me. The rest she's at Karen's."
  warm:
    - "Across town with Karen, and every other Sunday with me. I clean the place on Saturday."

- id: story_maddie_sundays_taken
  after: maddie_sundays
  quality: [hit]
  leads: true
  wary:
    - "*He shrugs one shoulder.* Kind of you. Some of it's my own doing."
    - "*He nods toward the river.* Appreciate it. I'd like to be better at the days I get."
  warm:
    - "*He swallows.* Thanks. It's not even good cereal."
    - "That's good to hear from somebody. *He rubs his neck.* I do try, with her."

- id: story_maddie_sundays_ignored
  after: maddie_sundays
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks away from the river.* It's only cereal."
  withdrawn:
    - "*He folds his arms.* That's family business anyhow."

- id: story_maddie_sundays_more
  after: maddie_sundays
  heard:
    - Tell me more.
    - What do you mean?
    - What's that like for you?
    - go on
    - How do you feel about that?
    - What are the days in between like?
  leads: true
  wary:
    - "One day with her, thirteen without. *He shrugs.* The box sits on top of the fridge where I can see it."
  warm:
    - "Twenty-six days a year. I did the math once. Wish I hadn't."

- id: story_maddie_sundays_miss
  needs: maddie_sundays
  heard:
    - It sounds like you miss her.
    - You must miss her on all the days in between.
    - every other sunday isnt much time
    - You wish you saw more of her.
    - It must be hard seeing your daughter so little.
    - I'm sorry you don't get more time with her.
    - Do you miss her?
  leads: true
  wary:
    - "*He nods.* They're good Sundays. There's just not many."
    - "Starts about when the car pulls away. Lasts thirteen days."
  warm:
    - "*His voice thickens.* All the time. She's taller every visit, and I never catch her at it."

- id: story_maddie_sundays_cereal
  needs: maddie_sundays
  heard:
    - What cereal does she like?
    - It's sweet that you keep buying her cereal.
    - what kind of cereal
    - You keep the cereal ready for her anyway.
    - Buying her cereal shows how much you care.
    - whats her favorite cereal
  wary:
    - "The kind with the marshmallows. *He shrugs.* I like having it in the house."
  warm:
    - "*He almost smiles.* Marshmallow kind. She picks those out and leaves me the gravel. I'll keep buying it."

- id: story_maddie_sundays_karen
  needs: maddie_sundays
  heard:
    - Do you get along with her mom?
    - How are things with Karen?
    - Is your ex supportive?
    - are you and your ex on good terms
    - Does Karen make it hard to see her?
    - What's Karen like?
  wary:
    - "We're polite. Karen's fair with me. She's not the bad guy in it."
  warm:
    - "Karen's good people. Never once kept Maddie from me. We get along best on a porch, about five minutes at a time."

- id: story_maddie_sundays_divorce
  needs: maddie_sundays
  heard:
    - When did you get divorced?
    - why did you and your wife split up
    - What happened with you and Karen?
    - How long have you two been apart?
    - I'm sorry about your marriage.
    - The divorce must have been hard.
  wary:
    - "Five years now. I wasn't easy to live with, and it wasn't easy to leave. Nobody won."
  warm:
    - "*He rubs his bare ring finger.* Five years back. She waited out the deployments, then waited some more with me sitting right there."

- id: story_maddie_sundays_do
  needs: maddie_sundays
  heard:
    - What do you do on your Sundays?
    - What do you and Maddie do together?
    - how do you spend your time with her
    - What's a Sunday with her like?
    - Where do you take her?
    - what do you two like doing
  leads: true
  wary:
    - "Cereal. Then we walk the dog down to the river. Then it's five o'clock somehow."
  warm:
    - "*He almost smiles.* We stay in, mostly. She holds the flashlight while I solder, and tells me I'm doing it wrong."

- id: story_maddie_sundays_hear
  needs: maddie_name
  until: maddie_concert
  heard:
    - Do you go to her concerts?
    - Do you get to hear her play?
    - Have you seen her perform?
    - does she have recitals
    - Do you go to her school events?
    - ever been to one of her band shows
  leads: true
  wary:
    - "*His eyes slide off to the road.* She has concerts. I've been."
  warm:
    - "*He takes a second too long.* I've been to hear her. That's a sore spot."

- id: story_maddie_concert_taken
  after: maddie_concert
  quality: [hit]
  leads: true
  wary:
    - "*He blinks, and drags in some cold air.* Okay. Thanks. I'm outside."
    - "*He finds the curb, then the sign.* Sorry. I heard you. That helped."
  warm:
    - "*He loosens his collar and finds your face.* Thanks. I was back in that gym a second."
    - "*His breath comes down by steps.* Good to have a voice to come back to. Thank you."

- id: story_maddie_concert_ignored
  after: maddie_concert
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He gets his breath back on his own. It takes a while.* Yeah. Never mind."
  withdrawn:
    - "*He pulls at his collar, staring through you.*"

- id: story_maddie_concert_more
  after: maddie_concert
  heard:
    - What do you mean?
    - Tell me more.
    - What can you hear?
    - go on
    - What was that like for you?
    - whats happening right now
  leads: true
  wary:
    - "*He pulls at his collar.* The cymbals. They went off, and it wasn't a gym anymore. Telling it brings them back."
  warm:
    - "*He makes himself breathe.* One crash, and all I knew was where the door was. It's still ringing some."

- id: story_maddie_concert_here
  after: maddie_concert
  heard:
    - You're outside now, with plenty of air.
    - You're not in the gym anymore.
    - youre at the bus stop youre safe
    - There are no cymbals here.
    - You're here with me on Alder Street.
    - No doors are shut here, there's lots of room.
  leads: true
  wary:
    - "*He tips his head back until he finds the sky.* Outside. No ceiling. Okay."
  warm:
    - "*He takes in a chestful of cold air.* Alder Street. Never been so glad to see it. Thanks."

- id: story_maddie_concert_shame
  needs: maddie_concert
  heard:
    - It must have hurt that she saw you leave.
    - You wanted so much to stay for her.
    - sounds like you feel you let her down
    - You feel ashamed of walking out.
    - I'm so sorry that happened at her concert.
    - Seeing her face as you left must have been heartbreaking.
  leads: true
  wary:
    - "*He nods, swallowing.* One hour, sitting down. It's all she wanted from me."
    - "It's her face I keep. She'd just found me in the crowd."
  warm:
    - "*His voice cracks.* Yeah. I'd ironed a shirt and everything."

- id: story_maddie_concert_blame
  needs: maddie_concert
  until: maddie_careful
  heard:
    - It wasn't your fault.
    - You didn't choose to react that way.
    - Leaving doesn't make you a bad dad.
    - you couldn't help it
    - Your body took over, that's not on you.
    - You didn't walk out on purpose.
  leads: true
  wary:
    - "*He lets a breath go.* Maybe so. From the stage it looks the same either way."
  warm:
    - "I know I didn't pick it. *He nods slowly.* It's good to hear somebody else say so."

- id: story_maddie_concert_showed
  needs: maddie_concert
  heard:
    - You still showed up for her.
    - You went, even knowing it would be hard.
    - it took guts to go to that concert at all
    - You sat in a packed gym for her.
    - She saw that you came.
    - You tried, and that matters to a kid.
  leads: true
  wary:
    - "*He considers it.* I did go. I tend to leave that part off."
  warm:
    - "I made it through three songs. *He nods.* I do try to count those."

- id: story_maddie_concert_after
  needs: maddie_concert
  heard:
    - Where did you go after you left?
    - Did you go back in?
    - What did you do after you walked out?
    - did you miss the rest of the concert
    - Where did you end up that night?
    - did you wait outside for her
  wary:
    - "Spent the rest in the parking lot, between two minivans. I heard them clap from there."
  warm:
    - "*He rubs the back of his neck.* Sat on a curb in the parking lot till it let out. I'd brought her carnations. They're probably still under that seat."

- id: story_maddie_concert_her
  needs: maddie_concert
  until: maddie_quiet
  heard:
    - How did she take it?
    - Was Maddie upset?
    - What did she say afterward?
    - was she angry with you
    - How have things been with her since?
    - How did she react?
  leads: true
  wary:
    - "*He shakes his head.* She finished the piece. Never made a fuss."
  warm:
    - "Never dropped a note, and never said a hard word. *His mouth tightens.* I chew on that."

- id: story_maddie_quiet_taken
  after: maddie_quiet
  quality: [hit]
  leads: true
  wary:
    - "*He nods at the cup.* Thanks. It's a hard one to complain about, a kid being nice."
    - "*He clears his throat.* Appreciate that. I haven't had anywhere to put it."
  warm:
    - "*He blinks a few times.* Thank you. That one's been sitting on me since spring."
    - "*He leaves the rim alone.* That helps some. I didn't think it'd make sense to anybody."

- id: story_maddie_quiet_ignored
  after: maddie_quiet
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He flicks a shred of cup rim away.* Kids grow out of things. That's all that is."
  withdrawn:
    - "*He nods once, to nobody.* Boring anyway."

- id: story_maddie_quiet_more
  after: maddie_quiet
  heard:
    - What do you mean?
    - Tell me more.
    - Why would you want her to be mad?
    - go on
    - How would mad be better?
    - What's that like for you?
  leads: true
  wary:
    - "You get mad at somebody you were counting on. *He shrugs.* She's quit counting."
  warm:
    - "*He looks at the cup.* Mad would mean she still expected me. This is just her being polite."

- id: story_maddie_quiet_hurts
  needs: maddie_quiet
  heard:
    - Her kindness hurts more than anger would.
    - It must hurt that she's stopped inviting you.
    - feels like shes given up on you coming
    - If she were mad, you'd know she still expected you.
    - You feel shut out of her life.
    - I'm sorry she doesn't ask you anymore.
  leads: true
  wary:
    - "*He nods.* It stings. And she says it so nice, too."
    - "Yeah. I got let off, and I never wanted off."
  warm:
    - "*He presses his lips together.* That's it. I'd take a slammed door, and that's me saying it."

- id: story_maddie_quiet_tickets
  needs: maddie_quiet
  heard:
    - Do you still have the tickets?
    - She made you tickets?
    - the marker tickets are so sweet
    - What did the tickets say?
    - You must miss getting those tickets.
    - did you keep any of them
  wary:
    - "Kept them all. Purple marker. Admit one dad."
  warm:
    - "*He touches his back pocket.* Got one on me. Admit one dad, no refunds. She perforated it with a fork."

- id: story_maddie_quiet_talk
  needs: maddie_concert
  heard:
    - Have you talked to her about it?
    - Does she know why you left?
    - Have you explained it to Maddie?
    - does she understand what happens to you
    - What did you tell her?
    - Did you talk to her about the concert?
  wary:
    - "Told her it was something I ate. *He grimaces.* She said, okay, Dad."
  warm:
    - "Never told her the real reason. I've got a speech. Then she's standing there and I ask about math."

- id: story_maddie_quiet_loves
  needs: maddie_quiet
  heard:
    - She still loves you.
    - Maybe she's trying to protect you.
    - I bet she still wants you there.
    - She sounds like a caring kid.
    - she doesn't want to put pressure on you
    - She does that because she loves you.
  leads: true
  wary:
    - "*He nods, not happily.* She's got a big heart. I'd like to be less work for it."
  warm:
    - "I expect that's so. *He swallows.* She ought to be spending all that on a hamster or something."

- id: story_maddie_quiet_next
  needs: maddie_concert
  until: maddie_thursday
  heard:
    - Is there another concert coming up?
    - Would you go again?
    - Will you go to her next concert?
    - when does she play next
    - Do you want to try again?
    - will there be another chance to hear her
  wary:
    - "*He studies the timetable.* They keep having them. I haven't got further than that out loud."
  warm:
    - "There's always another one, and wanting to isn't the trouble. *He rubs his jaw.* Give me time on that."

- id: story_maddie_careful_taken
  after: maddie_careful
  quality: [hit]
  leads: true
  wary:
    - "*He presses his lips together until they hold.* Thanks. That's the worst one I've got."
    - "*He nods, not trusting his voice at first.* Thanks for that. It's hard to look at straight."
  warm:
    - "*He wipes his eyes with the heel of his hand.* Thank you. I don't want to leave it like that with her."
    - "*He lets out a shaky breath.* That's kind. I can't believe I got it out."

- id: story_maddie_careful_ignored
  after: maddie_careful
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks at you, then a long way past you.* That was my daughter I was talking about."
  withdrawn:
    - "*He covers his mouth with one hand and keeps it there.*"

- id: story_maddie_careful_more
  after: maddie_careful
  heard:
    - What do you mean?
    - Tell me more.
    - What do you mean, she's the noise?
    - go on
    - What makes you think that?
    - How does that feel?
  leads: true
  wary:
    - "She's seen me jump, and she's decided it's her doing. So she tiptoes. *He swallows.* In her own dad's kitchen."
  warm:
    - "*He shakes his head.* She used to be such a loud kid. Now she checks my face before she sneezes."

- id: story_maddie_careful_heart
  needs: maddie_careful
  heard:
    - It breaks your heart that she thinks she's the problem.
    - You're afraid she's making herself small for you.
    - You want her to be as loud as she likes.
    - it must hurt to watch her tiptoe around you
    - You don't want her to have to be careful with you.
    - You're worried that she blames herself.
  leads: true
  wary:
    - "*He nods hard, once.* I'm supposed to be the careful one. She's supposed to be a kid."
    - "That's it. *His jaw works.* Two hands, every time, and it about takes my legs out."
  warm:
    - "*His eyes fill.* Yeah. I'd give anything to have to tell her to keep it down."

- id: story_maddie_careful_tell
  needs: maddie_careful
  heard:
    - What would you say to her?
    - What do you wish she knew?
    - what do you want to tell her
    - If she were here, what would you tell her?
    - What would you like Maddie to hear from you?
    - How would you put it to her?
  leads: true
  wary:
    - "*He works his jaw.* It was never you. Four words. You'd think I could lift that."
  warm:
    - "I'd say, bang the cupboards, kid. I'll jump, and then I'll come down, and I'll be glad you're in my kitchen."

- id: story_maddie_careful_could
  needs: maddie_careful
  heard:
    - Could you tell her what you just told me?
    - do you want to tell her that
    - I think she'd love to hear that from you.
    - What stops you from telling her?
    - Why haven't you told her?
    - It's not too late to tell her.
  leads: true
  wary:
    - "I want to. I'm scared I'll come apart in the middle, and then she'll have that to be careful of."
  warm:
    - "*He rubs his eyes.* I never had the words lined up before. I guess I just heard them."

- id: story_maddie_careful_father
  needs: maddie_name
  heard:
    - You're a good dad.
    - You obviously love her very much.
    - She's lucky to have a father who cares so much.
    - you sound like a great father
    - Only a loving dad would notice that.
    - It's clear how much you care about your daughter.
  leads: true
  wary:
    - "*He looks hard at the curb.* The loving her part I've got. It's the delivery."
    - "Thanks. *He clears his throat.* It's the job I most want to be good at."
  warm:
    - "*It takes him a moment.* Thank you. She makes me want to earn that."

- id: story_maddie_careful_fault
  needs: maddie_careful
  heard:
    - It's not your fault.
    - You haven't ruined anything with her.
    - its not her fault and its not yours either
    - You never asked her to be quiet.
    - Neither of you did anything wrong.
    - You haven't damaged her.
  leads: true
  wary:
    - "*He takes a while.* I hope that's so. It's still mine to put right."
  warm:
    - "*He nods, wet-eyed.* I'd like to believe that. She's only twelve. There's some time."

- id: story_maddie_thursday_taken
  after: maddie_thursday
  quality: [hit]
  leads: true
  wary:
    - "*He nods, testing it.* Thanks. It sounds less crazy with somebody listening."
    - "*He rubs his jaw.* Appreciate it. You're the first I've tried it on."
  warm:
    - "*He breathes a little easier.* Thank you. I might go home and iron a shirt."
    - "*He stands a bit straighter.* That helps. It's nearly starting to feel like a plan."

- id: story_maddie_thursday_ignored
  after: maddie_thursday
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He shrugs it off.* Just a thought. I'll probably be working."
  withdrawn:
    - "*He shakes his head.* It was a stupid idea."

- id: story_maddie_thursday_more
  after: maddie_thursday
  heard:
    - Tell me more.
    - What do you mean?
    - How would that work?
    - go on
    - What would that be like?
    - how would you do it
  leads: true
  wary:
    - "*He lays it out with the edge of his hand.* Door's ten feet from the clarinets. Air at my back. She could see me from her chair."
  warm:
    - "I'd be half in and half out, with nobody's knees in the way. And she'd know ahead that it isn't her."

- id: story_maddie_thursday_go
  needs: maddie_thursday
  heard:
    - Will you go on Thursday?
    - Are you going to the concert?
    - do you think youll make it
    - I hope you make it on Thursday.
    - what time is the concert
    - So are you going to do it?
  wary:
    - "It's at seven. I've asked for the night off. That's not a yes, but it's paperwork."
  warm:
    - "*He nods slowly.* Seven o'clock. I mean to be at that door by half past six."

- id: story_maddie_thursday_call
  needs: maddie_thursday
  heard:
    - Will you call her?
    - When will you phone Maddie?
    - Calling her first is a lovely idea.
    - are you gonna tell her beforehand
    - That phone call would mean a lot to her.
    - Do you want to practice the call with me?
  wary:
    - "The call's the harder half. *He touches his pocket.* I'll run it by the dog first, then try her."
  warm:
    - "*He checks his watch.* She's done with homework by eight. I've got the words now. I think I might call tonight."

- id: story_maddie_thursday_plan
  needs: maddie_thursday
  heard:
    - The side door sounds like a good plan.
    - You found a way to be there for her.
    - thats a great plan
    - That's a dad who keeps trying.
    - You've really thought this through.
    - It would mean so much to her to see you there.
    - You sound hopeful about Thursday.
  leads: true
  wary:
    - "*He nods, testing it.* It's just a door. I can stand by a door."
  warm:
    - "*One side of his mouth lifts.* Walked the route twice. First thing I've looked forward to in a while."

- id: story_maddie_thursday_cymbals
  needs: maddie_thursday
  heard:
    - What if the cymbals go off again?
    - Are you nervous about the concert?
    - What would make Thursday easier?
    - what if you have to leave again
    - Going back there must be scary.
    - How will you handle the noise this time?
  wary:
    - "It worries me. Karen sent the program, so I looked up where the cymbals come in. Twice, both near the end."
  warm:
    - "*He rubs a palm on his jeans.* Scares me stiff. But from that door it's one step out, and one step back in."

- id: story_maddie_thursday_offer
  needs: maddie_thursday
  heard:
    - Do you want me to come with you on Thursday?
    - I could stand by the door with you.
    - want some company at the concert
    - Could someone go with you to the concert?
    - I can give you a ride to the school.
    - Would it help to have somebody there with you?
  wary:
    - "*He shakes his head, not hard.* Kind thought. I'll get myself there. Karen would keep an eye out, if I asked."
  warm:
    - "That's a good thought. I think I need to get to that door on my own, though."

# The veterans' group
- id: story_group_sleep_taken
  after: group_sleep
  quality: [hit]
  leads: true
  wary:
    - "*He stifles a yawn with his jaw.* Decent of you. I forget it isn't normal."
    - "*He nods, heavy-eyed.* Thanks. I don't generally own up to it."
  warm:
    - "*He blinks, slow and heavy.* Appreciate that. It's kind of a rest, just admitting it."
    - "*He lets the wall hold him up.* Thank you. It's taken more off me than I let on."

- id: story_group_sleep_ignored
  after: group_sleep
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He drops his hand from his eye.* Well. Everybody's tired."
  withdrawn:
    - "*He drinks some lukewarm coffee and watches the road.*"

- id: story_group_sleep_more
  after: group_sleep
  heard:
    - What do you mean?
    - Tell me more.
    - What's that like?
    - louder how
    - go on
    - How does that affect you?
    - Only three hours?
  leads: true
  wary:
    - "Three hours leaves you no padding. A dropped fork goes right to the bone."
  warm:
    - "*He rubs his eyes.* Like wearing your nerves outside your coat. By this time of day, everything's a bang."

- id: story_group_sleep_tired
  needs: group_sleep
  heard:
    - You must be exhausted on three hours.
    - Three hours is nowhere near enough sleep.
    - no wonder youre jumpy with so little sleep
    - Anyone would be worn thin on that little rest.
    - I'm sorry you can't sleep.
    - Those nights sound so long.
  leads: true
  wary:
    - "*He nods slowly.* I'm tired clear through. You get so you think that's just your personality."
    - "It adds up. I quit keeping the total."
  warm:
    - "*He shuts his eyes a second.* Yeah. And I used to be able to sleep on a tailgate."

- id: story_group_sleep_watch
  needs: group_sleep
  heard:
    - It's like you're still on guard duty at night.
    - You never get to feel safe enough to rest.
    - why do you check the locks
    - Even at home you can't switch off.
    - What are you listening for at night?
    - You're on watch all night.
  leads: true
  wary:
    - "*He shrugs.* I know nobody's coming. I just can't lie down till I've made sure."
  warm:
    - "Some part of me thinks it's still my turn on watch, and nobody's come to relieve it."

- id: story_group_sleep_why
  needs: group_sleep
  heard:
    - What keeps you awake?
    - Do you have bad dreams?
    - Why can't you sleep?
    - is it nightmares
    - What wakes you up?
    - is it your thoughts that keep you up
    - Do you have nightmares?
    - do you dream about the war
  wary:
    - "Some nights it's dreams. Mostly I just come awake like somebody called me."
  warm:
    - "*He rolls his neck.* Dreams, now and then. More often a pipe knocks, and I'm standing up before I know why."

- id: story_group_sleep_long
  needs: group_sleep
  heard:
    - How long have you been sleeping like that?
    - How long has that been going on?
    - is it every night
    - When did the sleep trouble start?
    - When did you last get a full night?
    - have you always slept badly
  wary:
    - "Most every night since I got out. Nine years."
  warm:
    - "Nine years, about every night. I got seven hours once, with the flu. I think of it fondly."

- id: story_group_sleep_nights
  needs: group_sleep
  heard:
    - What do you do when you can't sleep?
    - Does anything help you sleep?
    - what do you do all night
    - How do you get through the nights?
    - What helps you rest?
    - how do you pass the time when youre awake
  leads: true
  wary:
    - "I get a radio going low and see how far off a station I can pull in. It's not sleep, but it's sitting down."
  warm:
    - "Wait for the dryers to start up downstairs. That hum's the best thing I've found. Me and the dog get twenty minutes out of it."

- id: story_group_keys_taken
  after: group_keys
  quality: [hit]
  leads: true
  wary:
    - "*Something jingles in his pocket.* Good of you. It's a sore spot, for a driver."
    - "*He nods after the traffic.* Appreciate that. People mostly figure I lost my license."
  warm:
    - "*He closes his hand around the key.* Thanks. Never scratched a thing I parked."
    - "*He looks down the road.* That's kind. I don't tell people why, as a rule."

- id: story_group_keys_ignored
  after: group_keys
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He pushes his hand deep in his pocket.* Bus is fine. Two dollars."
  withdrawn:
    - "*He lets the next pickup pass without a glance.*"

- id: story_group_keys_more
  after: group_keys
  heard:
    - What do you mean?
    - Tell me more.
    - What's that like for you?
    - go on
    - How does that feel?
    - Can you say more about that?
  leads: true
  wary:
    - "I own a perfectly good pickup, and I stand here with exact change. It doesn't sit well."
  warm:
    - "*He jingles the pocket.* Driving was the thing I was. Now I'm a passenger with a key."

- id: story_group_keys_why
  needs: group_keys
  until: group_highway
  heard:
    - Why don't you drive anymore?
    - What made you stop driving?
    - Did you lose your license?
    - how come you quit driving
    - Can't you drive now?
    - What changed?
  leads: true
  wary:
    - "License is good. Truck's good. *He shrugs.* That narrows it down."
    - "Nobody took it away from me. I quit on my own."
  warm:
    - "*He fingers the key through the cloth.* It was my own call. Not one I like telling."

- id: story_group_keys_miss
  needs: group_keys
  heard:
    - It sounds like you miss driving.
    - Do you miss driving?
    - You miss being behind the wheel.
    - giving up driving must have been a real loss
    - I'm sorry you had to stop driving.
    - It's like you lost a part of yourself along with the truck.
  leads: true
  wary:
    - "*He looks after the traffic.* I did like a long road."
    - "I miss it every time one goes by. My right foot still works the bus floor."
  warm:
    - "*He nods slowly.* More than I'd have guessed. It was the one place I always knew what to do."

- id: story_group_keys_good
  needs: group_keys
  heard:
    - You were really good at it.
    - You sound proud of your driving.
    - backing a trailer like that takes real skill
    - You must have been a great driver.
    - Through a keyhole, that's impressive.
    - Eleven years of driving is something to be proud of.
  leads: true
  wary:
    - "*His chin comes up a little.* I was good. They used to send the new ones to watch me park."
  warm:
    - "Forty feet of trailer, in the dark, on mirrors. *He nearly smiles.* It's not bragging if there were witnesses."

- id: story_group_keys_key
  needs: group_keys
  heard:
    - why do you keep the key
    - You still carry the key, though.
    - Would you like to drive again?
    - Part of you hasn't given up on driving.
    - What does the key mean to you?
    - Do you think you'll ever drive again?
  leads: true
  wary:
    - "*He feels for it.* Taking it off the ring would be saying never. I haven't said never."
  warm:
    - "I'd like to take her up to the lake some morning, windows down. So the key stays."

- id: story_group_keys_truck
  needs: group_keys
  heard:
    - Do you still have the truck?
    - What kind of truck is it?
    - where do you keep your truck
    - Does your pickup still run?
    - What did you drive?
    - is the truck just sitting there
  wary:
    - "Old Ford, parked behind the laundromat. I start it once a week so it's ready. For what, I couldn't say."
  warm:
    - "*He nods slowly.* Old green Ford, out back of my building. Runs fine. I still change the oil."

- id: story_group_highway_taken
  after: group_highway
  quality: [hit]
  leads: true
  wary:
    - "*His hand opens, a finger at a time.* Yeah. I hear you. I'm back."
    - "*He blinks at the gutter until it is a gutter.* Okay. Thanks. Alder Street."
  warm:
    - "*He pulls his eyes up and breathes.* Thanks. Went off for a second there."
    - "*He shakes out his hand.* That helped. Usually I have to find my own way back."

- id: story_group_highway_ignored
  after: group_highway
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He comes back by himself, slowly, gray in the face.* Huh. Sure."
  withdrawn:
    - "*He goes on staring at the gutter, knuckles white.*"

- id: story_group_highway_more
  after: group_highway
  heard:
    - What do you mean?
    - Tell me more.
    - What was that like for you?
    - go on
    - What was going through your mind?
    - what happened to you in that moment
  leads: true
  wary:
    - "*He drags his eyes up.* I knew it was trash. My foot knew different, and it wouldn't come off the brake."
  warm:
    - "*He gets a breath in.* I was dead sure that if I rolled one more yard, that was it for everybody."

- id: story_group_highway_here
  after: group_highway
  heard:
    - You're at the bus stop with me.
    - You're not on the highway now.
    - youre safe theres nothing in the road
    - Nothing here needs watching.
    - Come back to me, James, you're on Alder Street.
    - That's over, you're standing on the sidewalk.
  leads: true
  wary:
    - "*He looks down at his boots, and shifts them.* Sidewalk. Not driving. Okay."
  warm:
    - "*His hand lets go of the wheel.* Bus stop. Right. Thanks for fetching me."

- id: story_group_highway_fear
  needs: group_highway
  heard:
    - Freezing like that must have been terrifying.
    - Being stuck there with all those horns sounds awful.
    - you must have felt so trapped on that highway
    - In that moment the danger felt completely real.
    - I'm sorry that happened to you on the road.
    - You were terrified and nobody around you knew why.
  leads: true
  wary:
    - "*He swallows.* Scared as I've ever been. On a clear day, by an outlet mall."
  warm:
    - "*He nods.* All those people honking, and I thought I was saving their lives."

- id: story_group_highway_sense
  needs: group_highway
  heard:
    - It doesn't sound stupid.
    - That's not stupid at all.
    - It wasn't your fault that you froze.
    - Your training kicked in.
    - your body was trying to protect you
    - Over there that would have meant danger.
    - It makes sense that you stopped.
  leads: true
  wary:
    - "*He lets out some air.* It'd have been the right call, somewhere else. Thanks."
  warm:
    - "Good of you. Noticing that stuff kept people alive once. Nobody showed me where it shuts off."

- id: story_group_highway_bag
  needs: group_highway
  heard:
    - Why a trash bag?
    - What was in the bag?
    - Did it remind you of something?
    - did you think it was a bomb
    - What did you think the bag was?
    - Why did the bag scare you?
  wary:
    - "*He wets his lips.* Where I learned the job, nothing by the road was just trash. This one was leaves."
  warm:
    - "Over there, that's how they hid things. *He shakes his head.* This was somebody's leaves."

- id: story_group_highway_then
  needs: group_highway
  heard:
    - Was anyone hurt on the highway?
    - How did you get home that day?
    - How long were you stuck there?
    - What happened next?
    - did anyone stop to help you
    - Did you crash?
  wary:
    - "Sat there twenty minutes. Nobody hurt. A trooper moved the truck and ran me home."
  warm:
    - "*He rubs his wrist.* Twenty minutes, they said, and nobody hit me, which was luck. A trooper took me home. Nice kid."

- id: story_group_highway_since
  needs: group_highway
  heard:
    - Have you driven since?
    - when did you freeze on the highway
    - How long ago was that?
    - Was that the last time you drove?
    - How long since you've been behind the wheel?
    - ever tried driving again after that
  wary:
    - "Three years back. Haven't had it on a road since."
  warm:
    - "Three years, and not a mile since. I won't bet other people on it twice."

- id: story_group_door_taken
  after: group_door
  quality: [hit]
  leads: true
  wary:
    - "*He eyes the cup.* Huh. Thanks. It's a long ride for a bad coffee."
    - "*He scuffs a heel.* That's nicer than what I've been telling myself since the door."
  warm:
    - "*He nods a little.* Thank you. Makes it feel less like a wasted day."
    - "*He looks back up the street.* Appreciate it. I've been chewing on that door all afternoon."

- id: story_group_door_ignored
  after: group_door
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks back up the street, then at his boots.* Yeah. Wasted trip."
  withdrawn:
    - "*He stares at what is left in the cup.* Three's probably enough."

- id: story_group_door_more
  after: group_door
  heard:
    - What do you mean?
    - Tell me more.
    - What was that like?
    - go on
    - So you didn't go in?
    - What happened today?
  leads: true
  wary:
    - "Never went in. I get there early, stand outside it, and then it's too late to be on time."
  warm:
    - "*He shows you his free hand.* Had this on the handle today. Could hear them laughing. Then I was at the gas station."

- id: story_group_door_why
  needs: group_door
  until: group_useful
  heard:
    - What stops you from going in?
    - Why didn't you go inside?
    - What happens when you get to the door?
    - what are you afraid of in there
    - What makes the group so hard?
    - What would it mean to walk in?
  leads: true
  wary:
    - "*He frowns up the street.* Well, it's not locked. I've watched other people use it."
    - "My feet just quit. I've been trying to work out what they know."
  warm:
    - "Been asking myself the whole walk down. It's not the people. It's something about me in that room."

- id: story_group_door_torn
  needs: group_door
  heard:
    - Part of you wants to go in and part of you can't.
    - It sounds like you're frustrated with yourself for not going in.
    - walking through that door must be really hard
    - You feel like you failed today.
    - It makes sense that the door is scary.
    - You get so close and then something stops you.
  leads: true
  wary:
    - "*He nods.* Half of me takes the bus over. The other half buys the coffee."
  warm:
    - "That's it. *He shakes his head.* I've gone through worse doors with less thought."

- id: story_group_door_counts
  needs: group_door
  heard:
    - Getting to the door counts.
    - You showed up three times.
    - It takes courage to keep going back.
    - that's still progress
    - You keep trying, and that matters.
    - Three trips to that door isn't failing.
  leads: true
  wary:
    - "*He grunts.* First time, I stayed across the street. So there's a trend."
  warm:
    - "Hadn't added it up that way. *He considers.* At this rate I'm in by Easter."

- id: story_group_door_back
  needs: group_door
  until: group_chairs
  heard:
    - Will you go back?
    - Are you going to try again?
    - Maybe next time you'll go in.
    - when does the group meet again
    - Do you think there'll be a fourth time?
    - is it on every week
  wary:
    - "They meet every week. I swore off it after the second time, so I'll probably be there."
  warm:
    - "*He scuffs a heel.* Same time next week. I expect I'll go look at the door some more."

- id: story_group_door_offer
  needs: group_door
  heard:
    - Would it help if someone went with you?
    - I could walk to the door with you next time.
    - want me to come with you to the group
    - I'd wait outside the meeting with you, if you like.
    - Do you want company next week?
    - Could somebody meet you at the door?
  wary:
    - "*He looks thrown.* Then there'd be two of us on the sidewalk. It's a kind thought. Let me chew on it."
  warm:
    - "That's a real decent thought. *He shakes his head slowly.* I think that last yard I have to do myself."

- id: story_group_door_what
  needs: group_door
  heard:
    - What kind of group is it?
    - How did you hear about the group?
    - where do they meet
    - What do they do at the meetings?
    - What does the sign on the door say?
    - who runs the veterans group
  wary:
    - "Vets sitting in a circle, in a hall up the street. I got it off a flyer. Sign says all eras, come on in."
  warm:
    - "All I know is the flyer and the sign. Vets run it, in a hall up there. They talk. All eras, come on in. I've got it memorized."

- id: story_group_useful_taken
  after: group_useful
  quality: [hit]
  leads: true
  wary:
    - "*The sergeant goes out of his shoulders.* Thanks. I didn't know that was in there till I said it."
    - "*He nods stiffly.* I appreciate it. Not an easy thing for a sergeant to own."
  warm:
    - "*He nods, throat working.* Thank you. That's the most looked after I've been in a while."
    - "*He breathes out.* That goes in deep. Thanks."

- id: story_group_useful_ignored
  after: group_useful
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He slumps back against the wall.* Well. There you have it."
  withdrawn:
    - "*He gives one short nod, as though something has been confirmed.*"

- id: story_group_useful_more
  after: group_useful
  heard:
    - What do you mean?
    - Tell me more.
    - What's that like for you?
    - go on
    - What would be so bad about that?
    - How does that feel?
  leads: true
  wary:
    - "I know how to be the one with the clipboard. *He opens his hand.* I don't know what I am in the other chair."
  warm:
    - "As long as somebody else was worse off, I was fine. It's how I stayed fine."

- id: story_group_useful_miss
  needs: group_useful
  heard:
    - You miss being needed.
    - Looking after people was who you were.
    - all that care and nowhere to put it
    - It sounds like you've lost your sense of purpose.
    - It's hard to go from helping to needing help.
    - You miss being the one people lean on.
  leads: true
  wary:
    - "*He nods.* I was good at it, is the thing. Then one day there was nobody to count."
    - "That's it. I still wake up with a list, and there's nobody on it."
  warm:
    - "*His throat works.* Yeah. I could still give you all eighteen boot sizes."

- id: story_group_useful_sergeant
  needs: group_useful
  heard:
    - They were lucky to have you.
    - You must have been a good sergeant.
    - you really cared about your soldiers
    - You took such good care of them.
    - Those eighteen people trusted you.
    - It sounds like you were a great leader.
  leads: true
  wary:
    - "*He looks at his boots.* I tried to be worth it. They made it easy, mostly."
  warm:
    - "*He nearly smiles.* One named a kid after me. Middle name, but still."

- id: story_group_useful_soldiers
  needs: group_useful
  heard:
    - Do you keep in touch with your soldiers?
    - Where are your guys now?
    - do any of them still call
    - Do you ever hear from them?
    - Do your soldiers know how you're doing?
    - could you reach out to any of the eighteen
  wary:
    - "They're scattered all over. A few text at Christmas, and I tell them I'm doing great."
  warm:
    - "All over the map. One's a nurse now. I keep it to Christmas. Can't have them seeing me like this."

- id: story_group_useful_you
  needs: group_useful
  heard:
    - Who looked after you?
    - Who takes care of you now?
    - You deserve looking after too.
    - it's okay to be the one who needs help
    - Maybe it's your turn to be looked after.
    - who did you go to
  leads: true
  wary:
    - "*He starts to answer and comes up empty.* It wasn't set up to run that direction."
  warm:
    - "Never had a turn at that. *He frowns.* I wouldn't know where to put my hands."

- id: story_group_useful_tell
  needs: group_useful
  heard:
    - What would you tell one of your soldiers?
    - What if one of your guys was standing outside that door?
    - would you think less of a soldier who went in
    - You'd never judge one of your soldiers for needing help.
    - What would the sergeant in you say?
    - What advice would you give one of the eighteen?
  leads: true
  wary:
    - "*He grunts.* I'd tell him to get in there, and I'd be proud of him. It's different when it's me. Don't ask how."
  warm:
    - "If it was one of mine, I'd walk him in myself and think the world of him. *He frowns.* I hear it. I do."

- id: story_group_useful_needed
  needs: group_useful
  until: group_chairs
  heard:
    - You could help the other veterans.
    - Maybe someone in that group needs you.
    - You still have a lot to offer.
    - people still need you
    - You're not useless.
    - You're still someone who looks out for people.
  leads: true
  wary:
    - "*He looks back up the street, thinking.* Could be. It's hard to see from the sidewalk."
  warm:
    - "*He chews on it.* Maybe so. I never could quit checking who's limping."

- id: story_group_chairs_taken
  after: group_chairs
  quality: [hit]
  leads: true
  wary:
    - "*He shrugs, a bit embarrassed.* Thanks. It's only chairs, but I can do chairs."
    - "*He nods up the street.* Appreciate that. It held up all right, said out loud."
  warm:
    - "*He flexes his free hand.* Thank you. First time I've thought about that place and not felt sick."
    - "*He almost grins.* That's good to hear. Now I've told somebody, I suppose I'm on the hook."

- id: story_group_chairs_ignored
  after: group_chairs
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He lets his hand drop.* He's managed this long, I guess."
  withdrawn:
    - "*He looks the other way down the street.* They're only chairs."

- id: story_group_chairs_more
  after: group_chairs
  heard:
    - Tell me more.
    - What do you mean?
    - How would that feel?
    - go on
    - What would that be like?
    - why the chairs
  leads: true
  wary:
    - "I wouldn't be going to the group. I'd be giving a man a hand. *He shrugs.* Same door, but I can see getting through it."
  warm:
    - "It's a job. Give me a job and I can walk into anywhere. He's setting them up crooked, too."

- id: story_group_chairs_go
  needs: group_chairs
  heard:
    - Will you go back?
    - Will you go early next week?
    - are you going to do it
    - What time does he set up?
    - Do you think you'll really go?
    - I hope you go next week.
  wary:
    - "He starts about half past two. There's a bus gets me there. I'm only promising chairs."
  warm:
    - "*He nods slowly.* Half past two, next week. I believe I'll go."

- id: story_group_chairs_idea
  needs: group_chairs
  heard:
    - Helping with the chairs sounds like a good idea.
    - I bet he'd be glad of the help.
    - thats a great way in
    - Even from outside, you spotted who needed a hand.
    - You found a way to walk in as a helper.
    - That's the sergeant in you, looking after him.
  leads: true
  wary:
    - "*He shrugs, pleased and hiding it.* Somebody ought to. That hip's not improving."
  warm:
    - "*He nods.* It'd be good to be some use. I'd have him done in five minutes."

- id: story_group_chairs_stay
  needs: group_chairs
  heard:
    - do you think you'll stay for the meeting
    - Would you sit down afterward?
    - What happens once the chairs are out?
    - Might you join in after setting up?
    - will you stick around after
    - Maybe you'll end up sitting in one.
  wary:
    - "*He holds up a palm.* Chairs first. I'll see what my feet do after."
  warm:
    - "Well, they'd need putting away after. So I'd have to wait around somewhere."

- id: story_group_chairs_enough
  needs: group_chairs
  heard:
    - It can be just the chairs.
    - You don't have to stay for the meeting.
    - just the chairs is enough
    - You can leave right after if you want.
    - No pressure to do more than set up.
    - You could do only the chairs for as long as you like.
  leads: true
  wary:
    - "*His shoulders loosen.* Just the chairs. Put that way, I can about see it."
  warm:
    - "*He nods.* That's the deal I'm making with myself. Good to have a witness."

- id: story_group_chairs_man
  needs: group_chairs
  heard:
    - Who is the old man?
    - Have you talked to the man with the chairs?
    - Has he noticed you?
    - is the old guy a veteran too
    - Do you know the guy who sets up?
    - What's the old fellow's name?
  wary:
    - "Never met him. Vietnam, by the hat. He's seen me out there and had the manners not to wave."
  warm:
    - "Vietnam hat, never got his name. He's seen me. Always puts one chair by the door, back to the wall. *He stops.* Huh."
