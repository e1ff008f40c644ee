# How Ruth takes what is said about each thing that she has told.

# The bins. They always open the scene, so their follow-ups need no `needs`.
- id: story_bins_taken
  after: bins
  quality: [hit]
  leads: true
  wary:
    - "*She finds a tissue up her sleeve.* That's kind. I was fine at the funeral home, and then it's a bin."
    - "Well, thank you. I hadn't planned on an audience."
  warm:
    - "*She blows her nose, briskly.* Thank you. It's never the things I'm braced for."
    - "That's good of you. I did think I could get to the curb and back."

- id: story_bins_ignored
  after: bins
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She blinks hard and puts on a smile.* Yes, well. It's only a bin."
    - "*She tucks the tissue back up her sleeve.* Quite right. No sense making a scene at the curb."
  withdrawn:
    - "*She lines the gray bin up with the curb, very exactly.*"

- id: story_bins_happened
  after: bins
  leads: true
  heard:
    - "What happened?"
    - "What just happened there?"
    - "What's wrong?"
    - "whats the matter"
    - "Why are you upset?"
    - "What came up for you just then?"
    - "What do you mean?"
    - "Can you tell me more?"
  wary:
    - "I put out the wrong bin, and thought, I'll ask Glenn. He died three weeks ago. It keeps slipping my mind."
    - "My husband died three weeks ago, and the trash was his. That's all. It caught me sideways."
  warm:
    - "*She waves at the blue bin.* I was all set to go in and tell Glenn what I'd done. And he's been dead three weeks."
  withdrawn:
    - "I got the wrong week."

- id: story_bins_week
  heard:
    - "Recycling is next week."
    - "Yeah, it's just regular trash this week."
    - "Which week is recycling?"
    - "the blue bin goes out next tuesday"
    - "They only take the recycling every other week."
    - "Is it not a recycling week?"
    - "when does the blue one go out"
    - "yeah its next week"
    - "It's next week, not this one."
    - "blue is next week i think"
    - "Only the gray one goes tonight."
    - "wrong bin lol"
    - "You've got the wrong bin out."
  wary:
    - "*She looks up the street again.* Next week for the blue one, by all the evidence. I'll write it on something."
    - "Gray every week, blue every other. That makes it next Tuesday, and me seven days early."
  warm:
    - "Next week for the blue. *She pats its lid.* I've never been marked early for anything."
  withdrawn:
    - "Next week. I gathered."

- id: story_bins_mixup
  heard:
    - "I get the weeks mixed up all the time."
    - "I can never remember which bin it is either."
    - "The recycling schedule confuses everybody."
    - "lol i put the wrong bin out last month"
    - "It's an easy mistake to make with the bins."
    - "I just copy whatever the rest of the street puts out."
    - "Don't worry, it happens to everyone."
    - "We've all put the wrong one out."
    - "Anybody could mix up the weeks."
    - "i always forget which week too"
  wary:
    - "*She dabs at her nose.* It's a foolish system. I'm glad to hear it isn't only me."
    - "Then I'm in company. I suspect this whole street was copying Glenn."
  warm:
    - "I believe everybody just looked to see what Glenn put out. *She surveys the street.* It'll be anarchy by July."

- id: story_bins_back
  heard:
    - "Can I roll that bin back up for you?"
    - "Want me to take the blue one back to the garage?"
    - "Let me get that bin for you."
    - "need a hand with the bins"
    - "I can wheel the recycling back, if you like."
    - "Would you like some help with those trash cans?"
    - "here i'll drag it back up the driveway"
    - "Let me help you with that."
    - "Here, let me give you a hand with those."
    - "can i help you with that bin"
    - "I'll put it back for you."
    - "Shall I carry that for you?"
  wary:
    - "*She starts to refuse, and looks at the slope of the driveway.* The blue one, when you go. Thank you. It pulls to the left."
    - "Beside the garage would do, when we're done here. I'm not helpless, I'm only in slippers."
  warm:
    - "I'll let you, in a minute. *She keeps hold of the handle.* Just now it's something to lean on."
  withdrawn:
    - "I got it down here. I can get it back."

- id: story_bins_weekly
  heard:
    - "I could put your bins out on Tuesdays, if you want."
    - "Would it help if I took your trash out each week?"
    - "I can do your bins when I do mine."
    - "want me to handle trash night from now on"
    - "How about I bring your bins down next week?"
    - "I'm happy to take care of the garbage for a while. You can say no."
    - "i can do ur trash if u want"
    - "I'll take your bins out from now on, if you like."
  wary:
    - "*She considers it.* Next Tuesday, then, and we'll see after that. I ought to learn sometime."
    - "Well, I won't be proud about it. One week, on trial. Thank you."
  warm:
    - "I'd like that, for next Tuesday. *She points a finger.* I'll come along and hold the lid, so I learn."
  withdrawn:
    - "Thank you, I'll manage my own trash."

- id: story_bins_schedule
  heard:
    - "I can write the schedule down for you, if that helps."
    - "Want me to remind you which week it is?"
    - "I could text you on recycling weeks."
    - "I have a spare collection calendar you can have."
    - "i can print the pickup dates for you"
    - "I'll give you a shout on Tuesdays about which bin."
    - "There's an app that tells you which bin it is."
  wary:
    - "*She thinks.* On paper would be best, in the mailbox. Just 'blue' or 'not blue.' Thank you."
    - "I'd take it on an index card. Glenn's calendar is all in abbreviations."
  warm:
    - "That I can use. Or just holler it over the fence on Tuesdays, and I'll pretend I knew."
  withdrawn:
    - "I'll look it up, thank you."

- id: story_bins_leave
  heard:
    - "You can just leave it there."
    - "It won't hurt to leave the blue one out."
    - "Never mind the bin, I'm more concerned about you."
    - "The recycling can wait."
    - "forget the bins for a sec"
    - "Nobody on the street will mind it being out."
  wary:
    - "*She lets go of the handle.* Then it can stand there and think about what it's done."
    - "All right. It isn't going anywhere, that's been established."
  warm:
    - "*She turns her back on it.* There. I feel better already."
  withdrawn:
    - "It can stay where it is."

# The masking tape
- id: story_tape_chirp_taken
  after: tape_chirp
  quality: [hit]
  leads: true
  wary:
    - "Thank you. I'm not used to being the stupid one."
    - "*She sighs through her nose.* That's nice of you. It's such a little noise to cry about."
  warm:
    - "Thank you. He had his half and I had mine, and it seemed like a good system."
    - "*She lets her shoulders drop.* Well, that helps. The cat has been no support at all."

- id: story_tape_chirp_ignored
  after: tape_chirp
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She turns her back on the house.* Anyway. I expect it will run down by itself."
  withdrawn:
    - "It's a beep. I don't know why I brought it up."

- id: story_tape_chirp_more
  after: tape_chirp
  leads: true
  heard:
    - "Tell me more."
    - "Can you tell me more about that?"
    - "What do you mean, beaten?"
    - "How does that feel?"
    - "What's that been like for you?"
    - "how does it make you feel"
    - "Why does it get to you so much?"
  wary:
    - "I stand in the hall with my head on one side, like a robin. It makes me feel a perfect fool, in my own house."
  warm:
    - "Every time it goes, I wait for him to get up. *She shakes her head.* I never felt helpless before, and I don't take to it."

- id: story_tape_chirp_what
  needs: tape_chirp
  heard:
    - "Is it the smoke detector?"
    - "Sounds like a low battery in a smoke alarm."
    - "What do you think is chirping?"
    - "could it be the carbon monoxide alarm"
    - "Have you checked the alarms?"
    - "Any idea where the beep is coming from?"
    - "It's probably a battery somewhere."
  wary:
    - "Every alarm has a new battery and a green light. I did think of that. It's something else, and it's always in the next room."
  warm:
    - "It's none of the alarms, I've tested them all. *She narrows her eyes.* Glenn owned a great many small gadgets, and one of them wants him."

- id: story_tape_chirp_offer
  needs: tape_chirp
  heard:
    - "Want me to come and find the chirp?"
    - "I could help you track down that beep."
    - "Can I take a look at what's beeping?"
    - "i can come listen for it tomorrow if you want"
    - "Would a second pair of ears help?"
    - "I'd be glad to hunt for the noise with you. No pressure."
    - "Do you want me to take a look?"
    - "I can come in and check it out for you."
    - "want me to try and find it"
    - "Shall I have a look for it?"
  wary:
    - "*She weighs her pride against the beep.* Tomorrow, maybe, once I've picked up. You may listen, but I get to take the battery out."
  warm:
    - "I'd be grateful. Tomorrow, if it suits you. You take the upstairs and I'll take the down, and we'll corner it."

- id: story_tape_chirp_often
  needs: tape_chirp
  heard:
    - "It's been beeping since Friday?"
    - "That chirping must be driving you crazy."
    - "How often does it chirp?"
    - "does it beep all night"
    - "Four days of beeping, how annoying."
    - "How can you stand the beeping?"
  wary:
    - "Every ninety seconds, since Friday lunch. Just long enough to think it's stopped."
  warm:
    - "Day and night, every ninety seconds. I've started answering it. *She lifts her chin.* I say, I heard you the first time."

- id: story_tape_chirp_handy
  needs: tape_chirp
  heard:
    - "Did Glenn do all the repairs?"
    - "Was he the handy one?"
    - "So Glenn took care of everything around the house."
    - "he fixed everything huh"
    - "What else did Glenn look after in the house?"
    - "How did you two split the chores?"
  wary:
    - "Glenn had anything with a wire, a pipe or a due date. I had anything with a face."
  warm:
    - "He did things and I did people. *She shrugs.* If I'd gone first, the furnace would be fine and nobody would get a birthday card."

- id: story_tape_notes_taken
  after: tape_notes
  quality: [hit]
  leads: true
  wary:
    - "Yes, well. It does give me a turn, that handwriting."
    - "*She smooths her cuff.* Thank you. I never know which door he'll be behind."
  warm:
    - "*She nods quickly.* That's kind. For a second it's like being interrupted by him."
    - "Thank you. I can hear just how he'd say them, too."

- id: story_tape_notes_ignored
  after: tape_notes
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She pulls her sleeve down over the cuff.* Well. It's only tape."
  withdrawn:
    - "Never mind the notes. They were addressed to me."

- id: story_tape_notes_more
  after: tape_notes
  leads: true
  heard:
    - "Tell me more about them."
    - "Go on."
    - "Can you say more?"
    - "What do you mean, instructions?"
    - "How does that make you feel?"
    - "What is that like for you?"
    - "hows that feel"
  wary:
    - "Little strips, in square capitals, wherever I'm likely to go wrong. My heart jumps every time, and then it drops."
  warm:
    - "They're inside things, so I never see one coming. *She touches her cuff.* I'm so glad to hear from him, and then I could lie down on the floor."

- id: story_tape_notes_say
  needs: tape_notes
  heard:
    - "What do the notes say?"
    - "What else did he write on the tape?"
    - "Where have you found the notes?"
    - "do you have a favorite note"
    - "Tell me about another one of his notes."
    - "What kind of instructions did he leave?"
    - "What kind of things did he write?"
    - "what do they say"
    - "What sort of things are on them?"
    - "What's the funniest one you've found?"
    - "What was the first one you found?"
    - "Where else did he stick them?"
  wary:
    - "The water heater says, 'That noise is normal.' The thermostat just says, 'No.'"
    - "Under the sink it says, 'Left is off. Your other left.'"
  warm:
    - "There's one on the garbage disposal. 'Red button underneath. Do not call a man, it is ninety dollars.' *She shakes her head.* And it worked."

- id: story_tape_notes_count
  needs: tape_notes
  leads: true
  heard:
    - "Twenty-six!"
    - "Twenty-six notes?"
    - "wow thats a lot of notes"
    - "On masking tape?"
    - "Have you kept them all?"
    - "Do you leave the notes where they are?"
    - "Not that one, Ruthie. I love that."
  wary:
    - "Twenty-six, all on tape, and all left right where he stuck them. I keep a tally on the refrigerator."
    - "That's so far. I don't peel them off. I wouldn't dare."
  warm:
    - "*She nods.* He must have gone through three rolls. They're staying put, if I have to live around them."
  withdrawn:
    - "I've counted."

- id: story_tape_notes_feel
  needs: tape_notes
  heard:
    - "What is it like when you come across one?"
    - "How does it feel to find his notes?"
    - "Are the notes a comfort?"
    - "is it hard seeing his handwriting"
    - "Finding those notes must be bittersweet."
    - "What goes through your mind when you find a note?"
  wary:
    - "It's like a stair that isn't there. I'm glad for about a second, and then I have to sit on something."
  warm:
    - "I say, oh, hello. Out loud, to a fuse box. *She presses her lips together.* And then that's one fewer left to find."

- id: story_tape_notes_sweet
  needs: tape_notes
  until: tape_january
  heard:
    - "That's so sweet of him."
    - "What a thoughtful thing for Glenn to do."
    - "He's still looking after you with those notes."
    - "aww he really loved you"
    - "Those notes are such a lovely gift."
    - "He wanted to make sure you'd be okay."
    - "That sounds like he really cared about you."
    - "He was thinking of you the whole time he wrote them."
    - "thats so cute that he left notes"
    - "It's like he's still helping you."
    - "What a loving thing to leave behind."
  wary:
    - "*She gives a small, tight smile.* It does sound sweet, doesn't it. I thought so for the first five or six."
  warm:
    - "He was thorough, certainly. *She looks away up the street.* I have more than one opinion about those notes."

- id: story_tape_notes_when
  needs: tape_notes
  until: tape_january
  heard:
    - "When did he write them?"
    - "How long had he been leaving the notes?"
    - "Did you know he was putting up the tape?"
    - "did he always leave notes like that"
    - "Why did he write all those notes?"
    - "What made him start writing things down?"
  wary:
    - "I never saw him write one. *She folds her arms.* I've done some arithmetic about that, and I don't care for it."
  warm:
    - "They were news to me. As to when and why, I've worked that out. I need a run at it before I can say it."

- id: story_tape_january_taken
  after: tape_january
  quality: [hit]
  leads: true
  wary:
    - "Thank you. I was all set to be told he meant well."
    - "*She gives one sharp nod.* Yes. A hundred days, and I spent them on laundry."
  warm:
    - "*She lets out a breath.* Thank you. I can't get past that date."
    - "You're kind. All those weeks, and I was right there in the next room."

- id: story_tape_january_ignored
  after: tape_january
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She looks at you over her glasses.* Well. That's twice this year I've been left talking to myself."
  withdrawn:
    - "That was between Glenn and me. I should have left it there."

- id: story_tape_january_more
  after: tape_january
  leads: true
  heard:
    - "Tell me more about that."
    - "Can you say more about it?"
    - "What do you mean, he knew?"
    - "How did that make you feel?"
    - "What was it like to realize that?"
    - "how do you feel about that"
    - "How are you sitting with that?"
  wary:
    - "He'd been told months, and he sat across from me all winter asking for the pepper. I feel like the last one in town to hear."
  warm:
    - "He was saying goodbye to the whole house, and I was making out the grocery list. *She folds her arms tight.* I feel a fool, and left out."

- id: story_tape_notes_when_told
  needs: tape_january
  heard:
    - "When did he start writing them?"
    - "How long had he been putting up those notes?"
    - "Did you ever see him with the tape?"
    - "had he always left notes around"
    - "Why did he write the notes?"
    - "What got him started on writing things down?"
    - "So he wrote them all after that appointment?"
    - "when did he write those"
  wary:
    - "From January ninth to the week he died, and never one before. He knew he wouldn't be here to ask. He must have done them while I was at the store."
    - "They start the day he saw that doctor, and run right into April. I never saw him at it. I did wonder where the tape had gone."
  warm:
    - "All winter, from the ninth of January, whenever I was out. *She shakes her head.* He was getting the house ready to do without him. I thought he was napping."
  withdrawn:
    - "From January on. I've told you why."

- id: story_tape_january_protect
  needs: tape_january
  quality: [neutral, hit, miss]
  heard:
    - "He was probably trying to protect you."
    - "Maybe he didn't want you to worry."
    - "I'm sure he kept it from you out of love."
    - "he just wanted to spare you"
    - "Glenn meant well by not telling you."
    - "He didn't want your last months together to be sad."
  wary:
    - "*Her chin comes up.* I'm sure he meant it kindly. I was his wife, not the good sofa. I didn't need covering."
  warm:
    - "I expect that's so. It's a very good excuse, and I've heard thousands. I'm still not signing it."

- id: story_tape_january_why
  needs: tape_january
  heard:
    - "Why do you think he didn't tell you?"
    - "Why would Glenn keep that from you?"
    - "Was he scared to say it?"
    - "why did he hide it"
    - "Was it like him to keep things to himself?"
    - "What do you think stopped him from telling you?"
  wary:
    - "I've had three theories, and he isn't available for comment. He never could stand to report a thing he couldn't fix."
  warm:
    - "I think if he told me, he'd have had to watch me hear it. *She looks at her slippers.* That's my best guess, on a charitable day."

- id: story_tape_january_doctor
  needs: tape_january
  heard:
    - "What did the doctor tell him?"
    - "Are you sure he knew?"
    - "Have you asked his doctor about it?"
    - "why werent you at that appointment"
    - "What happened at the January appointment?"
    - "How did you find out what the doctor said?"
  wary:
    - "I had the flu, so he took a cab. Last week I called the doctor. She'd told him months, and he'd said he would let me know."
  warm:
    - "Months, she told him. I called and asked. *She shakes her head.* One appointment I miss, with the flu, and he brings me home ginger ale and says no change."

- id: story_tape_january_found
  needs: tape_january
  heard:
    - "How did you find out?"
    - "How did you work out that he knew?"
    - "when did you realize"
    - "What made you notice the dates?"
    - "How do you know that?"
    - "When did you put it together?"
  wary:
    - "I lined up the dates and got out the kitchen calendar. Then last week I called his doctor, and she didn't deny it."
    - "Dates were my living. I saw January ninth, and I knew where he'd been that day."
  warm:
    - "It was about the tenth note. *She taps her cuff.* I thought, why does nothing go back before January? Then I had to sit down on the stairs."
  withdrawn:
    - "I can read a date."

- id: story_tape_january_known
  needs: tape_january
  heard:
    - "What would you have done if you'd known?"
    - "Do you wish he had told you?"
    - "You never got the chance to say goodbye."
    - "would you have wanted to know"
    - "What would have been different if he'd told you?"
    - "You would have spent those months differently."
  wary:
    - "I'd have wanted to know. I spent all of February being short with him about a bath mat."
  warm:
    - "If I'd known, I'd have sat down. That's all. *She swallows.* I was forever going through that den on my way to somewhere."

- id: story_tape_january_hurt
  needs: tape_january
  leads: true
  heard:
    - "I would feel betrayed too."
    - "It must hurt that he kept it from you."
    - "You were shut out."
    - "He got to prepare and you didn't."
    - "he shouldve told you"
    - "It sounds like you feel lied to."
    - "You deserved to know."
    - "He took that choice away from you."
    - "That's a lot to find out afterward."
    - "What a shock, to learn that he knew."
  wary:
    - "Forty-four years, and he wouldn't fib about my haircut. He saved it all up for that."
    - "*She nods, tight-lipped.* I had a right to be there for it. I was there for everything else."
  warm:
    - "It does hurt. I thought we were in it together, and he'd gone on ahead."
  withdrawn:
    - "It's done now."

- id: story_tape_jars_taken
  after: tape_jars
  quality: [hit]
  leads: true
  wary:
    - "Well. I thought that would clear the sidewalk."
    - "*She fans her face with one hand.* Thank you. They don't make a card for it."
  warm:
    - "Thank you. It's the best fight we ever had, and he missed it."
    - "*She breathes out hard.* Oh, it's good to say that to something besides a garage."

- id: story_tape_jars_ignored
  after: tape_jars
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She buttons her top button.* I've embarrassed us both. He was a lovely man."
  withdrawn:
    - "I spilled some screws. That's all that happened."

- id: story_tape_jars_more
  after: tape_jars
  leads: true
  heard:
    - "Tell me more about it."
    - "What happened then?"
    - "And after that?"
    - "Keep going."
    - "How did that feel?"
    - "What was that like for you?"
    - "Why did you do that?"
  wary:
    - "I went out for a screwdriver, and there they all were, so tidy. I've never been so angry. Afterward I shook like a wet dog."
  warm:
    - "He'd had time to label every jar, and none to talk to me. *She breathes hard.* It felt grand, and then I stood there in my socks and couldn't move."

- id: story_tape_jars_felt
  needs: tape_jars
  heard:
    - "Did it feel good to dump them?"
    - "Did yelling at him help?"
    - "How did you feel after you dumped the jars?"
    - "bet that felt good"
    - "That must have made a satisfying crash."
    - "What was it like, letting it all out in the garage?"
  wary:
    - "It was glorious for about thirty jars. The last ten I did on principle."
  warm:
    - "It sounded like a slot machine paying off. *Her face falls.* Then it got quiet, and he didn't come to see what the noise was."

- id: story_tape_jars_floor
  needs: tape_jars
  heard:
    - "Are the screws still on the floor?"
    - "Did you clean up the garage?"
    - "Want help picking up the screws?"
    - "i could help you sort them back into the jars"
    - "What are you going to do with all those screws?"
    - "Should I come sweep them up?"
  wary:
    - "They're right where they landed, and there they'll stay for now. I've kicked a path through."
  warm:
    - "Nobody's to touch them yet. *She sniffs.* Once they're picked up, we've made up, and I'm not ready."

- id: story_tape_jars_glass
  needs: tape_jars
  heard:
    - "Did you hurt yourself on the glass?"
    - "Did the jars break?"
    - "did you cut yourself"
    - "All forty jars?"
    - "Was there broken glass everywhere?"
    - "That must have been quite a mess."
  wary:
    - "All forty, and not a jar broken or a scratch on me. I unscrewed each lid. I'm not an animal."
  warm:
    - "*She shows both hands.* No glass, no blood. I poured them out and put the jars back. It's ankle deep in screws."

- id: story_tape_jars_angry
  needs: tape_jars
  heard:
    - "Are you still angry at him?"
    - "It's okay to be mad at Glenn."
    - "You have every right to be furious with him."
    - "id be angry too"
    - "You can love him and be angry at him at the same time."
    - "Do you think you'll forgive him?"
    - "Of course you're angry."
    - "Your anger makes sense."
    - "No wonder you're furious."
    - "Anger is part of grief too."
  wary:
    - "I intend to stay mad at least through June. It's the only thing that gets me up the stairs."
    - "I'm mad as a hornet, and I washed his pajamas yesterday. I don't try to make it add up."
  warm:
    - "I'm in no hurry to be done with it. *She almost smiles.* As long as I'm not speaking to him, that explains the quiet."

- id: story_tape_jars_coward
  needs: tape_jars
  heard:
    - "Do you really think he was a coward?"
    - "Did you mean it when you called him that?"
    - "Coward is a strong word."
    - "why a coward"
    - "Do you regret calling him a coward?"
    - "I don't think Glenn was a coward."
  wary:
    - "I meant it on Sunday. He could face dying, apparently. It was only me he couldn't face."
  warm:
    - "He went down those cellar stairs on that heart, with a roll of tape. *She frowns.* So he's the bravest coward I know."

- id: story_tape_search_taken
  after: tape_search
  quality: [hit]
  leads: true
  wary:
    - "Thank you. It's a silly thing to want, at my age."
    - "*She nods, not trusting her voice at first.* Three words. He had the tape right there."
  warm:
    - "*She lets the tears run.* Thank you. I haven't told anybody what I was looking for."
    - "You're kind. I did clean the vent."

- id: story_tape_search_ignored
  after: tape_search
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She stands very straight.* Yes. Well, it's a fire hazard, a dirty vent. He was quite right."
  withdrawn:
    - "*She takes off her glasses and cleans them for a long time.*"

- id: story_tape_search_more_said
  after: tape_search
  leads: true
  heard:
    - "Tell me more, if you want."
    - "Would you say more about that?"
    - "And then what happened?"
    - "How did it make you feel?"
    - "What was it like, finding that?"
    - "how does that feel for you"
    - "Why does it matter so much?"
  wary:
    - "I sat back there in the lint and cried. All that tape, and I felt like the next tenant."
  warm:
    - "I've had his suits inside out. *She looks at her hands.* I only want to know he minded leaving me. It makes me feel like a beggar."

- id: story_tape_search_wish
  needs: tape_search
  heard:
    - "What do you wish the note said?"
    - "What were you hoping to find?"
    - "What would you want him to have written?"
    - "what did you need to hear from him"
    - "You wanted him to say he loved you."
    - "You were looking for a goodbye."
    - "You just wanted something that was for you."
    - "You wanted a few words, not instructions."
  wary:
    - "That he'd liked it. Being married to me. It would have fit on four inches of tape."
  warm:
    - "*She has to wait a moment.* 'Sorry to go, Ruthie.' That would do. He could even date it."

- id: story_tape_search_love
  needs: tape_search
  heard:
    - "Maybe the notes were his way of saying I love you."
    - "Every one of those notes is a love letter."
    - "He showed his love by taking care of things."
    - "i think all the tape was his goodbye"
    - "Don't you think the instructions were how he said it?"
    - "He obviously loved you, even if he didn't write it."
  wary:
    - "I know that's how he said it. I've been translating that man for forty-four years. Once, I wanted it in English."
  warm:
    - "I expect so. *She rubs the cuff with her thumb.* Some days I can read them that way. At midnight it just says vent."

- id: story_tape_search_said
  needs: tape_search
  heard:
    - "Did he ever say he loved you?"
    - "Was Glenn one to talk about his feelings?"
    - "Was he ever romantic?"
    - "did he write you love letters"
    - "He wasn't good at saying those things, was he?"
    - "How did he show affection?"
  wary:
    - "He told me he loved me at the wedding, and felt that it stood until further notice. He warmed up my car a great deal."
  warm:
    - "He signed my birthday cards 'Glenn D.' *She shakes her head.* But he always took the burnt piece of toast."

- id: story_tape_search_more
  needs: tape_search
  heard:
    - "Maybe there's a note you haven't found yet."
    - "Are you going to keep looking?"
    - "Is there anywhere left to search?"
    - "it could still turn up"
    - "Do you think there are more notes?"
    - "Have you looked everywhere?"
  wary:
    - "There's still the Christmas boxes. I'm leaving those. As long as I haven't looked, it could be in there."
  warm:
    - "I've done everything but the Christmas boxes. *She holds her own elbows.* I'm more afraid of running out of places than of anything."

- id: story_tape_swing_taken
  after: tape_swing
  quality: [hit]
  leads: true
  wary:
    - "Thank you. He knew I'd sooner drop it on my foot than ask."
    - "*She sniffs.* That's kind. He always did put the main thing in the fine print."
  warm:
    - "*She nods, wet-eyed.* Thank you. Sneaky old so-and-so."
    - "You're good to say so. I read it six times before I heard it."

- id: story_tape_swing_ignored
  after: tape_swing
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She turns away from the porch.* Well. It can sit out a summer. It's only a swing."
  withdrawn:
    - "I'll hire somebody."

- id: story_tape_swing_more
  after: tape_swing
  leads: true
  heard:
    - "Tell me more about that one."
    - "So what is it about?"
    - "Say more."
    - "How does it feel to read that?"
    - "How do you feel about it?"
    - "Why do you think so?"
    - "What do you mean, not about the swing?"
  wary:
    - "It takes two to hang, but it doesn't take two to sit. He put that in on purpose. It makes me feel found out."
  warm:
    - "He knew I'd shut myself up in there. *She blinks.* I feel looked after, and cross, and I don't know which to do first."

- id: story_tape_swing_offer
  needs: tape_swing
  heard:
    - "I could help you hang the swing."
    - "Would you like a hand putting the swing up?"
    - "I could take the other end of that swing on Saturday, if you'd like."
    - "i can be the somebody"
    - "Can I be your second person?"
    - "Whenever you're ready, I'll help with the swing and stay to sit."
    - "You could ask me."
  wary:
    - "*She clears her throat.* Saturday, then, if I haven't lost my nerve. I'd like it noted that I very nearly asked."
    - "I'll take you up on that. If I come to the door and say not today, you're not to be hurt."
  warm:
    - "Saturday would suit me. *She gets the tissue out again.* There's the sitting afterward, you understand. It's in the instructions."

- id: story_tape_swing_meaning
  needs: tape_swing
  heard:
    - "What do you think that note is really about?"
    - "He didn't want you to be alone."
    - "What do you think he meant by ask them to sit?"
    - "sounds like thats the note you were looking for"
    - "Glenn wanted you to have company."
    - "Maybe the swing note is his goodbye."
  wary:
    - "I think he looked ahead and saw me on that porch by myself. *She blinks.* It may be as close as he could get."
  warm:
    - "It's the only one he went over twice with the pen. He was worried I'd be lonesome, and he blamed it on the swing."

- id: story_tape_swing_asking
  needs: tape_swing
  heard:
    - "Is it hard for you to ask for help?"
    - "Why haven't you asked anybody?"
    - "What's stopped you from hanging the swing?"
    - "asking isnt easy for you huh"
    - "Who would you ask?"
    - "You're more used to giving help than asking for it."
  wary:
    - "I'm the one who brings the casserole. I've never been on this end, and I don't know how it's done."
  warm:
    - "I've had the phone in my hand twice. *She makes a face.* Both times I ended up asking after their hip."

- id: story_tape_swing_sat
  needs: tape_swing
  heard:
    - "Did you two sit on the swing together?"
    - "Tell me about the porch swing."
    - "Did Glenn hang it every spring?"
    - "did he build the swing"
    - "You must have a lot of memories on that swing."
    - "How long have you had the swing?"
  wary:
    - "He built it the year Andy was born. Up in May, down in October, and the two of us on it most nights between."
  warm:
    - "Thirty-eight summers on that thing, and he made it himself. *She sways a little.* He pushed and I rode. I never had to put a foot down."

# The nursing
- id: story_nurse_two_taken
  after: nurse_two
  quality: [hit]
  leads: true
  wary:
    - "Thank you. Nobody has told my feet, is all."
    - "*She settles her glasses again.* That's kind. It's a long hall, going back."
  warm:
    - "*She nods slowly.* Yes. I even step over the board that creaks."
    - "Thank you. It's odd to be let go from a job with no notice."

- id: story_nurse_two_ignored
  after: nurse_two
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She pulls her glasses back down.* Well. Everybody my age is up at two."
  withdrawn:
    - "My nights are my own business. I don't know what got into me."

- id: story_nurse_two_more
  after: nurse_two
  leads: true
  heard:
    - "Can you tell me more about it?"
    - "Tell me a bit more."
    - "What do you mean by that?"
    - "And how is that for you?"
    - "How does it feel?"
    - "what's that like"
    - "Why do you think that happens?"
  wary:
    - "I did it every night for a year, and I'm up before I'm awake. Then I feel as if I'd been dropped."
  warm:
    - "I don't need a clock. My eyes just open, and off I go. *She rubs them again.* It's the loneliest spot in the day."

- id: story_nurse_two_then
  needs: nurse_two
  heard:
    - "What do you do once you remember?"
    - "Can you get back to sleep afterward?"
    - "What happens when you get to the den?"
    - "do you just go back to bed"
    - "What's it like standing there at two in the morning?"
    - "Do you stay up after that?"
  wary:
    - "I stand in the doorway a bit. Then I get a glass of water, so it looks as if I came for something."
  warm:
    - "I straighten the blanket on his chair and go back up. *She shrugs.* Then I lie there until the birds start."

- id: story_nurse_two_check
  needs: nurse_two
  heard:
    - "Why two o'clock?"
    - "What did you have to check on at night?"
    - "Did you get up with him every night?"
    - "what did he need at 2am"
    - "How long were you getting up like that?"
    - "Every single night at two?"
  wary:
    - "Two was when he'd slide down in the chair and lose his breath. I propped him up, every night for a year."
  warm:
    - "Every night for a year, I'd fix his pillows and listen to him breathe. He'd say, 'Still here,' without opening his eyes."

- id: story_nurse_two_pills
  needs: nurse_two
  heard:
    - "How many pills did he take?"
    - "Did you manage all his medication?"
    - "Do you still have his pill box?"
    - "thats a lot of meds to keep track of"
    - "So your whole schedule ran on his pills."
    - "What did you do with the pill box?"
  wary:
    - "Eleven pills a day, and I filled the box on Sundays. Beth took them all back to the drugstore. The box is still on the counter."
  warm:
    - "Eleven a day, in a box with seven little doors. It's empty now. *She turns up a palm.* So one day looks much like another."

- id: story_nurse_two_forget
  needs: nurse_two
  heard:
    - "For a moment you forget he's gone."
    - "It's like losing him again every night."
    - "Do you often forget that he died?"
    - "you have to remember all over again"
    - "That moment of remembering must be awful."
    - "Does it still feel like he's in the house?"
    - "Every night, that must be so disorienting."
    - "Part of you is still on duty."
    - "Your body hasn't caught up yet."
    - "That's really common after caregiving."
  wary:
    - "I get about fourteen steps with a husband. Then there's the chair."
  warm:
    - "It's fresh news every time. *She hesitates.* But I don't mind the walk there. He's fine, the whole way down the hall."

- id: story_nurse_warden_taken
  after: nurse_warden
  quality: [hit]
  leads: true
  wary:
    - "Yes, well. Somebody had to be, and the cat wouldn't."
    - "*She shakes her head.* That's nice of you. It was funnier some days than others."
  warm:
    - "Thank you. I think outwitting me kept him going as much as the pills."
    - "*She smiles in spite of herself.* Oh, we were a pair."

- id: story_nurse_warden_ignored
  after: nurse_warden
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*The laugh dries up.* I suppose you had to know him."
  withdrawn:
    - "It isn't much of a story. He was on a diet."

- id: story_nurse_warden_more
  after: nurse_warden
  leads: true
  heard:
    - "Tell me some more."
    - "Could you tell me more?"
    - "What do you mean, the Warden?"
    - "How was that for you?"
    - "How did you feel about that?"
    - "what was that like for u"
    - "Why no salt?"
  wary:
    - "Salt filled his lungs up, so I read every label in the Kroger. We made a joke of it. I was scared stiff the whole time."
  warm:
    - "One ham sandwich could put him in the hospital, so I stood guard. *Her smile fades a bit.* I hated it. I'd sooner have been the one who slipped him things."

- id: story_nurse_warden_where
  needs: nurse_warden
  until: nurse_pickles
  heard:
    - "Where was he hiding the pickles?"
    - "Did you ever find his stash?"
    - "Where did he keep them?"
    - "so where were the pickles"
    - "He must have had a good hiding place."
    - "Do you know where he hid them?"
  wary:
    - "Not a trace, as long as he lived. *Something crosses her face.* The rest of that story I can't tell standing up yet."
  warm:
    - "*She starts to answer, and her chin goes.* That has an ending. Let me come at it in my own time."

- id: story_nurse_warden_role
  needs: nurse_warden
  heard:
    - "What was it like having to be the Warden?"
    - "Did you mind being called the Warden?"
    - "It must have been hard always being the one to say no."
    - "sounds like you had to be the bad guy"
    - "Was it hard policing what he ate?"
    - "You had to be his nurse more than his wife."
    - "You were just trying to keep him alive."
    - "You were strict because you loved him."
  wary:
    - "I was good at it, which is no compliment. Three years, and I think what I mostly said to him was no."
  warm:
    - "I used to be the fun one, if you can believe it. *She tugs her cardigan straight.* Then I was a person who weighed him every morning."

- id: story_nurse_warden_rascal
  needs: nurse_warden
  heard:
    - "Glenn sounds like a rascal."
    - "Ha, sneaking pickles!"
    - "He really loved his pickles, huh?"
    - "lol you frisked his bathrobe"
    - "Did he ever admit to the pickles?"
    - "That's hilarious, the altar boy face."
  wary:
    - "Thirty-five years an officer of the county, and he'd look me in the eye and say it was his aftershave."
  warm:
    - "*She laughs outright.* Kosher dills, and he denied it to the last. I once heard him crunch during grace."

- id: story_nurse_warden_help
  needs: nurse_warden
  heard:
    - "Did anyone help you take care of him?"
    - "You did all that caregiving by yourself?"
    - "Did you ever get a break in those three years?"
    - "did you have a nurse come in"
    - "Three years is a long time to look after someone."
    - "Who was looking after you all that time?"
    - "Three years is a long time to be on alert."
  wary:
    - "A nurse came Fridays, for forty minutes. The rest of the week was me."
  warm:
    - "There was a nurse on Fridays, and otherwise me. *She thinks back.* I had a root canal in the fall, and I remember it fondly. They let you lie down."

- id: story_nurse_slept_taken
  after: nurse_slept
  quality: [hit]
  leads: true
  wary:
    - "*She searches your face.* Well. I expected that to go over worse."
    - "Thank you. It isn't what a person wants to find out about herself."
  warm:
    - "Thank you. I hadn't known how tired I was until it stopped."
    - "*She lets go of her elbows.* That's a kindness. I've been going around like a shoplifter."

- id: story_nurse_slept_ignored
  after: nurse_slept
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She colors to the hairline.* I put that badly. It's been a very sad time."
  withdrawn:
    - "I'd be obliged if you didn't repeat that."

- id: story_nurse_slept_more
  after: nurse_slept
  leads: true
  heard:
    - "Tell me more about that, if you like."
    - "Can you say a bit more?"
    - "What do you mean, wonderful?"
    - "And how did that make you feel?"
    - "How do you feel about that now?"
    - "what was it like for you"
    - "Why did you leave it out?"
  wary:
    - "I stretched. I lay there and heard the birds, and stretched. I've been ashamed ever since."
  warm:
    - "Nobody needed anything, for the first time in three years, and I liked it. *She looks at the ground.* What kind of wife likes it?"

- id: story_nurse_slept_guilt
  needs: nurse_slept
  heard:
    - "Do you feel guilty about sleeping so well?"
    - "It sounds like you feel bad for feeling good."
    - "You're ashamed that it was a relief."
    - "did you feel guilty after"
    - "How did it feel to wake up like that?"
    - "Feeling wonderful felt like a betrayal."
  wary:
    - "I had about one minute of it. Then I remembered what it cost, and I got up and scrubbed the oven."
  warm:
    - "It was like enjoying a meal and then seeing who paid. *She winces.* And I'd still like another night like it."

- id: story_nurse_slept_relief
  needs: nurse_slept
  heard:
    - "Feeling relieved doesn't mean you didn't love him."
    - "It's normal to feel relief after caring for someone so long."
    - "That doesn't make you a bad wife."
    - "you can be relieved and still miss him"
    - "Lots of caregivers feel that way."
    - "You were glad the work was over, not that he was gone."
    - "You have nothing to feel guilty about."
    - "It's okay to feel relieved."
    - "Of course rest felt good."
    - "theres no shame in sleeping well"
  wary:
    - "I'd tell anybody else the same. I wanted it over and I wanted him here, and there was only the one way to get either."
  warm:
    - "*She nods for some time.* I don't miss one thing about that last year. Only who it was with."

- id: story_nurse_slept_needed
  needs: nurse_slept
  heard:
    - "Your body must have needed that sleep."
    - "You must have been completely exhausted."
    - "You earned those eleven hours."
    - "no wonder you crashed"
    - "When had you last slept through the night?"
    - "You'd been running on empty for years."
  wary:
    - "I hadn't had four hours in a row for a year. I once dozed off at the drugstore, standing in line."
  warm:
    - "It was my first whole night in a year. *She touches her cheek.* I had the pillow seam printed on me until noon."

- id: story_nurse_slept_since
  needs: nurse_slept
  heard:
    - "Have you slept like that since?"
    - "Was it only that one night?"
    - "Has the wonderful feeling come back?"
    - "do you still feel relieved"
    - "Have you had any good nights since the funeral?"
    - "Did the relief last?"
  wary:
    - "Just the one night. I've been back on the two o'clock shift ever since. I think I put myself back on."
  warm:
    - "The sleep was just the once. The other comes in flashes. *She lowers her voice.* I'll be out somewhere, and realize I needn't hurry home."

- id: story_nurse_morning_taken
  after: nurse_morning
  quality: [hit]
  leads: true
  wary:
    - "*She lowers the hand, and breathes.* Yes. All right. Here I am."
    - "Oh, my. Thank you. I went right off, didn't I."
  warm:
    - "*She takes hold of the bin, and gets one long breath.* There. Harmon Avenue. Thank you."
    - "Thank you. It's letting go now. It's better with somebody here."

- id: story_nurse_morning_ignored
  after: nurse_morning
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She gets her breath back by herself, a piece at a time.* I beg your pardon. I missed that."
  withdrawn:
    - "*She puts the hand in her pocket, where it goes on shaking.*"

- id: story_nurse_morning_dish
  after: nurse_morning
  leads: true
  heard:
    - "You can put the dish down now."
    - "You don't have to hold the dish anymore."
    - "There's no dish, Ruth. Your hand is empty."
    - "here let me take the dish"
    - "It's okay to set it down."
    - "You can give the dish to me."
  wary:
    - "*She looks at her hand, and slowly turns it over.* Oh. No, there's nothing in it, is there. Thank you."
  warm:
    - "*She lowers her hand to the lid of the bin, and opens it.* There. It's down. Oh, my."

- id: story_nurse_morning_breathe
  after: nurse_morning
  leads: true
  heard:
    - "Can you smell the lilac?"
    - "Can you take a slow breath with me?"
    - "Can you feel your feet on the ground?"
    - "Breathe with me, Ruth. In and out."
    - "can you tell me what you see around you"
    - "You're outside by the curb, and it's Tuesday evening."
  wary:
    - "*She gets a breath in, then a slower one.* Lilac. Trash. Cold feet. All right, I'm here."
  warm:
    - "*She breathes, and her eyes come back.* There's the lilac. There's my ridiculous slippers. Thank you."

- id: story_nurse_morning_often
  needs: nurse_morning
  heard:
    - "Does that morning come back a lot?"
    - "How often do you relive it?"
    - "Do you get flashbacks like that often?"
    - "does that keep happening to you"
    - "What sets that memory off?"
    - "It's like you're right back in that room."
  wary:
    - "Once or twice a day, and it doesn't knock. Any small dish will do it."
  warm:
    - "Most days, and always the same half minute. *She flexes her fingers.* Forty-four years to choose from, and that's what they keep showing."

- id: story_nurse_morning_alone
  needs: nurse_morning
  heard:
    - "Were you alone when you found him?"
    - "I'm so sorry you were the one to find him."
    - "Did anyone come to be with you that morning?"
    - "who did you call"
    - "Finding him like that must have been a terrible shock."
    - "What did you do after you found him?"
  wary:
    - "It was just me and the cat. I called the ambulance, and told them there was no need to run the siren."
  warm:
    - "I was by myself until the ambulance came. I combed his hair while I waited. *She smooths the air.* He'd have hated to be seen like that."

- id: story_nurse_crossword_taken
  after: nurse_crossword
  quality: [hit]
  leads: true
  wary:
    - "Thank you. Well, now one other person knows."
    - "*She nods at the lid of the bin.* I thought it would sound smaller out loud. It's about the same."
  warm:
    - "*She looks up at last.* Thank you. I don't want it fixed. I only wanted it on the record."
    - "That's good of you. It's been a long hour. It's lasted three weeks."

- id: story_nurse_crossword_ignored
  after: nurse_crossword
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She waits a moment more, then nods.* Yes. I was right to leave that hour out."
  withdrawn:
    - "He died in his sleep. It was very peaceful. That's the version."

- id: story_nurse_crossword_more
  after: nurse_crossword
  leads: true
  heard:
    - "Do you want to say more?"
    - "Tell me more, I'm listening."
    - "What do you mean, you asked for it?"
    - "How does that make you feel now?"
    - "What is it like to carry that?"
    - "how do u feel about it"
    - "Why do you leave it out?"
  wary:
    - "I had my coffee, and the sun on the table, and he was twenty feet away. I feel as if I'd wished it on him."
  warm:
    - "I remember being pleased with myself over nine across. *Her voice drops.* I'm so ashamed I can hardly look at a pen."

- id: story_nurse_crossword_fault
  needs: nurse_crossword
  heard:
    - "It wasn't your fault."
    - "You couldn't have known."
    - "Going in earlier wouldn't have changed anything."
    - "he was already gone, theres nothing you could have done"
    - "You did nothing wrong by doing the crossword."
    - "Wishing for quiet didn't make him die."
  wary:
    - "I know it made no difference to him. The doctor was very clear. It made a difference to who I thought I was."
    - "Oh, I've gone over the times, and they clear me. It doesn't seem to get me released."
  warm:
    - "*She nods.* I know, and thank you. It isn't that I could have saved him. It's that he was dead, and I was having such a nice time."

- id: story_nurse_crossword_hour
  needs: nurse_crossword
  heard:
    - "You just wanted one hour to yourself."
    - "You were wishing for a rest, not for him to die."
    - "Anyone that tired would want a quiet morning."
    - "you deserved a break"
    - "You thought he was sleeping."
    - "All you asked for was a little peace."
  wary:
    - "One hot cup of coffee, start to finish. That's all I had in mind. I do try to remember that."
  warm:
    - "I thought we were both getting a rest. *Her mouth works.* I remember thinking, good for you, Glenn."

- id: story_nurse_crossword_glenn
  needs: nurse_crossword
  heard:
    - "What would Glenn say about that hour?"
    - "Would he blame you?"
    - "Glenn wouldn't begrudge you the crossword."
    - "i think he'd be glad you got a rest"
    - "Do you think he'd mind?"
    - "He would forgive you for it."
  wary:
    - "He was always after me to sit down. I don't suppose he'd hold it against me. That's why I have to."
  warm:
    - "*A laugh gets loose.* He'd want to know if I finished it. Then he'd check my answers."

- id: story_nurse_crossword_told
  needs: nurse_crossword
  heard:
    - "Have you told anyone else about that hour?"
    - "Do your kids know about the crossword?"
    - "Am I the first person you've told?"
    - "youve kept that to yourself this whole time"
    - "Have you ever said that out loud before?"
    - "Does anybody else know?"
  wary:
    - "I hadn't told a soul, until now. The children have a mother who went right in, and I'd like them to keep her."
  warm:
    - "You're the only one I've told. *She seems surprised herself.* It had to be somebody near enough to tell, and not so near I'd have to comfort them."

- id: story_nurse_pickles_taken
  after: nurse_pickles
  quality: [hit]
  leads: true
  wary:
    - "Thank you. It's the first I've missed him, instead of the patient."
    - "*She mops her face.* Yes. It hurt a good deal more, and I wouldn't give it back."
  warm:
    - "*She laughs, streaming.* Thank you. Oh, I'm glad he got away with it."
    - "Oh, thank you. I'd forgotten how much I liked him."

- id: story_nurse_pickles_ignored
  after: nurse_pickles
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She dries her face with two quick swipes.* Anyway. That's one closet done."
  withdrawn:
    - "It was a jar of pickles. I'm overtired."

- id: story_nurse_pickles_more
  after: nurse_pickles
  leads: true
  heard:
    - "Oh, tell me more."
    - "What happened after that?"
    - "Go on, please."
    - "How did it feel?"
    - "What was that moment like?"
    - "how did that make u feel"
    - "What do you mean, forty years old?"
  wary:
    - "I saw him plain as day, with hair, looking innocent. I was so happy I thought it would split me."
  warm:
    - "I'd had three years of that gray face, and here came the real one, grinning. *She laughs wetly.* It was like having him home on leave."

- id: story_nurse_pickles_boot
  needs: nurse_pickles
  heard:
    - "In his snow boot?"
    - "Where was he hiding the pickles?"
    - "What a hiding place!"
    - "how did you find them"
    - "A boot, that's genius."
    - "How did he even get the pickles?"
  wary:
    - "Left snow boot, front closet, with a sock over the lid. I only moved it to vacuum. I suspect the mailman of supplying him."
  warm:
    - "A whole jar, down the left boot, and a fork in the right. *She throws up her hands.* I walked past it for three years. The mailman was in on it, I'm sure."

- id: story_nurse_pickles_young
  needs: nurse_pickles
  heard:
    - "What was he like at forty?"
    - "Tell me about Glenn before he got sick."
    - "What did you see when you pictured him?"
    - "what was he like when he was well"
    - "How do you picture him now?"
    - "I'd love to hear about the younger Glenn."
  wary:
    - "All legs and ears. He took stairs two at a time, and he had a look when he'd hidden my birthday present."
  warm:
    - "Sunburned, in a terrible short-sleeved shirt, carrying both children up from the lake at once. *She shuts her eyes.* Not even out of breath."

- id: story_nurse_pickles_jar
  needs: nurse_pickles
  heard:
    - "How was the pickle?"
    - "Are you going to keep the jar?"
    - "Are there any pickles left?"
    - "did it taste good"
    - "What will you do with the rest of them?"
    - "Will you eat the others?"
  wary:
    - "It was warm, limp and pure salt. There are five left, and I'm making them last."
  warm:
    - "The one I ate was dreadful, and the best thing I've had in three weeks. The other five are back in the boot. It's where they go."

- id: story_nurse_pickles_howl
  needs: nurse_pickles
  heard:
    - "Were you laughing or crying?"
    - "Did it help to howl?"
    - "It sounds like you needed that cry."
    - "good howl or bad howl"
    - "Laughing and sobbing all at once."
    - "How long did you sit on the closet floor?"
  wary:
    - "It was half an hour of laughing and crying together, and I was the better for it. The cat left."
  warm:
    - "Laughing and crying both, a good half hour, with my mouth full. *She rubs her knee.* Getting up off the floor took about as long."

# His name
- id: story_name_unsaid_taken
  after: name_unsaid
  quality: [hit]
  leads: true
  wary:
    - "Thank you. I'd begun to feel contagious."
    - "*She gives a short nod.* That's decent of you. They mean well, every last one."
  warm:
    - "*Her arms loosen.* Thank you. They're afraid of reminding me, as if it had slipped my mind."
    - "Oh, that's nice to hear. I have a great deal of Glenn saved up."

- id: story_name_unsaid_ignored
  after: name_unsaid
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She smiles, quite pleasantly.* And there go the bananas."
  withdrawn:
    - "Yes. Let's talk about something nice."

- id: story_name_unsaid_more
  after: name_unsaid
  leads: true
  heard:
    - "Can you tell me more on that?"
    - "Tell me more about this."
    - "What do you mean, your loss?"
    - "How does that make you feel, though?"
    - "What's that like for you?"
    - "how does this feel"
    - "Why is that?"
  wary:
    - "They come at me with their heads on one side, and go all the way around him. It feels as if he's being rubbed out."
  warm:
    - "They're afraid to set me off, so he's never mentioned. *She hugs the cardigan.* It's lonesome. I had him forty-four years, and now he's bad manners."

- id: story_name_unsaid_bananas
  needs: name_unsaid
  heard:
    - "She hid behind the bananas?"
    - "Who was it that hid from you?"
    - "What did you do when she hid?"
    - "no way she actually hid from you"
    - "Did you say anything to her in the store?"
    - "I can't believe your friend avoided you like that."
  wary:
    - "That was Connie, from choir. She's five foot ten, and it's a low display. I studied the lettuce until she could get away."
  warm:
    - "It was Connie, from choir, bent double with her cart sticking out. *She sighs.* I let her think it worked. I needed bananas, too."

- id: story_name_unsaid_why
  needs: name_unsaid
  heard:
    - "People just don't know what to say."
    - "Why do you think people avoid his name?"
    - "They're probably afraid of upsetting you."
    - "ppl get so awkward about death"
    - "Maybe they're scared of saying the wrong thing."
    - "Why won't anyone talk about him?"
  wary:
    - "They're afraid I'll cry, and I might. I've crossed a street or two myself, so I know how it's done."
  warm:
    - "They're scared, poor things. *She shrugs.* I'd take the wrong thing, you know. I'd take it over the head tilt."

- id: story_name_unsaid_hurt
  needs: name_unsaid
  leads: true
  heard:
    - "That must be hurtful when people avoid you."
    - "It hurts when nobody mentions him."
    - "It's like they're erasing him."
    - "You want to hear his name."
    - "thats awful that they dodge you"
    - "He's more than a loss, he's Glenn."
    - "You must feel invisible."
  wary:
    - "It does sting. I've lost my husband, and now I can clear an aisle."
    - "*She nods.* He had a perfectly good name. It's only one syllable."
  warm:
    - "It hurts more than I'd have guessed. It's bad enough he died, without his never having lived."
  withdrawn:
    - "I'm getting used to it."

- id: story_name_unsaid_wish
  needs: name_unsaid
  heard:
    - "What do you wish people would say?"
    - "What would you like people to do instead?"
    - "Does it help when people say his name?"
    - "do you want me to say glenn"
    - "What would be better than sorry for your loss?"
    - "Would you rather people brought him up?"
  wary:
    - "I'd like to hear Glenn, in an ordinary voice. The way they'd say it if he owed them a rake."
  warm:
    - "Just say Glenn, and then anything at all. The boy at the gas station said, 'Glenn shut down pump four once.' I could have kissed him."

- id: story_name_unsaid_tell
  needs: name_unsaid
  heard:
    - "What do you find yourself wanting to tell people about him?"
    - "I'd be glad to hear about Glenn."
    - "You can talk about Glenn with me anytime."
    - "tell me something about glenn then"
    - "What would you like people to know about Glenn?"
    - "Let's talk about Glenn."
    - "I'm not afraid to say Glenn's name."
    - "I'll say his name. Glenn."
  wary:
    - "Well. Glenn carried a one-pound brass weight in the glove box, in case of farm stands. I'd like that to be known."
    - "Glenn read the whole manual before he'd plug a thing in. He once found a mistake in one, and wrote to Japan."
  warm:
    - "*She brightens all over.* Glenn timed my contractions with a county stopwatch, and told the nurse her clock was slow. And it was."

- id: story_name_giggles_taken
  after: name_giggles
  quality: [hit]
  leads: true
  wary:
    - "Yes, well. It's no good having a joke and nowhere to put it."
    - "*She presses her lips together.* Thank you. I've been accepting sympathy for it under false pretenses."
  warm:
    - "*She wipes one eye.* Thank you. He'd have dined out on it for a year."
    - "You're kind. I keep saving it up to tell him."

- id: story_name_giggles_ignored
  after: name_giggles
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She straightens her face.* Not a suitable story, I suppose. It was a lovely service."
  withdrawn:
    - "It was a funeral. It wasn't funny."

- id: story_name_giggles_more
  after: name_giggles
  leads: true
  heard:
    - "Do tell me more."
    - "Then what happened?"
    - "What happened next, after you laughed?"
    - "And how did that feel?"
    - "What was it like for you in that moment?"
    - "how did u feel"
    - "Why did you laugh?"
  wary:
    - "Nobody ever called Glenn easygoing in his life. I shook right through the next prayer. Then it came to me why he wasn't laughing."
  warm:
    - "It was so wrong, and I thought, wait till Glenn hears. *Her smile goes.* That's the first I really knew where I was."

- id: story_name_giggles_easy
  needs: name_giggles
  heard:
    - "So he wasn't easygoing?"
    - "What was so funny about easygoing?"
    - "I take it Glenn was not laid back."
    - "lol easygoing"
    - "What word would you have used for him?"
    - "The pastor clearly didn't know him."
  wary:
    - "Glenn once returned a ruler. The word I'd have used is exact."
  warm:
    - "*She snorts.* The pastor met him twice, both times asleep. This is a man who brought his own thermometer to a buffet."

- id: story_name_giggles_noticed
  needs: name_giggles
  heard:
    - "Did anyone realize you were laughing?"
    - "Did your kids notice?"
    - "They really thought you were crying?"
    - "did you get caught giggling"
    - "What did everyone do?"
    - "Did the pastor notice?"
  wary:
    - "Not one of them caught on. Somebody passed a mint up from three rows back."
  warm:
    - "They were all completely taken in. My sister rubbed my back, which made it worse. *She bites her lip.* The pastor was very moved."

- id: story_name_giggles_fine
  needs: name_giggles
  heard:
    - "It's okay to laugh at a funeral."
    - "That's no disgrace."
    - "Glenn would have laughed too."
    - "i bet he wouldve loved that"
    - "Laughing and crying are pretty close together."
    - "Would Glenn have found it funny?"
  wary:
    - "Glenn would have shaken the whole pew. He laughed with no sound, like a washer off balance."
  warm:
    - "It was the only part of the day that felt like his. *She smiles.* He'd have laughed, and then asked for a correction in the bulletin."

- id: story_name_giggles_nudge
  needs: name_giggles
  heard:
    - "You turned to nudge him and he wasn't there."
    - "He was the one you wanted to share the joke with."
    - "Do you still catch yourself turning to tell him things?"
    - "oh the nudge, that gets me"
    - "The one person who would have gotten it was Glenn."
    - "What was it like when you turned and he wasn't there?"
    - "You wanted to share it with him."
    - "He was the first person you wanted to tell."
  wary:
    - "I got my son in the ribs instead. Forty-four years, that elbow has had somewhere to go."
  warm:
    - "I do it ten times a day. *She looks at the air on her left.* Things don't seem to finish happening until I've told Glenn."

- id: story_name_saint_taken
  after: name_saint
  quality: [hit]
  leads: true
  wary:
    - "Thank you. It's very dull, being right all the time."
    - "*She nods, and has to swallow.* That's kind. I gave him a good long while to answer, too."
  warm:
    - "Thank you. They can keep the saint. I want the pain in the neck."
    - "*Her eyes fill.* Oh, dear. Thank you. Nobody else ever listened closely enough to object."

- id: story_name_saint_ignored
  after: name_saint
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She takes her hand off the lid.* But one mustn't speak ill. He was a wonderful man."
  withdrawn:
    - "He was a saint. Ask anybody."

- id: story_name_saint_more
  after: name_saint
  leads: true
  heard:
    - "Tell me more about all that."
    - "What were you waiting for?"
    - "Why Reno?"
    - "What do you mean, a saint?"
    - "How did that feel, waiting?"
    - "And what was that like?"
    - "and then what happened to you"
  wary:
    - "He never could let a wrong answer lie. I thought if anything would fetch him, that would. I've never heard such a quiet."
  warm:
    - "I was waiting to be corrected. *She shakes her head.* The refrigerator hummed, and I went to bed wrong, and miserable."

- id: story_name_saint_carson
  needs: name_saint
  heard:
    - "It's Carson City."
    - "Isn't the capital Carson City?"
    - "Actually, Ruth, the capital of Nevada is Carson City."
    - "carson city lol"
    - "Reno isn't the capital of Nevada."
    - "Wrong, it's not Reno."
  wary:
    - "*She shuts her eyes.* Carson City. I know it perfectly well. But thank you, it's been hanging there since last night."
  warm:
    - "*She laughs, and it spills over.* Oh, bless you. It has to be smugger, though. 'Carson City, Ruthie,' and then rattle a newspaper."

- id: story_name_saint_bicker
  needs: name_saint
  heard:
    - "What did you two bicker about?"
    - "What did you argue over?"
    - "What would he sulk about?"
    - "what was your biggest fight"
    - "Who usually won the arguments?"
    - "Tell me about one of your squabbles."
  wary:
    - "The thermostat, the dishwasher, and what year we went to Niagara Falls. He won on facts and I won on stamina."
  warm:
    - "I once rounded up in the checkbook, and he didn't speak for three days. *She looks almost dreamy.* I called that one a draw."

- id: story_name_saint_miss
  needs: name_saint
  heard:
    - "You miss arguing with him."
    - "Do you miss the bickering?"
    - "You were waiting for him to correct you."
    - "sounds like the bickering was your way of loving each other"
    - "You want the real Glenn, not the saint."
    - "It must be so quiet with nobody to argue with."
  wary:
    - "I miss it like a banister. I keep leaning, and there's nothing pushing back."
  warm:
    - "It was one long conversation, really, and I was in the middle of a point. *She opens her hands.* I load the dishwasher wrong, and it just washes them."

- id: story_name_saint_happy
  needs: name_saint
  heard:
    - "Were you happy together?"
    - "Was he hard to live with?"
    - "Was it a good marriage, with all that arguing?"
    - "did you ever think of leaving him"
    - "He sounds like he could be difficult."
    - "Did the sulking get to you?"
    - "Did you have a good marriage?"
    - "did you guys get along"
    - "What's the secret to a long marriage?"
    - "Was he a good husband?"
    - "How did you two last forty-four years?"
    - "Would you marry him again?"
  wary:
    - "He was a trial, and I'd sign up again. I'd say thirty-nine good years, and not in a row."
  warm:
    - "I got as far as my sister's once, with a suitcase. He drove over to say I'd taken the long way. *She smiles.* On the whole, we were happy."
    - "I'd have him again tomorrow. *She sniffs.* Forty-four years of squabbling, and I was never once bored."

- id: story_name_lipstick_taken
  after: name_lipstick
  quality: [hit]
  leads: true
  wary:
    - "Thank you. It's a lot of work, doing wonderfully."
    - "*She stops fussing with her hair.* That's kind. I'm off duty until eight, then."
  warm:
    - "*Her whole face sags, and looks better for it.* Thank you. I'm doing terribly, as it happens."
    - "Oh, that's a rest. My cheeks ache from being brave."

- id: story_name_lipstick_ignored
  after: name_lipstick
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*The bright smile snaps back on.* But as I say, I'm doing wonderfully."
  withdrawn:
    - "I'm eating three meals. You can tell anyone who asks."

- id: story_name_lipstick_more
  after: name_lipstick
  leads: true
  heard:
    - "Will you tell me more?"
    - "Say more about that."
    - "What do you mean, you're told?"
    - "How does that feel to you?"
    - "What is it like, keeping that up?"
    - "how does that leave you feeling"
    - "Why do you do that?"
  wary:
    - "Everybody's so relieved when I sound well, I haven't the heart to stop. It leaves me feeling like an empty coat."
  warm:
    - "I do twenty minutes of chipper, so she can sleep. *She lets her face go.* Then it's so quiet, and I'm too tired to chew."

- id: story_name_lipstick_beth
  needs: name_lipstick
  heard:
    - "Does your daughter know how you're really doing?"
    - "Why do you put on a brave face for her?"
    - "What would happen if you told her the truth?"
    - "youre trying to protect your daughter"
    - "Could you be honest with Beth?"
    - "I bet your daughter would want to know."
  wary:
    - "Beth's father just died, and she's two thousand miles off. If I wobble, she'll buy a plane ticket. So I don't tell her."
  warm:
    - "I haven't let on. She sounds awfully cheerful herself, come to think of it. *She frowns.* I wonder if she's wearing lipstick."

- id: story_name_lipstick_table
  needs: name_lipstick
  heard:
    - "Why can't you sit at the table?"
    - "What is it about the table?"
    - "His empty chair must be hard to face."
    - "why do you eat over the sink"
    - "Mealtimes must be the loneliest part."
    - "Is it too hard to sit there without him?"
  wary:
    - "My chair faces his. The sink faces the bird feeder."
  warm:
    - "I got as far as putting down one place mat. *She squares a small shape in the air.* I never saw anything look so stupid."

- id: story_name_lipstick_supper
  needs: name_lipstick
  heard:
    - "Would you like company for supper sometime?"
    - "You could come and eat at my place one night."
    - "I could eat with you, if you want."
    - "wanna have dinner together this week"
    - "Would it help to have someone sit at the table with you?"
    - "Come over for a meal on Thursday, only if you feel like it."
  wary:
    - "*She thinks about it honestly.* Not at my table, yet. But I could manage a plate somewhere else. Ask me Thursday, and let me say no."
  warm:
    - "I might like that. Anywhere but my kitchen, and I won't be wearing lipstick. I can supply any amount of casserole."

- id: story_name_lipstick_why
  needs: name_lipstick
  heard:
    - "Lipstick for a phone call?"
    - "Why the lipstick?"
    - "She can't even see the lipstick."
    - "does the lipstick help"
    - "The lipstick is like armor."
    - "So the lipstick gets you into character."
  wary:
    - "You can hear lipstick. Thirty-one years on a school telephone, I know what I'm talking about."
  warm:
    - "It holds my mouth in the right position. *She demonstrates, briefly.* Coral Reef. It's good for about twenty minutes."

- id: story_name_buick_taken
  after: name_buick
  quality: [hit]
  leads: true
  wary:
    - "Thank you. I know how it sounds."
    - "*She keeps her eyes on the car.* That's kind. I park him in the shade."
  warm:
    - "*She breathes out.* Thank you. He always did like to sit in the driveway until the inning was over."
    - "Well, bless you. I was afraid I'd be handed a pamphlet."

- id: story_name_buick_ignored
  after: name_buick
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She moves to stand between you and the car.* I've been meaning to get to it. It's just an errand."
  withdrawn:
    - "Please forget I said that. And don't look in the car."

- id: story_name_buick_more
  after: name_buick
  leads: true
  heard:
    - "Tell me more, if you'd like to."
    - "What do you mean, not home yet?"
    - "Can you say more about that?"
    - "How does that feel, having him there?"
    - "What has that been like?"
    - "how do you feel about this"
    - "Why's that?"
  wary:
    - "I pulled in, and turned off the key, and couldn't. It feels like the last of the trip, when nobody wants to unload."
  warm:
    - "While he's in the car, we're still out somewhere together. *She looks over at it.* It's the only time I feel calm."

- id: story_name_buick_drive
  needs: name_buick
  heard:
    - "Do you drive around with him?"
    - "He's in the Buick right now?"
    - "So he comes along on your errands?"
    - "wait hes in the front seat"
    - "Where are his ashes?"
    - "You put the seat belt on him?"
  wary:
    - "Front passenger seat, belted, under his cap. He's been to the bank twice and the Kroger three times."
  warm:
    - "He's right there in front, and he goes where I go. *She nods at the windshield.* It's the first time he's ever let me merge in peace."

- id: story_name_buick_talk
  needs: name_buick
  heard:
    - "Do you talk to him in the car?"
    - "What do you say to him when you're driving?"
    - "Do you ever go out and sit with him?"
    - "is it nice having him next to you"
    - "It must be a comfort to have him riding along."
    - "Does it feel like he's keeping you company?"
  wary:
    - "I read him the gas prices. It's the one place I don't feel he's missing, since he never said much in the car."
  warm:
    - "I tell him who's sent cards. *She glances over.* Some evenings I put the ball game on and we just sit, with the windows down."

- id: story_name_buick_who_knows
  needs: name_buick
  heard:
    - "Does Beth know he's in the car?"
    - "Do your kids know where the ashes are?"
    - "Have you told anyone he's in the Buick?"
    - "does anybody know hes out here"
    - "What would your sister say about the ashes?"
    - "Am I the only one who knows about the car?"
  wary:
    - "Only you. The children think he's on the mantel, and I haven't said otherwise."
  warm:
    - "Nobody knows but you and the boy who loads my groceries. *She lowers her voice.* When Lois comes, we take her car."

- id: story_name_buick_stay
  needs: name_buick
  leads: true
  heard:
    - "He can stay there as long as you need."
    - "You don't have to bring him in until you're ready."
    - "There's no hurry to go home."
    - "its ok to leave him in the car"
    - "The car is a fine place for him for now."
    - "Then you're not home yet, and that's all right."
  wary:
    - "*She nods at the windshield.* Then he'll stay. He has the good seat."
  warm:
    - "Thank you. I'll know when, I think. It isn't tonight."

- id: story_name_buick_inside
  needs: name_buick
  heard:
    - "What would it mean to bring him inside?"
    - "Bringing him in would make it real."
    - "Why can't you bring him into the house?"
    - "once hes inside its final"
    - "What are you afraid will happen if you carry him in?"
    - "You're not ready for the trip to be over."
  wary:
    - "I'd have to put him down somewhere. And then that's where he is, and that's all that's ever going to happen."
  warm:
    - "He always went in first and put the lights on. *Her voice thins.* If I carry him, then I'm the one who goes in first, for good."

- id: story_name_buick_offer
  needs: name_buick
  heard:
    - "Would you like me to be there when you bring him in?"
    - "I could carry him in with you, whenever you're ready."
    - "Do you want help bringing the ashes inside?"
    - "i can walk in with you if you ever want"
    - "You don't have to bring him in alone."
    - "Shall we bring Glenn in together?"
  wary:
    - "Not tonight. *She says it quickly, then more gently.* But I'll remember that you offered."
  warm:
    - "Not tonight, thank you. When it's time I'll do the carrying. I could use somebody to hold the screen door."

- id: story_name_birthday_taken
  after: name_birthday
  quality: [hit]
  leads: true
  wary:
    - "Thank you. It's only a notion. I haven't bought a napkin."
    - "*She looks a little pleased.* Well. It would be more like him than the funeral was."
  warm:
    - "*She nods, several times.* Thank you. It's the first thing on the calendar I haven't dreaded."
    - "That's good to hear. I'd like one evening of him at his actual size."

- id: story_name_birthday_ignored
  after: name_birthday
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She waves it off.* No, it's too soon for a party. People would talk."
  withdrawn:
    - "It's just a day in June."

- id: story_name_birthday_more
  after: name_birthday
  leads: true
  heard:
    - "Tell me more about the idea."
    - "What do you have in mind?"
    - "Go on, tell me more."
    - "How does it feel to think about that?"
    - "What would that be like for you?"
    - "how do you feel about doing it"
    - "Why impossible?"
  wary:
    - "Kielbasa, one polka, and nobody's allowed to say he was wonderful. It scares me, and I keep thinking about it."
  warm:
    - "I want to hear him complained of, by people who loved him. *She seems surprised.* I feel almost like cleaning the house."

- id: story_name_birthday_story
  needs: name_birthday
  heard:
    - "What story would you tell?"
    - "When was he most impossible?"
    - "What's your best impossible Glenn story?"
    - "which one will you tell at the party"
    - "Give me a preview of yours."
    - "Tell me about a time he was impossible."
  wary:
    - "Beth's wedding. He measured the champagne pours, and went to see the caterer during the first dance."
  warm:
    - "Our twenty-fifth, at the nicest place in Toledo. He had them weigh the twelve-ounce steak. *She beams.* Ten and a half. It was the happiest night of his life."

- id: story_name_birthday_who
  needs: name_birthday
  heard:
    - "Who would you invite?"
    - "Who has the best stories about him?"
    - "Will your kids come for his birthday?"
    - "how many people are you thinking"
    - "Who would be at the party?"
    - "Would you ask the woman from the bananas?"
  wary:
    - "Eight or so. The children if they can get away, Stan from the county, and a butcher he cited twice. Even Connie from choir."
  warm:
    - "*She counts on her fingers.* The children, my sister, Stan from his office, the butcher. And Connie, if she'll come out from behind the fruit."

- id: story_name_birthday_come
  needs: name_birthday
  heard:
    - "Could I come?"
    - "I'd love to be there for his birthday, if you'd have me."
    - "Can I bring something to the party?"
    - "count me in for june twelfth"
    - "I could help you set up that day, if you want."
    - "Would you like a hand with the birthday?"
  wary:
    - "If it happens, you're on the list, and I may borrow chairs. I reserve the right to call it off that morning."
  warm:
    - "I'd like to have you. Come early and help with the chairs, and bring nothing in a casserole dish."

- id: story_name_birthday_will
  needs: name_birthday
  heard:
    - "Do you think you'll really do it?"
    - "That party sounds like a wonderful idea."
    - "Glenn would love a birthday like that."
    - "what a perfect way to remember him"
    - "Are you going to go ahead with the birthday?"
    - "That sounds like the send-off he deserved."
  wary:
    - "I might really do it. It's four weeks off, so I can change my mind daily. He'd pretend to hate it."
  warm:
    - "I believe I'll do it. *She glances at the Buick.* He'd sit there with his arms folded, having the time of his life."
