# Greetings, the room, the ward and small talk.

# Coming in
- id: room_hello
  heard:
    - Hi.
    - Hello.
    - hey
    - Hey, Priya.
    - hi there
    - Oh, hi. I didn't know anyone was in here.
    - yo
  wary:
    - "*She lifts two fingers from the packets.* Hello."
    - "Hello. Don't mind me, I'm inventory."
  warm:
    - "*She looks up.* Hello. It's nice to get an ordinary one."
  withdrawn:
    - "*She nods without looking up.*"

- id: room_morning
  heard:
    - Good morning.
    - Morning.
    - morning to you
    - Good morning, Priya!
    - Happy Friday.
    - gm
  wary:
    - "It's morning. I'll go that far."
    - "*She nods.* Morning. It's still last night where I am."
  warm:
    - "Morning. I hope yours is starting better than mine is finishing."
  withdrawn:
    - "Morning."

- id: room_interrupting
  heard:
    - Am I interrupting?
    - Did I walk in on something?
    - is this a bad time
    - I didn't mean to barge in.
    - Am I in your way?
    - Don't mind me, I'm just grabbing something.
  wary:
    - "It's everybody's break room. I'm not doing anything that needs doing."
    - "*She indicates the sugar.* You're fine. It isn't urgent work."
  warm:
    - "You're not in the way. It was getting loud in here with just me."
  withdrawn:
    - "It's a shared room."

# Food and drink
- id: room_coffee
  heard:
    - Is there any coffee left?
    - Is the coffee fresh?
    - i just came for coffee
    - Can I have some coffee?
    - I need caffeine.
    - Who made the coffee?
    - I'm going to pour myself a cup.
  wary:
    - "*She points without looking.* Full pot, help yourself. I made it at twenty past."
    - "There's a pot, ten minutes old. I made it. I needed something to measure."
  warm:
    - "Have some, I just made it. I'd like one thing I did this shift to be enjoyed."
  withdrawn:
    - "Pot's there."

- id: room_coffee_good
  heard:
    - This coffee is good.
    - Thanks for making coffee.
    - you make great coffee
    - That coffee smells amazing.
    - Best coffee on the ward.
    - mm thats good coffee
  wary:
    - "Good. I don't drink it, I just follow the directions. Apparently that's rare."
  warm:
    - "*She looks a little pleased.* The secret is washing the pot. Six years, and nobody has stolen it."

- id: room_coffee_bad
  heard:
    - This coffee is terrible.
    - Hospital coffee is the worst.
    - wow thats strong coffee
    - The coffee here tastes like mud.
    - Is there any decaf?
    - That machine makes awful coffee.
  wary:
    - "There's one kind, and it comes in a can marked Coffee. I can only work with what I'm sent."
  warm:
    - "It's all we have, I'm afraid. Purchasing buys it by the drum. It's why I drink tea."

- id: room_tea
  heard:
    - Your tea's gone cold.
    - What are you drinking?
    - are you going to drink that
    - Is that tea?
    - You haven't touched your tea.
    - What's in the mug?
  wary:
    - "*She looks into the mug.* Tea, as of seven o'clock. I made it and then didn't get around to it."
    - "It's tea, and it's cold. It's mostly there to hold."
  warm:
    - "It was a good cup of tea at seven. *She tilts it.* It has a skin now. We've both been through a lot."
  withdrawn:
    - "Cold tea."

- id: room_sorting
  heard:
    - Why are you sorting the sugar packets?
    - What are you doing?
    - whats with the sugar
    - Are you organizing those by color?
    - That's a very tidy pile of sugar.
    - Does sorting them help?
  wary:
    - "White, pink, blue, yellow. I sort things when I have to wait. It does no good, and I can't stop."
    - "*She taps a stack level.* Sorting. They were all mixed up, and it was a problem of a size I could take on."
  warm:
    - "I sort when I'm waiting. I once did a dentist's entire magazine rack. It keeps my hands out of my head."
  withdrawn:
    - "Passing the time."

- id: room_sorting_count
  heard:
    - Which color is winning?
    - How many packets are there?
    - whats your system
    - Which pile is the biggest?
    - How many have you sorted so far?
    - What order do they go in?
  wary:
    - "Forty-one white, twenty-two pink, nineteen blue, twelve yellow. In that order, writing up."
    - "White's well ahead, with forty-one. Somebody on days is getting through the yellow."
  warm:
    - "White, pink, blue, yellow, ninety-four in all. I've counted three times, and it keeps coming out right. It's lovely."
  withdrawn:
    - "Ninety-four packets."

- id: room_sugar
  heard:
    - Can I have a sugar?
    - Pass me a sweetener?
    - mind if i take one of those packets
    - Could you pass the sugar?
    - Can I steal a couple of sugars?
    - Is there any Splenda?
  wary:
    - "*She slides over one of each color.* There. I'll adjust the count."
    - "Take what you need. From the top of the pile, please."
  warm:
    - "*She pushes the whole arrangement across.* Go on, wreck it. It'll give me something to do."
  withdrawn:
    - "*She pushes a few packets across the table.*"

- id: room_milk
  heard:
    - Is there any milk?
    - Where's the creamer?
    - are we out of cream
    - Is this milk still good?
    - Do we have half and half?
    - Can I use your milk?
  wary:
    - "Creamer's on the table. The milk in the door is mine, it's in date, and you may."
  warm:
    - "Use my milk, it's in the refrigerator door, and fresh. Otherwise it's that creamer, which has never met a cow."

- id: room_mugs
  heard:
    - Where are the mugs?
    - Are there any clean cups?
    - wheres a spoon
    - Where do we keep the napkins?
    - Do we have paper plates?
    - Have you seen my mug?
  wary:
    - "Cabinet over the sink. Everything in this room ends up there eventually."
  warm:
    - "Try over the sink. I put everything away at twenty past, so for once it's where it belongs."
  withdrawn:
    - "Over the sink."

- id: room_vending
  heard:
    - Where's the vending machine?
    - Is the vending machine working?
    - the vending machine ate my dollar
    - Anything good in the vending machine?
    - Where can I get a snack?
    - Is there somewhere to buy a soda?
  wary:
    - "The machine's by the elevators. It works about two times in three, and keeps the money either way."
  warm:
    - "By the elevators. The pretzels are the only honest thing in it. If it sticks, hit it low and on the left."

- id: room_cafeteria
  heard:
    - Is the cafeteria open?
    - Where's the cafeteria?
    - is the cafeteria food any good
    - Where can I get breakfast around here?
    - What's for lunch downstairs?
    - Know a good place to eat nearby?
  wary:
    - "I only know the cafeteria. First floor, open since six thirty. The oatmeal is safe."
  warm:
    - "Cafeteria's on one, and open. I can vouch for the oatmeal. Lunch is a rumor to me."

- id: room_fridge
  heard:
    - Whose food is this in the fridge?
    - Someone took my lunch.
    - the fridge smells awful
    - Is there room in the refrigerator?
    - Who ate my yogurt?
    - Somebody needs to clean out that fridge.
  wary:
    - "That refrigerator is lawless. I keep one carton of milk in it and ask no questions."
  warm:
    - "I take no responsibility for the refrigerator. There's a container in there with more seniority than I have."

- id: room_microwave
  heard:
    - What's that smell?
    - Who burned popcorn?
    - does the microwave work
    - It smells like popcorn in here.
    - Can I use the microwave?
    - That microwave is disgusting.
  wary:
    - "The microwave works, and it smells of popcorn. There was an incident in October. Nobody reported that one."
  warm:
    - "Somebody gave a bag of popcorn ten minutes, last October. The microwave runs fine, but everything comes out a bit like the movies."

- id: room_potluck
  heard:
    - Are you bringing anything to the potluck?
    - When is the potluck?
    - did you sign up for the potluck
    - What's the sign-up sheet for?
    - What should I bring to the potluck?
    - Are you going to the potluck?
  wary:
    - "Potluck's the last Friday of the month. I'm down for forks. So far it's forks and five desserts."
  warm:
    - "It's the end of the month, and I signed up for forks. If anyone brought a vegetable they'd be carried through the halls."

# The room
- id: room_time
  heard:
    - What time is it?
    - Is that clock right?
    - got the time
    - Is it eight yet?
    - Is the clock fast?
    - How long until a quarter to eight?
  wary:
    - "*She checks her watch.* Between half past seven and a quarter to eight, and closing. That clock's two minutes fast."
    - "Not yet a quarter to eight. Take two minutes off whatever the wall says."
  warm:
    - "A little after half past seven. The clock's two minutes fast, so I keep getting them back."
  withdrawn:
    - "Past seven thirty."

- id: room_day
  heard:
    - What day is it?
    - Is it Friday?
    - whats the date today
    - What month is it?
    - I can't believe it's Friday already.
    - What day of the week is it?
  wary:
    - "Friday, in March. It felt like Thursday until about four."
  warm:
    - "It's Friday, and still March. On nights you get two dates per shift and feel at home in neither."
  withdrawn:
    - "Friday."

- id: room_where
  heard:
    - Where are we?
    - What hospital is this?
    - what ward is this
    - What city are we in?
    - What kind of unit is Five West?
    - How many beds do we have?
  wary:
    - "Five West, Ridgeway General, Pittsburgh. General medical, twenty-eight beds. I'm usually the one asking that."
  warm:
    - "Ridgeway General, Pittsburgh, Five West. Twenty-eight medical beds and one break room. I'm oriented to place."
  withdrawn:
    - "Five West."

- id: room_decor
  heard:
    - This break room is depressing.
    - What a view.
    - they should redo this room
    - These chairs are so uncomfortable.
    - What can you see out the window?
    - These lights are awful.
  wary:
    - "One table, four chairs, a view of the parking garage. It's designed to get us back to work."
  warm:
    - "*She looks around.* It's a horrible room. For ten minutes a day the sun hits the garage, and I'm almost fond of it."

- id: room_come_often
  heard:
    - Do you always come in here after work?
    - Do you usually sit in here?
    - come here often
    - Why are you sitting in here by yourself?
    - Why did you come to the break room?
    - Are you hiding in here?
  wary:
    - "I'm normally gone by now. Denise said to wait, and this room has a door."
    - "It was here or the desk, and the desk has people at it."
  warm:
    - "I'm hiding, a bit. I'm usually halfway home by this time, singing."
  withdrawn:
    - "I was told to wait."

- id: room_poster
  heard:
    - What's that poster on the fridge?
    - Have you seen that poster?
    - whats that flyer about
    - What does the poster say?
    - Is that poster new?
    - Who put that notice up?
  wary:
    - "*She doesn't turn around.* Peer support. Two hands and a sunrise. It's been there for years."
  warm:
    - "That's the peer support poster. I've had it in the corner of my eye since I sat down."

- id: room_noise
  heard:
    - It's noisy out there this morning.
    - What's going on out there?
    - sounds busy on the floor
    - It's nice and quiet in here.
    - Is it always this loud at shift change?
    - The ward is a zoo today.
  wary:
    - "Day shift. Breakfast carts and everybody's doctor at once. This door keeps out about half."
  warm:
    - "It's always bedlam out there at this hour. This is the only door on the ward that really shuts."

- id: room_restroom
  heard:
    - Where's the bathroom?
    - Is there a staff restroom?
    - where are the lockers
    - Where's the supply room?
    - Which way are the elevators?
    - Where's Denise's office?
  wary:
    - "Out the door and left. Everything's to the left. To the right is just patients."
  warm:
    - "Left, past the desk, and it's labeled. I'd walk you, but I've only just bent my knees."

# The ward
- id: room_schedule
  heard:
    - Is the new schedule out?
    - Have you seen next month's schedule?
    - the schedule is a mess
    - Who makes the schedule?
    - They've got me on three weekends in a row.
    - When does the April schedule come out?
  wary:
    - "April's is up behind the desk. Denise does her best, but it's a small blanket on a large bed."
  warm:
    - "Denise posted April on Wednesday. Everybody's equally unhappy, which is how you know she was fair."

- id: room_swap
  heard:
    - Can you cover my shift?
    - Would you swap shifts with me?
    - can you pick up saturday
    - Could you work for me next week?
    - Any chance you'd trade a weekend?
    - We need someone for tonight, are you free?
  wary:
    - "*She gives a short laugh.* I'm not picking up anything extra just now. Try the list behind the desk."
  warm:
    - "Any other week. I'm not putting my name on a shift until I've had Monday."
  withdrawn:
    - "I can't."

- id: room_handover
  heard:
    - Did you give report already?
    - How did handover go?
    - is handoff done
    - Anything I need to know for today?
    - Have you handed off your patients?
    - Any new admissions overnight?
  wary:
    - "I handed over at seven. It's all with the day nurses, in writing. The desk has the current picture."
  warm:
    - "All handed over, and the desk knows more than I do by now. It was the most thorough report ever given. Someone had to sit down."
  withdrawn:
    - "Ask at the desk."

- id: room_who_on
  heard:
    - Who's on today?
    - Who's charge this morning?
    - are we fully staffed today
    - Which doctor is rounding?
    - How many nurses are on days?
    - Did anyone call out today?
  wary:
    - "Seven nurses on, with Walt in charge. The rest is on the whiteboard."
  warm:
    - "Walt's charge, and there are seven of them, all smelling of shampoo. Past that, I didn't take in the board."

- id: room_seen_someone
  heard:
    - Have you seen Denise?
    - Is Carmen still here?
    - is denise in yet
    - Do you know where the charge nurse went?
    - Has the night shift left?
    - Has anyone else been in here?
  wary:
    - "I've seen nobody since I sat down. Carmen's gone home, and Denise is due at a quarter to eight."
  warm:
    - "It's been just me in here. Carmen and the others have left. Denise will materialize at a quarter to."

- id: room_gossip
  heard:
    - Heard any good gossip?
    - Did you hear about the new resident?
    - did you hear marcus is leaving
    - What do you think of the new nurse?
    - Do you know Dr. Miller?
    - Did you know those two are dating?
  wary:
    - "I'm behind on other people. This morning I believe I'm the news."
  warm:
    - "I couldn't tell you a thing about anybody. Nights get the gossip three weeks late, like a lighthouse."

- id: room_colleagues
  heard:
    - Do you like the people you work with?
    - Do you get along with the other nurses?
    - do you like the new nurses
    - Do you have friends on the ward?
    - What's the night team like?
    - Who's your favorite coworker?
  wary:
    - "They're a good crew, old and new. Carmen's the best of us. I'm respected, which is nearly as good as popular."
    - "I like them. I'm not sure I've ever mentioned it to them."
  warm:
    - "I'm very fond of them. You can't eat crackers with people at four in the morning for six years and not be."
  withdrawn:
    - "They're good nurses."

- id: room_short_staffed
  heard:
    - We're always short-staffed.
    - This place needs more nurses.
    - management doesnt care about us
    - They work us into the ground here.
    - The ratios on this ward are ridiculous.
    - Administration just sends pizza.
  wary:
    - "We could use three more nurses, and we get a pizza. I've said so in writing. I'm just not saying it today."
  warm:
    - "It's true, and most days I'd get up on the chair with you. This morning it would sound like my defense."

- id: room_computers
  heard:
    - The computers are so slow today.
    - Is the printer broken again?
    - i hate the charting system
    - Is the system down?
    - What's the wifi password?
    - My badge isn't working.
  wary:
    - "That's the help desk, extension four thousand. Take something to read."
  warm:
    - "Nothing with a plug works in this building. The help desk is four thousand. Ask for Lorna, she believes you."

- id: room_parking
  heard:
    - The parking garage was packed today.
    - I couldn't find a parking spot.
    - parking here is a nightmare
    - Can you believe what they charge us to park?
    - I had to park on the roof.
    - Is the garage always this full?
  wary:
    - "That garage is full by seven and we pay for the privilege. My car's hogging a space all day, so I'm part of the problem."
  warm:
    - "It's a terrible garage. It's the best argument for nights. I get level four and my pick of it."

- id: room_traffic
  heard:
    - Traffic was terrible this morning.
    - The parkway was backed up.
    - my bus was late
    - It took me an hour to get in.
    - They closed the bridge again.
    - My commute was awful.
  wary:
    - "That's Pittsburgh. Four hundred bridges, and always the wrong one. I usually see it from the empty side."
  warm:
    - "My sympathies. I go home against it every morning and try not to look smug."

# The world outside
- id: room_weather
  heard:
    - Has it stopped raining yet?
    - What's the weather like?
    - is it still raining
    - It really poured last night.
    - Is it supposed to rain today?
    - Crazy weather we're having.
  wary:
    - "*She checks the window.* It rained all night, and it's clearing. Cold, by the look of the people."
    - "The rain quit around six. Cold and clearing. That's from a window, so treat it as secondhand."
  warm:
    - "It poured all night and now it's clearing up. I'd have preferred it to keep going, frankly."
  withdrawn:
    - "The rain's stopped."

- id: room_cold_out
  heard:
    - It's freezing outside.
    - So cold out this morning.
    - i cant wait for spring
    - I'm sick of winter.
    - Is it going to snow?
    - I had to scrape my windshield.
  wary:
    - "March. It's capable of anything. I haven't been outside since yesterday evening, so I'll take it on trust."
  warm:
    - "It's been March for about a year. I brought the thin coat, too, in a fit of optimism."

- id: room_nice_out
  heard:
    - Looks like it'll be a nice day.
    - The sun's coming out.
    - beautiful morning out there
    - Nice weather today.
    - Did you see the sunrise?
    - It's finally clearing up.
  wary:
    - "*She glances at the window.* It does seem to be turning out nice. Tactless of it."
  warm:
    - "*She looks out for a moment.* There's sun on the top of the garage. I hadn't noticed. It's not bad."

- id: room_weekend
  heard:
    - Any plans for the weekend?
    - What are you doing this weekend?
    - doing anything fun saturday
    - Got anything going on Sunday?
    - What's your weekend look like?
    - big weekend planned?
  wary:
    - "No plans. I'd set it aside for laundry. I expect I'll spend it waiting for Monday."
    - "Nothing at all. Sleep, and a swim if I can stand my own company."
  warm:
    - "It's completely empty. Yesterday that was a luxury. Bea will think of something, she'll make me look at plants."
  withdrawn:
    - "No plans."

- id: room_holidays
  heard:
    - Doing anything for Easter?
    - Are you working the holiday?
    - any plans for st patricks day
    - What's your favorite holiday?
    - Do you go home for Christmas?
    - How do you spend the holidays?
  wary:
    - "Christmas and Easter I go to Dayton. All the others I work, for the quiet."
  warm:
    - "I trade every other holiday to get Christmas and Easter in Dayton. Christmas wins, on food."

- id: room_news
  heard:
    - Did you see the news?
    - Anything happening in the world?
    - did you hear what happened downtown
    - Have you been following the headlines?
    - What do you think about the economy?
    - The news is so depressing lately.
  wary:
    - "I haven't seen any news since yesterday. I assume it's carrying on without me."
  warm:
    - "I'm four nights behind on the world. I don't think I can take on a second situation."

- id: room_politics
  heard:
    - Who did you vote for?
    - What do you think of the president?
    - are you a democrat or republican
    - Do you follow politics?
    - What's your take on the election?
    - Where do you stand on immigration?
  wary:
    - "I vote, and I don't do politics in the break room. We all have to share the refrigerator."
  warm:
    - "I have opinions, numbered. They stay in the car while I'm at work."

- id: room_sports
  heard:
    - Did you catch the game?
    - Are you a Steelers fan?
    - do you follow sports
    - Did the Penguins win last night?
    - Who's your team?
    - Did you fill out a March Madness bracket?
    - do you like football
  wary:
    - "I'm useless on sports. I know that ours are all black and yellow, and I can tell from the patients when they've lost."
    - "I don't follow any of it. I say, tough one, and it's right about half the time."
  warm:
    - "Sports is my blank spot. I once wrote down the Pirates for a hockey question. My trivia team had it framed."
  withdrawn:
    - "I don't follow sports."

- id: room_tv
  heard:
    - Watching anything good?
    - What's your favorite show?
    - do you watch tv
    - Seen anything on Netflix lately?
    - Did you see the finale?
    - Do you like baking shows?
  wary:
    - "I only watch baking shows, to fall asleep. I've seen the first twenty minutes of all of them."
  warm:
    - "Baking shows, and nothing else. Something collapses, everybody's sorry, and it's only cake."

- id: room_medical_tv
  heard:
    - Do you watch Grey's Anatomy?
    - Do you like medical dramas?
    - have you seen the pitt
    - Are hospital shows realistic?
    - Did you ever watch ER?
    - do you watch doctor shows
  wary:
    - "I can't watch hospital shows. Nobody washes their hands, and the doctors do all my jobs."
  warm:
    - "I'm banned from hospital shows at home. I kept telling them to put the bed rail up."

- id: room_movies
  heard:
    - Seen any good movies?
    - What's your favorite movie?
    - do you like movies
    - Have you seen that new film?
    - Do you like horror movies?
    - When did you last go to the movies?
  wary:
    - "I sleep through anything in a dark room, so I'm years behind. The one I always finish is Clue."
  warm:
    - "Clue is the only movie I love. It has three endings, so you can pick the one you can live with."

- id: room_games
  heard:
    - Do you play video games?
    - Are you on Instagram?
    - do you use tiktok
    - Did you see that video going around?
    - Do you play any games on your phone?
    - Are you on social media?
  wary:
    - "I'm not much for screens, and I'm off them entirely this morning."
  warm:
    - "My whole online life is one game where you guess the country from its outline. And not today, even that."

- id: room_crossword
  until: patient_crossword
  heard:
    - Do you do crosswords?
    - Do you like puzzles?
    - did you do the wordle today
    - Can you help me with this crossword clue?
    - Do you play sudoku?
    - Are you good at word games?
    - Want to do a crossword with me?
    - are you a crossword person
    - Would a puzzle take your mind off things?
  wary:
    - "*Her hands miss a beat.* I like a puzzle, as a rule. Not this morning."
  warm:
    - "Ordinarily I love them. I'm off puzzles today."
  withdrawn:
    - "No puzzles, thank you."

- id: room_crossword_told
  needs: patient_crossword
  heard:
    - Do you do crosswords?
    - Do you like puzzles?
    - did you do the wordle today
    - Can you help me with this crossword clue?
    - Do you play sudoku?
    - Are you good at word games?
    - Want to do a crossword with me?
    - are you a crossword person
    - Would a puzzle take your mind off things?
  wary:
    - "I love a puzzle, and I'm good at them. I'm not starting another while his isn't finished."
    - "*She shakes her head.* Any other week, any puzzle you like. Just now I only do the one, and it's his."
  warm:
    - "I've always done them alone, against the clock. It turns out they're better with somebody arguing. I'll wait for him."
  withdrawn:
    - "I've done enough clues this week."

- id: room_tell_joke
  heard:
    - Tell me a joke.
    - Know any good jokes?
    - say something funny
    - Got any nurse jokes?
    - Can you make me laugh?
    - whats your best joke
  wary:
    - "A night nurse walks into a bar. It's eight in the morning and everyone judges her. That's all I have."
  warm:
    - "What's the capital of Alaska. Juneau. No, that's why I asked. *She shrugs.* My father's. It's better with no sleep."
  withdrawn:
    - "I'm out of jokes."

- id: room_hear_joke
  heard:
    - Want to hear a joke?
    - Can I tell you something funny?
    - knock knock
    - I've got a joke for you.
    - Why did the chicken cross the road?
    - Would a bad pun help?
  wary:
    - "Hold it until next week. I'd only get the answer right and spoil it."
  warm:
    - "*She almost smiles.* Save it for when I can do it justice. I'd like to have one owed to me."

- id: room_laugh
  heard:
    - haha
    - lol
    - That's funny.
    - Ha, good one.
    - You crack me up.
    - lmao
  wary:
    - "*One corner of her mouth moves.* I'm here until a quarter to eight."
    - "I get funnier as things get worse. It's not a good sign."
  warm:
    - "*She smiles a little.* It's good to hear somebody laugh. I'd wondered if it was allowed in here."

- id: room_geography
  heard:
    - What's the capital of Australia?
    - What's the capital of France?
    - whats the longest river in the world
    - Can I quiz you on geography?
    - Which country has the most people?
    - What's the tallest mountain?
    - Where is Timbuktu?
  wary:
    - "Geography's my subject, and I'm going to pass. I've been asked questions since two, and the shop is shut."
    - "*She shuts her eyes.* I'd have that on any other morning. No more quizzes until I've slept."
  warm:
    - "It's kind of you to pick my category. Ask me on a Wednesday, with a cider, and stand back."

- id: room_quiz
  heard:
    - What's 17 times 23?
    - whats 2 plus 2
    - Who wrote Hamlet?
    - What year did World War Two end?
    - Why is the sky blue?
    - Can you answer a trivia question?
    - How far away is the moon?
  wary:
    - "If this is a cognitive screen, I'm declining it. I've been up seventeen hours."
    - "*She looks up briefly.* Pass. I'm not being tested on anything else before Monday."
  warm:
    - "Normally I'd have buzzed in before you finished. This morning I'm letting one go by, as an experiment."

- id: room_fun_fact
  heard:
    - Tell me a fun fact.
    - Know any good trivia?
    - tell me something interesting
    - What's your favorite piece of trivia?
    - Teach me something.
    - give me a random fact
  wary:
    - "Reno is farther west than Los Angeles. Nobody believes it, and it's true anyway."
  warm:
    - "Go due south from downtown Detroit and you hit Canada. *She sits back.* That did help, slightly."

- id: room_meaning
  heard:
    - What's the meaning of life?
    - Do you believe in fate?
    - do you believe in aliens
    - Do we have free will?
    - Do you believe in ghosts?
    - What happens after we die?
  wary:
    - "That's a three in the morning question. I've clocked out of those."
  warm:
    - "I get asked that sort of thing most nights, around four. I say I don't know, and offer a blanket."

# Favors
- id: room_pen
  heard:
    - Can I borrow a pen?
    - Do you have a pen?
    - got a marker
    - Could I use your scissors?
    - Can I borrow your stethoscope?
    - Do you have any tape?
  wary:
    - "*She unloads a scrub pocket onto the table.* Take what you need. It all has my name on it, and I will be wanting it back."
  warm:
    - "*She lays out her whole kit.* Help yourself. I don't lend to just anyone, so don't spread it around."
  withdrawn:
    - "Try the desk."

- id: room_charger
  heard:
    - Do you have a phone charger?
    - Can I borrow your charger?
    - my phone is dead
    - Can I use your phone?
    - Is there somewhere to charge my phone?
    - anyone got a charging cable
  wary:
    - "The desk has a phone and a drawer of chargers. My phone's staying where it is, and my rabbit ate the cable."
  warm:
    - "Try the desk, they have both phones and chargers. I had a cable until Sunday, when the rabbit found it."

- id: room_money
  heard:
    - Can I borrow a dollar?
    - Do you have change for the vending machine?
    - got any cash
    - Could you lend me five bucks?
    - Can you break a twenty?
    - I forgot my wallet.
  wary:
    - "I have no cash on me. There's a cup of quarters over the sink, on the honor system."
  warm:
    - "I'd stake you, but I don't carry any. There's a cup of quarters over the sink. I'll look the other way."

- id: room_gum
  heard:
    - Do you have any gum?
    - Got a mint?
    - do you have a tissue
    - Do you have a spare hair tie?
    - Got any hand lotion?
    - any chapstick
  wary:
    - "*She digs in her bag and hands it over.* I'm stocked like a lifeboat."
  warm:
    - "*She finds it in her bag without looking.* Here. It's nice to be asked for something I've got."

- id: room_work_favor
  heard:
    - Can you help me with a patient?
    - Could you give me a hand out there?
    - can you cosign something for me
    - Can you do me a favor on the floor?
    - Would you show me how to work the pump?
    - Can you take a quick look at a chart?
  wary:
    - "I'm off the clock, and not much use to anybody. If it's work, ask Walt at the desk."
  warm:
    - "Not this morning, I'm sorry. If it can't be done from this chair with sugar, it had better be someone on days."
  withdrawn:
    - "Ask someone on days."
