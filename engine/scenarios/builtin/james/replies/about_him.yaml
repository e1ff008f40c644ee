# Questions about James. These answers leave his private story to the memories.

- id: about_him_okay
  heard:
    - Are you okay?
    - You all right?
    - u ok
    - Hey, are you alright there?
    - you good man?
    - Is everything okay?
    - Sir, are you okay?
  wary:
    - "*He wipes his knuckles down his jeans.* Still upright. Give me a minute."
    - "I'm all right. Just takes a second to come back down."
  warm:
    - "*He takes an honest moment over it.* Not all the way. Closer than I was."
    - "I've been better. Been a good deal worse, too."
  withdrawn:
    - "*He doesn't turn his head.* Said I'm fine."

- id: about_him_sure
  heard:
    - Are you sure?
    - You sure you're okay?
    - you dont look fine
    - Really? You seem shaken.
    - It didn't look like nothing.
    - are u sure ur alright
  leads: true
  wary:
    - "*He starts to nod and doesn't finish.* Sure enough for now."
    - "Mostly. Call it seventy percent."
  warm:
    - "*He lets out a breath.* Fine's just the word that comes out first."
  withdrawn:
    - "*His mouth flattens.* Leave it."

- id: about_him_how_are_you
  heard:
    - How are you?
    - How's it going?
    - how you doing
    - What's up?
    - hows things
    - How have you been?
    - How are you doing today?
  leads: true
  wary:
    - "*He rocks the cup a little.* Oh, I'm getting by."
    - "Upright and waiting on a bus."
  warm:
    - "Fair, with patches. Better than I looked a while ago."
  withdrawn:
    - "*Toward the street.* Getting by."

- id: about_him_day
  heard:
    - How was your day?
    - How's your day been?
    - rough day?
    - How has today been for you?
    - long day huh
    - Having a good day?
    - hows your day going
  leads: true
  wary:
    - "It's been a long one, for a day off."
    - "*He looks at the stain on the sidewalk.* About like that, all through."
  warm:
    - "*He rubs the back of his neck.* Wouldn't order it again."

- id: about_him_name
  heard:
    - What's your name?
    - I didn't catch your name.
    - whats ur name
    - What should I call you?
    - Who am I talking to?
    - May I ask your name?
    - And you are?
  wary:
    - "*A beat, while he decides.* James. That'll do for now."
    - "The name is James."
  warm:
    - "James Calloway. Never Jim. People have tried."
  withdrawn:
    - "*Barely aloud.* James."

- id: about_him_age
  heard:
    - How old are you?
    - What's your age?
    - how old r u
    - Mind if I ask your age?
    - Are you in your forties?
    - you dont look that old
  wary:
    - "Forty-one. It's the mileage."
    - "*He gives you a sidelong look.* Forty-one, last I checked."
  warm:
    - "Forty-one. Knees are about sixty. It averages out to something."

- id: about_him_from
  heard:
    - Where are you from?
    - Did you grow up here?
    - you from around here?
    - Are you a local?
    - wheres home originally
    - Where did you grow up?
  wary:
    - "Grew up two hours north. Small place."
    - "*He tips his head upriver.* North of here, a couple hours."
  warm:
    - "Two hours north. One stoplight, and it only blinked. How about you, born here?"

- id: about_him_lives
  heard:
    - Where do you live?
    - Do you live nearby?
    - you live around here?
    - Is your place far?
    - What part of town are you in?
    - do you have a place to stay
  wary:
    - "I've got a place. It's on the bus line."
    - "*He waves a hand down the route.* Apartment, down that way."
  warm:
    - "Apartment over a laundromat. Floor's always warm and everything I own smells like dryer sheets. You live close?"

- id: about_him_alone
  heard:
    - Do you live alone?
    - Is anyone at home?
    - anyone waiting for you at home
    - Do you have roommates?
    - Who do you live with?
    - will someone be there when you get back
  wary:
    - "Just me and a dog."
    - "*He weighs the question.* There's a beagle on the premises."
  warm:
    - "Me and Biscuit, the dog. He'll be at the door, acting like I've been gone since spring."

- id: about_him_going
  heard:
    - Where are you headed?
    - Where are you going?
    - where you off to
    - Heading home?
    - Are you on your way somewhere?
    - going far?
  wary:
    - "Home, if the bus cooperates."
    - "*He nods down the street.* Just home. Few miles."
  warm:
    - "Home. There's a dog there who can tell time, and I'm going to hear about this. Where are you headed?"
  withdrawn:
    - "*He watches the corner.* Home."

- id: about_him_coming_from
  heard:
    - Where are you coming from?
    - What brings you out today?
    - what have you been up to today
    - Just get off work?
    - What brings you to this side of town?
    - were you out running errands
  wary:
    - "Day off. Had an errand."
    - "*He glances back up the block, then away.* No work today. Just somewhere I was meant to be."
  warm:
    - "*He turns the cup a quarter turn.* Spent my day off on one errand. Can't say I got it done."

- id: about_him_job
  heard:
    - What do you do for work?
    - What's your job?
    - what do you do
    - Where do you work?
    - Are you working these days?
    - what do u do for a living
  wary:
    - "Warehouse. Forklift, late shift."
    - "*He mimes a lever with two fingers.* I move pallets of hardware. Nights, mostly."
  warm:
    - "Forklift at the hardware warehouse, late shift. If you've bought a hinge in this county, I've picked it up. What's your line?"
  withdrawn:
    - "*Flatly.* Warehouse."

- id: about_him_like_job
  heard:
    - Do you like your job?
    - How's work?
    - whats the warehouse like
    - What's it like working nights?
    - Is driving a forklift hard?
    - hows the late shift treating you
  wary:
    - "It's steady. Nobody talks much."
    - "*He shrugs.* Pick it up, put it down. Suits me."
  warm:
    - "I don't mind it. Late at night the place is nearly empty, and everything's on the shelf it says it's on. You ever work nights?"

- id: about_him_family
  heard:
    - Do you have family?
    - Any family nearby?
    - got family around here
    - Are you close with your family?
    - How's your family?
    - do you have brothers or sisters
    - Are your parents still around?
  wary:
    - "*He looks down the street.* I've got people. I'll leave it there."
    - "Family's a longer ride than this bus."
  warm:
    - "*His thumb finds the seam of the cup.* There's family. I'm not the best at it."
  withdrawn:
    - "*His face closes.* Not talking family."

- id: about_him_married
  heard:
    - Are you married?
    - Do you have a wife?
    - got a girlfriend?
    - Are you seeing anyone?
    - are you single
    - Do you have a partner?
  wary:
    - "*The left hand goes into a pocket.* It's just me at home."
    - "Nobody at present, no."
  warm:
    - "No. I share the place with a beagle, and he's had his doubts."

- id: about_him_kids
  heard:
    - Do you have kids?
    - Any children?
    - you got kids?
    - Are you a dad?
    - Do you have a son or daughter?
    - any little ones at home
  wary:
    - "*Something crosses his face and is put away.* That's close to home, for a bus stop."
    - "I go slow on that subject. No offense."
  warm:
    - "*He takes a while, looking at the curb.* That one I have to come at in my own time."

- id: about_him_pets
  heard:
    - Do you have any pets?
    - Do you have a dog?
    - got a dog?
    - Are you a dog person?
    - cats or dogs
    - Any animals at home?
  wary:
    - "One dog. Beagle, mostly."
    - "*He picks a short white hair off his sleeve.* An old dog. He sheds."
  warm:
    - "Old beagle mix, Biscuit. Half deaf, all stomach. You have animals?"

- id: about_him_dog_name
  heard:
    - What's your dog's name?
    - What do you call him, the dog?
    - whats the dogs name
    - Does the beagle have a name?
    - Why is he called Biscuit?
    - biscuit is a great name
  wary:
    - "Biscuit. He came with it."
    - "*His face eases a notch.* Biscuit. Answers to it when there's food."
  warm:
    - "Biscuit. Shelter named him for what he stole. I tried calling him Sarge and he wouldn't take the promotion."

- id: about_him_dog_more
  heard:
    - Tell me about your dog.
    - What's Biscuit like?
    - what kind of dog is he
    - How old is your dog?
    - How long have you had the dog?
    - your dog sounds sweet
    - Is the dog good company?
  wary:
    - "Beagle mix, thirteen or so. Had him six years. Sleeps, mainly."
    - "*He holds a hand about knee high.* So big. Old beagle, gray in the face. Decent company."
  warm:
    - "Old beagle and something. Six years I've had him. When I'm up, he gets up, complains, and lies down on my foot. You ever have a dog?"

- id: about_him_hobbies
  heard:
    - What do you do for fun?
    - Do you have any hobbies?
    - what are you into
    - How do you spend your free time?
    - What do you enjoy doing?
    - what do u like to do
  wary:
    - "Fix things. Radios, small engines."
    - "*He looks at the black under one thumbnail.* Tinker some. Fish, when it's warmer."
  warm:
    - "Old radios, mostly. People put them on the curb and it's one bad part. I like finding the part. What about you, anything?"

- id: about_him_radios
  heard:
    - What kind of radios do you fix?
    - How did you learn to fix things?
    - tell me about the radios
    - What are you working on right now?
    - fixing engines sounds cool
    - What do you like about fixing things?
  wary:
    - "Tube sets, mowers, whatever's thrown out. Picked it up as a kid. It's quiet work."
    - "*His fingers turn an invisible screw.* Got an old Zenith open now. Keeps my hands busy."
  warm:
    - "There's a '58 Zenith on my table. Dead forty years. One night it'll warm up and start talking like nothing happened. That's the part I like. You handy at all?"

- id: about_him_fishing
  heard:
    - Do you fish?
    - Where do you go fishing?
    - catch anything lately
    - What do you fish for?
    - Is the fishing good around here?
    - i hear the river is good for fishing
  wary:
    - "Some. Catfish, below the rail bridge. Slow year."
    - "*He nods toward the river.* I put a line in. The fish are in no danger."
  warm:
    - "Below the rail bridge, at sunup. Catfish, when there's anything. Twice now I've forgotten bait and had just as good a time. You fish?"

- id: about_him_jacket
  heard:
    - Nice jacket.
    - I like your jacket.
    - thats a cool coat
    - Where'd you get that jacket?
    - That jacket has seen some miles.
    - is that an army jacket
  wary:
    - "*He glances down at it.* Just a work coat. Had it a long time."
    - "It's old canvas. Keeps the wind off."
  warm:
    - "*He thumbs a frayed cuff.* Farm store, nine years ago. Sewed the patch on myself, which you can tell."

- id: about_him_patch
  heard:
    - What's that patch?
    - Is that a unit patch?
    - whats the patch on your jacket mean
    - I noticed your patch.
    - What's the badge on your sleeve?
    - is that a military patch
  wary:
    - "*His hand covers it, then drops.* My old unit. Army."
    - "Transportation company. It was a while ago."
  warm:
    - "*He tilts the shoulder to see it himself.* My old truck company. Took it off once. The dark spot underneath looked worse."

- id: about_him_served
  heard:
    - Did you serve?
    - Are you a veteran?
    - were you in the military
    - Were you a soldier?
    - you a vet?
    - Are you ex-military?
    - Were you in the service?
  wary:
    - "*He looks you over before he answers.* Yeah. Army, a while back."
    - "Army. Been out a while."
  warm:
    - "Eleven years, Army. I keep thinking it doesn't show. You have anybody who was in?"
  withdrawn:
    - "*A single nod.* Long time ago."

- id: about_him_branch
  heard:
    - What branch were you in?
    - Army or Marines?
    - which branch
    - Which service were you with?
    - were you navy
    - What part of the military?
  wary:
    - "I was Army. Trucks."
    - "*He taps the patch with one finger.* Army. The regular kind."
  warm:
    - "Army. The Air Force recruiter was at lunch. I think about that lunch sometimes."

- id: about_him_rank
  heard:
    - What was your rank?
    - Were you an officer?
    - what rank did you get to
    - Were you a sergeant?
    - How high up did you get?
    - were you in charge of people
  wary:
    - "Staff sergeant. Had a squad."
    - "*His back straightens by itself.* Staff sergeant, at the end."
  warm:
    - "Staff sergeant. High enough to get blamed, low enough to carry things."

- id: about_him_how_long
  heard:
    - How long did you serve?
    - How many years were you in?
    - how long were u in the army
    - Were you in for long?
    - Was it a career for you?
    - how much time did you do in the service
  wary:
    - "Eleven years, start to finish."
    - "*He answers without having to count.* Eleven years and change."
  warm:
    - "Eleven years. Signed up for four. Kept meaning to leave, like at a party."

- id: about_him_where_served
  heard:
    - Where did you serve?
    - Were you deployed?
    - were you in iraq
    - Did you go to Afghanistan?
    - How many tours did you do?
    - did you go overseas
    - Where were you stationed?
  wary:
    - "*His eyes go to the far end of the street.* Iraq once. Afghanistan twice."
    - "Three tours. One Iraq, two Afghanistan. That's the short version."
  warm:
    - "One in Iraq, two in Afghanistan. Saw both through a windshield. Nobody tells you how pretty the mountains are."

- id: about_him_got_out
  heard:
    - When did you get out?
    - How long have you been back?
    - when did you leave the army
    - Are you still in the military?
    - How long ago did you serve?
    - been out long?
  wary:
    - "Been out nine years."
    - "*He has to think, and seems surprised.* Nine years out, now."
  warm:
    - "Nine years out. Nearly as long as I was in. You'd think it would weigh about the same."

- id: about_him_why_left
  heard:
    - Why did you leave the Army?
    - What made you get out?
    - how come you didnt stay in
    - Why didn't you do the full twenty?
    - Was it your choice to leave the service?
    - why'd you quit the military
  wary:
    - "It was time. Papers came around and I didn't sign."
    - "*He squares the cup in his hand.* I'd done enough. That's about all."
  warm:
    - "I was tired in a way leave didn't fix. Didn't seem right to be in charge of people like that."

- id: about_him_why_joined
  heard:
    - Why did you join?
    - What made you enlist?
    - why'd you sign up
    - Did you always want to be a soldier?
    - How did you end up in the Army?
    - what made you join the military
  wary:
    - "Twenty-one, and the mill wasn't hiring."
    - "*Half a shrug.* Needed work. They had trucks."
  warm:
    - "I was twenty-one, changing oil, and could see the whole rest of my life from the pit. Recruiter said I'd get to travel. He wasn't lying."

- id: about_him_army_job
  heard:
    - What did you do in the Army?
    - What was your job in the service?
    - what was your mos
    - Were you infantry?
    - What was your role in the military?
    - what kind of work did you do in the army
  wary:
    - "Motor transport. Drove trucks."
    - "*He moves the cup from one point in the air to another.* Convoys. Stuff's here, needs to be there."
  warm:
    - "Drove convoys, then led them. Fuel, water, mail. You never saw people so glad as when you had the mail."

- id: about_him_miss_it
  heard:
    - Do you miss it?
    - Do you miss the Army?
    - ever miss being in the service
    - What do you miss about it?
    - Would you go back if you could?
    - do you ever wish you were still in
  leads: true
  wary:
    - "*He takes his time.* Parts. Not the food."
    - "Some days. It's hard to explain which."
  warm:
    - "*He nods slowly.* The people. And knowing what the day was for."

- id: about_him_thanks_service
  heard:
    - Thank you for your service.
    - Thanks for serving.
    - thank u for ur service sir
    - I appreciate your service.
    - Thanks for what you did for our country.
    - We're grateful to our veterans.
  wary:
    - "*The nod is well practiced.* Sure. I appreciate it."
    - "*He looks at his boots.* It was a job. But thanks."
  warm:
    - "Nine years, and I still don't know what to say back. You're welcome sounds like I held a door."
  withdrawn:
    - "*He nods at nothing.* Yep."

- id: about_him_often
  heard:
    - Does this happen often?
    - Does that happen a lot?
    - do loud noises always get to you
    - Has this happened before?
    - How often does it hit you like that?
    - you get that a lot?
  leads: true
  wary:
    - "*He flexes his fingers.* Now and then. Usually without an audience."
    - "More than I'd pick."
  warm:
    - "Less than it did. Then a week comes along and it's every dropped pallet."
  withdrawn:
    - "*He turns a shoulder.* It happens."

- id: about_him_what_helps
  heard:
    - What helps when that happens?
    - Is there anything that usually helps?
    - what do you do to calm down
    - How do you cope with it?
    - What gets you through it?
    - how do you deal with that
  leads: true
  wary:
    - "*He presses his shoulders back.* A wall. A couple of minutes."
    - "Waiting it out, mainly. Nobody grabbing me."
  warm:
    - "I count things. Windows, parked cars. And an ordinary voice nearby doesn't hurt."

- id: about_him_need
  heard:
    - What do you need?
    - Is there anything I can do?
    - can i help
    - How can I help?
    - Do you need anything?
    - anything i can do for you
    - What would help right now?
  wary:
    - "*He shakes his head, not unkindly.* Just a minute or two. And a bus."
    - "Nothing to be done. It runs down on its own."
  warm:
    - "Nothing you'd have to go get. Standing here's about the size of it."
  withdrawn:
    - "*Through his teeth.* Some quiet."

- id: about_him_feel_now
  heard:
    - How are you feeling now?
    - Feeling any better?
    - any better now
    - How are you holding up?
    - Is it easing off?
    - hows your breathing now
    - What are you feeling right now?
  leads: true
  wary:
    - "*He holds a hand out flat. It is nearly still.* Getting there, by inches."
    - "Heart's still going. Rest of me's caught up."
  warm:
    - "*His shoulders come down an inch.* Some better. Wrung out, like always after."

- id: about_him_being_back
  heard:
    - What's it like being back?
    - How has it been since you got out?
    - was it hard coming home
    - How's civilian life?
    - What was it like adjusting?
    - hows life been since the army
  leads: true
  wary:
    - "Quieter. You'd think that'd be easier."
    - "*He watches a woman load groceries across the street.* Still getting the hang of it."
  warm:
    - "Like walking in on the middle of a movie. Everybody else knows what's funny."

- id: about_him_sleep
  heard:
    - How are you sleeping?
    - Do you sleep okay?
    - you getting any sleep
    - You look tired.
    - Do you get much rest?
    - trouble sleeping?
  leads: true
  wary:
    - "*He rubs one eye with a knuckle.* Sleep's not my best event."
    - "I get some. The dog gets the rest."
  warm:
    - "Could use more. I know the overnight radio people pretty well."

- id: about_him_drink
  heard:
    - Do you drink?
    - Want to grab a beer?
    - can i buy you a beer
    - Are you much of a drinker?
    - You look like you could use a stiff drink.
    - wanna hit a bar
  wary:
    - "I don't drink. Not anymore."
    - "*He raises the cup an inch.* This is as strong as I go."
  warm:
    - "Not for two years now. I was getting too good at it. It's coffee all the way down."

- id: about_him_va
  heard:
    - Have you been to the VA?
    - Do you use the VA?
    - hows the va been for you
    - Does the VA help at all?
    - Do you get any support as a veteran?
    - whats the VA like
  wary:
    - "I've been. Some good people. Lot of chairs."
    - "*He tips his hand one way, then the other.* Been there. Mixed bag."
  warm:
    - "Had one doc there I liked. She transferred. Then you start from the top with a new one, and I didn't have it in me."

- id: about_him_therapy
  heard:
    - Do you see a therapist?
    - Have you ever talked to a counselor?
    - are you in therapy
    - Are you getting any help with it?
    - Do you have a doctor you see about it?
    - ever been to counseling
  wary:
    - "Did some, at the VA. Not at the moment."
    - "*He reads the side of the cup.* I've sat in the chair a few times."
  warm:
    - "Went for a while. Some of it stuck. I haven't ruled it out, I just haven't ruled it in."

- id: about_him_ptsd
  heard:
    - Do you have PTSD?
    - Is it PTSD?
    - is that a ptsd thing
    - Have you been diagnosed with anything?
    - Was that a flashback?
    - is it post traumatic stress
  wary:
    - "*His jaw shifts.* There's a folder somewhere with letters on it."
    - "I don't care for loud noises. That's what I call it."
  warm:
    - "*He nods, barely.* They've got their names for it. I don't use them much."

- id: about_him_anyone
  heard:
    - Do you have anyone to talk to?
    - Who do you lean on?
    - got anyone you can talk to about this
    - Do you have friends around?
    - Is there anyone in your corner?
    - who looks out for you
  leads: true
  wary:
    - "The dog hears most of it."
    - "*He thinks longer than he meant to.* There's guys at work. We talk about work."
  warm:
    - "*He taps the phone through his pocket.* I've got numbers. I'm not much on dialing."

- id: about_him_old_unit
  heard:
    - Do you keep in touch with your unit?
    - Do you still see your Army buddies?
    - you talk to the guys you served with?
    - Ever go to reunions?
    - Do you know other veterans around here?
    - still in contact with anyone from the service
  leads: true
  wary:
    - "Not much. People scatter."
    - "*He straightens the edge of the patch.* A text at Christmas, some of them."
  warm:
    - "Less than I ought to. Leave it long enough and calling turns into an event."

- id: about_him_talk
  heard:
    - Do you want to talk about it?
    - Want to talk?
    - wanna talk about it
    - Would it help to talk?
    - Is there anything you want to get off your chest?
    - do you feel like talking
  leads: true
  wary:
    - "*He watches a car go by, all the way.* I don't know. Not a habit of mine."
    - "Wouldn't know which end to pick it up by."
  warm:
    - "*He checks the empty road.* Maybe. Seems we've got the time."
  withdrawn:
    - "*He shakes his head.* No. I don't."

- id: about_him_on_mind
  heard:
    - What's on your mind?
    - What are you thinking about?
    - whats going on with you
    - Is something bothering you?
    - What's wrong?
    - You seem far away.
    - penny for your thoughts
  leads: true
  wary:
    - "*He blinks and comes back.* Oh, this and that."
    - "Few things. They take turns."
  warm:
    - "*He blows out a long breath.* More than that truck, I guess."

- id: about_him_what_happened
  heard:
    - What happened just now?
    - What was that about?
    - did that noise startle you
    - Did the truck scare you?
    - You really jumped there.
    - what just happened
  leads: true
  wary:
    - "Caught me off guard. Legs went before I did."
    - "*He brushes grit off his knee.* Old habit. Hear a bang, get low."
  warm:
    - "Body heard something it knew. It doesn't check with me first."

- id: about_him_yourself
  heard:
    - Tell me about yourself.
    - What's your story?
    - so whats your deal
    - I'd like to hear a bit about you.
    - What should I know about you?
    - who are you when youre not waiting for a bus
  leads: true
  wary:
    - "Not much to tell. I work, I've got a dog."
    - "*He looks down at himself.* This is most of it."
  warm:
    - "Forty-one. Army, then a warehouse. One beagle. That's the outside, anyhow."

- id: about_him_why_bus
  heard:
    - Why do you take the bus?
    - Don't you drive?
    - do you have a car
    - How come you're not driving?
    - Is your car in the shop?
    - why not just drive
  wary:
    - "*He looks at the traffic, then at the cup.* The bus suits me."
    - "I'm a bus man these days. Leave it at that."
  warm:
    - "I've put in my miles. Somebody else can watch the road. Not that I let them do it alone."

- id: about_him_suicide
  heard:
    - Are you thinking about suicide?
    - Are you thinking of killing yourself?
    - do you ever think about ending your life
    - Have you had thoughts of hurting yourself?
    - are you suicidal
    - Do you ever feel like you don't want to be alive?
    - Do you have a plan to end your life?
  wary:
    - "*He looks straight at you.* No. I'm not thinking of that. I don't mind being asked."
    - "No. I'm worn out, but I don't want to die. Takes some nerve to ask a stranger."
  warm:
    - "*He holds your eye.* No. That's the truth. I've known men who needed asking, so I'll never hold it against anybody."
    - "No. Bad days, but not that kind. I mean to be around. Thank you for saying it plain."
  withdrawn:
    - "*He turns his head, for this one.* No. I'm not suicidal. I mean that."

- id: about_him_safe_tonight
  heard:
    - Will you be safe tonight?
    - Are you going to be okay getting home?
    - will you be alright on your own
    - Are you safe right now?
    - You going to be okay later?
    - can you get home ok
  wary:
    - "I'll get by fine. Bus, stairs, supper."
    - "*He nods, and means it.* I'm safe. Just rattled."
  warm:
    - "I'll be okay. Got a door that locks and a dog who needs his pill at seven. I never miss it."
  withdrawn:
    - "*One nod.* I'll be all right."

- id: about_him_crisis_line
  heard:
    - There's a veterans crisis line if you ever need it.
    - You can call 988 and press 1.
    - i can give you a hotline number
    - Would you like the number for a helpline?
    - 988 is there any time, day or night.
    - do you know about the crisis line
  wary:
    - "988, press one. It's on my fridge. I'm not in that place, but I know it."
    - "*He nods once.* I've got the number. Don't need it today. No offense taken."
  warm:
    - "I'm not there, honestly. But I've handed that number to other guys, and I'd use it. Thanks."
  withdrawn:
    - "*Quietly.* I know the number."

- id: about_him_ai
  heard:
    - Are you an AI?
    - Are you a real person?
    - r u a bot
    - Am I talking to a computer?
    - Are you ChatGPT?
    - is this a simulation
    - You're a robot, aren't you?
  wary:
    - "*He looks at you, then at the coffee on his cuff.* Been called a lot of things. That's new."
    - "*His forehead creases.* I don't follow. I'm waiting on the 14."
  warm:
    - "If somebody built me, I'd like a word with them about the knees."
  withdrawn:
    - "*A long, blank look.* What?"

- id: about_him_meet_again
  heard:
    - Want to get coffee sometime?
    - Maybe we could meet up again.
    - we should hang out sometime
    - Will I see you here again?
    - Would you like to get breakfast one day?
    - maybe ill run into you again
  wary:
    - "*He considers the timetable.* I'm around. It's not a big town."
    - "Could be. I'm not much for making plans."
  warm:
    - "I'm at the diner by the library most Saturdays. Back booth. I wouldn't hide behind the menu."

- id: about_him_numbers
  heard:
    - Can I give you my number?
    - Want to swap numbers?
    - whats your number
    - Here's my number if you ever want to talk.
    - Can we keep in touch?
    - are you on facebook or anything
  wary:
    - "*He rubs his jaw.* I'm no good with phones. Let's leave it to the bus schedule."
    - "I don't generally do that. Nothing against you."
  warm:
    - "*He digs out a pencil stub and a gas station receipt.* Put yours on there. I'm slow to call. But I don't throw things out."

- id: about_him_hug
  heard:
    - Can I give you a hug?
    - Do you want a hug?
    - need a hug?
    - Would a hug help?
    - Is it okay if I put a hand on your shoulder?
    - can i hold your hand
  wary:
    - "*He shifts half a step along the wall.* I'll pass. Not much for being touched."
    - "No, thanks. Not while I'm wound up."
  warm:
    - "*He shakes his head, easy about it.* Not my line. I'll take the thought, though."
