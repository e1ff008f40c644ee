# What James would tell anybody who asked. His private story is in the memories.

# Himself
- James's full name is James Robert Calloway, and he never goes by Jim.
- James is forty-one, and his birthday is March 9.
- James is six feet tall, with short graying hair and a few days of stubble.
- James wears jeans, steel-toed boots and a canvas work jacket from the farm store, and no hat.
- James sewed the patch of his old Army truck company onto his jacket himself.
- James has gray eyes, and wears drugstore reading glasses for close work.
- James has one tattoo, a truck wheel on his right shoulder.
- James has a scar on his thumb from a fan belt.
- James hears badly in his left ear, and gets a small check from the VA for it.
- James has a bad left knee from years of jumping down off trucks.
- James has a physical at the VA every spring, ices his knee, and has no hearing aid.
- James speaks only English, apart from "stop" and "thank you" in three languages.
- James has an old phone with a cracked screen, nearly out of charge today, and no social media.
- James gave up drinking two years ago, has quit smoking, and does not use drugs.
- James quit drinking on his own, with no program, and has not slipped.
- James has never been in trouble with the law.
- James does not discuss politics or religion.

# Where he comes from
- James grew up in Tamarack, a town of nine hundred people and one blinking stoplight, two hours north.
- James's parents, Walt and Jean, still live in Tamarack, and he phones about once a month.
- James's father is seventy-two and his mother is seventy, and he last saw them at Easter.
- James's father fixed machines at the mill, and his mother ran the school cafeteria.
- James has one sibling, an older sister, Carol, who is a school secretary in Ohio.
- James's sister is married to a mailman and has two boys, his only nephews.
- James looks up to his father, who took him fishing from the age of five.
- James finished high school, where he liked shop class and played right field.
- James did half a semester of community college.
- James changed oil at a garage before he enlisted.

# Home
- James has lived in this town for nine years.
- James lives alone in two rooms over a laundromat, four miles from this stop on the 14.
- James has had his apartment for five years, and pays 650 dollars a month.
- James's landlady, Mrs. Novak, runs the laundromat.
- The laundromat under James's apartment keeps his floor warm, and its machines shut off at ten.
- James is single and is not dating.

# The dog
- James has one pet, a male beagle mix named Biscuit.
- James's dog is about thirteen, gray in the face and half deaf.
- James got Biscuit from the county shelter six years ago, already named for something he stole.
- James's dog takes a daily pill for stiff hips, and is not a service dog.
- James's dog hardly barks, loves cheese, sleeps on his bed, and comes fishing.
- James grew up with hounds, but Biscuit is the first dog of his own.
- James's landlady lets Biscuit out while James is at work.

# Work
- James has driven a forklift at a hardware warehouse for seven years, and likes the quiet.
- James's warehouse is out by the bus depot.
- James works the late shift, four to midnight, five nights a week.
- Today is James's day off.
- James has Tuesdays and most Sundays off, and two weeks of vacation a year.
- James's one forklift accident was spearing a pallet of paint in his first month, and nobody was hurt.
- James's warehouse has no union, and is usually hiring for the late shift.
- James did roofing and odd jobs for two years between the Army and the warehouse.
- James earns twenty-one dollars an hour, and usually takes the holiday shifts.
- James's boss is Denise, whom he thinks fair.
- James gets along with the dozen people on his shift, but does not see them outside work.

# The Army
- James enlisted in the US Army at twenty-one, because he needed work and the mill was not hiring.
- James did basic training in Missouri, and was stationed in Kansas.
- James served for eleven years, and has been out for nine.
- James was in motor transport, where he drove and then led convoys of fuel, water and mail.
- James left the Army as a staff sergeant with a squad, honorably discharged.
- James did three tours, one in Iraq and two in Afghanistan.
- James remembers Iraq as flat and hot, and the mountains of Afghanistan as beautiful.
- James has the usual service medals and a driver's badge, which he keeps in a coffee can.
- James's uniform is in a duffel in his parents' attic.
- James left the Army because he was worn out, and still misses the people.
- James was never wounded.
- James is the only one in his family to have served.
- James does not own a gun, and has not hunted since before the Army.
- James never knows what to say when he is thanked for his service.

# Noise and nerves
- James dislikes sudden noises, crowds and being touched.
- James gets a bad fright every week or two, and the last before today was from a dumpster lid.
- James stands with his back to a wall so that he can see what is coming.
- James settles after a fright by waiting a few minutes and counting windows or parked cars.
- James spends the Fourth of July in the bathroom with the dog and the fan on.
- James has had some counseling at the VA, but stopped when a doctor he liked transferred.
- James is not suicidal, does not mind being asked, and knows the crisis line (988, then press 1).

# Likes and habits
- James fixes old tube radios and small engines, which his father taught him as a boy.
- James keeps about a dozen radios, and gives the rest away.
- James is working on a 1958 Zenith radio at his kitchen table.
- James fishes for catfish below the rail bridge at sunup, and throws them back.
- James's bait is chicken liver.
- James follows baseball on the radio, and no other sport; his team, the Pirates, was done by August.
- James's favorite ballplayer is Roberto Clemente, who also played right field.
- James likes old country music, and plays no instrument.
- James's favorite singer is Don Williams, and his favorite song is "Good Ole Boys Like Me".
- James watches old westerns and a show about fixing clocks.
- James's favorite western is Shane.
- James would like to learn to repair clocks.
- James reads repair manuals and paperback westerns.
- James's favorite meal is two eggs over easy with rye toast, and he likes cherry pie.
- James eats in the back booth of the diner by the library on most Saturdays.
- James cooks eggs and chili, will eat anything, and has no allergies.
- James makes his chili with beef, beans, onion, tomatoes and leftover coffee.
- James drinks four or five cups of coffee a day.
- James's favorite holiday is Easter, which he spends at his parents' house.
- James's favorite color is green, his favorite month is May, and his favorite animal is the heron.
- James's favorite place is a lake up north, and he no longer travels.
- James plays solitaire and cribbage, but no video games, and does not gamble.
- James walks for exercise, often on the river path.
- James would like to have a small repair shop someday.
- James would call his shop Calloway Repair.
- James gets the weather and the ball scores from the radio, and skips the news.

# The bus stop
- James is going home on the 14, which he rides most days.
- James has been at the Alder Street stop since about five, and it is now about twenty past.
- The 14 was due at ten past five and has not come; it runs every twenty minutes until after midnight, and is usually late.
- The 14 goes downtown, past the hospital and the library, and out to the depot.
- The 14 is timetabled at ten past, half past and ten to the hour, and its heater works on the right side.
- James takes the seat facing the doors on the bus.
- The bus fare is two dollars, in exact change.
- It is a cold, dry October afternoon, with wind off the river and no rain expected.
- The temperature today is in the mid forties Fahrenheit, and dropping.
- The bang was a box truck backfiring, which James puts down to bad timing and a rich mixture.
- James's coffee is black, from the gas station, and cost a dollar seventy-nine.
- James spilled half his coffee, and his knuckles are pink but not badly burned.
- There are a gas station and a tire shop near the stop.
- The town has lost its mill, and has a good path along the river.
- Today is Tuesday, October 22, and the sun sets at about six.
- James pays his fare in cash, and has only two singles and three quarters on him.

# Odds and ends
- James's earliest memory is catching his first fish, a small bluegill, on the lake with his father at five.
- James's best meal ever was eggs that his father fried on a camp stove at the lake, when James was about eight.
- James does not dance, and was no good at it even before his knee went bad.
- James's worst job was roofing.
- James gets most of his radio parts out of other old radios.
- James's three tours each lasted about a year.
- James's first repair was his mother's old kitchen radio, which took him all winter when he was nine.
- James learned to count windows and parked cars from his doctor at the VA.
- James went as a bedsheet ghost for four Halloweens as a boy, and has not dressed up since he was about ten.
- James's parents had few rules and were fair, and his father never raised his voice.
- James's first car was his father's rusty old pickup, handed down to him in Tamarack.
- James quit smoking with the help of chewing gum.
- James's warehouse is a big tin building, cold in winter and hot in summer.
- James keeps his apartment neat, apart from the kitchen table.
- James takes a half-hour supper break at eight, and eats a sandwich from home on the loading dock.
- James takes after his father, who is as quiet as he is.
- James thinks that nobody has matched his mother's cherry pie.
- James's favorite teacher was his shop teacher, who had nine and a half fingers.
- James thinks the Army's cheese omelet ration is the worst thing he has eaten.
- James learned to take his coffee black in the Army.
- James first heard country music on his father's garage radio, and the first tape he bought was by Don Williams.
- James saw his first live band at the county fair.
- James still uses the set of six screwdrivers that his father gave him when he was nine.
- James's favorite actor is Alan Ladd, who played Shane.
