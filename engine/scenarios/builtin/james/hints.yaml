# What to say when no cue is waiting. The first that fits wins, so the most particular come first.

# Parts of his story that he has already told
- mentions:
    - the goat
    - one goat
    - that goat
    - a goat
    - goat's blocking
  needs: ortiz_stamp
  signal: He is enjoying the goat story, and it brings Danny back for a moment.
  skill: affirmation
  examples:
    - You tell that with so much love. You've kept him alive in that story.
    - Thank you for letting me hear about him and the goat. You remember him so well.

- mentions:
    - hot sauce
    - singing wasn't that bad
    - slow song
  needs: ortiz_lost
  signal: He named a small thing that still brings Danny to mind.
  skill: reflection
  examples:
    - It sounds like the smallest things bring him right back, and you miss him all over again.
    - It sounds like you miss all of him, even the parts that drove you nuts.

- mentions:
    - octopus
    - octopuses
  needs: maddie_name
  signal: He knows just what his daughter is into, and likes to say so.
  skill: reflection
  examples:
    - You really pay attention to what she loves. It sounds like she delights you.
    - I can hear how proud you are of her, octopuses and all.

- mentions:
    - married ten years
    - ten years with Karen
    - a divorce
    - two toothbrushes
  needs: maddie_sundays
  signal: He gave the end of his marriage in very few words.
  skill: validation
  examples:
    - I'm sorry. That's a hard thing to go through, after so many years together.
    - That's a whole life to have to rearrange. No wonder it isn't easy to talk about.

- mentions:
    - Ford
  needs: group_keys
  signal: He still keeps his pickup, though he does not take it out.
  skill: reflection
  examples:
    - You've held on to that Ford. It sounds like you haven't given up on driving it.
    - It must be hard having it right there, when driving was something you loved.

- mentions:
    - it's dreams
    - dreams, now and then
  needs: group_sleep
  signal: He mentioned dreams, and went no further. What is in them is his own business.
  skill: permission
  examples:
    - You don't have to tell me what's in them. It's a hard way to wake up.
    - I won't ask about the dreams. Say as much or as little about the nights as you want.

# Where he has drawn a line, or given a straight answer
- mentions:
    - not suicidal
    - don't want to die
    - not thinking of killing
    - not thinking of ending
    - not thinking of that
    - no thoughts of that
    - plan on being here
    - things to stick around for
    - mean to be around
    - men who needed asking
    - want the next one
  signal: He told you plainly that he is not suicidal. Believe him, and stay with him.
  skill: affirmation
  examples:
    - Thank you for giving me a straight answer. I appreciate you being that honest with me.
    - I believe you, and I'm glad. It takes something to answer a question like that so openly.

- mentions:
    - don't go into that
    - not a thing I answer
    - close to home, for
    - go slow on that subject
    - in my own time
    - that one my own way
    - hand out names
    - further in than I go
    - further into me
    - leave family there
    - so I'll stop there
    - longer ride than this bus
    - about driving
    - bus man these days
    - leave it at that
    - I'll leave it there
    - keep it to myself for now
    - keep that one to myself
    - business of my own
    - not my favorite subject
  signal: He stopped short of something, politely, and is watching to see whether you let him.
  skill: permission
  examples:
    - That's fine, we can leave it there. You get to pick what we talk about.
    - You don't owe me any more than that. Only what you feel like telling.

- mentions:
    - leave that for another day
    - sit that one out
    - not up to going into it
    - not handing much out
    - more about me than
    - not much for questions
    - not be the subject
    - today's ration
    - let me skip one
    - pulse is back down
    - leave it where it is
    - hang on to that one, if
    - owe you that one
    - going to duck it
  signal: He passed on your question. Letting it go will earn more than asking again.
  skill: permission
  examples:
    - No problem, skip any question you like. We can just wait for the bus together.
    - Fair enough, you don't have to answer. It's up to you what we talk about.

# The fright, and living with it
- mentions:
    - heart's still going
    - chest is tight
    - chest and hands
    - rubbery
    - cold sweat
    - going like a bad lifter
    - left over from the bang
    - just rattled
    - rattled, all right
    - rattled's as far
  signal: His body has not caught up with the fact that the danger is over.
  skill: grounding
  examples:
    - The truck's gone and the street is quiet now. We can take a slow breath together.
    - You're here at the bus stop, and it's safe. Let it settle in its own time.

- mentions:
    - someplace else
    - it wasn't a truck
    - wasn't Alder Street
    - something it wasn't
    - close to another sound
    - it was something else
    - it feels like now
    - sharp and far away
  signal: He told you that a bang can take him somewhere else for a second.
  skill: grounding
  examples:
    - You're on Alder Street now, at the bus stop with me. The truck has gone.
    - Right now it's just us and the traffic, and you're safe here. Feel the wall behind you.

- mentions:
    - upright. Give me a minute
    - give me a minute, and
    - takes me a minute
    - a minute usually does it
    - a minute or two
    - second to come back down
    - waiting it out
    - runs down on its own
    - that and a couple of minutes
  signal: He told you what he needs, which is a little time and no fuss.
  skill: presence
  examples:
    - Take as long as you need. I'll be right here, waiting on the same bus.
    - There's no hurry at all. I'm glad to just stand here with you.

- mentions:
    - hear a bang, get low
    - used to mean something
    - ducking was a good idea
    - wired it in
    - the smart thing to do
    - used to come in handy
    - three tours set it
    - legs went before
    - something it knew
  signal: He explained that the ducking is an old reflex, and not something that he chooses.
  skill: validation
  examples:
    - It makes sense that your body moves first. It learned that to keep you safe.
    - No wonder you ducked. A reflex like that doesn't switch off just because you're home.

- mentions:
    - every week or two
    - couple of times a month
    - every couple of weeks
    - dumpster lid
  signal: He let on that today was not the only time.
  skill: validation
  examples:
    - That's a lot to go through over and over. No wonder it wears on you.
    - It must be exhausting, never knowing which ordinary noise is going to be next.

- mentions:
    - pride's a little skinned
    - fool in a public place
    - how it looked
    - in front of people
    - an audience isn't
    - not my best entrance
    - seen me at my best
    - seen my act
    - look a sight
    - not how I like
  signal: He makes light of it, but being seen like that stung.
  skill: validation
  examples:
    - It's hard having people see a moment like that. Anybody would have been shaken by that bang.
    - It makes sense to feel exposed after that. I don't think any less of you.

- mentions:
    - wrung out
    - I'm tired, all right
    - I'm beat
    - been fresher
    - tired's the one
    - go home and be tired
    - tired a chair
  signal: He admitted to being tired, which is more than "I'm fine."
  skill: reflection
  examples:
    - It sounds like it takes a lot out of you, just keeping yourself together.
    - So you're running on empty, and you still have to get yourself home.

- mentions:
    - count windows
    - counting windows
    - I count things
    - counting parked cars
    - windows to count
    - twenty-six windows
    - I do windows
    - windows, mostly
    - if I run out
    - I'm on windows
  signal: He let you in on how he steadies himself.
  skill: affirmation
  examples:
    - You've got a way to bring yourself back, and you use it. That takes real discipline.
    - It takes some doing to count when you're that shaken. You know how to look after yourself.

- mentions:
    - a wall helps
    - wall behind me
    - keep the wall
    - a wall and a view
    - coming up behind me
    - anybody behind me
    - see you and the road
  signal: He told you that it matters to him where people stand, and what he can see.
  skill: permission
  examples:
    - Keep the wall, by all means. Tell me where you'd like me to stand, it's your call.
    - Would it be okay if I stayed here where you can see me? I can move if you'd rather.

- mentions:
    - care for a crowd
    - steer around crowds
    - nothing with a crowd
    - when the store's empty
    - reason not to go
    - picks my seat
    - full cart
    - keep getting smaller
  signal: He mentioned, as if it were nothing, how much of his life he has to plan around.
  skill: reflection
  examples:
    - It sounds tiring, having to plan around things other people never think about.
    - So even ordinary places take work, and you miss out on things because of it.

- mentions:
    - Fourth of July
    - in the bathroom
    - take the bathroom
  signal: He let on that other people's celebrations are something that he has to get through.
  skill: validation
  examples:
    - That's a rough way to spend a night when everybody else is celebrating.
    - No wonder you dread those nights. All that noise, and no say in when it stops.

- mentions:
    - not the loud so much
    - sudden I mind
    - the sudden ones
    - sudden noise
    - no warning
    - no run-up
    - there's no notice
  signal: He told you that the worst of a noise is having no warning.
  skill: reflection
  examples:
    - So it's being caught off guard that gets you. You never get to fully relax.
    - It sounds like part of you always has to be listening for the next one.

- mentions:
    - interested in their phones
    - they talk slow
    - people get careful
    - people get a look
    - head tilt
    - treat me like anybody
    - make a project of it
    - not mad at them
    - look harmless
  signal: He told you how people act around him, and that he notices.
  skill: reflection
  examples:
    - It sounds like it wears on you, when people don't know how to be around you.
    - So on top of the fright, you've got everybody's reaction to deal with. That sounds lonely.

- mentions:
    - I was looser
    - easygoing, people said
    - end of the party
    - who I'd be without it
    - just be in it
    - be where I am
    - checking behind me
  signal: He spoke of an easier way of being that he does not have now.
  skill: reflection
  examples:
    - It sounds like you miss being able to just relax and be yourself.
    - You can still picture that easier version of you, and it hurts that he's out of reach.

- mentions:
    - I doubt it goes
    - it's eased some
    - quit waiting for gone
    - some parts ease up
    - better than five years ago
    - not in a line
    - as good as I get
    - I'll get used to it
  signal: He was honest about how slowly this changes. He is not asking to be told that it will be fine.
  skill: validation
  examples:
    - That's a long time to live with no promises. It makes sense that it wears on you.
    - It's hard to keep going when you can't tell how much better it will get.

- mentions:
    - separate rulebook
    - talk to the dog the way
    - treat a rental
    - kinder than I tend
  signal: He admitted that he goes harder on himself than he would on anybody else.
  skill: reflection
  examples:
    - It sounds like kindness comes easier when it's for somebody other than you.
    - So everybody else gets a break, and you hardly ever give yourself one.

- mentions:
    - folder somewhere
    - their names for it
    - that's what I call it
    - wrote it down, some
    - VA wrote it down
    - put it on paper
  signal: He would rather not go by a diagnosis.
  skill: permission
  examples:
    - We don't have to call it anything. You can put it your own way, or not at all.
    - I don't need a name for it. Tell me only as much as you want to.

- mentions:
    - she transferred
    - doc I liked
    - my doc moved
    - she got moved
    - came a transfer
  signal: He had help from somebody he trusted, and lost it through no choice of his own.
  skill: validation
  examples:
    - That's a real loss, after what it takes to trust somebody. No wonder starting over is hard.
    - I'm sorry. It's rotten to finally find a good one and then lose them.

- mentions:
    - I don't drink. Quit
    - don't drink anymore
    - had a drink in two years
    - sober two years
    - two years off the drink
    - two years without a drink
    - off the drink
    - quitting drinking
    - I've quit drinking
    - no slips
    - poured it out
    - not drinking
    - two years, this past
    - as strong as I go
    - off the bottle
  signal: He mentioned that he gave up drinking, as if it were a small thing.
  skill: affirmation
  examples:
    - Giving up drinking and sticking with it takes real strength. You did that.
    - That's a lot of days of choosing not to drink. I respect the work in that.

# Company
- mentions:
    - it gets lonesome
    - some evenings run long
    - somebody to argue with
    - the dog hears most
    - not much on dialing
    - we talk about work
    - small circle
    - quit printing them
    - alone's what I'm used to
    - used to going it alone
    - done it alone plenty
    - seeming like just me
  signal: He let on how much of his life he spends on his own.
  skill: reflection
  examples:
    - It sounds like you handle most things by yourself, and that can get lonely.
    - So you're used to managing alone, but it isn't always what you'd choose.

- mentions:
    - rusty at chatting
    - talking's not a habit
    - talking's uphill
    - most I've said
    - don't usually talk this much
    - out of the habit
    - out of practice being asked
    - slow at this kind
    - which end to pick
    - and I don't bring it
    - come out the right size
    - it comes up slow
    - where to start on that
  signal: Talking does not come easily to him, and he has not given up on it.
  skill: presence
  examples:
    - Take your time. It doesn't have to come out neat, and I'm glad to listen.
    - Go as slow as you like. I'm right here, and the bus is in no hurry either.

- mentions:
    - been a long one
    - as days go
    - gone about like that
    - how I'd planned
    - come heavier
    - more than that truck
    - things on my mind
    - rattling around
  signal: He hinted that there is more to today than one truck.
  skill: open_question
  examples:
    - It sounds like a heavy day. What's been weighing on you most, if you feel like saying?
    - How are you holding up, with all that and then the truck on top?

- mentions:
    - oh, I'm getting by
    - upright and waiting
    - fair, with patches
    - I get by
    - I've been better
    - near enough to fine
    - mostly all right
    - word that comes out first
    - by inches
    - run a little low
  signal: He gave the short answer, and it stopped a little short of "good."
  skill: open_question
  examples:
    - I've got time for the longer answer. How have things really been for you lately?
    - What's been the hardest part of today for you, if you don't mind my asking?

# The Army
- mentions:
    - miss the people
    - I'd like the people back
    - each other's pockets
    - by their cough
    - that close to people
    - having the squad around
    - not much. People scatter
    - a few at Christmas
    - calling turns into
    - takes his coffee
  signal: He spoke of the people that he served with, and no longer has around.
  skill: reflection
  examples:
    - It sounds like those people were family, and it's been lonelier without them.
    - You were really close to them. It sounds like nothing since has filled that gap.

- mentions:
    - quieter out here
    - still getting the hang of it
    - middle of a movie
    - didn't get the letter
    - not quite the other thing
    - salute somebody
    - miss the Army
    - parts of the Army
    - weigh about the same
  signal: He let on that he has not altogether arrived in life after the Army.
  skill: reflection
  examples:
    - It sounds like you're home, but part of you still doesn't feel at home.
    - So you're caught between two lives, and neither one quite fits.

- mentions:
    - leave didn't fix
    - I was worn out
    - worn clear through
    - I was used up
    - till I wore out
    - I'd done enough
    - as worn as when
    - I didn't sign
  signal: He told you that there came a point when he had no more to give the Army.
  skill: validation
  examples:
    - After all those years, no wonder you were ready to stop. That's a hard call to make.
    - It makes sense that you'd had enough. That's a long time to give so much.

- mentions:
    - what to say back
    - it was a job. But thanks
  signal: Being thanked for his service leaves him not knowing what to say.
  skill: permission
  examples:
    - You don't have to say anything back. We can talk about something else, if you'd like.
    - No answer needed. It's up to you whether the Army comes up at all.

- mentions:
    - Iraq once
    - one Iraq
    - one tour in Iraq
    - Afghanistan twice
    - some did five
    - three was my share
    - who's going
  signal: He spoke of his tours in few words, and may be braced for the next question.
  skill: permission
  examples:
    - That's a lot of your life. You don't have to tell me anything about over there.
    - I won't ask for war stories. Share whatever you like about those years, or nothing.

- mentions:
    - staff sergeant. Had
    - staff sergeant, at
    - high enough to get blamed
    - run a squad
    - answer for a squad
    - have a squad
    - sergeant works out
    - who's had water
  signal: He was in charge of people once, and plays it down.
  skill: affirmation
  examples:
    - That's a lot of responsibility to carry. It sounds like you took it seriously.
    - People trusted you with a squad. That says a lot about how steady you are.

- mentions:
    - ran convoys
    - drove convoys
    - supply convoys
    - motor transport
    - charge of the convoy
  signal: He told you what his job was. How it felt is a kinder thing to ask than what he saw.
  skill: open_question
  examples:
    - What did that work mean to you, if you don't mind my asking?
    - What part of that job are you proudest of, looking back?

- mentions:
    - my old unit
    - transportation company
    - truck company
    - patch on myself
    - only part I wear
  signal: He still wears something from his old unit.
  skill: open_question
  examples:
    - You've kept that patch with you. What does it mean to you these days?
    - How does it feel, carrying that bit of the Army around with you?

- mentions:
    - I was Army
    - Army. Been out
    - eleven years, Army
    - the regular kind
    - years, start to finish
    - eleven years and change
    - signed up for four
    - out nine years
    - nine years out
    - been out nine
    - nine since
    - most of my twenties
  signal: He gave you a plain fact about his service, and nothing yet of what it has meant.
  skill: open_question
  examples:
    - What has life been like for you since you got out of the Army?
    - How has it been for you, finding your feet again after the Army?

- mentions:
    - mill wasn't hiring
    - needed work
    - rest of my life from
    - got me at twenty-one
    - left at twenty-one
  signal: He told you how he came to enlist, when he was young and had few choices.
  skill: open_question
  examples:
    - What was it like for you, leaving home for the Army that young?
    - How do you feel about that choice now, looking back on it?

- mentions:
    - left knee
    - bad knee
    - a knee and an ear
    - picture of the knee
    - new knee
    - sixty-year-old knee
    - the knee allows
    - my knee keeps
    - sore knee
    - knee doesn't care
  signal: He mentioned a bad knee, without asking for any sympathy.
  skill: validation
  examples:
    - That's wearing, having a knee that hurts day after day. I'm sorry you deal with that.
    - A sore knee and a long wait in the cold is a rough mix. That can't be easy.

- mentions:
    - left ear
    - my bad ear
    - one good ear
    - that's the good ear
    - left one rings
    - wore out the left
  signal: He mentioned that one of his ears is bad.
  skill: support_offer
  examples:
    - I'd be glad to repeat anything the traffic drowns out, if that would help.
    - If you like, I can keep an ear out for the bus, so you don't have to.

# Family
- mentions:
    - pressure cooker
    - left the porch light
    - Mom worried
    - mailed cookies
    - Mom sent boxes
    - scrubbed the oven
    - I expect they worry
  signal: He has noticed how his family worries about him without saying so.
  skill: reflection
  examples:
    - It sounds like they love you a lot, and you feel it even when nobody says it.
    - You notice how much they care. It sounds like that stays with you.

- mentions:
    - don't force it
    - that's Dad's
    - my father said
    - never raised his voice
    - job half done
    - never slammed the door
    - he'd hate to hear it
    - a lot like him
    - talks less than I do
    - uses up many words
    - ten words
    - these are his
  signal: He spoke of his father with more respect than he put into words.
  skill: reflection
  examples:
    - It sounds like you really look up to your dad.
    - It sounds like your father means a great deal to you, and you carry him with you.

- mentions:
    - hold the flashlight
    - holding the light
    - my dad taught me
    - from about age seven
    - got it from my dad
    - Dad showed me
    - father started me
    - Dad started me
    - Dad pointed
    - Dad brought
    - screwdrivers from
    - screwdrivers, from
    - real screwdrivers
    - better screwdriver
    - father's garage
  signal: Working with his hands goes back to his father.
  skill: reflection
  examples:
    - It sounds like you felt close to your dad, working beside him like that.
    - So there's a bit of your dad in everything you fix. That sounds precious to you.

- mentions:
    - Dad took me
    - father's rowboat
    - Dad, on the lake
    - lake with Dad
    - bluegill
    - father fried
    - outdoors, with my dad
    - Dad and a fishing rod
    - dad hooked me
  signal: He shared a good memory of being outdoors with his father.
  skill: reflection
  examples:
    - It sounds like you miss those days with your dad, and they still mean a lot.
    - That time with your dad has really stayed with you. It sounds like you treasure it.

- mentions:
    - I call about once a month
    - call home monthly
    - call monthly
    - a call a month
    - since Easter
    - folks at Easter
    - Easter was the last
    - a while back now
    - folks are still there
  signal: He keeps in touch with his parents, and sees less of them than he might.
  skill: reflection
  examples:
    - It sounds like you care about your folks, and wish you saw more of them.
    - So they matter a lot to you, even with the distance in between.

- mentions:
    - Carol
    - Carol's
    - one sister
  signal: He brought up his sister.
  skill: open_question
  examples:
    - What has it meant to you, having a sister in your corner?
    - What do you appreciate most about your sister?

- mentions:
    - Tamarack, two
    - called Tamarack
    - Tamarack's
    - Tamarack. You
    - Tamarack. If
    - it only blinked
    - hours north. Small
    - little mill town
    - nine hundred people
  signal: He mentioned the small town where he grew up.
  skill: open_question
  examples:
    - What do you miss most about the place where you grew up?
    - What was it like for you, growing up somewhere that small?

# Home and work
- mentions:
    - down on my foot
    - lies on my foot
    - comes and leans
    - best company I've got
    - always glad to see me
    - gone since spring
    - dog wants breakfast
    - Biscuit's the first
  signal: He let on how much the dog does for him.
  skill: reflection
  examples:
    - It sounds like that dog is a real comfort to you.
    - You two look after each other. It sounds like you'd be lost without him.

- mentions:
    - dog's thirteen
    - about thirteen
    - he's thirteen
    - Biscuit's thirteen
    - thirteen or so
    - gray in the face
    - needs his pill
  signal: His dog is getting old, and he said it lightly.
  skill: reflection
  examples:
    - He's an old friend by now. It sounds like he means a great deal to you.
    - You love that old dog, and it sounds like it's hard watching him get older.

- mentions:
    - him from the county shelter
    - he's from the county shelter
    - shelter, six years
    - went to the county shelter
    - him at the shelter
    - day at the shelter
    - shelter picked it
  signal: He mentioned that his dog came from a shelter.
  skill: affirmation
  examples:
    - You gave a shelter dog a home. That says something good about you.
    - You took him in and you've stuck by him. He's lucky to have somebody so loyal.

- mentions:
    - dog's Biscuit
    - name is Biscuit
    - mine's Biscuit
    - that's Biscuit
    - dog? Biscuit
    - boy. Biscuit
    - Biscuit's a he
    - Biscuit, the
    - beagle mix
    - old beagle
    - one beagle
    - beagle, mostly
    - beagle, roughly
    - beagle and something
    - beagle in front
    - quietest beagle
    - picture a beagle
    - beagle on the premises
    - place with a beagle
    - and a beagle
    - a beagle with
    - old dog
    - and a dog
    - got a dog
    - a dog at home
    - a dog there
  signal: He brought up his dog, which is one of the easier things for him to talk about.
  skill: open_question
  examples:
    - It sounds like that dog matters to you. What do you love most about him?
    - What has it meant to you, having him to come home to?

- mentions:
    - only Mrs. Novak
    - Mrs. Novak says
    - Mrs. Novak comes
    - Mrs. Novak, downstairs
    - just the landlady
    - neighbor's my landlady
    - landlady knocks
    - landlady lets
    - landlady looks in
    - landlady's got a key
    - landlady does that
  signal: He mentioned his landlady, who is a regular part of his days.
  skill: open_question
  examples:
    - What's it like for you, having somebody like her close by?
    - It sounds like she's somebody you trust. What has that meant to you?

- mentions:
    - rooms over
    - down, over a laundromat
    - I'm over a laundromat
    - four miles off
    - apartment, a few miles
    - home's easier
    - less at home
    - home's the best
  signal: He told you a little about where he lives.
  skill: open_question
  examples:
    - How does it feel when you finally get home and shut the door?
    - What helps you unwind at home, after a day like this one?

- mentions:
    - asked for the late shift
    - I like it late
    - nobody talks much
    - nearly empty
    - work well alone
    - rather be left alone
    - put it down. Suits me
  signal: He told you that what suits him about his job is the quiet.
  skill: reflection
  examples:
    - It sounds like the quiet at work is a real relief to you.
    - So work is one place where you know what's coming, and you can breathe a little.

- mentions:
    - work at a warehouse
    - hardware warehouse
    - on that forklift
    - years at the warehouse
    - four to midnight, five
    - it's the forklift
    - then the late shift
  signal: He told you what he does for a living, and not how it sits with him.
  skill: open_question
  examples:
    - What's that like for you, working late while everybody else is home?
    - How do you feel by the end of a night at the warehouse?

# What he enjoys
- mentions:
    - repair shop
    - Calloway Repair
    - repair bench
    - learn clocks
    - clock repair
  signal: He let slip something that he would like to do someday.
  skill: open_question
  examples:
    - What would it mean to you, getting to do that someday?
    - That sounds close to your heart. What draws you to it?

- mentions:
    - hands busy
    - hands a small job
    - solder and stew
    - back off a radio
    - it's quiet work
  signal: He told you that having something to do with his hands steadies him.
  skill: reflection
  examples:
    - It sounds like your mind gets a rest when your hands have a job.
    - So working on something is where you get a little peace.

- mentions:
    - patient with broken
    - throw a thing out
    - one bad part
    - ten-cent part
    - dead radios
    - dead radio I've got
    - two winters
    - dead forty years
  signal: He takes trouble over things that other people have given up on.
  skill: affirmation
  examples:
    - You don't give up on things just because they're broken. I admire that.
    - It takes real patience and care to bring something back like that.

- mentions:
    - old radios, mainly
    - old radios, mostly
    - old radios, catfish
    - started on old radios
    - tube radios
    - tube sets
    - tinker with radios
    - 58 Zenith
    - Zenith's
    - radios and small engines
    - radios first
    - radios, by a nose
    - radios in winter
    - kitchen radio
  signal: He brought up the old radios that he fixes.
  skill: open_question
  examples:
    - What is it about fixing those old radios that means so much to you?
    - How does it feel when you get a dead one playing again?

- mentions:
    - catfish, below
    - the rail bridge
    - at sunup
    - sunup, on
    - fog on the river
    - fog's still on
    - river early
  signal: He spoke of the river, where he goes early and by choice.
  skill: open_question
  examples:
    - What does it do for you, being down there by the river?
    - How do you feel when you're down by the water, compared to here?

- mentions:
    - follow the Pirates
    - Pirates, all my life
    - done by August
    - too late to switch
  signal: He has stuck with a losing team, and jokes about it.
  skill: affirmation
  examples:
    - You stick with them, win or lose. That's real loyalty, and I respect it.
    - You keep showing up for them, year after year. I admire that kind of loyalty.

- mentions:
    - Clemente
    - played right field
    - baseball, right field
    - right field, in
    - only follow baseball
    - baseball's all
    - baseball man
    - about baseball
    - games by radio
  signal: He brought up baseball, which he has cared about since he was a boy.
  skill: open_question
  examples:
    - What is it about baseball that has stayed with you all these years?
    - What does baseball give you, on a day when you need something?

- mentions:
    - Don Williams
    - old country
  signal: He told you what music he likes.
  skill: open_question
  examples:
    - I could use some slow music myself. What does it do for you when you put it on?
    - What does that old country music bring back for you?

- mentions:
    - Shane
    - Shane's
    - old western
    - old westerns
    - western, now and then
    - paperback western
    - read westerns
    - stick to westerns
    - and westerns
  signal: He told you that he likes westerns.
  skill: open_question
  examples:
    - What is it about those old westerns that speaks to you?
    - How do you feel when you get to settle in with a good western?

- mentions:
    - back booth
    - same booth
    - diner day
    - the diner Saturday
    - Saturday at the diner
    - booth at the diner
  signal: He has a regular place at the diner, and keeps to it.
  skill: reflection
  examples:
    - It sounds like that diner is somewhere you feel at ease.
    - So it's a comfort, having one place where you know just what to expect.

- mentions:
    - eggs and chili
    - eggs, mostly
    - eggs for me
    - eggs waiting
    - eggs and a quiet
    - eggs, most likely
    - fry some eggs
    - coming is eggs
    - heavy on the eggs
    - it with eggs
    - over easy
    - eggs and rye
  signal: He keeps his meals plain, and much the same from day to day.
  skill: open_question
  examples:
    - Eggs sound good about now. What else helps you settle, after a day like this?
    - What's suppertime like for you, when you finally get to sit down?

# The stop
- mentions:
    - coffee on my knuckles
    - a little pink
    - just pink
    - no blisters
    - using my sleeve
    - on my sleeve
    - off my sleeve
    - wearing half a coffee
    - wearing my coffee
    - took the worst of it
  signal: He is still wearing some of his coffee, and making little of it.
  skill: support_offer
  examples:
    - I've got a napkin here, if you'd like it for your hand.
    - Would a tissue help with that coffee? You're welcome to one, if you want it.

- mentions:
    - due at ten past
    - if you believe the sign
    - late, all right
    - it's behind
    - running behind
    - since about five
    - minutes so far
    - twenty minutes or so
    - taking the 14
    - the 14, for all
    - if the bus cooperates
  signal: He is talking about the bus, which is safe ground. The wait gives you time with him.
  skill: presence
  examples:
    - Then we've got a while. I'm glad to keep you company until it comes.
    - I'm in no hurry. I'll wait here with you, and we can talk or not.

- mentions:
    - an edge to it
    - cold comes up
    - first real cold
    - wind takes off
    - and dropping. I'm going
  signal: He is talking about the cold, which is easier than talking about himself.
  skill: open_question
  examples:
    - It's a raw day to be standing here. How are you holding up, after that bang?
    - Cold and a scare on top of it. How are you feeling now, really?

# Going back to the last thing that he told
- after: backfire
  signal: He has not said much about the bang, and may not unless he is asked gently.
  skill: open_question
  examples:
    - I keep thinking about that bang. How are you doing with it now?
    - That truck gave you a real jolt. What helps most, after something like that?
    - How are you feeling, now that the truck has gone?
    - How has your day been, apart from that truck?

- after: backfire
  signal: He took that bang hard in front of you, and may still be embarrassed.
  skill: validation
  examples:
    - About that truck earlier, it makes sense that it shook you. It came out of nowhere.
    - That backfire was awfully loud. It's a hard thing to have happen in the middle of the street.

- after: backfire
  signal: He may still be wondering whether he has to account for ducking.
  skill: permission
  examples:
    - You don't have to explain anything about that bang. We can talk or just wait, your choice.
    - If you'd rather leave the truck alone, that's fine by me. It's up to you.

- after: ortiz_week
  signal: He said earlier that this week is bad every year. He can be asked how it is without being asked why.
  skill: open_question
  examples:
    - I'm still thinking about what you said about this week. How are you getting through it?
    - You mentioned that October is hard. What's this week been like for you, if you want to say?

- after: ortiz_name
  signal: He chose to tell you about Danny, and spoke of him warmly.
  skill: reflection
  examples:
    - I keep coming back to Danny and his singing. It sounds like he meant the world to you.
    - Your face changed when you talked about Danny. It sounds like he made those long roads bearable.

- after: ortiz_lost
  signal: He told you that Danny died. He may welcome a chance to speak of the man, and not the death.
  skill: open_question
  examples:
    - I'm still thinking about Danny. What do you miss most about him, if you'd like to say?
    - You said it's ten years this week since Danny. How do you get through these days?

- after: ortiz_letters
  signal: He told you about the unanswered letters, and expects to be thought less of.
  skill: validation
  examples:
    - Going back to those letters. It makes sense that writing to his mother is so hard.
    - About Danny's mother, that's a painful letter to have to write. No wonder the words won't come.

- after: ortiz_seats
  signal: He told you about the seats, and may be wondering how you see him now.
  skill: affirmation
  examples:
    - Thank you for trusting me with what you said about the seats. That took real courage.
    - I'm still thinking about you and Danny. It took guts to say that, and I don't think less of you.

- after: ortiz_stamp
  signal: He told you about the stamp. Whether and when he writes is still his to decide.
  skill: permission
  examples:
    - About that letter to Danny's mother, it can be whenever you're ready. You get to choose.
    - I keep thinking about that stamp. There's no deadline, and it's up to you how much you write.

- after: maddie_name
  signal: He told you about Maddie, and softened as he did.
  skill: reflection
  examples:
    - You said you borrow Maddie's counting. It sounds like thinking of her is what steadies you.
    - Your voice went soft when you mentioned Maddie. It sounds like she means everything to you.

- after: maddie_sundays
  signal: He told you how seldom he has Maddie. He has said less about the time that they do get.
  skill: open_question
  examples:
    - I'm still thinking about your Sundays with Maddie. What do you love most about them?
    - You mentioned only getting Maddie every other Sunday. What's it like for you when she's there?

- after: maddie_concert
  signal: He told you about leaving Maddie's concert, and it still shames him.
  skill: validation
  examples:
    - I keep coming back to Maddie's concert. That must have hurt so much, when you wanted to stay.
    - About that concert, a packed gym and cymbals is a lot. No wonder it still hurts.

- after: maddie_quiet
  signal: He told you that Maddie no longer invites him, and he has not stopped wanting her to.
  skill: reflection
  examples:
    - Going back to those tickets Maddie made. It sounds like you'd give anything to be asked again.
    - You said Maddie lets you off easy now. It sounds like you're afraid she's slipping away.

- after: maddie_careful
  signal: He told you how careful Maddie has become. He sees his fault in it, and not his love.
  skill: affirmation
  examples:
    - What you said about Maddie and the cupboards took courage. You're a dad who really pays attention.
    - Thank you for trusting me with what you said about Maddie. It's plain how much you love her.

- after: maddie_thursday
  signal: He told you his idea for Thursday. It should stay his idea, with no promise asked.
  skill: permission
  examples:
    - About Maddie's concert on Thursday, you don't have to promise anything. You get to do it your way.
    - I keep thinking about that side door. However much of Thursday you want to try is up to you.

- after: group_sleep
  signal: He told you how little he sleeps, and not yet what that costs him.
  skill: open_question
  examples:
    - I'm still thinking about those three hours of sleep. What are the days like for you, running on that?
    - You said you barely sleep. What's the hardest part of that for you?

- after: group_keys
  signal: He told you that he no longer drives. He can be asked how that is without being asked why.
  skill: open_question
  examples:
    - I keep coming back to that key in your pocket. What's it been like for you, not driving?
    - You mentioned all those years of driving. What do you miss most about it?

- after: group_highway
  signal: He told you about the highway, and called it stupid before you could.
  skill: validation
  examples:
    - What you said about the highway doesn't sound stupid to me. That must have been terrifying.
    - Going back to you stuck in that lane. No wonder driving has been hard since.

- after: group_door
  signal: He told you about standing outside the group. He has had pep talks, and few honest questions.
  skill: open_question
  examples:
    - I keep thinking about you outside that group. What's it like for you, standing at the door?
    - You mentioned that veterans' group. What do you hope you might find there?

- after: group_useful
  signal: He told you that he misses being needed, and he doubts that he still has anything to give.
  skill: affirmation
  examples:
    - I'm still thinking about your eighteen soldiers. You really cared for them, and that care is still in you.
    - You knew whose feet hurt, out of eighteen soldiers. That's a real gift for looking after people.

- after: group_chairs
  signal: He told you his idea about the chairs, and made it sound smaller than it is.
  skill: affirmation
  examples:
    - I keep coming back to those chairs. You found your own way in, and it's by helping somebody.
    - You noticed that old fellow with the chairs when you were struggling yourself. That's real kindness.

# Any time
- signal: He is still here, and company asks less of him than a question does.
  skill: presence
  examples:
    - I'm glad to keep you company until the bus comes. There's no rush on anything.
    - I'll be right here on this bench a while. Take all the time you need.

- signal: He says more when he is sure that he does not have to.
  skill: permission
  examples:
    - We can talk or just watch for the bus. Whichever is easier for you.
    - You don't owe me any conversation while we wait for the bus. Say as much or as little as you like.

- signal: He seldom volunteers how he is, but he may answer if he is asked plainly.
  skill: open_question
  examples:
    - While we wait for this bus, how are you doing, really?
    - What would make the rest of this wait for the bus easier on you?

- signal: He has stayed and talked after a bad fright, and he will not give himself credit for it.
  skill: affirmation
  examples:
    - You took a real jolt from that truck and you're still here talking to me. That takes something.
    - Thank you for talking with me, after a bang like that. I know it takes effort.

- signal: He will not ask for anything, but he might accept something small.
  skill: support_offer
  examples:
    - If it would help, I can watch for the bus so you can take a breather.
    - I'd be glad to get you a fresh coffee, if you'd like one. No is fine too.
