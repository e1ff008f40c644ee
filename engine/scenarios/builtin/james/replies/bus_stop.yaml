# Small talk: the bus, the weather, the truck, small offers and passing the time.

# The bus
- id: bus_stop_hello
  heard:
    - Hi.
    - Hello there.
    - hey
    - Good afternoon.
    - hey man
    - Evening, sir.
    - hiya
    - Hey there.
    - yo
    - sup
    - howdy
    - hey buddy
    - heyy
    - Hello, sir.
  wary:
    - "*He lifts two fingers off the cup.* Afternoon. What's left of it."
    - "*A short nod, mostly chin.* Hey. Welcome to Alder Street."
  warm:
    - "*He turns a few degrees away from the road.* Hey, yourself. Pull up some sidewalk."
  withdrawn:
    - "*His chin dips half an inch.*"

- id: bus_stop_next_bus
  heard:
    - When is the next bus?
    - What time is the bus due?
    - do you know when the bus comes
    - When's the 14 supposed to get here?
    - any idea how long till the bus
    - What time does it come?
    - Is the bus coming soon?
    - How much longer do you think we'll be waiting?
    - Would you happen to know when the 14 is scheduled?
    - how long you reckon
    - Any idea when it'll show up?
    - how many minutes till it gets here
    - When bus is coming?
    - Do you know when the next one's due?
    - Think it'll be much longer?
    - how long should we give it
    - How much longer, do you think?
  wary:
    - "*He checks the road.* It was due at ten past five. So any minute, supposedly."
    - "The 14 was due at ten past. That's all anybody's told me."
  warm:
    - "Ten past, if you believe the sign. I quit believing it around March."
  withdrawn:
    - "*He points at the timetable without looking at it.*"

- id: bus_stop_late
  heard:
    - The bus is late.
    - Is the bus running late?
    - ugh this bus is taking forever
    - Looks like it's late again.
    - where is this bus
    - Shouldn't it be here by now?
    - This wait is killing me.
    - Still no sign of the bus.
    - whats taking the bus so long
    - The timetable says ten past and it's way past that.
    - it was supposed to be here ten minutes ago
    - The 14 is really taking its time today.
    - Why is it so late?
    - no bus yet huh
    - Any sign of it?
  wary:
    - "*He leans out an inch and looks up Alder.* Late, all right. No sign of it."
    - "It's behind. It'll show when it's good and ready."
  warm:
    - "*He tips his head at the timetable.* Running behind. That's the best piece of fiction in this town, and they give it away free."
  withdrawn:
    - "*He watches the corner.* It's late."

- id: bus_stop_hope_soon
  heard:
    - Hopefully it comes soon.
    - well hopefully soon
    - I hope it's not much longer.
    - Fingers crossed it turns up.
    - It should be here any minute.
    - can't be long now
    - I'm sure the bus will be along shortly.
    - Better late than never.
  wary:
    - "*He looks up Alder.* Every minute it doesn't come, it's closer. That's how I figure it."
    - "Here's hoping. I've been saying any minute since ten past."
  warm:
    - "An optimist. We don't get many at this stop."
  withdrawn:
    - "*Eyes on the corner.* It had better."

- id: bus_stop_stuck_here
  heard:
    - I guess we're stuck here for a while.
    - looks like we're both waiting then
    - Guess we just wait.
    - We might be here all night.
    - Nothing for it but to wait, I suppose.
    - we're in the same boat with this bus
    - Seems we have some time before the bus.
    - Looks like you and me are going to be stuck here a while.
  wary:
    - "*He settles his shoulders on the wall.* Looks that way. The 14 decides."
    - "We wait. It's the one thing this stop's set up for."
  warm:
    - "I've been stuck in worse places, with worse company."
  withdrawn:
    - "*He watches the road.* Seems so."

- id: bus_stop_only_ones
  heard:
    - Are we the only ones waiting?
    - just us two huh
    - Nobody else at the stop today.
    - Where is everybody?
    - Is this stop always so empty?
    - Looks like it's just you and me.
    - Not many people around.
    - Looks like it's just the two of us waiting today.
  wary:
    - "*He doesn't need to look.* Just the two of us at this stop."
    - "Two passengers. The rest must know something."
  warm:
    - "Just us. That's about my size of crowd."
  withdrawn:
    - "*Shortly.* Just us."

- id: bus_stop_usually_late
  heard:
    - Is this bus always late?
    - Is it usually on time?
    - does it do this a lot, the bus
    - How reliable is the 14?
    - The buses here are never on time.
    - are the buses any good around here
    - Can you trust the schedule on this route?
    - typical, the 14 is late every single day
    - Has the 14 ever actually turned up on time, in your experience?
    - Is it always this bad around rush hour or am I just unlucky?
    - Is this bus always this late or did I just pick a bad day?
  wary:
    - "Late more often than not. You learn to wear a jacket."
    - "*He sniffs.* The 14 treats the schedule as a suggestion."
  warm:
    - "It was on time once, in June. Whole stop just stood there. Nobody had their fare out."

- id: bus_stop_missed
  heard:
    - Did I miss the bus?
    - Has the 14 come yet?
    - has the bus been already
    - Did it already go by?
    - please tell me i didnt miss it
    - Have you seen the bus go past?
    - Am I too late for the ten past five?
    - did the 14 leave already
    - Excuse me, the bus of 17:10 is already passed or not yet?
    - Any idea whether the ten past has already been?
  wary:
    - "*One shake of the head.* Hasn't been by yet."
    - "Nothing's come through. I'd have been on it."
  warm:
    - "*The corner of his mouth moves.* Still to come. It takes real talent to miss the 14."

- id: bus_stop_which_bus
  heard:
    - Which bus are you waiting for?
    - Are you waiting for the 14?
    - which one you taking
    - What number bus are you getting?
    - You waiting on the bus too?
    - are u catching the bus
    - Are we waiting for the same bus?
    - You are waiting also the bus number 14?
  wary:
    - "*He tips the cup at the sign.* I'm taking the 14. In theory."
    - "Waiting on the 14, for all the good it does."
  warm:
    - "The 14. We've been together a while now. I do most of the waiting."
  withdrawn:
    - "*Eyes on the road.* The 14."

- id: bus_stop_same_bus
  heard:
    - I'm waiting for the bus too.
    - im on the 14 as well
    - I'm getting the same bus.
    - That's my bus too.
    - Same here, the 14.
    - I'm just waiting for the 14.
  wary:
    - "*He nods.* Then we've got the same problem."
    - "Two for the 14. Maybe that'll make it worth their while."
  warm:
    - "My sympathies. It's a good crowd, anyhow."
  withdrawn:
    - "*A short nod, to the road.*"

- id: bus_stop_right_stop
  heard:
    - Is this the stop for the 14?
    - what bus stops here
    - Does the 14 stop here?
    - Am I at the right bus stop?
    - is this where i catch the bus
    - Which route is this stop on?
    - Am I on the right side of the street for the bus?
    - does it pick up on this side
    - Is this where the 14 pulls in?
    - This is bus stop for number 14?
  wary:
    - "This is the 14's stop. It stops here, when it stops."
    - "*He tips the cup at the sign.* The 14 pulls up right there."
  warm:
    - "You want the 14, you're in the right place. It's the bus that isn't."
  withdrawn:
    - "*He points at the sign.* The 14."

- id: bus_stop_route
  heard:
    - Where does this bus go?
    - Does this bus go downtown?
    - does it stop at the hospital
    - Will the 14 get me to the library?
    - What's the route?
    - does this one go to the depot
    - Where does the 14 end up?
    - Which way does the 14 run from here?
    - can i get downtown on this one
    - Is this the right direction for downtown?
    - This bus is go to city center?
    - does it go into town
    - Am I heading the right way for the town centre?
  wary:
    - "Goes downtown, past the hospital and the library, out to the depot."
    - "*He draws a line in the air with the cup.* Downtown, hospital, library, depot. That's the whole tour."
  warm:
    - "Downtown, then the hospital, the library, and the depot if you nod off. Sit on the right. The heater works on that side."
  withdrawn:
    - "*To the road.* Downtown, hospital, library, depot."

- id: bus_stop_fare
  heard:
    - How much is the fare?
    - What does the bus cost?
    - how much is a ticket
    - Do I need exact change?
    - Is it still two dollars?
    - whats the bus fare these days
    - Does the driver give change?
    - Do you know what they charge for one ride?
  wary:
    - "Two dollars. The box doesn't make change."
    - "*He holds up two fingers.* Two bucks. Bring it exact."
  warm:
    - "Two dollars exact, and flatten your bills first. That machine's pickier than any inspection I ever stood."
  withdrawn:
    - "*Two fingers.* Two dollars. Exact."

- id: bus_stop_waiting_long
  heard:
    - Have you been waiting long?
    - How long have you been standing here?
    - been here long?
    - You been waiting a while?
    - how long u been waiting
    - When did you get to the stop?
    - Did you just get here?
    - How long have you been at this bus stop?
    - How long have you been standing out here waiting for it?
  wary:
    - "Been here since about five. Feels like more."
    - "*He shifts his weight to the other boot.* Fifteen, twenty minutes so far."
  warm:
    - "Twenty minutes or so. The Army trained me to stand around at a professional level, so I'm holding up."
  withdrawn:
    - "*Not turning.* Since five."

- id: bus_stop_my_wait
  heard:
    - I've been here like 20 minutes already.
    - ive been waiting forever
    - I have been standing here for ages.
    - Feels like I've been at this stop an hour.
    - I've been waiting since five.
    - We've been waiting so long.
  wary:
    - "*He nods.* Me too. It runs longer in the cold."
    - "That's a fair stretch of anybody's life to give the 14."
  warm:
    - "Much longer and we'll both be getting our mail here."
  withdrawn:
    - "*Not turning.* Same."

- id: bus_stop_wisecrack
  heard:
    - At this rate we'll be here till Christmas.
    - we should start charging rent at this stop
    - You wait ages for a bus and then three come at once.
    - maybe the bus got scared off by the truck
    - I'll be retired by the time it gets here.
    - This bus is a myth.
    - We'll be skeletons when it shows up.
    - The driver must have stopped for dinner.
    - at this rate we could have walked there and back by now
    - You wait half an hour and then three come along at once, don't they?
    - I'm starting to think the 14 is just a myth they tell people.
    - Maybe the driver stopped off for dinner somewhere along the way.
    - We'll both be old and gray by the time this bus gets here.
    - I must have spent half my life standing at this bus stop.
    - Well, at least the 14 is consistent about being late, I'll give it that.
    - I think the pigeons are waiting for the 14 as well.
    - If we wait much longer we can go as skeletons for Halloween.
  wary:
    - "*A breath through the nose.* You've ridden the 14 before, I see."
    - "I wouldn't bet against it."
  warm:
    - "Put that in writing and I'll sign under you."
  withdrawn:
    - "*He watches the corner.* Could be."

- id: bus_stop_make_it
  heard:
    - do you think i'll make it downtown by six
    - Will I get there on time?
    - Am I going to be late?
    - I need to be there in half an hour, will I make it?
    - Any chance of getting to the library before six?
    - will i make my connection
  wary:
    - "*He checks his watch.* If it comes now, maybe. I'd call ahead."
    - "Not if it's tight. Let them know you're on the 14. People here understand."
  warm:
    - "I wouldn't promise anybody anything. Blame the bus, it's used to it."
  withdrawn:
    - "*A shrug.* Depends on the bus."

- id: bus_stop_other_stop
  heard:
    - Is there another stop close by?
    - should i walk to the next stop
    - Where's the next bus stop?
    - Would I be better off waiting somewhere else?
    - Where do I catch the bus going the other way?
    - wheres the stop for the way back
  wary:
    - "There's more stops all down Alder, and the return's across the street. Same late bus at every one."
    - "*He points down the block.* Next one's that way, other direction's across the road. This one's got a wall."
  warm:
    - "You could try down the block, or across the street for the way back. It'd just be a different view of no bus."
  withdrawn:
    - "*A jerk of the chin.* Down the block."

- id: bus_stop_bus_let_down
  heard:
    - Last week the bus drove right past me.
    - yesterday i waited 45 minutes for it
    - One time it never came at all.
    - The bus broke down on me on Monday.
    - It left early this morning and I had to wait for the next.
    - I once fell asleep and ended up at the depot.
    - I got on the wrong bus once.
    - yesterday it drove straight past me with the not in service sign on
  wary:
    - "*He nods slowly.* Everybody who rides has one of those."
    - "That sounds like this line, all right."
  warm:
    - "And here you are back again. They count on that."
  withdrawn:
    - "*A grunt.* It happens."

- id: bus_stop_other_riders
  heard:
    - Some guy was playing music out loud on the bus yesterday.
    - people on the bus are so annoying
    - There's always someone yelling into their phone on the bus.
    - You meet some characters on the bus.
    - Nobody gives up their seat anymore.
    - the bus always smells weird
    - A woman was clipping her nails on my ride this morning.
  wary:
    - "*He nods.* Two dollars, and the show's thrown in."
    - "You get all kinds on there. I look out the window."
  warm:
    - "I rode with a man eating a whole rotisserie chicken once. I've stopped being surprised."
  withdrawn:
    - "*A shrug.* That's the bus."

- id: bus_stop_regular
  heard:
    - Do you take this bus often?
    - Do you ride the bus every day?
    - you a regular here
    - Is this your usual stop?
    - do you always take the 14
    - Come here often?
    - Have I seen you on this bus before?
    - how often do u ride the 14
    - You're usually on the 14, right? I recognize the jacket.
    - Do you always catch the bus from this stop?
  wary:
    - "I'm on the 14 most days. One stop or another."
    - "*He scuffs at a seam in the concrete.* I ride the 14 often enough to know better."
  warm:
    - "I ride it enough that the drivers nod. Around here that's about the same as being family."

- id: bus_stop_like_riding
  heard:
    - Do you like taking the bus?
    - do you mind riding the bus
    - Do you enjoy the ride?
    - Is the bus comfortable?
    - What's the 14 like to ride?
    - I actually like taking the bus.
    - Don't you get sick of the bus?
  wary:
    - "It's warm and it gets there. I don't ask more of it."
    - "*He tips a hand side to side.* It's all right when it's empty."
  warm:
    - "The midnight one I like. Me, the driver, and all the lights green."
  withdrawn:
    - "*A shrug.* It's a bus."

- id: bus_stop_pass_the_ride
  heard:
    - What do you do on the bus to pass the time?
    - how do you kill time while you wait
    - Do you read on the bus?
    - What do you do during the ride?
    - Do you ever nap on the bus?
    - How do you keep from getting bored waiting?
  wary:
    - "Look at the street, mostly. It passes."
    - "*He nods at the traffic.* I watch what goes by. That's the whole program."
  warm:
    - "I listen to the engine and work out what's wrong with it. Never run short."
  withdrawn:
    - "*Not turning.* I wait."

- id: bus_stop_his_stop
  heard:
    - Which stop do you get off at?
    - where do you get off
    - How far are you riding?
    - How long is your ride home?
    - Are you going all the way to the end of the line?
    - whats your stop
    - Do you have far to go?
    - Do you have far to go once it finally turns up?
    - you got far to go once you get on
  wary:
    - "Four miles down the line, for me."
    - "*He points down the route.* I'm on for four miles. Then there's a laundromat, and that's me."
  warm:
    - "Four miles, and get off when you smell dryer sheets. It takes as long as the lights want."
  withdrawn:
    - "*Eyes front.* Down the line."

- id: bus_stop_seat_on_bus
  heard:
    - Where do you sit on the bus?
    - front or back of the bus
    - What's the best seat on the 14?
    - Window or aisle?
    - Do you have a favorite seat?
    - Do you sit or stand when you ride?
  wary:
    - "I take the seat facing the doors, if it's free."
    - "Near the doors. Quick on, quick off."
  warm:
    - "The one that faces the doors. I'd put my name on it if they let me."
  withdrawn:
    - "*Shortly.* By the doors."

- id: bus_stop_time
  heard:
    - What time is it?
    - Do you have the time?
    - got the time?
    - Is it past five yet?
    - whats the time
    - Sorry, do you know what time it is?
    - Could you tell me what your watch says?
    - what time u got
    - It says ten past on here, and what is it now, twenty past?
  wary:
    - "*He turns his wrist over. The watch is worn on the inside.* Twenty past five, about."
    - "Going on twenty after five."
  warm:
    - "*He taps the watch face.* Five-twenty, near enough. By bus company time it isn't ten past yet."
  withdrawn:
    - "*A glance at his wrist.* After five."

# Weather
- id: bus_stop_cold
  heard:
    - Cold out today.
    - It's freezing.
    - brr its chilly
    - Cold enough for you?
    - Getting cold, isn't it?
    - The temperature really dropped this afternoon.
    - Feels like winter is coming.
    - cold one today huh
    - It's turned very nippy, hasn't it?
    - Bit brisk, isn't it?
    - There's a real bite in the air.
    - chilly one eh
    - Today is very cold.
    - It's turned properly cold all of a sudden, hasn't it?
    - you can almost see your breath out here already
    - Bit nippy for standing about, isn't it?
  wary:
    - "*He hunches into the canvas collar.* It's got an edge to it."
    - "Cold comes up off the river this time of day. Finds every gap."
  warm:
    - "First real cold of the year always feels personal. By January I'll be calling this a nice day."
  withdrawn:
    - "*He pulls the jacket shut.* It's October."

- id: bus_stop_temperature
  heard:
    - What's the temperature today?
    - how cold is it
    - How many degrees do you think it is?
    - Is it below freezing?
    - do you know the temp
    - How cold is it supposed to get tonight?
    - Do you think it's going to get colder?
    - Will it freeze tonight?
    - Do you know how cold it's supposed to get tonight?
  wary:
    - "*He tests the air.* Forties, I'd guess. Less, once the sun's down."
    - "Forty-something, by my ears. The wind takes off ten."
  warm:
    - "Mid forties and dropping. I'm going by how fast this coffee's cooling."
  withdrawn:
    - "*Flatly.* Forties."

- id: bus_stop_usual_weather
  heard:
    - Is it always this cold here in October?
    - is this weather normal for here
    - What's the weather usually like in this town?
    - Does it get hot here in summer?
    - Does it rain a lot here?
    - Is it usually this chilly at this time of year?
    - Does it usually get this cold here so early in the year?
  wary:
    - "This is about usual for October. Long winters, sticky summers, fair bit of rain between."
    - "We get all four seasons here. This one's running to form."
  warm:
    - "Cold from now till April, then mud, then one good month, then mosquitoes."
  withdrawn:
    - "*A shrug.* It's the usual."

- id: bus_stop_hate_weather
  heard:
    - I hate this weather.
    - Miserable weather, isn't it?
    - this weather sucks
    - What a gloomy day.
    - Awful day to be standing outside.
    - so grey and dreary out
    - I can't stand the cold.
    - This weather gets into my bones.
    - Lovely weather we're having, if you happen to be a penguin.
  wary:
    - "*He turns up his collar.* It's not standing-around weather, I'll give you that."
    - "It isn't trying to make friends. Dry, anyhow."
  warm:
    - "My left knee's with you. It's been filing complaints since noon."
  withdrawn:
    - "*He doesn't look up.* It's no picnic."

- id: bus_stop_love_cold
  heard:
    - I actually like the cold.
    - sweater weather is the best
    - I love this kind of weather.
    - I prefer cold to heat.
    - The fresh air feels good.
    - Winter's my favorite.
    - I like a brisk day like this.
    - Honestly I kind of love this weather, nice and crisp.
  wary:
    - "*He glances over.* Then you're getting your money's worth."
    - "It does wake a person up. I'll say that for it."
  warm:
    - "Good that somebody's enjoying it. You can have my share through March."
  withdrawn:
    - "*He pulls the jacket shut.* Enjoy it."

- id: bus_stop_are_you_cold
  heard:
    - Are you cold?
    - Aren't you freezing?
    - you warm enough?
    - Is that jacket warm enough?
    - You look cold.
    - Doesn't the cold bother you?
    - you must be chilly standing there
    - Aren't you freezing in just that jacket, with no hat or anything?
    - Are you warm enough in just that jacket?
  wary:
    - "I'll do. It's warmer than it looks, this jacket."
    - "*He works his free hand into a pocket.* I've been colder. I'm all right."
  warm:
    - "A little chilly, but I'll keep. I work by a loading dock. This is about room temperature."

- id: bus_stop_rain
  heard:
    - Think it's going to rain?
    - Looks like rain.
    - is it supposed to rain later
    - I hope it doesn't rain.
    - Glad it's not raining.
    - Did you hear the forecast for tonight?
    - should have brought an umbrella
    - Do those clouds mean a storm?
    - Those clouds look a bit ominous, do you think it'll rain?
  wary:
    - "*He gives the sky about one second.* Ought to stay dry."
    - "Dry through tonight, the radio said."
  warm:
    - "*He flexes his left knee.* Nothing coming tonight. This knee calls it a day ahead, and it hasn't said a word."

- id: bus_stop_like_rain
  heard:
    - Do you like the rain?
    - Do you like thunderstorms?
    - What's your favorite kind of weather?
    - do you prefer hot or cold weather
    - Do you like snow?
    - Are you a cold weather person?
  wary:
    - "Mild and gray suits me. Rain or snow's fine, so long as it comes down quiet."
    - "I'll take anything without thunder in it."
  warm:
    - "A slow warm rain in May, with the window up. Snow's good too. It puts a lid on the noise."
  withdrawn:
    - "*Shortly.* Don't mind, if it's quiet."

- id: bus_stop_nice_day
  heard:
    - Nice day, isn't it?
    - Lovely weather.
    - beautiful afternoon huh
    - Nice to see some sun.
    - Not a bad day out.
    - How about this weather?
    - nice and crisp out
    - What do you make of the weather today?
    - Nice evening.
    - Lovely evening, isn't it?
    - At least the sun's out.
    - Some weather we're having.
    - At least it's dry.
    - At least it's not raining, that's something I suppose.
  wary:
    - "It's dry. I'll give it that."
    - "*He squints up past the shelter roof, as if he hadn't checked.* Cold. But I've seen worse."
  warm:
    - "Light's good this time of day. Makes even the tire shop look like something."
  withdrawn:
    - "*He doesn't look up.* It's weather."

- id: bus_stop_fall
  heard:
    - The leaves are pretty this time of year.
    - I love fall.
    - Autumn came fast.
    - the trees are really turning
    - Look at the color of those leaves.
    - fall is really here huh
    - All the leaves are coming down already.
    - Beautiful time of year.
    - I love the autumn colors.
    - It smells like fall.
    - The trees along here have turned such a gorgeous color this year.
    - Look at that maple across the road, it's practically on fire.
    - the leaves are all coming down at once with this wind
    - Another week and those trees are going to be completely bare.
    - The trees by the river are very beautiful now with the colours.
  wary:
    - "*A leaf scrapes past his boot. He watches it go.* Year's getting on, all right."
    - "Trees put on their show and drop the whole thing in the gutter. It doesn't waste time."
  warm:
    - "Up north where I grew up, the maples are bare already. I'm more of a May man, myself."

- id: bus_stop_winter_prep
  heard:
    - I should bring my plants in before the frost.
    - All these leaves need raking.
    - Time to dig out the winter coat.
    - I had to scrape my windshield this morning.
    - I finally turned my heat on.
    - Soon be time for snow tires.
    - need to get my gutters cleaned before winter
  wary:
    - "*He nods at the sky.* It's that time. Winter doesn't wait till you're ready."
    - "October's one long list of those."
  warm:
    - "You're ahead of me. My whole preparation is finding the other blanket, and the dog's on it."
  withdrawn:
    - "*A short nod.* It's the season."

- id: bus_stop_heating
  heard:
    - Have you had your heating on yet?
    - is your apartment warm
    - Are you ready for winter?
    - Does your place get cold in winter?
    - Have you turned the heat on?
    - how do you stay warm in the winter
    - Have you caved and put your heating on yet?
  wary:
    - "I'm over a laundromat. The dryers do most of my heating."
    - "*He stamps a boot.* Warm floor, downstairs dryers, this jacket. That gets me to April."
  warm:
    - "Haven't needed to do a thing. As long as this town keeps washing its socks, I'm warm."
  withdrawn:
    - "*Shortly.* I manage."

# The truck and the coffee
- id: bus_stop_what_noise
  heard:
    - What was that noise?
    - Was that a truck?
    - what was that bang
    - Did that truck just backfire?
    - Where did that come from?
    - whoa what the hell was that
    - where did that bang come from
    - Was that a truck backfiring?
    - Do you know what made that sound?
    - What kind of truck was that just now?
    - Was it that delivery van?
    - which truck made the bang
    - What on earth was that?
    - wait what was that noise was it the truck
    - Was that the delivery van that just pulled away from the lights?
    - Sorry, I had my back turned, do you know what made that bang?
  wary:
    - "*His eyes go to the corner where it turned.* That truck at the lights. It backfired."
    - "Box truck, backfiring. *He says it again, lower.* Box truck."
  warm:
    - "That box truck backfired. Unburned fuel lighting off in the pipe. I can explain it fine afterward."
  withdrawn:
    - "*His jaw works.* A truck."

- id: bus_stop_loud
  heard:
    - That was loud.
    - Wow, that was some bang.
    - that truck was so loud
    - That came out of nowhere.
    - jeez what a racket
    - My ears are still ringing.
    - That was a heck of a backfire.
    - Wow, that was loud.
    - Loud, wasn't it?
    - well that woke me up
    - That'll get the heart going.
    - that truck tho
    - What a horrible noise.
    - that truck needs to chill
    - Whoa, that was really loud, wasn't it?
    - Bloody hell, what a racket that lorry made just now.
    - wow that was so loud i think the whole street heard it
    - Man, that thing went off like a cannon right next to us.
    - That was some bang, it bounced right off all the shop fronts.
    - The noise was very strong, I never hear a truck make like this.
    - Geez, I didn't know a truck could even be that loud.
    - Well that's one way to wake everybody up on a Tuesday afternoon.
    - I had my headphones in and I still heard it over the music.
    - It's the way it echoes between these buildings that makes it so bad.
    - That was quite a racket, wasn't it?
    - Well, that's one way to wake up on a Tuesday.
    - Oof, that one echoed right off the buildings.
    - Wow, okay, that was way louder than it needed to be.
  wary:
    - "*He breathes out through his nose.* That one carried."
    - "Loud enough. These buildings throw it right back at you."
  warm:
    - "*He rubs behind one ear.* It's the no warning I object to. A man could at least honk first."
  withdrawn:
    - "*He is still watching the corner.* I heard it."

- id: bus_stop_fix_truck
  heard:
    - Somebody should fix that truck.
    - That truck needs a mechanic.
    - that thing shouldnt be on the road
    - Stupid truck.
    - What's wrong with that engine?
    - Why do trucks backfire like that?
    - that guy needs a new muffler
    - What causes a backfire?
    - Somebody really needs to take that truck to a mechanic.
    - Stupid truck. I swear those delivery firms never service anything.
    - What actually makes an engine go bang like that, do you know?
    - Bloody hell, someone wants to get that exhaust looked at.
    - Yikes, that thing sounded like it was about to fall apart.
    - Goodness, you'd think they'd not be allowed on the road in that state.
    - jeez that guy needs a new muffler
  wary:
    - "Timing's off, so the fuel lights in the pipe. Been off a while, by the sound."
    - "*He glares down the street.* Running rich, bad plugs. Somebody's been putting it off."
  warm:
    - "It's only bad timing. Give me an hour and a socket set and that truck never bothers anybody again. I'd do it free."

- id: bus_stop_report_truck
  heard:
    - That truck driver should be fined.
    - Should we report that truck?
    - did you get his license plate
    - There ought to be a law against trucks that loud.
    - Somebody should call the company about that truck.
    - That driver didn't even stop.
    - what a jerk that truck driver is
    - they should fine companies for driving junk like that through town
    - And the driver just carries on like nothing happened, typical.
    - I've half a mind to ring the company and complain about that van.
    - I could call the company and report that truck, I saw the name on the side.
  wary:
    - "*He looks where it turned.* Let him go. It's the engine's doing, and he's likely sick of it too."
    - "I didn't get the plate. He's just a man with a bad truck and a route to finish."
  warm:
    - "I wouldn't turn him in. He's got to ride around with that thing all day."
  withdrawn:
    - "*His jaw works.* Let it go."

- id: bus_stop_backfire_again
  heard:
    - Do you think that truck will do it again?
    - is the truck coming back
    - Will it backfire again?
    - I hope that truck doesn't come back around.
    - Is the truck gone?
    - Which way did the truck go?
    - hope theres no more bangs
    - I hope it doesn't do that again at the next set of lights.
    - do you think its gonna do it again
  wary:
    - "*He checks the corner.* It turned off. If it does it again, it'll be on somebody else's street."
    - "Went around that corner and kept going. I can't hear it anymore."
  warm:
    - "It'll go off again, the shape it's in. But it's a mile from here by now, and I wish them luck."
  withdrawn:
    - "*Still watching the corner.* It's gone."

- id: bus_stop_backfires_here
  heard:
    - Does that happen a lot on this street?
    - do trucks backfire around here often
    - I didn't know trucks still backfired.
    - You don't hear many backfires these days.
    - Do a lot of trucks come down this road?
    - I haven't heard an engine do that in years.
    - I didn't think trucks even backfired anymore, thought that was only in old movies.
    - Does that happen a lot on this street, with the trucks?
  wary:
    - "Plenty of trucks on Alder. Hardly any do that. It takes an old one, badly kept."
    - "*He shakes his head.* It's rare anymore. That one was saving it up."
  warm:
    - "Might be the last truck in the county that still can, and it found me."
  withdrawn:
    - "*Tightly.* Once was plenty."

- id: bus_stop_built_to_last
  heard:
    - They don't make trucks like they used to.
    - nothing is built to last anymore
    - Everything's made of plastic now.
    - People just throw things away instead of fixing them.
    - Old cars were so much simpler.
    - You can't repair anything these days.
    - Do you think things were really built better in the old days?
    - Nobody fixes anything these days, they just throw it out and buy new.
  wary:
    - "*He nods.* Used to be things had screws, so you could get in."
    - "Now it's all glued shut. Somebody decided that on purpose."
  warm:
    - "I've got a radio from 1958 that only wants a few parts. Show me the phone that'll say that."
  withdrawn:
    - "*A grunt.* That's so."

- id: bus_stop_traffic
  heard:
    - Traffic is bad today.
    - This street is so noisy.
    - so many cars
    - Rush hour, huh?
    - It's busy out here.
    - Is the traffic always this heavy?
    - the road is jammed
    - Is this area always so loud?
    - is it always so noisy on this road
    - Alder's busy this evening.
    - Traffic's terrible tonight, it's backed up all the way to the lights.
  wary:
    - "*His eyes follow a van until it's past.* That's five o'clock for you. Everybody at once."
    - "It's like this till about six. Then it thins out."
  warm:
    - "Rush hour, and nobody keeps their interval. I stand here writing them all up in my head."

- id: bus_stop_street_quiet
  heard:
    - It's quieter now.
    - It's pretty quiet around here.
    - The street has calmed down.
    - peaceful out here now
    - Things seem to have settled down on the road.
    - Quiet street, apart from that truck.
    - Whatever it was, it's over now, and the street's gone quiet again.
    - It's nice and quiet again now, just the wind and normal traffic.
    - It's pretty quiet out here for this time of day, isn't it?
  wary:
    - "*He listens a second.* It'll do, if it stays like this."
    - "Just tires and wind. That's how I like a street."
  warm:
    - "*His shoulders come down a notch.* Alder's all right when it behaves."
  withdrawn:
    - "*He keeps listening.* For now."

- id: bus_stop_spilled
  heard:
    - You spilled your coffee.
    - Oh no, your coffee.
    - you lost half your drink there
    - Shame about the coffee.
    - There's coffee on your sleeve.
    - looks like the sidewalk got your coffee
    - Did you spill it all?
    - aw man there goes your coffee
    - Do you have any coffee left?
    - is there any left in the cup
    - How much of it did you lose?
    - Oh no, your coffee! It's gone absolutely everywhere.
    - aw man you spilled your coffee that sucks
    - Looks like the sidewalk got most of your coffee there.
    - What a waste of a good coffee, and on a cold day too.
    - Sorry about your drink, I bet you'd only just bought it.
    - RIP to your coffee, it didn't deserve to go like that.
    - Is there any left in the cup or did you lose the lot?
    - how much of it did you spill
    - Was it at least a bad coffee, so it's not much of a loss?
    - Shame about your coffee mate, had you even had any of it?
    - I think your sleeve got more of that coffee than you did.
    - Was it at least bad coffee, so it's not a big loss?
  wary:
    - "*He looks into the cup.* Half left. It wasn't much good whole."
    - "*He gives his wet cuff a shake.* This jacket's had worse."
  warm:
    - "Dollar seventy-nine, and the sidewalk got the better half. Hope it's grateful."
  withdrawn:
    - "*He moves his boot off the stain.* I know."

- id: bus_stop_hand
  heard:
    - Is your hand okay?
    - Did you burn yourself?
    - did that coffee burn you
    - How's your hand?
    - That looked hot, are you hurt?
    - your hand looks red
    - Ouch, that must sting.
    - That must have scalded you.
    - was that coffee hot
    - ouch did that scald you
    - Your hand is burned?
    - Your knuckles are going a bit red there, does it sting?
    - That's got to hurt, it's still steaming on your skin.
    - Can you move your fingers alright after that?
    - Is your hand alright?
    - Can you move your fingers alright?
    - I hope that hand doesn't sting too much later on.
    - Did that coffee burn you or was it cooled off already?
  wary:
    - "*He opens and closes the hand once.* Stings some. It works."
    - "Hand's a little pink, is all. It'll be gone by supper."
  warm:
    - "*He turns the knuckles to the light, as if just noticing.* Huh. Smarts a bit. Lucky that place never gets it properly hot."
  withdrawn:
    - "*The hand goes into his pocket.* It's fine."

- id: bus_stop_napkin
  heard:
    - Do you want a napkin?
    - Here, I have a tissue for the coffee.
    - need something to wipe your hand
    - I've got some napkins if you want one.
    - here take this for your hand
    - Can I get you a paper towel?
    - Would a wet wipe help?
    - Can I offer you something to dry off with?
    - Do you want a tissue?
    - Here, I have a tissue.
    - need a kleenex
    - Would you like my handkerchief?
    - I've got a pack of tissues if you need one.
    - Can I offer you a tissue?
    - Shall I grab some napkins from the gas station?
    - let me find you something to mop that up
    - Here, I've got some napkins in my bag, take as many as you need.
    - Would you like a tissue for your hand?
    - i have wet wipes if you want one
    - Please take my handkerchief, you can keep it, no problem.
    - "*holds out a napkin* Here, for the coffee. No big deal."
    - Do you want a napkin for that?
    - I think I've got some napkins in my bag somewhere if you want them for your hand.
    - do you want a tissue or something for all that coffee
    - You've got coffee all down your sleeve, mate, let me find you a tissue.
    - Please take my handkerchief, it is clean, I did not use it today.
    - There's a gym towel in my backpack, I swear I haven't used it yet.
    - I could run over to the gas station and grab some paper towels for you.
    - I'll just leave these tissues on the bench here and you can take them if you want.
    - It's only a crumpled bit of kitchen roll but you're welcome to it.
    - i got some napkins in my pocket from lunch theyre yours if you want em
    - Can I give you a paper for clean your hand?
    - Don't wipe it on your jeans, I've got tissues right here.
    - "*hands him a napkin*"
    - "*digs through my bag and holds out a pack of tissues* Here, for your hand."
    - "*quietly sets a few napkins on the bench next to him and steps back*"
    - "*offers a clean handkerchief without saying anything*"
    - "*pours some cool water on a tissue and passes it to him for the burn*"
    - You've got coffee all down your hand, let me see if I have a tissue in my bag.
    - I've got wet wipes if you want one, I have a toddler so I always have them.
    - you need a napkin or something i got some from lunch
  wary:
    - "*He looks at his knuckles.* I could use one. Thanks. Made a mess."
    - "I'll take it, and obliged. Didn't come equipped."
    - "*He hesitates, then holds out a hand.* I'll take one. Thanks."
    - "Wouldn't say no. I've been using the sleeve."
  warm:
    - "*He holds out the sticky hand.* Somebody around here came prepared. Thank you."
    - "*He takes one and folds it in quarters.* Obliged. This jacket's done enough for one day."
  withdrawn:
    - "*He wipes the hand on his jeans instead.* I've got it."
    - "*He uses his cuff.* I'm fine."

- id: bus_stop_coffee_talk
  heard:
    - What are you drinking?
    - Is the coffee any good?
    - where'd you get the coffee
    - How do you take your coffee?
    - You a big coffee drinker?
    - is that coffee
    - whats in the cup
    - Where's that coffee from?
    - What were you drinking, before the pavement got it?
    - Where'd you get the coffee from, is it somewhere close by?
    - Is the coffee from that gas station actually drinkable?
  wary:
    - "Black coffee, from the gas station. It's wet, mostly."
    - "*He tilts the cup to show it.* Gas station coffee, black. I wouldn't cross the street for it."
  warm:
    - "Gas station black. Tastes like a tire fire, and I've had one every day for nine years."

- id: bus_stop_coffee_shops
  heard:
    - Starbucks or Dunkin?
    - Is there a good coffee shop near here?
    - Who does the best coffee in town?
    - do you like starbucks
    - Ever tried a pumpkin spice latte?
    - Is there a nice cafe around?
    - Do you like cappuccino?
    - Where's the best coffee in town, in your opinion?
  wary:
    - "I only know the gas station and the diner by the library. Plain black. The diner's is better."
    - "*He tilts the cup.* Fancy coffee's gone past me. The diner by the library pours a decent one."
  warm:
    - "I get lost anywhere the sizes have names. Diner by the library. You say coffee and they believe you."
  withdrawn:
    - "*He lifts the cup an inch.* Gas station's all I know."

- id: bus_stop_hot_drink
  heard:
    - Nothing like a hot coffee on a cold day.
    - good weather for a coffee
    - That coffee smells good.
    - At least the coffee keeps your hands warm.
    - A hot drink is the right idea today.
    - At least you saved some of the coffee.
    - Good day for a hot coffee, you had the right idea there.
  wary:
    - "*He looks into the cup.* That was the idea. It's doing what it can."
    - "It's mostly a hand warmer, at this point."
  warm:
    - "It warmed the one hand very thoroughly."
  withdrawn:
    - "*He looks at the stain.* What's left."

- id: bus_stop_coffee_price
  heard:
    - How much was the coffee?
    - what did that cup cost you
    - What do they charge for coffee at the gas station?
    - Was it an expensive coffee?
    - is the coffee there cheap
    - What did you pay for that?
  wary:
    - "Dollar seventy-nine."
    - "*He turns the cup.* A dollar seventy-nine, and priced about right."
  warm:
    - "Dollar seventy-nine. I'm out about ninety cents, by my figures."
  withdrawn:
    - "*Shortly.* Under two dollars."

- id: bus_stop_buy_coffee
  heard:
    - Can I buy you another coffee?
    - Let me get you a fresh one.
    - want me to grab you a new coffee
    - I could replace that coffee for you.
    - Coffee's on me if you want one.
    - can i get you a hot drink
    - Would you like a refill?
    - ill run and get you another cup
    - Let me get you a fresh one, my treat, it'll only take a minute.
    - i could run to the gas station and grab you a new one if you want
    - Let me get you another coffee, most of that one ended up on the sidewalk.
    - can i buy you a new coffee seeing as the truck owes you one
    - Maybe a hot chocolate instead, something without the caffeine? I'll get it.
    - Can I grab you another coffee?
  wary:
    - "*He covers the cup with his palm.* There's some left. Thanks, though."
    - "No need. I've probably had plenty."
  warm:
    - "That's decent of you. But the second either of us leaves, the bus comes. That's just science."
  withdrawn:
    - "*He draws the cup in closer.* This'll do."

# Offers
- id: bus_stop_water
  heard:
    - Do you want some water?
    - I have a bottle of water if you'd like.
    - need some water?
    - Would a drink of water help?
    - here have some water
    - Want some cold water for that hand?
    - Are you thirsty?
    - i got an unopened water in my bag
    - would you like some water i have a bottle i havent opened
    - I've got a bottle of water here, haven't opened it yet, it's all yours.
    - Would you like a sip of water or anything?
    - Cool water on that hand would take the sting out, I've got a bottle here.
    - Want me to pour some water over your knuckles?
    - "*holds out an unopened bottle of water*"
    - I have a bottle of water here, it's not been opened.
  wary:
    - "*He swallows, considers.* I'm all right without. Thanks."
    - "I'll skip the water, thanks. Cold air's doing the job."
  warm:
    - "*He nearly smiles.* Eleven years I told people to drink water. Funny being on this end. I'm okay, thanks."

- id: bus_stop_gum
  heard:
    - Want some gum?
    - Would you like a mint?
    - i have gum if u want
    - Piece of candy?
    - Care for a cough drop?
    - want a stick of gum
    - Can I offer you a breath mint?
    - i got hard candy if you want one
    - want some gum it helps me when im jittery
    - I have some mints here, do you fancy one?
    - I've got a cough drop, it's not much but it's something to suck on.
    - "*holds out a pack of gum* want one"
  wary:
    - "I'll pass. Doesn't go with the coffee."
    - "*He raises a palm an inch.* I'm all set, thanks."
  warm:
    - "Thanks, I'll pass. I went through a crate of gum and candy quitting smoking. My jaw's still mad."

- id: bus_stop_smoke
  heard:
    - Want a cigarette?
    - Do you smoke?
    - Can I bum a smoke?
    - you want a smoke man
    - Have you got a spare cigarette?
    - Would a cigarette settle your nerves?
    - are you a smoker
    - Do you want a cigarette?
    - you want a smoke or nah
  wary:
    - "I quit. Don't carry them, don't touch them."
    - "*His hand starts for a pocket and stops.* Gave them up."
  warm:
    - "Quit a while back. Still pat my pockets every time a bus is late."

- id: bus_stop_food
  heard:
    - Are you hungry?
    - Can I get you something to eat?
    - Would you like some lunch?
    - do you need some food
    - Could I buy you a meal?
    - Would eating something help?
    - There's a diner not far from here, I'd be glad to buy you a bite.
  wary:
    - "I'm all right for food. Got some at home."
    - "*A small shake of the head.* Stomach's not up for anything just now. Supper can wait."
  warm:
    - "I've got eggs waiting at home, so I'm covered. Kind of you to think of it."

- id: bus_stop_money
  heard:
    - here's a few bucks
    - Do you need some cash?
    - Do you need money?
    - Let me give you twenty dollars.
    - are you short on money
    - Please take this, it's only five dollars.
    - Here's a couple of bucks for a new coffee, no big deal.
    - Please take this five dollars, I want you to have it.
    - Are you okay for money?
    - Let me give you something toward the dry cleaning at least.
    - "*slips a five dollar bill into his hand*"
  wary:
    - "*He stands a little straighter.* I'm not short. Thanks all the same."
    - "I work. I don't need money, thanks."
  warm:
    - "*He pats his pocket.* I get a paycheck. It's only the jacket that looks broke. Hang on to yours."
  withdrawn:
    - "*Stiffly.* I don't want money."

- id: bus_stop_may_i_sit
  heard:
    - Mind if I sit here?
    - Is this seat taken?
    - can i sit down
    - Okay if I take the bench?
    - Would it be all right if I sat with you?
    - anyone sitting here
    - Is the bench free?
    - mind if i grab a seat
    - Do you mind if I sit down here, or would you rather I didn't?
  wary:
    - "*He nods at the bench.* It's free. City owns it."
    - "It's all yours. I'm a stander."
  warm:
    - "*He reaches over and flicks a leaf off the slats.* Help yourself. Fair warning, it's like sitting on a freezer."
  withdrawn:
    - "*One shoulder lifts.* Public bench."

- id: bus_stop_may_i_stand
  heard:
    - Mind if I wait here with you?
    - Is it okay if I stand here?
    - can i hang out here till the bus comes
    - Would you like some company?
    - Do you mind if I stay?
    - ok if i wait next to you
    - Can I keep you company?
    - mind if i join you
    - Mind if I wait here with you until the bus turns up?
  wary:
    - "*He makes about six inches of room.* There's shelter enough for two."
    - "Stay if you like. This side, where I can see you, if it's all the same."
  warm:
    - "I wouldn't mind the company. You'll block some of the wind, too."
  withdrawn:
    - "*He keeps facing the street.* Wait where you want."

- id: bus_stop_space
  heard:
    - Do you want me to give you some space?
    - Should I leave you alone?
    - want me to back off
    - I can stand over there if you'd like.
    - Would you rather be left alone?
    - Am I standing too close?
    - Do you need some room?
    - should i go away
    - Would you rather I left you alone for a minute?
    - I can wait outside the shelter if you'd like it to yourself.
    - Should I stay or would you prefer to be on your own?
    - I can stick around or I can clear off, just say the word.
    - do you want company or do you want space
    - Would it help if I gave you a bit more room?
  wary:
    - "*He measures the gap with his eyes.* You're all right where you are."
    - "No need to go anywhere. I just might not say much."
  warm:
    - "Stay put. If I wanted to be alone I'd be reading the timetable real hard."
  withdrawn:
    - "*He nods at the far end of the shelter.* Little room wouldn't hurt."

- id: bus_stop_want_to_sit
  heard:
    - Do you want to sit down?
    - Would you like the bench?
    - wanna sit for a sec
    - You can have my seat.
    - Would it help to sit?
    - theres room on the bench if you want
    - Shall we sit down for a minute?
    - Let me move my bag so you can sit.
    - Do you want to sit down for a sec?
    - There's room on the bench here if your legs are feeling wobbly.
    - There's room on the bench if you want to sit for a minute.
    - Here, have my seat, I've been sitting at a desk all day anyway.
    - let me move my bag so you can sit down
    - I'll scoot over, there's plenty of space for both of us.
    - Would you like the end of the bench, the side against the wall?
    - Please sit, sir, I can stand, it is no problem for me.
    - I'm going to sit down, my feet are killing me. You're welcome to join.
    - We could sit on the curb for a sec if your legs are wobbly.
    - The bench is dry at this end, I checked.
    - Would you rather sit down or stay on your feet?
    - Sit or stand, whichever's more comfortable for you.
    - "*moves my bag off the seat and pats the bench*"
    - "*stands up and offers him my seat*"
    - Please, you can sit here, I will move my bag.
  wary:
    - "*His shoulders stay against the wall.* I'm better off standing."
    - "I'll stand, thanks. I like this wall."
  warm:
    - "I sit on a forklift all night. Besides, I've put a lot of work into this spot."
  withdrawn:
    - "*He stays on his feet.* I'll stand."

- id: bus_stop_call_someone
  heard:
    - Is there someone I can call for you?
    - Do you want me to call anyone?
    - want to use my phone
    - Should I phone somebody?
    - Can I call a friend to come get you?
    - need me to text anyone
    - Is there anybody you'd like me to contact?
    - Should I call someone for you, or is that overkill?
    - You can use my phone if you need to call somebody.
    - Is there anyone you'd like me to ring for you?
    - I could text someone for you and say you're running late.
    - Shall I get somebody, or do you just want to ride it out?
    - "*holds out my phone* In case you want to call someone."
    - Sir, do you need me to call anyone for you?
  wary:
    - "Nobody needs a call about this. Thanks."
    - "*He touches a pocket.* Got a phone, if it comes to that. I'm all right, thanks."
  warm:
    - "Only one home is the dog, and he lets it ring. I'm okay. Thanks, though."
  withdrawn:
    - "*A hard shake of the head.* Don't call anybody."

- id: bus_stop_ambulance
  heard:
    - Do you need an ambulance?
    - Should I call 911?
    - do you need a doctor
    - Do you need medical help?
    - Are you having chest pains?
    - want me to get a paramedic
    - Should we get you to the emergency room?
    - is it your heart
    - Do you need an ambulance or a doctor or anything like that?
    - Should I call an ambulance or are you alright?
    - Should a person call the ambulance in this situation or it is not necessary?
  wary:
    - "*His palm comes up fast.* It's not medical. No sirens."
    - "Nothing a doctor needs to see. It passes."
  warm:
    - "The ticker's fine. It only looks like that from outside. Goes down by itself."
  withdrawn:
    - "*He stiffens.* I'm not hurt. Don't call anybody out."

- id: bus_stop_ride
  heard:
    - Can I call you a cab?
    - Do you want a ride home?
    - want to split an uber
    - I could get you a taxi.
    - Can I give you a lift?
    - should we just get a lyft
    - My friend is picking me up, do you want to come?
    - need a ride
    - I can pay for a taxi for you if the bus is too much today.
    - I'm about to give up and call an Uber, want to split it?
    - We could share a cab if you're headed downtown too.
    - my sister is picking me up in a few we could drop you off
    - My car's only a couple of blocks away, I can give you a lift home.
    - Shall I order you a taxi?
    - If we go same direction we can take one taxi and pay half half.
  wary:
    - "I'll stick with the bus. Thanks."
    - "*He shakes his head at the curb.* The 14 gets me there."
  warm:
    - "Appreciate it. But I've got too much time in on this bus to walk away now."

# Passing the time
- id: bus_stop_neighborhood
  heard:
    - What's this neighborhood like?
    - Is this a safe area?
    - nice part of town
    - Is it okay around here after dark?
    - What do you make of this area?
    - is this a rough neighborhood
    - Is there much crime on this street?
    - Is this part of town okay after dark?
  wary:
    - "*His eyes run down the storefronts, door by door.* It's all right. Quiet, what I've seen of it."
    - "Safe enough, from what I've seen. People mind their business."
  warm:
    - "It's a decent stretch. Worst thing on this street is the bus service."

- id: bus_stop_town
  heard:
    - Do you like this town?
    - Is this a good place to live?
    - whats this city like
    - What is there to do in this town?
    - Anything worth seeing around here?
    - how do you like living here
    - What's this town known for?
    - Is it a friendly town?
    - What should I see while I'm here?
    - I like this little town.
    - What do you make of this town, do you like living here?
    - It's not a bad little town really, once you get used to it.
    - Do you like living here, overall?
    - What should a visitor see in this town?
  wary:
    - "It's a decent town. There's the river. That's the main attraction."
    - "*He looks down Alder.* Suits me. Not much goes on, and there's a river to look at."
  warm:
    - "Decent town. Lost the mill, kept the river. There's a path along the water that's worth the walk, early."

- id: bus_stop_town_dull
  heard:
    - this town is so boring
    - There's nothing to do around here.
    - I can't wait to get out of this town.
    - this place is a dump
    - Nothing ever happens here.
    - I hate this city.
    - not a lot going on in this town is there
  wary:
    - "*He looks down Alder.* It's no carnival. That's about why I stay."
    - "It's not for everybody. The bus out is late, too."
  warm:
    - "I thought the same of my hometown, so I went and saw some excitement. I've come around on dull."
  withdrawn:
    - "*A shrug.* Suits me."

- id: bus_stop_town_name
  heard:
    - What is the name of this town?
    - What state are we in?
    - what city is this
    - Which county is this?
    - How far is the nearest big city?
    - What's the zip code here?
  wary:
    - "*He gives you a look.* I go by stops. This one's Alder Street. There's a map on the timetable for the rest."
    - "The route map on the post will place you better than I can."
  warm:
    - "You have had a long day. Look at the map by the timetable. We're the dot with no bus on it."
  withdrawn:
    - "*He points at the route map.*"

- id: bus_stop_hiring
  heard:
    - Are there jobs in this town?
    - Is your warehouse hiring?
    - know anywhere thats hiring
    - Is it hard to find work around here?
    - Where do most people work here?
    - Could you get me a job?
    - What do most people do for work here now the mill's gone?
  wary:
    - "The hospital and the warehouses, since the mill went. Ours generally needs people on the late shift."
    - "It's thin. Try the warehouse out by the depot, and ask for Denise."
  warm:
    - "Come out to the warehouse by the depot and ask for Denise. If you'll work nights, she'll hear you out."
  withdrawn:
    - "*Not turning.* Try the warehouses."

- id: bus_stop_mill
  heard:
    - What happened to the mill?
    - I remember when the mill was still open.
    - when did the mill close
    - Did you ever work at the mill here?
    - Shame about the mill shutting down.
    - What did the mill make?
    - Didn't this use to be a mill town?
    - Have you lived around here long enough to remember the mill?
  wary:
    - "The mill here shut, and nothing's come to take its place. I never worked it, so that's all I know."
    - "*He nods toward the river.* Closed. I wasn't in it. People still give directions by it."
  warm:
    - "I never worked this one, but my father fixed machines in the one back home. A town doesn't know what to do with its mornings, after."
  withdrawn:
    - "*Flatly.* Mill's closed."

- id: bus_stop_town_size
  heard:
    - How many people live in this town?
    - how big is this city
    - What's the population here?
    - Is this a small town?
    - Is it a big place?
    - Does everybody know everybody here?
  wary:
    - "Never counted. Big enough for a hospital and a bus."
    - "Middling. Bigger than where I grew up, and that had nine hundred."
  warm:
    - "I come from one stoplight, so to me it's a metropolis. You could walk across it in an afternoon."
  withdrawn:
    - "*A shrug.* Middling."

- id: bus_stop_town_events
  heard:
    - Is there anything going on in town this weekend?
    - Have you been to the farmers market?
    - any festivals coming up
    - Is there a parade this year?
    - Did you go to the county fair?
    - Are there any local events worth going to?
    - is there live music anywhere in town
    - What is there to do around here on a weekend?
    - Do they have a farmers market or anything like that here?
    - Is there a pumpkin patch or a fall festival anywhere near here?
  wary:
    - "If it draws a crowd, I haven't been. There's a board at the library with all that."
    - "*He shakes his head.* I don't keep up with what's on. The library posts it."
  warm:
    - "I generally find out from the bus detour. Try the board at the library."
  withdrawn:
    - "*Not turning.* I don't go to things."

- id: bus_stop_directions
  heard:
    - Can you give me directions?
    - do you know where the post office is
    - Which way is Main Street?
    - I think I'm lost.
    - How do I get to city hall from here?
    - im looking for an address can you help
    - Do you know where Oak Avenue is?
    - Do you know your way around here?
    - Do you know where I can post a letter?
    - Where is police station?
    - Is there a hotel near here?
    - Where's the nearest church?
    - is there a gym around here
    - Do you know a good barber nearby?
    - How do I get to the courthouse?
    - wheres the dmv
  wary:
    - "Off the bus line, I'd only steer you wrong. They'd know the streets at the gas station."
    - "*He points with the cup.* This is Alder, downtown's that way. Past that, ask the driver."
  warm:
    - "I only know this town along the 14. One block off it, I'm a tourist. Driver's your best bet."
  withdrawn:
    - "*A jerk of the chin.* Ask the driver."

- id: bus_stop_compass
  heard:
    - Which way is north?
    - which direction is downtown
    - Is downtown left or right from here?
    - Which way does the bus come from?
    - What direction are we facing?
    - which way is west
  wary:
    - "*He points without looking.* Sun's going down in the west, there. Bus comes from the left and goes on downtown."
    - "North's behind us. The bus comes from the left, and downtown's to the right."
  warm:
    - "*The cup swings around like a needle.* North, behind the wall. Downtown, right. Bus, allegedly, left."
  withdrawn:
    - "*He points right.* Downtown."

- id: bus_stop_place_to_eat
  heard:
    - Know anywhere good to eat?
    - Is there a decent diner around here?
    - wheres good for food
    - What's your favorite restaurant?
    - any good breakfast spots
    - Can you recommend somewhere for dinner?
    - where can i grab a bite
    - is there a mcdonalds near here
    - Where's the best pizza place in town?
    - Any fast food around here?
    - Where can I get a good burger?
    - Is there a Chinese or Mexican place nearby?
    - Do you know anywhere decent to get a bite to eat around here?
    - whats a good spot for breakfast around here
    - Know anywhere decent to get a bite around here that isn't expensive?
    - Is there anywhere decent to get breakfast around here?
  wary:
    - "There's a diner by the library. Eggs are honest."
    - "*He thinks about it.* The diner by the library. I don't range much."
  warm:
    - "The diner by the library. Two over easy, rye toast, back booth. They start it when they see me coming."

- id: bus_stop_bars
  heard:
    - Any good bars in town?
    - where can i get a beer around here
    - Is there a pub nearby?
    - What's the nightlife like?
    - Know any good clubs?
    - Where do people go out at night here?
    - Is there a decent pub or bar anywhere near here?
  wary:
    - "Downtown, I hear. I don't drink, so I'm no guide."
    - "*He tips his head down the route.* That's all downtown. I'm at work when it gets going."
  warm:
    - "I'm two years out of date on bars, and mean to stay that way. Downtown's where the noise comes from."
  withdrawn:
    - "*Shortly.* Downtown."

- id: bus_stop_baseball
  heard:
    - Do you like baseball?
    - Are you following the World Series?
    - you a baseball fan
    - been watching the playoffs?
    - Who do you like in the Series?
    - Do you keep up with baseball?
    - how did your team do this season
    - Yankees or Dodgers?
    - Who's going to win the World Series?
    - did you catch the ball game on the radio
    - Who do you like for the World Series this year?
    - Yankees and Dodgers, should be a good series, don't you think?
    - have you been following the playoffs at all
  wary:
    - "I follow it on the radio. My bunch was done by August, so I'm neutral now."
    - "*He nods slightly.* I listen to the games. No dog in the fight this year."
  warm:
    - "My team's out and I'm still listening. Three hours, hardly anything happens, and a calm man tells you about it."

- id: bus_stop_favorite_player
  heard:
    - Who's your favorite player?
    - who's the best baseball player of all time
    - Do you have a favorite pitcher?
    - Who was your baseball hero growing up?
    - Who's the greatest Pirate ever?
    - which ballplayer do you like most
  wary:
    - "Roberto Clemente. Before my time, but he played right field, and so did I."
    - "*No hesitation.* Clemente. Nobody's had an arm like it."
  warm:
    - "Clemente. We both played right field, and there the resemblance ends."
  withdrawn:
    - "*One word.* Clemente."

- id: bus_stop_pirates
  heard:
    - Think the Pirates will be any good next year?
    - how did the pirates do
    - Rough season for the Pirates.
    - Why the Pirates?
    - The Pirates are terrible.
    - Will Pittsburgh ever win again?
    - maybe next year for your team
    - Rough year for the Pirates again, wasn't it?
    - Do you reckon the Pirates will be any better next year?
    - Oh man, the Pirates, that's a rough team to love.
  wary:
    - "They were done by August. I'll be listening in April anyhow."
    - "*He sighs.* The Pirates are what came in on our radio. Too late to switch now."
  warm:
    - "Every spring I think, this could be the year. It's the only foolishness I allow myself."
  withdrawn:
    - "*A grunt.* Bad year."

- id: bus_stop_ballpark
  heard:
    - Have you ever been to a game?
    - do you go to the ballpark
    - Ever seen them play in person?
    - Do you get to many games?
    - Why listen on the radio instead of watching?
    - Don't you watch the games on TV?
  wary:
    - "Went to one as a boy. These days the radio suits me better."
    - "I take my ball games by radio. No crowd, and my hands are free."
  warm:
    - "My father took me once. Now it's the kitchen table and the radio. Best seat in the park."
  withdrawn:
    - "*Shortly.* Radio's enough."

- id: bus_stop_baseball_why
  heard:
    - I don't understand baseball, how does it work?
    - Can you explain the rules of baseball?
    - What do you like about baseball?
    - isnt baseball kind of slow
    - Why baseball?
    - I never got the point of baseball.
    - I try to understand the baseball but the rules are very confusing for me.
    - Can you explain me the rules of baseball? I never understood it.
  wary:
    - "Three outs a side, nine innings, no clock on the game. It takes its time, and I like that."
    - "One man throws, one swings, and you try to get home. The slow is the good part."
  warm:
    - "Hit it, run left, get home. In between it leaves you room to think. Name another game that does."
  withdrawn:
    - "*Not turning.* It's quiet. Three strikes, three outs."

- id: bus_stop_sports
  heard:
    - Did you catch the game last night?
    - Do you follow any sports?
    - you watch football?
    - Are you into basketball?
    - see the game?
    - Are you a sports fan?
    - do you like hockey
    - Who won last night?
    - what sports do you like
    - Do you like soccer?
    - did u see the lakers game
    - Did you watch the Steelers on Sunday?
    - Who's going to win the Super Bowl?
    - lebron or jordan
    - Do you follow the NFL?
    - you into ufc or boxing
    - Messi or Ronaldo?
    - Did you watch the Olympics?
    - do you watch nascar
    - how bout them cowboys
    - What's the score of the game?
    - Who's playing tonight?
    - Is there a game on?
    - How about those Bears?
    - big game this weekend
    - Did we win on Sunday?
    - what a game last night
    - man what a game last night huh
    - Do you know who won last night?
    - Everyone at work was going on about the game and I had no clue.
    - Don't tell me the score, I've got it recorded at home.
    - I can't believe how that game ended last night.
    - What was the final score in the end?
    - Did you happen to catch the game last night?
    - Did you watch Monday Night Football at all?
    - You see the match last night? Absolute shambles.
    - Hockey's started up again, are you into that at all?
    - You follow any sports?
  wary:
    - "I only follow baseball, on the radio, and I'm behind on that."
    - "*He rubs his ear.* Haven't kept up this week. Baseball's all I follow."
  warm:
    - "I'm a baseball man, and I miss half of that, working late. The guys on the dock tell me the rest whether I ask or not."

- id: bus_stop_sports_gripes
  heard:
    - the refs were awful on sunday
    - Do you think athletes get paid too much?
    - They should fire the coach.
    - Ticket prices for games are insane.
    - Our quarterback is useless.
    - That was a terrible call by the umpire.
    - Sports is all about money now.
    - Can you believe that call in the fourth quarter? The refs were blind.
  wary:
    - "*He shrugs.* You'd get a hearing for that on my loading dock. I just listen to the ball game."
    - "I leave all that to the fellows who call in to the radio."
  warm:
    - "I follow the Pirates. I gave up expecting justice from sports a long time ago."
  withdrawn:
    - "*A shrug.* Couldn't say."

- id: bus_stop_news
  heard:
    - Have you seen the news?
    - Crazy what's going on in the world.
    - did you hear whats on the news today
    - Do you follow the news?
    - The news is so depressing lately.
    - you read the paper today?
    - Did you see that story in the headlines?
    - anything happening in the news
    - Any good news in the world today?
    - The world's gone mad, hasn't it?
    - I can't even watch the news anymore.
  wary:
    - "I get the weather and turn it off."
    - "*He picks at the rim of the cup.* Don't follow the news much anymore."
  warm:
    - "I ration it. Weather, ball scores, off. Figure if the world ends, somebody at work will mention it."

- id: bus_stop_local_news
  heard:
    - Did you hear about the accident on the highway?
    - there was a big fire across town last night
    - Did you hear someone got robbed near here?
    - Awful about that hurricane.
    - Did you see the flooding on the news?
    - Terrible about that earthquake.
    - Have you heard about the wildfires?
  wary:
    - "*He shakes his head.* That hadn't reached me. I hope people came through it."
    - "I skip the news, so I hadn't heard. Bad business."
  warm:
    - "First I've heard. *He is quiet a second.* Somebody's having a long week, then."
  withdrawn:
    - "*Eyes on the road.* Hadn't heard."

- id: bus_stop_politics
  heard:
    - Who are you voting for?
    - What do you think of the president?
    - are you a democrat or republican
    - Are you following the election?
    - What's your take on politics?
    - politicians are all the same huh
    - Do you think the war was right?
    - are you liberal or conservative
    - What do you think about immigration?
    - What do you think about the war in Ukraine?
    - trump or harris
    - What's your view on Israel and Gaza?
    - Where do you stand on gun control?
    - Are you going to vote?
    - I'm so sick of these election ads.
    - What do you think of the mayor?
    - The government is useless.
    - whats your opinion on abortion
  wary:
    - "I don't talk politics. Nothing personal."
    - "*He shakes his head once.* I stay out of that one."
  warm:
    - "*He holds up a hand, friendly enough.* No politics. It's how I've stayed on speaking terms with a whole warehouse."

- id: bus_stop_religion
  heard:
    - Do you believe in God?
    - Are you religious?
    - do you go to church
    - Are you a man of faith?
    - Do you ever pray?
    - whats your religion
    - Do you think there's a heaven?
    - are you a christian
  wary:
    - "I keep that to myself."
    - "*He studies the shelter roof.* Not something I discuss."
  warm:
    - "That and politics I leave alone. Only thing I'll publicly take on faith is this bus."

- id: bus_stop_weekend
  heard:
    - Any plans for the weekend?
    - What are you up to this weekend?
    - doing anything fun this weekend
    - Got anything on Saturday?
    - weekend plans?
    - What does your weekend look like?
    - Are you looking forward to the weekend?
    - Have you got any plans for the weekend, or is it too early to ask?
  wary:
    - "Laundry, probably. Walk the dog."
    - "*He shrugs inside the jacket.* Nothing you'd call plans."
  warm:
    - "There's a radio in pieces on my kitchen table. I expect we'll spend some time together."

- id: bus_stop_last_weekend
  heard:
    - Did you do anything nice last weekend?
    - how was your weekend
    - What did you get up to on Saturday?
    - Did you have a good weekend?
    - do anything fun over the weekend
    - What did you do yesterday?
  wary:
    - "Nothing to report. Work, the diner Saturday, and the dog."
    - "*He thinks back.* Quiet. Had the back off a radio. Worked last night."
  warm:
    - "Eggs at the diner, a walk by the river, and I found a screw I'd been missing since August. Big few days."
  withdrawn:
    - "*Shortly.* The usual."

- id: bus_stop_whats_new
  heard:
    - what's new
    - What's new with you?
    - anything exciting happening
    - What's the good word?
    - How's life?
    - whats the latest
    - What have you been up to lately?
  wary:
    - "Not a lot. Work, home, and one loud truck."
    - "*He lifts the wet cuff.* You've seen the day's main event."
  warm:
    - "Same job, same dog, same bus. I've put a lot of effort into nothing being new."
  withdrawn:
    - "*Eyes on the road.* Nothing."

- id: bus_stop_weekdays
  heard:
    - I hate Tuesdays.
    - Is it Friday yet?
    - Can't wait for the weekend.
    - cant believe its only tuesday
    - This week is dragging.
    - Roll on Friday.
    - At least it's not Monday.
    - Feels like a Monday.
  wary:
    - "Tuesday's a long way from either end."
    - "*He nods.* Three more to Friday. The 14 may be here by then."
  warm:
    - "It's my day off, so this is my Saturday. You can see I'm making the most of it."
  withdrawn:
    - "*A shrug.* It's a Tuesday."

- id: bus_stop_tonight
  heard:
    - Any plans tonight?
    - What are you doing this evening?
    - whats for dinner
    - What's the rest of your day look like?
    - up to anything later
    - What will you do when you get home?
    - Got a big night ahead?
    - what are u doing after this
    - you got anything planned for tonight or just taking it easy
    - What's the first thing you're going to do when you get in the door?
    - What are you having for tea tonight, anything good?
    - im starving whats for dinner at your place
    - what you got planned for dinner tonight
    - got anything nice on this evening or just feet up
  wary:
    - "Feed the dog. Then eggs for me. In that order."
    - "*He rolls his neck.* Eggs and a quiet room, I hope."
  warm:
    - "Walk the dog as far as he'll agree to, fry some eggs, see what the radio's got. It's a fast life."

- id: bus_stop_halloween
  heard:
    - Doing anything for Halloween?
    - Halloween's almost here.
    - you get many trick or treaters
    - Do you like Halloween?
    - Got a costume picked out?
    - all the halloween decorations are up
    - Are you handing out candy this year?
    - happy halloween
    - do you get many trick or treaters where you live
    - I just turn the lights off and pretend I'm not home on Halloween.
    - Do you hand out candy on Halloween?
    - We had about a hundred kids come to the door last Halloween.
    - Have you got your sweets in for the trick or treaters yet?
    - hardly any kids come trick or treating on my street anymore
    - Are you doing anything for Halloween this year?
    - Are you a fan of Halloween or is it not really your thing?
  wary:
    - "Not my holiday. Too much jumping out."
    - "*He eyes a paper skeleton in a window across the street.* I mostly sit Halloween out."
  warm:
    - "All I do for it is leave a bowl of candy at the foot of the stairs, honor system. Last year they took the bowl."

- id: bus_stop_decorations
  heard:
    - Those pumpkins in the window look nice.
    - look at that giant skeleton
    - They've really decorated that shop.
    - Have you carved a pumpkin yet?
    - Some people go all out with the decorations.
    - the stores already have christmas stuff out
    - People go all out with the Halloween decorations round here, don't they?
    - They've already got Christmas stuff in the shops and it's not even Halloween.
    - Is it too early for Christmas stuff in the shops or is it just me?
  wary:
    - "*He looks across, briefly.* They put it all out earlier every year. I leave it to them."
    - "Somebody went to some trouble. I don't decorate, myself."
  warm:
    - "Mrs. Novak does the laundromat window, and I live upstairs, so I figure I'm covered."
  withdrawn:
    - "*He doesn't look.* I saw."

- id: bus_stop_holidays
  heard:
    - Any plans for Thanksgiving?
    - The holidays are coming up.
    - what are you doing for christmas
    - Do you like the holidays?
    - Can't believe it's nearly the holiday season.
    - going anywhere for the holidays
    - How do you usually spend Thanksgiving?
    - any new years plans
    - Only nine weeks till Christmas.
    - Have you started your Christmas shopping?
    - Thanksgiving will be here before we know it.
    - Doing anything for Thanksgiving this year, going to family maybe?
  wary:
    - "I usually take the holiday shifts. Pays time and a half."
    - "*He blows across the cup.* Holidays, I generally work. I expect I will again."
  warm:
    - "I work the holidays, so the others can be home. Then the dog and I split a turkey sandwich. Not evenly."

- id: bus_stop_vacation
  heard:
    - Been on vacation lately?
    - Do you like to travel?
    - going on any trips
    - Any vacation plans?
    - Do you get away much?
    - taking a vacation this year
    - Are you taking any time off to go somewhere?
    - whats the best vacation you ever went on
  wary:
    - "Did my traveling. Government picked the spots. I stay put now."
    - "*He looks down the bus line.* I stay pretty close to home these days."
  warm:
    - "I don't go far. Seen enough sand. If I did, it'd be a lake up north, a rowboat, nobody else on it."

- id: bus_stop_tell_joke
  heard:
    - Know any good jokes?
    - Tell me a joke.
    - got any jokes
    - Say something funny.
    - What's the best joke you know?
    - make me laugh
    - Do you have a favorite dad joke?
    - cmon give me a joke
    - do you like puns
    - do you know any riddles
    - Got any good one-liners?
    - Are you any good at telling jokes? I could use one.
  wary:
    - "*He nods at the timetable.* There's one posted right there."
    - "None I could tell at a bus stop."
  warm:
    - "Army says secure the building, we post guards. Marines knock it down. Air Force signs a three-year lease. That's my clean one."

- id: bus_stop_hear_joke
  heard:
    - Want to hear a joke?
    - Can I tell you a joke?
    - i got a joke for you
    - I know a really bad joke, if you want it.
    - wanna hear something funny
    - Would a dumb joke help?
    - Mind if I try a joke on you?
    - I could tell you a really bad joke if you need a distraction.
  wary:
    - "*One eyebrow goes up.* I can't promise anything."
    - "If it's short. I'm a tough room."
  warm:
    - "Go on, then. I've heard every bad one the Army had, so aim low."

- id: bus_stop_joke_setup
  heard:
    - Why did the chicken cross the road?
    - what do you call a fish with no eyes
    - Why did the scarecrow win an award?
    - How many people does it take to change a light bulb?
    - A horse walks into a bar.
    - Did you hear the one about the two penguins?
    - why did the bicycle fall over
    - Why don't skeletons fight each other?
    - What did the ocean say to the beach?
    - what do you call a bear with no teeth
    - Why was six afraid of seven?
    - What's brown and sticky?
    - Why can't you trust atoms?
    - What do you get when you cross a snowman with a vampire?
    - why did the cookie go to the doctor
    - Why did the math book look sad?
    - Why did the golfer bring two pairs of pants?
    - What did one wall say to the other?
    - What do you call a cow with no legs?
    - why did the tomato turn red
    - Why did the coffee file a police report?
    - Why did the banana go to the doctor?
  wary:
    - "*He sighs through his nose.* All right, consider me asking. Let's have the rest."
    - "I know a setup when I hear one. Go on and finish it."
  warm:
    - "*He braces against the wall.* I'll bite. Do your worst."

- id: bus_stop_knock_knock
  heard:
    - Knock knock.
    - Okay, knock knock.
    - I've got one. Knock knock.
    - hey, knock knock
    - Knock knock, you say who's there.
    - knock knock joke
  wary:
    - "*He shuts his eyes briefly.* Who's there. And give me the rest all at once."
    - "Who's there. Go straight through to the end, the bus might come."
  warm:
    - "*He raps the shelter wall twice.* Who's there, and who's that who. Let's have it."
  withdrawn:
    - "*He stays facing the road.* Nobody home."

- id: bus_stop_knock_answered
  after: bus_stop_knock_knock
  skills: [small_talk, information, answer]
  quality: [neutral]
  wary:
    - "*He looks at the sky for help.* That's what I get for answering the door."
  warm:
    - "*A huff.* I'm having that knocker taken off."

- id: bus_stop_riddle_posed
  heard:
    - what has keys but can't open locks
    - What gets wetter the more it dries?
    - What has hands but can't clap?
    - what goes up but never comes down
    - What has four legs in the morning and three at night?
    - Riddle me this.
    - What can you catch but not throw?
    - What has a neck but no head?
    - Here's a riddle, what has keys but can't open any locks?
  wary:
    - "*He thinks about it for two cars.* I give. What is it?"
    - "I never get those. Tell me."
  warm:
    - "I want to say the 14, but it's never the 14. Go on, what?"
  withdrawn:
    - "*Not turning.* No riddles."

- id: bus_stop_riddle_answered
  after: bus_stop_riddle_posed
  heard:
    - a piano!
    - It's a towel.
    - a clock
    - Your age.
    - A cold!
    - The answer is an egg.
    - its a shadow
  wary:
    - "*He nods slowly.* I'd have got there by the depot."
    - "Of course it is. They're always plain afterward."
  warm:
    - "*He shakes his head.* Right in front of me the whole time. I'm trying that on Denise."
  withdrawn:
    - "*A grunt.* Figures."

- id: bus_stop_joke_punchline
  after: bus_stop_joke_setup
  skills: [small_talk, information, answer]
  quality: [neutral]
  wary:
    - "*He shuts his eyes a second.* Well. I did let you go on."
  warm:
    - "*A breath gets out through his nose.* That's going to the loading dock with me. I won't say where I got it."

- id: bus_stop_joke_told
  after: bus_stop_hear_joke
  skills: [small_talk, information, answer]
  quality: [neutral]
  wary:
    - "*He hears it out, straight-faced.* I did warn you about the room."
  warm:
    - "*One side of his mouth gives.* I've stood through worse. Usually at attention."

- id: bus_stop_punchlines
  heard:
    - To get to the other side!
    - because it was two tired
    - He was outstanding in his field.
    - Because seven ate nine.
    - They don't have the guts.
    - a gummy bear
    - Because they make up everything.
    - Lettuce in, it's cold out here.
    - Orange you glad I didn't say banana?
    - ba dum tss
    - because it felt crummy
    - It had too many problems.
    - In case he got a hole in one.
    - It got mugged!
    - ground beef
    - a fsh
    - Nothing, it just waved.
    - Why the long face?
  wary:
    - "*He breathes out slowly.* That one's older than the bus."
    - "I saw it coming and couldn't get out of the way."
  warm:
    - "*He fights it, and one corner of his mouth loses.* That's terrible. I'm keeping it."
  withdrawn:
    - "*Nothing moves in his face.* Mm-hm."

- id: bus_stop_bad_joke
  heard:
    - tough crowd
    - Okay, that was a bad joke.
    - That sounded funnier in my head.
    - get it?
    - I'm terrible at jokes.
    - Not even a smile?
    - I'll see myself out.
    - Sorry, dad joke.
    - Just trying to lighten the mood.
    - ok that was a bad joke sorry i make jokes when im nervous
  wary:
    - "I've heard worse. This is about as much as my face does."
    - "*He tips the cup an inch.* Points for trying it in this wind."
  warm:
    - "I'm laughing on the inside. It's warmer there."
  withdrawn:
    - "*He watches the road.* Wrong day for it."

- id: bus_stop_joke_missed
  heard:
    - I don't get it.
    - was that a joke
    - Are you joking?
    - I can't tell if you're being serious.
    - That went over my head.
    - are you being sarcastic
    - I didn't get the joke.
    - i cant tell if youre joking or being serious
    - Are you being sarcastic with me?
    - You're so deadpan, I never know when you're kidding.
    - are you pulling my leg
    - Sorry, I don't understand if this is humor or true.
  wary:
    - "Don't work at it. Half of what I say is only me being dry."
    - "*He rubs his jaw.* It all comes out in the one voice. People have complained."
  warm:
    - "When in doubt, figure I'm about half kidding. It's what the dog does."
  withdrawn:
    - "*Eyes on the road.* Forget it."

- id: bus_stop_laugh
  heard:
    - haha
    - lol
    - Ha, good one.
    - That's funny.
    - lmao
    - You're a funny guy.
    - hahaha thats great
    - You have a dry sense of humor.
    - "*laughs softly and shakes my head*"
  wary:
    - "*Air goes out of his nose. It might be related to a laugh.* Well. Passes the time."
    - "Take it where you can get it."
  warm:
    - "*The lines by his eyes deepen.* Best entertainment on Alder Street, and it's free."

- id: bus_stop_kidding
  heard:
    - Just kidding.
    - jk
    - I was only joking.
    - That was a joke, by the way.
    - im just messing with you
    - I wasn't being serious.
    - just kidding by the way i know its hard to tell with me
  wary:
    - "*He nods slowly.* All right. I'm a beat behind on jokes today."
    - "Noted. Hold up a sign next time."
  warm:
    - "*He lifts the cup an inch.* No harm. I do it with a straight face myself."

- id: bus_stop_movies
  heard:
    - Seen any good movies lately?
    - What's your favorite movie?
    - do you like films
    - Watching any good shows?
    - you watch much tv
    - Anything good on Netflix?
    - What do you like to watch?
    - whats the last movie you saw
    - Been watching anything decent on telly recently?
  wary:
    - "Don't watch much. An old western, if it's on."
    - "*He scratches his jaw.* Old westerns. I'm about ten years behind on everything else."
  warm:
    - "Old westerns with the sound down. And a show where a man fixes clocks. Nothing else happens. It's terrific."

- id: bus_stop_new_movies
  heard:
    - do you like star wars
    - Have you seen the new Marvel movie?
    - do u watch anime
    - Have you read Harry Potter?
    - Did you watch Game of Thrones?
    - Marvel or DC?
    - have you seen stranger things
    - Do you like horror movies?
    - Are you into science fiction?
    - have u seen breaking bad
    - Do you watch The Office?
    - did you see barbie or oppenheimer
    - Have you watched Squid Game?
    - Do you like reality shows?
    - Do you like Lord of the Rings?
    - Star Wars or Star Trek, or are you neither?
  wary:
    - "That went by me. If there's no horse in it, I probably missed it."
    - "*He shakes his head.* I've heard people at work go on about it. I stick to westerns."
  warm:
    - "I'm saving all that for when I run out of westerns. They made a lot of westerns."
  withdrawn:
    - "*Flatly.* Don't know it."

- id: bus_stop_westerns
  heard:
    - What's your favorite western?
    - do you like john wayne
    - Are you a Clint Eastwood fan?
    - Why westerns?
    - Which western should I watch?
    - I love old westerns.
    - My dad used to watch cowboy movies.
    - Have you got a favourite film you could watch over and over?
    - I've never seen a western, which one should I start with?
    - I've never read a western, which one would you start with?
  wary:
    - "Shane's the one I go back to. Big country and not much talk."
    - "I'll take any of the old ones. People ride a long way and say six words."
  warm:
    - "Shane, for my money. There's a part where two men just dig out a stump. I could watch that all night."
  withdrawn:
    - "*Shortly.* Any old one."

- id: bus_stop_music
  heard:
    - What kind of music do you like?
    - Do you listen to music?
    - whats your favorite band
    - Who's your favorite singer?
    - Do you like country music?
    - heard any good songs lately
    - What do you listen to?
    - are you into rock or rap or anything
    - what kind of music you into i need something new to listen to
    - What kind of music do you listen to?
  wary:
    - "Old country, nothing much after 1980. What do you listen to?"
    - "*His thumb taps the cup twice.* Old country, any of the slow ones. What's your kind of music?"
  warm:
    - "Old country. The ones who never raised their voice in their life. What do you put on?"

- id: bus_stop_music_country
  after: bus_stop_music
  heard:
    - Country, same as you.
    - I like old country too.
    - mostly country and bluegrass
    - Folk and country.
    - I grew up on country music.
    - country all the way
  wary:
    - "*He looks over with new respect.* Well. There's two of us left."
  warm:
    - "Three chords and somebody's truck won't start. I don't know what else a person needs."

- id: bus_stop_music_loud
  after: bus_stop_music
  heard:
    - Rock, mostly.
    - I like metal.
    - hip hop and rap
    - Pop, whatever's on the charts.
    - electronic stuff
    - Punk and indie bands.
    - r&b
  wary:
    - "That's got more going on than I can keep up with. No offense to it."
  warm:
    - "*He nods.* I get some of that across the warehouse. Caught my foot going once. Told nobody."

- id: bus_stop_music_quiet
  after: bus_stop_music
  heard:
    - Jazz.
    - Classical, mostly.
    - i like the blues
    - Piano music.
    - Old soul and gospel.
    - mellow acoustic stuff
  wary:
    - "*He nods.* That's music you can think next to."
  warm:
    - "That sounds right on an old tube radio. Warms it up some."

- id: bus_stop_music_anything
  after: bus_stop_music
  heard:
    - A bit of everything.
    - I listen to all kinds.
    - whatever is on
    - Depends on my mood.
    - anything really
    - I'm not picky about music.
  wary:
    - "Easy to ride with, then."
  warm:
    - "*He nods.* That's how I treat a dial. Turn it till something sounds friendly."

- id: bus_stop_books
  heard:
    - Do you like to read?
    - Read any good books lately?
    - whats your favorite book
    - Are you much of a reader?
    - reading anything good
    - Got a favorite author?
    - What kind of books do you like?
    - What are you reading at the moment?
    - Read anything good lately? I've just finished mine and need another.
    - Are you much of a reader at all?
  wary:
    - "Repair manuals, mostly. I know how they end."
    - "*He tips a hand side to side.* A western, now and then. I start more than I finish."
  warm:
    - "Had the same paperback western going since summer. Keep reading the one page. It's a good page."

- id: bus_stop_sorry_stare
  heard:
    - Sorry, I didn't mean to stare.
    - I wasn't staring, I promise.
    - sorry for looking
    - Didn't mean to gawk.
    - I just looked over because of the noise.
    - didnt mean to put you on the spot by looking
    - I hope I wasn't staring.
    - Sorry, I didn't mean to stare, I just turned round at the noise.
    - sorry for looking i wasnt trying to make it weird
    - Sorry if I was staring before, I was only trying to see if you were okay.
    - Sorry, I didn't mean to stare at you like that.
  wary:
    - "*He tugs the jacket straight.* I'd have looked too."
    - "It's a bus stop. Not much else to look at."
  warm:
    - "Grown man ducks behind a bus schedule, people are going to look. No harm done."

- id: bus_stop_excuse_me
  heard:
    - Excuse me.
    - Can I ask you something?
    - excuse me sir
    - Mind if I ask a question?
    - hey quick question
    - Sorry to bother you.
    - Can I ask you something personal?
    - Do you have a second?
    - can i say something
    - This might be a silly question, so stop me if it is.
    - One last thing and then I promise I'll leave you alone.
  wary:
    - "*His eyes come over. The rest of him stays put.* Go ahead. No promises."
    - "I'm listening, more or less."
  warm:
    - "Go on. I'm not going anywhere, apparently."
  withdrawn:
    - "*He doesn't turn.* Make it short."

- id: bus_stop_making_talk
  heard:
    - anyway
    - so anyway
    - so yeah
    - Well, here we are.
    - So, um, yeah.
    - Just making conversation.
    - I'm just making small talk.
    - just trying to be friendly
    - so anyway yeah
  wary:
    - "*He nods at the road.* Here we are, all right. Talk's free, if you've got any."
    - "I don't mind it. I'm just slow hitting it back."
  warm:
    - "You're doing fine. I usually get less out of a whole week at this stop."
  withdrawn:
    - "*He watches the corner.* Mm-hm. Well."

- id: bus_stop_thanks_info
  heard:
    - Thanks for the info.
    - good to know
    - That's useful, thanks.
    - ok thanks ill try that
    - Thanks for the tip.
    - Thanks for the directions.
    - I'll check it out.
    - I'll ask the driver then.
    - thanks for the info about the bus i would have been stood here clueless
    - Thanks for explaining, I learned something today that I didn't know.
  wary:
    - "*He nods.* For what it's worth."
    - "Hope it's some use."
  warm:
    - "That's the information desk. Open till the bus comes."
  withdrawn:
    - "*A slight nod.* Sure thing."
