# What else strangers say at a bus stop: getting around, the street, favors, and questions out of nowhere.

# Getting around
- id: street_other_routes
  heard:
    - Does the 22 stop here?
    - Is there another bus I could take?
    - what other buses come by here
    - Where do I catch the number 9?
    - Is there an express?
    - Do you know the other routes?
    - which bus goes across town
  wary:
    - "The 14's the only one I can speak for. The driver would know the others."
    - "*He tips his head at the timetable.* Any other route, check that or ask the driver. I only know the 14."
  warm:
    - "I'm a one bus man. Ask me anything about the 14. Past that, the driver's your expert."
  withdrawn:
    - "*Not turning.* I only know the 14."

- id: street_far_places
  heard:
    - Does this bus go to the airport?
    - can i get to the mall on the 14
    - Does it stop at the university?
    - Which bus goes to the stadium?
    - Will this one take me to the high school?
    - does the bus go out to the shopping center
    - does it go past walmart
    - Does the 14 go to the train station?
    - Can I get to the college on this?
    - does it stop near the park
  wary:
    - "I only know it for downtown, the hospital, the library and the depot. Ask the driver before you pay."
    - "*He frowns at the sign.* Wouldn't swear to that one. It goes downtown, and the driver can point you from there."
  warm:
    - "I'd hate to send you wrong. Downtown, hospital, library, depot is what I know. Check with the driver."

- id: street_transfer
  heard:
    - Can I get a transfer?
    - Do I have to change buses?
    - are transfers free
    - Where do I transfer?
    - How do connections work on this line?
    - do i pay again if i switch buses
  wary:
    - "Ask the driver about transfers when you pay. I'd only be guessing."
    - "*He shakes his head.* Changing buses is past what I know. The driver's got all that."
  warm:
    - "Tell the driver where you're trying to end up, and let them work out the transfer. They like being asked something besides why they're late."

- id: street_request_stop
  heard:
    - Do I need to wave for the bus to stop?
    - How do I tell the driver I want to get off?
    - do i have to press a button for my stop
    - Do they announce the stops?
    - Which door do I get on?
    - I've never taken this bus before, how does it work?
  wary:
    - "Stand by the sign and it'll stop. On at the front, two dollars in the box, pull the cord for off."
    - "Front door, pay the box. Pull the cord a block early, or tell the driver where you want."
  warm:
    - "Nothing to it. Front door, two dollars, pull the cord to get off. The hard part's this part."
  withdrawn:
    - "*Shortly.* Front door. Pull the cord."

- id: street_pass
  heard:
    - Do they sell a monthly pass?
    - Where can I buy a bus pass?
    - is there a day pass
    - Is a pass worth it?
    - Is there a student discount on the bus?
    - Do you have a bus pass?
    - how do i get a transit card
    - are kids free on the bus
    - Do seniors pay less on the bus?
    - Is there a reduced fare?
  wary:
    - "I pay cash, so I'm no help on passes or discounts. The depot would know."
    - "*He pats a pocket.* Two dollars a ride is all I know. Try the depot for anything fancier."
  warm:
    - "I just feed it two dollars. Buying ahead would feel like a vote of confidence. They'd know at the depot."

- id: street_pay_by_card
  heard:
    - Can I pay by card on the bus?
    - does the bus take tap to pay
    - Do they accept credit cards?
    - Can I pay the fare with my phone?
    - is it cash only
    - Where do I buy a ticket?
  wary:
    - "I've only ever fed it cash, right by the driver. Two dollars. Couldn't swear to anything else."
    - "*He rubs a thumb and finger together.* Cash on board works. For the rest, ask the driver."
  warm:
    - "You pay on the bus, and cash is the sure thing. That box barely believes in paper."

- id: street_coins
  heard:
    - do you know if they take coins
    - Can I pay the fare in quarters?
    - Does the fare box take dollar bills?
    - is loose change ok on the bus
    - Will the machine take dimes and nickels?
    - Can I pay cash?
  wary:
    - "Coins or singles, either one. So long as it comes to two dollars."
    - "*He nods.* The box eats both. It just won't give any back."
  warm:
    - "Bills or coins. I saw a man do it in nickels once. We all got to know each other."
  withdrawn:
    - "*Shortly.* Cash is fine."

- id: street_app
  heard:
    - Is there an app for the bus?
    - can you track the bus online
    - Do you use the transit app?
    - Is there a live tracker for the 14?
    - Does the bus company have a website with times?
    - any way to see where the bus is on my phone
    - Do you use the transit app at all, or do you just show up and hope?
  wary:
    - "If there's a tracker, I don't use it. I look up the street."
    - "*He nods at the corner.* Couldn't tell you about apps. I go by whether there's a bus there."
  warm:
    - "Could be there's something on the phone. I lean out and look. It's never been wrong."

- id: street_app_says
  heard:
    - The app says it's five minutes away.
    - my phone says the bus is delayed
    - The tracker shows it two stops back.
    - According to the app it should be here now.
    - the map says 10 more minutes
    - I just checked online and it's on its way.
    - My app says it's about six minutes away, if that helps any.
    - I just checked and it's stuck a few stops back, shouldn't be too long.
    - The app's been saying two minutes for the last quarter of an hour.
  wary:
    - "*He checks the corner anyway.* I'll believe it when I smell the diesel."
    - "That's more than the sign's told me. We'll see who's right."
  warm:
    - "So it's been sighted. That's something. I was about ready to put up posters."

- id: street_last_bus
  heard:
    - When is the last bus?
    - How late do the buses run?
    - is this the last one tonight
    - Does the 14 run at night?
    - What time does service stop?
    - can i get a bus back later this evening
  wary:
    - "There's hours of them yet. The last one's at the bottom of the timetable."
    - "*He points the cup at the timetable.* Runs till after midnight. Bottom line has the last one."
  warm:
    - "Plenty more tonight. Look at the bottom of the sheet for the last, then catch the one before it. That's experience talking."

- id: street_how_often
  heard:
    - How often does the bus come?
    - how frequent is the 14
    - Is there another one after this?
    - If I miss this one, how long until the one after?
    - Does it run every hour?
    - how far apart are the buses
    - what happens if we miss it
    - When's the one after that?
    - Do you know if there's another one after this if we've missed it?
    - Sorry, I don't understand this table of hours, how often comes the bus?
  wary:
    - "There's one every twenty minutes. On paper."
    - "*He tips a hand side to side.* Twenty minutes apart, when they're behaving."
  warm:
    - "Every twenty minutes. Or nothing for forty and then two together, like they got lonesome."
  withdrawn:
    - "*Flatly.* Every twenty minutes."

- id: street_weekend_service
  heard:
    - Does the bus run on Sundays?
    - is the schedule different on weekends
    - Do buses run on holidays?
    - What time is the first bus in the morning?
    - Is there Saturday service?
    - how early does the 14 start
  wary:
    - "*He nods at the timetable.* That's all on the sheet. I wouldn't trust my memory over it."
    - "Check the timetable for that. Then allow extra."
  warm:
    - "It's printed there, in type made for ants. Whatever it says, add ten minutes."

- id: street_ride_length
  heard:
    - How long does it take to get downtown?
    - how long is the bus ride
    - How many stops to the library?
    - Is it a long trip on the 14?
    - How far is downtown from here?
    - how long till we get there once it comes
  wary:
    - "I never measured it. Not far, but at this hour the lights decide."
    - "*He eyes the traffic.* No great distance. In this, allow yourself half an hour."
  warm:
    - "It's a short trip that takes a long time. The 14 likes to stop and look at things."

- id: street_crowded_bus
  heard:
    - Does the bus get crowded?
    - Think we'll get a seat?
    - its gonna be packed isnt it
    - I hope the bus isn't full.
    - Is it standing room only at this hour?
    - the bus is always so crowded at rush hour
    - It's going to be absolutely packed when it finally gets here.
  wary:
    - "Late as it is, it'll be on the full side."
    - "*He looks up the street without enthusiasm.* Five o'clock and behind. Figure on company."
  warm:
    - "The later it is, the more people it's collected. I'm hoping they all got off at the last stop."

- id: street_bus_warm
  heard:
    - I hope the heater works on it.
    - Is the bus heated?
    - will it be warm on the bus
    - Can't wait to get on and warm up.
    - Is it cold inside the bus?
    - At least it'll be warm on board.
    - hope you get a seat and the heater actually works
    - I just hope the heating's working on it when it does come.
  wary:
    - "There's heat on it. Sit on the right, that's the side that works."
    - "*He nods.* It's warmer than this. Not a high bar."
  warm:
    - "One side's July and the other's about like here. Get a seat on the right and you'll thaw by downtown."
  withdrawn:
    - "*Shortly.* It's heated."

- id: street_bus_safe
  heard:
    - is the bus safe at night
    - Is it okay to ride the 14 alone?
    - Is there ever trouble on this bus?
    - Do you feel safe on the late bus?
    - is the bus sketchy
    - Should I worry about pickpockets on the bus?
  wary:
    - "I ride it day and night and haven't seen trouble. Mostly tired people."
    - "It's all right. Sit up by the driver if you're uneasy."
  warm:
    - "Nurses and warehouse hands, and late at night hardly anybody. I'd have noticed anything else."
  withdrawn:
    - "*Shortly.* Safe enough."

- id: street_lost_and_found
  heard:
    - Is there a lost and found for the buses?
    - I left my umbrella on the bus.
    - i think i left my bag on the 14 yesterday
    - What do I do if I forgot something on the bus?
    - Where do lost things end up?
    - Somebody left a glove on the bench.
  wary:
    - "Anything left behind winds up at the depot. End of the line."
    - "*He points down the route.* Depot keeps a box. The driver can radio it in."
  warm:
    - "It all goes to the depot. They must have enough gloves out there to outfit a battalion."
  withdrawn:
    - "*Shortly.* Try the depot."

- id: street_bus_canceled
  heard:
    - Do you think the bus got canceled?
    - maybe it broke down
    - Is the bus even coming?
    - Are the drivers on strike or something?
    - What if it never shows up?
    - i dont think this bus exists
    - Maybe there's a detour.
    - Do you know if it's running today?
    - Is the 14 still in service?
    - are the buses even running
    - do you think they just cancelled it and didnt tell anyone
  wary:
    - "It's only behind, most likely. It generally turns up."
    - "*He checks the corner.* I wouldn't give up on it yet. This is ordinary late."
  warm:
    - "It'll come. It waits till you've lost all hope, and then it comes."

- id: street_bus_coming
  heard:
    - Is that the bus?
    - I think I see it coming.
    - is that ours
    - Is that the 14 down there?
    - oh wait here it comes
    - I think I hear the bus.
    - Looks like the bus is finally coming.
    - oh finally, there it is
    - Here comes our bus.
    - Oh no, it's a different bus.
    - never mind, thats not the 14
    - Is that it down there? Oh no, never mind, it's a garbage truck.
    - i think i can see it coming way down by the lights
    - Right, reckon that might be ours coming now, mind how you go.
  wary:
    - "*He leans out, and leans back.* False alarm. That's not it."
    - "Not ours. Wrong headlights."
  warm:
    - "*He looks, against his better judgment.* Panel van. It got me too."
  withdrawn:
    - "*One glance.* That's not it."

- id: street_drivers
  heard:
    - Are the drivers nice on this route?
    - bus drivers have a tough job
    - Do you know the driver?
    - The driver yesterday was so rude.
    - I wouldn't want to drive a bus.
    - whats the driver like
  wary:
    - "The ones I get are all right. It's a long day in that seat."
    - "*He shrugs.* We're on nodding terms. They catch the blame for a schedule they didn't write."
  warm:
    - "Forty feet of bus and everybody mad before they get on. I cut the drivers some slack."

- id: street_complain
  heard:
    - We should complain to the bus company.
    - Who do I call to complain about the bus?
    - im going to write to the city about this route
    - The city needs to fund transit.
    - They ought to run more buses.
    - Public transportation here is a joke.
    - Somebody really ought to write to the bus company about this route.
  wary:
    - "The depot's the place to tell it. I wouldn't wait by the phone."
    - "*He nods at the timetable.* It could stand improving. The depot might take a complaint."
  warm:
    - "Take it up with the depot. Only you'd have to ride the 14 to get there, so they're pretty safe."

- id: street_fare_rise
  heard:
    - I heard they're raising the bus fare.
    - I heard they might cut this route.
    - theyre changing the bus schedule next month
    - Two dollars is a lot for a bus ride.
    - The fare used to be fifty cents.
    - Do you think they'll get rid of the 14?
    - buses should be free
  wary:
    - "*He frowns at the sign.* Nobody's consulted me. I'd like it left no worse than it is."
    - "They'll do what they do, and I'll be standing here with my two dollars."
  warm:
    - "I complain about the 14, but I'd be lost without it. Don't let that get back to the depot."
  withdrawn:
    - "*A shrug.* Not up to me."

- id: street_swear_at_bus
  heard:
    - This damn bus.
    - where the hell is this stupid bus
    - Fuck this bus.
    - I hate this goddamn bus.
    - this bus is bullshit
    - The 14 sucks.
    - ffs come on bus
    - bloody buses eh
    - Buses, am I right?
    - ugh public transport
  wary:
    - "*He nods at the empty road.* It's been called worse. Some of it by me."
    - "I've tried that. It doesn't come any faster."
  warm:
    - "That's about how I'd have put it. I'd have gone on longer, but I had Army training."

- id: street_swear
  heard:
    - Damn.
    - oh shit
    - Holy crap.
    - fuck
    - Jesus Christ.
    - oh my god
    - Good grief.
  wary:
    - "*He lets out a breath.* That about covers it."
    - "Took the words out of my mouth."
  warm:
    - "*He tips the cup your way.* Short and accurate."

- id: street_taxi
  heard:
    - Can you get a taxi around here?
    - Maybe I should just call an Uber.
    - do cabs come down this street
    - How much would a cab cost?
    - Do you know a taxi number?
    - im thinking of ordering a lyft for myself
    - Would a rideshare be quicker?
  wary:
    - "I'm no help on cabs. Quicker, I'd guess, and a good deal more than two dollars."
    - "*He scans the traffic.* Don't see one. You'd have to order it, and I couldn't tell you the price."
  warm:
    - "I don't know the cabs here. But order one and the bus'll come that second, so I'd be obliged."

- id: street_train
  heard:
    - How do I get to the train station?
    - Is there a train I could take?
    - wheres the subway
    - Do you know the train times?
    - Would the train be faster?
    - is there a light rail here
  wary:
    - "I'm no use on trains. Get downtown and ask there."
    - "*He shakes his head.* Trains I don't know. The driver might."
  warm:
    - "All I know about trains is there's a rail bridge. I'd ask downtown."

- id: street_walk_instead
  heard:
    - Would it be faster to walk?
    - Maybe I should just walk.
    - could have walked there by now
    - Is it walkable from here?
    - Have you thought about walking instead?
    - at this point im gonna walk it
    - How much longer do you give it before you give up and walk?
  wary:
    - "Walking's a gamble. It's four miles for me, so I'm sticking."
    - "*He looks down the sidewalk.* Depends how far you've got. Mine's four miles. I'll give it a while yet."
  warm:
    - "Start walking and it passes you between stops. I've got four miles, so I'm calling its bluff."

- id: street_bike_on_bus
  heard:
    - Can I bring a bike on the bus?
    - are dogs allowed on the bus
    - Can you take a stroller on board?
    - Is the bus wheelchair accessible?
    - Can I bring my drink on the bus?
    - do they let you take luggage on
  wary:
    - "That's one for the driver. I don't know the rule book."
    - "*He lifts a shoulder.* Ask at the door. They mostly try to make things work."
  warm:
    - "Driver's the one to ask. I get this cup aboard by looking like I'm allowed."

- id: street_parking
  heard:
    - Is there anywhere to park around here?
    - parking downtown is a nightmare
    - Do they ticket on this street?
    - Is the parking free after five?
    - I can never find a parking spot.
    - where can i leave my car
  wary:
    - "Parking's outside my department. I'd go by the signs."
    - "*He glances along the curb.* I don't keep up with the parking. One thing the bus has going for it."
  warm:
    - "That's the 14's one virtue. When you get there, it's somebody else's job to park."

# What is nearby
- id: street_pharmacy
  heard:
    - is there a pharmacy near here
    - Where's the nearest drugstore?
    - I need to find somewhere to fill a prescription.
    - Where can I buy aspirin around here?
    - any drug store close by
    - Do you know if a pharmacy is still open?
    - Is there a pharmacy within walking distance of here?
  wary:
    - "Don't know of one on this block. Downtown's your best bet, and the 14 goes there."
    - "*He points with the cup.* Gas station might have aspirin. For a real drugstore, try downtown."
  warm:
    - "I'd try downtown, or by the hospital. This bus does both, once it exists."

- id: street_atm
  heard:
    - Is there an ATM nearby?
    - where can i get cash
    - Where's the closest bank?
    - I need to find a cash machine.
    - Do you know anywhere that does cash back?
    - any atm around here
  wary:
    - "For cash, I'd try the gas station. Banks are downtown."
    - "*He nods up the block.* Gas station's the nearest chance of a machine."
  warm:
    - "Try the gas station. Expect to pay three dollars to visit your own money."

- id: street_restroom
  heard:
    - Is there a bathroom nearby?
    - Where's the nearest restroom?
    - i really need to pee
    - Do you know of a public toilet?
    - Would any of these shops let me use the bathroom?
    - any restrooms around
  wary:
    - "Gas station, up the block. Ask at the counter."
    - "*He points with the cup.* Gas station's closest. The library, if it can wait."
  warm:
    - "Gas station. I won't vouch for it, but it's there."
  withdrawn:
    - "*A tilt of the head.* Gas station."

- id: street_trash_can
  heard:
    - Where's a trash can?
    - is there a bin around here
    - Where can I throw this away?
    - Is there any recycling nearby?
    - do you see a garbage can
    - I need somewhere to toss this wrapper.
  wary:
    - "*He points with the cup.* Can's right there, by the post."
    - "Four feet to your left. It takes everything."
  warm:
    - "By the post. You'll be the first to use it this week."
  withdrawn:
    - "*A tilt of the head toward the can.*"

- id: street_hospital
  heard:
    - Where's the hospital?
    - How do I get to the hospital from here?
    - is there an urgent care nearby
    - Is the hospital far?
    - Where is the nearest clinic?
    - which stop for the hospital
  wary:
    - "Hospital's on the 14, just past downtown. If it can't wait, call 911 and skip the bus."
    - "*He looks over, more sharply.* The hospital's what I know. This bus goes right by, after downtown."
  warm:
    - "The 14 passes the hospital, between downtown and the library. Tell the driver and they'll call the stop."
  withdrawn:
    - "*He points down the route.* Hospital's past downtown. On the 14."

- id: street_town_services
  heard:
    - Are the schools good here?
    - Is the hospital here any good?
    - Is this a good town for raising a family?
    - Which part of town is best to live in?
    - are the doctors here decent
    - Do you know a good dentist?
  wary:
    - "I've heard no great complaints. I'm not one to rank things."
    - "*He tips a hand.* About what you'd get anywhere this size. Somebody who gets out more could tell you better."
  warm:
    - "Ask Mrs. Novak at the laundromat. She's got the whole town graded."
  withdrawn:
    - "*A shrug.* Good enough."

- id: street_store
  heard:
    - Is there a grocery store around here?
    - where can i buy a bottle of water
    - Is there a convenience store nearby?
    - Where's the gas station?
    - Is anything still open on this street?
    - any place to get a snack close by
    - Where can I get a coffee around here?
    - Where can I buy a SIM card?
    - Is there a supermarket close by?
    - where can i get cigarettes around here
  wary:
    - "Gas station up the block has the basics. Anything better is downtown."
    - "*He tips his head up the street.* Nearest thing is the gas station, that way."
  warm:
    - "Gas station, up the block. *He shows the cup.* Keep your hopes modest."

- id: street_diner
  heard:
    - What's the diner like?
    - Is the food at the diner good?
    - Is the diner expensive?
    - What should I order at the diner?
    - is the food there expensive
    - What's that diner called?
    - When is the diner open?
    - Is that diner by the library as good as people say?
  wary:
    - "Plain food, fair prices, open early. Sign just says Diner. Get the eggs."
    - "It's cheap and it's quiet. Eggs any time they're open, and the cherry pie."
  warm:
    - "Ten dollars and you leave full. Try the cherry pie. Any booth but the back one."
  withdrawn:
    - "*Shortly.* It's a diner. It's fine."

- id: street_tire_shop
  heard:
    - Is that tire shop any good?
    - Do you know a good mechanic in town?
    - where should i take my car to get fixed
    - What's that shop across the street?
    - Is there a garage near here?
    - Where can I get a flat fixed?
    - Is that tire place any good, do you know?
  wary:
    - "*He nods across the way.* That's the tire shop. I've not heard anybody curse it."
    - "Tire shop's right there. They'd know who's good for the rest."
  warm:
    - "The tire shop hangs its tools up at night. I'd trust a place that does that."
  withdrawn:
    - "*A tilt of the head.* Tire shop's there."

- id: street_library
  heard:
    - Where's the library?
    - What time does the library close?
    - is the library open today
    - Is the library any good?
    - How do I find the public library?
    - which stop is the library
    - Is the library worth a visit? I keep meaning to go in.
  wary:
    - "Library's on the 14, the stop after the hospital. Decent place. I don't know its hours."
    - "*He points down the route.* Past the hospital, by the diner. Couldn't swear to the hours."
  warm:
    - "It's just past the hospital, on this bus. Warm and quiet. I'd call ahead about closing time."

- id: street_where_are_we
  heard:
    - What street is this?
    - Where are we?
    - whats this road called
    - Is this Alder Street?
    - What's the name of this stop?
    - where am i exactly
  wary:
    - "This is Alder Street. The 14's stop."
    - "*He nods at the sign.* Alder Street. Downtown's that way."
  warm:
    - "Alder Street. Not an alder on it, that I've found."
  withdrawn:
    - "*Shortly.* Alder Street."

- id: street_river
  heard:
    - Which way is the river?
    - Is the river walk nice?
    - how do i get down to the river
    - Is there a park near here?
    - Where's a good place to go for a walk?
    - any walking trails around
    - What's the river called?
    - Is the river close by?
  wary:
    - "*He tips his head.* River's that way. There's a path along it."
    - "The path by the river's the best walking I know. Over that way."
  warm:
    - "Head that way till your feet get wet, then back up one step. There's a path. It's best early."

# The day and the weather
- id: street_date
  heard:
    - What's the date today?
    - What day is it?
    - whats todays date
    - Is it Tuesday?
    - What day of the week is it?
    - Do you know what the date is?
    - what month is it
  wary:
    - "Tuesday. October twenty-second."
    - "*He doesn't look up.* It's Tuesday, the twenty-second of October."
  warm:
    - "Tuesday, October twenty-second. Unless this bus takes much longer."
  withdrawn:
    - "*Shortly.* Tuesday the twenty-second."

- id: street_what_year
  heard:
    - What year is it?
    - Do you know what year we're in?
    - can you tell me what year this is
    - Do you know what year it is right now?
    - whats the year
    - Tell me the year.
  wary:
    - "*A level look.* I know what year it is. It's Tuesday, it's Alder Street, and that was a truck."
    - "Same one it was this morning. I'm all here."
  warm:
    - "The one where the bus is late. I know that doesn't narrow it down."
  withdrawn:
    - "*Flatly.* I know the year."

- id: street_year_flying
  heard:
    - Can't believe it's almost November.
    - this year has flown by
    - Where did the year go?
    - Summer went so fast.
    - Time flies, doesn't it?
    - how is it the end of october already
    - I can't believe it's nearly November already, where did the year go?
    - Can't believe it's Halloween next week already.
    - It'll be Thanksgiving and then Christmas before we know it.
    - cant believe its nearly halloween already
  wary:
    - "*He watches a leaf go by.* The year doesn't wait for anybody."
    - "Goes quick. All but this part."
  warm:
    - "Months go by like nothing, and then twenty minutes at this stop takes a week."

- id: street_good_morning
  heard:
    - Good morning.
    - morning
    - Morning, sir.
    - top of the morning
    - Nice morning, isn't it?
    - good morning to you
  wary:
    - "*He checks his watch.* It's past five in the afternoon. But I'll take it."
    - "Afternoon, by my watch. Hello either way."
  warm:
    - "It's nearly suppertime. But I work the late shift, so I'm in no position to correct anybody."

- id: street_snow
  heard:
    - Do you think it'll snow?
    - feels like snow
    - When does it start snowing around here?
    - I'm not ready for snow.
    - They say it's going to be a snowy winter.
    - Do you get much snow here?
    - cant wait for the first snow
    - Do you think we'll have a hard winter?
    - Are the winters bad here?
    - I heard it might snow next week.
    - Snow's on the way, they say.
    - It's cold enough to snow, or it feels that way to me.
    - The air is so fresh today, it smells like the snow is coming.
  wary:
    - "*He sniffs the air.* Early for snow yet. We'll get our share."
    - "No snow tonight. Give it a month."
  warm:
    - "There'll be plenty, in a month or so. Then the 14 will finally have an excuse."

- id: street_wind
  heard:
    - That wind is bitter, huh?
    - so windy today
    - This wind cuts right through you.
    - Is it always this gusty here?
    - The wind nearly took my hat off.
    - this shelter does nothing against the wind
    - That wind goes straight through you, I don't care what you're wearing.
    - Why is this corner always ten degrees colder than the rest of town?
    - The wind nearly took my hat off coming over the bridge.
  wary:
    - "*He turns a shoulder into it.* Comes straight up from the river. Alder's a chute."
    - "This corner catches all of it. It's a little better by the wall."
  warm:
    - "Whoever built this shelter had heard of wind but never met any."

- id: street_dark_early
  heard:
    - gets dark so early now
    - The days are getting shorter.
    - It'll be dark soon.
    - I hate going home in the dark.
    - What time does the sun set?
    - we're losing the light already
    - I miss the long summer evenings.
    - It's getting dark so early now, it's barely gone five.
    - The nights are really drawing in, aren't they?
    - i go to work in the dark and come home in the dark its depressing
    - What time does the sun even go down these days?
    - gets dark so early now doesnt it
  wary:
    - "*He checks the sky over the roofs.* Dark by half past six now. Earlier every day."
    - "Sun's down about six. It doesn't hang around."
  warm:
    - "Light's gone around six these days. Even the sun gets home ahead of this bus."

- id: street_lights_on
  heard:
    - The streetlights just came on.
    - that streetlight is flickering
    - The shops are putting their lights on.
    - They should light this stop better.
    - The light in the shelter is broken.
    - It's getting dim out here.
    - The streetlights are just starting to come on, look.
  wary:
    - "*He glances up.* The lights on Alder do as they please. Another half hour and we'll want them."
    - "I'd take a few more bulbs on this block."
  warm:
    - "Give me a ladder and I'd have this whole street lit properly."
  withdrawn:
    - "*He doesn't look.* Getting late."

- id: street_clocks_change
  heard:
    - When do the clocks go back?
    - daylight saving ends soon right
    - I hate the time change.
    - Do we gain an hour or lose one?
    - Don't the clocks change next week?
    - they should get rid of daylight savings
    - Do the clocks go back this weekend or is it the one after?
    - Once the clocks change it'll be pitch black at this hour.
    - Do the clocks go back this weekend or is it the next one?
  wary:
    - "Clocks go back an hour the first weekend in November. Like it or not."
    - "*He taps his watch.* Back one hour, start of November. I never saw the use."
  warm:
    - "Early November, back an hour. Try explaining that to a beagle at suppertime."

- id: street_sky
  heard:
    - Look at that sunset.
    - the sky is gorgeous right now
    - What pretty clouds.
    - The light is beautiful this evening.
    - is that the moon already
    - Have you noticed the color of the sky?
    - There's a full moon tonight.
    - Did you see the northern lights?
    - You can see a star already.
    - look at that rainbow
    - Look at that sky over there, it's going all pink and orange.
    - Looks like we might get a decent sunset out of this wait at least.
  wary:
    - "*He looks up, for about a second.* Huh. So there's a sky."
    - "Hadn't looked. I mostly watch the street."
  warm:
    - "*He tips his head back and stays that way a moment.* That's not bad. I'd have missed it."

- id: street_miss_summer
  heard:
    - I miss summer.
    - wish it was warm again
    - I'd rather be on a beach right now.
    - I can't wait for spring.
    - give me hot weather any day
    - I'm not built for winter.
    - Hard to believe I was walking around in a t-shirt last week.
    - I miss summer when it stayed light until nine.
  wary:
    - "*He tucks his chin in.* Long wait for warm, from here."
    - "It's a ways off. The bus might get here first."
  warm:
    - "I'd settle for May. Warm enough to fish, and the bugs haven't heard yet."

- id: street_weather_later
  heard:
    - They say it might rain on the weekend.
    - Supposed to warm up later this week.
    - whats the weather tomorrow
    - I heard there's a frost coming.
    - What's the forecast for next week?
    - the weatherman says storms by friday
  wary:
    - "I only heard as far as tonight. Cold and dry."
    - "*He gives the sky a glance.* Past tonight, I couldn't say. They change their minds."
  warm:
    - "I take it a night at a time. Anything further out is the weatherman and the bus company comparing notes."

- id: street_climate
  heard:
    - Do you believe in climate change?
    - the weather's been so weird these last few years
    - Global warming, huh?
    - The seasons aren't what they used to be.
    - Are you worried about the environment?
    - the planet is cooked
  wary:
    - "That's bigger than I can see from here. I leave it to people with thermometers."
    - "*He looks at the sky, then the road.* I don't know enough to hold forth. I do ride the bus."
  warm:
    - "I'm no scientist. But I ride a bus and fix old radios, so I figure my end's held up."

# On the street
- id: street_construction
  heard:
    - So much construction around here.
    - What are they building over there?
    - theyre always digging up this road
    - When will the roadwork be finished?
    - Those orange cones have been there forever.
    - is the construction why the bus is slow
    - They've been digging up this road since about March, I swear.
    - Any idea what they're actually doing with all those cones down there?
    - all those cones and i have never seen one person working
    - Do you think they'll ever finish the construction on Main?
    - They only just repaved this and now they're tearing it up again.
  wary:
    - "*He eyes a line of cones down the block.* No idea what they're doing or for how long. It doesn't speed the bus up."
    - "Somebody's always digging something. They don't tell me what."
  warm:
    - "I've never seen anybody working there. I think it's just where the city keeps its cones."

- id: street_building
  heard:
    - That's a nice building over there.
    - What's that tower?
    - It's a lovely old street, isn't it?
    - What's that big brick building?
    - I like the old shop fronts.
    - How old are these buildings?
    - Look at that mural.
    - Some of these old brick buildings are lovely if you look up.
    - Do you know anything about the history of this place?
  wary:
    - "*He looks along the roofs.* It's all from the mill days, around here. I don't know the history."
    - "Couldn't tell you much about it. This block's been here a good while longer than I have."
  warm:
    - "I know every window on this street and not one thing about who built it. It's held up, though."
  withdrawn:
    - "*He doesn't look.* It's old."

- id: street_trees
  heard:
    - What kind of trees are those?
    - Those trees are beautiful.
    - is that a maple
    - Look at that big oak.
    - What's that tree with the red leaves?
    - Those flowers are still blooming.
    - Do you know what kind of tree that is, with the yellow leaves?
    - Are there any actual alders on Alder Street, do you think?
  wary:
    - "*He glances over.* Maples, mostly, along here. Anything smaller I can't name."
    - "City planted that. It does all right, for growing by a bus stop."
  warm:
    - "Red ones are maples, and that's the end of my botany. They do dress the place up."
  withdrawn:
    - "*Shortly.* Maples, I think."

- id: street_potholes
  heard:
    - Look at the size of that pothole.
    - these roads are terrible
    - Will they ever repave this street?
    - The potholes here could swallow a car.
    - This sidewalk is all cracked.
    - the city never fixes the roads
    - That pothole's big enough to go fishing in.
    - You'd think with the taxes we pay they could fix the roads.
  wary:
    - "*He nods at the pavement.* Another winter won't improve it."
    - "They patch it, it freezes, they patch it. Steady work for somebody."
  warm:
    - "Ride in the back of the 14 and you'll get to know every hole in this street by name."

- id: street_litter
  heard:
    - There's so much litter here.
    - people just throw their garbage anywhere
    - This bus stop is filthy.
    - Why can't people use the trash can?
    - someone should clean this place up
    - Look at all these cigarette butts.
    - People just drop their rubbish everywhere, there's a bin right there.
  wary:
    - "*He glances at the can, four feet off.* And the can's right there."
    - "Wouldn't take ten minutes to pick up. Nobody's ten minutes, I guess."
  warm:
    - "Army had us walk in a line picking up anything that didn't grow. I could have this stop passing inspection by six."

- id: street_shelter
  heard:
    - This bench is freezing.
    - who designed this bus shelter
    - This bench is so uncomfortable.
    - They should put a heater in here.
    - Somebody tagged the shelter again.
    - this shelter has seen better days
    - Well, at least there's a shelter.
    - glad this stop has a roof
    - would it kill them to put a heater in here
    - You'd think they could put in one of those screens that tells you when it's coming.
    - Whoever designed this bus shelter has clearly never had to wait in one.
    - Why do they make these benches so narrow and uncomfortable?
    - They should really put proper sides on these shelters.
    - A vending machine and some cushions and this stop would be perfect.
    - This shelter doesn't actually shelter you from much, does it?
    - This bench is like sitting on a block of ice.
    - They could really do with giving this stop a good clean.
    - Can't tell if those cobwebs are Halloween decorations or just the shelter.
  wary:
    - "*He raps the wall with a knuckle.* It's standing. That's about all you can say for the place."
    - "Nobody who picked out this stop ever waited at it."
  warm:
    - "The wall's the best part, and I got here first."

- id: street_pigeons
  heard:
    - Look at that pigeon.
    - these pigeons are fearless
    - Do you ever feed the pigeons?
    - That bird is eyeing your coffee.
    - so many pigeons around here
    - Pigeons are basically rats with wings.
    - What's that bird doing?
    - That pigeon's been eyeing me up since I got here.
  wary:
    - "*He watches one work the gutter.* They get nothing from me, and they keep checking."
    - "Pigeons work this stop like a job. I leave them to it."
  warm:
    - "That gray one's got wings and he's still hanging around a bus stop. I try not to judge."

- id: street_geese
  heard:
    - Look, the geese are heading south.
    - hear those geese
    - What kind of bird is that up there?
    - Is that a hawk?
    - Look at all the crows on the wire.
    - The birds are flying south already.
    - big flock of birds up there
    - Hear the geese? They must be heading south already.
    - Do you know what kind of birds those are up on the wire?
  wary:
    - "*He looks up.* Too far off for me to name. They all follow the river, this time of year."
    - "Lot of birds on the move this week. They know something."
  warm:
    - "*He watches until they're over the roofs.* No timetable, and they leave on time every year."
  withdrawn:
    - "*He doesn't look up.* Birds."

- id: street_squirrel
  heard:
    - Look, a squirrel.
    - that squirrel is going for it
    - Did you see that fat squirrel?
    - The squirrels are busy this time of year.
    - theres a squirrel on the wire
    - That squirrel nearly got run over.
    - That squirrel is so fat, he's definitely ready for winter.
    - The squirrels have already eaten half the face off my pumpkin.
  wary:
    - "*His eyes find it at once.* Busy season for them."
    - "Only one on this street getting anywhere."
  warm:
    - "Good thing my dog's not here. He'd have to lie down and think about chasing it."

- id: street_cat
  heard:
    - Look, a cat!
    - theres a cat under that car
    - Is that a stray?
    - Was that a rat?
    - I just saw a raccoon by the trash.
    - aw a kitty over there
    - Something just ran under the bench.
    - There's a cat in that upstairs window watching us.
  wary:
    - "*His eyes get there first.* That one lives around here. Knows its business."
    - "I saw it. It's working the trash cans."
  warm:
    - "That's a regular. Never pays a fare."
  withdrawn:
    - "*One glance.* Leave it be."

- id: street_passing_dog
  heard:
    - Look at that dog over there.
    - aw what a cute puppy across the street
    - That dog is wearing a sweater.
    - What breed do you think that one is?
    - Did you see that dog go by?
    - that ladys dog is huge
    - Aw, look at that dog over there in his little sweater.
    - That dog's taking his owner for a walk rather than the other way round.
  wary:
    - "*He follows it down the block.* Some of everything in that one. Good dog."
    - "I saw. That one's got somewhere to be."
  warm:
    - "*His face loosens.* Couldn't name the breed, but I'd vote for it."

- id: street_passing_kids
  heard:
    - Those kids over there are having fun.
    - look at that little kid in the costume
    - School must have just let out.
    - Those teenagers are so loud.
    - that toddler across the street is adorable
    - Where do those kids get the energy?
  wary:
    - "*He glances across the street.* Kids. They don't feel the cold, either."
    - "Long as they stay out of the road."
  warm:
    - "Whatever kids run on, the bus company ought to look into it."

- id: street_passer_by
  heard:
    - What do you think that guy over there is doing?
    - look at that woman across the street
    - Who's that man on the corner?
    - Do you know that person over there?
    - That guy's wearing shorts in this weather.
    - Somebody's in a hurry over there.
    - check out that dudes hat
    - that lady walks past here at the exact same time every day
  wary:
    - "*He doesn't need to turn.* I saw. Nobody I know. Just somebody getting home."
    - "Been there a couple of minutes. No trouble to anybody."
  warm:
    - "I had them down as harmless a block ago. It takes all kinds to fill a sidewalk."
  withdrawn:
    - "*One glance.* Seen them."

- id: street_being_watched
  heard:
    - That lady is staring at us.
    - people are looking over here
    - Nobody else even noticed.
    - Everyone on the street turned around at that bang.
    - I don't think anyone else saw.
    - is that guy watching us
  wary:
    - "*His eyes go down the sidewalk and back.* They've all got their own suppers to think about."
    - "Whoever looked will have forgotten by the corner."
  warm:
    - "I've checked. We're not the attraction we might think."
  withdrawn:
    - "*He turns up his collar.* Let them be."

- id: street_people_watching
  heard:
    - I like people watching at bus stops.
    - Do you like people watching?
    - I always wonder where everyone is going.
    - Everyone's rushing home.
    - It's interesting just watching the world go by.
    - i make up stories about strangers
    - I quite like people watching while I wait, do you?
  wary:
    - "I do a fair amount of looking at people myself."
    - "*He watches the sidewalk.* Every one of them's got somewhere they're expected. Or acts like it."
  warm:
    - "I watch them all day. Never thought of doing it for fun."
  withdrawn:
    - "*He keeps his eyes on the street.* Mm. People."

- id: street_cyclist
  heard:
    - That cyclist nearly got hit.
    - look at that guy on the bike
    - Cyclists never stop at the light.
    - You'd have to be brave to bike on this road.
    - those scooters are a menace
    - They need a bike lane here.
    - That cyclist's got no lights on, he's braver than me.
  wary:
    - "*He eyes the edge of the lane.* Two wheels, in this traffic. I wouldn't."
    - "Not much room on Alder for anything without doors."
  warm:
    - "Say what you like about two wheels. They'll be home before we are."

- id: street_bad_driver
  heard:
    - people drive like maniacs on this road
    - That car just ran the red light.
    - Did you see that guy speeding?
    - Nobody uses a turn signal anymore.
    - that driver is texting
    - Why is everyone honking?
    - people drive like maniacs down this street
    - Did you see that guy just blow straight through the red light?
    - man these trucks come through here way too fast
  wary:
    - "*His eyes are already on it.* Everybody's in a hurry, and nobody's looking."
    - "Five o'clock brings it out in them. I stay back from the curb."
  warm:
    - "Two tons apiece and not a plan among them. It's why I like this wall."

- id: street_crossing
  heard:
    - Is it safe to cross here?
    - that light takes forever
    - Where's the crosswalk?
    - This intersection is dangerous.
    - They need a crossing here.
    - does that walk button even work
    - The light's been red for ages.
    - That crossing takes forever to change, I nearly got run over.
  wary:
    - "*He nods at the lights.* Cross at the corner, and give it time. It's a slow one."
    - "That light's in no hurry. I'd still wait for it, the way they come through."
  warm:
    - "Ninety seconds, that light. I've had occasion to count. Worth waiting out, though."
  withdrawn:
    - "*A tilt of the head.* Use the corner."

- id: street_nice_car
  heard:
    - Nice car.
    - check out that old convertible
    - That's a sweet motorcycle.
    - Did you see that sports car?
    - i wish i had a car like that one
    - Now that's a classic pickup.
    - Ooh, that's a nice old pickup going past, you don't see many of those.
  wary:
    - "*He listens to it go by.* Somebody keeps that tuned, anyhow."
    - "Runs quiet enough. That's all I ask of one today."
  warm:
    - "I go by the sound more than the paint. That one's been looked after."

- id: street_siren
  heard:
    - Do you hear that siren?
    - There goes an ambulance.
    - lots of sirens today
    - I wonder where that fire truck is going.
    - Is that a police car?
    - hope everyone's ok wherever those sirens are headed
  wary:
    - "*He has already turned his head.* Some kind of call, a few streets over. Going away from us."
    - "I hear it. Hospital's down the line, so they come through."
  warm:
    - "*He waits until it fades.* Somebody's having a worse afternoon than us. Hope they get there quick."

- id: street_overhead
  heard:
    - Is that a helicopter?
    - that plane is flying low
    - Look at that airplane.
    - I wonder where that plane is going.
    - is that a drone
    - Can you hear that train?
    - What's that humming noise?
  wary:
    - "*He has it placed already.* I hear it. Long way off, and nothing to do with us."
    - "It's passing. I've been keeping track."
  warm:
    - "Somebody going somewhere, with an engine that works. Must be nice."
  withdrawn:
    - "*His jaw tightens.* I hear it."

- id: street_sounds
  heard:
    - I can hear church bells.
    - Someone is playing guitar down the street.
    - Do you hear that music?
    - where is that singing coming from
    - That car's stereo is so loud.
    - Somebody's dog is barking.
    - is that a car alarm
  wary:
    - "*He turns his good ear.* I've got it. Down the block somewhere. The steady ones don't trouble me."
    - "I hear it. It's an improvement on the truck."
  warm:
    - "*He listens a moment.* Long as it gives me some notice, it can carry on."
  withdrawn:
    - "*Not turning.* I hear."

- id: street_gunshot
  heard:
    - Was that a gunshot?
    - i thought that was a gun
    - Is somebody shooting?
    - Do you think that was a gun?
    - Did someone just fire a gun?
    - omg was that gunfire
    - For a second I thought we were being shot at.
    - Honestly for a second there I thought it was a gunshot.
    - I really thought somebody was shooting, I was about to hit the ground.
    - That sounded just like a gun going off.
    - my first thought was someone got shot
    - For one moment I believed it is shooting.
    - I swear it sounded exactly like gunfire, my stomach dropped.
    - Are you sure that was a backfire and not a real gunshot?
  wary:
    - "*His eyes sweep the street once more.* Backfire. That truck. Nobody's shooting."
    - "It was the truck. Close enough to fool you, but it was the truck."
  warm:
    - "Only a backfire. There's a difference, if you listen. I generally hear it about a second too late."
  withdrawn:
    - "*Tightly.* It was the truck."

- id: street_explosion
  heard:
    - Was that a firework?
    - did a tire just blow
    - Did something explode?
    - Was that a car crash?
    - Was that thunder?
    - i thought a transformer blew
    - I thought something had exploded over at the gas station.
    - At first I figured it was kids letting off fireworks or something.
    - I thought a tyre had blown, or there'd been a crash at the junction.
    - i thought two cars had hit each other
    - Sounded like a transformer blew, I was looking up at the wires.
    - I assumed some scaffolding had come down or something.
  wary:
    - "That was the truck backfiring. Nothing's broken but its engine."
    - "*He nods toward the lights.* Backfire, off that box truck. Nothing else."
  warm:
    - "Just a truck with bad timing. It does a good impression of a lot of things."

- id: street_are_we_safe
  heard:
    - Are we safe here?
    - should we be worried
    - Are we in danger?
    - Should we take cover?
    - do we need to get out of here
    - Is anybody hurt over there?
    - Do you think we're safe standing here after that?
  wary:
    - "*He checks both ends of the street.* Everybody's fine. It was a truck, and it's gone."
    - "Nothing's wrong out here. I've looked. Twice."
  warm:
    - "All clear. If there's one thing I can tell you about this street, it's that."

- id: street_smell
  heard:
    - What's that smell?
    - something smells good
    - It stinks of exhaust here.
    - Do you smell smoke?
    - i can smell someone cooking
    - Ugh, those fumes.
    - Ugh, you can still smell the fumes from that thing.
    - What on earth is that smell, is it the drains?
  wary:
    - "*He sniffs.* All I get is that truck, and the coffee on my sleeve."
    - "Exhaust is about all I can pick out."
  warm:
    - "I'm wearing half a coffee, so I can't smell much past that."

- id: street_shops_closing
  heard:
    - This street has changed a lot.
    - so many empty storefronts
    - Didn't that used to be a bakery?
    - All the small shops are closing.
    - This town isn't what it used to be.
    - everything is turning into chain stores
    - There used to be a cinema on this corner.
    - This was all fields when I was young.
    - I remember when that was a shoe store.
    - Didn't there use to be a bakery or something over there?
    - Another shop's closed down, that's the third one on this street this year.
    - I remember when this whole street was full of little shops.
  wary:
    - "*He looks along the shop fronts.* They come and go. I lose track of what was what."
    - "Town's been rearranging itself since the mill went."
  warm:
    - "Signs change, mostly. The tire shop'll outlast us all."

- id: street_town_plans
  heard:
    - What do you think of the new stadium?
    - They're putting up new apartments by the river.
    - I hear a new supermarket is opening.
    - Have you been to that new restaurant downtown?
    - theyre building a new mall apparently
    - Did you hear they're redoing the park?
  wary:
    - "News to me. If it's not on the 14, I hear last."
    - "*He shakes his head.* I haven't seen it. I'm slow getting around to anything new."
  warm:
    - "I'll look into it in about five years, once the crowd's died down."
  withdrawn:
    - "*A shrug.* Hadn't heard of it."

# The way things are
- id: street_prices
  heard:
    - Everything is so expensive now.
    - groceries cost a fortune
    - Can you believe the price of eggs?
    - Inflation is killing me.
    - Prices just keep going up, don't they?
    - money doesnt go as far as it used to
    - The economy is a mess.
    - Taxes are too high.
    - Everything's gone up except wages.
    - My electric bill has doubled.
    - I just paid six bucks for a latte down the street, can you believe that?
  wary:
    - "*He looks at the cup.* Nothing's gone down, that I've noticed."
    - "Same bag of groceries, and it takes more week to pay for it."
  warm:
    - "I eat a lot of eggs. Never thought that'd make me a man of expensive tastes."

- id: street_hard_times
  heard:
    - There are so many homeless people downtown now.
    - Healthcare in this country is a mess.
    - Crime is getting worse around here.
    - So many people are struggling these days.
    - The drug problem in this town is awful.
    - This country is going downhill.
    - Nobody can make ends meet anymore.
  wary:
    - "*He looks down the street.* Plenty of people having a hard time of it. I don't have the fix."
    - "I see some of that from the bus. I wouldn't know where to start."
  warm:
    - "I can't do much about the big picture. I try to be decent to whoever's in front of me."
  withdrawn:
    - "*Flatly.* Times are hard."

- id: street_rent
  heard:
    - Rent is insane these days.
    - my landlord just raised the rent
    - Is rent high around here?
    - Nobody can afford a house anymore.
    - Apartments in this town cost way too much.
    - housing prices are crazy
    - My landlord just put the rent up again, I don't know how people manage.
    - Rents round here are getting ridiculous, I don't know how anyone manages.
  wary:
    - "Housing only goes the one direction. The walls stay the same size."
    - "*He shakes his head.* A roof takes a big bite, these days."
  warm:
    - "I live over a laundromat, and I expect any day they'll start charging for the warm floor."

- id: street_gas_prices
  heard:
    - Gas prices are ridiculous.
    - have you seen what gas costs
    - It cost me seventy bucks to fill up.
    - How much is gas now?
    - Fuel keeps going up.
    - cheaper to take the bus with gas this high
    - look at the price of gas over there glad i dont drive
  wary:
    - "*He nods toward the gas station.* I see the sign when I get my coffee. It's never good news."
    - "Too much a gallon, whatever it is today. Makes two dollars look smart."
  warm:
    - "All I buy at that station is coffee. Might be the same stuff, and it's cheaper by the cup."

- id: street_lottery
  heard:
    - Did you see the lottery jackpot?
    - i should buy a lottery ticket
    - If I won the lottery I'd never take a bus again.
    - The jackpot is huge this week.
    - maybe my scratch off will hit
    - Somebody has to win the lottery, right?
  wary:
    - "I leave the odds alone. I'm already betting on this bus."
    - "*He shrugs.* Costs the same as the fare, and it's about as likely to come in."
  warm:
    - "If your number comes up, buy this route a second bus."

- id: street_electric_cars
  heard:
    - What do you think of electric cars?
    - would you ever get an ev
    - Electric trucks wouldn't backfire.
    - Everyone's going electric now.
    - They should make the buses electric.
    - are hybrids any good
    - What do you think about electric cars, would you trust one?
  wary:
    - "Don't know much about them. No tailpipe, though. Today that's a selling point."
    - "*He looks toward the lights.* Electric's quiet. I'm for quiet."
  warm:
    - "Not much in one for a man with a socket set. But they can't backfire, so bring them on."

- id: street_self_driving
  heard:
    - What do you think about self-driving cars?
    - would you ride in a driverless taxi
    - Soon the buses will drive themselves.
    - Do you trust autopilot?
    - cars that drive themselves freak me out
    - They're testing robot trucks now.
  wary:
    - "I'd want somebody watching the road. Somebody with a stake in it."
    - "*He shakes his head slowly.* An empty seat behind the wheel. I'd take some convincing."
  warm:
    - "I'd like a driver I can nod to. Though a machine might be on time."

- id: street_ai
  heard:
    - What do you think about artificial intelligence?
    - AI is going to take all our jobs.
    - have you tried any of those chatbots
    - Are you worried about robots replacing workers?
    - Everything is AI these days.
    - is ai gonna take over the world
    - What do you make of all this AI stuff everybody's on about?
  wary:
    - "I don't know much about it. I like a machine I can take the back off of."
    - "*He shrugs.* That's past me. Nothing's come for the forklift yet."
  warm:
    - "I haven't had dealings with it. When it can find a pallet the day shift lost, I'll worry."

- id: street_phones
  heard:
    - Everybody's glued to their phones.
    - nobody talks to each other anymore
    - People never look up from their screens.
    - I spend too much time on my phone.
    - Social media is ruining everything.
    - Don't you think phones have made us lonelier?
    - Everybody's walking around with their face in their phone, nobody looks up.
  wary:
    - "*He looks along the sidewalk.* Lot of tops of heads, these days."
    - "Those things do eat a day. I'm no good with mine, which helps."
  warm:
    - "And here's two people talking at a bus stop. Somebody ought to take a picture."

- id: street_wifi
  heard:
    - Is there wifi on the bus?
    - do you get any signal here
    - I have no bars.
    - Is there free wifi around here?
    - my reception is terrible on this street
    - Do you know a wifi password?
  wary:
    - "Signal's a mystery to me. The library's your best bet for getting online."
    - "*He shakes his head.* Couldn't tell you what reaches here. Try the library."
  warm:
    - "If it's not AM or FM, I don't know how it gets here. Library would have it."

- id: street_young_people
  heard:
    - Kids these days have no manners.
    - people are so rude now
    - Nobody has any patience anymore.
    - Whatever happened to common courtesy?
    - everyone is so angry lately
    - Things were better in the old days.
  wary:
    - "I don't know. People were a mixed bag before, too."
    - "*He watches the sidewalk.* Lot of tired people. It can look like the same thing."
  warm:
    - "I'd have signed that an hour ago. This stop's doing better than average."

- id: street_flu_season
  heard:
    - Everybody's sick right now.
    - there's a bug going around
    - It's flu season already.
    - half my office has covid
    - The bus is full of people coughing.
    - Everyone I know has a cold.
    - everyone at my work has a cold right now its that time of year
  wary:
    - "It's the season for it. I wash my hands and hope."
    - "*He nods up the road.* Cold season and a shut bus. I don't touch the pole."
  warm:
    - "This time of year the 14's a cough with wheels."

- id: street_flu_shot
  heard:
    - Did you get your flu shot?
    - are you vaccinated
    - Have you had the covid vaccine?
    - Are you getting a flu shot this year?
    - did u get your booster
    - Are you up to date on your shots?
  wary:
    - "I keep my own doctoring to myself."
    - "*He rubs his arm.* That's between me and my chart."
  warm:
    - "I'll keep my medical file shut. The Army stuck me with enough for three men, I'll say that."

# Borrowing
- id: street_borrow_pen
  heard:
    - Do you have a pen?
    - can i borrow a pen
    - Got something to write with?
    - Would you happen to have a pencil?
    - Do you have a scrap of paper?
    - i need to write something down
  wary:
    - "*He digs out a pencil stub and a receipt.* That's the whole office."
    - "Got a pencil stub and the back of a receipt. You're welcome to them."
  warm:
    - "*He comes up with two inches of pencil and a gas station receipt.* Write small."

- id: street_borrow_charger
  heard:
    - Is there a charger I could plug into?
    - got a power bank i could use
    - Can I borrow a charging cable?
    - Is there anywhere to charge my phone?
    - any outlets around here
    - Does the bus have USB ports?
    - Do you have a phone charger?
  wary:
    - "No charger on me. Nearest plug I'd count on is the library."
    - "*He pats a pocket, for form's sake.* Nothing here to charge with. Gas station might help you."
  warm:
    - "I could probably build you a charger, given a weekend. Short of that, try the gas station."

- id: street_borrow_lighter
  heard:
    - got a light?
    - Do you have a lighter?
    - Can I borrow your lighter?
    - any matches on you
    - Could I trouble you for a light?
    - need a light for my cigarette
  wary:
    - "Don't carry one. I quit."
    - "*His hand gets halfway to a pocket.* No light on me. Habit thinks there is."
  warm:
    - "Gave up the lighter with the cigarettes. I miss the lighter more."
  withdrawn:
    - "*A shake of the head.* Don't have one."

- id: street_may_i_smoke
  heard:
    - Do you mind if I smoke?
    - ok if i vape
    - Will it bother you if I light up?
    - Is my smoke bothering you?
    - Can you smoke at this stop?
    - mind if i have a cigarette
  wary:
    - "Downwind, if you would. I quit, and my nose hasn't heard."
    - "*He tips his head toward the curb.* Outside the shelter and we're fine."
  warm:
    - "Go ahead, over that way. If I start leaning toward you, ignore it."
  withdrawn:
    - "*Not turning.* Over there."

- id: street_may_i_eat
  heard:
    - Mind if I eat my sandwich?
    - is it ok if i eat here
    - Do you mind if I put my bag down here?
    - Would it bother you if I ate my dinner?
    - Mind if I look at the timetable behind you?
    - can i squeeze past you
    - Okay if I get in out of the wind?
    - Do you mind if I eat my sandwich while we wait?
  wary:
    - "*He shifts a few inches.* Go right ahead."
    - "Doesn't bother me. It's your stop as much as mine."
  warm:
    - "Make yourself at home. I'd have tidied up if I'd known."
  withdrawn:
    - "*One shoulder lifts.* Go ahead."

- id: street_take_call
  heard:
    - Sorry, I need to take this call.
    - hang on my phone is ringing
    - One second, I have to answer this text.
    - Mind if I make a quick phone call?
    - Let me just check my phone.
    - hold on a sec
    - Sorry, that's my mom calling.
    - Sorry, I need to take this call, it's my mum, don't think I'm being rude.
  wary:
    - "*He turns his eyes to the road.* Go ahead. I'm not going anywhere."
    - "See to it. I'll watch for the bus."
  warm:
    - "Take your time. I'll point my bad ear at you."
  withdrawn:
    - "*He has already looked away.*"

- id: street_make_change
  heard:
    - Could you break a five into ones?
    - can you break a twenty
    - Got any singles for a ten?
    - I only have big bills.
    - Could you swap me some quarters for a dollar?
    - where can i get change
    - Do you have change for a five?
    - You wouldn't have change for a five, would you?
  wary:
    - "Can't make change, sorry. Gas station might."
    - "*He pats a pocket.* Just my fare and three quarters. They'd break it at the gas station."
  warm:
    - "I've got the fare and not much over. Try the gas station, and don't let them talk you into the coffee."

- id: street_no_fare
  heard:
    - I don't have exact change.
    - im a dollar short for the bus
    - I only have a five, will the driver take it?
    - I forgot my bus pass.
    - What happens if I can't pay the fare?
    - Do you have a spare quarter?
    - I'm fifty cents short for the fare, any chance you could help me out?
  wary:
    - "Tell the driver straight out. Most will work with you. I've got three quarters, if that helps."
    - "*He jingles a pocket.* Three quarters is all I have over. Gas station could sort out the rest."
  warm:
    - "You're welcome to my three quarters. And a driver this late is in no position to be strict."
  withdrawn:
    - "*Not turning.* Talk to the driver."

- id: street_borrow_tissue
  heard:
    - Do you have a tissue I could use?
    - can i get a kleenex off you
    - Have you got a spare napkin for me?
    - I need to blow my nose.
    - do you have hand sanitizer
    - Do you happen to have a bandage?
    - Do you have anything to wipe that up with?
  wary:
    - "*He shows the wet cuff.* Nothing like that on me, or I wouldn't be using my sleeve."
    - "Came without. Sorry."
  warm:
    - "I'm the worst supplied man on this street. Gas station would have it."

- id: street_borrow_gum
  heard:
    - do you have any gum
    - Have you got a mint on you?
    - Do you have any water I could have?
    - Got anything to eat on you?
    - can i get a piece of gum off you
    - Do you have water?
    - Do you have an aspirin I could take?
  wary:
    - "*He pats his pockets.* Not a thing. Gas station's your best bet."
    - "Sorry. Nothing like that on me."
  warm:
    - "I'd share if I had it. You've picked the worst stocked pockets on Alder."
  withdrawn:
    - "*A shake of the head.* None on me."

- id: street_sip
  heard:
    - can i have a sip of your coffee
    - Can I try some of that coffee?
    - Are you going to finish that?
    - gimme some of your coffee
    - Would you share your drink?
    - Could I have the rest of your cup?
  wary:
    - "*He looks into it.* You don't want this. It's barely warm, and it's been through a lot."
    - "I'll hang on to it. They've got more at the gas station."
  warm:
    - "I like you too well to let you."
  withdrawn:
    - "*He draws the cup in.* It's mine."

- id: street_take_my_picture
  heard:
    - Could you take a picture of me?
    - would you snap a photo of me by the sign
    - Can you get a shot of me with my phone?
    - Mind taking my photo?
    - take a pic of me real quick
    - Will you photograph me in front of the trees?
  wary:
    - "*He dries his hand first.* If you show me the button. No promises about my thumb."
    - "I can try. I'm not at my steadiest."
  warm:
    - "Sure. Stand by the sign, and look like somebody expecting a bus."
  withdrawn:
    - "*He shakes his head.* Ask somebody else to."

- id: street_hold_the_bus
  heard:
    - Will you hold the bus if it comes?
    - can you yell if you see the bus
    - Could you tell me when it's coming?
    - Will you let me know when to get off?
    - ask the driver to wait for me
    - Can you tell me when we reach my stop?
    - Could you flag it down for me?
    - give me a shout when its here
  wary:
    - "I'll speak up. I'm watching the road anyhow."
    - "*A short nod.* I can do that much."
  warm:
    - "Consider it handled. Nothing's getting by me on this road."

- id: street_read_sign
  heard:
    - Can you read what that sign says?
    - I forgot my glasses, what does the timetable say?
    - I can't make out the schedule.
    - could you read the times for me
    - The print on this timetable is tiny.
    - How do you read this timetable?
    - Where's the schedule posted?
    - Can you make out what the schedule says? The plastic's all scratched up.
  wary:
    - "*He reads it from where he stands.* Route 14. Ten past, half past, ten to."
    - "The sheet on the post says the 14, every twenty minutes. We're on the ten past five."
  warm:
    - "I know that sheet by heart. Ten past, half past, ten to. You're not missing much of a plot."
  withdrawn:
    - "*One glance at it.* The 14. Ten past."

- id: street_carry_bags
  heard:
    - Can you help me with these bags?
    - Could you give me a hand getting my suitcase on the bus?
    - would you help me lift this
    - Will you help me up the step when it comes?
    - Could you help me get the stroller on?
    - can you carry one of these for me
  wary:
    - "*He looks it over.* When it pulls up, I'll give you a hand."
    - "I can do that. Say when."
  warm:
    - "Loading's my trade. First time I'll have done it without the forklift."
  withdrawn:
    - "*A short nod.* When it comes."

- id: street_be_right_back
  heard:
    - Do I have time to run to the gas station?
    - Could you watch my stuff while I run to the store?
    - think i can grab a coffee before the bus comes
    - I'm just going to pop into the shop, back in a minute.
    - Have I got time to use the restroom first?
    - brb
    - Do you think I have time to run to the gas station before it comes?
  wary:
    - "I'll keep an eye on things here. Can't vouch for the bus, so be quick."
    - "*He checks the corner.* It's overdue, so it's a gamble. I'll be right here."
  warm:
    - "Go on, I'll mind the stop. It's the surest way to make it come."
  withdrawn:
    - "*A shrug.* Your risk."

# Offers
- id: street_offer_umbrella
  heard:
    - Do you want to share my umbrella?
    - you can borrow my umbrella
    - Would you like an umbrella?
    - I have a spare umbrella if you need it.
    - here take my umbrella
    - Want to stand under this with me?
    - You can share my umbrella if it starts raining.
  wary:
    - "*He checks the sky.* It's dry yet. Thanks, though."
    - "Keep it. I've got the shelter."
  warm:
    - "Kind of you. But the only thing that's rained on me today is coffee."

- id: street_offer_scarf
  heard:
    - do you want to borrow my gloves
    - Would you like my scarf?
    - Here, take my coat.
    - I've got a spare hat if you want it.
    - want a hand warmer
    - Can I lend you something warm to wear?
    - You must be freezing with that wet sleeve, do you want my gloves?
    - Take my scarf, I've got a big coat on and I'm roasting.
    - i got one of those hand warmer things you can have it
    - I have a spare hoodie in my bag if you want something dry.
    - "*takes off my scarf and holds it out to him*"
  wary:
    - "You keep that. I'm warm enough."
    - "*He turns up his collar.* This does me. Thanks."
  warm:
    - "I'm warm enough, and I'd only get coffee on it. Thank you, though."

- id: street_offer_snack
  heard:
    - Want half my sandwich?
    - i have a granola bar if you want it
    - Do you want a snack?
    - want some chips
    - Would you like a cookie?
    - I've got an extra apple, it's yours.
    - Care for some chocolate?
    - I've got a granola bar I'm not going to eat, if you're hungry at all.
    - Would you like half my sandwich?
    - I've got a bit of chocolate, they say sugar is good after a shock.
    - I just bought way too many donuts, please help me out and take one.
    - My wife packed me two apples today, you can have one if you like.
    - you want some of these fries theyre still warm
    - I made these cookies for work and nobody finished them, want to try one?
    - I have some bread from the bakery, we can share it while we wait.
    - Fancy a crisp?
    - Take it for later then, you might get hungry on the bus.
    - "*breaks my chocolate bar in two and offers him the bigger half*"
    - you want a roll they let us take the leftovers home
  wary:
    - "*A small shake of the head.* Stomach's not up for it. Thanks."
    - "You have it. I've got supper at home."
  warm:
    - "Kind of you, but if I come home smelling of food, the dog wants a full report."

- id: street_offer_errand
  heard:
    - Do you want anything from the store?
    - I'm going to the gas station, need anything?
    - can i grab you something from the shop
    - Want me to pick you up anything while I'm over there?
    - I'm getting a snack, do you want one?
    - Can I fetch you anything from across the road?
    - I could get you a snack from the gas station, I was going to go anyway.
    - I was about to grab a drink from the gas station, you want anything?
  wary:
    - "Nothing for me, thanks. Don't miss the bus over it."
    - "*He shakes his head.* That place has done enough for me today."
  warm:
    - "Good of you. If they've got a bus in there, bring that."
  withdrawn:
    - "*Eyes on the road.* Nothing, thanks."

- id: street_offer_earplugs
  heard:
    - Do you want some earplugs?
    - you can borrow my headphones
    - Would noise canceling earbuds help?
    - I have spare earplugs in my bag.
    - want to listen to some music on my earbuds
    - Can I offer you something to block out the noise?
    - Do you want to borrow my earbuds?
    - I've got some foam earplugs from work, brand new, you can have them.
  wary:
    - "Thanks. I'd sooner hear what's coming."
    - "*He shakes his head.* I need my ears open. It's a decent thought."
  warm:
    - "That's thoughtful. Trouble is, when I can't hear the street I just listen harder."

- id: street_offer_fare
  heard:
    - Do you need money for the bus?
    - I can cover your fare.
    - let me pay for your ticket
    - Are you okay for bus fare?
    - The ride's on me.
    - i can swipe you on with my pass
    - Can I get your bus fare for you?
    - Let me cover your bus fare today, it's the least I can do.
    - do you have enough for the bus i got extra quarters
    - I've got a spare ride on my pass, I can swipe you on.
  wary:
    - "*He stands a little straighter.* I've got my fare. Thanks."
    - "Fare's covered. I counted it twice."
  warm:
    - "*He pats his pocket.* Two dollars, present and accounted for. Hang on to yours."
  withdrawn:
    - "*Stiffly.* I pay my own way."

- id: street_offer_ride_along
  heard:
    - Do you want me to ride with you?
    - I could sit with you on the bus.
    - want some company on the ride
    - I can stay on until your stop.
    - Shall I save you a seat when it comes?
    - we can sit together on the bus if you like
    - I'll save you a seat when the bus gets here.
    - Want me to sit with you on the bus or leave you to it?
    - I'm getting the 14 too, so we can ride together if you like.
    - I can ride along as far as your stop, it's not much out of my way.
  wary:
    - "*He thinks about it.* It's a public bus. I might not be much for talk."
    - "Don't go out of your way. But I wouldn't change seats."
  warm:
    - "I wouldn't mind that. I take the one facing the doors, is all."
  withdrawn:
    - "*He shakes his head.* I'll ride alone."

- id: street_offer_walk_home
  heard:
    - Can I walk you home?
    - want me to see you to your door
    - I could walk you home if you like.
    - Shall we skip the bus and walk together?
    - Would you like someone to walk back with you?
    - ill walk you back to your place if you want
    - I could walk with you a ways if you'd rather not get on a bus right now.
    - Would you like me to walk you home?
  wary:
    - "I'll stay put for the bus. Thanks."
    - "*His shoulders stay on the wall.* Legs aren't taking orders yet. I'll wait here."
  warm:
    - "Decent of you. But I've got this wall broken in, and the bus would come the minute we left."

- id: street_offer_hold_cup
  heard:
    - Want me to hold your coffee?
    - let me take that cup for you
    - Can I throw that away for you?
    - I can hold that while you dry off.
    - need me to grab your cup
    - Shall I carry that for you?
    - Want me to hold your cup while you dry yourself off?
    - here let me take that for a sec so you can wipe your hand
    - Want me to hold your cup while you dry your hands off?
    - Here, set the cup down on the bench until your hands settle.
    - Do you want me to throw that cup away for you?
  wary:
    - "*His fingers tighten a little.* I'll keep it. Gives the hand a job."
    - "I've got it. What's left."
  warm:
    - "Thanks, but it and I have been through something now."

- id: street_offer_aspirin
  heard:
    - Do you want an aspirin?
    - i have ibuprofen if you need it
    - Would you like a bandage for that?
    - I've got some burn cream in my bag.
    - I have a first aid kit with me.
    - want some ice for your hand
    - i have a bandaid in my purse if you need one
    - I've got a little first aid kit in my bag, there might be burn gel in it.
    - Hold this cold can against it, it'll help a bit.
    - I could go ask them for some ice for your hand.
    - I've got some ibuprofen if it starts to hurt.
    - There's a chemist down the road, I could fetch you some cream for it.
  wary:
    - "*He flexes the hand.* Doesn't rate that. Thanks."
    - "No need. Nothing's broken."
  warm:
    - "Save it for a real casualty. I've been lightly steamed, is all."

- id: street_offer_go_first
  heard:
    - You can get on first.
    - after you
    - You were here before me.
    - Are you in line?
    - im not cutting in front of you am i
    - Is this the line for the bus?
    - You get on first and pick whichever seat you like.
    - "*steps aside so he can board first*"
    - if you want you can go first and choose the seat
  wary:
    - "No line to speak of. I'd as soon get on last."
    - "*He tips the cup at the curb.* Go ahead of me, when it comes. I like to be last."
  warm:
    - "Two people's not a line. You go first. I like everybody where I can see them."

- id: street_dropped_something
  heard:
    - You dropped something.
    - is this yours
    - I think this fell out of your pocket.
    - Is that your lid on the ground?
    - did you drop this glove
    - Does this belong to you?
    - You dropped something, is this yours?
    - i think some of your change fell out here you go
    - Did you drop anything when you ducked?
    - "*bends down and gathers the coins he dropped*"
  wary:
    - "*He pats his pockets, one by one.* Not mine. Everything's where it was."
    - "All I dropped was coffee. Thanks for checking."
  warm:
    - "*A quick inventory.* All present. Only thing I lost down there was some dignity."

- id: street_heads_up
  heard:
    - Your shoelace is untied.
    - you've got a leaf on your shoulder
    - Your jacket's caught on something.
    - Your collar is sticking up.
    - theres something on your back
    - Your pocket is hanging open.
    - You have a bit of coffee on your chin.
    - You've got some dirt on your back from the shelter wall.
    - Your bootlace has come undone, just so you know.
  wary:
    - "*He checks, and sees to it.* So it is. Thanks."
    - "Obliged. I'm not at my most put together."
  warm:
    - "*He fixes it.* There. Ready for inspection."
  withdrawn:
    - "*He deals with it without a word.*"

- id: street_watch_step
  heard:
    - watch out for that puddle
    - Careful, the ground's slippery there.
    - Mind the curb.
    - dont step in the coffee
    - There's broken glass by your foot.
    - Careful, there's gum on that wall.
    - Watch your step.
    - Mind the puddle, there's coffee all round your feet.
    - Careful, there's a puddle of coffee right by your boot.
  wary:
    - "*He looks down and moves a boot.* Got it. Thanks."
    - "I see it. Good eye."
  warm:
    - "Thanks. I was watching everything but that."
  withdrawn:
    - "*He shifts an inch.* Seen it."

- id: street_bumped
  heard:
    - oops sorry i bumped you
    - Sorry, did I step on your foot?
    - Am I in your way?
    - sorry my bag hit you
    - Pardon me, coming through.
    - Am I blocking your view of the road?
  wary:
    - "*He resets his feet.* No harm. Just leave me a view of the road."
    - "You're fine. It's a small shelter."
  warm:
    - "Steel toes and a canvas coat. You'd have to try a lot harder."
  withdrawn:
    - "*He moves a step along the wall.*"

- id: street_how_do_i_look
  heard:
    - do i have something on my face
    - Do you like my jacket?
    - How do I look?
    - What do you think of my new shoes?
    - Does this hat look silly on me?
    - is my hair ok
    - Do I look all right for an interview?
    - Be honest, does this hat look stupid on me?
  wary:
    - "*A quick look.* You look fine to me. Consider the source."
    - "Nothing out of place that I can see."
  warm:
    - "You'd pass inspection. You're the only one here not wearing coffee."
  withdrawn:
    - "*He doesn't look.* You're fine."

- id: street_selling
  heard:
    - Would you sign my petition?
    - do you have a minute for a survey
    - Want to buy a raffle ticket?
    - Would you like to donate to our charity?
    - can i interest you in a great deal
    - Can I give you a flyer?
  wary:
    - "Not today, thanks."
    - "*He lifts a palm an inch.* I'll pass. Good luck with it."
  warm:
    - "You've got a captive audience, I'll give you that. I'll still pass."
  withdrawn:
    - "*Eyes front.* Not interested."

# Out of nowhere
- id: street_trivia
  heard:
    - What's the capital of France?
    - who was the first president
    - How tall is Mount Everest?
    - What year did the Titanic sink?
    - whats the biggest ocean
    - Who invented the telephone?
    - Who wrote Hamlet?
    - How many states are there?
    - Who painted the Mona Lisa?
    - What's the population of China?
    - when did world war 2 end
    - What is the longest river in the world?
    - whats the capital of australia
    - Who won the World Cup in 2018?
    - Random one, but do you know the capital of Australia?
    - do you know how many states there are begining with m
    - What's the longest river in the world, is it the Nile or the Amazon?
    - Who sang Ring of Fire? It's been bugging me all day.
  wary:
    - "*He gives you a sidelong look.* I didn't know there'd be a quiz. I'll sit it out."
    - "I'm not taking quiz questions today. The bus goes by the library."
  warm:
    - "You'll have to win that one without me. My category's small engines."
  withdrawn:
    - "*Not turning.* Look it up."

- id: street_elsewhere
  heard:
    - whats the weather in london
    - what time is it in tokyo
    - Is it warm in Florida right now?
    - What's the time difference with California?
    - How far is it to New York?
    - What's it like in Canada?
    - How long is the flight to Europe?
  wary:
    - "That's well off the 14. I only keep track of here."
    - "*He looks up Alder.* I couldn't tell you about anyplace past the depot."
  warm:
    - "I can give you time, weather and distance for this corner. That's my whole coverage area."
  withdrawn:
    - "*Flatly.* No idea."

- id: street_who_is_president
  heard:
    - Who is the president?
    - who's the mayor here
    - Do you know who the governor is?
    - Who's the prime minister of England?
    - whos running for president
    - When is election day?
  wary:
    - "If you're checking my head, it's working. I just leave those people alone."
    - "*He gives you a look.* It's on every lawn sign in town. I stay clear of it."
  warm:
    - "I know, and I'm not saying. That's how these things get started."
  withdrawn:
    - "*Flatly.* No politics."

- id: street_math
  heard:
    - What's 2 plus 2?
    - what is 17 times 23
    - What's the square root of 144?
    - Can you work out 15 percent of 80?
    - whats 100 divided by 7
    - How much is nine minus four?
    - Solve x + 5 = 12.
    - how many ounces in a pound
    - How many kilometers is five miles?
    - whats 40 fahrenheit in celsius
    - Quick, what's fifteen percent of sixty dollars?
  wary:
    - "*One eyebrow goes up.* Arithmetic, at a bus stop. I'm off the clock."
    - "If that's to see whether my head's working, it is. I'm still not doing math."
  warm:
    - "I count pallets all night. On my day off the numbers can fend for themselves."
  withdrawn:
    - "*Flatly.* Use your phone."

- id: street_science
  heard:
    - Why is the sky blue?
    - how do black holes work
    - Can you explain quantum physics?
    - How far away is the sun?
    - what causes gravity
    - How do airplanes stay up?
    - What is DNA made of?
    - Do animals have feelings?
    - Why do leaves change color?
    - how does electricity work
    - Why is the sea salty?
    - My five year old asked me why the sky is blue and I had nothing, do you know?
    - My kid asked me where the wind comes from, any ideas?
    - Kids in my class asked why leaves change colour, do you know why?
  wary:
    - "That's a library question. It's on the route."
    - "*He squints at you.* You want a science teacher. I drive a forklift."
  warm:
    - "I can tell you why a radio hums. Past that, the universe is on its own."

- id: street_fun_fact
  heard:
    - tell me a fun fact
    - Know any interesting facts?
    - Teach me something.
    - Tell me something I don't know.
    - got any random trivia
    - What's something most people don't know?
    - Tell me a random fact, anything, the more useless the better.
  wary:
    - "A catfish can taste with its whole body. That's what I've got."
    - "*He thinks.* A forklift steers with its back wheels. Use that how you like."
  warm:
    - "An old radio can still bite you after it's unplugged. I've confirmed that more than once."
  withdrawn:
    - "*Flatly.* The bus is late."

- id: street_did_you_know
  heard:
    - Did you know octopuses have three hearts?
    - fun fact, honey never goes bad
    - I read that bananas are technically berries.
    - Did you know that sharks are older than trees?
    - Apparently cows have best friends.
    - heres a random fact for you
    - Did you know octopuses have three hearts? I read that this morning.
    - Apparently a group of crows is called a murder, did you know that?
  wary:
    - "*He takes that in.* I'll take your word. I didn't have that one."
    - "Huh. And I thought I was only getting a bus out of this."
  warm:
    - "I'm going to say that at work like I've always known it."
  withdrawn:
    - "*He watches the road.* If you say so."

- id: street_homework
  quality: [neutral, hit, miss]
  heard:
    - Can you help me with my homework?
    - write my essay for me
    - Could you summarize this chapter?
    - I need five paragraphs on the Civil War.
    - can you proofread my paper
    - Will you write a cover letter for me?
  wary:
    - "*He looks at the cup, then at you.* You've got the wrong guy for paperwork."
    - "I'd bring your average down. Try the library."
  warm:
    - "Anything I wrote, you'd have to explain to somebody. You're better off alone."
  withdrawn:
    - "*Not turning.* Do it yourself."

- id: street_coding
  quality: [neutral, hit, miss]
  heard:
    - Write me a Python script.
    - can you debug my code
    - How do I sort a list in JavaScript?
    - Do you know how to program?
    - write a sql query
    - Can you fix my laptop?
    - How do I build a website?
    - You any good with computers, by any chance?
  wary:
    - "Computers are past me. If it's got a tube or a spark plug, ask again."
    - "*He shakes his head.* I don't speak computer."
  warm:
    - "I'd take the back off and look for something burnt. I gather that's not how it's done."
  withdrawn:
    - "*Flatly.* Don't know computers."

- id: street_translate
  heard:
    - How do you say hello in Spanish?
    - can you translate something for me
    - What does this word mean?
    - How do you spell necessary?
    - whats the french for bus
    - What's another word for happy?
    - How do you spell necessary, is it one c or two?
    - Do you know how to spell definitely?
    - is it i before e in receive
    - Is it affect or effect, I can never remember?
    - Are you any good at spelling?
    - How is written the word Wednesday?
  wary:
    - "I'm no dictionary. Your phone would beat me to it."
    - "*He shakes his head.* Words aren't my trade."
  warm:
    - "I barely use the ones I've got. You'd want the library for that."

- id: street_recipe
  heard:
    - Give me a recipe for lasagna.
    - how do you bake bread
    - How long do I roast a chicken?
    - What should I make for dinner?
    - know any good recipes
    - What's a good thing to cook tonight?
    - I can't decide what to make for dinner tonight, any ideas?
    - What should I have for tea tonight?
    - should i cook or just order a pizza
    - What can I make that's quick when I get home?
    - Any ideas for a cheap easy supper?
    - What would you eat tonight if you were me?
  wary:
    - "Eggs is as far as my advice goes."
    - "*He shrugs.* I'd fry an egg and call it done. You want a real cook."
  warm:
    - "Whatever it is, my recipe's the same. Give up and fry two eggs."

- id: street_gift_ideas
  heard:
    - What should I get my dad for his birthday?
    - any gift ideas for my girlfriend
    - What's a good present for a ten year old?
    - I don't know what to buy my mom for Christmas.
    - What do you get someone who has everything?
    - Are flowers a good gift?
    - What do you get a dad who says he doesn't want anything for his birthday?
  wary:
    - "Find the thing they use every day that's wearing out. Get them that."
    - "*He thinks.* I give everybody a radio. I can't say it's the right answer."
  warm:
    - "Something that shows you were listening. Failing that, pie."
  withdrawn:
    - "*Not turning.* Couldn't tell you."

- id: street_which_car
  heard:
    - What car should I buy?
    - Ford or Chevy?
    - whats a good reliable used car
    - Are Toyotas any good?
    - What's the best pickup truck?
    - Should I get a manual or an automatic?
    - Do you know much about cars?
  wary:
    - "The make matters less than who had it. Get the one with a folder of oil changes."
    - "I know a bit. Plain, common and looked after beats anything fancy."
  warm:
    - "Whatever the parts store has the most parts for. And hear it start cold before you pay."
  withdrawn:
    - "*Shortly.* One that runs."

- id: street_car_how_to
  heard:
    - How do I change a tire?
    - how often should i change my oil
    - How do you jump start a car?
    - What does the check engine light mean?
    - How do I check my tire pressure?
    - why wont my car start in the cold
  wary:
    - "That's easier shown than told. Start with the book in the glove box. Nobody reads it, and it's all in there."
    - "*His hands start to explain, and stop.* I'd need the car. The tire shop would walk you through it."
  warm:
    - "Bring it by a bus stop sometime and I'll show you. Till then, the glove box manual, and set the brake first."
  withdrawn:
    - "*Not turning.* It's in the manual."

- id: street_stains
  heard:
    - How do I get a coffee stain out?
    - Will that stain come out?
    - Cold water gets coffee out.
    - You'll have to wash that jacket.
    - hope that doesnt stain
    - Does coffee wash out of canvas?
    - Do you think the coffee will come out of your sleeve?
    - At least it's black coffee, it should come out in the wash no problem.
    - What's the best way to get a coffee stain out of a shirt?
  wary:
    - "Cold water, and soon. I live over a laundromat, so I'm well placed."
    - "*He looks at the cuff.* It'll mostly wash out. The rest can join the others."
  warm:
    - "My landlady runs a laundromat. She'll have it out, and I'll hear about it."
  withdrawn:
    - "*He covers the cuff.* It'll wash."

- id: street_health_tips
  heard:
    - What's the best way to lose weight?
    - how do i get abs
    - Is keto healthy?
    - What's good for a sore throat?
    - How do I get rid of hiccups?
    - what vitamins should i take
    - Know a cure for a hangover?
  wary:
    - "I run on eggs and gas station coffee. Ask somebody with a diploma."
    - "Water and a walk is all I've got, for anything."
  warm:
    - "Army cure for everything was drink water and change your socks. I'd get a second opinion."
  withdrawn:
    - "*Flatly.* Ask a doctor."

- id: street_how_to
  heard:
    - How do I tie a tie?
    - how do you unclog a sink
    - How do I fix a leaky faucet?
    - What's the best way to hang a shelf?
    - How do you get rid of mice?
    - how do i patch a hole in drywall
  wary:
    - "I couldn't talk you through it with a cup in my hand. Library's got a book on it, with pictures."
    - "*He starts to show you in the air, and gives up.* Slowly, and expect to do it twice."
  warm:
    - "Same as everything. Do it wrong once, say a few words, then do it right."
  withdrawn:
    - "*Shortly.* Look it up, I would."

- id: street_money_tips
  heard:
    - Should I buy bitcoin?
    - what stocks should i invest in
    - Any tips for getting rich?
    - What do you think of crypto?
    - How do I do my taxes?
    - is now a good time to buy a house
    - I'm rubbish at saving money, how do you do it?
  wary:
    - "*He looks down at his jacket.* I'm not who you want for money advice."
    - "I wouldn't take financial tips from a man at a bus stop."
  warm:
    - "My whole portfolio's two dollars, and it's going into transportation."

- id: street_celebrity
  heard:
    - Did you hear about that celebrity divorce?
    - do you follow any influencers
    - Have you seen that viral video?
    - Did you watch the awards show?
    - have you seen that meme
    - Do you keep up with the royal family?
    - do u like taylor swift
    - What do you think of Elon Musk?
    - Do you know who MrBeast is?
    - you seen that tiktok trend
    - Are you a Beyonce fan?
  wary:
    - "All that goes by without me."
    - "*A blank look.* That hasn't reached this stop."
  warm:
    - "I'm so far behind on that, I'm waiting for it to come around again."

- id: street_riddle
  heard:
    - Want to play a game while we wait?
    - lets play i spy
    - Can I ask you a riddle?
    - Rock paper scissors?
    - wanna play twenty questions
    - Want to bet on when the bus shows up?
    - Want to help me with this crossword while we wait?
    - I've got a deck of cards, we could play a quick hand on the bench.
    - Want to play would you rather until the bus gets here?
    - Fancy a game of I spy or twenty questions to kill the time?
  wary:
    - "I'm not much for games just now. Thanks."
    - "*He shakes his head.* I'd be poor competition today."
  warm:
    - "I'll forfeit. I'm already playing spot the bus, and losing."

- id: street_guess
  heard:
    - Can you guess my age?
    - Guess what I do for a living.
    - how old do you think i am
    - Guess where I'm from.
    - Bet you can't guess my name.
    - guess what
    - You'll never guess what happened to me.
  wary:
    - "I don't guess. It's never once gone well. You'd better tell me."
    - "*He shakes his head.* I'd only get it wrong. Go ahead and say."
  warm:
    - "I give up. I find it saves time."
  withdrawn:
    - "*Not turning.* Not guessing."

- id: street_pick_one
  heard:
    - Pick a number between 1 and 10.
    - whats ur favorite number
    - Heads or tails?
    - What's your lucky number?
    - think of a number
    - Flip a coin for me.
    - Pick for me, heads I cook and tails I get takeout?
    - Do you have a lucky number or anything like that?
  wary:
    - "Seven for numbers, heads for coins. I don't agonize."
    - "*He shrugs.* Heads, or seven. Whichever fits."
  warm:
    - "I'd say 14, but it's never come up yet. Call it seven. Heads, if there's a coin in it."
  withdrawn:
    - "*Flatly.* You pick."

- id: street_would_you_rather
  heard:
    - would u rather fly or be invisible
    - Would you rather fight one horse-sized duck or a hundred duck-sized horses?
    - Would you rather be rich or famous?
    - lets play would you rather
    - Would you rather be too hot or too cold?
    - would you rather live in space or under the sea
    - Okay, would you rather be able to fly or be invisible?
    - Would you rather go to space or the bottom of the ocean?
  wary:
    - "*He gives you a look.* Whichever one's quieter."
    - "I'd rather the bus came. Is that one of the choices?"
  warm:
    - "They do those on the loading dock for hours. I always pick the one where I get to go home."
  withdrawn:
    - "*Flatly.* Neither."

- id: street_silly_debate
  heard:
    - is a hot dog a sandwich
    - Is cereal a soup?
    - Which came first, the chicken or the egg?
    - is water wet
    - Who would win in a fight, a bear or a gorilla?
    - If a tree falls in the forest, does it make a sound?
    - Is a tomato a fruit?
    - Would you say a hot dog counts as a sandwich?
    - Important question, pineapple on pizza, yes or no?
    - My daughter asked me which came first, the chicken or the egg?
  wary:
    - "*He stares at the road a while.* I've gone forty-one years without a position on that."
    - "That's the kind of thing that stops work on a loading dock. I stay out of it."
  warm:
    - "We lost a whole night shift to one like that. The boss had to put up a sign."
  withdrawn:
    - "*Not turning.* Don't care."

- id: street_time_travel
  heard:
    - If you had a time machine, where would you go?
    - if you could travel in time what year would you pick
    - Would you visit the past or the future?
    - What decade would you like to live in?
    - Which period of history would you want to see?
    - do you think time travel is possible
    - if you had a time machine what year would you go to
  wary:
    - "Give me the machine and I'd go ahead ten minutes, to see if this bus comes."
    - "*He considers.* I'd try 1958. Buy a radio new, see how it was meant to sound."
  warm:
    - "1958, a radio shop, with twenty dollars in my pocket. I'd be back by supper."
  withdrawn:
    - "*Shortly.* I'll stay put."

- id: street_zombies
  heard:
    - do u think we could survive a zombie apocalypse
    - What would you do if zombies attacked?
    - What would you take to a desert island?
    - If you were stranded on an island, what three things would you bring?
    - whats your plan for the end of the world
    - How long would you last in the wilderness?
    - You're stuck on a desert island, what three things are you bringing?
    - How long do you reckon you'd last in a zombie apocalypse?
  wary:
    - "*One eyebrow.* The dog, a radio and a fishing rod. That's my plan for most things."
    - "I'd find some water, keep quiet and fish. Not far off what I do now."
  warm:
    - "Dog, radio, fishing rod, nobody around. You're describing my vacation."
  withdrawn:
    - "*Not turning.* Haven't thought about it."

- id: street_meet_anyone
  heard:
    - If you could have dinner with anyone, who would it be?
    - Have you ever met anybody famous?
    - which celebrity would you like to meet
    - Who would play you in a movie?
    - If you could meet one person from history, who?
    - would you want to be famous
    - If you could have dinner with anyone from history who would it be?
    - Have you ever met anybody famous, even just in passing?
  wary:
    - "Famous people and I have left each other alone. I wouldn't mind a word with whoever built the Zenith."
    - "*He shakes his head.* I don't run in those circles, even in my head."
  warm:
    - "I'd skip the famous. Give me whoever wrote this timetable, and ten minutes."
  withdrawn:
    - "*Shortly.* Nobody."

- id: street_name_my_pet
  heard:
    - what should i name my goldfish
    - Any ideas for a puppy name?
    - What's a good name for a cat?
    - help me name my hamster
    - We can't decide what to call the baby.
    - What should I call my band?
    - We're getting a puppy on Saturday and can't agree on a name, any suggestions?
  wary:
    - "Wait a week and see what it's like. Names turn up."
    - "*He considers.* Something you won't mind hollering out a door."
  warm:
    - "Mine's named for something he stole. Give it time, and see what goes missing."
  withdrawn:
    - "*A shrug.* Your call."

- id: street_beach_or_mountains
  heard:
    - beach or mountains?
    - Do you prefer the city or the countryside?
    - Do you like the ocean?
    - are you a city person or a country person
    - Lake or sea?
    - Beach or mountains, if you had to choose one?
  wary:
    - "A lake, with trees around it and nobody on it."
    - "Whichever has fewer people. Up north by a lake, for choice."
  warm:
    - "Put me down for a lake, well out of town. I've had my sand."
  withdrawn:
    - "*Shortly.* A lake."

- id: street_meaning_of_life
  heard:
    - Does life have any meaning?
    - why are we here
    - What do you think it's all about?
    - Do you ever wonder what our purpose is?
    - what makes a good life
    - What's the secret to happiness?
    - What's the meaning of life?
    - what is love
    - What is time, really?
    - Is any of this real?
  wary:
    - "*He looks up the road.* That's a big one for a bus stop. I haven't got it worked out."
    - "If I find out, I'll post it by the timetable."
  warm:
    - "Closest I've come is feed whatever's depending on you and fix what you can reach."

- id: street_fate
  heard:
    - Do you believe in fate?
    - do we have free will
    - Do you think things are meant to be?
    - Is it all just luck?
    - do you believe in karma
    - Do you believe in coincidences?
  wary:
    - "*He takes a while.* I've gone around on that one. Never came out anywhere."
    - "I don't know who's running things. I'd have some questions."
  warm:
    - "I haven't settled it. Some days I'd like there to be a plan, and some days I'd hate to think so."

- id: street_human_nature
  heard:
    - Do you think people are basically good?
    - are humans good or evil
    - Can people really change?
    - What makes someone a good person?
    - do you have faith in humanity
    - Is there such a thing as right and wrong?
  wary:
    - "I've seen people go both ways. Same people, sometimes."
    - "*He watches the sidewalk.* I go one at a time. It's slower, but I'm wrong less."
  warm:
    - "I couldn't give you a rule. I look at what a person does when they're cold and nobody's checking."

- id: street_aliens
  heard:
    - Do you believe in aliens?
    - think theres life on other planets
    - Have you ever seen a UFO?
    - Do you believe in ghosts?
    - is bigfoot real
    - Do you think the moon landing was faked?
    - Do you think there's aliens out there somewhere?
    - Do you believe in ghosts at all? It's nearly Halloween after all.
  wary:
    - "I leave that kind of thing to late night radio."
    - "*He looks up the road.* I've got enough trouble believing in the 14."
  warm:
    - "You can hear all about that on the radio, after midnight. I mostly admire the signal."

- id: street_flirt
  quality: [neutral, hit, miss]
  heard:
    - I'm flirting with you, you know.
    - hey sexy
    - "*winks at him*"
    - What's a guy like you doing at a stop like this?
    - ur totally my type
    - Did it hurt when you fell from heaven?
    - I love a man in uniform.
  wary:
    - "*He looks at the coffee down his sleeve.* You can do better. I'm just here for the bus."
    - "I wouldn't know what to do with that. Let's stick to the weather."
  warm:
    - "*His ears color.* It's the bad light. I'm not in the market, but it's been a while since I had to say so."
  withdrawn:
    - "*He doesn't look over.* Don't."

- id: street_bless_you
  heard:
    - Achoo!
    - "*sneezes*"
    - sorry i keep sneezing
    - "*coughs*"
    - Excuse me, it's my allergies.
    - Pardon the sniffles.
  wary:
    - "*Without looking over.* Bless you, or whatever applies."
    - "It's this air. Gets everybody."
  warm:
    - "Bless you. I'd offer a napkin, but you've seen my situation."

- id: street_bored
  heard:
    - I'm so bored.
    - waiting is so boring
    - Nothing to do but stand here.
    - I hate waiting.
    - this is the dullest part of my day
    - Time is crawling.
  wary:
    - "*He watches the corner.* Waiting's most of what they sell here."
    - "I'll take dull. I've had the other kind today."
  warm:
    - "Army called it hurry up and wait. The bus company's cut out the first half."
