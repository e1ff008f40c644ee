# Firsts, favorites, opinions and idle questions.

- id: about_him_anyone_waiting
  heard:
    - Got anybody waiting on you at the other end, or is the evening all yours?
    - Is someone going to be wondering where you've got to with the bus this late?
    - Is anybody expecting you home?
    - do you need to let someone know youre running late
    - Will someone be there when you get in?
    - Who's waiting for you back at the house?
    - Does somebody wait for you at home?
  wary:
    - "Just the dog, and he doesn't take calls."
    - "*He looks up the street.* One old beagle. He'll keep."
  warm:
    - "A beagle with a firm idea of when supper is. I'll hear about this bus."
  withdrawn:
    - "Just the dog."

- id: about_him_in_a_hurry
  heard:
    - Are you in a rush to be anywhere, or does it not matter much?
    - Do you have to be somewhere by a certain time?
    - is this bus making you late for anything
    - Are you in a hurry to get back?
    - You're not missing an appointment or anything, are you?
    - Have you got time to spare, or are you on a schedule?
  wary:
    - "No rush. It's my day off, and I'm only going home."
    - "*He shakes his head.* Nothing on the clock but the dog's supper."
  warm:
    - "I've got as long as the 14 takes. Could be we both retire here."
  withdrawn:
    - "No hurry."

- id: about_him_looking_forward
  heard:
    - Anything you're looking forward to this week, even something small?
    - Got anything nice coming up?
    - whats something youre looking forward to
    - Is there anything good on the horizon for you?
    - Anything coming up that you're excited about?
    - Do you have something pleasant to wait for this month?
    - Is there anything you're looking forward to this week?
    - Have you got anything nice coming up?
    - anything youre looking forward to
    - What's something you're looking forward to at the moment?
    - Is there something good waiting for you in the next days?
    - Got anything on the horizon to keep you going?
  wary:
    - "Saturday at the diner. I keep it modest."
    - "*He thinks.* There's a radio on my table that might play, one of these days."
  warm:
    - "First time an old radio warms up and a voice comes out. I've got one due."
  withdrawn:
    - "*Eyes on the road.* The bus."

- id: about_him_usual_day_off
  heard:
    - What does a normal day off look like for you anyway?
    - What would your perfect day look like, start to finish?
    - How do you usually spend your days off?
    - what do you do with yourself when you get a free day
    - What's your idea of a perfect Sunday?
    - What do you get up to when you don't have to go in?
  wary:
    - "River early, eggs after, then a radio on the kitchen table."
    - "*He shrugs.* Walk the dog, fish some, fix something. It fills up."
  warm:
    - "Sunup below the rail bridge with the dog, and nothing biting. Eggs after. That's a decent start on a day."
  withdrawn:
    - "Not much. Walk the dog."

- id: about_him_how_got_job
  heard:
    - How did you end up in that job, did you just fall into it?
    - How'd you get into driving forklifts?
    - what made you pick warehouse work
    - How does a person land a job like yours?
    - Did you choose the warehouse or did it just sort of happen?
    - Why did you decide for this job?
  wary:
    - "They were hiring and I'd had enough of roofs."
    - "*He shrugs.* Two years of odd jobs, then one that came with a ceiling. I stayed."
  warm:
    - "I was roofing, winter was coming, and they needed somebody on lates. Seven years ago. Best planning I never did."
  withdrawn:
    - "They were hiring."

- id: about_him_job_downside
  heard:
    - What's the most annoying thing about working in a warehouse?
    - What's the worst part of your job?
    - anything you really hate about the warehouse
    - What bugs you most at work?
    - If you could change one thing about your job what would it be?
    - What's the downside of driving a forklift all night?
  wary:
    - "Concrete floor. My knee keeps a tally."
    - "*He considers.* Other people's stacking. Past that, I can't complain."
  warm:
    - "Shrink wrap. Seven years, and I've never once found the end on the first try."
  withdrawn:
    - "It's a job."

- id: about_him_warehouse_conditions
  heard:
    - Is it freezing in the warehouse in winter or do they heat it?
    - does it get crazy busy at your work before christmas
    - Does it get really hot in the warehouse in summer?
    - is it busy at your work this time of year
    - What's it like inside a place like that?
    - Is the warehouse hectic or pretty calm most nights?
    - Is it cold working in there at night?
  wary:
    - "Big tin building. Weather comes in with the trucks, and some nights there's more trucks."
    - "*He shrugs.* Cold in winter, hot in summer, busy in spurts. Mostly it's steady."
  warm:
    - "Drafty in January, an oven in July, and a rush whenever people need snow shovels. After ten it's almost peaceful."
  withdrawn:
    - "It's a warehouse."

- id: about_him_work_break
  heard:
    - What do you do on your break, do you bring a lunch?
    - Do you pack your own food for work?
    - what do you eat when youre on shift
    - Do they give you a proper break at least?
    - When do you get to have dinner if you work till midnight?
    - Is there a canteen at your work or do you take sandwiches?
  wary:
    - "Half hour at eight. I bring a sandwich."
    - "*He lifts the cup.* Supper break's at eight. Something from home, and more of this."
  warm:
    - "Half an hour, a sandwich, and the end of the loading dock to myself. I've had worse restaurants."
  withdrawn:
    - "I bring a sandwich."

- id: about_him_worst_job
  heard:
    - What's the worst job you ever had?
    - Ever had a job you absolutely hated?
    - whats the crappiest job youve ever done
    - What's the hardest way you ever made a paycheck?
    - Is there any job you'd never do again?
    - Which work was the most bad for you?
  wary:
    - "Roofing. In August."
    - "*He shifts off the left knee.* Roofing. Hot, steep, and everything you drop is two stories away."
  warm:
    - "Roofing, no contest. I still can't pass a house without feeling sorry for somebody."
  withdrawn:
    - "Roofing."

- id: about_him_like_living_alone
  heard:
    - Do you like living by yourself?
    - Do you enjoy having the place to yourself?
    - is it nice living on your own
    - Would you ever want a roommate?
    - What's it like living alone, is it peaceful?
    - Does it suit you, being on your own at home?
  wary:
    - "It suits me, most days. Things stay where I put them."
    - "*He shrugs.* It's quiet. The dog takes up more room than you'd think."
  warm:
    - "Nobody minds a radio in pieces on the table. Some evenings I wouldn't object to somebody minding."
  withdrawn:
    - "It's all right."

- id: about_him_tidy
  heard:
    - Are you a tidy person or is your place a disaster like mine?
    - Which chore do you hate the most?
    - Are you a neat freak or more on the messy side?
    - Do you keep your place pretty clean?
    - Is there any housework you can't stand doing?
  wary:
    - "I keep it neat, all but the kitchen table. The dog hair puts up a fight."
    - "*He shrugs.* Two rooms. Bed's made, floor's swept. It's the sweeping I could do without."
  warm:
    - "Bed you could bounce a quarter on, and a table buried in radio. Sweeping up after a beagle is the chore that never ends."
  withdrawn:
    - "Neat enough."

- id: about_him_city_or_country
  heard:
    - Are you more of a city person or a country person at heart?
    - Could you ever live in a big city?
    - small town or big city which do you like better
    - Would you rather live downtown or out in the sticks?
    - Do you prefer the countryside to town?
    - Is village life better than city life for you?
  wary:
    - "Country. I come from one stoplight, and it only blinked."
    - "*He glances at the traffic.* The fewer people the better. This is as much city as I need."
  warm:
    - "Country, every time. I like hearing a car coming for a full minute before it gets there."
  withdrawn:
    - "Country."

- id: about_him_sister_growing_up
  heard:
    - Did you and your sister fight a lot when you were kids?
    - Were you and your sister close growing up?
    - did your big sister boss you around
    - What was it like being the little brother?
    - Did you two get on when you were small?
    - Did your sister pick on you as a kid?
  wary:
    - "She was older and she was in charge. We got along fine once I understood that."
    - "*One corner of his mouth moves.* The usual squabbles. Carol won them."
  warm:
    - "Carol ran me like she runs that school office. I'd never tell her, but she was generally right."
  withdrawn:
    - "We got along."

- id: about_him_takes_after
  heard:
    - Do you take after your mom or your dad more, would you say?
    - Are you a lot like your dad?
    - which of your parents are you more like
    - Who do you get the quiet from, your mum or your dad?
    - Do people say you're like your father?
    - Are you more similar to your mother or father?
  wary:
    - "Dad. Neither of us uses up many words."
    - "*He looks at his hands.* My father. These are his, pretty much."
  warm:
    - "Dad. Put us in a boat and you might hear ten words all morning. We'd both call it a good talk."
  withdrawn:
    - "My dad."

- id: about_him_parents_work
  heard:
    - What did your folks do for a living back then?
    - What kind of work did your parents do?
    - what did your mom and dad do for jobs
    - Did both your parents work when you were little?
    - Were your folks farmers or something up there?
    - What was the profession of your parents?
  wary:
    - "Dad fixed machines at the mill. Mom ran the school cafeteria."
    - "*He nods north.* Mill for him, school cafeteria for her."
  warm:
    - "Dad kept the mill running and Mom fed the whole school. I never once got away with skipping my vegetables."
  withdrawn:
    - "Mill and school cafeteria."

- id: about_him_parents_strict
  heard:
    - Were your parents strict with you when you were growing up?
    - Were your mum and dad tough on you as a kid?
    - did you have a lot of rules growing up
    - Which of your parents was the strict one?
    - Did you get grounded much when you were young?
    - Were your folks pretty easygoing?
  wary:
    - "Fair, mostly. Chores done, home by dark."
    - "*He shrugs.* Not many rules. They meant the ones they had."
  warm:
    - "Dad never raised his voice. He'd just put down his wrench and look at you. I'd have preferred yelling."
  withdrawn:
    - "They were fair."

- id: about_him_father_advice
  heard:
    - What's the best advice your dad ever gave you?
    - What's the best piece of advice you ever got?
    - did your dad teach you anything that stuck
    - What's the most useful thing anybody ever told you?
    - Did your father have any sayings?
    - What's the biggest thing you learned from your parents?
  wary:
    - "Check the simple thing first. That's Dad's."
    - "*He thinks.* My father said to lay the parts out in the order they came off. It covers a lot."
  warm:
    - "Don't force it, find out why it's stuck. That's Dad's. For him, that was a speech."
  withdrawn:
    - "Check the simple thing first."

- id: about_him_mothers_cooking
  heard:
    - Was your mom a good cook?
    - What did your mom use to make that you loved?
    - whats the meal that reminds you of home
    - What was your favourite dinner as a kid?
    - Do you miss your mum's cooking?
    - Is there a dish from your childhood you still think about?
  wary:
    - "Mom ran the school cafeteria. Good plain food, and enough for two hundred."
    - "*He nods.* Nobody's matched my mother's cherry pie."
  warm:
    - "Mom's a good cook, and her cherry pie's the best of it. She never did learn to make just one."
  withdrawn:
    - "Mom's a good cook."

- id: about_him_being_uncle
  heard:
    - Do you get to see your nephews much?
    - Do you like being an uncle?
    - are you close with your sisters boys
    - What are your nephews like?
    - Do you spoil your nephews at all?
    - Do your sister's kids ever come and visit?
  wary:
    - "Good boys. They're in Ohio, so I don't see much of them."
    - "*He shrugs.* I'm the quiet uncle. Ohio's a long way off."
  warm:
    - "Two boys, a foot taller every time I see them. They save up broken things for me."
  withdrawn:
    - "They're in Ohio."

- id: about_him_family_roots
  heard:
    - Calloway, is that Irish or Scottish or something like that?
    - Were you named after anybody in the family?
    - Where does your family come from originally, way back?
    - have you ever done one of those ancestry tests
    - Do you know what your last name means?
    - Is James a family name?
  wary:
    - "Never looked into it. It's what they handed me."
    - "*He shakes his head.* You'd have to ask my mother. She keeps track of all that."
  warm:
    - "I never dug into it. Mom has it written down somewhere. Mill people, as far back as anybody bothered."
  withdrawn:
    - "Couldn't tell you."

- id: about_him_family_traditions
  heard:
    - Does your family have any funny traditions at the holidays?
    - What was Christmas like at your house growing up?
    - do you guys have any family traditions
    - Is there something your family does every single year?
    - How does your family celebrate the holidays?
    - What do you all do when the family gets together?
  wary:
    - "Nothing fancy. Mom cooks too much and Dad finds something to fix. Easter's our big one."
    - "*He shrugs.* We eat, and we discuss the weather. Easter, mainly."
  warm:
    - "Every Easter, Dad and I go out to look at the mower. There's never anything wrong with the mower."
  withdrawn:
    - "We eat. That's about it."

- id: about_him_favorite_teacher
  heard:
    - Did you have a teacher you still remember from school?
    - Who was your favorite teacher?
    - did you have any good teachers growing up
    - Was there a teacher who really made a difference for you?
    - Any teacher you actually liked?
    - Who was the best teacher you ever had at school?
  wary:
    - "Shop teacher. He let you get it wrong first."
    - "*He thinks back.* The man who taught shop. Didn't say much, and it was all useful."
  warm:
    - "My shop teacher. Nine and a half fingers. When he talked about safety, we listened."
  withdrawn:
    - "Shop teacher."

- id: about_him_who_makes_dinner
  heard:
    - Will there be dinner on the table when you get back, or is that on you?
    - Does anyone cook for you or do you fend for yourself?
    - who does the cooking at your house
    - Will you have to make your own supper when you get in?
    - Is there a hot meal waiting for you?
    - Do you have to start cooking when you arrive home?
  wary:
    - "I'm the cook. Eggs, most likely."
    - "*He shakes his head.* Nothing's on the table till I put it there. Dog's first."
  warm:
    - "It's me or the dog, and he's never offered. Eggs take four minutes."
  withdrawn:
    - "I make my own."

- id: about_him_spicy_food
  heard:
    - can you handle spicy food or not really
    - Do you like your food hot and spicy?
    - are you a hot sauce guy
    - How spicy can you go?
    - Do you put chili peppers on things or is that too much?
    - Is spicy food okay for you?
  wary:
    - "Medium. I like to taste what's under it."
    - "*He tilts a hand.* Some heat's fine. I don't eat to prove anything."
  warm:
    - "About as hot as my own chili, and that's medium. Past that it's not supper, it's a dare."
  withdrawn:
    - "Medium."

- id: about_him_worst_food
  heard:
    - What's the strangest thing you have ever eaten?
    - What's the grossest thing you ever ate?
    - worst meal you ever had go
    - What's the weirdest food you've ever tried?
    - Have you ever eaten something really disgusting?
    - What is the most terrible dish you tasted?
  wary:
    - "Army omelet. It came in a pouch."
    - "*He grimaces.* There was a ration they called an omelet. I like eggs, so I took it personally."
  warm:
    - "The Army's cheese omelet, in a bag, good for years. You couldn't trade it for a stick of gum."
  withdrawn:
    - "Army omelet."

- id: about_him_best_meal
  heard:
    - Whats the best meal youve ever had in your life
    - What's the best thing you've ever eaten?
    - is there one meal you still think about
    - What's the most delicious thing you ever tasted?
    - Ever had a meal so good you never forgot it?
    - What's the nicest dinner anyone ever made you?
  wary:
    - "Eggs my father fried on a lake shore. I was about eight."
    - "*He thinks it over.* Eggs, outdoors, with my dad. Nothing in a restaurant's come close."
  warm:
    - "Eggs off a camp stove, up at the lake with Dad. Half burnt, with some sand in them. Never been beaten."
  withdrawn:
    - "Eggs, probably."

- id: about_him_why_black_coffee
  heard:
    - How can you drink it black, don't you ever want sugar in it?
    - Have you always taken your coffee black?
    - no milk or sugar at all really
    - Isn't it too bitter with nothing in it?
    - Don't you ever fancy a latte or something sweet?
    - Why you drink the coffee without milk?
  wary:
    - "Black suits me. One less thing to run out of."
    - "*He looks into the cup.* Nothing you could add would help this."
  warm:
    - "Learned it in the Army, where the creamer was a powder. Now anything else tastes like dessert."
  withdrawn:
    - "I like it black."

- id: about_him_any_good_at_puzzles
  heard:
    - any good at crosswords im stuck on this one
    - Do you ever do sudoku or the puzzles in the paper?
    - Are you a crossword person at all?
    - do you do wordle
    - Are you any good at word puzzles?
    - Could you help me with a crossword clue?
  wary:
    - "Not much good. I do better when the puzzle has screws in it."
    - "*He shakes his head.* Solitaire's as far as I go. I'm slow with words."
  warm:
    - "I'm poor at them, but read one out. If it's a fish or an engine part, you're in luck."
  withdrawn:
    - "Not my thing."

- id: street_crossword_clue
  heard:
    - Seven across is a river in Egypt, four letters, any ideas?
    - I need a seven letter word for stubborn, ends in H.
    - Give me a good five letter word to start my Wordle with.
    - What's the word for when you can't think of the word?
    - Twelve down, to postpone, five letters, what do you reckon?
    - whats a four letter word for tired
    - What's another word for grumpy, six letters, starts with C?
  wary:
    - "I'd need to see the squares, and then I'd still be no help."
    - "*He frowns at the curb.* Nothing's coming. Try the ones that cross it."
  warm:
    - "It'll come to me about an hour after you get off the bus. That's how I do all of them."
  withdrawn:
    - "Couldn't tell you."

- id: about_him_any_good_at_numbers
  heard:
    - Are you any good at maths?
    - Are you good with numbers?
    - were you any good at math in school
    - Have you got a head for figures?
    - Can you do sums in your head?
    - Was mathematics easy for you?
  wary:
    - "Weights, measures and cribbage. Past that I need a pencil."
    - "*He tilts a hand.* Fine until they put letters in it."
  warm:
    - "I can tell you what a pallet weighs and count a cribbage hand. Algebra and I parted on bad terms."
  withdrawn:
    - "I get by."

- id: about_him_dancing
  heard:
    - I bet you're secretly a great dancer, am I right?
    - Can you dance at all?
    - do you ever go dancing
    - Are you any good on the dance floor?
    - Do you dance at weddings or sit it out?
    - Ever tried line dancing, with you liking country?
  wary:
    - "No. The knee's my excuse, but I was no good before."
    - "*He almost smiles.* I hold the coats."
  warm:
    - "I've been told I dance like a man moving a refrigerator. It was meant kindly."
  withdrawn:
    - "I don't dance."

- id: about_him_any_good_at_games
  heard:
    - Are you any good at pool or darts or that sort of thing?
    - Can you ice skate?
    - Are you any good at bowling?
    - you ever play golf
    - Any good at ping pong?
    - Can you ski or snowboard at all?
  wary:
    - "Not so you'd notice. Cribbage is my sport now."
    - "*He shakes his head.* You'd beat me, and it wouldn't take long."
  warm:
    - "I'd make you look good. I peaked in right field, and not much got hit there."
  withdrawn:
    - "Not really."

- id: about_him_party_tricks
  heard:
    - can you do that really loud whistle with your fingers
    - Do you know any card tricks to pass the time?
    - Can you juggle?
    - can you wiggle your ears or anything like that
    - Do you know any magic tricks?
    - Can you do any impressions or accents?
  wary:
    - "No tricks. What you see is the whole show."
    - "*He shakes his head.* Never picked that up. I can name an engine by ear, if that counts."
  warm:
    - "Afraid not. I can pick a dime off the floor with a forklift, but I didn't bring it."
  withdrawn:
    - "No tricks."

- id: about_him_sewing
  heard:
    - Do you know how to sew?
    - Did you sew that patch on yourself?
    - can you sew on a button
    - Are you any good with a needle and thread?
    - Do you mend your own clothes?
    - Can you do a hem or patch a pair of jeans?
  wary:
    - "Buttons and patches. It's ugly, but it stays on."
    - "*He touches the patch on his jacket.* Did this one. Don't look close."
  warm:
    - "Sewed this patch on myself. Took three tries and some language. The jacket will go before it does."
  withdrawn:
    - "Well enough."

- id: about_him_bad_at
  heard:
    - What's something you're just really terrible at?
    - What are you really bad at?
    - is there anything youre just hopeless at
    - What's one thing you can't do to save your life?
    - Anything you've tried and been totally rubbish at?
    - What would you say you're worst at?
  wary:
    - "Small talk. You may have noticed."
    - "*He looks at his wet sleeve.* Holding coffee, lately."
  warm:
    - "Wrapping presents. I can rebuild a carburetor, and my packages look like they were dragged."
  withdrawn:
    - "Small talk."

- id: about_him_any_good_at_trivia
  heard:
    - Would you be any use on a pub quiz team?
    - Are you any good at trivia?
    - do you ever watch jeopardy and shout the answers
    - What would your specialist subject be?
    - How's your general knowledge?
    - What topic do you know way too much about?
  wary:
    - "Old radios, catfish and the Pirates. On anything else I'm furniture."
    - "*He tilts a hand.* Narrow. You'd want me for one question a night."
  warm:
    - "If there's a round on vacuum tubes, we win. I've been waiting years for that round."
  withdrawn:
    - "Not much good."

- id: about_him_first_car
  heard:
    - What was your first car, do you remember it?
    - What did you learn to drive in?
    - what was the first thing you ever drove
    - Do you remember your first set of wheels?
    - What did you drive back in high school?
    - Which car did you have first when you were young?
  wary:
    - "An old pickup, back in Tamarack. More rust than truck."
    - "*He thinks back.* Hand-me-down pickup. I spent more time under it than in it."
  warm:
    - "Dad's old pickup. You could watch the road go by through the floor. Taught me half of what I know about engines."
  withdrawn:
    - "Old pickup."

- id: about_him_first_music
  heard:
    - What was the first concert you ever went to?
    - do you remember the first record you bought with your own money
    - What was the first album you ever owned?
    - who was the first band you saw live
    - How did you first get into country music?
    - What's the first song you remember loving?
  wary:
    - "It all started with the radio in Dad's garage. First tape I bought was Don Williams. First show, the county fair."
    - "*He thinks back.* Country, from the start. Dad's radio, a Don Williams tape, some band at the county fair."
  warm:
    - "Don Williams, off Dad's garage radio, then on a tape I wore out. The bands at our county fair never measured up."
  withdrawn:
    - "Old country. Long time ago."

- id: about_him_first_fish
  heard:
    - Do you remember the very first fish you ever caught?
    - What's the earliest thing you can remember from being little?
    - What was the first fish you ever landed?
    - whats your earliest memory
    - What's your favourite memory from being a kid?
    - How far back can you remember?
  wary:
    - "Five years old, on the lake with Dad. A bluegill. That's as far back as I go."
    - "*He holds a finger and thumb apart.* Catching a bluegill, about so big. I was five, and Dad had hold of my belt."
  warm:
    - "First fish, age five. Three inches of bluegill, and Dad used the net on it, straight-faced. I've always liked him for that."
  withdrawn:
    - "Fishing with my dad."

- id: about_him_first_repair
  heard:
    - What was the first radio you ever got working?
    - What's the first thing you ever fixed?
    - do you remember the first radio you repaired
    - What was the first thing you took apart and got back together?
    - Which radio started it all?
    - What was your first repair as a boy?
  wary:
    - "My mother's old kitchen radio. I was nine. Took me all winter."
    - "*He thinks back.* Kitchen radio, at home. Dad pointed and I did the rest."
  warm:
    - "Mom's old kitchen radio, when I was nine. Had it apart all winter. It came on with a ball game, and I felt like Edison."
  withdrawn:
    - "A kitchen radio."

- id: about_him_forgotten_firsts
  heard:
    - What did you spend your first paycheck on?
    - What was the first movie you saw in a theater?
    - What cartoons did you watch when you were little?
    - What was the first book you ever read?
    - what was the first thing you bought with your own money
    - What was your favourite TV show as a little kid?
  wary:
    - "That's too far back. Couldn't tell you."
    - "*He squints, then gives up.* Gone. I can give you tube numbers, but not that."
  warm:
    - "You'd think I'd have kept that. My sister would know, and she'd tell it wrong."
  withdrawn:
    - "Don't remember."

- id: about_him_best_present
  heard:
    - What's the best present anybody ever gave you?
    - Got a favorite tool, one you'd never lend out?
    - What was your favorite toy when you were a boy?
    - What's the best gift you ever got for Christmas?
    - whats your most prized possession
    - Is there something you own that you'd never part with?
  wary:
    - "A set of screwdrivers from my dad. I was nine. Still use them."
    - "*He thinks.* Screwdrivers, from my father, when I was a boy. Never needed anything better."
  warm:
    - "Dad gave me real screwdrivers when I was nine. By supper there wasn't a doorknob left on. I've still got all six."
  withdrawn:
    - "Dad's screwdrivers."

- id: about_him_bus_stories
  heard:
    - What's the longest you've ever had to wait for this bus?
    - What's the weirdest thing you've ever seen on this bus?
    - What's the worst bus ride you've ever had?
    - got any good bus stories
    - Ever seen anything crazy on the 14?
    - What's the latest this bus has ever been?
  wary:
    - "Waited an hour once, in sleet. It came with a man on it holding a live chicken."
    - "*He looks up the street.* One night it ran an hour late and had a chicken aboard. Nobody explained either."
  warm:
    - "An hour late, one January, and a man got on with a chicken in his coat. Best behaved passenger we had."
  withdrawn:
    - "It's mostly just a bus."

- id: about_him_favorite_smell_sound
  heard:
    - Do you have a favourite smell, like cut grass or something?
    - What's your favorite sound in the world?
    - What's the best smell in the world, do you reckon?
    - is there a sound you actually really like
    - Any smell that takes you straight back to being a kid?
    - What sound do you find the most relaxing?
  wary:
    - "An old radio warming up. There's a hum, and a smell of warm dust."
    - "*He thinks.* Rain on the river. Sounds good, smells good."
  warm:
    - "A tube set warming up. Low hum, warm dust, and I'm back in my father's garage."
  withdrawn:
    - "Rain, I guess."

- id: about_him_favorite_weekday
  heard:
    - Which is your favourite day of the week and why?
    - What's the best day of the week for you?
    - are you a friday person or a sunday person
    - Is there one day of the week you like most?
    - Which day do you look forward to every week?
    - Do you have a favorite day?
  wary:
    - "Saturday. That's diner day."
    - "*He looks at his sleeve.* Saturday. Tuesday was in the running, till today."
  warm:
    - "Saturday's pretty good. Back booth at the diner, and somebody else does the eggs."
  withdrawn:
    - "Saturday."

- id: about_him_favorite_actor
  heard:
    - Who's your favorite actor, are you a Clint Eastwood guy?
    - Who would play you in the movie of your life?
    - Who's your favourite movie star?
    - john wayne or clint eastwood
    - Is there an actor you'll watch in anything?
    - Which actor would you want playing you?
  wary:
    - "Alan Ladd. He was Shane. Didn't have many lines."
    - "*He shrugs.* I only know the old western fellows. Alan Ladd, if I'm picking."
  warm:
    - "Alan Ladd, from Shane. Says about nine words and helps dig out a stump. That's my idea of acting."
  withdrawn:
    - "Alan Ladd."

- id: about_him_no_favorite
  heard:
    - My son asks everyone this, what's your favorite dinosaur?
    - My kid wants to know who your favorite superhero is.
    - Do you have a favourite Pokemon?
    - whats your favorite disney movie
    - Which Hogwarts house would you be in?
    - Who's your favorite cartoon character?
    - Batman or Superman, which is best?
  wary:
    - "Never picked one. I'm behind on all that."
    - "*He gives it an honest try.* No. I don't have one on file."
  warm:
    - "I'm not qualified. Tell me the right answer and I'll stand by it."
  withdrawn:
    - "Don't have one."

- id: about_him_hot_or_cold
  heard:
    - Do you handle heat or cold better?
    - would you rather freeze or boil
    - Which is worse for you, a heatwave or a cold snap?
    - Are you more of a hot weather or cold weather person?
    - If you had to pick, sweating all day or shivering all day?
  wary:
    - "I'll take cold. You can always add a coat."
    - "*He turns up his collar.* Cold. I've had all the heat I need."
  warm:
    - "Cold, even standing here. I did a summer in Iraq and I'm still cooling off."
  withdrawn:
    - "Cold."

- id: about_him_morning_or_night
  heard:
    - Would you say you're an early bird or a night owl?
    - Sunrise or sunset, which one do you like better?
    - you more of a mornings or evenings guy
    - What's your favourite time of day?
    - Do you like the early morning or the late evening best?
  wary:
    - "I work the late end and like the early one. Sunup, if I get to pick."
    - "*He nods toward the river.* Early. Nobody's out yet."
  warm:
    - "Sunup, on the river. Fog on the water, and the whole town still keeping quiet."
  withdrawn:
    - "Mornings."

- id: street_would_you_give_up
  heard:
    - Would you rather give up coffee or give up music for a year?
    - Could you go a whole month without coffee?
    - whats one thing you couldnt live without
    - If you had to give up either coffee or fishing which would go?
    - Would you rather lose your TV or your coffee?
    - Could you give up caffeine if somebody paid you?
  wary:
    - "The coffee stays. I've given up enough things."
    - "*He draws the cup in closer.* Anything else is open to discussion. Bar the dog."
  warm:
    - "I've quit drinking and I've quit smoking. Whoever comes for the coffee had better bring help."
  withdrawn:
    - "I'm keeping the coffee."

- id: street_if_dog_could_talk
  heard:
    - If your dog could talk what do you think he'd say about you?
    - What do you think your dog is thinking half the time?
    - if biscuit could speak what would he say
    - What would you ask your dog if he could answer?
    - How would your dog describe you?
    - What do you reckon goes on in that dog's head?
  wary:
    - "Cheese. It'd be mostly about cheese."
    - "*He considers.* He'd say the service is slow but the staff means well."
  warm:
    - "He'd want to know why I leave every day when there's a perfectly good couch. Then he'd ask about cheese."
  withdrawn:
    - "Something about cheese."

- id: street_if_in_charge
  heard:
    - If you were mayor for a day what would you change first?
    - If you ran this town what would you fix first?
    - what would you do if you were king for a day
    - If you could make one law what would it be?
    - Say they put you in charge of everything, what changes?
    - What one rule would you make everybody follow?
  wary:
    - "The 14 runs on time. Then I resign."
    - "*He looks where the truck went.* Free tune-ups. Mandatory."
  warm:
    - "Every truck gets a tune-up, everything's built with screws, and I'm out of office by lunch."
  withdrawn:
    - "Fix the bus."

- id: street_thrill_seeking
  heard:
    - Would you ever go skydiving if someone else was paying?
    - Would you ever do a bungee jump?
    - do you like roller coasters
    - Would you swim with sharks for a million dollars?
    - Are you a thrill seeker at all?
    - Would you go up in one of those hot air balloons?
  wary:
    - "No. I'm all set for excitement."
    - "*He shakes his head.* I like the ground. We've got an understanding."
  warm:
    - "You go ahead. I'll hold your coat and look over the equipment."
  withdrawn:
    - "No, thanks."

- id: street_animal_questions
  heard:
    - My daughter wants to know if fish ever sleep, what do I tell her?
    - My granddaughter asked if dogs dream, do you think they do?
    - My six year old asked if fish feel the hook, do they?
    - my nephew wants to know who would win a bear or a gorilla
    - Do fish get thirsty, do you think?
    - where do the ducks go when the river freezes
    - Do worms have eyes, do you know?
  wary:
    - "I've wondered. The animals aren't saying."
    - "*He gives it some thought.* I'd only be guessing. The library would have it, with pictures."
  warm:
    - "That's a better question than most I get. I don't know, and now I'll be thinking about it at the river."
  withdrawn:
    - "Couldn't tell you."

- id: about_you_ask_taste
  heard:
    - I'm painting my kitchen, would you go with green or yellow?
    - should i cut my hair short or leave it everyone says different
    - Should I get a tattoo or will I regret it in ten years?
    - Which looks better, the blue one or the black one?
    - do you think i should dye my hair
    - Would you go for the gray sofa or the brown?
  wary:
    - "I dress out of the farm store. You don't want my vote."
    - "*He glances down at his own jacket.* Consider who you're asking. Go with what you'd still like in a year."
  warm:
    - "I've got no eye for it. Flip a coin, and see if you're sorry how it lands."
  withdrawn:
    - "Up to you."

- id: about_you_ask_engine_trouble
  heard:
    - My car's making a squealing noise when I start it, any idea what that is?
    - My lawn mower won't start since summer, what would you check first?
    - My bike chain keeps coming off, do you know why that happens?
    - Why would my car click and not start?
    - my check engine light is on should i be worried
    - Any idea why my snowblower keeps stalling?
  wary:
    - "Couldn't say without having it in front of me. Start with the cheapest thing it could be."
    - "*He thinks it over.* Could be three or four things. I'd want to get my hands on it."
  warm:
    - "Nine times in ten it's something loose, dirty or worn. Get it looked at while it's still the cheap kind."
  withdrawn:
    - "I'd have to see it."

- id: about_you_ask_home_repair
  heard:
    - My kitchen tap won't stop dripping, is that something I can fix myself?
    - My radiator keeps banging at night, do you know what causes it?
    - My toilet keeps running, do I need a plumber for that?
    - any idea why my dryer stopped heating
    - How do I stop a door from sticking?
    - Why does my fuse keep blowing when I use the kettle?
  wary:
    - "Hard to say from a bus stop. If you rent, that's what the landlord's for."
    - "*He rubs his jaw.* It's usually something small. If it's gas or wiring, I'd call somebody."
  warm:
    - "Most of it's simpler than it looks, once you get a light on it. Gas or wiring, I'd get a pro."
  withdrawn:
    - "I'd have to see it."

- id: about_you_ask_dog_training
  heard:
    - My dog pulls like crazy on the lead, how did you train yours?
    - How do you get your dog to take his pill?
    - How do I get my puppy to stop chewing everything?
    - any tips for getting a dog to come when called
    - How do you get a dog to sit still for a bath?
    - What's the trick to getting a dog to behave?
  wary:
    - "Cheese. That's my whole method."
    - "*He shrugs.* Mine trained me. What little I've won, I won with cheese."
  warm:
    - "Patience and cheese. Same thing the same way every day, and don't expect thanks."
  withdrawn:
    - "Try cheese."

- id: about_you_ask_fishing_tips
  heard:
    - I want to take my kid fishing for the first time, any tips?
    - What do I need to get started with fishing?
    - any advice for someone whos never fished
    - What sort of rod should a beginner get?
    - Why do I never catch anything when I go?
    - What's the secret to catching fish?
  wary:
    - "Cheap rod, a bobber and worms. Go early."
    - "*He nods toward the river.* Keep it simple, sit still, and don't count on fish."
  warm:
    - "Worms, a bobber, and something to eat. Quit while it's still fun. That's how my dad hooked me."
  withdrawn:
    - "Worms. Go early."

- id: about_you_ask_interview_speech
  heard:
    - I've got a job interview tomorrow, any advice for me?
    - I have to give a speech at my brother's wedding, got any tips?
    - Any tips for not messing up an interview?
    - how do i get through a presentation tomorrow
    - What should I say when they ask me to talk about myself?
    - How do you speak in front of people without freezing?
  wary:
    - "Show up early, say it plain, and stop when you're done."
    - "*He thinks.* Go slower than feels right. Shorter, too."
  warm:
    - "Pick one face and talk to that. Say something true and keep it short. Nobody ever complained about short."
  withdrawn:
    - "Keep it short."

- id: about_you_ask_small_dispute
  heard:
    - My coworker keeps eating my lunch out of the fridge, what would you do?
    - My upstairs neighbor plays music all night, should I say something or leave a note?
    - my roommate never does the dishes how do i bring it up
    - My friend owes me fifty bucks and I feel weird asking, would you?
    - How do I tell my neighbour to stop parking in my spot?
    - should i say something or just let it go
  wary:
    - "I'd say it once, plain and polite. To their face."
    - "*He shrugs.* Half the time they don't know it bothers you. I'd tell them before you're mad."
  warm:
    - "I'd just ask, friendly, with no speech. It's ten bad seconds. Stewing takes months."
  withdrawn:
    - "I'd just tell them."

- id: about_you_ask_skip_event
  heard:
    - I'm meant to go to a party tonight and I don't want to, should I bail?
    - Is it rude to cancel plans at the last minute?
    - should i go out tonight or stay in
    - Do I have to go to my work's Christmas do?
    - Would you go to your high school reunion if you were me?
    - How do I get out of a dinner I said yes to?
  wary:
    - "You're asking a man who stays home. Allow for that."
    - "*He shrugs.* I generally say next time. I wouldn't hold that up as a system."
  warm:
    - "I'd skip it, but I skip most things, and I can't say it's all been profit."
  withdrawn:
    - "I'd stay home."

- id: about_you_ask_organized
  heard:
    - I'm always late for everything, how do people manage to be on time?
    - I keep losing my keys, have you got a system for that?
    - How do I stop forgetting things all the time?
    - any trick for getting out the door on time
    - How do you stay so organised?
    - How can I stop putting everything off?
  wary:
    - "Same things, same place, same order. It's dull and it works."
    - "*He pats one pocket, then the other.* Set it all out the night before. That's what I've got."
  warm:
    - "A nail by the door, a short list, and start ten minutes before you need to. Only took the Army eleven years to teach me."
  withdrawn:
    - "Make a list."

- id: about_you_ask_winter_clothes
  heard:
    - This is my first winter here, what clothes should I buy?
    - What's the best way to stay warm waiting out here?
    - what kind of coat do i need for winter here
    - Where can I get a decent warm jacket that's not too dear?
    - Any tips for surviving the winter in this town?
    - Do I really need snow boots here?
  wary:
    - "Layers, wool socks, and boots that don't leak. Farm store has it all."
    - "*He tugs his jacket.* Something that stops wind, and dry feet. The rest is decoration."
  warm:
    - "Farm store. Boots a half size big, wool socks, and a coat that's ugly enough to be warm."
  withdrawn:
    - "Layers."

- id: about_him_new_country
  heard:
    - What do you think of the new country music they play now?
    - Do you like any modern country singers?
    - what do you make of the music kids listen to these days
    - Are you into Taylor Swift or any of the newer stuff?
    - Do you ever listen to rap or pop or anything recent?
    - Was music better back in the day, do you think?
  wary:
    - "It's not made for me. I stop at about 1980."
    - "*He shrugs.* I pass the new stuff on the dial. Everybody seems to be in a hurry."
  warm:
    - "No quarrel with it. I just found Don Williams and saw no reason to keep looking."
  withdrawn:
    - "I like the old stuff."
