# How James takes what is said about each thing that he has told.

# The backfire. It always opens the scene, so its follow-ups need no `needs`.
- id: story_backfire_taken
  after: backfire
  quality: [hit]
  leads: true
  wary:
    - "*He shakes the coffee off his fingers.* Yeah. Takes me a minute, is all."
  warm:
    - "*His shoulders come down an inch.* Head knows it was a truck. The rest of me is slower."

- id: story_backfire_ignored
  after: backfire
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He wipes his hand down his jeans, still getting his breath.* Sure."
  withdrawn:
    - "*He turns to face the road, coffee dripping from his cuff.*"

- id: story_backfire_hand
  heard:
    - "Did you burn your hand?"
    - "Is your hand okay?"
    - "You spilled your coffee."
    - "was that coffee hot"
    - "That must have scalded you."
  wary:
    - "*He flexes the wet hand.* It's gas station coffee. It hasn't been hot since noon."
  warm:
    - "*He turns his knuckles to the light.* Little pink. The coffee got the worst of it."

- id: story_backfire_noise
  heard:
    - "What was that noise?"
    - "Was that a truck backfiring?"
    - "Wow, that was loud."
    - "That bang made me jump too."
    - "where did that bang come from"
  wary:
    - "*He nods up the street.* Box truck. Running rich, timing's off. Somebody ought to look at it."
  warm:
    - "Bad timing on a box truck. I could fix it in an hour. I'd do it for free, at this point."

- id: story_backfire_often
  heard:
    - "Does that happen a lot?"
    - "Do loud noises always get to you?"
    - "Are you often startled like that?"
    - "do bangs bother you"
    - "Not a fan of loud noises?"
  wary:
    - "*He tugs his cuff straight.* Now and then. Usually without an audience."
  warm:
    - "The ones I see coming, I'm all right. Fourth of July, me and the dog split the bathroom."

# Danny Ortiz
- id: story_ortiz_week_taken
  after: ortiz_week
  quality: [hit]
  leads: true
  wary:
    - "*He nudges a leaf off the curb with his boot.* It goes by. Always has."
  warm:
    - "*He nods at the bare trees.* Used to be my favorite month, too."

- id: story_ortiz_week_ignored
  after: ortiz_week
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*His thumb stops on the seam.* Right. It's a week like any other."
  withdrawn:
    - "*He zips the jacket to his chin.* Forget the week."

- id: story_ortiz_week_why
  needs: ortiz_week
  until: ortiz_name
  heard:
    - "Why is it a bad week?"
    - "What happens in October?"
    - "Is it an anniversary?"
    - "whats so bad about this week"
    - "Did something happen this time of year?"
  wary:
    - "*He squints down the road.* There's a date in it. I'll leave it there for now."
  warm:
    - "Some dates you don't need a calendar for. *He rubs his breastbone.* I'm working up to it."

- id: story_ortiz_week_cope
  needs: ortiz_week
  heard:
    - "How do you get through this week?"
    - "What helps in October?"
    - "Is it like this every year?"
    - "do you do anything to get through it"
    - "Does it get easier each year?"
  wary:
    - "Pick up shifts. Walk the dog till he files a complaint. Then it's November."
  warm:
    - "*He shrugs inside the jacket.* Every year about the same. I take a radio apart and put it back together. Last October I did five."

- id: story_ortiz_name_taken
  after: ortiz_name
  quality: [hit]
  leads: true
  wary:
    - "*He huffs through his nose.* He was a piece of work, that one."
  warm:
    - "*The almost-smile hangs on a second.* He'd have had your life story by now."

- id: story_ortiz_name_ignored
  after: ortiz_name
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*The half smile goes out.* Anyway. Just a guy I knew."
  withdrawn:
    - "*He sets his jaw.* Shouldn't have brought him into it."

- id: story_ortiz_name_like
  needs: ortiz_name
  heard:
    - "What was he like?"
    - "Tell me about Danny."
    - "He sounds like a character."
    - "How did you two become friends?"
    - "what do you remember most about him"
    - "Danny sounds like a lot of fun."
  wary:
    - "Loud. Cheated at cards, then lent you the money back. They stuck us in one cab and I hated him for about a day."
  warm:
    - "*He shakes his head slowly.* He could tell when I was scared. Never said so. He'd just sing worse till I yelled at him."

- id: story_ortiz_name_songs
  needs: ortiz_name
  heard:
    - "What did he sing?"
    - "Was his singing really that bad?"
    - "Hot sauce on pound cake?"
    - "what kind of songs did he like"
    - "Did he put hot sauce on everything?"
  wary:
    - "Love ballads, mostly, with his mouth full of hot sauce. You couldn't tell if he was moved or just burning."
  warm:
    - "*He winces, fondly.* Bottle of hot sauce for a microphone. Whatever he didn't know the words to, he put my name in."

- id: story_ortiz_name_where
  needs: ortiz_name
  until: ortiz_lost
  heard:
    - "Where is he now?"
    - "Do you still talk to him?"
    - "Are you two still in touch?"
    - "is Danny still around"
    - "Do you ever see him?"
    - "Did he pass away?"
  wary:
    - "*He looks into the cup for a while.* That's the part I don't tell so well."
  warm:
    - "*He opens his mouth, and shuts it.* Let me keep him singing a minute longer."

- id: story_ortiz_lost_taken
  after: ortiz_lost
  quality: [hit]
  leads: true
  wary:
    - "*He swallows.* Ten years. You'd think it would sound true by now."
  warm:
    - "*He nods for a long moment.* He'd be thirty-seven. Can't picture it."

- id: story_ortiz_lost_ignored
  after: ortiz_lost
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He stares a second, then nods to himself.* Right. It was a long time ago."
  withdrawn:
    - "*His face closes.* His name was Danny. That's all."

- id: story_ortiz_lost_miss
  needs: ortiz_lost
  heard:
    - "Do you miss him?"
    - "You must miss him so much."
    - "Do you think about him a lot?"
    - "what do you miss most about Danny"
    - "You still think of him every day."
  wary:
    - "*He clears his throat.* Most days. It's awful quiet without him."
  warm:
    - "I keep a bottle of his hot sauce in the door of the fridge. Can't stand the stuff. I replace it when it expires."

- id: story_ortiz_lost_there
  needs: ortiz_lost
  until: ortiz_seats
  heard:
    - "Were you with him?"
    - "Were you there that day?"
    - "Do you blame yourself?"
    - "It wasn't your fault."
    - "There was nothing you could have done."
  wary:
    - "*A muscle moves in his cheek.* I was there. There's more to it than I can say yet."
  warm:
    - "*He shakes his head, barely.* There's a piece of that day you don't have. I don't hand it out."

- id: story_ortiz_lost_family
  needs: ortiz_lost
  until: ortiz_letters
  heard:
    - "Did he have a family?"
    - "Do you talk to his family?"
    - "Are you in touch with his parents?"
    - "have you met Danny's mom"
    - "Did he leave anyone behind?"
  wary:
    - "*He pulls his jacket a little tighter.* A mother, in El Paso. That's its own subject."
  warm:
    - "His mom's in El Paso. Used to send enough cookies for the whole platoon. *He stops there.*"

- id: story_ortiz_letters_taken
  after: ortiz_letters
  quality: [hit]
  leads: true
  wary:
    - "*His hand stays on the pocket.* She's got real nice handwriting."
  warm:
    - "*He smooths the jacket flat.* I keep them all. In order."

- id: story_ortiz_letters_ignored
  after: ortiz_letters
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He takes his hand off the pocket.* It's only mail."
  withdrawn:
    - "*He buttons the pocket, and checks that it is buttoned.*"

- id: story_ortiz_letters_why
  needs: ortiz_letters
  until: ortiz_seats
  heard:
    - "Why haven't you written back?"
    - "What stops you from answering her?"
    - "why don't you reply to the letters"
    - "What makes it hard to write to her?"
    - "Have you tried to answer?"
  wary:
    - "I get as far as Dear Mrs. Ortiz. *He shakes his head.* It's the next line."
  warm:
    - "*He looks at his boots.* There's a thing I'd have to put in it. Or leave out. Can't do either one."

- id: story_ortiz_letters_says
  needs: ortiz_letters
  until: ortiz_stamp
  heard:
    - "What does the letter say?"
    - "Have you read it?"
    - "What does she write about?"
    - "do you open her letters"
    - "What does his mother want?"
  wary:
    - "I read them. Her tomatoes, her knee, who got married. The last page I'm still chewing on."
  warm:
    - "*The paper crackles.* Read it till the folds went soft. News, mostly. She signs off like I'm one of hers."

- id: story_ortiz_letters_cares
  needs: ortiz_letters
  heard:
    - "She must really care about you."
    - "She keeps writing, though."
    - "She hasn't given up on you."
    - "I bet she'd love to hear from you."
    - "It's not too late to write to her."
  wary:
    - "*He nods at the pavement.* Stubborn. It's where he got it."
  warm:
    - "Every year I figure this is the one she quits. Then there it is, in with the gas bill."

- id: story_ortiz_seats_taken
  after: ortiz_seats
  quality: [hit]
  leads: true
  wary:
    - "*He breathes out, unsteadily.* Never said that out loud before."
  warm:
    - "*He risks a look at you, eyes wet.* Huh. Street's still here."

- id: story_ortiz_seats_ignored
  after: ortiz_seats
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He goes very still.* Ten years I kept that. Should've gone for eleven."
  withdrawn:
    - "*He turns his face to the shelter wall.* You didn't hear that."

- id: story_ortiz_seats_fault
  needs: ortiz_seats
  heard:
    - "It wasn't your fault."
    - "You couldn't have known."
    - "You didn't cause his death."
    - "you're not to blame for swapping seats"
    - "All you did was ask to switch seats."
  wary:
    - "*He nods, tiredly.* I'd tell any soldier of mine the same. I'd mean it, too. It just won't go in."
  warm:
    - "We'd swapped a hundred times. I know that. *He rubs his chest.* I know it everywhere but here."

- id: story_ortiz_seats_danny
  needs: ortiz_seats
  heard:
    - "What would Danny say?"
    - "Would he blame you?"
    - "Danny wouldn't want you to blame yourself."
    - "Would you blame him if it were the other way round?"
    - "I think he would forgive you."
  wary:
    - "*He is quiet a good while.* He never held a grudge past lunch. I've had to do it for him."
  warm:
    - "*A laugh gets out, cracked down the middle.* He'd call me an idiot. Then he'd ask how the back was."

- id: story_ortiz_seats_tell
  needs: ortiz_seats
  heard:
    - "Have you ever told anyone about the seats?"
    - "Does his mother know?"
    - "Are you afraid she'd blame you?"
    - "will you tell her about the seat"
    - "You feel like it should have been you."
  wary:
    - "*He shakes his head slowly.* It was my seat. She doesn't know, and I can't find a way around either one."
  warm:
    - "It had my name on it, that's how I figure. If she knew, she might quit writing. Or she might not. That's worse."

- id: story_ortiz_stamp_taken
  after: ortiz_stamp
  quality: [hit]
  leads: true
  wary:
    - "*He taps the envelope back in.* It's a good stamp. Got a bird on it."
  warm:
    - "*He wipes his nose on his wrist.* She ought to have the goat, at least."

- id: story_ortiz_stamp_ignored
  after: ortiz_stamp
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He pushes the envelope down out of sight.* Well. Stamps keep."
  withdrawn:
    - "*The envelope goes back in the pocket.* Dumb story anyway."

- id: story_ortiz_stamp_goat
  needs: ortiz_stamp
  heard:
    - "Tell me about the goat."
    - "He sang to a goat?"
    - "What happened with the goat?"
    - "I'd love to hear that story."
    - "did the goat move"
  wary:
    - "Twenty trucks held up by one goat. Horns did nothing. Danny gets on the loudspeaker, one verse, and it leaves."
  warm:
    - "*He is grinning before he can stop it.* One verse, over the loudspeaker, and that goat walked off like it had been insulted. He was hurt. He had two more verses."

- id: story_ortiz_stamp_write
  needs: ortiz_stamp
  heard:
    - "Will you write to her?"
    - "Are you going to send it?"
    - "She would love that story."
    - "do you think you'll answer her this year"
    - "That story would mean a lot to his mom."
  wary:
    - "*He tilts his head.* Might. One page, just the goat. The rest could come some other year."
  warm:
    - "I'm up at four anyhow. Table's clear, pen works. *He nods slowly.* I think she'd like it."

# Maddie
- id: story_maddie_name_taken
  after: maddie_name
  quality: [hit]
  leads: true
  wary:
    - "*His fingers go quiet on the cup.* She's a good kid."
  warm:
    - "*His whole face eases.* Best thing I ever had a hand in."

- id: story_maddie_name_ignored
  after: maddie_name
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He stops tapping.* Anyway. Everybody's got kids."
  withdrawn:
    - "*His fingers close around the cup and stay still.*"

- id: story_maddie_name_age
  needs: maddie_name
  heard:
    - "How old is she?"
    - "How old is your daughter?"
    - "What grade is Maddie in?"
    - "is she in middle school"
    - "Is she your only child?"
  wary:
    - "Twelve. Seventh grade. Just the one."
  warm:
    - "*He holds a hand level with his chest.* Twelve, seventh grade, my one and only. Up to here already. Nobody cleared that with me."

- id: story_maddie_name_like
  needs: maddie_name
  heard:
    - "What's she like?"
    - "Tell me about your daughter."
    - "Is she good at the clarinet?"
    - "how long has she been playing"
    - "You must be proud of her."
    - "Does she take after you?"
  wary:
    - "Smart. Stubborn. Two years on that clarinet, and the first one sounded like a goose in a culvert. She stuck with it."
  warm:
    - "*He stands a little taller.* Second chair, and she's got plans for first. Reads at the table. Notices everything, that kid."

- id: story_maddie_name_see
  needs: maddie_name
  until: maddie_sundays
  heard:
    - "Does she live with you?"
    - "Do you see her much?"
    - "How often do you see your daughter?"
    - "where does Maddie live"
    - "Are you two close?"
  wary:
    - "*He turns the cup around.* I see her. Not like I'd draw it up."
  warm:
    - "Not as much of her in my week as I'd like. *He leaves it there.*"

- id: story_maddie_sundays_taken
  after: maddie_sundays
  quality: [hit]
  leads: true
  wary:
    - "*He shrugs one shoulder.* They're good Sundays. There's just not many."
  warm:
    - "Twenty-six a year. *He nods.* I did the math once. Wish I hadn't."

- id: story_maddie_sundays_ignored
  after: maddie_sundays
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks away from the river.* It's only cereal."
  withdrawn:
    - "*He folds his arms.* That's family business anyhow."

- id: story_maddie_sundays_karen
  needs: maddie_sundays
  heard:
    - "Do you get along with her mom?"
    - "How are things with Karen?"
    - "When did you get divorced?"
    - "why did you and your wife split up"
    - "Is your ex supportive?"
  wary:
    - "Five years divorced. We're polite. Karen's not the bad guy in it."
  warm:
    - "*He rubs his bare ring finger.* Karen waited out the deployments, then waited some more with me sitting right there. I don't hold it against her."

- id: story_maddie_sundays_do
  needs: maddie_sundays
  heard:
    - "What do you do on your Sundays?"
    - "What do you and Maddie do together?"
    - "What cereal does she like?"
    - "how do you spend your time with her"
    - "Does she like visiting?"
  wary:
    - "Cereal, the kind with the marshmallows. Then we walk the dog down to the river. Then it's five o'clock somehow."
  warm:
    - "*He almost smiles.* She eats the marshmallows out of the box and holds the flashlight while I solder. Tells me I'm doing it wrong."

- id: story_maddie_sundays_hear
  needs: maddie_sundays
  until: maddie_concert
  heard:
    - "Do you go to her concerts?"
    - "Do you get to hear her play?"
    - "Have you seen her perform?"
    - "does she have recitals"
    - "Do you go to her school events?"
  wary:
    - "*His eyes slide off to the road.* I've been. Let's say that."
  warm:
    - "*He takes a second too long.* Went in the spring. That's a sore spot."

- id: story_maddie_concert_taken
  after: maddie_concert
  quality: [hit]
  leads: true
  wary:
    - "*He blinks, and drags in some cold air.* Okay. Outside. I'm outside."
  warm:
    - "*He loosens his collar and finds your face.* I'd ironed a shirt and everything."

- id: story_maddie_concert_ignored
  after: maddie_concert
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He gets his breath back on his own. It takes a while.* Yeah. Never mind."
  withdrawn:
    - "*He pulls at his collar, staring through you.*"

- id: story_maddie_concert_after
  needs: maddie_concert
  heard:
    - "Where did you go after you left?"
    - "Did you go back in?"
    - "What did you do after you walked out?"
    - "did you miss the rest of the concert"
    - "Did you hear her play at all?"
  wary:
    - "Parking lot. Between two minivans. I heard them clap from there."
  warm:
    - "*He rubs the back of his neck.* Sat on a curb out back till it let out. I'd brought her carnations. They're probably still under that seat."

- id: story_maddie_concert_blame
  needs: maddie_concert
  after: maddie_concert
  heard:
    - "It wasn't your fault."
    - "You didn't choose to react that way."
    - "You still showed up for her."
    - "That doesn't make you a bad dad."
    - "you couldn't help it"
  wary:
    - "*He lets a breath go.* Maybe so. From the stage it looks the same either way."
  warm:
    - "I made it through three songs. *He nods, coming back.* I do try to count those."

- id: story_maddie_concert_her
  needs: maddie_concert
  until: maddie_quiet
  heard:
    - "How did she take it?"
    - "Was Maddie upset?"
    - "What did she say afterward?"
    - "was she angry with you"
    - "Did you talk to her about the concert?"
  wary:
    - "*He shakes his head.* She finished the piece. The rest I'm not ready to get into."
  warm:
    - "Never dropped a note. *His mouth tightens.* It's what came after that I chew on."

- id: story_maddie_quiet_taken
  after: maddie_quiet
  quality: [hit]
  leads: true
  wary:
    - "*He nods at the cup.* She says it so nice, too."
  warm:
    - "*He touches his back pocket.* Still got one of those tickets. Admit one dad."

- id: story_maddie_quiet_ignored
  after: maddie_quiet
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He flicks a shred of cup rim away.* Kids grow out of things. That's all that is."
  withdrawn:
    - "*He nods once, to nobody.* Boring anyway."

- id: story_maddie_quiet_talk
  needs: maddie_quiet
  heard:
    - "Have you talked to her about it?"
    - "Does she know why you left?"
    - "Have you explained it to Maddie?"
    - "does she understand what happens to you"
    - "What did you tell her?"
  wary:
    - "Told her it was something I ate. *He grimaces.* She said, okay, Dad."
  warm:
    - "I've got a speech. It's pretty good at four in the morning. Then she's standing there and I ask about math."

- id: story_maddie_quiet_loves
  needs: maddie_quiet
  heard:
    - "She still loves you."
    - "Maybe she's trying to protect you."
    - "I bet she still wants you there."
    - "She sounds like a caring kid."
    - "she doesn't want to put pressure on you"
  wary:
    - "*He nods, not happily.* She's got a big heart. I'd like to be less work for it."
  warm:
    - "I expect that's so. *He swallows.* She ought to be spending all that on a hamster or something."

- id: story_maddie_quiet_next
  needs: maddie_quiet
  until: maddie_thursday
  heard:
    - "Is there another concert coming up?"
    - "Would you go again?"
    - "Will you go to her next concert?"
    - "when does she play next"
    - "Do you want to try again?"
  wary:
    - "*He studies the timetable.* They keep having them. I haven't got further than that out loud."
  warm:
    - "Wanting to isn't the trouble. *He rubs his jaw.* I'm turning something over. It's not ready."

- id: story_maddie_careful_taken
  after: maddie_careful
  quality: [hit]
  leads: true
  wary:
    - "*He presses his lips together until they hold.* Two hands. Every time."
  warm:
    - "*He wipes his eyes with the heel of his hand.* She used to be such a loud kid."

- id: story_maddie_careful_ignored
  after: maddie_careful
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks at you, then a long way past you.* That was my daughter I was talking about."
  withdrawn:
    - "*He covers his mouth with one hand and keeps it there.*"

- id: story_maddie_careful_tell
  needs: maddie_careful
  heard:
    - "What would you say to her?"
    - "What do you wish she knew?"
    - "Could you tell her what you just told me?"
    - "do you want to tell her that"
    - "I think she'd love to hear that from you."
  wary:
    - "*He works his jaw.* That it was never her. It's four words. You'd think I could lift that."
  warm:
    - "I'd say, bang the cupboards, kid. I'll jump, and then I'll come down, and I'll be glad you're in my kitchen."

- id: story_maddie_careful_father
  needs: maddie_careful
  heard:
    - "You're a good dad."
    - "You obviously love her very much."
    - "You haven't ruined anything with her."
    - "She's lucky to have a father who cares so much."
    - "she does that because she loves you"
  wary:
    - "*He looks hard at the curb.* The loving her part I've got. It's the delivery."
  warm:
    - "*It takes him a moment.* I'd like to be as good at it as she is."

- id: story_maddie_thursday_taken
  after: maddie_thursday
  quality: [hit]
  leads: true
  wary:
    - "*He nods, testing it.* It's just a door. I can stand by a door."
  warm:
    - "*He breathes a little easier.* I've still got the ironed shirt."

- id: story_maddie_thursday_ignored
  after: maddie_thursday
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He shrugs it off.* Just a thought. I'll probably be working."
  withdrawn:
    - "*He shakes his head.* It was a stupid idea."

- id: story_maddie_thursday_go
  needs: maddie_thursday
  heard:
    - "Will you go on Thursday?"
    - "Are you going to the concert?"
    - "Will you call her?"
    - "I hope you make it on Thursday."
    - "The side door sounds like a good plan."
    - "what time is the concert"
  wary:
    - "Seven o'clock. I've asked for the night off. That's not a yes, but it's paperwork."
  warm:
    - "*He checks his watch.* Concert's at seven Thursday. She's done with homework by eight tonight. I could call then. I think I might."

- id: story_maddie_thursday_cymbals
  needs: maddie_thursday
  heard:
    - "What if the cymbals go off again?"
    - "Are you nervous about the concert?"
    - "What would make Thursday easier?"
    - "what if you have to leave again"
    - "How did you find out about the concert?"
  wary:
    - "Karen sent me the program. I looked up where the cymbals come in. Twice, both near the end."
  warm:
    - "*He rubs his palms on his jeans, one at a time.* Karen sent the program, so I know what's coming. Scares me stiff. But it's one step out, and one step back in."

# The veterans' group
- id: story_group_sleep_taken
  after: group_sleep
  quality: [hit]
  leads: true
  wary:
    - "*He stifles a yawn with his jaw.* You get used to it. Sort of."
  warm:
    - "*He blinks, slow and heavy.* I used to be able to sleep on a tailgate."

- id: story_group_sleep_ignored
  after: group_sleep
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He drops his hand from his eye.* Well. Everybody's tired."
  withdrawn:
    - "*He drinks some cold coffee and watches the road.*"

- id: story_group_sleep_why
  needs: group_sleep
  heard:
    - "What keeps you awake?"
    - "Do you have bad dreams?"
    - "Why can't you sleep?"
    - "is it nightmares"
    - "How long have you been sleeping like that?"
  wary:
    - "Some nights it's dreams. Mostly I just come awake like somebody called me. Been that way since I got out."
  warm:
    - "*He rolls his neck.* Nine years now. Some part of me thinks it's still my turn on watch, and nobody's come to relieve it."

- id: story_group_sleep_nights
  needs: group_sleep
  heard:
    - "What do you do when you can't sleep?"
    - "How do you function on three hours?"
    - "Does anything help you sleep?"
    - "what do you do all night"
    - "Only three hours?"
  wary:
    - "*He lifts the cup an inch.* This, days. Nights, I get a radio going low and see how far off a station I can pull in."
  warm:
    - "The dryers start up downstairs at six. That hum's about the best thing I've found. Me and the dog get twenty minutes out of it."

- id: story_group_keys_taken
  after: group_keys
  quality: [hit]
  leads: true
  wary:
    - "*Something jingles in his pocket.* Never put a scratch on one."
  warm:
    - "*He looks after the traffic.* I did like a long road."

- id: story_group_keys_ignored
  after: group_keys
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He pushes his hand deep in his pocket.* Bus is fine. Two dollars."
  withdrawn:
    - "*He lets the next pickup pass without a glance.*"

- id: story_group_keys_why
  needs: group_keys
  until: group_highway
  heard:
    - "Why don't you drive anymore?"
    - "What made you stop driving?"
    - "Did you lose your license?"
    - "how come you quit driving"
    - "Can't you drive now?"
  wary:
    - "License is good. Truck's good. *He shrugs.* That narrows it down."
  warm:
    - "*He fingers the key through the cloth.* Had a bad day on the road once. It sounds like nothing when I tell it."

- id: story_group_keys_truck
  needs: group_keys
  heard:
    - "Do you still have the truck?"
    - "What kind of truck is it?"
    - "Do you miss driving?"
    - "why do you keep the key"
    - "Would you like to drive again?"
  wary:
    - "Old Ford, parked behind the laundromat. I start it once a week so it's ready. For what, I couldn't say."
  warm:
    - "*He nods slowly.* Old green Ford. I still change the oil. I'd like to take it up to the lake some morning, windows down."

- id: story_group_highway_taken
  after: group_highway
  quality: [hit]
  leads: true
  wary:
    - "*His hand opens, a finger at a time.* Alder Street. Right. I'm back."
  warm:
    - "*He pulls his eyes off the gutter and breathes.* Went off for a second there."

- id: story_group_highway_ignored
  after: group_highway
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He comes back by himself, slowly, gray in the face.* What? Sure."
  withdrawn:
    - "*He goes on staring at the gutter, knuckles white.*"

- id: story_group_highway_bag
  needs: group_highway
  heard:
    - "Why a trash bag?"
    - "What was in the bag?"
    - "Did it remind you of something?"
    - "did you think it was a bomb"
    - "Over there that would have meant danger."
  wary:
    - "*He wets his lips.* Where I learned the job, nothing by the road was just trash. This one was leaves."
  warm:
    - "Yard clippings, it turned out. But noticing that stuff kept people alive once. Nobody showed me where it shuts off."

- id: story_group_highway_then
  needs: group_highway
  heard:
    - "Was anyone hurt on the highway?"
    - "How did you get home that day?"
    - "How long were you stuck there?"
    - "when did you freeze on the highway"
    - "Have you driven since?"
  wary:
    - "Three years back. Nobody hurt. A trooper moved the truck for me, and I haven't had it on a road since."
  warm:
    - "*He rubs his wrist.* Twenty minutes, they said. Nobody hit me, which was luck. Three years now, and I won't bet other people on it twice."

- id: story_group_door_taken
  after: group_door
  quality: [hit]
  leads: true
  wary:
    - "*He eyes the cup.* It's not even good coffee."
  warm:
    - "*He nods a little.* Got my hand on the handle this time."

- id: story_group_door_ignored
  after: group_door
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks back up the street, then at his boots.* Yeah. Wasted trip."
  withdrawn:
    - "*He drains what is left in the cup.* Three's probably enough."

- id: story_group_door_why
  needs: group_door
  until: group_useful
  heard:
    - "What stops you from going in?"
    - "Why didn't you go inside?"
    - "What happens when you get to the door?"
    - "what are you afraid of in there"
    - "What makes the group so hard?"
  wary:
    - "*He frowns up the street.* It's not locked. I've watched other people use it."
  warm:
    - "Been asking myself the whole walk down. *He taps his chest.* It's not the people. It's something about me in that room."

- id: story_group_door_back
  needs: group_door
  until: group_chairs
  heard:
    - "Will you go back?"
    - "Are you going to try again?"
    - "Maybe next time you'll go in."
    - "when does the group meet again"
    - "Do you think there'll be a fourth time?"
  wary:
    - "They meet every week. I said no more after the second time, so my word's not worth much."
  warm:
    - "*He scuffs a heel.* Same time next week. I expect I'll go look at the door some more."

- id: story_group_door_counts
  needs: group_door
  heard:
    - "Getting to the door counts."
    - "You showed up three times."
    - "It takes courage to keep going back."
    - "that's still progress"
    - "You keep trying, and that matters."
  wary:
    - "*He grunts.* First time, I didn't get off the bus. So there's a trend."
  warm:
    - "Hadn't added it up that way. *He considers.* At this rate I'm in by Easter."

- id: story_group_useful_taken
  after: group_useful
  quality: [hit]
  leads: true
  wary:
    - "*The sergeant goes out of his shoulders.* I was good at it, is the thing."
  warm:
    - "*He nods, throat working.* I could still give you all eighteen boot sizes."

- id: story_group_useful_ignored
  after: group_useful
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He slumps back against the wall.* Like I said. Not for a thing."
  withdrawn:
    - "*He gives one short nod, as though something has been confirmed.*"

- id: story_group_useful_soldiers
  needs: group_useful
  heard:
    - "Do you keep in touch with your soldiers?"
    - "Where are your guys now?"
    - "They were lucky to have you."
    - "do any of them still call"
    - "You must have been a good sergeant."
  wary:
    - "They're scattered all over. Good people. A few call at Christmas, and I tell them I'm doing great."
  warm:
    - "*He nearly smiles.* One's a nurse now. One named a kid after me, the middle name. I can't have them seeing me like this."

- id: story_group_useful_you
  needs: group_useful
  heard:
    - "Who looked after you?"
    - "Who takes care of you now?"
    - "You deserve help too."
    - "What would you tell one of your soldiers?"
    - "it's okay to be the one who needs help"
  wary:
    - "*He starts to answer and comes up empty.* It wasn't set up to run that direction."
  warm:
    - "If it was one of mine, I'd walk him in there myself and think the world of him. *He frowns.* I hear it. I do."

- id: story_group_useful_needed
  needs: group_useful
  until: group_chairs
  heard:
    - "You could help the other veterans."
    - "Maybe someone in that group needs you."
    - "You still have a lot to offer."
    - "people still need you"
    - "You're not useless."
  wary:
    - "*He looks back up the street, thinking.* Could be. It's hard to see from the sidewalk."
  warm:
    - "*He chews on it.* I do still notice who's struggling. Can't seem to turn that off."

- id: story_group_chairs_taken
  after: group_chairs
  quality: [hit]
  leads: true
  wary:
    - "*He shrugs, a bit embarrassed.* Somebody ought to. That hip's not improving."
  warm:
    - "*He flexes his free hand.* He's setting them up crooked, too."

- id: story_group_chairs_ignored
  after: group_chairs
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He lets his hand drop.* He's managed this long, I guess."
  withdrawn:
    - "*He looks the other way down the street.* They're only chairs."

- id: story_group_chairs_go
  needs: group_chairs
  heard:
    - "Will you go back?"
    - "Will you go early next week?"
    - "Helping with the chairs sounds like a good idea."
    - "I bet he'd be glad of the help."
    - "do you think you'll stay for the meeting"
  wary:
    - "He starts about half past two. There's a bus gets me there. I'm only promising chairs."
  warm:
    - "*He nods slowly.* I believe I'll go. And they'd need putting away after, so I'd have to wait around somewhere."

- id: story_group_chairs_man
  needs: group_chairs
  heard:
    - "Who is the old man?"
    - "Have you talked to the man with the chairs?"
    - "Has he noticed you?"
    - "is the old guy a veteran too"
    - "Do you know the guy who sets up?"
  wary:
    - "Never met him. Vietnam, by the hat. He's seen me out there and had the manners not to wave."
  warm:
    - "*He thinks back.* Don't know his name. He always puts one chair off by the door, back to the wall. Nobody sits in it. Huh."
