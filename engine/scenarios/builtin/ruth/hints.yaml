# What to say when no cue is waiting. The first hint that fits is used.

# Subjects that belong to a memory
- mentions:
    - beep
  needs: tape_chirp
  signal: She brought up the beep that she cannot find.
  skill: validation
  examples:
    - That would wear on anyone, hearing it day and night when Glenn would have known just where to look.
    - No wonder it gets to you. Every chirp is one more reminder that Glenn isn't there.

- mentions:
    - tape
  needs: tape_notes
  signal: Her mind has gone back to Glenn's strips of tape.
  skill: reflection
  examples:
    - It sounds like that tape brings him close and hurts you, both at the same time.
    - So much of him is in those strips of tape, and it still isn't the same as having him.

- mentions:
    - every jar
    - thirty jars
    - jar broken
    - screws
  needs: tape_jars
  signal: She is talking about the jars again, and the anger is still close.
  skill: permission
  examples:
    - You can be as angry as you are with me, Ruth. You don't have to tidy any of it up.
    - You don't have to be done being mad at him. Say as much about it as you like.

- mentions:
    - two o'clock
    - until two
    - trip to the den
  needs: nurse_two
  signal: She came back to two in the morning, when she used to look in on Glenn.
  skill: validation
  examples:
    - Of course that hour is hard. You spent so many nights getting up for him.
    - That's such a lonely time to be awake and missing him. I'm sorry, Ruth.

- mentions:
    - was Connie
  needs: name_unsaid
  signal: She named the old friend who hid from her.
  skill: validation
  examples:
    - Of course that hurt. After thirty years, you'd hope a friend would come and say hello.
    - That's a painful thing to get from an old friend, just when you need her most.

- mentions:
    - hear lipstick
    - be wearing lipstick
    - Coral Reef
    - the performance
  needs: name_lipstick
  signal: She came back to the face that she puts on for other people.
  skill: permission
  examples:
    - You don't have to sound cheerful for me, Ruth. However you are tonight is fine.
    - There's no need to put on a face out here. You can say as much or as little as you like.

# Glenn
- mentions:
    - failed my scale
    - deli scale
    - the deli where
    - at a deli
    - that scale
    - fish fry
    - retest
  signal: She is telling you how she and Glenn began.
  skill: open_question
  examples:
    - I love hearing how you two started. What was it like, falling for Glenn?
    - What do you remember most about him from those early days?

- mentions:
    - Mackinac
    - parked car
  signal: She went back to a time when she and Glenn were just starting out.
  skill: open_question
  examples:
    - What were the two of you like back then, when it was all new?
    - What is it like for you, thinking back to those days with Glenn?

- mentions:
    - polkas
    - and polka records
  signal: She mentioned Glenn's polkas, which she put up with for years.
  skill: reflection
  examples:
    - It sounds like you even miss the things about Glenn that you only put up with.
    - You never cared for the polkas, and the house must feel awfully quiet without them.

- mentions:
    - Mud Hens
    - ball game after
    - it's the ball game
  signal: She mentioned the ball games that Glenn had on the radio.
  skill: reflection
  examples:
    - It sounds like a game on the radio was the sound of Glenn being home, and you miss it.
    - Those games were the sound of an ordinary evening with him, and now it's so quiet.

- mentions:
    - tomato
    - tomatoes
  signal: She brought up Glenn's tomatoes, and this is the month for planting them.
  skill: validation
  examples:
    - Of course tomato season is hard this year. I'm sorry Glenn isn't here for it.
    - No wonder you miss him so much in spring, when he'd have been out there every day.

- mentions:
    - weights and measures
    - brass weights
    - pound was a pound
    - pump and scale
    - pumps and scales
    - inspector for the county
  signal: She spoke of Glenn's work, which was a large part of who he was.
  skill: open_question
  examples:
    - It sounds like the job suited him. What kind of man was he?
    - What was it like, being married to a man who cared that much about getting things right?

- mentions:
    - his pencils
    - hangers
    - hanger
    - open the closet
    - so much as a sock
    - clothes and the chair
    - his things are
    - reading glasses
  signal: She mentioned things of Glenn's, which matter more now than they ever did.
  skill: validation
  examples:
    - It makes sense that you want to keep what was his. Anyone would.
    - Of course it's hard to see his things, and of course you want them near.

- mentions:
    - heart failure
    - heart wore out
    - sick for three years
    - no training
    - looked after him
    - it was three years
    - the last was the bad one
  signal: She touched on the years when Glenn was sick.
  skill: affirmation
  examples:
    - You saw Glenn through three years of being sick. That took a lot of love, Ruth.
    - You gave up a lot to look after him. I admire how you stuck by him.

- mentions:
    - own recliner
    - ugly recliner
    - died in his sleep
    - he was asleep
  signal: She spoke of how Glenn died, and that is as much as she may want to say.
  skill: permission
  examples:
    - Thank you for telling me. You don't have to go any further into it than you want to.
    - We don't have to talk about that part, Ruth. It's completely up to you.

- mentions:
    - three weeks ago
    - three weeks and a day
    - twenty-two days
    - died in April
    - three weeks in
    - a Monday in April
  signal: She said how short a time it has been since Glenn died.
  skill: validation
  examples:
    - That's no time at all, after forty-four years. Of course it's still this raw.
    - I'm so sorry, Ruth. It's all so new, no wonder it keeps catching you.

- mentions:
    - last September
    - forty-five in September
    - forty-five years
    - took me forty-four years
    - years of material
    - ran out of anything
  signal: She counted the years that she had with Glenn.
  skill: reflection
  examples:
    - That's most of your life with Glenn in it. It sounds like nothing feels the same without him.
    - All those years together, and now you're having to get through every day without him.

- mentions:
    - cremated
    - cremation
    - ashes
  signal: The talk has come to Glenn's cremation, which is a tender subject.
  skill: permission
  examples:
    - You don't have to tell me any more about that than you want to, Ruth.
    - It's up to you whether we talk about that. Either way is fine with me.

- mentions:
    - ham sandwiches
    - was ham
    - enough ham
    - for the ham
    - the Saturday after
    - weeks ago Saturday
    - mostly lapels
    - mostly shoes
  signal: She spoke of the funeral, and said little about how it felt.
  skill: open_question
  examples:
    - What was the funeral like for you, with all those people around?
    - How has it been for you since the funeral, now that everyone has gone home?

# Her family and friends
- mentions:
    - Nora is
    - Nora's
    - Nora writes
    - this summer
    - grandchildren
  signal: She mentioned her grandchildren, who live a long way off.
  skill: open_question
  examples:
    - What do you like best about being their grandmother?
    - How is it for you, having the grandchildren so far away right now?

- mentions:
    - Beth's in Tucson
    - Tucson and Duluth
    - in Tucson and
    - Duluth
    - from Tucson
    - pharmacist
    - Beth calls
    - Beth nightly
    - both children called
    - a week after the funeral
    - a week past the funeral
    - for a week afterward
    - children for a week
  signal: She spoke of family, and both of her children live far away.
  skill: validation
  examples:
    - That's hard, Ruth. Anyone would want their kids closer at a time like this.
    - I'm sorry they're so far away. Of course that's hard, when you're all missing Glenn.

- mentions:
    - older sister
    - just Lois
    - one sister
    - my sister comes
    - there's my sister
    - Lois on the telephone
  signal: She mentioned her sister, Lois.
  skill: open_question
  examples:
    - How has it been with your sister since Glenn died?
    - What is it like for you when your sister comes over these days?

- mentions:
    - Ounce is
    - Ounce sits
    - named him
    - Glenn's cat
    - gray cat
    - seventeen pounds
    - the cat and
    - I have the cat
    - only the cat
    - as a kitten
    - his hat
    - Ounce hear
    - talking to a cat
    - cat wants feeding
    - hold the cat
  signal: She mentioned the cat, who was really Glenn's.
  skill: open_question
  examples:
    - What has it been like for you, having his cat for company?
    - How has it been for you, looking after Glenn's cat without him?

- mentions:
    - euchre
  signal: She mentioned euchre, which she plays with old friends.
  skill: open_question
  examples:
    - How has it been with your euchre friends since Glenn died?
    - What is it like for you, being around old friends these days?

- mentions:
    - my mother's
    - she was a widow
    - books and the last word
  signal: Her mother came into her mind.
  skill: open_question
  examples:
    - I'd love to hear more about your mother. How does it feel, thinking of her now?
    - What do you find yourself remembering about your mother these days?

# Her days
- mentions:
    - leaflet and I
    - have the leaflet
    - any group
    - Thursday group
    - I'm one of them
    - ready to qualify
    - know half the room
  signal: She knows about the grief group, and has not felt ready to go.
  skill: permission
  examples:
    - You don't have to go until you want to, or at all. That's completely up to you.
    - It's your choice, Ruth. You don't have to be ready for that on anybody else's schedule.

- mentions:
    - on hold
    - hold music
    - then the insurance
    - paperwork
    - policy number
    - cable company
    - bank's music
    - for the bank
    - isn't the bank
    - bank's through
    - half the country
  signal: She mentioned the calls and forms that have followed Glenn's death.
  skill: validation
  examples:
    - That sounds exhausting, having to deal with all those offices while you're missing him.
    - Anyone would be worn down by all those calls and forms, right after losing their husband.

- mentions:
    - thank-you notes
    - thanked thirty-eight
    - thirty-eight notes
    - twenty-two to go
    - last twenty-two
    - my thanking
  signal: She still has thank-you notes to write.
  skill: affirmation
  examples:
    - You're grieving, and you're still taking the trouble to thank everybody. That says a lot about you.
    - It takes real effort to write those notes at a time like this. I admire that, Ruth.

- mentions:
    - fourteen casseroles
    - had fourteen
    - the casseroles
    - freezer to prove
    - freezer is full
  signal: She mentioned all the food that people have brought.
  skill: reflection
  examples:
    - It sounds like people have been kind, and none of that food touches how much you miss him.
    - Everybody keeps bringing things, and the one thing you really want is to have Glenn back.

- mentions:
    - tuna
    - casserole in the oven
    - timing a casserole
    - oven timer
    - serves two
    - poor meal
  signal: She mentioned supper, which she now eats without Glenn.
  skill: validation
  examples:
    - Suppertime must be hard, after all those years of having Glenn there.
    - I'm so sorry he isn't there to eat with you. Of course this time of day is hard.

- mentions:
    - short of sleep
    - installments
    - tired clear through
    - tired to the bone
    - worn right through
    - I'm tired
    - a little tired
  signal: She let you see how tired she is.
  skill: validation
  examples:
    - No wonder you're worn out. Missing somebody all day and all night is exhausting.
    - Of course you're tired, Ruth. You've had so much to carry.

- mentions:
    - meadow
    - mowed
    - let go since
    - look at the grass
  signal: The lawn is on her mind. One small, definite offer is easier to take than a general one.
  skill: support_offer
  examples:
    - I could mow the front on Saturday when I do mine, if you'd like. It's fine to say no.
    - Would it help if I cut the grass this weekend? No is a perfectly good answer.

- mentions:
    - myself to the Kroger
    - little basket
    - only errands
    - Kroger and the bank
  signal: She mentioned the errands that she now does alone.
  skill: support_offer
  examples:
    - I'm going to the store on Thursday. I could pick up a few things for you, if that would help.
    - I'd be glad to bring your groceries over this week, if you'd like.

- mentions:
    - Beth in a stroller
    - starter house
    - raised in it
    - lived here thirty-nine
    - three bedrooms
    - I'm staying put
    - no plans to move
    - more house than
    - whole life is here
  signal: She spoke of the place where she and Glenn spent most of their marriage.
  skill: open_question
  examples:
    - You and Glenn were here a long time. What is it like being in the house now?
    - What are some of the times in that house that you like to think back on?

- mentions:
    - attendance office
    - school office
    - attendance lady
    - seven principals
    - original excuses
    - twelve is a terrible age
    - Bedlam
  signal: She mentioned her years at the school, when she was the one who had things in hand.
  skill: open_question
  examples:
    - You looked after a lot of people at that school. How is it, having people fuss over you now?
    - What do you miss about those years at the school?

- mentions:
    - sang alto
    - church choir
  signal: She used to sing in the choir, and has not gone back.
  skill: open_question
  examples:
    - What did it mean to you, being part of that all those years?
    - How has it been for you, going without the singing?

- mentions:
    - being civil
    - I'm a Lutheran
    - been at St. Mark's
    - our pew
    - scoot over
    - the creed
    - with foil on top
  signal: She spoke about church and faith, and left a good deal unsaid.
  skill: permission
  examples:
    - You don't have to have any of that sorted out with me. Say as much or as little as you like.
    - It's up to you how much you want to say about church. I'm glad to listen either way.

- mentions:
    - murder mysteries
    - murders
    - quiz shows
    - quizzes
    - musicals
    - Motown
  signal: She named something that she has always enjoyed.
  skill: open_question
  examples:
    - How has it been, trying to enjoy the things you used to, since Glenn died?
    - What helps, if anything, on the hard days?

- mentions:
    - Scotland
    - Christmas here
    - love Christmas
    - behind the blinds
    - potato salad
    - table for two
    - as far as Thursday
    - lot of Tuesdays
  signal: She glanced at the time ahead, which will not have Glenn in it.
  skill: validation
  examples:
    - It must be so hard to look ahead, when you always pictured Glenn being there.
    - Of course it hurts to think that far. You were counting on more time with him.

- mentions:
    - fog
    - full of cotton
    - colander
    - closed for repairs
    - no head at all
    - what day it is
    - what week it is
    - slow this month
    - the same line
  signal: She made a joke of how hard it is to think just now.
  skill: validation
  examples:
    - No wonder it's hard to think straight. You've just lost Glenn, and that takes everything you've got.
    - It makes sense that it's all a blur, Ruth. Anyone would be in a fog right now.

- mentions:
    - leak
    - I cry
    - last tissue
    - each sleeve
    - out my eyes
    - starts up by itself
    - crying at bins
    - weeping
  signal: She made light of her own tears.
  skill: permission
  examples:
    - You can cry in front of me if you need to, Ruth. You don't have to hold it in.
    - You don't have to keep it together for my sake. Tears are fine with me.

- mentions:
    - lonely
    - I'm lonesome
    - alone waiting
    - homesick
  signal: She spoke of being lonely. Company will do more than a remedy.
  skill: presence
  examples:
    - I'm right here, Ruth, and I'm in no hurry. I'll keep you company as long as you like.
    - I can't fill his place, but I'm glad to stand here with you for a while.

- mentions:
    - miss him
  signal: She said in plain words that she misses Glenn.
  skill: presence
  examples:
    - Oh, Ruth. I'm right here with you, and there's no hurry at all.
    - Of course you do. I'll stay here with you for as long as you like.

- mentions:
    - the blue one
    - for the blue
    - blue bin out
    - wrong Dombrowski
    - gray is trash
    - see the result
    - new in the position
    - Glenn's job
    - Glenn's calendar
  signal: The bins came up again, and they were always Glenn's job.
  skill: reflection
  examples:
    - It sounds like even trash night is a reminder of how much Glenn took care of.
    - The bins were always his, so every Tuesday you run into him being gone.

- mentions:
    - Glenn would have
    - Glenn had a
    - Glenn used to
    - Glenn said
    - Glenn never
    - Glenn was
    - Glenn's two
    - here's one of Glenn's
  signal: She has just told you a little about Glenn, and may be glad to go on.
  skill: open_question
  examples:
    - I like hearing about Glenn. What else comes to mind when you think of him?
    - What was Glenn like on an ordinary day, when it was just you two?

# Going back to the last thing that she told
- after: bins
  signal: The bins caught her off guard earlier, and other small things may do the same.
  skill: open_question
  examples:
    - I keep thinking about Glenn always keeping track of the bins. What else has been catching you off guard?
    - You said Glenn always kept track of things. How have the days been without him?

- after: bins
  signal: Her laugh went wrong at the start, and she tried to cover it. She may think that she has to be good company.
  skill: permission
  examples:
    - If the bins get to you again, that's all right. You don't have to hold it together for me, Ruth.
    - We can talk about Glenn, or just stand here by the bins. It's up to you.

- after: bins
  signal: Behind the wrong bin are forty-four years of Glenn looking after things.
  skill: reflection
  examples:
    - Forty-four years of Glenn keeping track. It sounds like you run into his absence everywhere, even at the curb.
    - I'm still thinking about the bins. It sounds like it's the small things that make you miss Glenn most.

- after: tape_chirp
  signal: Earlier she told you about the beep, and how helpless it makes her feel.
  skill: open_question
  examples:
    - I keep coming back to that beep. What has it been like, facing the house without Glenn?
    - You said Glenn would have walked straight to that chirp. Where else do you find yourself missing him?

- after: tape_notes
  signal: Earlier she told you about Glenn's notes, and her feelings about them may not be simple.
  skill: reflection
  examples:
    - Going back to you finding Glenn's handwriting. It sounds like you get him back for a second, and then lose him again.
    - It sounds like you're glad of Glenn's notes and hurt by them too, every time you find one.

- after: tape_january
  signal: She has told you that Glenn knew and did not tell her. That hurt is still there.
  skill: validation
  examples:
    - I keep thinking about Glenn knowing since January. Of course it hurts that he didn't tell you.
    - You'd have wanted to know what the doctor told him. Anyone would be hurt, finding out that way.

- after: tape_jars
  signal: She has let you see her anger at Glenn, and there may be hurt underneath it.
  skill: reflection
  examples:
    - I'm still thinking about you and those jars. It sounds like there's a lot of hurt under that anger.
    - From what you said about the garage, you're furious with Glenn and you miss him terribly, all at once.

- after: tape_search
  signal: She has told you about searching for one note that was meant just for her.
  skill: validation
  examples:
    - I keep coming back to you going through Glenn's pockets. Of course you want a few words that are just for you.
    - No wonder you were behind that dryer at midnight. Anyone would long for something from him that was just for them.

- after: tape_swing
  signal: She has told you about the note on the swing, and asking for help does not come easily to her.
  skill: affirmation
  examples:
    - It took courage to tell me about the note on the swing. I know asking isn't easy for you.
    - Thank you for trusting me with what Glenn wrote on the swing. That can't have been easy to say.

- after: nurse_two
  signal: Earlier she told you that she still gets up at two for Glenn.
  skill: open_question
  examples:
    - Going back to you getting up at two. What was it like, looking after Glenn all that time?
    - You said your days used to go by Glenn's pill box. What are they like for you now?

- after: nurse_warden
  signal: She made a joke of being the Warden, but it was three years of work.
  skill: validation
  examples:
    - I keep thinking about you being the Warden. Three years of watching over Glenn must have been exhausting.
    - Anyone would be worn out after three years of being the Warden. That's a hard job to do for someone you love.

- after: nurse_slept
  signal: She has admitted to the relief of that long sleep, and may be wondering what you think of her.
  skill: affirmation
  examples:
    - It took real honesty to tell me about sleeping after the funeral. I don't think any less of you.
    - Thank you for trusting me about that night you slept. You'd given Glenn everything you had for three years.

- after: nurse_morning
  signal: A little while ago she was back in the morning when Glenn died. She should decide whether to go near it again.
  skill: permission
  examples:
    - You don't have to go back to that morning for me, Ruth. We can talk about it or leave it be.
    - It's up to you whether we say any more about the morning Glenn died. Either way is fine.

- after: nurse_crossword
  signal: She has told you about the hour with the crossword, and she still holds it against herself.
  skill: reflection
  examples:
    - I'm still thinking about that hour with the crossword. You were so tired, and it sounds like you can't forgive yourself for resting.
    - You wanted one quiet hour after three years, and it's been weighing on you ever since.

- after: nurse_pickles
  signal: She has told you that the pickles gave her back Glenn as he was before the illness.
  skill: open_question
  examples:
    - I keep coming back to those pickles in his boot. What else comes back to you about Glenn when he was well?
    - You said you could finally picture Glenn at forty. What were the two of you like back then?

- after: name_unsaid
  signal: Earlier she told you that people will not say Glenn's name.
  skill: validation
  examples:
    - Going back to people avoiding you and Glenn's name. Of course that hurts.
    - It must be so lonely, having people tiptoe around Glenn when you want to talk about him.

- after: name_giggles
  signal: She has told you that the pastor got Glenn wrong, and she may like to set the record straight.
  skill: open_question
  examples:
    - I keep thinking about the pastor calling Glenn easygoing. How would you have described him?
    - You said easygoing was the wrong word for Glenn. What do you wish people knew about him?

- after: name_saint
  signal: She has told you that she misses the Glenn who argued with her.
  skill: reflection
  examples:
    - I'm still thinking about you saying Reno and waiting. It sounds like the house is terribly quiet with nobody to argue back.
    - Everybody else is missing a saint, and you're on your own missing the Glenn who bickered with you.

- after: name_lipstick
  signal: She has told you about the lipstick and the sink, and how different they are from what people see.
  skill: reflection
  examples:
    - I keep coming back to those eight o'clock calls. It sounds lonely, being cheerful for everybody and then hanging up.
    - You said you're told you're doing wonderfully. It sounds like you're all alone with how it really is.

- after: name_buick
  signal: She has trusted you with where Glenn's ashes are, and may be afraid of how it sounded.
  skill: validation
  examples:
    - Going back to Glenn in the Buick. It makes sense that you aren't ready for that ride to be over.
    - Of course it's hard to bring Glenn in from the car, after forty-four years of coming home together.

- after: name_birthday
  signal: She has told you her notion for Glenn's birthday, and it is still only a notion.
  skill: open_question
  examples:
    - I keep thinking about your idea for Glenn's birthday. What would it mean to you, hearing those stories?
    - If you did have people in for Glenn's birthday, how would you like that evening to feel?

# Any time
- signal: She is still at the curb, when she could have gone in.
  skill: presence
  examples:
    - I'm glad to stay here at the curb and keep you company, Ruth, for as long as you like.
    - I'm right here, and I don't have anywhere to be. We can just stand by the lilac a while.

- signal: Glenn is never far from her mind, and she may like to be asked about him.
  skill: open_question
  examples:
    - I'd like to hear more about Glenn, if you feel like it. What do you find yourself remembering?
    - How has today been for you, without Glenn?

- signal: She is in her first weeks without Glenn, however briskly she talks.
  skill: validation
  examples:
    - This must be so hard, Ruth. Of course it hurts, doing all of it without Glenn.
    - I'm so sorry Glenn isn't here. No wonder the days are hard, after so long together.

- signal: She has good manners, and may keep talking only because she thinks that she should.
  skill: permission
  examples:
    - You don't have to be good company for me, Ruth. We can talk about Glenn or just look at the lilac.
    - Whenever you want to go in to your casserole, that's fine. It's up to you how long we talk.

- signal: She waves off general offers, but may accept one that is small and definite.
  skill: support_offer
  examples:
    - I could roll that blue bin back up the driveway for you, if you'd like. It's fine to say no.
    - Would it help if I mowed your lawn on Saturday? You can say no, and I won't mind.
