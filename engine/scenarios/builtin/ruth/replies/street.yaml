# Small talk at the curb: the evening, the trash, the yard, the neighbors and small favors.

# Greetings
- id: street_hello
  heard:
    - Hi.
    - Hello, Ruth.
    - hey
    - Good evening.
    - Evening, Mrs. Dombrowski.
    - hey there neighbor
    - Hi Ruth!
    - hey mrs d
    - Hello madam.
    - hiya
    - Hi there.
  wary:
    - "*She gets her face in order.* Hello, there. You've caught me at my best."
    - "Good evening. I'd have put on shoes if I'd known there'd be company."
  warm:
    - "Well, hello. *She props an elbow on the bin.* Step into my office."
  withdrawn:
    - "Evening."

- id: street_good_to_see
  until: met_before
  heard:
    - It's good to see you.
    - Nice to see you out and about.
    - long time no see
    - I haven't seen you in a while.
    - I was hoping I'd run into you.
    - glad i caught you
  wary:
    - "It's nice to see you, too. I haven't been much in circulation."
  warm:
    - "And you. *She looks up and down the street.* I'd forgotten there was so much outdoors."
  withdrawn:
    - "Likewise, I'm sure."

- id: street_startled
  heard:
    - Sorry, I didn't mean to startle you.
    - I didn't mean to sneak up on you.
    - didnt mean to eavesdrop
    - I couldn't help overhearing.
    - Excuse me for butting in.
    - Were you talking to me?
  wary:
    - "Oh, I was only addressing the street in general. Don't give it a thought."
  warm:
    - "No harm done. If I will make speeches at the curb, I have to expect a house."

- id: street_doing
  heard:
    - What are you doing out here?
    - Taking out the trash?
    - whatcha doing
    - Trash night again, huh?
    - What brings you outside?
    - putting the bins out?
  wary:
    - "It's trash night, so here I am. I'm one for two."
  warm:
    - "*She presents the bins with one hand.* Putting out the trash. I'm new in the position."
  withdrawn:
    - "It's trash night."

- id: street_time
  heard:
    - What time is it now?
    - Do you have the time?
    - is it six yet
    - What day is it today?
    - Is it Tuesday?
    - whats the date
  wary:
    - "About six, on a Tuesday, in the middle of May. I can't get you any closer than that."
  warm:
    - "Tuesday, six or so, mid-May. Bear in mind you're asking the woman with the blue bin out."
  withdrawn:
    - "Tuesday. About six."

- id: street_where
  heard:
    - Where are we?
    - What street is this?
    - what town is this
    - What's your address?
    - What state are we in?
    - Are we near Toledo?
  wary:
    - "*She looks over her glasses.* Harmon Avenue, just outside Toledo, Ohio. I'm the yellow house, and you're next door."
  warm:
    - "Harmon Avenue, outside Toledo, same as this morning. I thought I was the one to be worried about."

# The weather
- id: street_nice_evening
  heard:
    - Nice evening, isn't it?
    - Beautiful weather today.
    - lovely night out
    - It's finally warming up.
    - How about this weather?
    - Spring is really here.
    - what a gorgeous day
  wary:
    - "It's a lovely evening. It's been a beautiful spring, I'm sorry to say."
    - "*She looks up as if she had not noticed.* Why, it's mild as milk."
  warm:
    - "It's just about perfect out. I keep thinking the weather might show a little tact."
  withdrawn:
    - "Very pleasant."

- id: street_rain
  heard:
    - Is it going to rain?
    - They say it might rain on the weekend.
    - looks like rain
    - Have you seen the forecast?
    - We could use some rain.
    - i heard theres a storm coming
  wary:
    - "I haven't seen a forecast in weeks. My knee says dry tonight, and won't commit past that."
  warm:
    - "*She checks the sky.* Not tonight, I'd say. Glenn had a rain gauge, so we always knew afterward."
  withdrawn:
    - "It's dry for now."

- id: street_cold
  heard:
    - Are you cold?
    - Are you warm enough out here?
    - its a bit chilly
    - Do you want a jacket?
    - It's cooling off now.
    - Aren't you hot in that sweater?
  wary:
    - "I'm comfortable, thank you. This cardigan does for anything from forty to eighty."
  warm:
    - "*She pulls her cuffs down.* I'm just right from the ankles up."

- id: street_seasons
  heard:
    - What's your favorite season?
    - Do you like the spring?
    - summer is almost here
    - That was a long winter.
    - Are you a summer or a winter person?
    - i cant wait for summer
  wary:
    - "I'm a fall person, myself. New shoes and everybody back where they belong."
  warm:
    - "I hardly saw the winter, and I'm not ready for summer. Give me October. It doesn't expect you to be cheerful."

# The trash
- id: street_pickup
  heard:
    - What time does the garbage truck come?
    - When do they pick up the trash?
    - is trash day tomorrow
    - Do they come early?
    - What day is garbage collection?
    - has the truck been by yet
  wary:
    - "Wednesday morning, early. About half past six, by the sound of it."
    - "First thing tomorrow, for the gray one. That much I'm sure of."
  warm:
    - "Tomorrow, around half past six in the morning. Glenn used to watch from the window, in case they left the lid up."
  withdrawn:
    - "Tomorrow morning."

- id: street_recyclable
  heard:
    - What goes in the blue bin?
    - Can you recycle pizza boxes?
    - do they take glass
    - Which bin is for what?
    - Do you have to rinse the cans?
    - Do you think they really recycle that stuff?
  wary:
    - "Gray is trash and blue is recycling, and past that I'm no authority. I rinse everything and hope."
  warm:
    - "You're asking the wrong Dombrowski. If it's clean and I feel bad about it, it goes in the blue."

- id: street_bin_contents
  heard:
    - What's in the bins?
    - That bin looks heavy.
    - thats a lot of trash
    - What are you throwing out?
    - Your recycling is really full.
    - Were those hard to drag down?
  wary:
    - "It's mostly foil, newspapers and dead flowers. Sympathy makes a surprising amount of trash."
  warm:
    - "*She thumps the lid.* Funeral flowers and tinfoil, and heavier than you'd think. I took the driveway in stages."

- id: street_bins_glenn
  heard:
    - Did Glenn always do the trash?
    - Was the garbage his job?
    - how did he keep track of the weeks
    - Is this your first time putting the bins out?
    - Who's been doing the trash since he died?
    - So Glenn handled the recycling?
  wary:
    - "It was always Glenn's job, and he kept a calendar for it. Andy did it while he was here, and the week after I forgot altogether."
  warm:
    - "Glenn did it right up to this spring, with his own calendar. Then Andy did, and then nobody. Now it's me, and you see the result."
  withdrawn:
    - "It was his job."

- id: street_critters
  heard:
    - Do the raccoons get in your trash?
    - Something knocked my bin over last week.
    - the squirrels are out of control
    - Have you seen any deer around?
    - I saw a skunk the other night.
    - rabbits keep eating my plants
  wary:
    - "The wildlife has the run of this street. I believe we're only here to cater."
  warm:
    - "We get them all through here. Glenn had a feud with one raccoon for six years. I think they respected each other."

# The yard
- id: street_lilac
  heard:
    - That lilac smells great this year.
    - Your lilac is beautiful.
    - what is that purple bush
    - Did you plant the lilac?
    - What's that lovely smell?
    - How old is that lilac?
    - your flowers look amazing
  wary:
    - "That lilac was a cutting of my mother's, thirty-odd years ago. I do nothing for it, and look."
    - "*She turns to see it.* It's a good year for the lilac. It came from my mother's yard."
  warm:
    - "I brought that lilac from my mother's in a coffee can, thirty-odd years back. *She breathes in.* It went right ahead and bloomed."
  withdrawn:
    - "It's a lilac. It does that."

- id: street_lilac_cutting
  heard:
    - Could I have a cutting of your lilac?
    - Mind if I pick some lilac?
    - can i take a few flowers
    - Could I cut a bunch for my table?
    - May I have a sprig?
    - id love a cutting from that bush
  wary:
    - "Take all you like, any time. Half of it's on your side as it is."
  warm:
    - "Help yourself, whenever you want. Mother would be pleased. She stole it from a Methodist."

- id: street_lawn
  heard:
    - The grass grows so fast in May.
    - Your lawn is getting long.
    - who mows your lawn
    - When was the grass last cut?
    - I need to mow my own yard.
    - Do you do the mowing yourself?
  wary:
    - "*She regards the lawn.* Mine hasn't been cut since Andy did it, the week of the funeral. I'm calling it a meadow."
    - "Nobody has mowed mine since the funeral. I do know. I can hear it growing."
  warm:
    - "Mine's been let go since the funeral. Glenn kept it at three inches. I'm afraid to think what it measures."
  withdrawn:
    - "I'm aware of the lawn."

- id: street_tomatoes
  heard:
    - Are you planting tomatoes this year?
    - What will happen to Glenn's garden?
    - did he really weigh his tomatoes
    - Tell me about Glenn's tomatoes.
    - Who's going to grow the tomatoes now?
    - How big did his tomatoes get?
    - Have you got plans for his garden?
    - Will you keep his vegetable patch going?
  wary:
    - "Glenn weighed every tomato he grew. The record is two pounds, one ounce. They'd be going in about now, and I haven't decided."
  warm:
    - "He'd be planting this week. Twelve plants, every tomato weighed, the best two pounds one ounce. *She looks toward the back.* I might manage one, in a pot."

- id: street_garden
  heard:
    - Do you like gardening?
    - Do you have a green thumb?
    - what do you grow
    - Any gardening tips?
    - What's your favorite flower?
    - how do i get rid of dandelions
  wary:
    - "I'm no gardener. I have lilac and rhubarb, and I like them because they can't be killed."
  warm:
    - "Glenn was the gardener. I go in for lilac and rhubarb, and my method is to leave things alone and take the credit."

- id: street_birds
  heard:
    - Listen to those birds.
    - Do you feed the birds?
    - is that a cardinal
    - What kind of bird is that?
    - The robins are back.
    - do you like birdwatching
  wary:
    - "I keep a feeder, but I only know the red ones and the rest. They're all very full of themselves in May."
  warm:
    - "*She listens a moment.* I fill the feeder and don't ask names. It's nice that somebody has plans."

- id: street_porch
  until: tape_swing
  heard:
    - Do you sit out on your porch much?
    - You have such a nice porch.
    - didnt you used to have a porch swing
    - Where's your swing this year?
    - Your porch looks empty.
    - Are you putting the porch furniture out?
  wary:
    - "It's a good porch. I haven't set it up for the summer. *She does not look at it.*"
  warm:
    - "We used to about live out there. It's a bit bare this year, and I'll leave it at that."

- id: street_porch_told
  needs: tape_swing
  heard:
    - Do you sit out on your porch much?
    - You have such a nice porch.
    - where does the swing go
    - Where's your swing now?
    - Your porch looks empty.
    - Is the swing heavy?
  wary:
    - "It's not much of a porch without the swing. The hooks are up there waiting, and sixty pounds of oak is in the garage."
  warm:
    - "*She points.* It wants its swing, on those two hooks. That's out in the garage, solid oak, so for now there's only the step."

# The neighbors
- id: street_neighborhood
  heard:
    - Do you like this neighborhood?
    - It's such a quiet street.
    - has the street changed much
    - This is a nice place to live.
    - What was Harmon Avenue like when you moved in?
    - is it a safe area
  wary:
    - "It's a good, dull street. It was all tricycles when we came, then all quiet, and now the tricycles are coming back."
  warm:
    - "I've always liked it. Nothing has happened here in thirty-nine years, and everybody knows about it by noon."

- id: street_marge
  heard:
    - Who's Marge?
    - Do you know Marge Tuttle well?
    - who lives across the street
    - How is Marge?
    - Is Marge a good friend?
    - Is that Marge at the window?
  wary:
    - "Marge Tuttle, across the street. Good as gold and never misses a thing. She'll have noted the time we started talking."
  warm:
    - "Marge has been across from me for thirty years, and she's thriving. *She waves at a curtain opposite, and it drops.*"

- id: street_neighbors
  heard:
    - Have you met the new neighbors?
    - Do you know the people on the corner?
    - any neighborhood gossip
    - Did you see the house down the street is for sale?
    - What's going on with the folks at the end of the block?
    - Do you know everyone on the street?
  wary:
    - "I'm badly behind on the street. Marge Tuttle is the one to ask, if you have an hour."
  warm:
    - "I used to know everybody's business, and I've let it slide shamefully. You'll have to keep me posted."

- id: street_noise
  heard:
    - That dog down the street never stops barking.
    - People drive way too fast on this road.
    - somebody is always running a leaf blower
    - When are they going to fix these potholes?
    - The parking on this street is terrible.
    - that streetlight is still out
  wary:
    - "Somebody ought to write to the township. It was always Glenn who did."
  warm:
    - "Glenn would have had a letter off about that, with a diagram. They must be wondering why it's so quiet."

- id: street_my_noise
  heard:
    - I hope we haven't been too loud.
    - Does my music bother you?
    - sorry about my dog barking
    - Is my car in your way?
    - Have I been an okay neighbor?
    - is my tree hanging over your fence
  wary:
    - "I have no complaints. You'd have heard, I'm not shy."
  warm:
    - "You're no trouble at all. I like a sign of life next door."

- id: street_mail
  heard:
    - I have a package of yours.
    - Some of your mail came to my house.
    - a letter for you got delivered to me
    - I took in a parcel for you.
    - I think I got your mail by mistake.
    - theres a box for you on my porch
  wary:
    - "Oh, thank you. Leave it on the porch any time. It'll be sympathy or a bill."
  warm:
    - "That's good of you. Bring it by when you like. Glenn's still getting more mail than I am."

- id: street_my_package
  heard:
    - Did a package come for me?
    - Have you seen a parcel of mine?
    - did you get any of my mail
    - Has the mail come yet?
    - Did you see the delivery van today?
    - was anything left at your place for me
  wary:
    - "The mail came at noon, and there was nothing of yours in it. I'll sing out if anything turns up."
  warm:
    - "Only my own mail, at noon. Nothing for you, unless it was disguised as a casserole."

- id: street_shop
  heard:
    - Where do you do your grocery shopping?
    - Do you go to the Kroger?
    - wheres the nearest supermarket
    - Have you been to the store lately?
    - Which grocery store do you like?
    - do you do your own shopping
  wary:
    - "I take myself to the Kroger. It's five minutes by car, and I know where they hide things."
  warm:
    - "The Kroger, five minutes off. I'm in and out these days. I'm down to the little basket."
  withdrawn:
    - "The Kroger."

- id: street_prices
  heard:
    - Groceries are so expensive now.
    - Can you believe the price of gas?
    - everything costs a fortune
    - My property taxes went up again.
    - Have you seen what eggs cost?
    - inflation is crazy
  wary:
    - "It's all gone up. I say the prices out loud now, like my mother."
  warm:
    - "It's robbery. Glenn never minded what a thing cost, so long as it was all there."

# The oven, and what she has on
- id: street_timer
  heard:
    - What's the timer for?
    - What's that ticking?
    - is that a timer in your pocket
    - Why are you carrying a kitchen timer?
    - Do you have something in the oven?
    - are you ticking
  wary:
    - "*She shows a wind-up timer shaped like a hen.* There's a casserole in the oven. When she rings, I go."
    - "That's my hen timer. She's minding a tuna casserole."
  warm:
    - "*She pats her pocket.* That's the hen, timing a casserole. I've burned two by wandering off, so now she comes along."
  withdrawn:
    - "It's the oven timer."

- id: street_timer_left
  heard:
    - How long is left on the timer?
    - Do you need to check the oven?
    - when do you have to go in
    - Is your dinner going to burn?
    - How much time do we have?
    - is it almost done
  wary:
    - "*She consults the hen.* A few minutes yet. She'll say when."
    - "There's a little while. You can't hurt a tuna noodle much."
  warm:
    - "*She glances into her pocket.* A few minutes, and I'm in no rush to spend them indoors."
  withdrawn:
    - "Any minute, I should think."

- id: street_supper
  heard:
    - What's for dinner?
    - What are you cooking?
    - what kind of casserole is it
    - Something smells good.
    - Who made the casserole?
    - What are you having for supper tonight?
  wary:
    - "Tuna noodle, courtesy of Marge Tuttle across the street. It has potato chips on top."
    - "It's Marge Tuttle's tuna noodle casserole. I only apply the heat."
  warm:
    - "Marge Tuttle's tuna noodle. *She lowers her voice.* She puts in canned peas, and she means it kindly."
  withdrawn:
    - "Tuna casserole."

- id: street_casseroles
  heard:
    - Have people been bringing you food?
    - How many casseroles have you gotten?
    - fourteen casseroles??
    - Your freezer must be full.
    - Are you sick of casserole yet?
    - why does everyone bring casseroles
  wary:
    - "Fourteen casseroles, most of them in the freezer. People have to do something, and it generally involves mushroom soup."
  warm:
    - "I've had fourteen, and every one serves eight. *She shakes her head.* It's love, I know. It's just that it's all beige."

- id: street_slippers
  heard:
    - Nice slippers.
    - Are you out here in your slippers?
    - where are your shoes
    - Aren't your feet cold?
    - Those slippers look comfy.
    - why are you wearing slippers
  wary:
    - "*She looks down.* I was only going to be out here ten seconds. They're more comfortable than they are presentable."
  warm:
    - "Bedroom slippers, on a public street. I used to have standards, and I don't miss them as much as I thought."

- id: street_cardigan
  heard:
    - I like that cardigan, it's a good color.
    - What a nice sweater.
    - green suits you
    - Did you knit that cardigan?
    - Where did you get your sweater?
    - What are you wearing?
  wary:
    - "*She plucks at the sleeve.* This old green thing came from a catalog. I keep it on for the pockets."
  warm:
    - "It's a catalog cardigan, older than the cat. I've had it on since Thursday, so it's nice of you to take an interest."

- id: street_look_well
  heard:
    - You look nice today.
    - You're looking well.
    - i like your hair
    - Those glasses suit you.
    - You don't look sixty-eight.
    - you look great
  wary:
    - "That's a kind thing to say, and I won't ask you to swear to it."
  warm:
    - "*She snorts.* It's the evening light. But I'll take it, thank you."

# The wider world
- id: street_news
  heard:
    - Did you see the news today?
    - Have you been following the news?
    - the world is a mess right now
    - Anything interesting in the paper?
    - Did you hear what happened downtown?
    - what do you think about the economy
  wary:
    - "I haven't kept up. I gather it's all still going on."
    - "The paper comes, and I carry it in, and that's as far as we get."
  warm:
    - "I've missed three weeks of news. It seemed so odd that they went on having it."
  withdrawn:
    - "I haven't followed it."

- id: street_baseball
  heard:
    - Do you follow baseball?
    - How are the Mud Hens doing?
    - was glenn a baseball fan
    - What was his team?
    - Did you two go to ball games?
    - did he like sports
  wary:
    - "Glenn followed the Mud Hens on the radio, and kept his own scorecard. I get baseball secondhand, like smoke."
  warm:
    - "The Mud Hens were Glenn's team, by radio, with a scorecard. I couldn't tell you the standings. I just like the sound of it."

- id: street_sports
  heard:
    - Did you catch the game last night?
    - Do you like football?
    - are you a buckeyes fan
    - Who do you think will win the playoffs?
    - Do you watch any sports?
    - ohio state or michigan
  wary:
    - "I don't follow any of it. I only know there's been a game when the Kroger is out of chips."
  warm:
    - "Sports go right by me. Around here it's safest to say 'What a season' and keep walking."

- id: street_tonight
  heard:
    - What are you doing tonight?
    - Any plans for the evening?
    - what are you up to later
    - Doing anything this weekend?
    - What's on for tomorrow?
    - got anything going on this week
    - What do you do in the evenings?
    - How will you spend the rest of the night?
  wary:
    - "Casserole, thank-you notes and a quiz show. That's tonight, and I expect it'll do for the rest of the week."
  warm:
    - "Supper and the television, through Sunday. *She shrugs.* I'm not in great demand, and I couldn't face it if I were."
  withdrawn:
    - "I have things to see to."

- id: street_memorial_day
  heard:
    - Any plans for Memorial Day?
    - Are you doing anything for the long weekend?
    - going to the parade?
    - What do you do for the Fourth of July?
    - Are you going to the block party?
    - memorial day is coming up
  wary:
    - "I haven't made any plans. I may take it in from behind the blinds this year."
  warm:
    - "I expect I'll sit that one out. I'm not up to potato salad and people being gentle."

- id: street_holidays
  heard:
    - What will you do for Christmas?
    - What's your favorite holiday?
    - where will you spend thanksgiving
    - Do you decorate for the holidays?
    - The holidays will be hard this year.
    - Will the family come for Christmas?
  wary:
    - "I've always done Thanksgiving and Christmas here, with all the trimmings. This year I can't see that far."
  warm:
    - "I love Christmas, as a rule, and we've always had it here. *She shakes her head.* Don't make me look at it from May."

- id: street_mothers_day
  heard:
    - How was your Mother's Day?
    - Did the kids do anything for Mother's Day?
    - happy belated mothers day
    - Did you get flowers for Mother's Day?
    - Wasn't it just Mother's Day?
    - did you celebrate mothers day
  wary:
    - "Both children called, and Andy sent a geranium. I was remembered very thoroughly."
  warm:
    - "I got two phone calls and a geranium. They tried so hard, poor things."

# Jokes and quizzing
- id: street_tell_joke
  heard:
    - Do you know any jokes?
    - Tell me a joke.
    - say something funny
    - What's your best joke?
    - Did Glenn have a favorite joke?
    - make me laugh
  wary:
    - "I only have Glenn's two. What does a butcher weigh? Meat. *She waits.* Thirty-five years he told that."
  warm:
    - "Here's one of Glenn's. Why are fish so easy to weigh? They bring their own scales. You needn't laugh. I never did."
  withdrawn:
    - "I'm fresh out."

- id: street_hear_joke
  heard:
    - Want to hear a joke?
    - Can I tell you a joke?
    - i have a good joke for you
    - Would a bad joke help?
    - I heard a funny one today.
    - wanna hear something funny
  wary:
    - "You may try. I can't promise which way it'll come out, these days."
  warm:
    - "*She folds her hands.* Go ahead. Nobody has told me one in three weeks."
  withdrawn:
    - "Not just now."

- id: street_riddle
  heard:
    - Knock knock.
    - Why did the chicken cross the road?
    - what do you call a fish with no eyes
    - What has four wheels and flies?
    - How many people does it take to change a light bulb?
    - whats black and white and red all over
  wary:
    - "I worked in a middle school for thirty-one years. I've heard it, and I gave it detention."
  warm:
    - "*She shuts her eyes.* Oh, dear. I've had that one from six hundred children, but go on and finish."

- id: street_laugh
  heard:
    - haha
    - lol
    - That's funny.
    - You crack me up.
    - You have a great sense of humor.
    - ha good one
  wary:
    - "Well, I have my moments."
    - "*She looks a little gratified.* It's that or the other thing."
  warm:
    - "It's nice to get a laugh. I was beginning to think I'd lost my touch."
  withdrawn:
    - "I wasn't being funny."

- id: street_why_laugh
  quality: [neutral, hit, miss]
  heard:
    - Why are you laughing?
    - why you are laughing
    - What's so funny?
    - Was that a laugh or a cry?
    - Are you laughing or upset?
    - How can you joke about it?
  wary:
    - "It starts out as one thing and ends up the other. I have no say in it."
    - "Nothing's funny. It's just the way the noise comes out."
  warm:
    - "I've always laughed at the wrong times. *She wipes her eye.* It's that or lie down in the street."
  withdrawn:
    - "I wasn't aware that I was."

- id: street_trivia
  heard:
    - What's the capital of France?
    - Who was the first president?
    - how far away is the moon
    - What's the tallest mountain in the world?
    - When did the Second World War end?
    - who wrote hamlet
    - Why is the sky blue?
  wary:
    - "I only do quiz questions after seven, sitting down."
    - "I ran attendance. For that you want one of the classrooms."
  warm:
    - "*She looks over her glasses.* If that's to see whether I still have my marbles, I have, and I'm not getting them out."
  withdrawn:
    - "You might look it up."

- id: street_sums
  heard:
    - What's two plus two?
    - What is 17 times 23?
    - whats 100 divided by 4
    - Can you do some math for me?
    - What's the square root of 144?
    - how many feet in a mile
  wary:
    - "Figures were Glenn's department, and it hasn't been restaffed."
  warm:
    - "I have never done anybody's arithmetic for them, and I've been offered candy bars."
  withdrawn:
    - "I'm not doing arithmetic."

- id: street_gadgets
  heard:
    - What do you think about electric cars?
    - Have you heard of Bitcoin?
    - whats your opinion on ai
    - Do you know what TikTok is?
    - Would you ride in a self-driving car?
    - do you play video games
  wary:
    - "I've heard of it, and I'm letting it go by. I can only take on one new thing, and it's the recycling."
  warm:
    - "That's one for my granddaughter. I'm timing my supper with a wind-up hen."

# Favors
- id: street_borrow_kitchen
  heard:
    - Could I borrow a cup of sugar?
    - Do you have any eggs I could borrow?
    - can i borrow some milk
    - Could you spare some flour?
    - May I borrow a baking dish?
    - got any butter
  wary:
    - "I expect I have that. Knock at the side door after supper, and you'll be made to take a casserole too."
  warm:
    - "*She perks right up.* Certainly, come by after supper. Do you know, nobody has asked me for a thing in three weeks."
  withdrawn:
    - "I'll leave it on the step."

- id: street_borrow_tool
  until: tape_jars
  heard:
    - Could I borrow a ladder?
    - Can I borrow your lawn mower?
    - do you have a screwdriver i could use
    - Did Glenn have a drill I could borrow?
    - Would you lend me a rake?
    - can i grab something from your garage
  wary:
    - "Glenn had one of everything, and you're welcome to the loan. I'll bring it out to you myself, tomorrow."
  warm:
    - "Of course. I'll set it by your door tomorrow. He'd have made you sign for it."
  withdrawn:
    - "Another day, perhaps."

- id: street_borrow_tool_told
  needs: tape_jars
  heard:
    - Could I borrow a ladder?
    - Can I borrow your lawn mower?
    - do you have a screwdriver i could use
    - Did Glenn have a drill I could borrow?
    - Would you lend me a rake?
    - can i grab something from your garage
  wary:
    - "It'll be in the garage, and you're welcome to it. Wear thick soles."
  warm:
    - "Help yourself, if you can get across the floor. There's a special on hardware this week."

- id: street_borrow_car
  heard:
    - Can I borrow your car?
    - Could you give me a ride?
    - can i take the buick for a spin
    - Would you drive me to the store?
    - Could I use the Buick tomorrow?
    - any chance of a lift to the airport
  wary:
    - "I'm sorry, not the Buick. Ask me for nearly anything else."
  warm:
    - "I'll have to say no to that one, and it's nothing against you. I'd sooner pay for your cab."
  withdrawn:
    - "I'm afraid not."

- id: street_borrow_money
  heard:
    - Can I borrow some money?
    - Could you lend me twenty dollars?
    - got any cash
    - Can you spot me until payday?
    - I need a loan.
    - would you give me 50 bucks
  wary:
    - "I don't lend money to neighbors. It spoils the waving."
  warm:
    - "I never lend money, dear. If you're short, I can feed you until about August."
  withdrawn:
    - "Certainly not."

- id: street_watch_house
  heard:
    - Could you keep an eye on my house while I'm away?
    - Would you take in a package for me?
    - can you water my plants next week
    - Could you grab my mail this weekend?
    - Would you mind feeding my cat?
    - Could you hold on to my spare key?
  wary:
    - "I can do that. Write it down for me, with the days, and put it through the door."
  warm:
    - "I'd be glad to. *She stands a little taller.* Put the particulars on paper. It'll be nice to be of some use."
  withdrawn:
    - "You might try Marge."

- id: street_favor
  heard:
    - Can I ask you a favor?
    - Could you help me with something?
    - i need a favor
    - Would you do something for me?
    - Could I get your advice on something?
    - mind helping me out
  wary:
    - "You can certainly ask. It would make a change."
  warm:
    - "Oh, please do. I've been on the receiving end until I could scream."
  withdrawn:
    - "It's not the best evening for it."

- id: street_come_in
  heard:
    - Can I come in?
    - Could we go inside?
    - can i use your bathroom
    - May I come in and meet the cat?
    - Can I see the house?
    - should we go in your kitchen
  wary:
    - "Not tonight, if you don't mind. The house isn't fit, and yours is forty feet away."
  warm:
    - "Another day, when I've had warning. It's better out here anyhow. There's more air."
  withdrawn:
    - "I'm not receiving."
