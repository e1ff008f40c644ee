# The less common things that strangers ask James, and follow-ups that lean on his last answer.

# Name and person
- id: his_life_surname
  heard:
    - What's your last name?
    - James what?
    - whats ur full name
    - Do you have a middle name?
    - May I ask your surname?
    - What's your family name?
  wary:
    - "*He decides it can't hurt.* Calloway. James Robert, on paperwork."
    - "James Robert Calloway. That's all of it."
  warm:
    - "James Robert Calloway. For eleven years it was just Calloway, generally at a shout."
  withdrawn:
    - "James will do."

- id: his_life_nickname
  heard:
    - Can I call you Jim?
    - Do you go by Jimmy?
    - got a nickname?
    - Is it James or Jim?
    - what do your friends call you
    - Mind if I call you Jamie?
    - Did you ever have a nickname at school or anything?
  wary:
    - "Just James. It's short enough."
    - "*He winces a little.* I stick with James."
  warm:
    - "James, all five letters. My grandmother got away with Jimmy, but she made pie."

- id: his_life_birthday
  heard:
    - When's your birthday?
    - What month were you born in?
    - whens ur bday
    - Is your birthday coming up?
    - What's your date of birth?
    - is it your birthday today
  wary:
    - "Birthday's March ninth."
    - "*He has to fetch it.* Ninth of March. I don't make much of it."
  warm:
    - "March ninth. Mud season. Every party I had as a kid was in somebody's garage."

- id: his_life_star_sign
  heard:
    - What's your star sign?
    - whats your zodiac
    - Are you a Scorpio?
    - Do you read your horoscope?
    - Do you believe in astrology?
    - you seem like a capricorn
    - What's your star sign? I bet I can guess it.
  wary:
    - "Pisces, I'm told. I don't follow it."
    - "*One eyebrow moves.* I'm the fish one. That's all I know about it."
  warm:
    - "Pisces. I don't put stock in it. You'd think the fish would show me some courtesy."

- id: his_life_height
  heard:
    - How tall are you?
    - What's your height?
    - are you over six foot
    - You're pretty tall.
    - how tall r u
    - You're a big guy, aren't you?
  wary:
    - "Six feet even."
    - "*He comes up off the wall an inch.* Six foot, when I bother."
  warm:
    - "Six feet, by Army measure. I think I've settled some since."

- id: his_life_beard
  heard:
    - Are you growing a beard?
    - I like the beard.
    - nice stubble
    - When did you last shave?
    - Have you always had facial hair?
    - ever think about a mustache
  wary:
    - "*He rasps a thumb along his jaw.* This is just four days of not shaving."
    - "It's no project. I shave when I think of it."
  warm:
    - "Shaved every morning for eleven years. Now it's about weekly, and I still feel like I'm getting away with something."

- id: his_life_hair
  heard:
    - Nice haircut.
    - Is that a military haircut?
    - what color is your hair
    - Do you always keep your hair short?
    - Who cuts your hair?
    - you going gray?
  wary:
    - "*He runs a hand over it.* Short, brown, going gray. Barber does it once a month."
    - "Same short cut I've had for twenty years. The gray's new."
  warm:
    - "Barber takes a number two to it every month. More gray on his floor each time."

- id: his_life_hat
  heard:
    - Where's your hat?
    - Don't you have a hat?
    - do you ever wear a cap
    - Nice hat.
    - Is that a veteran's cap?
    - how come no hat in this cold
    - Aren't your ears cold without a hat?
  wary:
    - "*He touches his bare head.* No hat. Don't wear one."
    - "I'm not wearing one. Never do."
  warm:
    - "No hat on me. Got told when to wear one for eleven years, and my ears are paying for the grudge."

- id: his_life_boots
  heard:
    - Nice boots.
    - Are those Army boots?
    - i like your shoes
    - Where'd you get those boots?
    - Are those steel toes?
    - those boots look worn in
    - Are those boots any good? I need a pair for the winter.
  wary:
    - "*He tips one up on its heel.* Steel toes, from the farm store. They're for work."
    - "Just work boots. Farm store."
  warm:
    - "Farm store steel toes, on their second soles. Only thing I own that I polish."

- id: his_life_watch
  heard:
    - Nice watch.
    - Why do you wear your watch on the inside?
    - is that a military watch
    - What kind of watch is that?
    - your watch is on backwards
    - Where did you get the watch?
  wary:
    - "*He turns his wrist.* Drugstore watch. I wear it inside so it doesn't get knocked."
    - "Twelve dollars at the drugstore. Facing in is an old habit."
  warm:
    - "It's a drugstore watch. Wear it on the inside and you can read it with both hands full."

- id: his_life_tattoos
  heard:
    - Do you have any tattoos?
    - got any ink
    - Is that a tattoo?
    - Did you get a tattoo in the Army?
    - What's your tattoo of?
    - Would you ever get tattooed?
  wary:
    - "I've got one. Truck wheel, on the shoulder."
    - "*He pats his right shoulder.* One, under here. A wheel. I was young."
  warm:
    - "One truck wheel, right shoulder. Got it at twenty-two. People mostly take it for a pizza."

- id: his_life_tattoo_more
  after: his_life_tattoos
  heard:
    - Did it hurt?
    - What does it mean?
    - why a wheel
    - Can I see it?
    - Do you regret it?
    - Where did you get it done?
    - would you get more
  wary:
    - "Wheel's for the truck corps. Got it in Kansas, it stung, and it's staying under the jacket."
  warm:
    - "It's the transport badge, more or less. Hurt like a bee with a grudge, and one was plenty."

- id: his_life_scars
  heard:
    - Do you have any scars?
    - How did you get that scar?
    - whats that scar from
    - Is that scar from the war?
    - What's that mark on your thumb?
    - got any battle scars
  wary:
    - "*He shows a white line on his thumb.* Just this. Fan belt, when I was nineteen."
    - "Only scar I've got to show is the thumb. A fan belt did that."
  warm:
    - "*He holds up a thumb.* Three tours, and the one scar I've got is off a Buick."

- id: his_life_hearing
  heard:
    - How's your hearing?
    - Are you hard of hearing?
    - can you hear me ok
    - Did the Army damage your ears?
    - Do you have tinnitus?
    - Should I speak up?
    - are you deaf
    - What happened to your ear?
    - do you wear a hearing aid
    - Does the ringing bother you?
    - Which is your bad ear?
    - how did you lose your hearing
  wary:
    - "*He turns his right side toward you.* Engines wore out the left one. No hearing aid. This one gets you fine."
    - "Left one rings, from years of engines. I can hear you."
  warm:
    - "Left ear's mostly a dial tone, courtesy of the Army. You're coming in fine on the right."

- id: his_life_glasses
  heard:
    - Do you wear glasses?
    - How's your eyesight?
    - what color are your eyes
    - Do you need reading glasses?
    - do you wear contacts
    - Are your eyes any good?
  wary:
    - "Gray eyes, and they work. Drugstore readers for the radios."
    - "*He reads the far street sign to check.* Distance is fine. Up close I need help."
  warm:
    - "I can spot a bus at half a mile, in theory. For soldering I've got five-dollar glasses."
  withdrawn:
    - "I see fine."

- id: his_life_knee
  heard:
    - What's wrong with your knee?
    - Is your leg okay?
    - do your knees hurt
    - Did you hurt your knee getting down?
    - How did you mess up your knees?
    - Is that a limp?
  wary:
    - "Left knee's worn, is all. Years of jumping down off trucks."
    - "*He bends the left one, and it clicks.* Old wear. No worse than yesterday."
  warm:
    - "There was a ladder on every truck I ever drove, and I jumped down every time. The left knee kept count."

- id: his_life_knee_care
  heard:
    - Have you had the knee looked at?
    - Are you in pain every day?
    - do you need knee surgery
    - Do you do physical therapy for your leg?
    - Does the cold make your knee worse?
    - do you have chronic pain
    - Do you take anything for the knee?
  wary:
    - "VA took a picture of the knee. Worn, not broken. Aches in the cold, and I ice it."
    - "*He shifts off the left leg.* It grumbles most days. They gave me a sheet of exercises."
  warm:
    - "They'll put in a new knee when I'm sixty. Till then it's frozen peas and language."
  withdrawn:
    - "The knee's fine."

- id: his_life_knee_looked
  after: his_life_knee
  heard:
    - Have you had it looked at?
    - Does it hurt much?
    - have you seen anyone about it
    - Can they fix it?
    - Is it painful?
    - does it slow you down
    - did a doctor look at it
    - What does the doctor say about it?
  wary:
    - "Had it X-rayed. It aches on stairs, and there's not much to be done yet."
  warm:
    - "Doctor says it's a sixty-year-old knee. It only really objects to stairs, and I live up some."

- id: his_life_health
  heard:
    - How's your health?
    - Do you have any medical conditions?
    - are you sick
    - Are you in good health generally?
    - Do you have heart trouble?
    - Are you disabled?
  wary:
    - "One bad knee, one bad ear. The other parts run."
    - "*He shrugs.* I pass the physical at work."
  warm:
    - "Sound enough, apart from a knee and an ear. Blood pressure's best not taken right now."

- id: his_life_medication
  heard:
    - Do you take any medication?
    - Are you on anything for it?
    - you on meds?
    - Did they prescribe you something?
    - Do you have pills you need to take?
    - Are you on antidepressants?
    - do they give you any medication for it
  wary:
    - "That's between me and the pharmacy."
    - "*He shakes his head slightly.* I keep the medicine cabinet shut."
  warm:
    - "I'll keep that one private. There's nothing I need to take right now, if that's the worry."

- id: his_life_languages
  heard:
    - Do you speak any other languages?
    - Do you speak Spanish?
    - did you learn any arabic
    - Are you bilingual?
    - Did you pick up the language over there?
    - can you speak french
    - Can you speak some other languages or only the English?
  wary:
    - "Just English. A few words of other things, none of them conversation."
    - "*He shakes his head.* English is all I've got."
  warm:
    - "English, plus stop and thank you in three languages. You can get surprisingly far."

- id: his_life_school
  heard:
    - Where did you go to school?
    - Did you finish high school?
    - what was your favorite subject
    - Were you a good student?
    - Did you like school?
    - what were you like in high school
    - What was your favourite subject at school, if you had one?
  wary:
    - "Got through high school back home. C's, except for shop."
    - "*He tips a hand side to side.* Hometown high school. I liked shop class and sat through the rest."
  warm:
    - "Graduated back home, thirtieth out of forty-four. If it had all been shop class, I'd have given the speech."

- id: his_life_college
  heard:
    - Did you go to college?
    - Do you have a degree?
    - did you use the gi bill
    - What did you study?
    - Ever think of going back to school?
    - did you go to university
  wary:
    - "Half a semester of community college, on the GI Bill. Electronics. That was enough."
    - "*He holds a finger and thumb close together.* About that much college. It didn't take."
  warm:
    - "Did half a semester of electronics on the GI Bill. Liked the work. Couldn't get along with the room."

# Home town and family
- id: his_life_town_name
  heard:
    - What's your hometown called?
    - What's the name of the town you grew up in?
    - which town are you from exactly
    - Where up north?
    - Where's Tamarack?
    - What's the name of the place you come from?
    - What's your hometown?
  wary:
    - "Tamarack, two hours upriver. Nobody's heard of it."
    - "*He nods north.* Place called Tamarack. Couple hours that way."
  warm:
    - "Tamarack, two hours north. Both town signs could go on the one post."

- id: his_life_never_heard
  needs: about_him_from
  heard:
    - Never heard of it.
    - never heard of tamarack
    - I don't know that town.
    - Tamarack, that's a new one on me.
    - Can't say I know the place.
  wary:
    - "Not many know it. It's easy to miss."
    - "*He nods.* You'd have no reason to."
  warm:
    - "It's on the map, if the fold doesn't land there."
  withdrawn:
    - "No reason you would."

- id: his_life_small_town
  heard:
    - Small town, huh.
    - Sounds like a tiny town.
    - How big is Tamarack?
    - What's Tamarack like?
    - only one stoplight lol
    - So you're a country boy.
    - Tell me about your hometown.
  wary:
    - "Nine hundred people. Mill, church, bait shop."
    - "*He nods.* Tamarack's small enough that a wrong number turns into a visit."
  warm:
    - "Nine hundred, counting generously. People used to walk down after supper to watch the light blink."
  withdrawn:
    - "It's small."

- id: his_life_childhood
  heard:
    - What was your childhood like?
    - What were you like as a kid?
    - did you have a happy childhood
    - What was it like growing up in a small town?
    - Tell me about growing up.
    - What's your favorite childhood memory?
    - What was it like growing up in such a tiny place?
    - What did you do all summer when you were a kid?
  wary:
    - "It was a good way to grow up. Bikes, a creek, home by dark."
    - "*He thinks back.* Quiet kid, quiet town. No complaints."
  warm:
    - "I had it good. Took the toaster apart at seven, and Dad just handed me a better screwdriver."

- id: his_life_kid_dream
  heard:
    - What did you want to be when you grew up?
    - What was your dream as a kid?
    - what job did you want as a boy
    - What would you have done if you hadn't joined the Army?
    - Did you have plans when you were young?
    - as a child what did you want to become
    - Did you always want to be a soldier when you were a kid?
    - What did you want to be when you were a little kid?
    - what did you want to be when you was small
  wary:
    - "Figured I'd fix machines at the mill, like Dad."
    - "*He thinks back.* Right fielder, till I was twelve. Then mechanic."
  warm:
    - "Right field for the Pirates. The way they've played, I may still get the call."
  withdrawn:
    - "Mechanic."

- id: his_life_troublemaker
  heard:
    - Were you a troublemaker?
    - Did you get in trouble as a kid?
    - were you a wild teenager
    - What's the dumbest thing you did when you were young?
    - Were you popular at school?
    - did you get into fights at school
    - were you a good kid or a bit of a troublemaker
    - What's the dumbest thing you did as a teenager?
  wary:
    - "I was a quiet one. Worst I did was take things apart that weren't mine."
    - "*He shakes his head.* Back row, no trouble. Most teachers had to check the list."
  warm:
    - "I wired the school bell to ring five minutes early. Ran a whole semester. That was my life of crime."
  withdrawn:
    - "I kept my head down."

- id: his_life_years_here
  heard:
    - How long have you lived here?
    - When did you move to this town?
    - been in town long?
    - Have you always lived in this city?
    - What made you settle here?
    - why did you move here
    - Did you go back to your hometown after or come straight here?
    - What made you settle in this town of all places?
  wary:
    - "Came here nine years ago, out of the Army. There was work."
    - "*He looks down the block.* Nine years now. It had jobs, and home didn't."
  warm:
    - "Nine years. Came for work when I got out, and I've had my reasons to stay."

- id: his_life_would_move
  heard:
    - Would you ever move?
    - Would you ever move back there?
    - do you think youll stay in this town
    - Have you thought about living somewhere else?
    - Would you move back north someday?
    - city or countryside, which do you prefer
    - Do you miss your hometown?
    - Do you ever think about moving back to your hometown?
  wary:
    - "I think about up north sometimes. But I'm staying put."
    - "*He shakes his head.* I like the country better, and my life's here."
  warm:
    - "I'd take the quiet up there in a minute. I've got reasons to be here, though, and they win."
  withdrawn:
    - "I'm not moving."

- id: his_life_siblings
  heard:
    - Do you have brothers or sisters?
    - Any siblings?
    - are you an only child
    - Do you have a brother?
    - got a sister?
    - Are you the oldest in your family?
    - any brothers or sisters or was it just you growing up
  wary:
    - "One sister, older. She's in Ohio."
    - "*He holds up a finger.* Just a big sister, Carol."
  warm:
    - "One sister, Carol. Three years older, and she's never let the lead slip."

- id: his_life_sister
  heard:
    - What's your sister like?
    - Are you close with your sister?
    - whats your sisters name
    - What does your sister do?
    - Do you see Carol much?
    - Where does your sister live?
  wary:
    - "Carol's a school secretary, in Ohio. We talk a few times a year."
    - "*He nods.* Carol. Runs a school office in Ohio. She does the calling."
  warm:
    - "Carol runs a school office in Ohio. Bossy, and usually right. She calls, I say I'm fine, she says uh-huh."

- id: his_life_nieces
  heard:
    - Is your sister married?
    - Any nieces or nephews?
    - are you an uncle
    - Does Carol have children?
    - Does your sister have a family?
    - do you have cousins or other relatives
  wary:
    - "Carol's married, with two boys. That's about all the relations."
    - "*He holds up two fingers.* Two nephews, in Ohio. Carol married a mailman."
  warm:
    - "Carol's got a husband and two boys. I sent them a crystal radio once. They asked where it charged."
  withdrawn:
    - "Two nephews."

- id: his_life_parents
  heard:
    - Are your parents still around?
    - Where do your parents live?
    - are your mom and dad alive
    - Tell me about your parents.
    - How are your folks doing?
    - What are your parents' names?
    - Are your mum and dad still around, if that's okay to ask?
  wary:
    - "Walt and Jean. Both living, both still up north."
    - "*He tips his head upriver.* Walt and Jean are doing fine. Same house I grew up in."
  warm:
    - "Walt and Jean, still up north and still going. Forty-six years arguing over one thermostat."

- id: his_life_parents_age
  heard:
    - How old are your parents?
    - How old is your dad now?
    - are your folks getting on in years
    - Is your mother in good health?
    - Do your parents need looking after?
    - what age is your mom
  wary:
    - "Dad's seventy-two and Mom's seventy. They manage fine."
    - "*He works it out.* Both past seventy now, or on it. Still shoveling their own walk."
  warm:
    - "Seventy-two and seventy. I offered to clean their gutters and got told to hold the ladder."
  withdrawn:
    - "They're doing fine."

- id: his_life_parents_contact
  heard:
    - Do you see your parents much?
    - Are you close with your parents?
    - do you call your mom
    - Do you ever go back to your hometown?
    - When did you last visit your folks?
    - do you get along with your dad
    - When did you last see your family?
    - How often do you get up north?
    - Do you get to see your parents often?
  wary:
    - "My folks and I get along. I call about once a month. Don't get up there much."
    - "*He scuffs a heel.* I phone my folks. Haven't been up since Easter."
  warm:
    - "I call home monthly, and I was up at Easter. Dad gives me the rainfall and hands me to Mom. That's close, for us."

- id: his_life_miss_family
  heard:
    - Do you miss your parents?
    - Do you miss your family?
    - is it hard being far from your folks
    - Do you wish you saw your sister more?
    - Would you like to see your mom and dad more often?
    - you must miss your mum and dad
  wary:
    - "Some. It's two hours, and I make it sound like ten."
    - "*He looks north.* I do, when I let myself. Easter's a while back now."
  warm:
    - "I miss that kitchen. Then I phone, and we do the rainfall, and I hang up missing it worse."
  withdrawn:
    - "We get by."

- id: his_life_father
  heard:
    - What did your dad do?
    - What's your father like?
    - tell me about your dad
    - Do you take after your father?
    - what was your old man's job
    - Is your dad retired?
  wary:
    - "Dad fixed machines at the mill. Retired now. Talks less than I do."
    - "*He looks at his own hands.* He was a mill mechanic, till he retired. I got these from him."
  warm:
    - "Dad kept the mill running thirty years. Now he follows the mower around, hoping it'll break. I'm a lot like him."

- id: his_life_mother
  heard:
    - What's your mom like?
    - What did your mother do?
    - tell me about your mom
    - Did your mom work?
    - How's your mother?
    - What kind of woman is your mother?
  wary:
    - "Mom's well. She ran the school cafeteria. Nothing gets by her."
    - "*His face eases.* Retired lunch lady. Tough, and doing fine."
  warm:
    - "Mom ran the school cafeteria, and she's still going strong. Can't cook for fewer than two hundred."

- id: his_life_military_family
  heard:
    - Did your father serve too?
    - Are you from a military family?
    - was anyone else in your family in the army
    - Does the service run in your family?
    - Was your grandfather a veteran?
    - Were you the first in your family to enlist?
    - Was it a family thing, was your dad in the service too?
  wary:
    - "I'm the only one who went in. The rest were mill people."
    - "*He tugs at the patch.* Nobody before me. It was my own idea."
  warm:
    - "Just me. Calloways went to the mill. Mom heard the news and scrubbed the oven for two days."

- id: his_life_family_on_joining
  heard:
    - What did your family think about you joining up?
    - How did your parents feel when you enlisted?
    - was your mom upset you joined the army
    - Are your parents proud of you?
    - Did your dad approve of you enlisting?
    - Was it hard on your folks when you deployed?
    - What did your mum and dad say when you told them you were joining?
    - Your mom must have worried the whole time you were gone.
  wary:
    - "Dad shook my hand. Mom worried for eleven years straight."
    - "*He scuffs a heel.* Proud and scared, I think. They didn't say either one."
  warm:
    - "Dad checked the oil in the car that took me. Mom left the porch light on all three tours."
  withdrawn:
    - "They got used to it."

- id: his_life_ever_married
  until: maddie_sundays
  heard:
    - Have you ever been married?
    - Are you divorced?
    - do you have an ex wife
    - Were you married before?
    - Have you ever been in love?
    - What happened with your last relationship?
  wary:
    - "*He moves the cup to his other hand.* That's further in than I go on a sidewalk."
    - "I'll keep my history to myself, for now."
  warm:
    - "I'm forty-one. There's been some life. I'm not ready to lay it out."
  withdrawn:
    - "That's private."

- id: his_life_ever_married_told
  needs: maddie_sundays
  heard:
    - Have you ever been married?
    - Are you divorced?
    - do you have an ex wife
    - Were you married before?
    - Have you ever been in love?
    - How long were you and Karen married?
  wary:
    - "Once. Karen and I were married ten years. It ended five years ago."
    - "*He looks at his left hand.* Ten years with Karen, then a divorce."
  warm:
    - "Just the once, Karen. Married ten years, and I was gone for a lot of them, one way or another."

- id: his_life_dating
  heard:
    - Do you date?
    - Are you on any dating apps?
    - would you ever get married
    - Are you looking for a relationship?
    - When was your last date?
    - ever tried tinder
  wary:
    - "I'm not looking. Haven't been for some time."
    - "*He shakes his head.* I'm out of that business at present."
  warm:
    - "Not in the market. Works nights, has beagle. It's not much of an ad."

- id: his_life_flirt
  heard:
    - Would you go out with me?
    - Want to go on a date?
    - can i kiss you
    - Will you marry me?
    - I think I have a crush on you.
    - Can I take you out to dinner, like a date?
  wary:
    - "*He looks briefly alarmed.* I'll have to pass. No offense."
    - "I'm just here for the bus, thanks."
  warm:
    - "*His ears go red.* Flattered. But let's stay two people at a bus stop."
  withdrawn:
    - "Not interested."

- id: his_life_orientation
  heard:
    - Are you gay?
    - Are you straight?
    - do you like men or women
    - What's your sexual orientation?
    - How's your sex life?
    - are you into guys
  quality: [neutral, hit, miss]
  wary:
    - "*He gives you a level look.* That's a lot to ask at a bus stop."
    - "I don't take that kind of question at a bus stop."
  withdrawn:
    - "None of your business."

- id: his_life_friends
  heard:
    - Do you have friends?
    - Do you have many friends around here?
    - who do you hang out with
    - Do you get out much?
    - What's your social life like?
    - got any buddies in town
  wary:
    - "I know some people to nod to. I keep to myself, mostly."
    - "*He thinks.* There's the guys at work, at work. I don't get out much."
  warm:
    - "My landlady, a waitress and a beagle. It's a small circle, and two of them I pay."

- id: his_life_old_friends
  heard:
    - Are you still friends with anyone from school?
    - Do you keep up with people from your hometown?
    - any childhood friends still around
    - Do you go to your high school reunions?
    - Do you see your old classmates?
    - still talk to anyone you grew up with
  wary:
    - "They mostly moved off for work. Mom gives me the bulletins."
    - "*He shakes his head.* Lost track of that bunch while I was away."
  warm:
    - "I see one or two at the gas pump, at Easter. We say we should get together, and both feel better."
  withdrawn:
    - "Lost touch."

- id: his_life_best_friend
  until: ortiz_name
  heard:
    - Who's your best friend?
    - Do you have a best friend?
    - who are you closest to
    - Did you make good friends in the Army?
    - Who was your closest buddy in the service?
    - whos the best friend you ever had
    - did you make friends over there
    - Were you close with anyone you served with?
    - Who was your best friend when you were in?
  leads: true
  wary:
    - "*He watches the road a while.* I don't hand out names right off."
    - "That's not a quick one, for me."
  warm:
    - "I'd have to know you a few minutes longer for that."

- id: his_life_best_friend_told
  needs: ortiz_name
  heard:
    - Who's your best friend?
    - Was Danny your best friend?
    - who are you closest to
    - Did you make good friends in the Army?
    - Who was your closest buddy in the service?
    - whos the best friend you ever had
  wary:
    - "Danny. Nobody's come close."
    - "*He nods at the curb.* That'd be Danny."
  warm:
    - "Danny, by a mile. I never applied for another."

- id: his_life_lonely
  heard:
    - Do you get lonely?
    - Are you lonely?
    - isnt it lonely living by yourself
    - Do you mind being alone so much?
    - Do you ever feel isolated?
    - Do you like living alone?
    - Doesn't it get lonely sometimes, though?
  leads: true
  wary:
    - "*He shrugs.* It gets quiet. Some days that's the idea."
    - "I'm used to my own company. Doesn't mean it's always good."
  warm:
    - "It gets lonesome. I'll go to say something at the store and my voice isn't warmed up."
  withdrawn:
    - "I do fine alone."

# Home
- id: his_life_apartment
  heard:
    - What's your apartment like?
    - Do you like your place?
    - whats it like living over a laundromat
    - Do you live in a house or an apartment?
    - Is your apartment big?
    - How long have you had your apartment?
    - you have house or flat?
    - What kind of place do you have?
    - Do you have your own place?
    - You live above a laundromat?
    - Tell me about your home.
    - Is it a nice flat?
    - is it a nice place you've got
    - Is your apartment comfortable?
    - Have you got a house or is it more of an apartment situation?
  wary:
    - "Two rooms over a laundromat. Five years now. It does the job."
    - "*He marks off a small square in the air.* Two-room apartment, upstairs. Suited me five years."
  warm:
    - "Two rooms over the dryers, five years now. Haven't turned the heat on yet. I like it fine."

- id: his_life_rent
  heard:
    - How much is your rent?
    - Do you rent or own?
    - is your rent expensive
    - What do you pay for your place?
    - Has your rent gone up?
    - Do you have a mortgage?
  wary:
    - "I rent. Six-fifty a month."
    - "*He gives you a look, then tells you anyway.* Rent's six-fifty. It's fair."
  warm:
    - "Six-fifty a month, same as when I moved in. I fix the landlady's dryers and she forgets to raise it."

- id: his_life_address
  heard:
    - What's your address?
    - What street do you live on?
    - where exactly is your apartment
    - Which laundromat do you live over?
    - Can you give me your home address?
    - whats your apartment number
  wary:
    - "I don't give out the address."
    - "*He shakes his head.* It's on the 14. That's as near as I'll put it."
  warm:
    - "I'll keep the address. Nothing personal. I barely tell the post office."

- id: his_life_neighbors
  heard:
    - What are your neighbors like?
    - Do you know your neighbors?
    - hows your landlord
    - Do you get along with the people in your building?
    - are your neighbors noisy
    - Who's Mrs. Novak?
    - What are your neighbours like, do you get on with them?
  wary:
    - "There's only Mrs. Novak, the landlady. Runs the laundromat downstairs. We get along."
    - "*He points at the ground.* Just the landlady, below me. Mrs. Novak. No trouble."
  warm:
    - "Only neighbor's my landlady, Mrs. Novak. Seventy-four, five feet tall. Leaves soup on the stairs and denies it."

- id: his_life_visitors
  heard:
    - Do you have anybody popping in?
    - Do you get many visitors?
    - does anyone check in on you
    - Does anybody come round to see you?
    - Do you ever have people over?
    - would anyone notice if you were ill
    - Have you got folks nearby that check in on you?
  wary:
    - "Landlady knocks if she hasn't heard me on the stairs. I don't entertain much."
    - "*He shrugs.* Mrs. Novak, downstairs, keeps an ear out."
  warm:
    - "Mrs. Novak comes up about the dog, she says. Then she looks in my refrigerator."
  withdrawn:
    - "Landlady's around."

- id: his_life_laundromat
  heard:
    - Does it get noisy with the machines?
    - Isn't it loud above a laundromat?
    - do the dryers keep you awake
    - Does your place smell like laundry?
    - Living over a laundromat sounds handy.
    - at least the laundry is close lol
    - Does your whole place smell like dryer sheets then?
    - What's it like living above a laundromat?
    - must be handy having the washers right downstairs huh
    - Do you like being over a laundromat?
    - Doesn't it get all warm and steamy above a launderette?
    - Are there any perks to living over a laundry?
    - Isn't it noisy living on top of a laundromat all the time?
  wary:
    - "The machines are steady. Steady I don't mind. They shut off at ten."
    - "*He levels a hand.* It's a hum, and a smell of soap. I've had worse neighbors."
  warm:
    - "I like it. Warm floor, clean smell, and once in a while somebody's sneakers going around."
  withdrawn:
    - "It's fine."

- id: his_life_homeless
  heard:
    - Are you homeless?
    - Do you have a place to stay?
    - do you live on the street
    - Do you have somewhere to sleep tonight?
    - Do you need a shelter for the night?
    - are you sleeping out here
  quality: [neutral, hit, miss]
  wary:
    - "*He looks down at the jacket, then at you.* I've got an apartment. And a job."
    - "I have a home. I'm trying to get to it."
  warm:
    - "I've got an apartment, paid through the month. Must be time for a new jacket."
  withdrawn:
    - "*Stiffly.* I pay rent."

- id: his_life_cooking
  heard:
    - Do you cook?
    - Are you a good cook?
    - whats your best dish
    - What do you make for yourself at home?
    - can you bake
    - Do you like cooking?
    - what food you cook?
    - Do you make your own meals?
    - Who cooks for you?
    - Are you much of a cook or is it mostly microwave stuff?
    - What's the one dish you make that you're actually proud of?
    - Do you ever bake anything, like bread or pies?
    - Do you cook much, or is it not worth it for one?
  wary:
    - "I can make eggs and chili. That's the menu."
    - "*He tips a hand.* Eggs, mostly. Chili when it's cold."
  warm:
    - "I cook two things, eggs and chili. On special occasions I put one on the other."

- id: his_life_chili
  heard:
    - How do you make your chili?
    - What's in your chili?
    - whats the secret to good chili
    - Beans or no beans?
    - Is your chili spicy?
    - can i have your chili recipe
    - Go on then, what's the secret to a good chili?
    - Settle something for me, do beans belong in chili or not?
  wary:
    - "Beef, beans, onion, can of tomatoes. Medium hot. Simmer it all afternoon."
    - "*He stirs the air.* Beef and beans, not too hot. The trick's eating it the next day."
  warm:
    - "Beef, beans, and whatever's left in the coffee pot. That last part's the secret."
  withdrawn:
    - "It's just chili."

- id: his_life_housework
  heard:
    - Who does your washing and cleaning?
    - Do you do your own laundry?
    - are you a tidy person
    - Is your place messy?
    - Do you get to use the laundromat for free?
    - How do you manage the housework?
    - do you still make your bed army style
    - at least you never have to go far to do your laundry right
  wary:
    - "I do my own. It's two rooms, and the washers are downstairs."
    - "*He shrugs.* Bed's made, floor's swept, wash on Sundays. Habit."
  warm:
    - "You could inspect the place, all but the kitchen table. Laundry's thirteen steps away, and I still pay the quarters."
  withdrawn:
    - "I keep house fine."

- id: his_life_eaten
  heard:
    - What did you have for lunch?
    - Have you eaten today?
    - what did you eat for breakfast
    - Did you get any lunch?
    - When did you last eat?
    - What have you had to eat today?
    - Have you had anything to eat today?
  wary:
    - "Had toast this morning and a sandwich at noon."
    - "*He has to think.* Toast, then a bologna sandwich. I've been fed."
  warm:
    - "Toast, and a bologna sandwich over the sink. The dog took his percentage."

- id: his_life_eating_well
  heard:
    - Do you get a proper dinner?
    - Are you eating okay?
    - hows your appetite
    - Do you eat properly, living alone?
    - Are you getting enough to eat?
    - do you eat healthy
    - Do you ever eat a vegetable?
  wary:
    - "I eat regular. Heavy on the eggs."
    - "*He pats his jacket front.* Three meals, most days. Nothing fancy."
  warm:
    - "I'm fed. There's beans and onions in the chili, so I count that as salad."
  withdrawn:
    - "I eat."

- id: his_life_diet
  heard:
    - Are you a vegetarian?
    - Do you have any allergies?
    - do you eat meat
    - Is there any food you can't eat?
    - are you vegan
    - Are you a picky eater?
    - Is there any food you absolutely can't stand?
  wary:
    - "I eat anything. Nothing's disagreed with me yet."
    - "*He shrugs.* Meat, greens, whatever's put down. No allergies."
  warm:
    - "I'll eat whatever holds still. The Army took care of any opinions I had."

- id: his_life_routine
  heard:
    - What's a typical day like for you?
    - What's your daily routine?
    - are you a morning person
    - What do you do in the mornings?
    - Are you a night owl?
    - how do you spend your days
    - What time do you wake up?
    - When do you go to bed?
    - what do you do before work
    - Are you an early riser?
  wary:
    - "Up early, walk the dog, tinker. Work at four, home after midnight."
    - "*He ticks it off on the cup.* Dog, coffee, radios, then the late shift. I see both ends of the day."
  warm:
    - "Mornings it's the dog and a soldering iron. Nights it's the forklift. You could set a bus by me."

- id: his_life_phone
  heard:
    - Do you have a cell phone?
    - What kind of phone do you have?
    - iphone or android
    - Are you good with technology?
    - Do you own a computer?
    - you got a smartphone?
  wary:
    - "*He pats a pocket.* One old phone with a cracked screen. That's all my technology."
    - "Got an old phone, don't know the make. No computer."
  warm:
    - "One cracked phone, and it's smarter than I let it be. I lose interest in anything without tubes."

- id: his_life_social_media
  heard:
    - Are you on Facebook?
    - Do you have Instagram?
    - whats your snapchat
    - Do you use social media?
    - Can I follow you online?
    - you on tiktok
    - What's your email?
  wary:
    - "I'm not on any of that."
    - "*He shakes his head.* You won't find me online."
  warm:
    - "Don't have any of it. Anybody wants to know what I'm doing, it's this."

# The dog
- id: his_life_dog_age
  heard:
    - How old is your dog?
    - How old is Biscuit?
    - whats the dogs age
    - Is your beagle a puppy?
    - Is he an old dog?
    - how old is the pup
  wary:
    - "Dog's thirteen, near as the vet can tell."
    - "He's about thirteen. Gray to the eyebrows."
  warm:
    - "Thirteen or so. He's been retired as long as I've known him."

- id: his_life_dog_breed
  heard:
    - What kind of dog do you have?
    - What breed is Biscuit?
    - what kind of dog is he
    - Is he a purebred beagle?
    - What's your dog mixed with?
    - What does your dog look like?
    - how big is your dog
    - what color is he
    - What color is your dog?
    - How much does Biscuit weigh?
  wary:
    - "Beagle mix. Brown and white, about thirty pounds."
    - "*He holds a hand at his knee.* So high, brown and white. Beagle and something."
  warm:
    - "Brown and white beagle, mostly. Thirty pounds. The rest of him, I'd guess footstool."

- id: his_life_dog_origin
  heard:
    - Where did you get your dog?
    - Is Biscuit a rescue?
    - how long have you had the dog
    - Did you adopt him from a shelter?
    - How did you end up with a beagle?
    - Have you had Biscuit since he was a puppy?
  wary:
    - "Got him from the county shelter, six years ago. He was already grown."
    - "County shelter, six years back. He was the one not barking."
  warm:
    - "Six years ago I went to the county shelter to fix their radio. Came home with the wrong equipment."

- id: his_life_dog_why_name
  heard:
    - Why is he called Biscuit?
    - biscuit is a great name
    - How did Biscuit get his name?
    - Why Biscuit?
    - Who named him Biscuit?
    - Biscuit, what a cute name for a dog.
    - Biscuit is such a great name, how did he get it?
  wary:
    - "Shelter named him. He'd stolen one."
    - "*A corner of his mouth moves.* That was the shelter's idea. It's what he was caught with."
  warm:
    - "Shelter named him for what he stole. Lucky it wasn't the volunteer's sandwich."

- id: his_life_dog_minder
  heard:
    - Who watches your dog while you work?
    - Is Biscuit home alone?
    - where is your dog now
    - Who looks after the dog when you're out?
    - Why isn't your dog with you?
    - does the dog mind being left alone
    - Who feeds him when you work late?
    - who lets him out at night
    - What does he do while you're at work?
  wary:
    - "He stays home and sleeps. Landlady lets him out when I'm gone."
    - "Home on the couch. The landlady looks in on him."
  warm:
    - "He's home, and my landlady's got a key. She says she doesn't feed him. He's gained four pounds."

- id: his_life_dog_service
  heard:
    - Is he a service dog?
    - Is Biscuit a therapy dog?
    - is your dog an emotional support animal
    - Is the dog trained to help you?
    - Does your dog help when you get rattled?
    - does biscuit calm you down
    - Is your dog a trained service dog or just a regular pet?
    - I bet having the dog around helps when you've had a fright.
  wary:
    - "He's got no training. He does help, in his way."
    - "Just a regular dog. He leans on me. It's something."
  warm:
    - "No vest, no papers. But when I'm wound up he comes and sits on my foot. Self-taught."

- id: his_life_dog_health
  heard:
    - Is your dog healthy?
    - What's the dog's pill for?
    - is biscuit sick
    - How's the old dog holding up?
    - Why does he need a pill?
    - Does your dog have health problems?
  wary:
    - "Stiff hips, and he takes a pill for it. Otherwise he's just old."
    - "He's half deaf and gets a pill for his hips. Vet's happy enough."
  warm:
    - "Bad hips, one pill a day, in cheese. I think he plays it up for the cheese."

- id: his_life_dog_tricks
  heard:
    - Does your dog know any tricks?
    - Does Biscuit play fetch?
    - is your dog well trained
    - Can the dog sit and shake?
    - What does Biscuit like to do?
    - Does your dog have a favorite toy?
  wary:
    - "He eats and he lies down. That's the whole act."
    - "*He shakes his head.* No tricks, no toys. He likes smelling things."
  warm:
    - "I threw him a ball once. He looked at it, then at me, like I'd lost something."

- id: his_life_dog_walks
  heard:
    - Where do you walk your dog?
    - Does Biscuit like walks?
    - how often do you walk the dog
    - Do you take him to the dog park?
    - Does your dog need much exercise?
    - do you take biscuit out a lot
  wary:
    - "Twice a day, down toward the river. He sets the pace."
    - "We do the river path, morning and afternoon. Slowly."
  warm:
    - "River path, twice a day. Forty minutes, and we cover about a block of it."

- id: his_life_dog_sleeps
  heard:
    - Does he sleep in your bed?
    - Where does Biscuit sleep?
    - is the dog allowed on the couch
    - Does your dog snore?
    - Does he like to cuddle?
    - does biscuit sleep with you at night
  wary:
    - "He starts on the couch and ends up on my feet. Snores."
    - "Dog sleeps where he likes. Generally against me."
  warm:
    - "I bought him a bed. He keeps it for guests and takes the middle of mine."
  withdrawn:
    - "Dog sleeps where he wants."

- id: his_life_dog_food
  heard:
    - What does your dog eat?
    - What does he eat?
    - whats biscuits favorite treat
    - Do you spoil your dog?
    - What do you feed the beagle?
    - Does he beg at the table?
    - does he like biscuits
  wary:
    - "Kibble, officially. Cheese and toast crusts on the side."
    - "*A corner of his mouth moves.* Dog eats anything that lands. Cheese is the favorite."
  warm:
    - "Senior kibble, and a third of whatever I'm having. He's got a look he does."
  withdrawn:
    - "Dog food."

- id: his_life_dog_noise
  heard:
    - Does your dog get scared of loud noises too?
    - Is Biscuit afraid of fireworks?
    - does he bark a lot
    - Is he scared of thunder?
    - Is he a good guard dog?
    - does the beagle howl
    - Do bangs bother him as well?
    - Is the dog scared of loud noises too, or does he not care?
  wary:
    - "Dog's half deaf. Nothing bothers him, and he hardly barks."
    - "He doesn't hear enough to get worked up. Quietest beagle in the county."
  warm:
    - "You could drop a piano next to that dog. Some days I look at him to see how worried to be."
  withdrawn:
    - "Dog can't hear much."

- id: his_life_dog_others
  heard:
    - Does he get on with other dogs?
    - Is your dog good with kids?
    - does biscuit like people
    - Does your dog bite?
    - Does he chase cats or squirrels?
    - is he ok with strangers
  wary:
    - "Dog gets along with everybody. Chasing's behind him."
    - "He likes dogs, kids, anybody who might be carrying food."
  warm:
    - "He'll watch a squirrel go by like an old man watching a jogger. Not a mean bone in him."
  withdrawn:
    - "He's friendly."

- id: his_life_dog_comes
  heard:
    - Does he go fishing with you?
    - Do you take Biscuit everywhere?
    - can your dog ride the bus
    - Does the dog come along to the river?
    - Do you bring your dog to work?
    - does he like to swim
  wary:
    - "Dog comes to the river and stays dry. Anywhere else, he's home."
    - "Just the river. He's not allowed on the bus or the forklift."
  warm:
    - "He comes fishing. Won't put a toe in, but he takes a real interest in the chicken liver."
  withdrawn:
    - "Just to the river."

- id: his_life_dog_funny
  heard:
    - What's the funniest thing your dog does?
    - Is Biscuit naughty?
    - does he still steal food
    - Tell me a story about Biscuit.
    - Does your dog get into mischief?
    - any funny habits, the beagle?
    - What's the naughtiest thing your dog has ever done?
  wary:
    - "He still steals. Slowly, now, while looking right at you."
    - "*A corner of his mouth moves.* Dog hides toast in my boots. For later."
  warm:
    - "He got a whole stick of butter once, and sat there with the wrapper on his lip, helping me look for it."
  withdrawn:
    - "He steals food."

- id: his_life_dog_another
  heard:
    - Would you get another dog?
    - What will you do when Biscuit's gone?
    - ever think of getting a second dog
    - Would you ever get a puppy?
    - Do you worry about losing your dog?
    - would you get another one after him
    - would you ever want a proper service dog after biscuit
  wary:
    - "*He looks down the street.* He's thirteen. I try not to look past him."
    - "One dog at a time. I'll think about after when it's after."
  warm:
    - "I do the arithmetic sometimes, and then I go buy him cheese. I expect there'd be another old one at the shelter."
  withdrawn:
    - "Don't want to think about that."

- id: his_life_dog_love
  heard:
    - Sounds like Biscuit means a lot to you.
    - You really love that dog.
    - your face lights up when you talk about your dog
    - I'm glad you have Biscuit.
    - He's lucky to have you, that dog.
    - Dogs are the best company.
    - its good youve got the dog
    - Your dog is lucky to have someone like you looking after him.
    - aww he sounds like such a good boy
    - im really glad you have him to go home to
    - He's lucky he ended up with someone like you.
  wary:
    - "*He picks a hair off his cuff and doesn't drop it.* He's a good dog. We suit each other."
    - "It's something, having somebody glad you're home."
  warm:
    - "He's never once asked me how I'm doing. Just comes and checks. I'd be sunk without that dog."
  withdrawn:
    - "He's a good dog."

- id: his_life_dog_greets
  heard:
    - I bet he's excited when you come home.
    - Does Biscuit wait for you at the door?
    - he must miss you when youre out
    - Is your dog happy to see you?
    - I bet your dog's waiting for you.
    - he'll be wanting his dinner
    - bet hes happy when you get home
    - I bet he'll be waiting right by the door when you get in.
  wary:
    - "Biscuit's always glad to see me. Tail goes, if the rest of him doesn't."
    - "*He checks the time.* He knows when supper is, and I'm late for it."
  warm:
    - "He can't hear the stairs anymore, so he sleeps against the door. I have to slide him."
  withdrawn:
    - "He'll be there."

- id: his_life_dog_past
  heard:
    - Have you always had dogs?
    - Did you have a dog growing up?
    - is biscuit your first dog
    - Did you have pets as a kid?
    - Why did you get a dog?
    - what made you choose a beagle
    - Did you have a pet when you were a kid, what was your first one?
  wary:
    - "We had hounds when I was a kid. Biscuit's the first that's mine. Place was too quiet."
    - "Grew up with dogs. I missed having one underfoot."
  warm:
    - "Always a hound or two at home. Then years without, and I didn't know what the apartment was missing."
  withdrawn:
    - "Grew up with them."

- id: his_life_dog_picture
  heard:
    - Do you have a picture of your dog?
    - Can I see a photo of Biscuit?
    - show me your dog
    - Got any pics of the beagle?
    - I'd love to see a picture of the dog.
    - any photos of your pup on your phone
  wary:
    - "Best picture I've got is mostly nose."
    - "*His hand stays out of his pocket.* Picture a beagle, then wear it out some."
  warm:
    - "*He thumbs a cracked phone and holds it out.* That's him. He always sleeps with his feet up like that."

- id: his_life_cats
  heard:
    - Do you like cats?
    - Do you have a cat?
    - cats or dogs
    - Are you a cat person?
    - ever owned a cat
    - How do you feel about cats?
    - you like dog or cat
    - Do you prefer dogs or cats?
    - Are you more of a dog person or a cat person?
  wary:
    - "Never had a cat. I'm a dog man."
    - "Nothing against cats. I've got a dog, is all."
  warm:
    - "It's dogs for me. I respect a cat, though. Sits facing the door, doesn't explain itself."

# Work
- id: his_life_shift
  heard:
    - What hours do you work?
    - When does your shift start?
    - what time do you get off work
    - How many days a week do you work?
    - Do you work full time?
    - What's your work schedule?
  wary:
    - "Four to midnight, five nights a week."
    - "*He taps the watch.* In at four, out at midnight. Five nights."
  warm:
    - "Four to midnight, five nights. Then the last 14 home, just me and the driver."

- id: his_life_commute
  heard:
    - How do you get to work?
    - Is the warehouse far from home?
    - how long is your commute
    - How do you get home after midnight?
    - Do you take the bus to your job?
    - where is the warehouse
  wary:
    - "The 14, both ways. Warehouse is out by the depot."
    - "*He nods at the sign.* This bus, to the end of the line. It runs till after midnight."
  warm:
    - "The 14, out to the depot. I've spent more time with that bus than with most people."
  withdrawn:
    - "Bus."

- id: his_life_days_off
  heard:
    - Do you work weekends?
    - Which days do you have off?
    - how many days off do you get
    - Do you get paid vacation?
    - Do you do overtime?
    - do you get much time off work
  wary:
    - "Two days off a week. Tuesday, and generally Sunday. I'll take overtime if it's going."
    - "Some weekends. There's two weeks' vacation I mostly forget to use."
  warm:
    - "Two days a week, and two weeks a year that Denise has to chase me out for."
  withdrawn:
    - "Five on, two off."

- id: his_life_work_today
  heard:
    - Are you working tonight?
    - Is today your day off?
    - do you have work later
    - Shouldn't you be at work?
    - Do you work tomorrow?
    - When's your next shift?
    - What are you doing tomorrow?
    - So it's your day off.
    - back to work tomorrow?
    - I can ring your work and tell them you'll be late if you need.
  wary:
    - "Off today. Back in tomorrow at four."
    - "It's my day off. The pallets will keep till tomorrow."
  warm:
    - "Off till four tomorrow. This is me living it up."

- id: his_life_nights
  heard:
    - What's it like working nights?
    - Why do you work the late shift?
    - hows the late shift treating you
    - Do you mind working so late?
    - Wouldn't you rather work days?
    - night shift must be rough
    - Fair play, I couldn't do those hours, I'm in bed by half nine.
    - Four to midnight sounds brutal, I don't know how you do it.
    - i could never work that late
    - That's a late finish, you must get home in the middle of the night.
    - Those hours would wreck me, I'm a morning person.
    - Until midnight is very late for working.
    - doesnt it get old working till midnight every night
    - It is hard when you work late, everybody else is sleeping, no?
  wary:
    - "I asked for the late shift. Fewer people."
    - "*He shrugs.* Nights suit me. It's quieter."
  warm:
    - "I like it late. After about nine it's just me and the hum of the lights."

- id: his_life_forklift
  heard:
    - Is driving a forklift hard?
    - What's it like driving a forklift?
    - is a forklift fun to drive
    - Are forklifts dangerous?
    - How do you learn to run a forklift?
    - Do you need a license for a forklift?
    - Do you need a special licence to drive one of those forklifts?
    - is it hard to drive a forklift it looks kinda fun
  wary:
    - "One day's class, then a year to get good. Go slow and it's safe enough."
    - "*He swivels a flat hand.* Steers from the back. You take a course, then you take your time."
  warm:
    - "Easy to get the card, hard to be smooth. I can pick a quarter off the floor with mine. Not that it comes up."

- id: his_life_forklift_what
  heard:
    - What is a forklift?
    - what does forklift mean
    - What's a pallet?
    - Sorry, I don't know this word, forklift.
    - What does a forklift do?
    - what is warehouse
  wary:
    - "Little truck with two prongs. Lifts pallets, the wood platforms, onto shelves in a big storage building."
    - "*He slides two fingers under the cup and raises it.* Forklift does that. With a ton of boxes, in a big shed."
  warm:
    - "*He forks the cup up on two fingers and sets it on an invisible shelf.* That, eight hours a night. Now you're trained."
  withdrawn:
    - "It lifts boxes."

- id: his_life_forklift_crash
  heard:
    - Ever crashed the forklift?
    - Have you had an accident at work?
    - did you ever knock over a shelf
    - Ever dropped a pallet?
    - Have you ever tipped it over?
    - ever crashed it
    - Ever knocked over a whole shelf like in those warehouse videos?
  wary:
    - "Put a fork through a pallet of paint, my first year. Nothing since."
    - "*He holds up a finger.* One mishap in seven years. Paint. Nobody hurt."
  warm:
    - "Speared forty gallons of paint, my first month. Aisle nine's still eggshell white."
  withdrawn:
    - "Once. It was paint."

- id: his_life_forklift_cool
  heard:
    - Wow, a forklift, that's cool.
    - forklift certified nice
    - Driving a forklift sounds fun.
    - I've always wanted to drive a forklift.
    - Warehouse work sounds all right.
    - that sounds like a solid job
    - Forklift, huh, is that as fun as it looks?
  wary:
    - "It's honest work. Tops out at eight miles an hour."
    - "*He shrugs.* The forklift's fun the first week. After that it's just steady."
  warm:
    - "It's the one part of my life that impresses eight-year-olds."
  withdrawn:
    - "It pays."

- id: his_life_work_tasks
  heard:
    - What do you actually do at the warehouse?
    - What's a normal shift like?
    - what kind of stuff do you move
    - Do you get breaks at work?
    - What does the warehouse store?
    - Is it busy on your shift?
    - do you load trucks
  wary:
    - "Unload trucks, rack the hardware, load other trucks. Half hour for supper at eight."
    - "*He stacks the air.* Nails, paint, hinges. Busy till the supper break, then it thins out."
  warm:
    - "Hardware comes in one door and goes out another, and I'm the middle. I take my break on the dock and look at the moon."
  withdrawn:
    - "Move pallets."

- id: his_life_job_years
  heard:
    - How long have you worked at the warehouse?
    - How long have you had that job?
    - when did you start working there
    - Have you been driving a forklift long?
    - How many years have you been at your job?
    - are you new at the warehouse
  wary:
    - "Seven years at the warehouse."
    - "*He counts back.* Been on that forklift seven years."
  warm:
    - "Seven years. They gave me a mug at five. I hear ten's a bigger mug."

- id: his_life_past_jobs
  heard:
    - What did you do before the warehouse?
    - What other jobs have you had?
    - what was your first job
    - What did you do before the Army?
    - Have you always done warehouse work?
    - ever worked as a mechanic
    - What were you doing before you went in, were you at school?
    - What was your very first job, like as a teenager?
  wary:
    - "Changed oil before the Army. Odd jobs after, then the warehouse."
    - "*He counts on his fingers.* Garage, Army, some roofing, forklift."
  warm:
    - "Started out changing oil. Then the Army, then two years of finding out what I couldn't stand. Then the warehouse."

- id: his_life_other_job
  heard:
    - Ever think about a different job?
    - Would you want to be a manager?
    - do you want a promotion
    - Are you going to stay at the warehouse?
    - Would you like to change careers?
    - Is there other work you'd rather do?
    - ever think about quitting your job
    - Ever thought about going for supervisor or anything like that?
    - Would you ever want to be the manager?
    - any chance of moving up at your place
    - Have they never offered you a promotion?
    - Don't you fancy being the boss one day?
    - Is there possibility to grow in your company?
    - Do you reckon you'll stay there till you retire?
  wary:
    - "I'm all right where I am. If I left, it'd be to fix things."
    - "*He shakes his head.* They offered me lead once. It came with meetings."
  warm:
    - "I've been in charge, and I don't need it again. Only thing that'd get me off that forklift is a repair bench of my own."
  withdrawn:
    - "I'm staying put."

- id: his_life_finding_work
  heard:
    - Was it hard finding work after the Army?
    - Is it tough for veterans to get a job?
    - did your army skills help you get hired
    - What did you do right after you got out?
    - How did you find a job when you left the service?
    - were you unemployed after the military
    - Was it difficult to find a job after the army?
  wary:
    - "Took two years to find one that stuck. Roofing, odd jobs."
    - "*He rubs his neck.* Getting hired wasn't the trouble. Staying was, till the warehouse."
  warm:
    - "They'd thank me for my service and ask if I knew spreadsheets. Two years of odd jobs, and then Denise."
  withdrawn:
    - "I found some."

- id: his_life_pay
  heard:
    - How much do you make?
    - Does the warehouse pay well?
    - whats your salary
    - What do they pay you an hour?
    - Is the money good?
    - Are you doing okay financially?
    - Are you stressed about money?
    - Do you earn enough to get by?
    - is money tight for you
    - does it pay ok
  wary:
    - "Twenty-one an hour. It covers things."
    - "*He raises an eyebrow.* I make enough for rent and dog food."
  warm:
    - "Twenty-one an hour. I'm not rich, but the dog's never missed a meal."

- id: his_life_work_perks
  heard:
    - Do you get free stuff from work?
    - Do you get a staff discount?
    - does the job have good benefits
    - Are you in a union?
    - Is the warehouse hiring?
    - could you get me a job there
    - Do you get a discount on tools and stuff working there?
  wary:
    - "Dental, and ten percent off nails. No union. They're generally hiring."
    - "*He shrugs.* Decent benefits, nothing free. There's always a sign up for the late shift."
  warm:
    - "All the broken pallets I can carry. They always need people, if you can stand quiet."
  withdrawn:
    - "It's a paycheck."

- id: his_life_boss
  heard:
    - What's your boss like?
    - Do you get along with your manager?
    - who do you work for
    - Do you like your supervisor?
    - is your boss a jerk
    - Does your boss treat you well?
    - Is your boss decent or one of those who breathes down your neck?
  wary:
    - "Boss is Denise. She's fair."
    - "*He doesn't have to think.* Denise runs the shift. Tells you once and leaves you to it."
  warm:
    - "Denise. Best boss I've had. She whistles before she comes around a rack, and I never asked her to."

- id: his_life_coworkers
  heard:
    - What are your coworkers like?
    - Do you like the people you work with?
    - how many people are on your shift
    - Do you get along with the guys at work?
    - Do you hang out with your colleagues?
    - any friends at work
    - What are the people at the warehouse like?
    - do you eat lunch with your coworkers
    - Are they nice, the people at work?
    - Are the people you work with alright, at least?
    - You have some friends at your work?
  wary:
    - "About a dozen on the shift. Decent bunch. I don't see them outside."
    - "We get along, the dozen of us. Then we all go home."
  warm:
    - "A dozen good people. They ask me bowling every month. I say next time, and they keep asking."

- id: his_life_work_knows
  heard:
    - Does this ever happen at work?
    - Do the people at work know about it?
    - isnt a warehouse really loud for you
    - How do you handle the noise at your job?
    - Does it affect your work?
    - Have you told your boss about the noise thing?
    - Has it ever happened while you were at work, in front of everybody?
    - Isn't a warehouse really loud though, with pallets dropping and everything?
  wary:
    - "Work noise I mostly know by heart. A pallet drops, I take a walk. Nobody asks."
    - "*He shrugs.* They've seen me jump at work. We don't discuss it."
  warm:
    - "It's got me a few times on the dock. They all get real interested in their clipboards. Good people."

# The Army
- id: his_life_boot_camp
  heard:
    - What was boot camp like?
    - Was basic training hard?
    - where did you do basic
    - Were the drill sergeants mean?
    - How did you get through basic training?
    - is boot camp like the movies
    - Was boot camp as tough as they make it look on TV?
  wary:
    - "Basic was Missouri, in July. Lot of yelling, lot of ticks."
    - "*He snorts.* Missouri. Hot and loud. You do what you're told and it ends."
  warm:
    - "A summer in Missouri, getting yelled at about socks. Hard enough. I still roll them that way."

- id: his_life_stationed
  heard:
    - Where were you stationed?
    - What base were you at?
    - were you at fort bragg
    - Where were you posted stateside?
    - Were you ever stationed in Germany?
    - Which post were you based out of?
  wary:
    - "I was posted in Kansas, between tours."
    - "*He draws a flat line with the cup.* Kansas. Home station the whole time."
  warm:
    - "Kansas. I put in for Germany and Hawaii, and they split the difference."

- id: his_life_kansas
  heard:
    - What was Kansas like?
    - Kansas, how was that?
    - did you like living in kansas
    - What was it like on the base in Kansas?
    - Is there anything to do in Kansas?
    - What did you do between tours?
  wary:
    - "Kansas was flat and windy. We fixed trucks and practiced driving them."
    - "*He sweeps the cup along the horizon.* Grass and sky. I didn't mind it."
  warm:
    - "I liked Kansas. You can see anything coming for two days."
  withdrawn:
    - "It was Kansas."

- id: his_life_unit
  heard:
    - What unit were you in?
    - Which division were you with?
    - who were you with in the army
    - What was your outfit?
    - Were you in the 101st?
    - what battalion
    - I noticed the patch, who were you with?
  wary:
    - "A transportation company. Nothing you'd have heard of."
    - "*He tips the patch toward you.* Truck company, out of Kansas."
  warm:
    - "A truck company out of Kansas. Nobody makes movies about us, but everybody in the movies ate."

- id: his_life_enlisted_when
  heard:
    - How old were you when you enlisted?
    - When did you join the Army?
    - did you sign up right out of high school
    - What year did you join?
    - At what age did you go in?
    - were you young when you joined
    - how old were you
    - How old were you back then?
    - you must have been young when you went in
    - how old were you when you signed up
  wary:
    - "Went in at twenty-one. Twenty years ago."
    - "I was twenty-one. *He shakes his head.* Twenty years back."
  warm:
    - "Twenty-one, twenty years ago. The eighteen-year-olds called me Pops."

- id: his_life_army_trucks
  heard:
    - What kind of trucks did you drive in the Army?
    - Did you drive a tank?
    - did you drive humvees
    - How big were the Army trucks?
    - What vehicles did you operate?
    - Did you ever fly a helicopter?
    - My son's truck mad, what's the biggest one you ever drove?
    - My little boy would want me to ask, did you ever drive a tank?
  wary:
    - "Cargo trucks and fuel tankers. Big, slow, wheels on the ground."
    - "*He looks up to about where the cab would be.* Just trucks. Flatbeds and tankers, mostly."
  warm:
    - "Trucks, the eight-wheel kind, and tankers. Rode like a washing machine full of bricks."

- id: his_life_airborne
  heard:
    - Did you ever jump out of a plane?
    - Were you a paratrooper?
    - did you ever parachute
    - Did you blow stuff up?
    - Were you airborne or a Ranger?
    - did you do secret missions
  wary:
    - "Nothing like that. I stayed on the ground and hauled things."
    - "*He shakes his head.* That was other people. I brought their lunch."
  warm:
    - "Highest thing I ever jumped out of was a truck, and look what it did to the knee."
  withdrawn:
    - "Just trucks."

- id: his_life_convoys
  heard:
    - What were the convoys like?
    - What did you haul?
    - whats a convoy exactly
    - What was a normal day like on deployment?
    - How long did a convoy run take?
    - What does motor transport do?
    - Were the roads bad over there?
    - What was it like driving in a convoy?
    - what did you carry in the trucks
  wary:
    - "Line of trucks, hauling fuel, water and mail. All day, at a crawl."
    - "*His eyes follow the traffic.* Load supplies, drive twelve hours, unload. Pay attention the whole time."
  warm:
    - "Twenty trucks of fuel, water and mail, dawn to dark. Mostly boring. You learned to be grateful for boring."

- id: his_life_army_food
  heard:
    - How was the food in the Army?
    - Are MREs as bad as they say?
    - what did you eat over there
    - Was Army chow any good?
    - What was your favorite MRE?
    - did they feed you ok in the military
  wary:
    - "Most of it came in a brown bag. Chili mac was all right."
    - "*He makes a face.* Army food's fuel. You traded for the chili mac."
  warm:
    - "Chili mac was good, and the rest was edible. Except the omelet. The stray dogs wouldn't touch the omelet."

- id: his_life_iraq
  heard:
    - What was Iraq like?
    - What's Iraq like as a country?
    - was it hot in iraq
    - What do you remember about Iraq?
    - What was the desert like?
    - how was iraq
  wary:
    - "Iraq was flat and hot. Dust in everything."
    - "*He squints, as if at glare.* Hot. Green along the rivers, which people don't expect."
  warm:
    - "Iraq was like opening an oven, all day. Then the sun would go down behind the date palms and you'd forgive it some."

- id: his_life_afghanistan
  heard:
    - What was Afghanistan like?
    - Is Afghanistan a beautiful country?
    - how was afghanistan
    - What do you remember about Afghanistan?
    - Was it cold in Afghanistan?
    - What were the mountains like over there?
    - What was Afghanistan like as a place, apart from the war?
  wary:
    - "Afghanistan's mountains and bad roads. Colder than you'd think."
    - "*He looks above the rooftops.* High, dry, cold at night. Pretty, if you had time to look."
  warm:
    - "Nobody tells you how pretty it is. Snow on the mountains, orchards down below. I'd have liked to see it some other way."

- id: his_life_weather_there
  heard:
    - What was the weather like there?
    - How hot did it get over there?
    - were there sandstorms
    - How did you stand the heat in all that gear?
    - Did it ever snow or rain where you were deployed?
    - what was the climate like overseas
  wary:
    - "Hundred and twenty in Iraq, with dust. Afghanistan, we had snow."
    - "*He tugs his collar.* One baked you and one froze you. You drank water and kept going."
  warm:
    - "Iraq, you couldn't pick up a wrench without gloves. Afghanistan, same thing, other reason."
  withdrawn:
    - "Hot. Then cold."

- id: his_life_animals_there
  heard:
    - Did you see camels?
    - Were there scorpions or snakes over there?
    - did you see those giant camel spiders
    - What animals did you see in Iraq?
    - Were there stray dogs on the base?
    - did you ever ride a camel
  wary:
    - "Camels, donkeys, a lot of stray dogs. You shook your boots out for the rest."
    - "*He nods.* Saw plenty of camels. From the cab, which is close enough."
  warm:
    - "Had a camel look in my window at a checkpoint once. I've been inspected by colonels with less attitude."
  withdrawn:
    - "Some."

- id: his_life_over_there
  heard:
    - What was it like over there?
    - What was being deployed like?
    - how was it overseas
    - What was it like being in the Army?
    - Did you like being a soldier?
    - What was military life like?
    - was the army fun
    - Did you enjoy your time in the service?
    - How was the army?
  leads: true
  wary:
    - "*He takes his time.* Long stretches of boring. Some that wasn't. Good people."
    - "It was a lot of things. Hard to get in one sentence."
  warm:
    - "Hardest days I ever had, and some of the best. They don't come apart."
  withdrawn:
    - "It was a job."

- id: his_life_army_best
  heard:
    - What was the best part of being in the Army?
    - What did you like most about the military?
    - whats your best memory from the service
    - Were there good times over there?
    - What was your favorite thing about being a soldier?
    - anything good about deployment
    - Was there anything good that came out of it for you?
  leads: true
  wary:
    - "The people. Sitting on a tailgate after a run, everybody filthy."
    - "*He thinks.* Pulling in with the mail. You were the best thing that happened all week."
  warm:
    - "Nights in the desert with the engines off. More stars than sky, and somebody always had cards."
  withdrawn:
    - "The people, I guess."

- id: his_life_army_worst
  heard:
    - What was the hardest part of being over there?
    - What was the toughest thing about the Army?
    - what did you hate about the military
    - What was hardest about deployment?
    - What didn't you like about being a soldier?
    - whats the hardest part of army life
  leads: true
  wary:
    - "*He takes his time.* The part I'll say is the waiting. Never getting to stand down."
    - "Paying attention twelve hours straight. Then doing it again tomorrow."
  warm:
    - "Being answerable for people, on roads I didn't pick. The heat was nothing next to that."
  withdrawn:
    - "All of it."

- id: his_life_army_scared
  heard:
    - Were you scared when you first deployed?
    - Were you afraid over there?
    - was it scary in afghanistan
    - Did you get frightened on the convoys?
    - How did you deal with the fear in Iraq?
    - were you nervous going overseas
    - Were you scared the first time they sent you out?
  leads: true
  wary:
    - "Everybody was scared. You did the next thing on the list."
    - "*He nods once.* Most mornings. It got to be like weather."
  warm:
    - "Scared the whole time, and too busy to get to it. I think it kept."
  withdrawn:
    - "Anybody would be."

- id: his_life_army_homesick
  heard:
    - What did you miss most from home?
    - Did you get homesick on deployment?
    - could you call home from over there
    - Was it hard being away so long?
    - Did you get care packages?
    - How did you stay in touch while you were deployed?
    - did you get homesick being away that long
    - How did you stay in touch with home, was it letters or could you phone?
  wary:
    - "Missed rain, and real eggs. There was a phone tent, and Mom sent boxes."
    - "*He looks up at the gray.* A year's a long time. You lived on the mail and a bad phone line."
  warm:
    - "I missed grass. Mom mailed cookies every month, and they came as gravel, and we ate them with a spoon."
  withdrawn:
    - "Missed plenty."

- id: his_life_army_homecoming
  heard:
    - What was the first thing you did when you got back?
    - What was the day you came home like?
    - did anyone meet you at the airport
    - What was your first meal back home?
    - Do you remember your homecoming?
    - did you get a welcome home
    - Was anyone there to meet you when you came home?
  wary:
    - "Folks came to meet the plane. I had a long shower and four eggs."
    - "*He thinks back.* There were flags in a hangar. Then eggs, then a shower till the hot ran out."
  warm:
    - "After the hugging I went and stood on a lawn in my socks. Then I ordered breakfast twice."
  withdrawn:
    - "Took a shower."

- id: his_life_army_downtime
  heard:
    - What did you do for fun on deployment?
    - What did you do in your downtime over there?
    - where did you sleep in iraq
    - What was life on the base like?
    - Was it boring between missions?
    - did you live in tents
  wary:
    - "Tents and plywood huts. Between runs we played cards and worked on trucks."
    - "Cots, dust and a lot of cribbage."
  warm:
    - "Lived in a plywood box and played cards on a cooler. We raced beetles one summer. Money changed hands."
  withdrawn:
    - "Waited, mostly."

- id: his_life_locals
  heard:
    - What were the local people like?
    - Did you meet many Iraqis?
    - did you talk to the afghans
    - How did the locals treat you?
    - Did you work with interpreters?
    - Do you hate the people over there?
    - Did you get to know any of the local people when you were there?
  wary:
    - "Met a fair number. People trying to get through the day. I've got nothing against them."
    - "*He shrugs.* Like people anywhere. Some waved, some didn't. I wouldn't have, maybe."
  warm:
    - "Decent, most I met. Our interpreter's father had about nothing, and he still wouldn't let us leave without tea."

- id: his_life_wounded
  heard:
    - Were you ever injured?
    - Were you wounded?
    - did you get hurt in the army
    - Did you ever get shot?
    - Do you have a Purple Heart?
    - Did you come home with any injuries?
    - Were you ever hurt over there, physically I mean?
  wary:
    - "Never wounded. Wore out a knee and an ear."
    - "*He looks at the road.* I came home with all my parts."
  warm:
    - "Wasn't wounded. A bad knee and a bad ear, and I'd be ashamed to complain."
  withdrawn:
    - "I wasn't hit."

- id: his_life_medals
  heard:
    - Did you get any medals?
    - Were you decorated?
    - what awards did you earn
    - Do you have a Bronze Star?
    - Where do you keep your medals?
    - did you win any ribbons
  wary:
    - "Just the usual ones, for being there. They're in a coffee can."
    - "*He shrugs.* The kind everybody gets, and a driver's badge. I don't display them."
  warm:
    - "The usual ones for attendance, in a coffee can with the fuses. The driver's badge I did earn."

- id: his_life_uniform
  heard:
    - Do you still have your uniform?
    - Do you still wear your dog tags?
    - did you keep anything from the army
    - Do you have any souvenirs from over there?
    - Does your uniform still fit?
    - do you have photos from when you served
  wary:
    - "It's all in a duffel at my folks'. The patch is the only part I wear."
    - "*He touches the shoulder.* Kept this out. Uniform and tags are packed away."
  warm:
    - "One duffel, in my folks' attic. I doubt the uniform buttons, and I'm happy not knowing."
  withdrawn:
    - "It's put away."

- id: his_life_weapons
  heard:
    - Do you own a gun?
    - Do you keep any firearms at home?
    - are you armed
    - Do you carry a weapon?
    - Do you have access to guns?
    - do you still go shooting
  wary:
    - "I don't own a gun. Haven't since I got out."
    - "*He shakes his head.* No guns, on me or at home."
  warm:
    - "Turned mine in nine years ago and never wanted another. Most dangerous thing at my place is the soldering iron."
  withdrawn:
    - "I don't have a gun."

- id: his_life_army_rifle
  heard:
    - What gun did you carry in the Army?
    - What weapons did you use?
    - were you a good shot
    - What kind of rifle did you have?
    - Did they train you to shoot?
    - whats your favorite gun
  wary:
    - "Had the standard rifle, and I qualified. I don't talk guns."
    - "*His face flattens a little.* Same rifle as everybody. It was equipment."
  warm:
    - "Standard issue, middling shot. Mostly I cleaned it. I was always more interested in the truck."

- id: his_life_combat
  heard:
    - Did you see action?
    - Were you in combat?
    - was it dangerous over there
    - Were you on the front lines?
    - Did your convoys ever get attacked?
    - Were you ever under fire?
  wary:
    - "*He looks up the street.* The roads weren't safe. I'll leave it there."
    - "There was some of that. I don't tell it."
  warm:
    - "I saw enough. I'd rather not go get it out, if it's all the same."
  withdrawn:
    - "Not talking about that."

- id: his_life_army_danger
  heard:
    - Driving convoys sounds dangerous.
    - That must have been a dangerous job.
    - hauling fuel in a war zone sounds risky
    - Those roads can't have been safe.
    - You were risking your life out there.
    - convoy duty is no joke
    - Driving those roads every day must have been nerve-racking.
    - I heard on a podcast that the convoys were one of the most dangerous jobs, is that true?
  wary:
    - "*He nods once.* It had its days. Most runs, nothing happened."
    - "It wasn't the safe job the recruiter made it sound."
  warm:
    - "It was. You didn't think of it that way till you'd parked."
  withdrawn:
    - "It was the job."

- id: his_life_enlist_again
  heard:
    - Would you enlist again?
    - Do you regret joining?
    - would you do it all over again
    - Was it worth it?
    - If you could go back, would you still sign up?
    - Are you glad you served?
    - Knowing what you know now, would you still sign up?
    - Would you do it again, knowing what you know now?
  leads: true
  wary:
    - "*He is quiet a moment.* Depends what day you ask me."
    - "I go back and forth on that. Haven't landed."
  warm:
    - "I wouldn't give back the people. The rest I'd want to think about."

- id: his_life_war_opinion
  heard:
    - What do you think about the war now?
    - Do you think we should have been in Iraq?
    - was the war worth it
    - How did you feel when we pulled out of Afghanistan?
    - are you against war
    - I remember seeing the pullout from Kabul on the news, was that hard to watch?
  wary:
    - "*He watches the road.* I know what I hauled and who I rode with. The rest I leave to other people."
    - "I don't argue the war. Not either side of it."
  warm:
    - "I've had nine years to get an opinion down to one sentence, and it won't go. I hope our interpreter got out."
  withdrawn:
    - "Not getting into the war."

- id: his_life_enlist_advice
  heard:
    - Should I join the Army?
    - What would you tell someone who wants to enlist?
    - any advice for someone joining the military
    - Would you recommend the service?
    - My nephew wants to enlist, what should I tell him?
    - is the army a good career
    - I've been thinking about enlisting myself, would you recommend it?
  wary:
    - "I don't talk anybody in or out. Get every promise in writing."
    - "*He weighs it.* Anybody thinking of it should ask somebody who's been out a while. Not just the recruiter."
  warm:
    - "I'd tell anybody the same. Pick a job that exists outside, and know it costs more than the years. Then it's their call."

- id: his_life_kid_enlist
  heard:
    - Would you want your own kid to join?
    - Would you let your child enlist?
    - would you want your nephews in the army
    - How would you feel if someone in your family signed up?
    - Should everyone have to do military service?
    - would you want a son of yours to serve
  wary:
    - "I wouldn't push anybody toward it. Least of all family."
    - "*He is slow to answer.* It ought to be a choice. I'd hope they chose something else."
  warm:
    - "If it was family, I'd be proud, and I'd hide the car keys."
  withdrawn:
    - "I'd rather they didn't."

- id: his_life_proud
  heard:
    - Are you proud of your service?
    - do you feel proud of what you did
    - Do you take pride in having been a soldier?
    - Are you proud to be a veteran?
    - What are you proudest of from the Army?
    - proud you served?
    - Are you proud of your time in, or is it more complicated than that?
  leads: true
  wary:
    - "*He rubs his jaw.* I did my job right, in the Army. I'll stand on that."
    - "There's a thing or two I'm proud of. I don't parade them."
  warm:
    - "A lot of people got their water and their mail because of my trucks. That's on the list."

- id: his_life_hero
  heard:
    - You're a hero.
    - Do you think of yourself as a hero?
    - youre a real american hero
    - Are you a war hero?
    - You guys are all heroes to me.
    - Did you ever do anything heroic?
  wary:
    - "*He shakes his head.* I drove a truck."
    - "That word's a size too big for me."
  warm:
    - "I met a couple of heroes. I brought them their mail."
  withdrawn:
    - "Don't call me that."

- id: his_life_army_lesson
  heard:
    - What did the Army teach you?
    - What did you learn in the military?
    - did the army change you
    - What did you take away from your service?
    - Are you a different person since serving?
    - Do you still have any Army habits?
    - Do you still have any army habits, like making the bed perfectly?
  leads: true
  wary:
    - "I came out early for everything, and watching everything."
    - "*He thinks.* It taught me to check things twice. Never taught me to quit."
  warm:
    - "Went in a kid who lost his keys. Came out knowing where everything is, all the time. It's a mixed gift."

- id: his_life_war_movies
  heard:
    - Do you watch war movies?
    - Are war films realistic?
    - is it like call of duty
    - Is it anything like the movies?
    - What's your favorite war movie?
    - Does Hollywood get the military right?
    - Can you watch war films or do you have to switch them off?
  wary:
    - "I stay away from that stuff. It's nothing like it."
    - "*He shakes his head.* What's on a screen leaves out the waiting. I skip it."
  warm:
    - "Don't look at any of it. A true one would be nine hours of a man trying to find a fan belt."

- id: his_life_veterans_day
  heard:
    - Do you do anything for Veterans Day?
    - Do you march in the parade?
    - what do you do on memorial day
    - Do you go to the veterans' ceremonies?
    - Do you get the free meal on Veterans Day?
    - you going to the parade in november
    - Do you do anything for Veterans Day or do you keep your head down?
  wary:
    - "I skip all that. Usually I work."
    - "*He shakes his head.* I let those days go by quiet."
  warm:
    - "I stay home or take a shift. It's kindly meant, but it always comes with a drum."

- id: his_life_benefits
  heard:
    - Do you get a military pension?
    - Are you on disability?
    - do you get va benefits money
    - Does the Army still pay you?
    - Have you filed a disability claim?
    - do you get a check from the government
    - Do you get disability or a pension or anything from the army?
  wary:
    - "Small check for the ear. Pension takes twenty years."
    - "I get a little for my hearing. The rest I work for."
  warm:
    - "They send a little every month for the left ear. It's the only part of me with a pension."

- id: his_life_vets_treated
  heard:
    - Does the country look after its veterans?
    - Do you think vets get enough support?
    - does the government take care of you guys
    - Do you feel appreciated for serving?
    - Are veterans treated well here?
    - do you feel forgotten as a vet
    - It makes me mad how little this country does for you guys when you get back.
  wary:
    - "Some get looked after and some get a phone tree. I've had both."
    - "*He shrugs.* People mean well. The paperwork doesn't."
  warm:
    - "I get ten percent off lumber. I know men who needed something else, and waited a long time for it."
  withdrawn:
    - "Depends who you ask."

- id: his_life_treated_different
  heard:
    - Do people treat you differently when they find out you served?
    - do people treat you different when they find out
    - Do you tell people you're a veteran?
    - Do you mind being asked about the Army?
    - Does it bother you when people thank you for your service?
    - is it ok to ask about your service
    - Do you get tired of army questions?
    - Do you like it when people say thank you for your service or is it awkward?
    - Did people treat you different when you came back?
  wary:
    - "I don't lead with it. People mean well, and I never know what to say."
    - "*He shrugs.* The plain questions I don't mind. It's when the voice goes soft."
  warm:
    - "Some stand up straighter and some back up a step. I like the ones who go on about their gutters."
  withdrawn:
    - "I don't bring it up."

- id: his_life_vet_groups
  until: group_door
  heard:
    - Do you go to a support group?
    - Are you in the VFW?
    - is there a veterans group around here
    - Do you know other veterans around here?
    - Have you ever been to a group for vets?
    - do you meet up with other vets
    - Do you go down to the VFW or the Legion at all?
  leads: true
  wary:
    - "*He drinks some coffee.* I don't belong to anything. I'll leave it at that."
    - "I'm not much of a joiner."
  warm:
    - "There's things around for vets. I'm not a member of any. Let's leave it there for now."

- id: his_life_vet_groups_told
  needs: group_door
  heard:
    - Do you go to any other support group?
    - Are you in the VFW?
    - is there a veterans group around here
    - Do you know other veterans around here?
    - Have you ever been to a group for vets?
    - do you meet up with other vets
  wary:
    - "Just that group up the street, and I only know the door."
    - "*He tips his head up the block.* That one's as close as I've come."
  warm:
    - "Only the bunch up the street. I know them by the backs of their heads."

- id: his_life_volunteer
  heard:
    - Do you do any volunteering?
    - Are you in any clubs?
    - are you involved in the community
    - Do you do charity work?
    - Do you belong to a team or a league?
    - ever help out anywhere
  wary:
    - "I'm not on any lists. I fix the odd thing for a neighbor."
    - "*He shakes his head.* Nothing organized. The late shift's a good excuse."
  warm:
    - "Nothing with a name tag. A few people on my block have mowers that got better overnight."
  withdrawn:
    - "I keep to myself."

# Nerves
- id: his_life_wall
  heard:
    - Why are you standing against the wall?
    - Why do you keep your back to the wall?
    - why dont you sit on the bench
    - How come you're standing way back there?
    - Do you always stand like that?
    - whats with the wall
    - You've got your back pressed right up against that wall.
    - Does having the wall behind you make it a bit easier?
  wary:
    - "I like to see what's coming. From here I can."
    - "*He presses a shoulder blade to it.* Nobody walks up behind a wall."
  warm:
    - "With a wall behind me, there's only half the world to keep track of."
  withdrawn:
    - "I like it here."

- id: his_life_scanning
  heard:
    - Why do you keep looking around?
    - What are you looking at?
    - why do you keep watching the road
    - Are you looking for someone?
    - You keep checking the street.
    - Do you watch every car like that?
    - You keep looking up and down the street, are you watching for something?
    - I notice you're still staring at where the truck went.
  wary:
    - "*His eyes finish the block before they come back.* Just keeping track. Habit."
    - "Nothing in particular. I watch what moves."
  warm:
    - "Cars, doorways, people's hands. I'm not expecting anything. It just runs, like a refrigerator."
  withdrawn:
    - "Watching for the bus."

- id: his_life_shaking
  heard:
    - Your hands haven't stopped shaking.
    - Your hands are still at it.
    - The shaking hasn't eased off.
    - You're still not steady.
    - You don't look any calmer.
    - You can't hold your hands still.
    - You don't seem any better yet.
    - Why are you shaking?
    - Your hands are shaking.
    - youre trembling
    - Is your hand always that shaky?
    - Are you shivering or shaking?
    - why are your hands trembling like that
    - Your hands are shaking quite a bit, are you alright?
    - I can see you're still trembling a little, that really got you.
    - youre shaking dude
    - Is that the cold making you shake or was it the bang?
    - Do your hands always shake like that after, or is it the cold?
    - You say it's nothing, but your hands are still shaking a little.
  wary:
    - "*He grips the cup with both hands.* Adrenaline. It burns off."
    - "That's left over from the bang. It quits in a few minutes."
  warm:
    - "*He watches his own fingers.* They got all dressed up for an emergency. Takes them a while to hear it's off."
  withdrawn:
    - "*The hand goes in his pocket.* It'll stop."

- id: his_life_breathing
  heard:
    - Why are you breathing so hard?
    - Can you breathe okay?
    - youre out of breath
    - Are you having a panic attack?
    - Are you hyperventilating?
    - is this an anxiety attack
    - You're breathing really fast, can you get enough air?
    - Still catching your breath, huh?
  wary:
    - "*He lets one out through his nose.* Got a jolt, is all. I'm getting air."
    - "Engine's running fast. It idles down by itself."
  warm:
    - "I can breathe. Body thinks it ran a mile, and I'm waiting for it to notice."
  withdrawn:
    - "It'll pass."

- id: his_life_scared
  heard:
    - Are you scared?
    - Are you afraid right now?
    - you look frightened
    - Are you nervous?
    - do you feel anxious
    - You seem on edge.
    - you look pretty freaked out ngl
    - Is it fear exactly, or is it more like anger or adrenaline?
  leads: true
  wary:
    - "Keyed up, more like. It's wearing off."
    - "*He wets his lips.* I was, for a second. Now it's just leftovers."
  warm:
    - "Some. There's nothing here to be scared of, which is the aggravating part."
  withdrawn:
    - "I'm managing."

- id: his_life_angry
  until: parted_badly
  heard:
    - Are you angry?
    - Are you mad at me?
    - you seem pissed off
    - Did I upset you?
    - Did I say something wrong?
    - why are you so grumpy
    - Are you angry with me?
  wary:
    - "*He unclenches his jaw.* I'm wound tight, is all. It comes out looking like mad."
    - "I'm short with everybody after a scare. I'm not holding anything against you."
  warm:
    - "We're all right. This is just how my face sits."
  withdrawn:
    - "*He keeps his eyes on the road.* I've been happier."

- id: his_life_temper
  heard:
    - Do you have a temper?
    - Do you get angry easily?
    - do you ever snap at people
    - Do you get irritable?
    - Are you a patient person?
    - do you ever lose it
    - Do you ever lash out by accident when someone startles you?
  wary:
    - "I get short with people. Then I go for a walk. I don't throw things."
    - "*He considers it.* Patient with machines. With people I go quiet, mostly."
  warm:
    - "I can be a bear on a bad day. It comes out as not talking, which I'm told is no treat either."
  withdrawn:
    - "I keep it in hand."

- id: his_life_embarrassed
  heard:
    - Are you embarrassed?
    - Do you feel ashamed when that happens?
    - does it bother you that i saw
    - Is it awkward when people notice?
    - Do you worry what people think?
    - do you hate it when people stare
    - Is it worse when there's people around to see it?
  leads: true
  wary:
    - "*He brushes at his knee.* I'd have picked an empty stop, given the choice."
    - "I don't love an audience."
  warm:
    - "The bang's over in a second. Standing back up in front of people, that's the long part."

- id: his_life_sad
  heard:
    - Are you sad?
    - Are you depressed?
    - you look down today
    - Do you feel low a lot?
    - Are you feeling blue?
    - you seem kind of down
    - How's your mood been generally?
    - How has your mood been lately?
    - do you struggle with depression
    - Have you been feeling down these last few weeks?
  leads: true
  wary:
    - "*He considers it.* I run a little low. I get by."
    - "Somewhere in the middle, most days. Under it today."
  warm:
    - "I've been happier. There's still good mornings in it."
  withdrawn:
    - "I'm getting by."

- id: his_life_happy
  heard:
    - Are you happy?
    - are you happy with your life
    - Would you say you're content?
    - Do you enjoy your life?
    - is life good for you
    - Are you satisfied with how things turned out?
  leads: true
  wary:
    - "*He considers it.* In spots. I wouldn't claim the whole yard."
    - "I get by. Some mornings it's better than that."
  warm:
    - "Now and then, for an hour or so. Usually there's a dog in it."
  withdrawn:
    - "*Shortly.* Not today."

- id: his_life_crying
  heard:
    - Are you crying?
    - Are those tears?
    - your eyes are watering
    - You look like you're about to cry.
    - Do you ever cry?
    - are you tearing up
  wary:
    - "*He blinks at the street.* It happens. Today I'm blaming the wind."
    - "I'm holding together. Don't look too close."
  warm:
    - "*He wipes one eye with a wrist.* I leak now and then. It's an old model."

- id: his_life_drunk
  heard:
    - Are you drunk?
    - Have you been drinking?
    - is there booze in that cup
    - Are you wasted?
    - Are you an alcoholic?
    - you hungover or something
  quality: [neutral, hit, miss]
  wary:
    - "*He tilts the cup so you can see.* Coffee. I've been sober two years."
    - "Haven't had a drink in two years. This is me sober."
  withdrawn:
    - "*Coldly.* I'm sober."

- id: his_life_drugs
  heard:
    - Are you high?
    - Are you on drugs?
    - do you smoke weed
    - Do you use drugs?
    - are you tweaking
    - Did you take something?
  quality: [neutral, hit, miss]
  wary:
    - "I don't use anything. Coffee's the whole list."
    - "*He gives you a flat look.* No drugs. They test us at work."
  withdrawn:
    - "I'm clean. Leave it."

- id: his_life_fireworks
  heard:
    - How do you handle fireworks?
    - Is the Fourth of July hard for you?
    - do fireworks bother you
    - What do you do on New Year's Eve with all the bangs?
    - Do you like fireworks?
    - Does thunder get to you too?
    - I bet fireworks are a nightmare for you, aren't they?
    - what do you do on the fourth of july with all that going on
    - Bonfire night must be awful, or whatever you have here with the fireworks.
    - Do thunderstorms bother you the same way?
    - I guess New Year's Eve isn't much fun for you either.
    - Halloween's next week, do the kids with firecrackers give you trouble?
  wary:
    - "Anything that booms, I stay in and run the fan."
    - "*He shakes his head.* Not for me, any of that. I wait it out indoors."
  warm:
    - "Nights like that, the dog and I take the bathroom. He's half deaf, so I think he just comes along to be polite."

- id: his_life_crowds
  heard:
    - Do crowds bother you?
    - How are you in busy places?
    - is it hard when the bus is packed
    - Do you avoid crowded places?
    - Can you go to stores and restaurants okay?
    - do you like parties
    - How are you with crowds, like supermarkets and that kind of thing?
  leads: true
  wary:
    - "I don't care for a crowd. I go places when they're empty."
    - "*He glances along the sidewalk.* Too many people, I can't keep track. I stay near the door."
  warm:
    - "I steer around crowds. Buy my groceries at seven in the morning, with the old ladies."

- id: his_life_missing_out
  heard:
    - Is there anything you can't do anymore because of it?
    - does it stop you from doing things
    - What have you had to give up?
    - Does it get in the way much?
    - do you go to concerts or the movies
    - Are there places you just don't go anymore because of it?
  leads: true
  wary:
    - "I plan around it. Off hours, aisle seats, nothing with a crowd."
    - "*He draws a small circle on the cup.* It's cut down the list of places I go."
  warm:
    - "I used to like a county fair. Now there's about five places I go, and I know where the doors are in all of them."
  withdrawn:
    - "I work around it."

- id: his_life_triggers
  heard:
    - What sets it off?
    - What are your triggers?
    - is it only loud noises
    - What else gets to you like that?
    - Is there anything I should avoid doing?
    - what kind of things make you jump
    - What doesn't help?
    - What makes it worse?
    - is there anything i shouldnt do
    - What should I avoid?
    - What do people do that bothers you?
    - What do people try that only makes it harder?
    - Is it just bangs or are there other things that set it off too?
    - Does it bother you when people come up behind you?
    - What kinds of noises are the worst for you?
  wary:
    - "Sudden noise, mainly. People coming up behind me."
    - "*He nods at the street.* Bangs, packed rooms, hands. And a fuss, after."
  warm:
    - "Bangs, crowds, anybody behind me. Stay on that side and don't pop any bags, and we're fine."
    - "Noise I didn't see coming, and being boxed in. Give me a wall and an exit and I'm nearly pleasant."

- id: his_life_since_when
  heard:
    - How long has it been like this?
    - When did this start for you?
    - have you always been this jumpy
    - Did it start after the Army?
    - How long have you been dealing with this?
    - since when do noises get to you
    - Since when?
    - How long has this been going on?
    - has it been like this since you came back
    - How many years have you had this?
    - Have you always been jumpy with noises, or only since the army?
    - Did it start straight away when you got back or did it creep up later?
  leads: true
  wary:
    - "Since I got out. Nine years. It's some better than it was."
    - "*He rubs his neck.* Came home with it. It's eased a little, in nine years."
  warm:
    - "Nine years, and easing about an inch a year. I used to be a hard man to startle."

- id: his_life_nightmares
  until: group_sleep
  heard:
    - Do you have nightmares?
    - Do you get bad dreams?
    - do you dream about the war
    - Do you wake up in the night?
    - What do you dream about at night?
    - any night terrors
    - Do you get bad dreams from it as well, or is it only in the daytime?
  leads: true
  wary:
    - "*He looks into the cup.* I keep my nights to myself."
    - "That's not daylight talk."
  warm:
    - "I'll go easy on that subject, for now."

- id: his_life_fears
  heard:
    - What are you most afraid of?
    - What's your biggest fear?
    - do you have any phobias
    - What scares you?
    - Are you afraid of spiders or heights?
    - is there anything youre scared of
  leads: true
  wary:
    - "The usual things don't bother me. The real ones I don't list."
    - "*He half smiles at the curb.* You've seen a small one. I'll hold on to the big ones."
  warm:
    - "It's never the things you can step on. The big ones take me a while to say."

- id: his_life_regrets
  heard:
    - Do you have any regrets?
    - What's your biggest regret?
    - is there anything you wish you did differently
    - If you could change one thing in your past, what would it be?
    - Do you feel guilty about anything?
    - whats the worst mistake you ever made
  leads: true
  wary:
    - "*He watches the corner.* I've got my share. They stay with me."
    - "Anybody my age has a few. I don't air them."
  warm:
    - "There's some. They're not the kind I can say quick."
  withdrawn:
    - "Not going there."

- id: his_life_trouble
  heard:
    - Have you ever been arrested?
    - Have you been to jail?
    - do you have a criminal record
    - Ever been in trouble with the law?
    - Are you running from the police?
    - ever been to prison
  quality: [neutral, hit, miss]
  wary:
    - "Never been in trouble with the law."
    - "*He looks at you a second.* Clean record."
  withdrawn:
    - "I'm no criminal."

# Tastes and pastimes
- id: his_life_favorite_food
  heard:
    - What do you like to eat?
    - What's your favorite meal?
    - whats ur fav food
    - What's your comfort food?
    - What would your last meal be?
    - What kind of food do you like best?
    - Pancakes or waffles?
    - Are you a breakfast person or do you just run on coffee?
    - What do you usually have for breakfast?
    - how do you like your eggs in the morning
    - Sweet breakfast or savoury?
    - Are you a cereal guy or a bacon guy?
    - If you could only eat one thing forever what would it be?
    - What's your usual order when you go to the diner?
  wary:
    - "Two eggs over easy, rye toast."
    - "*He doesn't need long.* Eggs and rye toast. Any hour."
  warm:
    - "Eggs over easy on rye toast. After enough years of powdered, a real yolk still feels like a present."

- id: his_life_diner
  heard:
    - Do you go to the diner much?
    - What do you order?
    - what do you get at the diner
    - Do you eat out often?
    - Are you a regular at that diner?
    - Do you go to the diner on your own?
    - why the back booth
  wary:
    - "Most Saturdays, by myself. Back booth, where I can see the door. Eggs and rye."
    - "*He nods.* The diner, Saturdays. Same booth, same two eggs."
  warm:
    - "Saturdays, back booth, facing the room. Eggs and rye, and pie if it's been a week."
  withdrawn:
    - "Saturdays. Eggs."

- id: his_life_pizza
  heard:
    - Do you like pizza?
    - What's your favorite pizza topping?
    - pineapple on pizza yes or no
    - Where do you get your pizza?
    - What do you order on a pizza?
    - thin crust or deep dish
    - What do you get on your pizza when it's just you ordering?
  wary:
    - "Sausage and onion, thin, from wherever's close."
    - "*He shrugs.* I'll eat any pizza. Sausage, if I'm asked."
  warm:
    - "Any pizza, any kind. I've eaten it out of a foil pouch, so I'm in no position to judge."

- id: his_life_other_food
  heard:
    - Do you like burgers?
    - Do you like Mexican food?
    - you like tacos
    - Have you ever tried sushi?
    - Do you like Chinese or Indian food?
    - do you eat fast food
    - Are you a steak man?
    - Do you like pasta?
    - mcdonalds or burger king
    - Have you ever tried Indian food, like a proper curry?
    - In my country we eat a lot of dumplings, did you try them ever?
    - Have you ever had sushi?
    - do you like trying food from other countries
    - Would you try food from my country?
    - Ever eaten Thai or Vietnamese or anything like that?
  wary:
    - "I'd eat it. I'll eat about anything somebody else cooked."
    - "*He nods.* Wouldn't turn it down. Left alone, I order eggs."
  warm:
    - "Put it in front of me and it's gone. I've never sent a plate back in my life."
  withdrawn:
    - "Food's food."

- id: his_life_dessert
  heard:
    - What's your favorite dessert?
    - Do you have a sweet tooth?
    - whats your favorite ice cream
    - Cake or pie?
    - Do you like chocolate?
    - What's your favorite candy?
    - What's your go-to ice cream flavor, and don't say vanilla?
    - What's your favorite Halloween candy, and is it candy corn?
    - What snack do you always grab at the gas station?
    - Chocolate or vanilla?
    - whats your favorite candy bar
    - What's your go-to snack?
    - Do you have a sweet tooth or are you more of a savoury guy?
  wary:
    - "Cherry pie. Other sweets I can take or leave."
    - "Only sweet I go out of my way for is cherry pie."
  warm:
    - "I'm a pie man. Cherry, sour as they'll make it. The rest is just sugar."

- id: his_life_tea
  heard:
    - Do you like tea?
    - Coffee or tea?
    - whats your favorite drink
    - Do you drink soda?
    - Coke or Pepsi?
    - Do you ever drink anything besides coffee?
    - Do you ever drink tea or is it strictly coffee with you?
    - Coke or Pepsi, or can you not tell the difference?
  wary:
    - "*He lifts the cup.* It's coffee or water, with me."
    - "Black coffee. I don't branch out."
  warm:
    - "Coffee, then more coffee, then some water to apologize."

- id: his_life_caffeine
  heard:
    - How much coffee do you drink?
    - Have you had much caffeine today?
    - how many cups a day
    - Doesn't coffee make you more jumpy?
    - Do you drink a lot of coffee?
    - Is that decaf?
    - Doesn't coffee this late keep you up?
    - Does the coffee make the jumpiness worse at all?
    - doesnt caffeine make you more on edge
    - Do you notice a difference in your nerves on days without coffee?
    - Is coffee okay for you with the shakes?
    - Does all that caffeine affect it?
    - Do you jump more when you've had a few cups?
  wary:
    - "Four or five cups a day, full strength. I've heard the speech."
    - "*He looks into it.* This is number four. It probably doesn't help."
  warm:
    - "More than the doctor likes. It's the last vice I've got, so I take good care of it."
  withdrawn:
    - "Enough of it."

- id: his_life_color
  heard:
    - What's your favorite color?
    - whats ur fav colour
    - Do you have a favorite color?
    - Which color do you like best?
    - Do you like blue?
    - if you had to pick a color what would it be
  wary:
    - "Green, I guess."
    - "*He seems surprised to have one.* I'd go with green."
  warm:
    - "Green. Tree green, not Army green. You miss it, after enough tan."

- id: his_life_animal
  heard:
    - What's your favorite animal?
    - If you were an animal, what would you be?
    - whats your spirit animal
    - Which wild animal do you like best?
    - Do you like birds?
    - do you like wildlife
    - If you could be any animal for a day, what would you be?
  wary:
    - "I'm partial to herons."
    - "*He nods toward the river.* There's a heron down there I get along with."
  warm:
    - "Give me a heron. Stands in one spot all day, watching everything, and nobody thinks he's got a problem."

- id: his_life_season
  heard:
    - What's your favorite season?
    - Which time of year do you like best?
    - summer or winter
    - Do you like winter?
    - What's your favorite month?
    - are you a summer person
    - Are you an autumn person or more of a summer person?
    - What's your favorite time of year, I'm guessing not this one?
  wary:
    - "Spring's mine. May, if I get to pick."
    - "*He hunches into the collar.* I'll take May over any of it."
  warm:
    - "May's the one. Ball's on the radio, windows are open, and nobody's bought fireworks yet."

- id: his_life_favorite_holiday
  heard:
    - What's your favorite holiday?
    - Do you like Christmas?
    - which holiday do you like best
    - Do you celebrate your birthday?
    - Do you have any family traditions?
    - are you big on celebrations
  wary:
    - "I don't make much of occasions. Easter's all right. I go up home."
    - "*He thinks.* Easter, if any. Ham, and nothing explodes."
  warm:
    - "Easter at my folks'. Ham for forty, four people, and Dad asleep by two."
  withdrawn:
    - "I don't celebrate much."

- id: his_life_place
  heard:
    - What's your favorite place?
    - whats your happy place
    - Is there somewhere you go to get away?
    - What's the nicest place you've ever been?
    - Do you have a favorite spot?
    - if you could be anywhere where would it be
    - If you could live anywhere in the world where would you pick?
    - If this bus could take you anywhere at all, where would you go?
    - If you could be anywhere else right now where would you be?
    - where would you go if someone handed you a free ticket
    - Where's your dream place to live?
    - If you could just pack up and go somewhere, where would it be?
  wary:
    - "There's a lake up north. No motors allowed."
    - "*His eyes rest a second.* Little lake, near where I grew up."
  warm:
    - "A lake up north, first thing in the morning. You can hear an oar drip from the other side."

- id: his_life_countries
  heard:
    - What countries have you been to?
    - Have you ever been to Europe?
    - ever been abroad apart from the army
    - Have you traveled a lot?
    - Have you been to Paris?
    - Have you ever visited New York or California?
    - ever been to mexico
    - Have you ever been over to England or anywhere in Europe?
    - Have you been ever in Europe?
  wary:
    - "I've only been where the Army sent me. None of it's in the brochures."
    - "*He shakes his head.* Iraq, Afghanistan, Kansas. That's about my travels."
  warm:
    - "Outside of the Army's picks, I've been nowhere. I did see Germany, from an airport, asleep."

- id: his_life_team
  heard:
    - What team do you root for?
    - What's your favorite team?
    - are you a yankees fan
    - Which ball club do you support?
    - who do you cheer for
    - Are you a Pirates fan?
    - Who's your team, if you've got one?
  wary:
    - "Pirates. They were done by August."
    - "*He sighs.* I follow the Pirates. Somebody has to."
  warm:
    - "Pirates, all my life. It's restful. You never have to worry about the playoffs."

- id: his_life_played_sports
  heard:
    - Did you ever play baseball?
    - Did you play sports in school?
    - do you play any sports
    - What position did you play?
    - Were you an athlete?
    - do you play golf
  wary:
    - "Played right field in high school. Nothing since."
    - "*He rolls one shoulder.* High school baseball, right field. That was my career."
  warm:
    - "Right field, in high school, and that's all. Good arm, no bat. I got a lot of thinking done."

- id: his_life_exercise
  heard:
    - Do you work out?
    - Do you go to the gym?
    - how do you stay in shape
    - Do you run?
    - What do you do for exercise?
    - Do you like hiking?
    - do you ride a bike
  wary:
    - "I walk. That's all the knee allows."
    - "*He shrugs.* Walking, mostly by the river. Work does the rest."
  warm:
    - "I walk the river path, and that's it. Ran every morning for eleven years and never once got anywhere."

- id: his_life_swim
  heard:
    - Can you swim?
    - Do you like the beach?
    - do you go camping
    - Do you have a boat?
    - Do you ski or skate?
    - are you an outdoors person
    - Do you like being out in nature?
    - Do you ever go camping or is that not your thing?
  wary:
    - "I like it outdoors, if it's quiet. A riverbank's about my speed now."
    - "*He nods toward the river.* Did all that on a lake, as a kid. These days I walk and fish."
  warm:
    - "Grew up in and on a lake, all four seasons. Now I mostly sit next to water and approve of it."
  withdrawn:
    - "I walk. That's it."

- id: his_life_video_games
  heard:
    - Do you play video games?
    - Are you a gamer?
    - xbox or playstation
    - What's your favorite video game?
    - ever played minecraft
    - Do you play any games on your phone?
    - do you have a ps5
    - you play fortnite?
    - Got a console at home?
    - do you play gta or fifa
  wary:
    - "Don't play them. A deck of cards is my speed."
    - "*He shakes his head.* Never took to video games."
  warm:
    - "Last one I played, you were a frog crossing a road. Even that was a little tense."

- id: his_life_cards
  heard:
    - Do you play cards?
    - Do you play chess?
    - you like board games?
    - Are you a poker player?
    - Do you do crosswords or puzzles?
    - whats your favorite card game
    - whats your favorite board game we always fought over monopoly
    - Do you play chess at all? I've just started learning.
  wary:
    - "Solitaire, mostly. Cribbage, if there's somebody."
    - "*He squares an invisible deck.* Cribbage and solitaire are all I play."
  warm:
    - "Cribbage is my game, but it takes two. So, solitaire. I'm down about nine thousand."

- id: his_life_instrument
  heard:
    - Do you play an instrument?
    - Can you play guitar?
    - are you musical
    - Do you sing?
    - Were you ever in a band?
    - ever learn piano
    - Can you sing at all, or only in the shower?
    - Did you ever play guitar or piano or anything like that?
  wary:
    - "I don't play or sing. I listen."
    - "*He shakes his head.* No music in me."
  warm:
    - "I play the radio. Pretty well, too."

- id: his_life_singer
  heard:
    - What's your favorite song?
    - do you like johnny cash
    - Which country artists do you like?
    - Are you a Willie Nelson fan?
    - got a favorite album
  wary:
    - "I like all those old fellows. Don Williams most."
    - "*He thinks.* Anything by Don Williams. He never hurried a song."
  warm:
    - "Don Williams. \"Good Ole Boys Like Me.\" Sounds like a man talking a horse into a trailer."
  withdrawn:
    - "Old country."

- id: his_life_art
  heard:
    - Do you draw or paint?
    - Are you creative?
    - do you write poetry
    - Do you like art?
    - Do you keep a journal?
    - are you into photography
    - Can you draw? I can barely manage a stick figure.
  wary:
    - "I'm not the artistic kind."
    - "*He shakes his head.* Nearest I get is a wiring diagram."
  warm:
    - "Never had the knack for any of that. I do a very pretty solder joint."

- id: his_life_hunting
  heard:
    - Do you hunt?
    - Are you going out for deer season?
    - ever go hunting
    - Are you a hunter?
    - Do you shoot ducks?
    - did you hunt growing up
  wary:
    - "Hunted as a boy. Not since the Army."
    - "*He shakes his head.* I don't hunt anymore. I fish."
  warm:
    - "Used to go with Dad. Now I stay out of the woods in November. Fishing's quieter for everybody."

- id: his_life_garden
  heard:
    - Do you garden?
    - Do you have any houseplants?
    - you grow anything?
    - Do you have a yard?
    - Have you got a green thumb?
    - do you like plants
    - Have you got a garden or any bit of outside space?
    - do you keep any plants i kill every single one i buy
    - My tomatoes died again this year, do you know anything about gardening?
  wary:
    - "No yard. I've got one plant on the windowsill."
    - "*He holds up a finger.* One houseplant. It came with the apartment."
  warm:
    - "One fern, left by the last tenant. Lives on dryer steam. I try not to interfere."

- id: his_life_learned_fixing
  heard:
    - How did you learn to fix things?
    - Who taught you to repair radios?
    - how did you get into radios
    - Have you always been handy?
    - How do you know so much about engines?
    - How long have you been fixing radios?
    - Who taught you to fix radios, or did you just pick it up?
    - how did you learn how to do it
  wary:
    - "My dad taught me. Been at it since I was a kid."
    - "*He turns a hand over.* Grew up holding the light for my father."
  warm:
    - "Dad, from about age seven. He never explained a thing. Just moved over so I could see."

- id: his_life_why_fixing
  heard:
    - What do you like about fixing things?
    - Why old radios?
    - is fixing radios relaxing
    - What's the appeal of repairing stuff?
    - Does tinkering help you?
    - Why do you enjoy working on radios?
  wary:
    - "It's quiet, and there's always a reason a thing's broke."
    - "*He rubs finger and thumb together.* Keeps my hands busy and my head in one place."
  warm:
    - "Whole thing's dead, and it's one ten-cent part. Nothing else wrong with it. I never get tired of that."

- id: his_life_sell_radios
  heard:
    - Do you sell the radios?
    - What do you do with the radios once they're fixed?
    - how many radios do you have
    - Do you collect radios?
    - Do you make money repairing them?
    - Are those old radios worth anything?
  wary:
    - "I've kept about a dozen. The rest I give away. There's no money in it."
    - "Never sold one. Dozen on the shelf, and the others found homes."
  warm:
    - "Got a dozen. Past that, I put them back on the curb, working, and watch from the window."

- id: his_life_radio_listen
  heard:
    - What do you listen to on the radios?
    - What stations do you get?
    - do you listen to podcasts
    - Do those old radios still pick anything up?
    - What do you have on the radio at home?
    - are you into ham radio or shortwave
  wary:
    - "Ball games, the weather, old country. Plain AM, mostly."
    - "*He turns an invisible dial.* Whatever AM's got. I only listen, I don't broadcast."
  warm:
    - "After dark you can pull in a ball game from four states off. Comes and goes like it's on a boat."
  withdrawn:
    - "Ball games."

- id: his_life_fix_other
  heard:
    - Do you fix TVs as well?
    - What else can you fix?
    - do you work on cars too
    - Can you repair computers or phones?
    - Is it only radios that you repair?
    - Are you handy around the house?
    - do you do woodworking or build things
    - Any good at fixing things?
    - Any good at woodwork, like building shelves and things?
    - you any good with tools
    - Are you one of those people who can fix anything?
    - Do you know your way around an engine?
  wary:
    - "Radios and small engines. Mowers, the odd dryer. Nothing with a screen."
    - "*He waggles a hand.* If it's got tubes or a pull cord. Past that I'm guessing."
  warm:
    - "Mowers, snowblowers, my landlady's dryers. Anything made to be opened."
  withdrawn:
    - "Radios and mowers."

- id: his_life_radio_how
  heard:
    - How does a tube radio work?
    - What's a vacuum tube?
    - how do you fix a radio
    - What usually goes wrong with old radios?
    - What's a capacitor?
    - Is it hard to repair a radio?
    - what tools do you use
    - How do those old tube radios actually work, in simple terms?
  wary:
    - "Tubes take a faint signal and make it big. It's mostly the capacitors that dry out. Meter, soldering iron, patience."
    - "*He traces a line in the air.* You follow the signal from the aerial till it stops. That's your bad part."
  warm:
    - "There's a little glass bottle that turns a whisper into a voice. You test one part after another till it does. Anybody patient could."
  withdrawn:
    - "Find the bad part. Swap it."

- id: his_life_radio_shock
  heard:
    - Do you ever get electric shocks?
    - Is it dangerous working on old radios?
    - ever zapped yourself
    - Have you ever set one on fire?
    - Do you burn yourself soldering?
    - have you ever ruined a radio
    - ever get a shock off one
  wary:
    - "Been bit a few times. You learn to keep one hand in your pocket."
    - "*He flexes a finger.* Smoked one or two sets, early on. I'm careful now."
  warm:
    - "A Philco put me on the kitchen floor once. Dog came over and checked me for crumbs."
  withdrawn:
    - "I'm careful."

- id: his_life_radio_relative
  heard:
    - My grandad had one of those old radios.
    - my grandma has an old tube radio
    - We had a big wooden radio when I was little.
    - I've got an antique radio that doesn't work.
    - I love the look of vintage radios.
    - my dad used to fix radios too
    - No kidding, my granddad had one of those big old radios in the front room.
  wary:
    - "*He looks over with some interest.* They were built to last. Most of them would still play."
    - "Every house had one. It's a shame how many went to the dump."
  warm:
    - "If there's one in the family, don't let anybody throw it out. And don't plug it in till it's been looked at."
  withdrawn:
    - "They made a lot of them."

- id: his_life_fish_or_radio
  heard:
    - Do you prefer fishing or radios?
    - Which do you like more, the fishing or the fixing?
    - whats your favorite hobby of them all
    - What else do you like to do?
    - Any other hobbies?
    - is that all you do for fun
  wary:
    - "Radios in winter, fish in summer. Ball game goes with either."
    - "*He counts on the cup.* Radios first, then the river. Some solitaire."
  warm:
    - "Radios, by a nose. Then fishing, baseball and solitaire. It's a lot of sitting, when I list it."
  withdrawn:
    - "That's about all I do."

- id: his_life_radio_time
  heard:
    - How long does one radio take to fix?
    - how long does one take you
    - Is fixing radios an expensive hobby?
    - Do the parts cost much?
    - Where do you find old radios?
    - can you still buy tubes for them
  wary:
    - "Few weeks a radio, and ten dollars in parts. The sets come off curbs."
    - "*He shrugs.* Curbs and yard sales, so it's cheap. Figure a month apiece."
  warm:
    - "Free off the curb, a few dollars in parts, and about forty hours. It's no way to get rich."
  withdrawn:
    - "Few weeks. Not much money."

- id: his_life_teach_me
  heard:
    - Could you teach me?
    - Could you show me how to fix a radio?
    - can you teach me to fish
    - I'd love to learn how to do that.
    - How would a beginner get started with radios?
    - would you give lessons
  wary:
    - "I'm not much of a teacher. Start with something cheap that you can't ruin."
    - "*He looks you over.* It's mostly patience. The library's got a book on the rest."
  warm:
    - "I teach like my father. You'd sit there and I'd say nothing. It does work, in about ten years."
  withdrawn:
    - "I don't teach."

- id: his_life_radio_zenith
  heard:
    - What's a Zenith?
    - Tell me about the Zenith.
    - whats your favorite radio
    - What's the oldest radio you have?
    - How's the Zenith coming along?
    - 1958, that's really old
    - What's the best one you've fixed?
    - Which radio are you proudest of?
  wary:
    - "Zenith's the make. Mine's a '58, wood cabinet, heavy as a calf. It only hums so far."
    - "*He shapes a breadbox with his hands.* The '58 Zenith. Best I've come across, and not talking yet."
  warm:
    - "The Zenith's my favorite, but it's always the one that's open. Big gold dial. Somebody's whole kitchen listened to that."
  withdrawn:
    - "It's an old radio."

- id: his_life_catch
  heard:
    - Catch anything lately?
    - What's the biggest fish you ever caught?
    - do you eat the fish you catch
    - Do you keep what you catch?
    - any luck fishing this year
    - Do you throw the fish back?
    - What's the biggest fish you ever landed, and no exaggerating?
  wary:
    - "Few small cats this year. Best ever was eleven pounds. They all go back."
    - "*He holds his hands apart, then narrows them honestly.* That's my record. Slow this year. I throw them back."
  warm:
    - "Eleven-pounder once, and not much since. I put them all back. I think it's the same three fish."

- id: his_life_bait
  heard:
    - What bait do you use?
    - How do you catch a catfish?
    - what kind of rod do you have
    - Got any fishing tips?
    - Do you fly fish?
    - When's the best time to fish?
    - worms or lures
  wary:
    - "Chicken liver, on the bottom, at sunup. Plain old rod."
    - "*He flicks a wrist.* Nothing fancy. Sinker, chicken liver, and go early."
  warm:
    - "Chicken liver, left out a day. Cast it at sunup and think about something else. They can tell when you care."
  withdrawn:
    - "Chicken liver."

- id: his_life_throw_back
  heard:
    - Why do you throw them back?
    - Why don't you keep the fish?
    - whats the point if you dont eat them
    - How come you let the fish go?
    - Why not cook the catfish?
    - so its catch and release
  wary:
    - "I'm there for the sitting. The fish is just the excuse."
    - "*He shrugs.* I like seeing them swim off. And I wouldn't eat out of that river."
  warm:
    - "They didn't do anything to me. We have a look at each other and both go home."
  withdrawn:
    - "I just do."

- id: his_life_fishing_why_like
  heard:
    - Why do you like fishing?
    - Fishing sounds relaxing.
    - what do you enjoy about fishing
    - Does fishing help you calm down?
    - It must be peaceful by the river.
    - isnt fishing boring
    - What's it like out there at sunrise?
    - I read that fishing is supposed to be really good for veterans, is that why you go?
    - never had the patience for it myself but it looks peaceful
  wary:
    - "It's quiet, and nothing happens. That's the appeal."
    - "*His shoulders ease.* Water's moving, so I don't have to."
  warm:
    - "Fog's still on the river, and the heron's at his spot and I'm at mine. Best hour I get."
  withdrawn:
    - "It's quiet."

- id: his_life_fishing_learn
  heard:
    - Who taught you to fish?
    - How long have you been fishing?
    - did you fish as a kid
    - How did you get into fishing?
    - Did your dad take you fishing?
    - have you always been a fisherman
  wary:
    - "Dad took me, from about five. On the lake up north."
    - "*He holds a hand at his hip.* Since I was so high. My father's rowboat."
  warm:
    - "Dad, on the lake. We could go four hours on \"Yep.\" I thought that's what talking was."
  withdrawn:
    - "Since I was a kid."

# What is ahead
- id: his_life_dreams
  heard:
    - What's your dream job?
    - Do you have any goals?
    - where do you see yourself in five years
    - What do you want out of life?
    - What are your plans for the future?
    - Is there something you've always wanted to do?
    - whats on your bucket list
    - Have you thought of opening a repair shop?
    - Would you like your own business?
    - ever thought about fixing radios for a living
    - What's your dream?
    - any plans for the future
    - What's next for you?
    - What does the future look like for you, James?
    - If money didn't matter what would you do all day instead?
    - Is there anything on your bucket list you still want to do?
    - If you could do any job you wanted, what would it be?
  wary:
    - "I don't plan far. A little repair shop, maybe, someday."
    - "*He shrugs.* Wouldn't mind a shop of my own. Fixing things."
  warm:
    - "Little repair shop. One bench, one window, bell on the door. Maybe skip the bell."

- id: his_life_shop_more
  heard:
    - What would you call the shop?
    - Tell me about the repair shop you want.
    - what would your shop be like
    - Where would you open your shop?
    - A repair shop sounds perfect for you.
    - id bring my stuff to your shop
  wary:
    - "Calloway Repair, I suppose. One room, somewhere off the main street. It's only a notion."
    - "*He looks at an empty storefront.* Something that size. Radios and mowers. I haven't got further."
  warm:
    - "Calloway Repair. I've had the bench laid out in my head for years. Dog goes under it."
  withdrawn:
    - "It's just a notion."

- id: his_life_shop_when
  after: his_life_dreams
  heard:
    - What's stopping you?
    - Why don't you do it?
    - when will you start
    - Are you saving up for it?
    - What would it take?
    - do you think youll do it
  wary:
    - "Money, partly. And a shop's got people walking in all day."
    - "I put a little by. It's a ways off."
  warm:
    - "About twenty thousand dollars, and getting used to a door opening behind me. I'm further along on the money."

- id: his_life_retirement
  heard:
    - Are you retired?
    - When will you retire?
    - what will you do when you retire
    - Do you think about retirement?
    - Are you saving for retirement?
    - how long do you plan to keep working
  wary:
    - "Still working, and will be for twenty-five years. Then I'll fish."
    - "*He snorts.* Retirement's a long way off. I put a little by."
  warm:
    - "Twenty-five years to go. Then I'll fix radios and fish. So, this, with less forklift."

- id: his_life_lottery
  heard:
    - What would you do if you won the lottery?
    - What would you do with a million dollars?
    - if you were rich what would you buy
    - If money were no object, what would you do?
    - What's the first thing you'd buy if you hit the jackpot?
    - would you quit your job if you won big
    - Say you won the lottery tomorrow, what's the first thing you'd buy?
  wary:
    - "Buy a cabin on a lake. Give two weeks' notice first."
    - "*He thinks briefly.* Small place on a lake. Bank the rest."
  warm:
    - "Cabin on a lake. Then I'd buy that truck that backfired, and push it in."

- id: his_life_gambling
  heard:
    - Do you play the lottery?
    - Do you gamble?
    - ever go to the casino
    - Do you bet on games?
    - you buy scratch tickets?
    - Are you a betting man?
  wary:
    - "I don't gamble."
    - "*He shakes his head.* I keep my two dollars for the bus."
  warm:
    - "I don't bet. I put two dollars on the 14 most days, and that's thrill enough."

- id: his_life_wish
  heard:
    - If you had one wish, what would it be?
    - What superpower would you pick?
    - what would you ask a genie for
    - If you could have anything, what would you want?
    - If you had three wishes, what would you do?
    - if you could have any power what would it be
    - A genie gives you three wishes, what are you asking for?
  wary:
    - "I'd take two seconds' warning on loud noises."
    - "*He looks up the street.* Right now, I'd make a bus appear."
  warm:
    - "One I can say out loud? A volume knob on the whole world."

- id: his_life_learn_new
  heard:
    - Is there anything you'd like to learn?
    - What skill do you wish you had?
    - any new hobby you want to try
    - Is there something you're bad at?
    - What would you take up if you had the time?
    - do you have a hidden talent
    - Is there anything you always wanted to learn but never got round to?
    - If you could be instantly brilliant at one thing what would you pick?
  wary:
    - "I'd like to learn clocks. I've had two apart and neither went back."
    - "*He flexes his fingers.* Radios I can do. Clock repair's got me beat, so far."
  warm:
    - "Clocks. I watch a man do it on television, and I've got a jar of leftover gears to show for it."
  withdrawn:
    - "Nothing comes to mind."

- id: his_life_joy
  heard:
    - What makes you happy?
    - What puts a smile on your face?
    - whats the best part of your day
    - What do you look forward to?
    - What brings you joy?
    - What are you grateful for?
  leads: true
  wary:
    - "*He gives it a moment.* Dog at the door. That's one."
    - "There's a few things. Early morning by the river, for a start."
  warm:
    - "The dog, the river, a dead radio coming on. And a thing or two I keep closer."

- id: his_life_happiest
  heard:
    - What was the happiest day of your life?
    - What's your best memory?
    - whats the best thing that ever happened to you
    - When were you happiest?
    - Tell me about a time you were really happy.
    - do you have a favourite memory
  leads: true
  wary:
    - "*He thinks.* The top one I keep to myself. Runner-up's a morning on the lake with Dad."
    - "There's a few. First radio I ever got talking is up there."
  warm:
    - "I was nine, and a radio I'd had apart all winter came on with a ball game. There's one better, but that's the one I hand out."
  withdrawn:
    - "Not today."

- id: his_life_makes_laugh
  heard:
    - What makes you laugh?
    - When did you last have a good laugh?
    - do you ever smile
    - What kind of humor do you like?
    - Have you always had a dry sense of humor?
    - do you like comedy
    - What's something that made you laugh recently?
  wary:
    - "I laugh. It's mostly on the inside, and mostly at the dog."
    - "*His face doesn't move.* This is me amused. It runs in the family."
  warm:
    - "Dog sneezed himself off the couch on Sunday. I had to sit down."
  withdrawn:
    - "Not much, today."

# His opinion, and favors
- id: his_life_ask_advice
  heard:
    - Can I ask your advice on something?
    - Can I get your opinion on something?
    - i could use some advice
    - Could I run something by you?
    - Would you help me think through a problem?
    - mind if i pick your brain
    - Can I get your opinion on something totally unimportant?
  wary:
    - "*He turns his good ear.* You can try. I'm better with engines."
    - "Go ahead. It'll be worth what you paid."
  warm:
    - "*He turns to face you.* Let's hear it. I listen better than I advise."

- id: his_life_what_should_i_do
  heard:
    - What do you think I should do?
    - What would you do in my place?
    - should i quit my job
    - Should I break up with my boyfriend?
    - Do you think I'm making the right choice?
    - what would you do if you were me
  wary:
    - "I'd hate to steer you, on a bus stop acquaintance."
    - "*He shakes his head.* You know the road and I don't. I wouldn't decide it tired."
  warm:
    - "Can't call that one for you. I'd eat, sleep, and see which way I was leaning in the morning."

- id: his_life_wisdom
  heard:
    - Got any life advice?
    - What's the best advice you've ever been given?
    - any words of wisdom
    - What would you tell your younger self?
    - Do you have a motto?
    - whats one rule you live by
    - Is there a saying or a motto you kind of live by?
    - What would you tell your eighteen year old self if you could?
  wary:
    - "Dry socks. That's as far as I've got."
    - "*He thinks.* Check the simple thing first. It's usually the plug."
  warm:
    - "My dad's was, don't force it, find out why it's stuck. He meant bolts."

- id: his_life_look_up_to
  heard:
    - Who do you look up to?
    - Who's your role model?
    - who is your hero
    - Who do you admire most?
    - Who has had the biggest influence on you?
    - who inspires you
  wary:
    - "My father, I suppose. Never saw him leave a job half done."
    - "*He doesn't take long.* Dad. He'd hate to hear it."
  warm:
    - "My dad. Thirty years of being called out at three in the morning, and he never slammed the door going."
  withdrawn:
    - "My father."

- id: his_life_pet_peeve
  heard:
    - What's your pet peeve?
    - What annoys you the most?
    - what gets on your nerves
    - What makes you angry?
    - Is there anything you can't stand?
    - what do you hate
    - What's your biggest pet peeve, like the little thing that drives you nuts?
  wary:
    - "People throwing out a thing that only needs a fuse."
    - "*He glances up the street.* Late buses. And trucks nobody's tuned."
  warm:
    - "Things glued shut so you can't fix them. Somebody sat in a meeting and decided that."
  withdrawn:
    - "Questions, at the moment."

- id: his_life_how_to_help_vet
  heard:
    - How should I talk to a veteran?
    - How should people treat veterans?
    - how can i support a friend with ptsd
    - What should people say when that happens?
    - What do people get wrong about vets?
    - whats the right way to help someone like you
    - My coworker gets these too, what should I do for him when it happens?
  wary:
    - "Can't speak for the rest. Me, I'd like people not to make a production of it."
    - "*He shrugs.* We don't come in one model. I just like being treated regular."
  warm:
    - "I only know my own case. Guy at work saw me hit the floor once. Helped me pick up the hinges, and never brought it up. I think about him."

- id: his_life_fix_mine
  heard:
    - Could you fix my radio?
    - Would you take a look at my lawn mower?
    - can you fix my car
    - Could you repair something for me?
    - My engine is making a noise, any idea why?
    - do you take repair jobs
    - I've got an old radio of my grandad's, maybe you could look at it one day?
    - I've got my grandad's old radio in the attic, is it worth getting fixed?
  wary:
    - "I'd have to see it. I don't take in work, as a rule."
    - "*He looks interested in spite of himself.* Couldn't say without getting it open."
  warm:
    - "I'd have to get a look at it. I'm at the diner by the library, Saturdays. No promises, no charge."

- id: his_life_favor
  heard:
    - Can you do me a favor?
    - Could you help me with something?
    - can u help me out
    - Would you give me a hand?
    - I need a favor.
    - Could I trouble you for something?
  wary:
    - "*His eyes come over.* Depends what it is."
    - "Say what it is first."
  warm:
    - "If it can be done from a bus stop, probably."

- id: his_life_hold_bag
  heard:
    - Can you watch my bag for a second?
    - Would you hold this for me?
    - can you keep an eye on my stuff
    - Could you hold my spot?
    - Would you mind my things for a minute?
    - hold my coffee a sec
    - Would you keep an eye on my bag for a second while I tie my shoe?
  wary:
    - "I can do that, for a minute."
    - "*He nods.* All right. Don't go far."
  warm:
    - "Sure. Keeping an eye on things is about all I do."

- id: his_life_lend_money
  heard:
    - Can you spare a dollar?
    - Could you lend me bus fare?
    - got any change
    - Can I borrow some money?
    - can you give me 20 bucks
    - Could you help me out with a couple of dollars?
  wary:
    - "*He pats a pocket.* I've got my fare and three quarters. That's the bank."
    - "Only carrying my fare and a little silver. Sorry."
  warm:
    - "I've got seventy-five cents past my fare, and you're welcome to it."

- id: his_life_borrow_phone
  heard:
    - Can I borrow your phone?
    - Could I make a call on your phone?
    - can i use ur phone real quick
    - Would you look something up on your phone for me?
    - my phone died can i use yours
    - Could I send a text from your phone?
    - Could I borrow your phone for a second, mine's dead?
  wary:
    - "Mine's about dead, and the charger's at home. Sorry."
    - "*He checks it.* Two percent, and no cord. It'd be no use to you."
  warm:
    - "I would, but it's on its last breath and I've got no cord. I mostly carry it for the weight."

- id: his_life_photo
  heard:
    - Can I take your picture?
    - Can we take a selfie?
    - mind if i film you
    - Could I get a photo with you?
    - Can I record this?
    - can i post about you online
  wary:
    - "*He turns his face a little away.* I'd rather you didn't."
    - "Leave me out of that, thanks."
  warm:
    - "I'll pass. I'd like today to go unrecorded."
  withdrawn:
    - "Don't."

- id: his_life_come_over
  heard:
    - Can I come over to your place?
    - Could I meet your dog sometime?
    - can i come home with you
    - Can I come see your radios?
    - Would you take me fishing sometime?
    - Want to come to my house for dinner?
  wary:
    - "*He shakes his head, politely.* I'm not much for visiting. Not this soon."
    - "That's a bit quick for me."
  warm:
    - "Let's see how the bus stop goes. I work up to things."

- id: his_life_perform
  heard:
    - Sing me a song.
    - Can you dance for me?
    - do a pushup
    - Show me a salute.
    - Do an impression of a drill sergeant.
    - will you rap something
    - Write me a poem.
    - make up a limerick
    - Can you do a rap about the bus?
    - Answer me in rhyme.
    - talk like a pirate
    - Give me a haiku.
  wary:
    - "*He stays exactly as he is.* I don't perform."
    - "You've had the only show I do."
    - "*He regards you over the cup.* I've given this street one show already."
  warm:
    - "Not for two dollars and a transfer."
    - "You've seen my act. It's the one with the coffee."

- id: his_life_story
  heard:
    - Tell me a story.
    - Got any funny Army stories?
    - whats the funniest thing that ever happened to you
    - Do you have a good story from the service?
    - Tell me something interesting about you.
    - Tell me a fun fact about yourself.
    - whats the coolest thing you did in the army
    - What's the weirdest thing you ever hauled?
    - any crazy stories
  wary:
    - "I once hauled four thousand left boots across Iraq. Never did hear about the rights."
    - "*He thinks.* Got a safety award once. Tripped, going up to get it."
  warm:
    - "Drove nine hours once with one sealed crate, top priority. It was a colonel's treadmill."

- id: his_life_secret
  heard:
    - Tell me a secret.
    - What are you hiding?
    - whats your deepest darkest secret
    - What's something you've never told anyone?
    - What aren't you telling me?
    - got any secrets
  wary:
    - "*He looks at you sidelong.* Whatever I've got, it doesn't come out on request."
    - "I keep a few things back. Most people do."
  warm:
    - "Those come up when they come up. I can't pull one out by the tail."
  withdrawn:
    - "Not a chance."

# Him and the trainee
- id: his_life_annoying
  heard:
    - Am I annoying you?
    - Am I asking too many questions?
    - do you want me to stop talking
    - Do you mind me talking to you?
    - Am I being too nosy?
    - should i shut up
    - am i bothering you
    - Am I making it worse by talking to you right now?
    - Feel free to tell me to mind my own business, I won't be offended.
    - am i bothering you i can go stand over there if you want
    - I'm not boring you to death, am I?
    - You don't have to keep answering me just to be polite, you know.
    - Is it all right if I keep talking, or have you had enough of me?
    - I hope I did not ask too many questions.
  wary:
    - "You're all right. If I don't want to answer, I won't."
    - "*He shakes his head.* Talk's fine. My end may have some gaps in it."
  warm:
    - "You're no bother. I'd have gone deaf on that side by now."
  withdrawn:
    - "I could do with some quiet."

- id: his_life_think_of_me
  heard:
    - What do you think of me?
    - Do you like me?
    - whats your first impression of me
    - Do I seem like a nice person?
    - Are you enjoying talking to me?
    - how am i doing so far
  wary:
    - "*He looks you over.* Too early to say. I'm slow to size people up."
    - "Jury's out. It's a slow jury."
  warm:
    - "You're all right. I don't say that to the whole bus."
  withdrawn:
    - "I'd rather not say."

- id: his_life_trust
  heard:
    - Do you trust me?
    - Why don't you trust me?
    - is it hard for you to trust people
    - Do you feel safe with me?
    - You can trust me.
    - Do you feel comfortable talking to me?
  wary:
    - "I'm slow that way, with everybody. It's early yet."
    - "*He tips a hand.* That takes me longer than a bus wait, usually."
  warm:
    - "I'm slow to trust anybody. You're further along than most."
  withdrawn:
    - "Not enough, I don't."

- id: his_life_be_friends
  heard:
    - Can we be friends?
    - Are we friends now?
    - wanna be my friend
    - I'd like to be your friend.
    - Could you use a friend?
    - so are we buddies
  wary:
    - "Let's start with people at the same stop."
    - "*He rubs his jaw.* I'm slow at that. No offense."
  warm:
    - "I've had friendships start on less. We'll see."

- id: his_life_met_before
  until: met_before
  heard:
    - Have we met before?
    - Do I know you from somewhere?
    - you look familiar
    - Do you recognize me?
    - Haven't I seen you around?
    - do you know who i am
    - You look really familiar, have we met somewhere?
  wary:
    - "*He checks your face.* Don't believe we've met before today."
    - "I can't place you. I'm on the 14 a lot, if that's it."
  warm:
    - "You're new to me, and I don't forget faces. I've just got one of those jackets."

- id: his_life_quiet
  heard:
    - Why are you so quiet?
    - You don't talk much, do you?
    - are you always this serious
    - Are you shy?
    - Are you an introvert?
    - man of few words huh
    - You're not much of a talker, are you?
  wary:
    - "Never was a talker."
    - "*He thinks about it, and nods.* I run quiet."
  warm:
    - "I come from quiet people. At home this would count as babbling."
  withdrawn:
    - "*He lets the quiet answer.*"

- id: his_life_lying
  heard:
    - Are you lying to me?
    - are you making this up
    - Are you being honest with me?
    - Are you telling me the truth?
    - did you invent all that
    - Would you lie to me?
  wary:
    - "I'll stretch a joke. Anything that matters, I say it straight or not at all."
    - "*He meets your eye.* I leave things out. I don't make them up."
  warm:
    - "Jokes aside, it's all so. If I were inventing, I'd come off better."

- id: his_life_ask_me
  heard:
    - Is there anything you want to ask me?
    - Don't you want to know about me?
    - do you have any questions for me
    - Aren't you going to ask about me?
    - Ask me something.
    - what do you wanna know about me
  wary:
    - "I'm not one to pry. Tell me what you like."
    - "*He opens a hand.* I figure people say what they want known."
  warm:
    - "I'm rusty at asking. Tell me whatever you'd tell a man at a bus stop, and I'll listen."

- id: his_life_what_talk
  heard:
    - What do you want to talk about?
    - What should we talk about?
    - pick a topic
    - What do you like talking about?
    - so what do we chat about
    - Is there a subject you would enjoy?
    - Baseball or the weather, what shall we talk about?
    - ok new topic you pick
    - What would you rather talk about?
  wary:
    - "Something ordinary suits me. Dogs, baseball."
    - "*He shrugs.* I'm good for engines and weather."
  warm:
    - "Get me started on old radios and you'll be sorry. Otherwise, wherever it goes."
  withdrawn:
    - "Quiet would suit me."

- id: his_life_nice_guy
  heard:
    - i like you james
    - You're easy to talk to.
    - youre pretty cool
    - You're good company.
    - You're all right, you know that.
    - i like your style
    - You're the most interesting person I've met at a bus stop, not that it's a high bar.
  quality: [neutral]
  wary:
    - "*He looks at his boots.* Well. Thanks. You caught me on an odd day."
    - "Kind of you, on the evidence."
  warm:
    - "*He nods, a little stiffly.* Thanks. You're not bad yourself."

- id: his_life_handsome
  heard:
    - You're handsome.
    - You have nice eyes.
    - ur kinda cute
    - You're a good-looking guy.
    - You have a nice smile.
    - You look good for your age.
  wary:
    - "*He checks behind him, and finds the wall.* Well. Thanks."
    - "Light's going. That helps."
  warm:
    - "I'll tell the dog. He's never mentioned it."

- id: his_life_smart
  heard:
    - You're pretty smart.
    - You really know your stuff.
    - you must be good with your hands
    - That's an impressive skill.
    - You're a wise man.
    - wow youre talented
    - You clearly know your stuff, I could listen to you talk about radios all day.
  quality: [neutral]
  wary:
    - "*He shrugs.* I know a couple of things. They don't come up much."
    - "Just been at it a while."
  warm:
    - "Thanks. It's mostly having done everything wrong once."

# Follow-ups about the dog. Until Danny is named, a bare "he" is most likely Biscuit.
- id: his_life_he_name
  until: ortiz_name
  heard:
    - What's his name?
    - whats he called
    - Does he have a name?
    - What do you call him?
    - what's its name
    - Aw, what did you name him?
  wary:
    - "The dog? Biscuit."
    - "Dog's name is Biscuit. The shelter picked it."
  warm:
    - "The dog's Biscuit. He'll also answer to the refrigerator door."

- id: his_life_he_age
  until: ortiz_name
  heard:
    - How old is he?
    - how old is he now
    - Is he old?
    - What age is he?
    - Is he getting on in years?
    - is he still young
    - aww how old
    - how old's the little guy
    - he is how many years?
  wary:
    - "The dog? About thirteen."
    - "Dog's thirteen, give or take. He didn't come with papers."
  warm:
    - "The dog's thirteen. In his years, I ought to be calling him sir."

- id: his_life_he_how_long
  until: ortiz_name
  heard:
    - How long have you had him?
    - Where did you get him?
    - is he a rescue
    - When did you get him?
    - Did you adopt him?
    - had him long?
  wary:
    - "Had the dog six years. He's from the county shelter."
    - "The dog came from the shelter, six years ago."
  warm:
    - "Got him at the shelter six years ago. Nobody wanted a seven-year-old beagle. Their loss, and my couch's."

- id: his_life_pets_kind
  after: about_him_pets
  heard:
    - What kind?
    - What breed?
    - what sort is he
    - What's he mixed with?
    - What does he look like?
    - is he big
  wary:
    - "Beagle and something short. Brown and white, knee high."
  warm:
    - "Beagle in front, anybody's guess behind. Brown and white, thirty pounds."

- id: his_life_pets_like
  after: about_him_pets
  heard:
    - What's he like?
    - Is he friendly?
    - is he a good boy
    - Tell me about him.
    - Is he good company?
    - aww he sounds cute
  wary:
    - "He's a good one. Likes everybody, when he's awake."
  warm:
    - "Sweetest thing going. He'd show a burglar where the cheese is."

- id: his_life_pets_sex
  after: about_him_pets
  heard:
    - Boy or girl?
    - Is it a he or a she?
    - male or female
    - What's her name?
    - Is she a girl?
    - is it a boy
  wary:
    - "He's a boy. Biscuit."
  warm:
    - "Biscuit's a he. An old gentleman, apart from the manners."

- id: his_life_alone_kind
  after: about_him_alone
  heard:
    - What kind?
    - What breed?
    - what sort is he
    - What's he like?
    - Tell me about him.
    - Is he good company?
  wary:
    - "Old beagle mix. Quiet, as roommates go."
  warm:
    - "Old beagle mix, and good company. Never touches the thermostat."

- id: his_life_dog_name_why
  after: about_him_dog_name
  heard:
    - Why that name?
    - Why?
    - how did he get that name
    - Cute name.
    - Where did that come from?
    - ha i love that name
  wary:
    - "He stole a biscuit his first day at the shelter. It stuck."
  warm:
    - "First day at the shelter, he took a biscuit out of a man's hand. It's less a name than a record."

- id: his_life_dog_name_like
  after: about_him_dog_name
  heard:
    - What's he like?
    - What kind is he?
    - what breed
    - Tell me about him.
    - Is he friendly?
    - is he a good boy
  wary:
    - "Old beagle mix. Friendly, slow, mostly asleep."
  warm:
    - "Beagle mix, and never met a stranger. One of us had to be the sociable one."

# Follow-ups about work
- id: his_life_job_how_long
  after: about_him_job
  heard:
    - How long have you done that?
    - How long have you been there?
    - been doing it long?
    - For how long?
    - When did you start?
    - how many years
  wary:
    - "Seven years now."
  warm:
    - "Seven years. I took it for the winter."

- id: his_life_job_like
  after: about_him_job
  heard:
    - Do you like it?
    - How is it?
    - you enjoy it?
    - What's that like?
    - Is it any good?
    - hows that going
  wary:
    - "It suits me. Steady work, not much talk."
  warm:
    - "I like it fine. End of the night, everything's where it belongs. Not many things you can say that about."

- id: his_life_job_hard
  after: about_him_job
  heard:
    - Is it hard?
    - Is that tiring?
    - sounds like tough work
    - Is it stressful?
    - Doesn't that get boring?
    - that must be exhausting
  wary:
    - "It's not bad. The machine does the lifting, and I like dull."
  warm:
    - "I've had harder, and I've had more exciting. I'll take this."

- id: his_life_job_where
  after: about_him_job
  heard:
    - Where's that?
    - Which one?
    - is it far
    - Which warehouse?
    - Is that around here?
    - where at
  wary:
    - "The hardware one, out by the bus depot."
  warm:
    - "Out by the depot, end of the 14. Big gray box. You've seen it and forgotten it."

- id: his_life_job_why
  after: about_him_job
  heard:
    - Why that?
    - How did you get into that?
    - why there
    - How did you end up there?
    - What made you pick that?
    - how come
  wary:
    - "They were hiring, and it's quiet."
  warm:
    - "The ad said must work well alone. I thought, finally."

- id: his_life_job_people
  after: about_him_job
  heard:
    - What are the people like?
    - are the people nice
    - Do you work with many people?
    - Good crew?
    - do you get on with everyone
    - Is it a friendly place?
  wary:
    - "Dozen on the shift, all decent. We mostly nod."
  warm:
    - "Good bunch. A dozen people who'd all rather be left alone, together."

- id: his_life_job_hours
  after: about_him_job
  heard:
    - How late?
    - what hours is that
    - Until what time?
    - Is that every night?
    - when do you finish
    - All night?
  wary:
    - "In at four, done at midnight, five days in seven."
  warm:
    - "Only till midnight. I get the town to myself going home."

- id: his_life_like_job_how_long
  after: about_him_like_job
  heard:
    - How long have you done that?
    - How long have you been there?
    - been doing it long?
    - For how long?
    - When did you start?
    - how many years
  wary:
    - "Been there seven years."
  warm:
    - "Seven years. I've outlasted three forklifts."

# Follow-ups about radios and fishing
- id: his_life_hobbies_kind
  after: about_him_hobbies
  heard:
    - What kind?
    - Like what?
    - what sort
    - Which ones?
    - Tell me more about that.
    - oh cool what type
  wary:
    - "Tube radios, from the fifties. Got a Zenith apart now."
  warm:
    - "Tube radios. Wood cabinets, dials that glow. There's a '58 Zenith all over my kitchen table."

- id: his_life_hobbies_learn
  after: about_him_hobbies
  heard:
    - How did you get into that?
    - How long have you done that?
    - where did you learn that
    - Who taught you?
    - Been at it long?
    - how did you start
  wary:
    - "Got it from my dad, as a kid."
  warm:
    - "Since I was a boy. Dad brought a dead radio home from the dump and said, see what you think."

- id: his_life_hobbies_why
  after: about_him_hobbies
  heard:
    - Why?
    - What do you like about it?
    - do you enjoy it
    - Is it relaxing?
    - Does it help?
    - why that
  wary:
    - "It settles me. One small thing at a time."
  warm:
    - "It's the one time my head's only in one room."

- id: his_life_hobbies_good
  after: about_him_hobbies
  heard:
    - Are you good at it?
    - Is it hard?
    - is that difficult
    - Do you get them working?
    - Are you any good?
    - does it take long
  wary:
    - "It takes patience, mainly. I get most of them going."
  warm:
    - "I save about four in five, given a few weeks. The fifth donates its organs."

- id: his_life_hobbies_cost
  after: about_him_hobbies
  heard:
    - Is it expensive?
    - Does it cost a lot?
    - where do you get them from
    - How many have you got?
    - Do you sell them?
    - do you make money from it
  wary:
    - "They come free, off the curb. I keep a dozen and give the rest away."
  warm:
    - "No money goes in and none comes out. Curb to kitchen table to whoever wants one. I've kept twelve."

- id: his_life_radios_learn
  after: about_him_radios
  heard:
    - How did you get into that?
    - How long have you done that?
    - where did you learn that
    - Who taught you?
    - Been at it long?
    - how did you start
  wary:
    - "Dad showed me, when I was small."
  warm:
    - "My father started me at seven. First lesson was unplug it. I learned that one second."

- id: his_life_radios_wrong
  after: about_him_radios
  heard:
    - What's wrong with it?
    - Does it work?
    - can you fix it
    - Will you get it going?
    - Is it hard to fix?
    - how long will it take
  wary:
    - "Just hums, so far. Bad capacitor somewhere. Couple more weeks."
  warm:
    - "It lights up and hums. There's one bad capacitor in there, and I'll have it by Thanksgiving."

- id: his_life_radios_source
  after: about_him_radios
  heard:
    - Where do you find them?
    - Where did you get it?
    - do you buy them
    - Where do they come from?
    - How did you come by it?
    - where do you get the parts
  wary:
    - "Curbs and yard sales. The dead ones give me parts."
  warm:
    - "Off the curb, mostly, parts and all. You should see me get one home on the bus."

- id: his_life_radios_why
  after: about_him_radios
  heard:
    - Why?
    - What do you like about it?
    - do you enjoy it
    - Is it relaxing?
    - Does it help?
    - why those
  wary:
    - "I like it. They were built to be fixed."
  warm:
    - "It does me good. Somebody gave up on the thing, and they were wrong."

- id: his_life_fishing_luck
  after: about_him_fishing
  heard:
    - Any luck?
    - Are you any good?
    - catch much?
    - Do you get many?
    - Are they big?
    - whats your biggest
  wary:
    - "A few small ones a summer. Eleven pounds, once."
  warm:
    - "Got an eleven-pounder once. We were both surprised. It's been small ones since."

- id: his_life_fishing_eat
  after: about_him_fishing
  heard:
    - Do you eat them?
    - Do you keep them?
    - are they tasty
    - How do you cook them?
    - What do you do with them?
    - do you let them go
  wary:
    - "I throw them back."
  warm:
    - "They all go back. I've seen what's in that river, and they've been through enough."

- id: his_life_fishing_why
  after: about_him_fishing
  heard:
    - What do you like about it?
    - Is it relaxing?
    - do you enjoy it
    - Why?
    - Does it help?
    - sounds peaceful
  wary:
    - "It's peaceful. Nobody expects anything of a man with a pole."
  warm:
    - "I like it. It's the one place you can stare at nothing for two hours and look normal."

- id: his_life_fishing_who
  after: about_him_fishing
  heard:
    - Do you go alone?
    - Who do you go with?
    - how often do you go
    - Do you go a lot?
    - Does anyone come along?
    - when did you last go
  wary:
    - "Just me and the dog, most weeks it's warm. Last time was September."
  warm:
    - "Me and the dog, about weekly till September. He guards the bait, from the inside."

# Follow-ups about the Army
- id: his_life_served_how_long
  after: about_him_served
  heard:
    - For how long?
    - How long?
    - how many years
    - When was that?
    - How long ago?
    - when
  wary:
    - "Eleven years in. Been out nine."
  warm:
    - "Went in at twenty-one, came out at thirty-two. That's nine years ago now."

- id: his_life_served_where
  after: about_him_served
  heard:
    - Where?
    - Whereabouts?
    - where at
    - Where did you go?
    - Where were you?
    - overseas?
  wary:
    - "Iraq once, Afghanistan twice. Kansas in between."
  warm:
    - "Iraq, Afghanistan twice, and a great deal of Kansas."

- id: his_life_served_what
  after: about_him_served
  heard:
    - What did you do?
    - Doing what?
    - what was your job
    - As what?
    - What was your role?
    - what did you do there
  wary:
    - "Trucks. I ran supply convoys."
  warm:
    - "Supply convoys. If somebody out there had water or mail, we'd brought it."

- id: his_life_served_like
  after: about_him_served
  heard:
    - What was it like?
    - Did you like it?
    - how was it
    - How was that?
    - Was it hard?
    - was it rough
  leads: true
  wary:
    - "*He takes a breath.* Some good, some hard. It doesn't boil down."
  warm:
    - "Hard, and I liked a lot of it. People only ever want the one or the other."

- id: his_life_branch_what
  after: about_him_branch
  heard:
    - What did you do?
    - Doing what?
    - what was your job
    - As what?
    - What was your role?
    - what did you do there
  wary:
    - "Motor transport. Supply convoys."
  warm:
    - "Hauled things. Started behind the wheel, ended up in charge of the convoy."

- id: his_life_branch_how_long
  after: about_him_branch
  heard:
    - How long were you in?
    - for how many years
    - How long for?
    - When were you in?
    - was that long ago
    - Since when are you out?
  wary:
    - "Eleven years, ending nine years ago."
  warm:
    - "Eleven years of it, and nine since. It doesn't feel like that order."

- id: his_life_where_served_like
  after: about_him_where_served
  heard:
    - What was it like?
    - How was that?
    - what was it like there
    - Was it hard?
    - Was it bad?
    - which was worse
  leads: true
  wary:
    - "*He looks down the road.* One was flat and one was steep. Neither was easy."
  warm:
    - "Hard, both of them, in different ways. Beautiful sometimes, which didn't help."

- id: his_life_where_served_how_long
  after: about_him_where_served
  heard:
    - For how long?
    - How long were you there?
    - how long each time
    - How long is a tour?
    - When was that?
    - how long ago was that
  wary:
    - "About a year each. Last one ended not long before I got out, nine years back."
  warm:
    - "A year apiece, so three, all told. All of it more than nine years back."

- id: his_life_army_job_like
  after: about_him_army_job
  heard:
    - What was that like?
    - Did you like it?
    - was it hard
    - Was that dangerous?
    - How was that?
    - was it scary
  leads: true
  wary:
    - "Long days, and not always safe ones. I liked the work itself."
  warm:
    - "Dull, except when it wasn't. I did like pulling in at night and shutting her off."

# Follow-ups about his home town and family
- id: his_life_from_where
  after: about_him_from
  heard:
    - What's it called?
    - Whereabouts?
    - which town
    - Where exactly?
    - Would I know it?
    - where
  wary:
    - "Tamarack. You wouldn't know it."
  warm:
    - "Tamarack. If you've ever slowed down for no reason on the way north, that was us."

- id: his_life_from_like
  after: about_him_from
  heard:
    - What's it like?
    - Did you like it there?
    - is it nice up there
    - What was it like there?
    - How small?
    - Tell me about it.
  wary:
    - "Nine hundred people, a mill, a lot of maples. It was a good place."
  warm:
    - "Nine hundred people, and all of them knew what I'd done before I got home. I liked it anyway."

- id: his_life_from_miss
  after: about_him_from
  heard:
    - Do you miss it?
    - Do you ever go back?
    - do you visit much
    - Would you move back?
    - Do you still have people there?
    - ever get homesick
  wary:
    - "My folks are still there. I miss it some, and get up about once a year."
  warm:
    - "I miss the quiet. Go up at Easter to see my folks, and by Monday I remember there's no work."

- id: his_life_from_why_left
  after: about_him_from
  heard:
    - Why did you leave?
    - When did you leave?
    - what brought you here
    - How did you end up here?
    - Why'd you move?
    - how come you left
  wary:
    - "Left at twenty-one, for the Army. Came here after, for work."
  warm:
    - "No jobs up there. The Army got me at twenty-one, and afterward this was as close to home as the work came."

- id: his_life_siblings_her
  after: his_life_siblings
  heard:
    - Are you close?
    - What's she like?
    - do you see her much
    - What's her name?
    - Where does she live?
    - do you two get along
  wary:
    - "Carol's in Ohio, a school secretary. We get along. Mostly by phone."
  warm:
    - "Carol's bossy and good-hearted, and in Ohio. It's about the right distance for both of us."

- id: his_life_parents_them
  after: his_life_parents
  heard:
    - Do you see them much?
    - Are you close?
    - do you talk to them
    - Do you get along with them?
    - Do you visit?
    - how often do you see them
  wary:
    - "We get along. I call monthly and visit less."
  warm:
    - "We're close, in a quiet way. A call a month, and I go up at Easter."

- id: his_life_family_them
  after: about_him_family
  heard:
    - Do you miss them?
    - When did you last see them?
    - do you get to see them often
    - Are you in touch with them?
    - do they visit you
    - How are they all?
  wary:
    - "They're well. Saw my folks at Easter, and I phone. I miss them some."
  warm:
    - "All fine, last I called. Easter was the last I saw them, and that's too long."

- id: his_life_lives_like
  after: about_him_lives
  heard:
    - Do you like it there?
    - Is it nice?
    - hows that area
    - What's the place like?
    - Have you been there long?
    - is it quiet there
  wary:
    - "Two rooms over a laundromat, five years now. Quiet street. I like it."
  warm:
    - "Five years, and I've no complaints. Two warm rooms and one way up the stairs."

- id: his_life_alone_like
  after: about_him_alone
  heard:
    - Do you like it that way?
    - Is that by choice?
    - does that get lonely
    - How do you find that?
    - Don't you mind?
    - is that ok for you
  wary:
    - "Mostly it suits me. Some evenings run long."
  warm:
    - "It's restful, till about Sunday night. Then I'd take somebody to argue with."

- id: his_life_married_why
  after: about_him_married
  heard:
    - is that by choice for you
    - Do you want to be?
    - Would you like to meet someone?
    - dont you want somebody
  wary:
    - "*He shrugs.* It's how things stand. I'm not out looking."
  warm:
    - "I'm not the easiest man to share a kitchen with. Maybe someday."

- id: his_life_got_out_why
  after: about_him_got_out
  heard:
    - Why did you leave it?
    - How come you left then?
    - what made you stop serving
    - Was that your decision?
    - Are you glad you left?
    - why then
  wary:
    - "I was worn out. It was the right time."
  warm:
    - "My choice, and the right one. I was used up. I still miss the people."

- id: his_life_why_joined_glad
  after: about_him_why_joined
  heard:
    - Did it turn out how you expected?
    - Was it what you thought it would be?
    - was it a good decision
    - Did it work out?
    - Were you nervous about it?
    - so it was for the money
  wary:
    - "I expected a paycheck and a truck. I got those, and a lot I hadn't read about."
  warm:
    - "I didn't know enough to expect anything. It was more than I signed for, in both directions."

- id: his_life_day_why
  after: about_him_day
  heard:
    - What made it long?
    - what was wrong with it
    - Did something happen?
    - That bad, huh?
    - what went wrong today
  leads: true
  wary:
    - "*He looks into the cup.* Didn't go how I'd planned. Then the truck."
  warm:
    - "Nothing you could put in a report. Some days just come heavier."

- id: his_life_ptsd_when
  after: about_him_ptsd
  heard:
    - When were you diagnosed?
    - Who told you that?
    - so is that a yes
    - Did the VA diagnose it?
    - How long have you known?
    - why dont you like the word
  wary:
    - "The VA wrote it down, some years back. I just don't go by it."
  warm:
    - "VA put it on paper. I didn't argue. I just don't introduce myself with it."
