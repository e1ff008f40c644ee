# Small talk in Theo's living room. The lines are dry enough to follow anything that he has told.

# Arriving
- id: evening_hello
  heard:
    - Hi, Theo.
    - Hey man.
    - hello
    - Hey there, buddy.
    - yo
    - Good evening.
    - hiya
  wary:
    - "*He lifts a hand.* Hey. Thanks for coming out in this."
    - "Hi. Welcome to the showroom."
  warm:
    - "*He looks over properly.* Hey, you."
  withdrawn:
    - "Hey."

- id: evening_good_to_see
  heard:
    - It's good to see you.
    - Long time no see.
    - nice to finally see your face
    - Thanks for having me over.
    - Great to see you, man.
    - It's been way too long.
    - hey buddy long time
    - It's been ages!
    - good to finally see u
  wary:
    - "*He nods.* It's good to see you. I should have done this sooner, and vacuumed."
    - "It's been a while. I'm glad you came."
  warm:
    - "I wasn't sure you'd come, after how I've been. It's really good to have you here."
  withdrawn:
    - "Yeah. Been a while."

- id: evening_time
  heard:
    - What time is it?
    - Do you know the time?
    - is it nine yet
    - How late is it?
    - What day is it today?
    - is it thursday
  wary:
    - "*He leans to see the stove clock.* Thursday, somewhere between eight-thirty and nine."
  warm:
    - "Coming up on nine, on a Thursday. I had to think about the Thursday."
  withdrawn:
    - "Thursday. Not nine yet."

# The room
- id: evening_house
  heard:
    - How long have you lived here?
    - Where are we?
    - do you rent or own this place
    - Where do you live?
    - I've always liked this house.
    - Do you still like living here?
  wary:
    - "Three years renting on beautiful Tibbet Street, Columbus. One story, and I've heard it."
  warm:
    - "*He looks around.* Three years on Tibbet Street. It's a good little rental. It's better with people in it."
  withdrawn:
    - "Tibbet Street. Three years."

- id: evening_mess
  heard:
    - This place is a mess.
    - When did you last clean in here?
    - love what youve done with the place
    - It's gotten a little cluttered in here.
    - What's with all the dishes?
    - The house looks kind of rough.
  wary:
    - "*He nudges a bowl under the couch.* It's gotten away from me. This is after I tidied."
  warm:
    - "I know. I look at it and think, somebody should really do something."
  withdrawn:
    - "I know what it looks like."

- id: evening_laundry
  heard:
    - Is that laundry clean?
    - What's with the pile of clothes?
    - thats a lot of laundry
    - How long has that laundry been sitting there?
    - The cat's on your clothes.
    - Are you ever going to fold that?
  wary:
    - "It was clean two weeks ago. Then the cat took possession, and now it's a legal matter."
  warm:
    - "*He regards the heap.* I got it washed and dried, and ran out of steam at folding. I just dress from the edges."

- id: evening_blinds
  heard:
    - Why are the blinds down?
    - It's so dark in here.
    - can i turn on a light
    - Mind if I open the blinds?
    - Do you always sit in the dark?
    - It's like a cave in here.
  wary:
    - "*He reaches over and clicks on the lamp.* I've been going for cave. Do what you like with the blinds."
  warm:
    - "I put the blinds down one day and never had a reason to put them up. *He switches on a lamp.* There."
  withdrawn:
    - "Lamp's right there."

- id: evening_chilly
  heard:
    - It's cold in here.
    - Can we turn the heat up?
    - is the heat on
    - Aren't you cold in just a T-shirt?
    - Do you have a blanket?
    - im freezing
  wary:
    - "*He tosses over the blanket.* I keep the heat low when it's only me. I stop noticing."
  warm:
    - "Take the blanket, and crank the thermostat. It's forty percent cat hair, that's where the warmth is."

- id: evening_shirt
  heard:
    - Nice shirt.
    - Did you actually do that fun run?
    - what are you wearing
    - Where did you get that T-shirt?
    - I see you dressed up for me.
    - Love the sweatpants.
  wary:
    - "*He reads his own chest.* Formal sweatpants, and a shirt from a fun run. I was near it."
  warm:
    - "I handed out bananas at this race and left with a finisher's shirt. The sweatpants I earned."

- id: evening_phone
  heard:
    - Why is your phone face down?
    - Is your phone broken?
    - do you need to get that
    - Is that your phone?
    - Do you ever check your phone?
    - Did your phone just buzz?
  wary:
    - "*He glances at it.* The phone works. I'm the part that's been out of service."
  warm:
    - "It's got a little red number on it that I don't like looking at."
  withdrawn:
    - "It works."

- id: evening_present
  until: zoe_party
  leads: true
  heard:
    - Who is the wrapped present for?
    - What's that package under the TV?
    - whats with the wrapping paper
    - Is that a birthday present over there?
    - Is the wrapped one for me too?
    - What's the gift by the TV?
  wary:
    - "*He doesn't turn to look.* That one's spoken for. It's a bit of a sore subject."
  warm:
    - "That's somebody else's. I was hoping it blended in."
  withdrawn:
    - "It's not yours."

- id: evening_pet_cat
  heard:
    - Can I pet the cat?
    - Hi, Meatball!
    - here kitty kitty
    - Aw, look at him sleeping.
    - Meatball has gotten so fat.
    - Who's a good kitty?
  wary:
    - "*He glances at the armchair.* He's receiving visitors. Head only, and don't mention the weight."
  warm:
    - "He's missed you. You can tell because one ear moved."

- id: evening_ukulele
  heard:
    - Do you still play the ukulele?
    - Play me something.
    - wheres the uke
    - Do you play any instruments?
    - Will you sing me a song?
    - Sing one of your jingles.
  wary:
    - "I've got four chords on the ukulele, and they're all resting. No concert tonight."
  warm:
    - "*He shakes his head.* The ukulele's behind the couch, and I'm not in voice. The neighbors sent a card."
  withdrawn:
    - "No music tonight."

# The Duchess
- id: evening_duchess_history
  heard:
    - How old is the waffle iron?
    - Where did the Duchess come from?
    - was this your grandmas
    - What's the story behind this waffle iron?
    - How did you end up with the Duchess?
    - Is this the one from the diner?
  wary:
    - "Built in 1958. She worked the family diner, and then Yiayia left her to me."
  warm:
    - "*He tilts the box to the light.* A 1958, out of the Olympia. Yiayia's will gave Nina the jewelry, and I still think I won."
  withdrawn:
    - "1958. She was Yiayia's."

- id: evening_duchess_name
  heard:
    - Why is she called the Duchess?
    - Who named the waffle iron?
    - why duchess
    - Who's the Duchess?
    - How did the Duchess get her name?
    - You named your waffle iron?
  wary:
    - "Yiayia named the waffle iron. She's shiny, she's heavy and she won't be rushed."
  warm:
    - "*He pats the chrome.* That was Yiayia. She said it was the only one in the kitchen who didn't have to stand."

- id: evening_duchess_works
  heard:
    - Does she still work?
    - Is the waffle iron broken?
    - why does it burn the corner
    - Is something wrong with the Duchess?
    - Can the burnt corner be fixed?
    - Did you get a new waffle iron?
  wary:
    - "She works perfectly, apart from the top left corner, and that's character. There's no replacement."
  warm:
    - "*He lifts the lid and lowers it.* Runs like new, one hot spot and all. I'd never own another."
  withdrawn:
    - "She works."

- id: evening_duchess_shine
  heard:
    - Wow, she's so shiny.
    - Did you polish this?
    - it looks brand new
    - That's a beautiful waffle iron.
    - I've never seen the Duchess so clean.
    - Look at that chrome.
  wary:
    - "*He angles the box.* That was my afternoon. You can see your whole face in her, only wider."
  warm:
    - "She cleans up well. It's the one thing in the house I've gotten all the way done."

- id: evening_recipe
  heard:
    - What's your waffle recipe?
    - What's the secret ingredient?
    - how do you make your waffles
    - What goes in the batter?
    - Why are your waffles so good?
    - Is it your grandmother's recipe?
  wary:
    - "Yiayia's recipe. Buttermilk, orange zest, and more butter than you'd want to witness."
  warm:
    - "*He lowers his voice.* Buttermilk and orange zest. Yiayia told everybody else it was lemon."

- id: evening_make_waffles
  heard:
    - Can we make waffles right now?
    - Will you make me a waffle?
    - lets fire her up
    - How about waffles for dinner?
    - Let's plug in the Duchess and make a batch.
    - Want to cook some waffles together?
  wary:
    - "*He looks toward the kitchen.* There's no buttermilk. I notice I didn't say no, though."
  warm:
    - "Not tonight, I'm out of everything. Wes could bring home buttermilk tomorrow. He has connections."
  withdrawn:
    - "Kitchen's closed."

# Food and drink
- id: evening_drink
  heard:
    - Have you got anything to drink?
    - Can I get a glass of water?
    - got any beer
    - Could I have a cup of tea?
    - Is there any coffee?
    - im thirsty
  wary:
    - "There's ginger ale, tea and the tap. Help yourself, you know where the mugs are."
    - "*He points at the kitchen.* Tea, water or ginger ale. It's a short list, but it's all in stock."
  warm:
    - "Ginger ale, tea or water. Your mug's still on the hook."
  withdrawn:
    - "Kitchen. Help yourself."

- id: evening_snack
  heard:
    - Do you have anything to eat?
    - Got any snacks?
    - whats in the fridge
    - I'm starving.
    - Is there any food in the house?
    - i havent had dinner
  wary:
    - "I can offer cereal, or a different cereal. Wes is bringing groceries at nine."
  warm:
    - "*He winces.* It's cereal till Wes gets in. Me, with a hungry guest. Yiayia would faint."
  withdrawn:
    - "There's cereal."

- id: evening_brought
  quality: [miss, neutral, hit]
  heard:
    - I brought pizza.
    - I picked up some food on the way.
    - i got us snacks
    - I made you some soup.
    - I brought you something.
    - I've got cookies in my bag for you.
  wary:
    - "*He looks touched, and a bit embarrassed.* You didn't have to bring anything. Put it by the box, I'll work up to it."
    - "That's really nice. I'm supposed to be the one handing things over tonight."
  warm:
    - "Thank you. That's the best thing to come through that door in weeks."
  withdrawn:
    - "Thanks. Maybe in a while."

- id: evening_toppings
  heard:
    - What do you want on your pizza?
    - What toppings do you like?
    - pineapple on pizza yes or no
    - Pepperoni or cheese?
    - What's your usual order at Dino's?
    - What kind of pizza should I get?
  wary:
    - "Pepperoni and banana peppers is the usual. I'll allow anything but olives, including fruit."
  warm:
    - "*He recites it.* Pepperoni, banana peppers, well done. Dino's has it down as the Host."

- id: evening_bathroom
  heard:
    - Can I use your bathroom?
    - Where's the restroom?
    - i need to pee
    - Mind if I wash my hands?
    - Which door is the bathroom again?
    - Do you have a towel I can dry off with?
  wary:
    - "*He points down the hall.* Bathroom's on the left, same as always. The clean towel is the blue one."
  warm:
    - "Down the hall, on the left. Use the blue towel, and don't judge the rest."

- id: evening_charger
  heard:
    - Can I borrow a charger?
    - What's the wifi password?
    - my phone is about to die
    - Do you have somewhere I can plug in my phone?
    - Can I get on your wifi?
    - got a phone charger
  wary:
    - "*He points at the end of the couch.* Charger's down there, and the wifi is meatball, all lowercase."
  warm:
    - "Charger's by the lamp, password's the cat. We're a full-service facility."

# Weather
- id: evening_rain
  heard:
    - It's pouring out there.
    - Is it still raining?
    - this weather is awful
    - I got soaked on the way over.
    - What a miserable night.
    - What's the weather like?
  wary:
    - "*He listens to the gutter.* Cold and wet, and it's been at it all day. Sorry to drag you out."
    - "Still coming down. March in Ohio, it's like living in a sponge."
  warm:
    - "Rain all night, they say. And you came anyway."
  withdrawn:
    - "It's raining."

- id: evening_spring
  heard:
    - I can't wait for spring.
    - This winter has gone on forever.
    - so sick of the cold
    - It's supposed to warm up next week.
    - Do you think it'll snow again?
    - At least the days are getting longer.
  wary:
    - "It's been about nine months of winter, by my count. I'll believe spring when it shows some ID."
  warm:
    - "*He glances at the blinds.* I could use some sun. Wes says there's something coming up by the steps."

# Screens, music and games
- id: evening_tv
  heard:
    - What are you watching?
    - What's on TV?
    - is that the baking show
    - What show is this?
    - Why is the sound off?
    - What are they baking?
  wary:
    - "Baking show, on mute. Somebody's building a lighthouse out of bread. It's just nice to have people moving around."
    - "*He squints at it.* The baking one. I keep the sound off, you can tell who's losing by the eyebrows."
  warm:
    - "It's bread week, I think. It's been on since noon with no sound. I'm not really following."
  withdrawn:
    - "Baking show."

- id: evening_tv_off
  heard:
    - Can we turn off the TV?
    - Mind if I switch this off?
    - turn the tv off for a sec
    - Could we talk without the TV?
    - Where's the remote?
    - The TV is kind of distracting.
  wary:
    - "*He digs out the remote and sets it on the table.* You're in charge of it. I mostly use it for somewhere to look."
  warm:
    - "*He slides the remote over.* Off is fine. I've seen this one, the bread falls down."
  withdrawn:
    - "Remote's there."

- id: evening_shows
  heard:
    - Seen any good shows lately?
    - What's your favorite TV show?
    - been binging anything
    - Have you seen that new series everyone's talking about?
    - What should I watch next?
    - Do you still watch old game shows?
  wary:
    - "Nothing new. It's baking and old game shows around here. I like watching somebody win a dinette set."
  warm:
    - "*He shakes his head.* I'm behind on anything with a plot. Game shows from the seventies are about my speed."

- id: evening_movies
  heard:
    - Seen any good movies lately?
    - What's your favorite movie?
    - seen any good bad movies
    - What kind of movies do you like?
    - Have you seen the new superhero movie?
    - Still into monster movies?
  wary:
    - "I haven't seen anything in a while. My heart belongs to any monster with a visible zipper."
    - "Nothing lately. Night of the Mud Lobster remains the peak of the form."
  warm:
    - "*He nods at the shelf.* Cheap monsters, always. I haven't put one on lately. They're no good alone."
  withdrawn:
    - "Haven't watched any."

- id: evening_watch_movie
  heard:
    - Want to watch a movie?
    - Should we put on something terrible?
    - lets do a bad movie night
    - How about a monster movie tonight?
    - Do you want to watch something together?
    - We could just put a film on.
  wary:
    - "Maybe in a bit. If we start one, I'll hide behind it."
  warm:
    - "*He thinks about it.* Later, maybe. I kind of like that we're talking."
  withdrawn:
    - "Not in the mood."

- id: evening_music
  heard:
    - What music have you been listening to?
    - What kind of music do you like?
    - whats your favorite song
    - Who's your favorite band?
    - Heard any good albums lately?
    - Do you still love eighties pop?
  wary:
    - "Motown and eighties pop, anything with hand claps. It's been pretty quiet in here lately, though."
  warm:
    - "*He taps two beats on his knee.* Eighties pop and Motown, forever. I haven't put any on in a while."
  withdrawn:
    - "Old stuff."

- id: evening_play_music
  heard:
    - Can I put some music on?
    - Let's listen to something.
    - want some tunes
    - Should we play some Motown?
    - It's too quiet in here.
    - How about a little background music?
  wary:
    - "Go ahead, if it's low. The speaker's under a sock somewhere."
  warm:
    - "*He nods.* Something soft. I don't think I'm up to a key change."

- id: evening_games
  heard:
    - Want to play a video game?
    - Are you up for some kart racing?
    - wanna play cards or something
    - Have you been gaming at all?
    - Let's play a board game.
    - Do you still play that racing game?
  wary:
    - "I haven't played anything in weeks. You'd win, and it wouldn't count. Rain check."
  warm:
    - "*He looks at the dusty controllers.* It's been a while. Another night. I want to be at full strength when I lose."
  withdrawn:
    - "Not up for games."

# The world outside
- id: evening_browns
  heard:
    - Did you see the Browns signed somebody new?
    - How are the Browns looking?
    - think the browns have a shot this year
    - Who's your team?
    - Are you following the draft?
    - Do you still watch football?
  wary:
    - "Browns, as ever, though I'm behind on the news. It's March, so we're undefeated."
    - "*He sighs from habit.* I haven't kept up. I assume the Browns have done something, and that we'll regret it."
  warm:
    - "I expect nothing of the Browns, and they've never let me down. It's my most stable relationship."
  withdrawn:
    - "Haven't followed it."

- id: evening_sports
  heard:
    - Did you catch the game last night?
    - Have you filled out a bracket?
    - you watching the basketball
    - Do you follow baseball?
    - Who won the hockey game?
    - Are you into soccer at all?
  wary:
    - "I'm no use there. I only follow the Browns, and that takes all the strength I have."
  warm:
    - "*He shakes his head.* Haven't seen a minute of anything. Outside of football I just root for the mascot."
  withdrawn:
    - "Don't follow it."

- id: evening_news
  heard:
    - Have you seen the news?
    - What do you think about the election?
    - the world is a mess right now
    - Do you follow politics?
    - Did you hear what the president said?
    - Who did you vote for?
  wary:
    - "I've been skipping the news and the politics both. I have all the bad programming I need in-house."
  warm:
    - "*He holds up a hand.* I'm about six weeks behind on the world. Don't spoil it."
  withdrawn:
    - "Not following it."

- id: evening_friends_ask
  leads: true
  heard:
    - Everyone's been asking about you.
    - The whole gang misses you.
    - people keep asking where you are
    - Priya says hi.
    - They were all asking after you at Dino's.
    - Trivia isn't the same without you.
  wary:
    - "*He rubs his neck.* That's nice. I've been a hard guy to get hold of."
    - "Huh. Tell them hi. I don't know what else you'd tell them."
  warm:
    - "*He takes that in.* I miss those idiots. I didn't think they'd still be asking."
  withdrawn:
    - "That's nice of them."

- id: evening_friends_news
  heard:
    - Did you hear Sam and Alex got engaged?
    - Guess who I ran into the other day.
    - did you hear about mike
    - Have you heard what happened with Jen?
    - I've got some gossip for you.
    - I saw some of our friends last weekend.
  wary:
    - "I'm behind on everybody. It all goes by in the group chat, and none of it sticks."
  warm:
    - "*He shakes his head.* It's all news to me. I used to be the one who told you this stuff."
  withdrawn:
    - "I'm out of the loop."

- id: evening_priya
  heard:
    - Who's running trivia now?
    - How's Priya?
    - who is priya
    - Is Priya still covering for you?
    - Have you talked to Priya?
    - Who took over at Dino's?
  wary:
    - "Priya, my scorekeeper. She's been hosting for five weeks, and texts me the best wrong answer every Tuesday."
  warm:
    - "*He nods.* Priya's covering, and doing great. I owe her a real thank-you."
  withdrawn:
    - "Priya's got it."

# Invitations and favors
- id: evening_go_out
  heard:
    - Want to go out and get a drink?
    - Let's get out of the house.
    - Should we go grab a bite somewhere?
    - Do you want to go for a drive?
    - Come on, let's go to Dino's.
    - wanna go out somewhere
  wary:
    - "*He listens to the rain.* Not for fun, not tonight. I can do company, as long as it comes to the couch."
  warm:
    - "I don't have a night out in me. Staying here with you is about the right size."
  withdrawn:
    - "Not up for a night out."

- id: evening_invite
  heard:
    - Want to hang out this weekend?
    - Let's get lunch next week.
    - come over for dinner on saturday
    - Do you want to get coffee tomorrow?
    - We should do something together soon.
    - Will you come to my party next week?
  wary:
    - "I'd like to say yes, but you've seen what my yeses are worth. You might have to come get me."
    - "*He nods slowly.* Ask me that morning. And then ask again, from the porch."
  warm:
    - "I'd like that. If I try to cancel, that's the time to come knock."
  withdrawn:
    - "We'll see."

- id: evening_invite_waffles
  heard:
    - Will you do waffles this Sunday?
    - Let's bring back Sunday waffles.
    - waffles on sunday?
    - Can I come over for waffles this weekend?
    - We should get everyone together for waffles again.
    - How about a waffle Sunday, just us?
  wary:
    - "*He looks at the box.* I'm not up to a crowd. One guest and low standards, maybe."
  warm:
    - "A small one, maybe. You'd have to bring the buttermilk, and get me out of bed."
  withdrawn:
    - "Don't count on it."

- id: evening_favor
  heard:
    - Can you do me a favor?
    - Could you help me move next month?
    - can you give me a ride sometime
    - Would you watch my dog for me?
    - Can you help me write something?
    - I need your help with something.
  wary:
    - "Normally I'd say yes before you finished. I'm not very reliable right now, so have a backup."
  warm:
    - "*He sits up a little.* I'd like to be some use. I can't swear to much this week, but don't rule me out."
  withdrawn:
    - "Better ask somebody else."

# Jokes and trivia
- id: evening_tell_joke
  heard:
    - Tell me a joke.
    - Know any good jokes?
    - say something funny
    - Make me laugh.
    - Got any new material?
    - What's your best joke?
  wary:
    - "*He does it on autopilot.* I got a job in mattresses. It's something to fall back on."
    - "I'm low on stock tonight. The truck didn't come."
  warm:
    - "I could dig one up. I'd kind of like the night off, if it's all the same."
  withdrawn:
    - "Fresh out."

- id: evening_hears_joke
  heard:
    - Want to hear a joke?
    - I've got a joke for you.
    - why did the chicken cross the road
    - What do you call a fish with no eyes?
    - A man walks into a bar.
    - Knock knock.
  wary:
    - "*He turns to listen.* Go on, take it all the way to the end. I'm a slow crowd tonight."
  warm:
    - "You do both halves. It's nice to be in the audience."
  withdrawn:
    - "Not now."

- id: evening_laugh
  heard:
    - haha
    - lol
    - That's hilarious.
    - You crack me up.
    - lmao good one
    - You're so funny.
  wary:
    - "*He tips an invisible hat, about an inch.* We aim to please."
    - "Thank you. Tip your cat."
  warm:
    - "*One corner of his mouth goes up.* You always were an easy room."
  withdrawn:
    - "Yep. Funny guy."

- id: evening_ask_trivia
  heard:
    - Ask me a trivia question.
    - Give me a fun fact.
    - hit me with some trivia
    - Quiz me.
    - What's your favorite piece of trivia?
    - Tell me something I don't know.
  wary:
    - "From the back catalog. Ohio has the only state flag that isn't a rectangle. I'm giving you the answer, I'm off duty."
  warm:
    - "*He thinks.* An old one, answer included. A group of flamingos is a flamboyance. Somebody once got it by guessing."
  withdrawn:
    - "Quiz is closed."

- id: evening_quizzed
  heard:
    - What's the capital of Australia?
    - Who won the World Series in 1995?
    - how tall is mount everest
    - What's the largest planet?
    - Who wrote Moby Dick?
    - What year did the war end?
    - whats 12 times 14
  wary:
    - "I only know things when I'm holding the card. That's the secret of hosting."
    - "*He shakes his head.* Pass. The reference desk is closed for the season."
  warm:
    - "I probably knew that in January. Take the point."
  withdrawn:
    - "Look it up."
