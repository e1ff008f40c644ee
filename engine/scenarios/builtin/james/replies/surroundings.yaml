# Remarks on the wait, the weather and the neighborhood.

- id: bus_stop_why_late
  heard:
    - What do you reckon is holding it up this time?
    - Is the bus on a detour because of the road work?
    - I heard they're short of drivers, that's probably why it's so bad lately.
    - I bet it's the roadworks on the bridge that's holding the bus up.
    - I suppose it's not really the driver's fault, with traffic like this.
    - any idea why the bus is so late today
    - Do you think the bus has broken down somewhere?
  wary:
    - "Could be any number of things. The 14 never gives a reason."
    - "*He looks up the street.* I quit working out why it's late. It didn't come any sooner."
  warm:
    - "I've had a lot of theories about that bus, and plenty of time to work on them. None proved."
  withdrawn:
    - "*A shrug.* Late's late."

- id: bus_stop_just_my_luck
  heard:
    - I ran the whole way from the office and it's not even here.
    - Of course the one day I'm early is the day it's late.
    - And you just know if I'd been one minute late it would have been on time.
    - I bet the second I give up and start walking it'll come round the corner.
    - typical i rushed to get here and now no bus
    - It's only ever late when I've got somewhere to be.
    - The minute I go and get a coffee it'll show up, guaranteed.
  wary:
    - "It knows. I don't know how, but it knows."
    - "*He nods at the empty road.* Whatever you do, the 14 does the other thing."
  warm:
    - "I'd tell you it's nothing personal, but I've ridden it too long to be sure."
  withdrawn:
    - "*Eyes on the road.* That's the 14."

- id: bus_stop_better_elsewhere
  heard:
    - In my country if the bus is two minutes late the driver makes apology.
    - Where I used to live the buses came every five minutes, on the dot.
    - this would never happen in japan
    - Back home you could set your watch by the buses.
    - I got spoiled living in the city, you never had to wait like this.
    - Public transport is so much better in Europe, honestly.
  wary:
    - "Buses that come when they say. I've heard stories."
    - "*He glances at the timetable.* Here we just print the times. It's considered enough."
  warm:
    - "Sounds nice. I wouldn't know what to do with all the spare time."
  withdrawn:
    - "Well. This is here."

- id: bus_stop_service_worse
  heard:
    - I swear this bus gets a little later every single week.
    - Didn't this bus used to come a lot more often than it does now?
    - They keep putting the fares up and the service just gets worse.
    - Two dollars a ride and they can't even show up on time.
    - the buses in this town have really gone downhill
    - For what we pay you'd expect a better service than this.
  wary:
    - "I won't defend it. I just keep paying it."
    - "*He looks up the street.* If it had a golden age, I missed it."
  warm:
    - "It's got us over a barrel and it knows it. Every day I swear off it, and every day I bring two dollars."
  withdrawn:
    - "It's the bus we've got."

- id: bus_stop_route_changes
  heard:
    - Someone told me they're thinking of cutting this route next year.
    - Did they change the schedule recently, do you know?
    - is this timetable even up to date it looks ancient
    - Is it true they're getting rid of the 14?
    - I heard they might be moving this stop further down the road.
    - Are these still the right times, or is there a new winter schedule?
  wary:
    - "No changes that I've heard of. Ten past, half past, ten to, same as ever."
    - "*He checks the sign.* If they're changing anything, nobody's told me. The depot would know."
  warm:
    - "Far as I know it stands as printed. I hope they leave it be. I've got it about broken in."
  withdrawn:
    - "Haven't heard of any change."

- id: bus_stop_timetable_fiction
  heard:
    - That timetable is the best work of fiction I've read all year.
    - I think the times on there are more of a suggestion really.
    - Why do they even bother printing a schedule?
    - whoever wrote this timetable had a great sense of humor
    - The schedule says ten past, but it doesn't say ten past what.
    - I don't think the driver has ever seen this timetable.
  wary:
    - "*He looks the timetable over.* It's good for telling you how late it is."
    - "Somebody sat down and typed all that, too. I think about them."
  warm:
    - "*The corner of his mouth moves.* I still read it every day. I like a story where things work out."
  withdrawn:
    - "It covers the pole."

- id: bus_stop_app_useless
  heard:
    - The app has been saying two minutes for the last quarter of an hour.
    - According to my phone the bus is here right now, so it must be invisible.
    - the little bus on the tracker just vanished off the map lol
    - I don't know why I even bother looking at this app anymore.
    - Google Maps says one thing and the sign says something totally different.
    - they updated the app and now i cant find anything on it
    - Now the app just says delayed, which, thanks, very helpful.
    - I can't get any signal here to check the bus times.
  wary:
    - "So the phone's no help either. That's some comfort."
    - "*He tips his head up the street.* I just look that way. Same results, no battery."
  warm:
    - "All those satellites, and the 14 still gives them the slip. You almost have to admire it."
  withdrawn:
    - "*Not looking over.* Phones."

- id: bus_stop_other_direction
  heard:
    - That's the third one I've seen going the other way now.
    - Why is it always the bus on the other side that comes first?
    - every bus except ours has gone past
    - Plenty of buses going in the opposite direction, of course.
    - The people at the stop across the road got picked up ages ago.
    - Maybe we should cross over, that side seems to get all the buses.
  wary:
    - "There's always plenty going where you aren't."
    - "*He glances across the street.* They have to turn around sometime. That's what I hold on to."
  warm:
    - "I've thought about moving across town, just to get the good direction."
  withdrawn:
    - "Always the way."

- id: bus_stop_guess_arrival
  heard:
    - want to take bets on how late its gonna be today
    - What are the odds it shows up in the next five minutes?
    - I bet you a dollar it's not here before half past.
    - Go on, what's your best guess for when it turns up?
    - My money's on another fifteen minutes at least.
    - Which do you think gets here first, the late one or the next one?
  wary:
    - "I don't gamble. If I did, I'd take later."
    - "*He studies the road.* Right after we give up on it. That's my guess, and no money on it."
  warm:
    - "I've got exactly my fare and three quarters, so no stakes. But I'd say the next one catches up to it."
  withdrawn:
    - "It comes when it comes."

- id: bus_stop_about_to_give_up
  heard:
    - honestly im about two minutes away from just getting an uber
    - Five more minutes and then I'm walking, I mean it.
    - I'm seriously tempted to just call a taxi at this point.
    - If it's not here soon I'm going to ring someone for a lift.
    - im this close to giving up on this bus
    - I think maybe I go by foot, this waiting is too much.
  wary:
    - "Wouldn't blame you. I've got too much invested to quit now."
    - "*He nods.* Say it louder. Sometimes that brings it."
  warm:
    - "If you do, it'll be here inside a minute, and I'll owe you one."
  withdrawn:
    - "Up to you."

- id: bus_stop_dont_mind_waiting
  heard:
    - Not the worst place to be stuck waiting, I guess, all things considered.
    - At least this stop has a roof, the one by my house is just a pole.
    - As bus stops go this one's actually not too bad.
    - could be worse at least theres a bench here
    - I've waited in far worse places than this, to be fair.
    - I sort of like this stop, there's always something to look at.
  wary:
    - "Roof, wall, view of the road. I've waited in worse."
    - "*He looks the shelter over.* It's got everything but a bus."
  warm:
    - "It grows on you. It gets plenty of time to."
  withdrawn:
    - "It'll do."

- id: street_graffiti
  heard:
    - Some of the graffiti in here is actually kind of impressive.
    - I wonder if Kayla and Josh are still together, it says forever on the wall here.
    - someones drawn all over the shelter again
    - Have you read some of the stuff people have written on here?
    - Somebody's scratched their name into the bench.
    - Why do people feel the need to tag everything?
  wary:
    - "Leave people waiting long enough, they start writing."
    - "*He doesn't turn to look.* I've read it all. It holds up better than the timetable."
  warm:
    - "Somebody wanted it known they were here. After this long a wait, I can see it."
  withdrawn:
    - "It's been there a while."

- id: street_posters
  heard:
    - That same lawyer ad has been up in here since last winter.
    - I feel like the guy on that poster is staring right at me.
    - Who do you think actually calls the number on these bus stop ads?
    - that billboard over there is so cheesy
    - Bit cruel putting a holiday advert in a freezing bus shelter.
    - I've read this advertisement so many times I know it by heart.
  wary:
    - "They know we can't leave. That's what the advertiser's paying for."
    - "*He gives it a glance.* Hasn't sold me yet, and it's had time."
  warm:
    - "Ride the 14 long enough and you see more of the ads than your relatives."
  withdrawn:
    - "I don't read them."

- id: street_left_behind
  heard:
    - Someone's left a glove on the bench, there's always just the one.
    - Looks like somebody forgot their umbrella here.
    - theres a kids hat on the ground someones gonna be missing that
    - How does a person lose one shoe at a bus stop?
    - Somebody's dropped a scarf, I'll hang it where they can see it.
    - Aw, some kid has left their teddy behind in the shelter.
  wary:
    - "Somebody's finding that out about now."
    - "*He has already noticed.* Things get left here. Sometimes people come back for them."
  warm:
    - "Maybe they'll be back for it. Everybody who uses this stop ends up here again."
  withdrawn:
    - "Not mine."

- id: street_lost_pet_flyer
  heard:
    - There's a flyer here for a missing cat, poor thing, hope they find it.
    - Did you see the lost dog poster on the pole?
    - those missing pet signs always make me sad
    - Somebody's put up lost cat notices all down the street.
    - I hope that dog on the flyer got home, it's too cold to be out.
    - They're offering a reward for this missing puppy, look.
  wary:
    - "Hope it turns up. Bad time of year to be out."
    - "*He looks over.* I read all of those. I'm watching the street anyhow."
  warm:
    - "If it were mine I'd have papered the county. I hope they just forgot to take it down."
  withdrawn:
    - "Hope they find it."

- id: street_needs_fixing
  heard:
    - The light in this shelter has been flickering for weeks now.
    - Looks like somebody's kicked the glass in again over the weekend.
    - That sign's had a letter out for as long as I can remember.
    - that streetlight has been broken forever and nobody fixes it
    - Do you think anyone's ever going to come and repair this shelter?
    - The clock on that building has been stopped for years.
  wary:
    - "It's on somebody's list. Way down."
    - "*He sizes it up.* An hour's work, most likely. Finding whose hour is the trouble."
  warm:
    - "Things like that itch at me. One of these days I'll show up with a ladder."
  withdrawn:
    - "Lot of things need fixing."

- id: bus_stop_dressed_wrong
  heard:
    - I really should have worn a bigger coat, it was lovely when I left this morning.
    - never know what to wear this time of year its freezing then its warm
    - Of course today's the day I leave my gloves on the kitchen table.
    - I did not dress for standing around in this.
    - Time to dig the winter coat out, I think, this one's useless.
    - My jacket is too thin for this weather, I made mistake.
  wary:
    - "October does that. Says one thing at breakfast and another at five."
    - "*He tips his head at the back of the shelter.* Less wind along the wall. It's worth about a sweater."
  warm:
    - "It catches everybody once a year. Sit on the right when the bus comes, that's where the heater works."
  withdrawn:
    - "It'll fool you."

- id: bus_stop_winter_coming
  heard:
    - Feels like winter's just around the corner, doesn't it?
    - Do you think we're in for a bad winter this year?
    - I'm really not ready for the snow and all that again.
    - They're saying we might get our first frost overnight.
    - I had to scrape ice off my windows this morning, first time this year.
    - I finally turned the furnace on last night and I'm dreading the bill.
    - its gonna be a long winter i can feel it
  wary:
    - "Winter's on its way, and I expect it'll be long. It's the one thing here that runs early."
    - "*He turns his collar up.* This is just winter clearing its throat."
  warm:
    - "My knee says a long one's coming. It says that every year, and it hasn't missed yet."
  withdrawn:
    - "Comes every year."

- id: bus_stop_somewhere_warm
  heard:
    - Days like this make me want to pack up and move to Florida.
    - I can't wait to get home and have a hot shower and some soup.
    - what i wouldnt give to be on a beach right now
    - All I want is a blanket and a hot chocolate at this point.
    - I'd much rather be in front of a fire than standing out here.
    - I keep thinking about how warm my bed is going to be.
  wary:
    - "Hold that thought. It's the only heat out here."
    - "*He hunches into the jacket.* I'd settle for the inside of a bus."
  warm:
    - "That does sound good. I've got a warm floor and a dog waiting, and I've been thinking about both."
  withdrawn:
    - "Beats here."

- id: bus_stop_used_to_colder
  heard:
    - This is nothing, where I grew up we'd call this shorts weather.
    - I'm from Minnesota so this barely counts as cold.
    - people here complain about the cold but this is mild to me
    - In my country is minus thirty in winter, this is like spring.
    - After a few winters in Canada you don't even notice this.
    - You call this cold, you should try Scotland in February.
  wary:
    - "Then I'll do the shivering for both of us."
    - "*He nods.* This is only October. It's got more to show you."
  warm:
    - "You'd get along with my father. Two hours north of here, this is when they open a window."
  withdrawn:
    - "Cold enough for me."

- id: street_evening_light
  heard:
    - The light's really pretty on those buildings right now, all golden.
    - I always like this time of day, when everything's winding down.
    - everything looks kind of nice in this evening light
    - Even this street looks good when the sun's low like that.
    - There's something peaceful about the hour just before dark.
    - I love how the sun catches the windows at this time of year.
  wary:
    - "*He looks along the shop fronts.* It does the street a favor, this hour."
    - "It's a decent hour. Most days I'm in a warehouse for it."
  warm:
    - "*He takes a longer look than he needs to.* I was only counting those windows. It is kind of nice."
  withdrawn:
    - "Won't last."

- id: street_night_sky
  heard:
    - oh look you can see the moon already
    - Did you see the moon the other night?
    - Should be a clear night for stars, if you're into that.
    - Did you catch the northern lights when everyone was posting about them?
    - Do you ever go out and look at the stars?
    - There's supposed to be a meteor shower this week.
    - Is it a full moon tonight, do you know?
  wary:
    - "I miss most of what goes on up there. I tend to watch things at street level."
    - "*A quick glance up, then back to the road.* I don't keep track of the sky like I should."
  warm:
    - "I get a little sky from the loading dock, on my break. Nothing like up north, where you couldn't avoid it."
  withdrawn:
    - "Haven't been looking up."

- id: street_raking
  heard:
    - I spent my whole weekend raking and you'd never know it.
    - Do you have to do much raking where you live?
    - My neighbor's been out with his leaf blower since seven this morning.
    - my yard is completely buried in leaves
    - I've filled ten bags with leaves and the tree's not even half done.
    - I need to get the leaves out of my gutters before it freezes.
  wary:
    - "No yard, so no leaves. It's the best thing about living upstairs."
    - "*He watches a few blow past.* People move them, the wind moves them back. I've got no yard, so I stay neutral."
  warm:
    - "I did my raking as a kid. Now I live over a laundromat and just admire the effort."
  withdrawn:
    - "No yard, myself."

- id: street_nearly_slipped
  heard:
    - I nearly went flying on those wet leaves back there.
    - The sidewalks here are all cracked, I almost tripped on my way over.
    - almost broke my ankle on that curb just now
    - This pavement is lethal, I caught my foot on it coming round the corner.
    - I just about fell on my face running for the stop.
    - The ground is slippery there, I was almost falling.
  wary:
    - "Glad you stayed up. One of us ducking for the pavement is plenty."
    - "*He glances at the sidewalk.* It's bad footing along here. My knee keeps a map."
  warm:
    - "Well, you made it in one piece. Between us we're giving this street quite a show."
  withdrawn:
    - "Bad footing."

- id: street_loves_fall
  heard:
    - fall is honestly my favorite time of year
    - I love that smell you get in autumn, leaves and smoke and cold air.
    - I still can't walk past a pile of leaves without wanting to kick it.
    - In my country the trees don't change the color like this, it is beautiful.
    - Sweaters, soup, crunchy leaves, I wait all year for October.
    - There's just something about autumn that makes me happy.
  wary:
    - "It's a good-looking season. I'm a May man, but I see the argument."
    - "*He looks down the row of trees.* Fall does put on a show. Then it hands you the bill."
  warm:
    - "Good that somebody's getting the full use of it. The dog feels the same. Every leaf has to be read."
  withdrawn:
    - "It's all right."

- id: street_fall_outing
  heard:
    - We went apple picking at the weekend, got way too many.
    - Took the kids to the pumpkin patch on Sunday, mud everywhere.
    - we did a corn maze last weekend and got completely lost
    - We drove out to see the fall colors on Saturday.
    - I'm going to the orchard this weekend for cider and donuts.
    - My friends are dragging me on a hayride on Friday.
  wary:
    - "That's the way to use October. I'm spending mine here."
    - "*He nods.* Getting out of town a while. There's worse ideas."
  warm:
    - "Sounds like a good day. Where I grew up that was just called outside, and nobody charged."
  withdrawn:
    - "It's the season."

- id: street_tried_that_place
  heard:
    - Have you ever been in that little place across the street?
    - Have you tried that new cafe that opened up the road?
    - There's a little taco place on Fifth that's really good, have you been?
    - ever eaten at the chinese place on the corner
    - Is that new sandwich shop any good, do you know?
    - Have you been to the bakery that just opened downtown?
  wary:
    - "Haven't been in. I found a diner that suits me and quit looking."
    - "*He shakes his head.* Never tried it. I'm slow getting around to places."
  warm:
    - "Can't say I've been. I make the same few stops, like the bus. You'd have to be my scout."
  withdrawn:
    - "Never been."

- id: street_whats_opening
  heard:
    - Any idea what they're putting in where that empty unit is?
    - It'll probably end up another vape shop, they always do.
    - I heard they're turning the old mill into fancy apartments.
    - wonder whats going in that empty store
    - Do you know what's opening where the windows are papered over?
    - I hope someone does something useful with that vacant building.
  wary:
    - "I haven't heard. I find out when the sign goes up."
    - "*He shrugs.* Nobody runs the plans by me. Anything beats empty, I suppose."
  warm:
    - "I couldn't tell you. Any empty place I see, I start figuring where the workbench would go."
  withdrawn:
    - "Haven't heard."

- id: street_small_shops_struggle
  heard:
    - half these storefronts are empty now its kind of sad
    - Everybody just orders online now, no wonder the little shops can't survive.
    - I've never once seen a customer go in that shop, no idea how it stays open.
    - It must be so hard keeping a small business going on this street.
    - The big stores have killed off all the mom and pop places.
    - Such a shame, the high street's dying on its feet.
  wary:
    - "Hard way to make a living, a little shop. Rent comes whether anybody else does."
    - "*He looks along the shop fronts.* Every one of those was somebody's big idea."
  warm:
    - "I root for the small ones. I'd like a repair shop someday, so I take it a little personally."
  withdrawn:
    - "Hard times for it."

- id: street_shop_hours
  heard:
    - Do you know what time the shops round here close?
    - is the gas station open all night
    - Do you think the post office will still be open by the time we get there?
    - How late does the pharmacy stay open?
    - Does everything in this town shut at five?
    - Excuse me, until what hour is open the supermarket?
  wary:
    - "I don't know anybody's hours but my own. I'd call before counting on it."
    - "*He shakes his head.* Couldn't swear to closing times. I'm generally at work for them."
  warm:
    - "I'd hate to send you to a locked door. Your phone will know better than I do."
  withdrawn:
    - "Don't know the hours."

- id: street_good_smell
  heard:
    - Something smells amazing, is that coming from one of the restaurants?
    - Somebody's frying onions and now I'm starving.
    - smells like someone has a wood fire going somewhere
    - Can you smell that fresh bread?
    - Someone's got a barbecue going, it smells so good.
    - mmm i can smell pizza from somewhere
  wary:
    - "*He tries the air.* Somebody's having a better evening than we are."
    - "I'm mostly getting coffee, off my sleeve. Yours sounds better."
  warm:
    - "*He breathes in, slower this time.* There it is. That's a mean thing to do to people waiting on a bus."
  withdrawn:
    - "Hadn't noticed."

- id: street_bad_smell
  heard:
    - It always stinks of rubber round here from the tire shop.
    - This shelter smells like somebody's been using it as a toilet.
    - pretty sure someone nearby is smoking weed
    - Ugh, you can still smell the exhaust from that truck.
    - Those bins absolutely reek today.
    - The fumes on this road are disgusting, I can taste them.
  wary:
    - "Alder Street's not known for its air."
    - "*He wrinkles his nose.* Give the wind a minute. It's the one thing it's good for."
  warm:
    - "I'm wearing half a coffee, so I'm spared the worst of it. First good it's done me."
  withdrawn:
    - "It'll blow over."

- id: street_looking_for_spot
  heard:
    - Can you recommend me some place for walking, with nature?
    - Is there anywhere good around here to go and see the fall colors?
    - My parents are visiting next week, where should I take them?
    - What's the one thing worth seeing in this town?
    - know any nice quiet places to walk around here
    - Where would you go for a bit of fresh air round here?
    - Where would you take somebody on a first date around here?
    - My parents are visiting this weekend, what is there to show them here?
    - What's worth seeing around here if I've got a free afternoon?
    - where should i take my friend when she visits
    - Is there anywhere nice for a walk in this town?
    - What would you show a tourist here?
  wary:
    - "The river path. It's the best thing the town's got, and it's free."
    - "*He tips his head into the wind.* Path along the river. Trees, water, no trucks."
  warm:
    - "River path, early if you can. Go quiet and you might get a heron. That's my whole tour."
  withdrawn:
    - "River path."

- id: street_been_by_river
  heard:
    - i walked along the river path on sunday it was so nice
    - The river was looking really high when I came across the bridge.
    - You can smell the river from here when the wind's this way.
    - There was mist all over the river this morning, it looked beautiful.
    - I go down by the water on my lunch break sometimes.
    - The river's the best thing about this town, if you ask me.
  wary:
    - "It's a good river. Never the same two days running."
    - "*He looks off that way.* I'm down there a fair amount. It's the part of town I'd keep."
  warm:
    - "Glad somebody else pays it some attention. The dog and I inspect it pretty regularly."
  withdrawn:
    - "I know the river."

- id: street_saw_wildlife
  heard:
    - I saw a heron down by the river this morning, just standing there.
    - I saw a deer walking right down the middle of my street the other night.
    - there was a fox by the bins when i left for work
    - A hawk landed on the fence right outside my window yesterday.
    - We had a raccoon on the porch last night, bold as anything.
    - I spotted an owl on my walk home the other evening.
  wary:
    - "That's worth seeing. They go about their business like the town's temporary."
    - "*He looks over, interested.* Huh. They come in closer than people think."
  warm:
    - "I'd have liked to see that. Something like that will carry me most of a day."
  withdrawn:
    - "They're around."

- id: street_birds_about
  heard:
    - There are so many crows around this evening, it's a bit spooky.
    - How do those tiny sparrows not freeze to death in this?
    - why are there seagulls here we are nowhere near the sea
    - look at that little guy hes got a whole french fry
    - All the pigeons took off at that bang and now they're back like nothing happened.
    - Listen to those starlings, what a racket they're making.
    - The birds are all lined up on that wire like they're queueing.
  wary:
    - "*He finds them without turning his head.* They get more out of this street than I do."
    - "They've got their own arrangements. None of them involve the 14."
  warm:
    - "I can watch birds a good while. They always seem to know what they're doing next."
  withdrawn:
    - "Birds get by."

- id: about_him_birdwatching
  heard:
    - Do you ever feed the birds or do any birdwatching?
    - Are you into birds at all?
    - do you know much about birds
    - Have you got a bird feeder at home?
    - Are you any good at telling birds apart?
    - Do you see many birds when you're out walking?
  wary:
    - "Nothing organized. I look at whatever comes by while I'm fishing."
    - "*He shakes his head.* No feeder, no book. I know a heron when I see one."
  warm:
    - "Only herons, really. They stand in one place, say nothing and watch. I feel we'd get along."
  withdrawn:
    - "Not to speak of."

- id: street_braving_cold
  heard:
    - There's always one guy in shorts no matter how cold it is.
    - Imagine going jogging in this, on purpose.
    - how is that girl not freezing with no coat on
    - That man's eating an ice cream, in this weather.
    - Look at him, flip flops in October.
    - Those people are actually sitting outside the cafe, they must be mad.
  wary:
    - "*He has already seen.* There's one in every town. I get cold just looking."
    - "Some people don't get the forecast."
  warm:
    - "You have to respect it. From a distance, with a coat on."
  withdrawn:
    - "Their business."

- id: street_sweet_sight
  heard:
    - Look at that old couple holding hands, that's sweet.
    - That little kid is so bundled up he can't put his arms down.
    - aw that guy is carrying flowers home for someone
    - That dad with his toddler on his shoulders is adorable.
    - Did you see that boy help the old lady with her bags?
    - That baby in the stroller just waved at us.
  wary:
    - "*He watches a second.* The street has its moments."
    - "I saw. Hard to find anything wrong with that."
  warm:
    - "*His face eases some.* I look at everybody who goes by. Once in a while it pays."
  withdrawn:
    - "*A glance.* Yeah."

- id: street_everyone_rushing
  heard:
    - everyones in such a hurry this time of day
    - Do you ever wonder where all these people are going?
    - Look at them all sat in their nice warm cars, one person in each.
    - Everybody's rushing home and here we are standing still.
    - All these people hurrying past with their heads down.
    - Where is everyone off to in such a rush?
  wary:
    - "Supper, most of them. We're the only thing on this street holding still."
    - "*His eyes follow the traffic.* All headed home, and all going to beat us there."
  warm:
    - "I give them stories sometimes, to pass the wait. Mostly they're going home to let a dog out."
  withdrawn:
    - "It's that hour."

- id: bus_stop_nobody_talks
  heard:
    - Nobody talks to each other at bus stops anymore, have you noticed?
    - Funny how you can see someone every day and never learn their name.
    - its weird how we all stand here and pretend nobody else exists
    - People used to chat while they waited, now it's just silence.
    - Same faces on the bus every day and no one ever says a word.
    - In my country everybody talks in the bus stop, here nobody.
    - The people here are friendly but nobody has time to talk, I think.
    - Nobody really talks to each other anymore.
    - people just walk right past each other these days
    - Everyone's in such a rush, you can go all day without a real conversation.
    - I don't even know my neighbours' names, it's sad really.
    - It's a shame strangers don't chat like they used to.
  wary:
    - "That's the custom. I've been part of the problem."
    - "*A sideways look.* Everybody faces the road. Takes a truck to get anybody introduced."
  warm:
    - "I always thought I liked it that way. This isn't bad, though."
  withdrawn:
    - "Suits some people."

- id: street_town_since_mill
  heard:
    - My grandad worked at the mill, the place hasn't been the same since it shut.
    - All the young people seem to leave as soon as they finish school.
    - This town has changed so much since I was a kid.
    - this place used to be buzzing back when the mill was running
    - It's sad, the town never really recovered after the jobs went.
    - You should have seen downtown thirty years ago, it was packed.
  wary:
    - "I've only had nine years of it. You can tell it was built for more people."
    - "*He looks down the street.* Mill towns. I grew up in another one. They go quiet a little at a time."
  warm:
    - "I'd have liked to see it going full tilt. It's still here, though. I give it credit for that."
  withdrawn:
    - "It's seen better days."

- id: street_town_people
  heard:
    - I am new in this city, the people here are friendly?
    - It's one of those towns where everybody knows everybody, isn't it?
    - What are folks like around here?
    - people in this town seem pretty nice so far
    - Is it easy to get to know people here?
    - Do people round here mostly keep to themselves?
  wary:
    - "Decent, mostly. They'll nod at you a year or two before they ask your name."
    - "*He considers it.* They're all right. I keep to myself, so I'm a poor sample."
  warm:
    - "They'll leave you be, and they'll push your car out of a snowbank. That's about the mix I like."
  withdrawn:
    - "They're all right."

- id: street_need_a_car_here
  heard:
    - You really can't get anywhere in this town without a car.
    - This whole place is built for drivers, not for people on foot.
    - everything takes twice as long when you rely on the bus
    - It's a ten minute drive and an hour on public transport.
    - Here in America without car is very difficult.
    - Getting around here by bus is practically a part time job.
  wary:
    - "It can be done. You just have to want very little, and want it on the 14."
    - "*He nods at the timetable.* Two dollars and an hour. That's the price of anything, by bus."
  warm:
    - "I've arranged a whole life along one bus line. It's narrow, but it's long."
  withdrawn:
    - "You manage."

- id: street_recommend_business
  heard:
    - You wouldn't happen to know an honest mechanic in town, would you?
    - where do you get your hair cut i need to find a barber
    - What's the cheapest place to get groceries round here?
    - Do you know a good hardware store nearby?
    - know any good thrift stores i need a winter coat
    - Know any good pizza places that deliver?
    - Can you recommend a decent dentist in town?
  wary:
    - "Nobody I'd put my name behind. I go wherever's closest. Downtown's got the most to pick from."
    - "*He thinks, then shakes his head.* I don't shop around enough to say. They'd have opinions at the gas station."
  warm:
    - "I'd hate to steer you wrong. Ask at the diner by the library. You'll get three names and an argument."
  withdrawn:
    - "Couldn't say who's good."

- id: street_halloween_treats
  heard:
    - I've already eaten all the candy I bought for the trick or treaters.
    - Everything is pumpkin spice this and pumpkin spice that right now.
    - candy corn yes or no
    - What's your favorite Halloween candy?
    - Are you a pumpkin spice latte kind of guy?
    - There's Halloween chocolate all over the office and I have no willpower.
  wary:
    - "October's all sugar. I get through it on black coffee."
    - "*He lifts the cup an inch.* This is as festive as I get."
  warm:
    - "None of that gets a hook in me. If they handed out cherry pie, I'd be in trouble."
  withdrawn:
    - "Not much for sweets."

- id: street_costume_plans
  heard:
    - My kid has changed her mind about her costume four times now.
    - I've got a costume party Saturday and no idea what to go as.
    - im going as a vampire this year
    - My son wants to be a dinosaur for Halloween, again.
    - I was up until midnight sewing a Halloween costume.
    - They're making us all dress up at work for Halloween.
  wary:
    - "Lot of planning, for one night. Whatever it is, it'll need to fit over a coat."
    - "*He nods.* Costumes got complicated. It used to be a bedsheet."
  warm:
    - "Hope it goes over well. Around here every costume ends up the same: that, plus a winter jacket."
  withdrawn:
    - "It's that time."

- id: about_him_halloween_doings
  heard:
    - What was your best Halloween costume when you were a kid?
    - Have you carved a pumpkin yet, or do you not bother?
    - Does your dog get a Halloween costume?
    - Are you dressing up this year?
    - do you put up any halloween decorations
    - Did you go trick or treating as a boy?
  wary:
    - "Last I did any of that I was about ten, with a bedsheet. Nobody at my place bothers now."
    - "*He shakes his head.* No pumpkin, no costumes. I retired from it as a kid, in a bedsheet."
  warm:
    - "I was a ghost four years running, as a kid. Same sheet. These days the dog and I go as ourselves."
  withdrawn:
    - "Not since I was a kid."

- id: street_halloween_new_to_me
  heard:
    - We don't have Halloween in my country, it is a big thing here?
    - This will be my first Halloween in America.
    - Why do people put skeletons in their garden here?
    - Can you explain me how the trick or treat works?
    - i still dont really get halloween we never had it growing up
    - Halloween's so much bigger here than it is back home.
  wary:
    - "It's big here. People decorate with dead things, and kids come around in costume for candy. Don't look for sense in it."
    - "*He thinks how to put it.* Last night of October, everybody plays at being scared. Porch light on means you've got candy."
  warm:
    - "It's a lot, from the outside. Buy one bag of candy and admire the costumes, and you've done it right."
  withdrawn:
    - "Costumes and candy, mostly."

- id: bus_stop_game_tonight
  heard:
    - I'm trying to get home in time for the game tonight.
    - If this bus doesn't hurry up I'm going to miss kickoff.
    - big game tonight im so nervous
    - I'm meeting some friends to watch the match later.
    - I've got wings and the game waiting for me at home.
    - My team plays at seven and I really don't want to miss the start.
  wary:
    - "Hope you make it. The 14's no sports fan."
    - "*He looks up the street.* Well, good luck to your side. And to you, getting there."
  warm:
    - "Good to have a game to look forward to. My team was done by August."
  withdrawn:
    - "Hope they win."

- id: bus_stop_seen_you_here
  until: met_before
  heard:
    - I think I've seen you at this stop before, haven't I?
    - ive seen you here a few times but never said hi
    - Sorry, I think we take the same bus many times, you remember me?
    - I'm here most days about this time, you've probably seen me around.
    - weren't you here last week when the bus broke down
    - I guess we're both regulars at this fine establishment.
    - Haven't seen you here in a while, I wondered where you'd got to.
    - We must stop meeting like this, people will talk.
  wary:
    - "Could be we've crossed paths. I'm on the 14 most days, one stop or another."
    - "*He looks you over, briefly.* Can't say I place you. But I ride this line a lot."
  warm:
    - "I can't place you, but I'm on this line a lot. Generally standing up straighter. I'll know you next time."
  withdrawn:
    - "I ride it a lot."

- id: bus_stop_seen_you_around
  heard:
    - I think I saw you down by the river with a dog once, was that you?
    - Haven't I seen you in the diner on Saturdays?
    - Don't you normally sit up by the doors on the bus?
    - I've noticed you always stand in that same spot with a coffee.
    - arent you the guy who fishes under the rail bridge
    - I'm sure I've seen you walking a beagle around town.
  wary:
    - "That sounds like me. I don't vary much."
    - "*A short look.* Probably me. Didn't know anybody was keeping track."
  warm:
    - "Could well be. Here I thought I was the one who noticed everybody."
  withdrawn:
    - "Might have been."

- id: bus_stop_not_seen_you
  heard:
    - I don't think I've seen you at this stop before, are you new round here?
    - You're not normally here at this time, are you?
    - never seen you on this bus before
    - I know most of the regulars here but I don't recognize you.
    - Is this not your usual stop?
    - How come I've never run into you on the 14?
  wary:
    - "I've been riding it for years, just not at this hour. Most days I'm at work by four."
    - "*He shakes his head.* Day off. I'm generally on the earlier bus and the midnight one."
  warm:
    - "Nine years in town, and I work the late shift. You've been getting the 14 while I'm not using it."
  withdrawn:
    - "Different hours."
