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
    - "*He lets out the breath he ducked with.* Thanks. Not how I like to be seen."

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
    - It was only the truck, there is no danger.
    - That was the exhaust on that truck, and it's left.
    - the noise came from that delivery van, its gone now
    - I think it was just that delivery truck backfiring as it pulled off.
    - It's okay, it was only a truck, I watched it happen at the lights.
    - hey it was just the exhaust on that truck nothing else
    - It was only the engine of the lorry, sir, nothing dangerous happened.
    - That was a backfire, I saw the puff of smoke come out the tailpipe.
    - Nobody's shooting, I promise, it was only an old engine.
    - You're at the bus stop, it's Tuesday, and that was only a truck.
    - It's alright mate, just a van backfiring. Nobody's bothered, take a moment.
    - Hey, it's okay. That was a delivery truck and it's already way down the street.
    - Easy there brother, just a backfire. You're all clear.
    - It's alright, you're safe, it was just an old engine.
    - hey its just a truck youre ok
    - Hello my friend, don't worry, it is finished, the truck is gone.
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
    - Nothing to be ashamed of.
    - I don't think anyone else even noticed.
    - no need to feel silly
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
    - I can see that frightened you.
    - That was a nasty fright.
    - you look really shaken
    - That didn't look like nothing.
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
    - You look a bit rattled, if you don't mind me saying so.
    - That really seemed to shake you up, more than just a jump.
    - I can see that really shook you up. Take all the time you need.
    - Hi there, I hope you don't mind me saying something, you looked a bit shaken.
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
    - That would shake anyone.
    - anybody would have ducked
    - I'd have dropped my coffee too.
    - Well, nobody expects a thing like that when they're just waiting for a bus.
    - Anyone would have jumped at that, it was right on top of us.
    - That's a totally normal reaction to a bang that size, I think.
    - I don't blame you one bit for ducking, that was nasty.
    - Makes sense it threw you, it was really sudden and really close.
    - It is natural to be scared from such a sound, everybody would be.
    - No problem, my friend, it can happen to any person.
    - Yeah, no, of course, I'd be the exact same way.
    - Hey man, no judgment here, I would've hit the deck too if I didn't have my earbuds in.
    - dont sweat it man happens to the best of us
    - That would rattle anybody. Catch your breath.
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
    - Do loud noises always get to you like that?
    - not a fan of loud bangs huh
    - Is it ok if you know the noise is coming, like is it only the surprise?
    - Even small things like a balloon popping or a door slamming?
    - I've heard loud noises can be really tough for people who've served.
  leads: true
  wary:
    - "*He tugs his cuff straight.* The sudden ones get me. Loud I can stand, with notice."
    - "Never have warmed up to them. It's the ones from behind, mostly."
  warm:
    - "The ones I see coming, I can brace for. It's the surprises that cost me."

- id: story_backfire_apologize
  after: backfire
  heard:
    - No need to apologize.
    - You don't have to be sorry.
    - dont apologise its fine
    - You've got nothing to say sorry for.
    - You didn't bother me at all.
  leads: true
  wary:
    - "*He wipes his hand on his jacket.* Good. I had one half ready."
    - "*He nods, not quite at you.* All right. I'll square it with the coffee, then."
  warm:
    - "*He straightens the rest of the way.* Decent of you to say."
  withdrawn:
    - "*He nods at the road.* Wasn't going to."

- id: story_backfire_steadier
  heard:
    - Is it passing now?
    - has your heart slowed down yet
    - Are you coming back down from that bang?
    - feeling any calmer now
    - Is the shock wearing off?
    - Feeling any better now that it's been a minute?
    - How are you doing now, has it started to settle a bit?
    - Is it starting to ease off a bit now, or still going?
    - Is your heart still pounding or has it slowed down some?
  leads: true
  wary:
    - "*He holds out a hand and watches it.* Getting there. About halfway down."
    - "It's easing off. Knees are always the last to hear."
  warm:
    - "*He tries a full breath, and gets it.* Better than I was. Company helps."
  withdrawn:
    - "*He puts the hand in his pocket.* It'll pass."

- id: story_backfire_unexpected
  after: backfire
  heard:
    - Nobody was expecting that.
    - It came out of nowhere.
    - yeah that was so sudden
    - Of course you weren't expecting it.
    - There was no warning at all.
    - It's hard when it takes you by surprise.
  leads: true
  wary:
    - "*He eyes the corner.* No warning, that's the part. Two seconds' notice and I'd still have my coffee."
    - "Out of a clear sky. *He wipes his knuckles.* They always are."
  warm:
    - "*He nods, still puffing.* They ought to make those things signal first."
  withdrawn:
    - "*He watches the corner.* Yeah."

- id: story_backfire_take_word
  after: backfire
  heard:
    - Okay, I'll take your word for it.
    - Alright, just wanted to check on you.
    - ok just making sure
    - Glad you're okay.
    - If you say you're fine, I believe you.
    - I only wanted to be sure you weren't hurt.
  leads: true
  wary:
    - "*He nods, still short of breath.* Good of you to check. Most would've looked at their phone."
    - "No damage. *He shakes his wet hand.* Thanks for looking over."
  warm:
    - "*His shoulders ease.* Appreciate the checking. And the not fussing."
  withdrawn:
    - "*He gives half a nod.* Noted."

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
    - Do you want to tell me why October is hard?
    - what makes this week so rough
    - Does October remind you of something?
    - why october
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
    - It sounds like October brings back painful memories.
    - Some times of year are just harder than others.
    - Sounds like it's been a really rough week.
    - So the whole month is a reminder.
    - No wonder that bang hit so hard in a week like this.
    - I'm sorry this month is so heavy for you.
    - So you were already on edge this week.
    - It makes sense that you'd feel on edge this week.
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

- id: story_ortiz_week_halloween
  needs: ortiz_week
  heard:
    - Is it Halloween that bothers you?
    - do you not like halloween
    - Is it the costumes and decorations?
    - Is it because of the trick-or-treaters?
    - So it's a Halloween thing?
    - Is it the dark evenings that get you down?
    - is it seasonal depression
  wary:
    - "It's not Halloween, or the weather. They just show up the same time."
    - "*He shakes his head.* The season's innocent. It's only standing nearby."
  warm:
    - "No, I like the little kids in their capes. It'd be the same week if it fell in June."
  withdrawn:
    - "*He shakes his head once.* It's not that."

- id: story_ortiz_week_anniversary
  needs: ortiz_week
  until: ortiz_lost
  heard:
    - Anniversaries can be really hard.
    - It sounds like an anniversary of something.
    - certain dates just stay with you
    - Something must have happened around this time.
    - Sounds like this week holds a memory.
    - The body remembers dates.
  leads: true
  wary:
    - "*He gives you a quick look.* You're not far off."
    - "Some dates dig in. *He turns the cup.* This one did."
  warm:
    - "*He nods slowly.* Something like that. I'd know the week with my eyes shut."
  withdrawn:
    - "*He looks down the road.* It's a week."

- id: story_ortiz_week_no_why
  needs: ortiz_week
  until: ortiz_lost
  heard:
    - You don't have to tell me why.
    - I won't ask what happened in October.
    - no need to say why its a bad week
    - Whatever the reason is, you can keep it to yourself.
    - You can tell me about the week or not, up to you.
    - I don't need to know the reason.
  leads: true
  wary:
    - "*His thumb slows.* Thanks. Easier when nobody's pulling on it."
    - "Appreciate that. Most people want the reason first."
  warm:
    - "*He looks over.* Funny. Being let off makes me half want to."
  withdrawn:
    - "*He nods.* Good."

- id: story_ortiz_week_alone
  needs: ortiz_week
  heard:
    - Does anyone know this week is hard for you?
    - Do you have anyone with you this week?
    - will you be alone this week
    - Who's around for you in October?
    - Does anybody check on you this time of year?
    - Do you spend the anniversary on your own?
  leads: true
  wary:
    - "Me and the dog, mostly. My boss has noticed I ask for extra shifts. She doesn't ask why."
    - "I keep it to myself, as a rule. People think I've got a cold."
  warm:
    - "*He thinks.* My sister always happens to call around now. Neither of us mentions it."
  withdrawn:
    - "I get through the week."

- id: story_ortiz_week_like
  needs: ortiz_week
  heard:
    - What's it like for you when October comes?
    - How does this time of year affect you?
    - how has this week been so far
    - What's the hardest part of the week?
    - How do you feel when it comes around?
    - What does a bad week look like for you?
    - How is this week going for you?
    - how are you holding up this week
  leads: true
  wary:
    - "I get short, I get jumpy, and I lose things. Found my keys in the icebox Sunday."
    - "Like carrying a full pan of water across a room. All week."
  warm:
    - "*He thinks.* Everything's a little farther off. People talk and it gets to me late."
  withdrawn:
    - "It's long."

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
    - What made him such a good friend?
    - What was special about him?
    - what did you love about him
    - How would you describe Danny?
    - Why was he your best friend?
    - What did you two talk about?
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
    - He sounds like a wonderful friend.
    - It's good to have a friend like that.
    - haha he sounds awesome
    - Friends like that are rare.
    - He was like a brother to you.
    - I can tell you loved him.
    - You smiled when you said his name.
    - He sounds hilarious.
    - You must have been really close to him.
    - I can hear how much he means to you.
    - It sounds like he brought a lot of joy.
    - Sounds like you had a lot of laughs together.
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
    - How long were you two friends?
    - Did you serve together long?
    - did you know him before the army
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
    - You said was. Did something happen to him?
    - Is he still alive?
    - Did you lose him?
    - I noticed you talk about him in the past tense.
    - do you still see danny
    - When did you last see him?
  leads: true
  wary:
    - "*He looks into the cup for a while.* That gets into the part I don't tell so well."
    - "*The half smile fades.* I knew I'd walked us up to that."
  warm:
    - "*He opens his mouth, and shuts it.* Give me a minute to come at that."

- id: story_ortiz_name_from
  needs: ortiz_name
  heard:
    - Where was Danny from?
    - where did he grow up
    - Was Danny from around here?
    - What was his hometown?
    - Which state did Danny come from?
    - Was he a local guy too?
  wary:
    - "El Paso. He'd tell you inside of a minute."
    - "Texas. El Paso. Claimed everywhere else was cold."
  warm:
    - "*He almost smiles.* El Paso. We'd be in the middle of a desert and he'd say theirs was better."
  withdrawn:
    - "Texas."

- id: story_ortiz_name_funny
  needs: ortiz_name
  heard:
    - What's the funniest thing he did?
    - Do you have a good story about him?
    - tell me a danny story
    - Did he make you laugh?
    - What's a happy memory of the two of you?
    - Did you two get into trouble together?
    - Was he funny?
    - What other stories do you have about him?
    - got any more stories about danny
    - What's your best memory with him?
    - What's the best time you had with Danny?
  leads: true
  wary:
    - "He put our truck in for a medal once. Did the whole form. It got two signatures before anybody read it."
    - "*He huffs.* Told a colonel I was his father. Kept it up a week."
  warm:
    - "*His face creases.* Threw me a birthday party in the cab. Cracker with a match in it. It wasn't my birthday. He just thought I looked low."
  withdrawn:
    - "*He shakes his head.* I'll keep those."

- id: story_ortiz_name_easier
  needs: ortiz_name
  heard:
    - He made the hard days easier.
    - I bet the singing kept you going.
    - he kept your spirits up out there
    - He must have made those long drives bearable.
    - You two went through a lot together.
    - You had each other's backs.
  leads: true
  wary:
    - "*He nods.* Hard to stay scared with that racket going on next to you."
    - "He took about half the miles off any road."
  warm:
    - "I watched the road and he watched me. *He nods.* It was a good system."
  withdrawn:
    - "*He looks away.* He did his job."

- id: story_ortiz_name_photo
  needs: ortiz_name
  heard:
    - Do you have a photo of Danny?
    - got any pictures of him
    - What did he look like?
    - Do you have a picture of the two of you?
    - Can I see a photo of your friend?
    - Have you kept any photos of him?
  wary:
    - "One picture, at home. Short guy, big ears, mouth open. I'm the elbow."
    - "There's a snapshot on my fridge. He's all ears and teeth, and blurry. Never held still."
  warm:
    - "*He holds a hand at his shoulder.* About so high, ears like a taxi with the doors open. I've got one picture at home, and he's singing in it."
  withdrawn:
    - "Nothing I'd pass around."

- id: story_ortiz_name_codriver
  needs: ortiz_name
  heard:
    - What does a co-driver do?
    - whats a co driver
    - Did you two take turns driving?
    - Was Danny in your unit?
    - Was he a good driver?
    - What was Danny's job?
    - So you shared a truck?
  wary:
    - "Same company, same cab. One drives, one watches the road and works the radio, and you trade off."
    - "Two to a truck, turn about. He drove fine. It was the singing that was a hazard."
  warm:
    - "We split the wheel. Off the wheel, his job was keeping me awake, and he was overqualified."
  withdrawn:
    - "We shared a truck."

- id: story_ortiz_name_thanks
  needs: ortiz_name
  heard:
    - Thank you for telling me about Danny.
    - I'm glad you told me about him.
    - thanks for sharing him with me
    - I'm honored to hear about your friend.
    - I'll remember his name.
    - I like hearing you talk about Danny.
  leads: true
  wary:
    - "*He nods.* Danny Ortiz. That's one more who knows it."
    - "He'd be tickled, being talked about at a bus stop."
  warm:
    - "*He clears his throat.* Does me good to get him out in the air."
  withdrawn:
    - "*He nods at the road.* Sure."

- id: story_ortiz_name_meet
  needs: ortiz_name
  heard:
    - I wish I could have met him.
    - I think I would have liked Danny.
    - wish i couldve heard him sing
    - He sounds like someone I'd get along with.
    - I'd have loved to know him.
    - Everyone needs a Danny.
  leads: true
  wary:
    - "*He huffs.* He'd have had your life story by now, and half your lunch."
    - "You'd have liked him. People didn't get much choice."
  warm:
    - "*He looks you over.* He'd have taken to you. You'd have had a nickname by the second stop."
  withdrawn:
    - "*He shrugs.* Most did."

- id: story_ortiz_name_married
  needs: ortiz_name
  heard:
    - Was he married?
    - Did he have kids?
    - did danny have a wife
    - Did he have a girlfriend back home?
    - Was Danny a father?
    - Did he have brothers or sisters?
  wary:
    - "No wife, no kids. Two big sisters. He was in love about twice a year."
    - "Single, with two older sisters who ran his life by mail."
  warm:
    - "No wife. Two sisters, and plans for five kids. *He shakes his head.* Had the names picked out, and nobody to run them by."
  withdrawn:
    - "He was single."

- id: story_ortiz_name_his_name
  after: ortiz_name
  heard:
    - What was his name again?
    - Who is Danny?
    - Sorry, what did you say he was called?
    - Was Danny short for Daniel?
    - Who's Ortiz?
  wary:
    - "Danny Ortiz. Daniel, to the Army. He rode next to me."
    - "Ortiz. Danny. My co-driver."
  warm:
    - "Daniel Ortiz, on his shirt. Danny to everybody, including one general."
  withdrawn:
    - "Ortiz."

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
    - I'm so sorry he died.
    - rip danny
    - Oh no, I'm so sorry you lost him.
    - I can't imagine losing my best friend.
    - May he rest in peace.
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
    - You still want to share things with him.
    - It's like part of you forgets he's gone.
    - He's still your best friend.
    - you keep reaching for him and hes not there
    - You still want to tell him things, after all this time.
  leads: true
  wary:
    - "*He clears his throat.* He's on my mind most days. It's awful quiet without him."
    - "I've got ten years of things saved up to tell him."
  warm:
    - "I keep his hot sauce in the fridge. Can't stand the stuff. I replace it when it expires."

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
    - Do you have plans for the anniversary?
    - Where is he buried?
    - how do you keep his memory alive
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

- id: story_ortiz_lost_day
  needs: ortiz_lost
  heard:
    - What day is the anniversary?
    - Is it today?
    - which day did he die
    - When is the anniversary exactly?
    - Is today the day he died?
    - Has the date already passed this week?
  wary:
    - "Friday. *He looks at the cup.* Three more days."
    - "It falls on Friday this year. I'm working it, on purpose."
  warm:
    - "Friday. The run-up's worse than the day, generally."
  withdrawn:
    - "This week. That's close enough."

- id: story_ortiz_lost_time
  needs: ortiz_lost
  heard:
    - Ten years doesn't make it hurt any less.
    - Grief doesn't have a timeline.
    - it probably still feels like yesterday
    - You never really get over losing someone like that.
    - Ten years is a long time to miss somebody.
    - No wonder this week is so hard.
    - The tenth anniversary must bring it all back.
    - So that's why October hurts.
    - Ten years and it still hurts this much. That makes sense.
    - It makes sense this week hurts so much.
    - Of course it still hurts after ten years.
  leads: true
  wary:
    - "*He nods.* Ten sounds like a lot till you're standing in it."
    - "I kept waiting for it to turn into a long time ago. It hasn't."
  warm:
    - "*He breathes out.* Eleven months a year I can carry it. Then it's last week again."
  withdrawn:
    - "*He watches the curb.* It's ten years."

- id: story_ortiz_lost_tell_him
  needs: ortiz_lost
  heard:
    - What would you tell him if you could?
    - What would you say to Danny now?
    - do you ever talk to him
    - What do you wish you'd said to him?
    - If he were here, what would you say?
    - What was the last thing you wanted to tell him?
  leads: true
  wary:
    - "Nothing big. They make a hot sauce ice cream now. I about pulled the cord on the bus."
    - "*He thinks.* I tell him things now and then, under my breath. Ball scores, mostly."
  warm:
    - "*He swallows.* I'd tell him the singing wasn't that bad. It was, but I'd tell him."
  withdrawn:
    - "That's between me and him."

- id: story_ortiz_lost_miss_most
  needs: ortiz_lost
  heard:
    - What do you miss most about him?
    - what do you miss about danny
    - What reminds you of him?
    - When do you miss him the most?
    - What's hardest about him being gone?
    - What brings him to mind?
  leads: true
  wary:
    - "The noise. Never thought I'd say so. Any slow song in a grocery store will do it."
    - "Having somebody on my right. I still leave room."
  warm:
    - "*He rubs his jaw.* Not having to explain anything. I'd look over, and he'd already be laughing."
  withdrawn:
    - "*He shakes his head.* All of it."

- id: story_ortiz_lost_goodbye
  needs: ortiz_lost
  heard:
    - Did you get to say goodbye?
    - Did you go to his funeral?
    - was there a memorial for him
    - Did you ever get a chance to grieve?
    - Were you able to be at the service?
    - Did they give you any time off after he died?
  wary:
    - "They stood his boots up and called the roll. We had a run the next morning."
    - "The funeral was in Texas, and I had five months to go. We got twenty minutes in a tent."
  warm:
    - "*He shakes his head.* Twenty minutes in a tent, then back on the road. I figured I'd get to it when I got home."
  withdrawn:
    - "There wasn't time."

- id: story_ortiz_lost_talk
  needs: ortiz_lost
  heard:
    - Do you have anyone to talk to about Danny?
    - Have you talked to anyone about losing him?
    - do you ever get to talk about him
    - Does your family know about Danny?
    - Have you had any help with the grief?
    - Who do you share that with?
  leads: true
  wary:
    - "My folks know the name. They go quiet when it comes up, so I don't bring it up."
    - "Not much. The ones who knew him are scattered, and the rest never heard him sing."
  warm:
    - "*He tips the cup your way.* This is the most I've said about him in a year."
  withdrawn:
    - "I don't discuss him."

- id: story_ortiz_lost_proud
  needs: ortiz_lost
  heard:
    - He was lucky to have you as a friend.
    - You keep his memory alive.
    - danny would be glad you still think of him
    - You were a good friend to him.
    - It shows how much you loved him.
    - I think he'd be proud of you.
  leads: true
  wary:
    - "*He looks at his boots.* I got the better end of that deal."
    - "I hope so. Remembering's about the only job he left me."
  warm:
    - "*His jaw works.* Thank you. I'd like to have done right by him."
  withdrawn:
    - "*He doesn't look up.* Maybe."

- id: story_ortiz_lost_how
  needs: ortiz_lost
  quality: [neutral, hit]
  heard:
    - Can I ask what happened, if that's okay?
    - Do you want to tell me what happened to Danny?
    - would you like to talk about that day
    - Only if you want to, what happened on the convoy?
    - Is it okay to ask how you lost him?
    - Do you mind me asking about the convoy?
  wary:
    - "*He shakes his head, not unkindly.* Not the how. It was a road, and it was quick."
    - "You asked it decently. I still don't go down that road out loud."
  warm:
    - "I'd sooner tell you how he lived. The other took one second, and it's had enough of my time."
  withdrawn:
    - "*His jaw sets.* No."

- id: story_ortiz_lost_where
  needs: ortiz_lost
  heard:
    - Was it in Iraq or Afghanistan?
    - Where did he die?
    - which tour was that on
    - Was that your last deployment?
    - Which country did you lose him in?
    - Is losing Danny why you left the Army?
  wary:
    - "Afghanistan. My last tour. I was out a year later."
    - "It was the last one, Afghanistan. I didn't have another in me after."
  warm:
    - "Afghanistan, third tour. *He looks at the curb.* I tell people I got out because I was worn out. That's what wore it."
  withdrawn:
    - "Overseas."

- id: story_ortiz_lost_changed
  needs: ortiz_lost
  heard:
    - How did losing him change you?
    - Losing him must have been devastating.
    - How did you cope after he died?
    - it must have turned your world upside down
    - What was it like coming home without him?
    - How did you keep going after that?
    - How have you coped with losing him?
  leads: true
  wary:
    - "I finished the tour. They gave me a new man, a nice kid, and I never learned one thing about him."
    - "It got quiet, and I let it stay that way."
  warm:
    - "*He rubs his jaw.* I got off the plane and everybody had signs. I kept looking behind me for him."
  withdrawn:
    - "I kept driving."

- id: story_ortiz_lost_age
  needs: ortiz_lost
  heard:
    - How old was he?
    - how old was danny when he died
    - Was he younger than you?
    - How old would he be now?
    - What age was your friend?
    - How long ago did he die?
  wary:
    - "Twenty-seven, ten years ago. I was thirty-one."
    - "He was twenty-seven. It's ten years this week, so you can do the rest."
  warm:
    - "Twenty-seven, and that was ten years back. *He shakes his head.* I've got kids on my shift older than that."
  withdrawn:
    - "Twenty-seven."

- id: story_ortiz_lost_that_day
  needs: ortiz_lost
  heard:
    - Do you still think about that day?
    - Does that day come back to you a lot?
    - do you dream about danny
    - Do you relive the convoy?
    - Did the bang make you think of him?
    - Was it Danny you thought of when the truck backfired?
    - Did the backfire remind you of him?
    - Do loud noises bring Danny back to mind?
  leads: true
  wary:
    - "*He nods at the curb.* It's never far. This week it doesn't take much to bring it."
    - "Awake or asleep, it knows the way in. A bang just saves it the walk."
  warm:
    - "It comes when it likes. *He rubs his breastbone.* I try to get to him before I get to the day."
  withdrawn:
    - "I'm not going there."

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
    - What do you feel is stopping you?
    - what gets in the way of answering
    - What are you afraid would happen if you wrote?
    - What makes answering so difficult?
    - Why is it so hard to reply to her?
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
    - You keep it right there with you.
    - Carrying her letter shows how much it matters.
    - its hard to know what to say to a grieving mother
    - The longer you leave it, the harder it gets.
    - Each letter must bring it all back.
    - You care so much that it's hard to find the words for her.
    - That must feel like so much pressure every year.
    - It sounds like you feel ashamed about the letters.
    - You've kept every letter, and that shows how much you care.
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
    - It sounds like she thinks of you as family.
    - She sounds like a lovely woman.
    - Asking if you're eating is such a mom thing.
    - She wouldn't write ten times if she didn't care.
    - You're her link to her son.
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

- id: story_ortiz_letters_not_bad
  needs: ortiz_letters
  heard:
    - You're not a bad person for not answering.
    - Not writing back doesn't mean you don't care.
    - theres no shame in not replying
    - I don't judge you for not answering her.
    - Lots of people couldn't answer a letter like that.
    - I'm sure she understands why you haven't written.
    - It's okay that you haven't replied yet.
  leads: true
  wary:
    - "*His hand eases on the pocket.* I care plenty. It just doesn't show up in her mailbox."
    - "Kind of you. From her end it looks a lot like nothing."
  warm:
    - "*He breathes out.* I've had it down as the worst kind of manners. It's good to hear another opinion."
  withdrawn:
    - "*He buttons the pocket.* If you say so."

- id: story_ortiz_letters_mad
  needs: ortiz_letters
  heard:
    - Do you think she's mad at you for not writing?
    - Is she upset that you never answer?
    - does she ask why you dont write
    - Are you worried she's hurt by your silence?
    - Does she expect a reply?
    - Why do you think she keeps writing?
  leads: true
  wary:
    - "She's never said one word about it. Just picks up where she left off."
    - "If she's sore, it doesn't get into the ink. I think she wants to know somebody from that truck is eating."
  warm:
    - "*He shakes his head.* Ten letters and not one scolding. I've looked."
  withdrawn:
    - "I wouldn't know."

- id: story_ortiz_letters_say
  needs: ortiz_letters
  heard:
    - What would you want to say to her?
    - What do you think she'd want to hear from you?
    - if you did write back what would you put
    - What would you want his mother to know?
    - What would you tell her about Danny?
    - How would you start the letter?
    - What would you like to tell his mom?
    - What would you write if you could?
    - What would your letter say?
  leads: true
  wary:
    - "That he was good at it, and everybody liked him. *He stops.* That much I could do."
    - "That I'm eating. That I think of him. It's after that the pen quits."
  warm:
    - "*He swallows.* That she raised the best one I ever met. She probably knows. I'd like to have said it."
  withdrawn:
    - "If I knew that, I'd have mailed it."

- id: story_ortiz_letters_met
  needs: ortiz_letters
  heard:
    - Have you ever met his mother?
    - have you ever visited her
    - Have you ever called her?
    - What's his mom like?
    - Would you ever go and see her?
    - Have you spoken to her since he died?
    - Does his mom live far away?
    - Where does Danny's mother live?
    - could you go visit his mom
  wary:
    - "Met her once, in El Paso, on leave with him. Five feet tall, fed me till I hurt. I haven't been or called since."
    - "She's in El Paso, same house. I had one Sunday dinner there, before. Nothing since but the mail."
  warm:
    - "One visit, down in El Paso, back when he could introduce me. She called me mijo and wouldn't let me near the dishes. I haven't managed the door or the phone since."
  withdrawn:
    - "She's a long way off."

- id: story_ortiz_letters_kept
  needs: ortiz_letters
  heard:
    - Do you keep all her letters?
    - Do you still have the other nine?
    - where do you keep the letters
    - Ten letters, and you kept every one.
    - Do you ever reread them?
    - How long have you been carrying that one?
  leads: true
  wary:
    - "Nine in the kitchen drawer, in order. This one's been in my jacket since the first of the month."
    - "Every one. The old ones are in a drawer, and I know them about by heart."
  warm:
    - "*He pats the pocket.* Kept them all. I get them out around now and read them front to back, like a book."
  withdrawn:
    - "They're put away."

- id: story_ortiz_letters_feel
  needs: ortiz_letters
  heard:
    - How do you feel when her letter arrives?
    - What's it like getting those letters?
    - do you like hearing from her
    - Do you wish she would stop writing?
    - Do the letters help or hurt?
    - What goes through your mind when you see her handwriting?
  leads: true
  wary:
    - "Sick when it comes. Sicker the year it was four days late."
    - "I leave it on the table a day or two and walk around it. Then I read it six times."
  warm:
    - "*He presses the pocket.* It's the best mail I get, and I can't hardly stand it."
  withdrawn:
    - "It's mail."

- id: story_ortiz_letters_ready
  needs: ortiz_letters
  until: ortiz_stamp
  heard:
    - You can answer when you're ready.
    - There's no deadline on writing back.
    - you dont have to reply until you want to
    - Maybe one day the words will come.
    - It's your choice whether you ever answer her.
    - The letter can wait until you can face it.
  leads: true
  wary:
    - "*He nods.* She's not getting younger, is the only clock on it."
    - "Thanks. Nobody's rushing me but me."
  warm:
    - "*His hand comes off the pocket.* It sits a little lighter when it's not overdue."
  withdrawn:
    - "It's waited this long."

- id: story_ortiz_letters_see
  needs: ortiz_letters
  heard:
    - Can I see the letter?
    - May I read it?
    - would you read some of it to me
    - Is that the letter in your pocket?
    - Do you want to show me her letter?
    - Would you like to read it out?
  wary:
    - "*His hand stays flat on it.* It's right here, and here it stays. No offense."
    - "She wrote it to me. I'd feel funny passing it around."
  warm:
    - "*He shows you one corner of blue handwriting, and tucks it back.* That's the tour."
  withdrawn:
    - "*He zips the jacket.* It's private."

- id: story_ortiz_letters_mother
  needs: ortiz_letters
  heard:
    - What's his mother's name?
    - How old is his mom now?
    - Is his mother on her own?
    - How is she doing?
    - Is his dad still around?
  wary:
    - "Elena. Mrs. Ortiz, to me. Near seventy, widowed, and getting along, by the letters."
    - "Mrs. Ortiz. She's about seventy, and on her own, with the daughters close by."
  warm:
    - "Elena Ortiz. Widow, pushing seventy, still puts in forty tomato plants. The handwriting's got a wobble in it this year."
  withdrawn:
    - "She's Mrs. Ortiz."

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
    - You had no way of knowing what would happen.
    - You didn't kill him, the war did.
    - Nobody could have predicted that.
    - It was chance, not something you did.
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
    - That sounds like survivor's guilt.
    - You keep thinking, if only I hadn't asked.
    - You feel guilty for being the one who lived.
    - you think it was meant to be you
    - You must have replayed that moment so many times.
    - That must be an unbearable thing to live with.
    - Such a small thing, and it changed everything.
    - It sounds like you've blamed yourself ever since.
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
    - That's such a heavy secret.
    - That is so much to have carried by yourself for ten years.
    - Why have you never told anyone?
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
    - Do you think she would blame you?
    - You're afraid she'd stop calling you a blessing.
    - It feels like you're hiding something from her.
  leads: true
  wary:
    - "*He touches the pocket.* I can't write her and leave it out. And I can't picture her face if I put it in."
  warm:
    - "If she knew, she might quit writing. Or she might not. I don't know which I could stand."

- id: story_ortiz_seats_favor
  needs: ortiz_seats
  heard:
    - He did you a favor, that's what friends do.
    - You were just sore, anyone would have asked.
    - he said yes because he cared about you
    - You'd have done the same for him.
    - It was such an ordinary thing to ask.
    - Swapping seats was an act of friendship.
    - You only had a sore back.
  leads: true
  wary:
    - "*He nods at the ground.* He didn't even stop chewing. That's how small it was."
    - "I'd have done it for him. Had, plenty. I do know that."
  warm:
    - "*His voice goes.* Last thing he did was be nice to me. I never looked at it from that side."
  withdrawn:
    - "*He shakes his head.* I still asked."

- id: story_ortiz_seats_forgive
  needs: ortiz_seats
  heard:
    - Can you ever forgive yourself?
    - I hope you can forgive yourself one day.
    - what would it take to forgive yourself
    - You deserve some forgiveness too.
    - You've punished yourself long enough.
    - Do you think you could ever let yourself off?
  leads: true
  wary:
    - "*He is quiet a while.* It'd feel like leaving him there. I haven't found a way around that."
    - "I don't know. I've never put in for it."
  warm:
    - "*He wipes his face.* Some day, could be. Saying it out loud is further than I ever got."
  withdrawn:
    - "*He turns away.* Don't."

- id: story_ortiz_seats_reversed
  needs: ortiz_seats
  heard:
    - Would you blame him if it were the other way round?
    - What if Danny had asked you to swap?
    - if he had survived what would you tell him
    - Would you want him to carry this if it had been you?
    - What would you say to a friend who'd swapped seats?
    - If the roles were reversed, would it be his fault?
  leads: true
  wary:
    - "*He opens his mouth, and shuts it.* I'd tell him not to be a damn fool."
    - "Blame him? Not for a second. *He frowns.* It doesn't seem to run both ways."
  warm:
    - "*He takes a long breath.* I'd want him to have a life. I'd be sore if he spent it like this."
  withdrawn:
    - "It wasn't the other way around."

- id: story_ortiz_seats_blessing
  needs: ortiz_seats
  heard:
    - You can still be a blessing to her.
    - Maybe she'd call you a blessing even if she knew.
    - i dont think she would blame you
    - You don't feel you deserve her kindness.
    - She loves you because you loved her son.
    - I think his mother would understand.
  leads: true
  wary:
    - "*He touches the pocket.* I flinch every time I get to that word."
    - "Could be. She's got more room in her than I do."
  warm:
    - "*His eyes fill.* I'd like to be what she thinks I am. Even partway."
  withdrawn:
    - "She doesn't know."

- id: story_ortiz_seats_old_man
  needs: ortiz_seats
  heard:
    - Why did he call you old man?
    - He called you old man?
    - how much older were you
    - Was old man his nickname for you?
    - Were those his last words to you?
    - sure, old man. that sounds just like him
  wary:
    - "I had four years on him. He never let it rest, right up to that morning."
    - "*His mouth twists.* Thirty-one, I was. It's about the last thing I remember him saying."
  warm:
    - "Four years older, and he'd offer me his arm on stairs. *He swallows.* I'd give a lot to hear it again."
  withdrawn:
    - "It's what he called me."

- id: story_ortiz_seats_same_man
  needs: ortiz_seats
  heard:
    - I don't think any less of you for it.
    - Knowing about the seat doesn't change how I see you.
    - im not judging you for swapping
    - I'm glad you made it home.
    - I'm glad you're still here, James.
    - You deserve to be alive.
  leads: true
  wary:
    - "*He checks your face, and checks it again.* I figured a person would step back. You haven't."
    - "That's hard to hear. *He swallows.* I don't mean stop."
  warm:
    - "*He nods several times before he can talk.* Thank you. I'm going to hang on to that."
  withdrawn:
    - "*He looks at the wall.* Well."

- id: story_ortiz_seats_knows
  needs: ortiz_seats
  heard:
    - Does she know you were with him that day?
    - How much does his mother know?
    - what was she told about it
    - Does his mom know you were in the truck?
    - So she has no idea about the swap?
    - Did the Army tell her about the seats?
  wary:
    - "She knows I was with him. She takes comfort in it. The seats weren't in the report."
    - "She got what the Army tells you. It doesn't go into who sat where."
  warm:
    - "She knows I was next to him. *He swallows.* She thanked me for it, in the first letter."
  withdrawn:
    - "She knows enough."

- id: story_ortiz_seats_back
  needs: ortiz_seats
  heard:
    - How is your back now?
    - Does your back still hurt?
    - what was wrong with your back
    - Why did you need to swap?
    - Were you hurt that day too?
    - Did you swap seats often?
  wary:
    - "It was only stiff from the wheel. We traded all the time. I came out without a scratch, and the back was fine by morning."
    - "Too many hours in one spot, that's all. Nothing wrong with it since. Nothing happened to me at all."
  warm:
    - "*He shakes his head.* Just an ache, same as a hundred other days. It's never hurt since. I wish it would."
  withdrawn:
    - "My back's fine."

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
    - How do you serenade a goat?
    - omg the goat thats hilarious
    - What did he sing to the goat?
    - lol a goat?? did it work
    - Did the singing work on the goat?
    - wait, a goat?
    - haha did the goat actually move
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
    - I hope you send it.
    - Do you have an envelope ready?
    - Good luck with the letter.
    - Could you write it tonight?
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
    - I think that's a beautiful idea.
    - I think she would treasure that.
    - It would make her smile.
    - His mom would be so happy to hear from you.
    - That's a lovely way to honor him.
    - I really hope you post it, she will love it.
    - She's going to love the goat.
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

- id: story_ortiz_stamp_as_told
  needs: ortiz_stamp
  heard:
    - You could write it just like you told me.
    - You told that story really well.
    - just put it down the way you said it
    - You already have the words.
    - It sounds like the letter is half written in your head.
    - You made me see him just now.
  leads: true
  wary:
    - "*He frowns.* Just put it down like talking. I'd been thinking it had to sound like a letter."
    - "It did come out in one piece, didn't it."
  warm:
    - "*He pats his pockets for a pencil.* I'd better get it home before it spoils."
  withdrawn:
    - "Talking's not writing."

- id: story_ortiz_stamp_feel
  needs: ortiz_stamp
  heard:
    - How would it feel to send it?
    - What would it mean to finally answer her?
    - are you nervous about mailing it
    - What made you buy the stamp this year?
    - What's different this year?
    - How do you feel about writing to her now?
  leads: true
  wary:
    - "She never asked me for anything before. Give me a job and I'm halfway there. Still scares me."
    - "I figure I'll stand at that mailbox a good while. But she asked."
  warm:
    - "*He tries it on.* Lighter, I think. She asked for something I've actually got."
  withdrawn:
    - "It's only a stamp."

- id: story_ortiz_stamp_danny
  needs: ortiz_stamp
  heard:
    - What would Danny think of you writing to her?
    - Danny would love that you picked the goat.
    - i think danny would want you to send it
    - Would he like that story being told?
    - He'd be glad you're answering his mom.
    - Do you think he'd be pleased about the letter?
  leads: true
  wary:
    - "*He huffs.* He'd want to know what took me. Then he'd want it to be two goats."
    - "He'd be sore I kept his mother waiting. He'd like being the star, though."
  warm:
    - "*His eyes crease.* He'd say, tell her I was on key. I won't lie to the woman."
  withdrawn:
    - "He's not here to ask."

# Maddie
- id: story_maddie_name_taken
  after: maddie_name
  quality: [hit]
  leads: true
  wary:
    - "*His fingers go quiet on the cup.* Yeah. Thinking of her helps."
    - "*He nods, a little shy of it.* Thanks. I don't bring her up with just anybody."
  warm:
    - "*His whole face eases.* Whatever else is true, she's the best thing I ever had a hand in."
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
    - Tell me about her?
    - I'd love to hear more about your daughter.
    - What makes her laugh?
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
    - Does she practice a lot?
    - I used to play clarinet too.
    - How is her playing?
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
    - That's lovely that she helps you calm down.
    - What a sweet thing to borrow from her.
    - She's like your anchor.
    - aww thats adorable
    - It's a nice way to keep her close.
    - It sounds like she's a comfort to you.
    - thats so cute, sounds like you love her a lot
    - It's nice that something of hers helps you.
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
    - How is your relationship with her?
    - do you get much time with her
  leads: true
  wary:
    - "*He turns the cup around.* I see her. Not like I'd draw it up."
  warm:
    - "*He rubs his jaw.* That takes a little explaining."

- id: story_maddie_name_tap
  after: maddie_name
  heard:
    - Tap away, I don't mind at all.
    - The tapping doesn't bother me.
    - keep tapping if it helps
    - That's a good way to steady yourself.
    - Counting is a great trick.
    - Count as much as you need.
    - Whatever works for you, go ahead.
  leads: true
  wary:
    - "*He taps out another four.* Good. It's cheaper than most things I've tried."
    - "Thanks. It drives them nuts in the break room."
  warm:
    - "*His fingers keep time.* Best thing anybody ever taught me, and she wasn't trying."
  withdrawn:
    - "*His fingers stop.* I'm done anyway."

- id: story_maddie_name_lovely
  needs: maddie_name
  heard:
    - Maddie is a lovely name.
    - Is Maddie short for something?
    - Who chose her name?
    - Is it Madison or Madeline?
    - I love the name Maddie.
  leads: true
  wary:
    - "Madeline, on paper. Her mother picked it and I shortened it."
    - "It's Madeline when she's in trouble, which is about never."
  warm:
    - "*He nods, and his eyes crease.* Madeline Jean. The Jean's for my mother."
  withdrawn:
    - "It's her name."

- id: story_maddie_name_piece
  needs: maddie_name
  heard:
    - What piece is she playing?
    - What kind of music does she play?
    - whats her favorite song to play
    - Does she have a solo?
    - What is she learning at the moment?
    - What songs does the band do?
  wary:
    - "Marches and movie themes, whatever the band's handed. No solos yet."
    - "Something from a pirate movie, lately. I know the clarinet part and none of the tune."
  warm:
    - "*He hums four notes, badly.* That one. It's out of a pirate movie. She's got the fast bit nearly licked."
  withdrawn:
    - "School band stuff."

- id: story_maddie_name_school
  needs: maddie_name
  heard:
    - How is she doing at school?
    - Does Maddie like school?
    - whats her favorite subject
    - What does she want to be when she grows up?
    - Does she have lots of friends?
    - Does she play any sports?
  wary:
    - "Does fine. Science is her thing, two close friends, no use for gym. She means to study octopuses."
    - "Better than I did. All science and band. She's going to be a marine biologist, I'm told."
  warm:
    - "*He stands a little taller.* Honor roll. Wants to work at an aquarium, and she's already picked which."
  withdrawn:
    - "She does fine."

- id: story_maddie_name_knows
  needs: maddie_name
  heard:
    - Does she know about your PTSD?
    - Does Maddie know what you went through?
    - does your daughter know loud noises bother you
    - Does she ask about the Army?
    - Have you told her about the war?
    - How much does she understand about it?
  wary:
    - "She knows I was in the Army and I don't like bangs. I've never drawn the line between them for her."
    - "More than I've told her, I expect. I haven't told her much."
  warm:
    - "*He rubs his neck.* She asked once, when she was seven. I said I drove a truck. I've been meaning to finish the answer."
  withdrawn:
    - "She's a kid."

- id: story_maddie_name_dad
  needs: maddie_name
  heard:
    - What's it like being a dad?
    - Do you enjoy being a father?
    - whats the best part of being her dad
    - What's your favorite memory with Maddie?
    - What does she mean to you?
    - What's the best time you've had with her?
  leads: true
  wary:
    - "Best job I've had, and the least training. I taught her to bait a hook once. She apologized to the worm."
    - "*He thinks.* She fell asleep on my arm once, with the ball game on. I didn't move for five innings."
  warm:
    - "She was three when I got out. Walked up, looked me over and handed me a rock. I've still got the rock."
  withdrawn:
    - "That's mine."

- id: story_maddie_name_dog
  needs: maddie_name
  heard:
    - Does Maddie like your dog?
    - does she get along with biscuit
    - Does your daughter go fishing with you?
    - Does she help with the radios?
    - I bet she loves the dog.
    - Does she share any of your hobbies?
  wary:
    - "She's all for the dog, puts up with the radios, and sides with the fish."
    - "Biscuit's hers, really. I'm staff. The rest of my hobbies she supervises."
  warm:
    - "*He almost smiles.* She reads to the dog and bosses the radios. Fishing she considers rude."
  withdrawn:
    - "She likes the dog."

- id: story_maddie_name_her_name
  needs: maddie_name
  heard:
    - What's your daughter's name again?
    - what was her name
    - Who is Maddie?
    - Maddie is your daughter?
    - Sorry, what's she called?
    - So you have a daughter?
    - whats her name again
    - What did you say your girl was called?
  wary:
    - "Maddie. My daughter."
    - "My girl's Maddie. Just the one."
  warm:
    - "Maddie. My daughter. *He taps the cup.* I don't mind saying it twice."
  withdrawn:
    - "My daughter."

- id: story_maddie_name_birthday
  needs: maddie_name
  heard:
    - When is Maddie's birthday?
    - What did you do for her birthday?
    - do you get to see her at christmas
    - Do you spend holidays with your daughter?
    - What did you get her for her birthday?
    - Is she going trick-or-treating?
  wary:
    - "Her birthday's in June. Whatever the occasion, she and I mark it with pie."
    - "We keep the big days small. Last birthday, in June, I built her a radio."
  warm:
    - "*He almost smiles.* It's pie, whatever the occasion. June, she turned twelve, and I built her a radio. Purple."
  withdrawn:
    - "We work it out."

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
    - It must be hard only seeing her twice a month.
    - Two weeks is a long time to wait.
    - You're missing so much of her growing up.
    - That's not enough time with your kid.
  leads: true
  wary:
    - "*He nods.* They're good Sundays. There's just not many."
    - "Starts about when the car pulls away. Lasts thirteen days."
  warm:
    - "*His voice thickens.* I do miss her. She's taller every visit, and I never catch her at it."

- id: story_maddie_sundays_cereal
  needs: maddie_sundays
  heard:
    - What cereal does she like?
    - It's sweet that you keep buying her cereal.
    - what kind of cereal
    - You keep the cereal ready for her anyway.
    - Buying her cereal shows how much you care.
    - whats her favorite cereal
    - The stale cereal really got me.
    - That box of cereal says a lot.
    - you always have something waiting for her
  leads: true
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

- id: story_maddie_sundays_empty
  needs: maddie_sundays
  heard:
    - The place must feel empty when she's gone.
    - It must be so quiet after she leaves.
    - saying goodbye on sunday must be the worst
    - The days in between sound lonely.
    - You spend two weeks waiting for one day.
    - I bet you count down the days.
    - It sounds like the house is very quiet without her.
    - Your apartment must feel lonely without Maddie.
  leads: true
  wary:
    - "*He nods.* Sunday night's the long one. I leave her bowl in the rack a few days."
    - "Two rooms, and they get awful roomy."
  warm:
    - "The dog sits by the door till about Tuesday. *He shrugs.* I know how he feels."
  withdrawn:
    - "I'm used to it."

- id: story_maddie_sundays_phone
  needs: maddie_sundays
  heard:
    - Do you talk on the phone in between?
    - Do you call her during the week?
    - do you two text
    - Do you keep in touch between visits?
    - Does she ever call you?
    - Can you video chat with her?
    - do you guys facetime
    - Do you message each other?
    - Do you get to speak to her between Sundays?
  leads: true
  wary:
    - "She texts me octopus facts. I write back, wow. Neither of us is much on the phone."
    - "A text here and there. I call some, and we both listen to the line."
  warm:
    - "*He touches his pocket.* She sends me a picture now and then. I take about an hour on the answer."
  withdrawn:
    - "Now and then."

- id: story_maddie_sundays_more_time
  needs: maddie_sundays
  heard:
    - Would you like to have her more often?
    - Could you get more time with her?
    - do you wish you saw her more
    - Why only every other Sunday?
    - Have you asked Karen for more days?
    - Does she ever stay overnight?
    - Was that arrangement your choice?
  leads: true
  wary:
    - "I'd take more. It's what I asked for, back when I wasn't fit for more, and I've never gone back and asked again."
    - "It's Sundays, no overnights. I work evenings, and I'm no good at night. I'd like it different."
  warm:
    - "*He rubs his jaw.* I'd have her every day. Karen would likely give me more, too. I'm the one who hasn't asked."
  withdrawn:
    - "It's what was agreed."

- id: story_maddie_sundays_next
  needs: maddie_sundays
  heard:
    - When do you see her next?
    - Is this Sunday one of yours?
    - are you seeing her this weekend
    - When did you last see Maddie?
    - How long until her next visit?
    - Any plans for your next Sunday?
  wary:
    - "This Sunday. It's been nine days. No plans past cereal and the river."
    - "Five days from now. Not that I count."
  warm:
    - "*He doesn't need to work it out.* This Sunday, ten o'clock. I've already got the milk on the list."
  withdrawn:
    - "Sunday."

- id: story_maddie_sundays_matters
  needs: maddie_sundays
  heard:
    - I bet those Sundays mean a lot to her too.
    - She probably looks forward to seeing you.
    - you make the most of the time you have
    - You keep showing up for her.
    - I'm sure she misses you too.
    - Those Sundays must be precious.
  leads: true
  wary:
    - "*He looks toward the river.* I hope so. She does come up the stairs pretty fast."
    - "Haven't missed one yet. That much I can say."
  warm:
    - "*He swallows.* She leaves things at my place. A sock, a book. I like to think it's on purpose."
  withdrawn:
    - "You'd have to ask her."

- id: story_maddie_sundays_close
  needs: maddie_sundays
  heard:
    - How is your relationship with Maddie?
    - How are things between you and your daughter?
    - Are you and Maddie close?
    - How are things with her these days?
    - Does she open up to you?
  leads: true
  wary:
    - "We get along fine. Polite, lately. I liked it better before polite."
    - "Good, when we've got something to work on. It takes us till noon to warm up."
  warm:
    - "*He looks toward the river.* I'd walk into traffic for her, and I can't always think what to say at lunch."
  withdrawn:
    - "We're fine."

- id: story_maddie_sundays_divorce_hard
  needs: maddie_sundays
  heard:
    - Divorce is hard, especially when there are kids.
    - It's tough when a family splits up.
    - co-parenting must be really hard
    - That's a lot of loss, your marriage and living with your daughter.
    - It must be hard not living under the same roof.
    - I'm sorry your family isn't together.
  leads: true
  wary:
    - "*He nods.* We did it about as decently as it can be done. It's still a kid with two toothbrushes."
    - "It's the ordinary stuff you lose. Who's got the bathroom. Where's my shoe."
  warm:
    - "Thanks. *He turns the cup.* I used to hear her get up in the morning."
  withdrawn:
    - "It's done."

- id: story_maddie_sundays_remarried
  needs: maddie_sundays
  heard:
    - Has Karen remarried?
    - Does Maddie have a stepdad?
    - is your ex seeing anyone
    - Do you still love Karen?
    - Would you ever get back together?
    - Do you miss your wife?
    - Did your ex get married again?
    - Does your ex-wife have a new partner?
  wary:
    - "Karen's on her own, far as I know. That's over, and we're both easier for it. I wish her well."
    - "There's nobody else, on either side. There's no going back, either."
  warm:
    - "She hasn't married again. I'll always think well of her. That's a different thing from being good for her."
  withdrawn:
    - "That's her business."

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
    - Let's slow down, you're not there now.
    - That was last spring, and you're here now.
    - the concert is over, youre outdoors with me
    - Look around, it's just the street and us.
    - Breathe, you're not in there, you're here with me.
    - You're safe, you're outside with me.
    - We're just at the bus stop now.
    - You're safe, you're outside. Take a slow breath.
    - youre not in there anymore, youre with me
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
    - You felt like you failed her.
    - That look on her face has stayed with you.
    - you must have felt awful leaving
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
    - You did what you had to do to get through it.
    - That was panic, not a lack of love.
    - You weren't leaving her, you were leaving the noise.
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

- id: story_maddie_concert_trapped
  needs: maddie_concert
  heard:
    - That sounds overwhelming, all those people and the noise.
    - You must have felt trapped in that gym.
    - packed room and cymbals, no wonder you had to get out
    - That sounds like a panic attack.
    - With the doors shut it must have been terrifying.
    - Those cymbals must have felt like an explosion.
  leads: true
  wary:
    - "*He works a finger under his collar.* Middle of the row, too. I knew better when I sat down."
    - "Three hundred people and every door shut. I'd counted before they tuned up."
  warm:
    - "*He gets a breath.* It was a boy with two pot lids. I know that. It went through me like the real thing."
  withdrawn:
    - "It was a gym."

- id: story_maddie_concert_kids
  needs: maddie_concert
  heard:
    - Kids understand more than we think.
    - She might understand better than you expect.
    - kids are really forgiving
    - One night doesn't undo everything you are to her.
    - I'm sure she doesn't hold it against you.
    - She knows you love her.
  leads: true
  wary:
    - "*He nods slowly.* She understands plenty. That's some of what bothers me."
    - "I hope so. I'd like her not to have to."
  warm:
    - "She'd forgive me anything, that kid. *He swallows.* I try not to run up the bill."
  withdrawn:
    - "You haven't met her."

- id: story_maddie_concert_karen
  needs: maddie_concert
  heard:
    - Does her mom know how you feel?
    - Have you talked to Karen about this?
    - did karen see you leave
    - What did her mother say about the concert?
    - Could Karen help explain it to her?
    - Does your ex understand why you left?
    - Does your ex know about this?
    - What does Karen think about it?
  wary:
    - "Karen saw me go, and she knows why. We haven't talked about it. She figures it's mine to tell."
    - "She was three rows back. Never said a word but, you okay? I said yep."
  warm:
    - "*He rubs his jaw.* Karen lived with it, so she doesn't need it explained. She'd help if I asked. I haven't."
  withdrawn:
    - "Leave Karen out of it."

- id: story_maddie_concert_home
  needs: maddie_concert
  until: maddie_careful
  heard:
    - Does she play for you at home?
    - Have you ever asked her to play just for you?
    - could she give you a private concert
    - Is it easier to listen when it's only her?
    - Does the clarinet itself bother you?
    - Could you watch a recording instead?
  wary:
    - "Just her, I could listen all day, live or on a phone. It's the room I can't do. I haven't asked lately."
    - "The clarinet never bothered me a bit. *He looks at the cup.* I don't hear as much of it as I did."
  warm:
    - "She used to play in my kitchen, with the dog joining in. Best seat I ever had."
  withdrawn:
    - "*He shakes his head.* Leave it."

- id: story_maddie_concert_where
  needs: maddie_concert
  heard:
    - Was the concert at her school?
    - Where was the concert?
    - when was that concert
    - How far into the concert was it?
    - Was that the first time you had to leave something?
    - Had you been to her concerts before?
  wary:
    - "School gym, last April. Three songs in. I'd got through the ones before by sitting on the aisle."
    - "At her school, in the spring. I'd slipped out of things before, but never with her watching."
  warm:
    - "The middle school gym, in April. I cut it close that time, and the only seat was dead center."
  withdrawn:
    - "Last spring."

- id: story_maddie_concert_sorry
  needs: maddie_concert
  heard:
    - Did you apologize to her?
    - Have you said sorry to Maddie?
    - did you make it up to her
    - Have you tried to make amends?
    - Do you feel you owe her an apology?
    - Has she forgiven you?
  wary:
    - "I said sorry, and blamed my stomach. She said it was fine before I'd finished."
    - "Bought her a milkshake and a box of reeds. That's not the same as saying it right."
  warm:
    - "*He rubs his neck.* She forgave me on the spot. I'd like to apologize for the right thing sometime."
  withdrawn:
    - "That's between us."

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
    - You miss being asked.
    - It hurts that she let you off so easily.
    - It feels like she's stopped expecting anything from you.
    - You'd rather she yelled than pretended it's fine.
    - It sounds like you're afraid of losing her.
    - It sounds like you feel she's pulling away from you.
    - You'd rather she was angry than so understanding.
    - You want to be part of her life.
    - It must sting that she doesn't ask anymore.
    - Those tickets meant a lot to you, and now they've stopped.
    - That must sting, not being invited.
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
  leads: true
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
    - She sounds like such a thoughtful girl.
    - She's trying to spare your feelings.
    - She must love you a lot.
    - Do you think she's protecting you?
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

- id: story_maddie_quiet_boring
  needs: maddie_quiet
  heard:
    - Do you think she really finds it boring?
    - You know it isn't boring to her.
    - do you believe her when she says that
    - She's only saying it's boring to make you feel better.
    - Why do you think she says that?
    - Why do you think she stopped asking?
    - Why do you think she stopped inviting you?
    - Why doesn't she invite you anymore?
  leads: true
  wary:
    - "She practices an hour a day. It's not boring. She's handing me a way out."
    - "*He shakes his head.* She's a terrible liar. Looks at her shoes, same as me."
  warm:
    - "She'd sooner run down the thing she loves than watch me go through that. *He swallows.* At twelve."
  withdrawn:
    - "It's what she says."

- id: story_maddie_quiet_ask
  needs: maddie_quiet
  until: maddie_thursday
  heard:
    - Does she know you still want to be invited?
    - Have you told her you want to come?
    - what if you asked her for a ticket
    - Would you like her to ask you again?
    - Maybe she's waiting for you to ask.
    - What would you do if she made you another ticket?
  leads: true
  wary:
    - "*He turns that over.* I want the ticket. I haven't said so, because then I'd have to be good for it."
    - "She doesn't know. I said, okay, honey, like a dope."
  warm:
    - "I'd frame it. *He rubs his neck.* I guess we're each waiting on the other."
  withdrawn:
    - "That's up to her."

- id: story_maddie_quiet_repair
  needs: maddie_quiet
  heard:
    - It's not too late to fix things with her.
    - You two can find your way back.
    - i dont think youve lost her
    - There's still time with Maddie.
    - The bond is still there.
    - You really want to make it right with her.
  leads: true
  wary:
    - "*He nods.* I fix things for fun. You'd think I'd know where to start on this one."
    - "I want to. She'll be thirteen before I turn around."
  warm:
    - "I hope so. Nothing's broke that I can find. It's just gone quiet."
  withdrawn:
    - "We'll see."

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
    - You're afraid she'll grow up thinking it's her fault.
    - You love her so much and you're scared of hurting her.
    - That's heartbreaking, she thinks she's the noise.
    - She's walking on eggshells and you hate it.
    - You just want her to feel free to be a kid.
    - You feel guilty that she has to be careful.
    - You don't want her to hold herself back around you.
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
    - She needs to hear exactly what you just said.
    - Does she know she's all you want to hear?
    - What would happen if you told her?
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

- id: story_maddie_careful_beautiful
  needs: maddie_careful
  heard:
    - She's all you ever want to hear. That's beautiful.
    - That's the most loving thing I've ever heard.
    - what you just said made me tear up
    - Her sound is the one you love.
    - She isn't noise to you, she's music.
    - Those are beautiful words.
  leads: true
  wary:
    - "*He looks away, blinking.* It's just true. I don't know where it came from."
    - "Wasted on a bus stop, isn't it. There's somebody it belongs to."
  warm:
    - "*He nods, wet-eyed.* Even the squeaks. I miss the squeaks."
  withdrawn:
    - "*He shakes his head.* Forget I said it."

- id: story_maddie_careful_both
  needs: maddie_careful
  heard:
    - You're both trying to protect each other.
    - She's careful because she loves you.
    - she shuts the cupboards gently out of love
    - She learned that kindness from you.
    - You're each being so gentle with the other.
    - She's looking after you in her own way.
    - It sounds like you're both looking out for each other.
  leads: true
  wary:
    - "*He nods.* Two people tiptoeing around one kitchen. The dog's the only one relaxed."
    - "I know it's love. I'd just like it to come with more racket."
  warm:
    - "*He wipes his nose.* She's the kindest person I know. I wish she'd had less practice."
  withdrawn:
    - "She shouldn't have to."

- id: story_maddie_careful_clarinet
  needs: maddie_careful
  heard:
    - Would you like her to bring the clarinet next time?
    - Could you ask her to play for you at home?
    - why did she leave the clarinet in the car
    - Do you miss hearing her practice?
    - What did you say when she left it in the car?
    - Does she still play at your place?
  leads: true
  wary:
    - "She said she forgot it. I could see it on the back seat. I want it upstairs, and I stood there and said nothing."
    - "It used to come every visit. I'd like it back. I'd have to open my mouth."
  warm:
    - "*He nods slowly.* I could say, go get your horn. That's not a hard sentence."
  withdrawn:
    - "It stays in the car."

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
    - Good luck on Thursday.
    - I'll be thinking of you on Thursday.
    - I hope the concert goes well.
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
    - I think she'd be thrilled.
    - I think you should go for it, it sounds just right.
    - That sounds really doable.
    - I love that idea.
    - Standing by the door still counts as being there.
    - That's a brilliant compromise.
    - I'm proud of you for even thinking about going.
    - You're meeting her halfway.
    - I think she would be so happy you came, even for a bit.
    - She'll be so glad to see you there.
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
    - What if it gets too loud again?
    - What will you do if you start to panic?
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

- id: story_maddie_thursday_her_answer
  needs: maddie_thursday
  heard:
    - What do you think she'll say when you call?
    - How do you think Maddie will react?
    - do you think she wants you there
    - How will she feel seeing you at the door?
    - Does she know you're thinking of coming?
    - What would it mean to her?
  leads: true
  wary:
    - "She's got no idea yet. She'll say, you don't have to, Dad. I'll have to say, I know."
    - "She'll go quiet. Then she'll tell me what time, twice."
  warm:
    - "*He almost smiles.* I think she'd act like it's nothing. And then I think she'd go find a marker."
  withdrawn:
    - "I couldn't say."

- id: story_maddie_thursday_step_out
  needs: maddie_thursday
  heard:
    - Even one song would be enough.
    - It's okay if you have to step out.
    - you dont have to stay for the whole thing
    - If I step out, I'm still listening. That's perfect.
    - Even if it doesn't go perfectly, you tried.
    - That way she'll know it isn't about her.
  leads: true
  wary:
    - "*He nods.* That's the idea. Leaving a minute doesn't have to be leaving."
    - "Sound carries fine to the sidewalk. I checked."
  warm:
    - "*His shoulders come down.* As long as she knows ahead, I can't really flunk it."
  withdrawn:
    - "If I go."

- id: story_maddie_thursday_earplugs
  needs: maddie_thursday
  heard:
    - Would earplugs help at the concert?
    - Could you wear ear defenders on Thursday?
    - maybe bring headphones for the cymbals
    - Could the school save you a spot by the door?
    - Could you ask the teacher when the loud parts are?
    - Would counting help you during the concert?
  wary:
    - "I'll take any edge I can get, so long as I can still hear her. Mostly I'm counting on the door."
    - "*He considers.* Could be. I'll have the door, and her one, two, three, four."
  warm:
    - "That's worth a thought. I've planned convoys with less care than this."
  withdrawn:
    - "I'll work it out."

- id: story_maddie_thursday_need
  needs: maddie_thursday
  heard:
    - What do you need to make it happen?
    - What's the first step for Thursday?
    - what might get in the way
    - Is there anything you need before the concert?
    - Can you get the night off work?
    - How will you get to the school?
    - What do you need to do before Thursday?
    - How will you get ready for the concert?
  leads: true
  wary:
    - "I've put in for the night off, and there's a bus goes by the school. What's left is one phone call."
    - "A clean shirt and some nerve. I've got the shirt."
  warm:
    - "*He counts on the cup.* Night off, asked for. Bus, looked up. Phone call. *He stops on that finger.*"
  withdrawn:
    - "I'll see."

- id: story_maddie_thursday_found
  needs: maddie_thursday
  heard:
    - How did you find out about the concert?
    - how do you know about it if she didnt invite you
    - Did she invite you this time?
    - Who told you about Thursday?
    - How do you know about the side door?
    - Is it in the same gym?
  wary:
    - "Karen sent me the program. Maddie hasn't said a word. Same gym, so I went by and looked at the doors."
    - "Not from Maddie. Her mom let me know. I found the door on my own, walking around the outside."
  warm:
    - "Karen mailed the program, no note. Same gym. I've been by twice, like a burglar."
  withdrawn:
    - "I heard."

- id: story_maddie_thursday_after
  needs: maddie_thursday
  heard:
    - Will you bring her flowers?
    - What will you say to her after the concert?
    - are you going to take her out afterwards
    - Will you wait for her at the end?
    - Maybe you two could celebrate after.
    - What will you do when it's over?
  wary:
    - "If I'm still standing there, I'll tell her I heard it. Maybe carnations."
    - "Haven't dared plan past the last note. Pie, could be."
  warm:
    - "*He nearly smiles.* Carnations again. This time I mean to hand them over."
  withdrawn:
    - "One thing at a time."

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
    - 3 hours is brutal
    - It is very difficult to live without sleep.
    - Running on so little sleep makes everything harder.
    - You must be running on empty.
    - It sounds exhausting, never being able to properly rest.
    - You must be so tired all the time.
    - Three hours, wow. That would wear anyone down.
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
    - Checking the locks every night sounds draining.
    - Your body won't let you stand down.
    - Do you feel unsafe at home?
    - how many times do you check the locks
    - That sounds so draining, always having to check and never resting.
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

- id: story_group_sleep_work
  needs: group_sleep
  heard:
    - How do you manage at work on so little sleep?
    - How do you function on three hours?
    - how do you even get through the day
    - Is it safe driving a forklift that tired?
    - Does the lack of sleep affect your job?
    - How are you still standing?
    - How do you cope during the day?
    - How do you work with no sleep?
    - Isn't it hard to work when you're that tired?
  leads: true
  wary:
    - "Coffee and habit. I go slow and check everything twice. Haven't hurt a pallet since my first year."
    - "You find a low gear and stay in it."
  warm:
    - "*He lifts the cup.* This, mostly. Work's the easy part. It's got lines painted on the floor."
  withdrawn:
    - "I get by."

- id: story_group_sleep_nap
  needs: group_sleep
  heard:
    - Do you manage a nap in the day?
    - Can you nap?
    - do you catch up on your days off
    - Is it easier to sleep in the daytime?
    - Do you ever doze off on the bus?
    - Do you get any rest during the day?
  wary:
    - "Twenty minutes in the chair, some afternoons. Daylight's a little easier."
    - "I doze sitting up, if the door's in view. Never on the bus."
  warm:
    - "The dog naps for both of us. I join him for a few minutes when I can."
  withdrawn:
    - "Not much."

- id: story_group_sleep_doctor
  needs: group_sleep
  heard:
    - Have you seen a doctor about the sleep?
    - Do you take anything to help you sleep?
    - have you tried sleeping pills
    - Does your doctor know you only get three hours?
    - Has anything you've tried for sleep worked?
    - Does melatonin do anything for you?
  wary:
    - "The VA had me try a few things. I slept, and woke up underwater. I quit them."
    - "I've been through the pills, the tea and the pamphlet. Three hours."
  warm:
    - "I had a doctor who was getting somewhere with it. Then came a transfer, and I let it slide."
  withdrawn:
    - "I've tried things."

- id: story_group_sleep_coffee
  needs: group_sleep
  heard:
    - Does the coffee keep you up?
    - No wonder you need the coffee.
    - is that why youre drinking coffee at 5pm
    - So that's what the coffee is for.
    - Do you think caffeine makes the sleep worse?
    - You must live on coffee.
  leads: true
  wary:
    - "*He looks into the cup.* Cut down to one a day for a month once. Same three hours, plus a headache."
    - "It's holding up one end of me, anyhow."
  warm:
    - "It's not helping, I know. But I gave up everything else."
  withdrawn:
    - "It's just coffee."

- id: story_group_sleep_like
  needs: group_sleep
  heard:
    - What are the nights like?
    - What's it like lying awake?
    - whats a typical night for you
    - What goes through your mind when you can't sleep?
    - Are nights the hardest time?
    - What's the worst part of not sleeping?
    - What's it like being awake all night?
  leads: true
  wary:
    - "Down at two, up at five. Front door, back window, front door. Then the ceiling till it gets light."
    - "Long. You'd be surprised how much a building has to say at four in the morning."
  warm:
    - "*He rubs his eyes.* It's being the only one up. Feels like the whole town left me in charge."
  withdrawn:
    - "Nights are nights."

- id: story_group_sleep_dog
  needs: group_sleep
  heard:
    - Does the dog wake up with you at night?
    - Does your dog help you sleep?
    - does biscuit keep you company when youre up
    - Is it easier to rest with the dog there?
    - Is anyone there with you at night?
    - Does your dog check the locks with you?
  wary:
    - "It's just me and the dog. He does the first round of locks with me, then he's off shift."
    - "The dog lifts his head, sees it's only me again, and sighs."
  warm:
    - "The dog gets up with me, lies down on my foot, and goes right back to snoring. *He shrugs.* It helps, hearing somebody do it right."
  withdrawn:
    - "The dog sleeps fine."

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
    - Why do you take the bus if you have a truck?
    - What keeps you from driving?
    - Did something happen that made you stop?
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
    - That must feel like losing your independence.
    - It must be hard to give that up after eleven years.
    - Driving was a big part of who you were.
    - You lost your freedom when you stopped driving.
    - It sounds like driving really mattered to you.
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
    - You lost something you were really proud of.
    - You were clearly really skilled.
    - wow you must be an amazing driver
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
    - It sounds painful, carrying the key and not using it.
    - Keeping the key sounds like hope.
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

- id: story_group_keys_bus
  needs: group_keys
  heard:
    - It must be frustrating to depend on the bus.
    - Going from driving convoys to riding the bus is a big change.
    - must be weird being a passenger
    - How is it for you, taking the bus instead?
    - It must sting to watch other people drive by.
    - Is it hard letting someone else drive?
  leads: true
  wary:
    - "*He watches the traffic.* I grade every turn the driver makes. Silently, so far."
    - "It's ten minutes by truck. I've had time to think about that, standing here."
  warm:
    - "It's humbling. I used to be the one people were waiting on."
  withdrawn:
    - "Bus gets there."

- id: story_group_keys_forklift
  needs: group_keys
  heard:
    - But you can drive a forklift?
    - Is the forklift different from driving?
    - how come the forklift is ok
    - So you still drive at work?
    - Is it only roads that are the problem?
    - Are you okay riding in a car?
  wary:
    - "Forklift's indoors, eight miles an hour flat out, and I know what's on every shelf. Riding's all right. It's being at the wheel on a road."
    - "A warehouse has no shoulder to watch. It's only the road, and only when I'm driving."
  warm:
    - "*He nods.* Funny, isn't it. Give me a roof and a swept floor and I can drive anything."
  withdrawn:
    - "That's different."

- id: story_group_keys_love
  needs: group_keys
  heard:
    - What did you love about driving?
    - What do you miss most about driving?
    - what was the best part of being behind the wheel
    - Where would you drive if you could?
    - What did driving mean to you?
    - How did it feel to drive?
    - What did you enjoy about driving?
  leads: true
  wary:
    - "Early morning, empty road, everything running right. Going north, for choice."
    - "Leaving when I felt like it. You don't think of that as a luxury."
  warm:
    - "*His hand shapes a wheel.* Forty tons doing just what I asked. Nothing else ever has."
  withdrawn:
    - "It got me places."

- id: story_group_keys_sell
  needs: group_keys
  heard:
    - Would you ever sell the truck?
    - Why not sell your pickup?
    - have you thought of getting rid of it
    - Why do you hang on to the truck?
    - Does anyone else drive it?
    - Do you still pay for the insurance?
    - Why don't you sell it?
  wary:
    - "Had an offer on it last year. Told him it didn't run. I keep it insured and nobody touches it."
    - "It's paid for, it's legal, and it's staying put."
  warm:
    - "*He shakes his head.* Long as it's parked out back, I'm a driver between trips."
  withdrawn:
    - "It's not for sale."

- id: story_group_keys_practice
  needs: group_keys
  heard:
    - Could you practice driving in a parking lot?
    - Would a quiet road be easier?
    - could you start with a short drive
    - Would it help to have someone in the passenger seat?
    - Do you ever just sit in the truck?
    - Could you drive around the block?
  wary:
    - "I sit in it Sundays with the motor going. Backed it up six feet once. That's the program so far."
    - "I've thought about the lot at work, empty. Thinking's as far as it's gone."
  warm:
    - "*He considers.* Some back road, early, somebody quiet alongside. Maybe. Not this year."
  withdrawn:
    - "Not now."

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
    - Look at me, you're here at the bus stop.
    - You are safe now, this is only a bus stop.
    - There's no bag here, just the curb.
    - stay with me james, youre not in the truck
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
    - That must have been so scary, stuck in the lane.
    - It must have felt like being back over there.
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
    - It is not stupid.
    - Your brain learned that a bag could be a bomb.
    - That instinct once kept you alive.
    - It wasn't just a trash bag to you.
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

- id: story_group_highway_responsible
  needs: group_highway
  heard:
    - It was very responsible of you to stop driving.
    - You gave up driving to keep other people safe.
    - that was a hard call and you made it
    - It took strength to hang up the keys.
    - You were thinking of everybody else on the road.
    - Quitting wasn't cowardly.
  leads: true
  wary:
    - "*He nods, slowly.* There was a minivan behind me. That's what decided it."
    - "I'd have pulled any driver of mine who did that. So I pulled me."
  warm:
    - "I've always filed it under quitting. *He rubs his wrist.* I like your heading better."
  withdrawn:
    - "It had to be done."

- id: story_group_highway_again
  needs: group_highway
  heard:
    - Are you afraid it would happen again?
    - Has that happened other times?
    - do you still notice things by the roadside
    - Does it happen on the bus too?
    - Do trash bags still get to you?
    - You don't trust yourself behind the wheel now.
    - Are you scared you'd freeze again?
    - do you worry about freezing up again
    - Are you worried you'd freeze again?
    - Do you think you might freeze on the road again?
  leads: true
  wary:
    - "I still see every bag and box from here to the depot. On the bus it's not my foot on the brake."
    - "Only froze the once. I haven't given it a second chance."
  warm:
    - "*He nods at the gutter.* I can't promise it wouldn't. That's the whole reason. Trash day, I walk the other way."
  withdrawn:
    - "I don't drive. So no."

- id: story_group_highway_told
  needs: group_highway
  heard:
    - Have you told anyone about the highway?
    - Does anyone know why you stopped driving?
    - did you talk to someone after you froze
    - That must have been embarrassing with everyone honking.
    - You've been ashamed of that for a long time.
    - What do you tell people about not driving?
  leads: true
  wary:
    - "I let people think it's the transmission. Three years is a long time for a transmission."
    - "It's not one I pass around. Grown man, bag of leaves."
  warm:
    - "*He glances over.* That's you and one state trooper who know."
  withdrawn:
    - "It's nobody's business."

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
    - What holds you back?
    - What goes through your head when you're standing there?
    - What do you think would happen if you went in?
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
    - Three times is not failure, it is brave.
    - It takes guts just going there.
    - I think it's brave of you to go at all.
    - You got yourself all the way there today.
    - Standing outside is a first step.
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

- id: story_group_door_easier
  needs: group_door
  until: group_chairs
  heard:
    - What do you think would make it easier?
    - What would help you get through the door?
    - what would you need to go in
    - Is there anything that would make the group less scary?
    - What might a smaller step look like?
    - What would have to be different next time?
    - What might help you take that last step?
  leads: true
  wary:
    - "*He frowns up the street.* If I had some reason to be there. Other than the reason."
    - "Not having every head turn, for a start."
  warm:
    - "Something to do with my hands, maybe. I never could just walk in and sit."
  withdrawn:
    - "If I knew, I'd be in there."

- id: story_group_door_ready
  needs: group_door
  heard:
    - You'll go in when you're ready.
    - There's no rush to go inside.
    - the group will still be there next week
    - It's okay that you didn't go in today.
    - You can take as many tries as you need.
    - You don't have to go in at all if it's not for you.
  leads: true
  wary:
    - "*He eyes you.* I was set for a pep talk. That's easier to take."
    - "It's not going anywhere, I suppose. It's brick."
  warm:
    - "*He breathes out.* Thanks. It's a smaller door when nobody's pushing."
  withdrawn:
    - "*He shrugs.* Maybe."

- id: story_group_door_others
  needs: group_door
  heard:
    - The guys in there probably felt the same way.
    - I bet everyone in that room stood outside once.
    - they would understand better than anyone
    - They'd be glad to have you.
    - Nobody in the group would judge you.
    - Other veterans might really get it.
    - Everyone in there was probably nervous too.
    - They were all new once.
  leads: true
  wary:
    - "*He considers that.* The sidewalk is pretty worn, right there."
    - "Likely so. They make it look easy, going in."
  warm:
    - "Huh. Never thought of them having a first day."
  withdrawn:
    - "Good for them."

- id: story_group_door_know
  needs: group_door
  heard:
    - Do you know anybody in the group?
    - Has anyone from the group spoken to you?
    - did anyone see you outside
    - Does anyone know you've been going there?
    - How many people go?
    - Have you met any of the members?
  wary:
    - "Don't know a soul. Eight or ten go in. I look at my phone till they're past."
    - "Nobody knows I go, and I haven't met any of them. I know them by their trucks."
  warm:
    - "Not a one. There's about ten. A woman held the door for me once, and I said I was waiting on somebody."
  withdrawn:
    - "No one I know."

- id: story_group_door_when
  needs: group_door
  heard:
    - What day is the meeting?
    - When do they meet?
    - what time does the group start
    - How often does the group meet?
    - Is the group every Tuesday?
    - How long do the meetings last?
  wary:
    - "Tuesdays, three to half past four. Says so on the sign."
    - "Every Tuesday at three. Lands on my day off, so I can't even blame work."
  warm:
    - "Tuesdays at three, for an hour and a half. I'm the best-informed man who's never been."
  withdrawn:
    - "Tuesdays."

- id: story_group_door_hope
  needs: group_door
  heard:
    - What keeps you coming back to the group?
    - What made you decide to try it?
    - what are you hoping to get from it
    - Why did you go there today?
    - Part of you must really want this.
    - What do you hope is on the other side of that door?
  leads: true
  wary:
    - "I'd like to be in one room where I don't have to explain the wall thing."
    - "Got tired of my own company. The flyer sat on my fridge a year first."
  warm:
    - "*He looks up the street.* They come out laughing, some of them. I'd like to know what about."
  withdrawn:
    - "It was on a flyer."

- id: story_group_door_today
  needs: group_door
  heard:
    - So that's where the coffee came from.
    - You'd already had a hard day before that truck.
    - and then the backfire on top of all that
    - Today took a lot out of you.
    - So you were just coming from there.
    - What an afternoon you've had.
  leads: true
  wary:
    - "*He lifts the cup.* Consolation prize. And then I spilled it."
    - "It's been a full day, for a man who didn't do anything."
  warm:
    - "First the door, then the truck. *He glances over.* It's picked up some since."
  withdrawn:
    - "It's about over, anyhow."

- id: story_group_door_leaving
  needs: group_door
  heard:
    - How did you feel walking away?
    - That sounds discouraging, turning around again.
    - how do you feel about not going in
    - You sound disappointed in yourself.
    - What do you tell yourself afterward?
    - It must be hard to walk away each time.
  leads: true
  wary:
    - "Relieved, for about a block. Then about two feet tall."
    - "I call myself a few things on the way to the gas station."
  warm:
    - "*He scuffs a heel.* Like I'd stood somebody up. And they didn't even know I was coming."
  withdrawn:
    - "I got a coffee."

- id: story_group_door_online
  needs: group_door
  heard:
    - Is there a group online you could join?
    - Would one-on-one be easier than a group?
    - could you phone them first
    - Could you email whoever runs it?
    - Are there other groups you could try?
    - Would a smaller group suit you better?
    - Could you join a group on Zoom instead?
    - Do they have virtual meetings?
  wary:
    - "There's a number on the flyer, and other ways to go about it. It's that door I've got a quarrel with."
    - "Could be. I'd likely find a way to stand outside a telephone."
  warm:
    - "I've thought about the other ways. I think I want the room, is the thing. Real people, bad coffee."
  withdrawn:
    - "One's plenty."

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
    - You feel like you don't matter to anyone anymore.
    - It must be lonely, feeling nobody needs you.
    - You were always the strong one.
    - Going in would feel like giving up being the sergeant.
    - You miss having people depend on you.
    - You spent years caring for everyone else.
    - It sounds like you feel lost without your team.
    - It's hard to be vulnerable when you've always been the leader.
    - It sounds like you miss having people rely on you.
    - Losing that role was a big thing to lose.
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
    - Eighteen people is a big responsibility.
    - You knew every one of them so well.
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
    - Needing help doesn't erase the sergeant.
    - Even leaders need support sometimes.
    - Asking for help doesn't make you less of a leader.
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
    - The guys in that group could use someone like you.
    - You could give help and get it at the same time.
    - You still matter, James.
  leads: true
  wary:
    - "*He looks back up the street, thinking.* Could be. It's hard to see from the sidewalk."
  warm:
    - "*He chews on it.* Maybe so. I never could quit checking who's limping."

- id: story_group_useful_dog
  needs: group_useful
  heard:
    - Your dog needs you.
    - But Biscuit needs you, doesn't he?
    - what about your dog
    - Don't they need you at work?
    - I bet your family still needs you.
    - Is there anyone you look after now?
  leads: true
  wary:
    - "*He allows it.* There's the dog. It's a step down from eighteen, but he's a lot of paperwork."
    - "Some, here and there. It's not the same as somebody knocking at two in the morning."
  warm:
    - "The dog does count on me. *He nearly smiles.* I know when his feet hurt, too."
  withdrawn:
    - "It's not the same."

- id: story_group_useful_volunteer
  needs: group_useful
  until: group_chairs
  heard:
    - Would you ever want to volunteer?
    - What would make you feel useful again?
    - could you see yourself mentoring younger vets
    - Is there somewhere you could put that care now?
    - What would being needed look like today?
    - Would you like to help people again?
  leads: true
  wary:
    - "*He rubs his jaw.* Nothing with a name tag. Some job that needs doing, and nobody makes a speech."
    - "I'd like to be some use. It'd have to start small."
  warm:
    - "I've thought about it. I'm better if I can see the thing that needs lifting."
  withdrawn:
    - "I've got a job."

- id: story_group_useful_insight
  needs: group_useful
  heard:
    - That's a big thing to realize.
    - It sounds like you just figured something out.
    - so it was never really about the door
    - That's a really honest insight.
    - Now it makes sense why the door is so hard.
    - You know yourself well.
  leads: true
  wary:
    - "*He looks a little surprised.* Three trips, and I work it out at a bus stop."
    - "It's not flattering. But it's got the ring of it."
  warm:
    - "*He nods slowly.* All this time I had it in for that door."
  withdrawn:
    - "Doesn't change anything."

- id: story_group_useful_role
  needs: group_useful
  heard:
    - Do you miss being a sergeant?
    - What was it like having eighteen soldiers?
    - what did you like about leading them
    - How did it feel when they came to you?
    - What did being needed give you?
    - What do you miss about looking after them?
  leads: true
  wary:
    - "Never had to wonder what I was for. Somebody was always at the tent flap, telling me."
    - "Tiring. Best tired I ever was."
  warm:
    - "*He straightens a little.* A kid comes in with his face all wrong, and goes out with it right. I miss that most."
  withdrawn:
    - "It came with the stripes."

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
    - Good luck next week.
    - I hope it goes well with the chairs.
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
    - I think he would really appreciate it.
    - This is very kind of you to notice him.
    - He's lucky you noticed.
    - That sounds like you, seeing who needs a hand.
    - You'd be needed again.
    - You would be helping each other.
    - That sounds like a really natural way in for you.
    - You might be exactly what he needs.
    - That's a lovely idea, helping him set up.
    - I think that's a perfect first step.
    - That's a really good plan, going early.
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
    - One step at a time.
    - One chair at a time.
    - Small steps count.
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

- id: story_group_chairs_four
  needs: group_chairs
  heard:
    - Four at once?
    - can you really carry four chairs
    - Four chairs is impressive.
    - haha I bet you could carry six
    - How many chairs are there?
    - Mind your back with those chairs.
  wary:
    - "Two to a hand. There's about a dozen, so three trips."
    - "Four's the safe load. I've done the math through the window."
  warm:
    - "*He flexes a hand.* Six, if anybody's watching. There's only a dozen, though. I'd want to make it last."
  withdrawn:
    - "They're folding chairs."

- id: story_group_chairs_say
  needs: group_chairs
  heard:
    - What would you say to him?
    - How will you introduce yourself?
    - what if he asks you to stay
    - Are you nervous about going early?
    - How do you think he'll react?
    - What if you get stuck at the door again?
    - What would you say to the old guy?
  leads: true
  wary:
    - "I figure I say, where do you want these. Past that I'll have to wing it."
    - "I'll be sweating it. But it's hard to stand outside and watch a man limp."
  warm:
    - "*He tries it out.* Morning, let me get those. *He frowns.* Afternoon. I'll work on it."
  withdrawn:
    - "Haven't got that far."

- id: story_group_chairs_name
  after: group_chairs
  heard:
    - Do you know his name?
    - Who is he?
    - Does he run the group?
    - Have you spoken to him?
  wary:
    - "Haven't met him. Seventy-five or so, Vietnam hat, and he's got the keys."
    - "Never got his name. I call him the Hip."
  warm:
    - "*He shakes his head.* Only through glass. Pushing eighty, first one there. I suppose I'd find out the rest."
  withdrawn:
    - "Don't know him."

- id: story_group_chairs_friend
  needs: group_chairs
  heard:
    - Maybe you two will become friends.
    - You might make a friend there.
    - i bet you and the old man would get along
    - It would be nice to know one person before it starts.
    - He might enjoy the company.
    - He probably understands what it's like.
    - You two would get on well.
    - I think you'd like each other.
  leads: true
  wary:
    - "*He shrugs.* He doesn't look like a talker. We'd get on."
    - "Let's not get ahead of the furniture."
  warm:
    - "Could be. It'd be something, walking in and having one man nod."
  withdrawn:
    - "It's just chairs."

- id: story_group_chairs_no
  needs: group_chairs
  heard:
    - What if he says no?
    - What if he doesn't want help?
    - do you think he'll let you help
    - What if he isn't there next week?
    - Would he mind you turning up?
    - What if he's too proud to accept a hand?
  wary:
    - "Then I'll have met a man just like me, and I'll hold the door."
    - "I don't plan on asking. You just pick up the other end."
  warm:
    - "*He huffs.* He's there every week, and he'll say he's fine. I know how that one goes. I'll pick up a chair anyway."
  withdrawn:
    - "Then that's that."
