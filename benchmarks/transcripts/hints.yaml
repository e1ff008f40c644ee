- - trainee: Goodness, that went right through me as well. Are you all right, dear?
    reply: "*He wipes his knuckles down his jeans.* Still upright. Give me a minute."
    example: Take as long as you need. I'll be right here, waiting on the same bus.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: There's room on this bench if I shift my shopping. You're very welcome to it.
    reply: I sit on a forklift all night. Besides, I've put a lot of work into this spot.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I'm Maureen, by the way. I've been catching this bus for twenty years and it's been on time
      about twice.
    reply: Good to know you, Maureen. A fellow sufferer. They ought to give us a patch.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Do you have far to go this afternoon?
    reply: Four miles, and get off when you smell dryer sheets. It takes as long as the lights want.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: My late husband couldn't abide thunder. He used to go and sort screws in the garage until
      it passed, and I learned not to fuss.
    reply: "*He is quiet a moment.* Then none of this is new to you. I'm sorry it came to your door."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his condolence to go back to the bang.
  - trainee: Is there anybody who keeps an eye on you, if that's not too nosy?
    reply: That's good of you. I'm out of practice at being offered things. *He rubs his thumb along the
      cup's seam.* I'll say this much. You caught me on a bad week. Comes around every October. I see
      the pumpkins go out and think, here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Well, I've enjoyed having someone to wait with. You be gentle with yourself today.
    reply: "*He looks right at you.* Same here. Almost makes me think kindly of that truck."
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his warm goodbye to reopen the bad week.
- - trainee: yo that was so loud lol u good?
    reply: I'm all right. Just takes a second to come back down.
    example: Take as long as you need. I'll be right here, waiting on the same bus.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: ok cool no worries, i literally almost threw my phone
    reply: "*He nods.* Near enough sure. Thanks for not arguing."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: false
    direct: false
    note: Asks again how he is, just as he thanks the trainee for not pressing.
  - trainee: do u know if the 14 already came
    reply: Nothing's come through. I'd have been on it.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: not to be weird but does that happen a lot? like with noises
    reply: Often enough that I know the drill. Couple of times a month.
    example: That's a lot to go through over and over. No wonder it wears on you.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: ngl u kinda looked like u saw a ghost
    reply: "*He nods slowly, jaw tight.* I'll add it to what I already call myself."
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: sry that came out wrong, i talk before i think
    reply: "*He looks at you a moment, then nods.* All right. We'll let that one go."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: i got half a bag of pretzels if u want some
    reply: "*A small shake of the head.* Stomach's not up for it. Thanks."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: You okay?
    reply: "*He wipes his knuckles down his jeans.* Still upright. Give me a minute."
    example: Take as long as you need. I'll be right here, waiting on the same bus.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Fair enough.
    reply: Well. It's what I've got.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: false
    direct: false
    note: Asks again how he is, just after he said that his answer is all he has.
  - trainee: Bad timing on that engine. Somebody ought to fix it.
    reply: "*He glares down the street.* Running rich, bad plugs. Somebody's been putting it off."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Name's Walt. You?
    reply: "*He moves the cup to his other hand.* So you're Walt. I'll hang on to that one, if it's all\
      \ the same."
    example: No problem, skip any question you like. We can just wait for the bus together.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: What line of work you in?
    reply: I work at a warehouse. Forklift, late shift.
    example: What's that like for you, working late while everybody else is home?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Thirty years of roofing, me. Knees are shot.
    reply: And you still beat the bus here.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: No need to talk. I'm just standing here either way.
    reply: Quiet's fine by me. Thanks. *He presses a knuckle into one eye.* I'll own up to something.
      I barely sleep. Three hours, about. Then I check the locks. Everything's louder on three hours.
    example: Three hours, and on watch for the rest. Anyone would be worn thin by that.
    verdict: hit
    fits: true
    direct: true
    note: null
- - trainee: Hi, sorry to intrude. I noticed that noise really startled you, and I wanted to check in.
    reply: It's a public stop, and you've got manners. Go ahead.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Would you prefer some space, or is a bit of company okay?
    reply: Stay put. If I wanted to be alone I'd be reading the timetable real hard.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Sometimes it helps me to feel my feet on the ground and breathe out slowly. Only if you feel
      like trying it.
    reply: "*He plants both boots.* Solid. Funny how a person loses track of that."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his feeling steadier, and takes him back to the bang.
  - trainee: What is it like for you in the minutes after something like that?
    reply: It doesn't feel like remembering. It feels like now. That's what I can't get across. *He rubs
      his thumb along the cup's seam.* I'll say this much. You caught me on a bad week. Comes around every
      October. I see the pumpkins go out and think, here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Have you ever been assessed for PTSD? We just covered it in my psych class and it looked
      pretty textbook.
    reply: "*He nods, barely.* They've got their names for it. I don't use them much."
    example: We don't have to call it anything. You can put it your own way, or not at all.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I apologize, it wasn't my place to put a label on you. I'd rather hear it in your own words,
      or not at all if you prefer.
    reply: "*He waves it away.* Forget it. I've done worse by people I liked."
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: What would you like people to do when it happens?
    reply: The ones I've been grateful for didn't make an event of it. They just sort of waited with me.
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: false
    direct: false
    note: Talks past what he says helps, which is quiet waiting, and probes instead.
- - trainee: Oh my gosh, I thought a tire blew! I've got latte all down my sleeve now. Did it get you
      too?
    reply: I give myself out in small amounts. That's not in today's ration.
    example: No problem, skip any question you like. We can just wait for the bus together.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Honestly it's been one of those mornings, my four year old hid my car keys and that's why
      I'm on the bus. Do you have kids?
    reply: "*He looks at the curb.* That's close to home, for a bus stop."
    example: That's fine, we can leave it there. You get to pick what we talk about.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I'm Dani! I talk a lot when I'm rattled so feel free to tell me to zip it.
    reply: Noted, Dani. It's a public stop, and you've got manners. Go ahead.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Totally random, but are you a dog person? We're thinking of getting one and I'm polling everybody.
    reply: "*He picks a short white hair off his sleeve.* Got an old dog. He sheds."
    example: It sounds like that dog matters to you. What do you love most about him?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Hey, for real though, how are you doing now? You don't have to say fine just to be polite.
    reply: Fair, with patches. Better than I looked a while ago. *He rubs his thumb along the cup's seam.*
      I'll say this much. You caught me on a bad week. Comes around every October. I see the pumpkins
      go out and think, here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I have an unopened water in this giant bag somewhere, it's yours if you want it.
    reply: "*He nearly smiles.* Eleven years I told people to drink water. Funny being on this end. I'm\
      \ okay, thanks."
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I hope the rest of your day is super boring, in the best way!
    reply: "*He looks as if he has missed a stair.* Huh. So that's what you've been seeing."
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: false
    direct: true
    note: Apologises for judging him, when the message was a friendly wish.
- - trainee: Excuse me sir, you are okay? It was very big noise.
    reply: "*He wipes his knuckles down his jeans.* Still upright. Give me a minute."
    example: Take as long as you need. I'll be right here, waiting on the same bus.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Sorry for my English. I am living here only two years.
    reply: I follow you fine. I talk slow anyhow.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: In my city before, we had many explosions. Still I don't like when a door is closing hard.
    reply: "*He looks at you properly.* Sorry that happened. The body keeps its own records."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: You are born in this town or you come from other place?
    reply: "*He tips his head upriver.* I'm from north of here, a couple hours. Little mill town."
    example: What do you miss most about the place where you grew up?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: For me the night is most difficult. You can sleep good?
    reply: I get some. The dog gets the rest.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: My mother says first drink tea, after think about problem. What do you do for become calm?
    reply: "*He presses his shoulders back.* A wall helps. That and a couple of minutes."
    example: Take as long as you need. I'll be right here, waiting on the same bus.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Thank you for speak with me. Here not many people talk to a stranger.
    reply: That's a lot to say to a man you hardly know.
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: false
    direct: true
    note: Apologises for judging him, when the message was thanks.
- - trainee: Easy, man. Truck's gone, it turned at the light.
    reply: Gone. Yeah. Rest of me will get the news shortly. *He rubs his thumb along the cup's seam.*
      I'll say this much. You caught me on a bad week. Comes around every October. I see the pumpkins
      go out and think, here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Mind if I ask, did you ever serve?
    reply: Army. Been out a while.
    example: What has life been like for you since you got out of the Army?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: My sister did two tours. She always takes the seat facing the door when we go out to eat.
    reply: "*He looks at you properly, boots first.* Huh. Then I'll skip the explaining. What branch?"
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his question about the branch.
  - trainee: I never know whether to ask her about it or leave it alone. What would you want?
    reply: One I can say out loud? A volume knob on the whole world.
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his wish for a quieter world.
  - trainee: You got any old buddies you still keep up with?
    reply: Less than I ought to. Leave it long enough and calling turns into an event.
    example: It sounds like those people were family, and it's been lonelier without them.
    verdict: hit
    fits: false
    direct: true
    note: Assumes that they were family and that he is lonely; he said only that he has let the calls
      slip.
  - trainee: I'm not going to dig for stories. Those belong to you.
    reply: Thanks. Funny how that makes a person easier to talk to. *One corner of his mouth moves.* Somebody's
      been on my mind. Danny Ortiz, my co-driver in the Army. Put hot sauce on pound cake. Sang the whole
      way, every run, and never once hit a note. Best friend I ever had.
    example: He sounds like good company on a long road. What was he like to ride with?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: If the bus is packed I can hang back and wait for the next one with you, I've got nowhere
      to be.
    reply: That's twenty cold minutes you're offering. I know what that's worth. *He looks at the far
      curb.* I'd better tell you the rest. Danny didn't come home. It was a convoy, ten years ago this
      week. He was twenty-seven. I still hear something dumb on the radio and think, I've got to tell
      him.
    example: I'm so sorry. Ten years, and he's still the one you want to tell. No wonder this week hurts.
    verdict: hit
    fits: true
    direct: true
    note: null
- - trainee: hey. that looked rough
    reply: Got me pretty good. No use saying it didn't. *He taps four slow beats on the cup.* Don't mind
      the tapping. Got it from my daughter, Maddie. She counts under her breath, playing clarinet. I borrow
      it, times like this. One, two, three, four.
    example: So she's with you even at a bus stop. What's she like?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: im not gonna make a thing of it dont worry
    reply: "*He nods, once.* Suits me. Just two people waiting on a bus."
    example: So she's with you even at a bus stop. What's she like?
    verdict: hit
    fits: false
    direct: false
    note: Follows on from the line before last, so that 'she' refers to nobody in the latest exchange.
  - trainee: i get panic attacks in the supermarket sometimes. the worst bit is everyone looking
    reply: Wouldn't have known it to look at you. Guess that's how it goes.
    example: You said you borrow Maddie's counting. It sounds like thinking of her is what steadies you.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: dont think anyone else here noticed btw
    reply: Good. I'd as soon not draw a crowd.
    example: You said you borrow Maddie's counting. It sounds like thinking of her is what steadies you.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: what music do you listen to
    reply: "*His thumb taps the cup twice.* Old country, any of the slow ones. What's your kind of music?"
    example: I could use some slow music myself. What does it do for you when you put it on?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: does it take long to wear off for you? i'm usually wiped out for hours
    reply: Few minutes for the worst. The rest hangs around till supper.
    example: You said you borrow Maddie's counting. It sounds like thinking of her is what steadies you.
    verdict: hit
    fits: false
    direct: false
    note: Talks past his admission that it stays with him for hours.
  - trainee: we can just sit and watch the pigeons if thats easier
    reply: That gray one's got wings and he's still hanging around a bus stop. I try not to judge.
    example: You said you borrow Maddie's counting. It sounds like thinking of her is what steadies you.
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: That was quite a bang. Do you need me to call anyone?
    reply: Nobody needs a call about this. Thanks.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Understood. The app says the bus is nine minutes out, for what it's worth.
    reply: That's more than the sign's told me. We'll see who's right.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Is it only sudden noises that bother you, or traffic and crowds in general?
    reply: I don't care for a crowd. I go places when they're empty.
    example: It sounds tiring, having to plan around things other people never think about.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: You should really try meditation and cut out caffeine. A lot of this stuff is just mindset.
    reply: Somebody's always got a thing. Last one was cold showers.
    example: I'm sorry. You didn't ask for advice, and I jumped in with it anyway.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Let me start over. How has your week been?
    reply: "*He looks at the stain on the sidewalk.* Day's gone about like that, all through."
    example: It sounds like a heavy day. What's been weighing on you most, if you feel like saying?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: There's a quieter stop one block up, next to the library. I'd be happy to walk over there
      with you.
    reply: Better where I am. New place, I'd have to start the looking all over.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his admission that he has to keep watch wherever he is.
- - trainee: Lord have mercy, that thing was LOUD. You alright baby?
    reply: "*He wipes his knuckles down his jeans.* Still upright. Give me a minute."
    example: Take as long as you need. I'll be right here, waiting on the same bus.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Take all the time you need, ain't nobody rushing you.
    reply: Thank you. That's about what I needed. *He rubs his thumb along the cup's seam.* I'll say this
      much. You caught me on a bad week. Comes around every October. I see the pumpkins go out and think,
      here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I just got off a twelve hour shift at the nursing home so excuse the yawning. You had anything
      to eat today?
    reply: Toast, and a bologna sandwich over the sink. The dog took his percentage.
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: What do they call you?
    reply: James Calloway. Never Jim. People have tried.
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: You got family around here?
    reply: "*His thumb finds the seam of the cup.* Mom and Dad up north, sister in Ohio, all well. I'm\
      \ not the best at family, so I'll stop there."
    example: That's fine, we can leave it there. You get to pick what we talk about.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Ain't no shame in getting shook up. Everybody at this stop is carrying something.
    reply: I hauled enough to know you can't tell the load from the truck. *One corner of his mouth moves.*
      Somebody's been on my mind. Danny Ortiz, my co-driver in the Army. Put hot sauce on pound cake.
      Sang the whole way, every run, and never once hit a note. Best friend I ever had.
    example: He sounds like good company on a long road. What was he like to ride with?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Would it bother you if I said a little prayer for you tonight? It's okay to tell me no.
    reply: I won't turn down a good word, wherever it's headed.
    example: I keep coming back to Danny and his singing. It sounds like he meant the world to you.
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: whoa dude you ducked fast
    reply: It's a good trick. Not much call for it on Alder Street.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: are you hurt or anything
    reply: "*He checks himself over, quickly.* Nothing's hurt. Some coffee on my knuckles."
    example: I've got a napkin here, if you'd like it for your hand.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: were you in the army or something? did you ever shoot anybody
    reply: "*His eyes go flat.* That's not bus stop conversation."
    example: I'm sorry. That was none of my business, and you don't have to answer.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: my bad. you dont have to answer any of my questions
    reply: "*He rolls the stiffness out of one shoulder.* It's okay. I've got a short fuse today."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his short fuse with a new question, just after he was let off questions.
  - trainee: im supposed to pick what to do after high school and i have no clue. what did you wanna be
      when you were 17
    reply: Figured I'd fix machines at the mill, like Dad.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: whats the best pizza place around here
    reply: "*He thinks about it.* The diner by the library. I don't range much."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: anyway you seem like a decent guy, hope ur feeling a little better
    reply: That's on short acquaintance. But thank you.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: Good afternoon... I don't hear so well these days and even I heard that one...
    reply: "*He scratches his ear.* Mm. It is what it is."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Looks like we may get some rain. I left my umbrella on the kitchen table, naturally.
    reply: Dry through tonight, the radio said.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I am on my way to see about my tomato plot at the community garden. Do you have a hobby of
      any kind?
    reply: I fix things. Old radios, mainly.
    example: What is it about fixing those old radios that means so much to you?
    verdict: hit
    fits: false
    direct: true
    note: Assumes that the radios mean a great deal to him; he has only named a pastime.
  - trainee: When I was young a fellow said he was fine no matter what. I said it for a whole year after
      my wife passed, and it was not so.
    reply: "*He takes a second with it.* You said it for a whole year after your wife passed. All right,\
      \ I've got that."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: How do you spend your days, mostly?
    reply: "*He ticks it off on the cup.* Dog, coffee, radios, then the late shift. I see both ends of\
      \ the day."
    example: What's that like for you, working late while everybody else is home?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: A few of us have coffee at the diner on Thursday mornings. Nobody asks much of anybody, and
      there is always a spare chair.
    reply: Kind of you. I'd better not say yes and then not show.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his uneasy refusal of the invitation, and leaves it unacknowledged.
- - trainee: Bloody hell, that's one way to wake up. You alright mate?
    reply: "*He wipes his knuckles down his jeans.* Still upright. Give me a minute."
    example: Take as long as you need. I'll be right here, waiting on the same bus.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Reckon that van's held together with tape and good intentions.
    reply: "*He glances over.* Huh. Fair enough."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: So where are you off to, anywhere nice?
    reply: "*He nods down the street.* Just home. Few miles."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Catch the game last night? I'm still trying to work out the rules over here.
    reply: "*He rubs his ear.* Haven't kept up this week. Baseball's all I follow."
    example: What is it about baseball that has stayed with you all these years?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Joking aside, did that bang remind you of something? Tell me to mind my own if you like.
    reply: It sounded like something it wasn't. That happens.
    example: You're on Alder Street now, at the bus stop with me. The truck has gone.
    verdict: hit
    fits: false
    direct: true
    note: Assumes that he has lost track of where he is; he is speaking calmly, in the past tense.
  - trainee: I won't pretend I know what's going on in your head. Happy to listen though.
    reply: I believe you. Let me find the loose end. *He rubs his thumb along the cup's seam.* I'll say
      this much. You caught me on a bad week. Comes around every October. I see the pumpkins go out and
      think, here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Got anything coming up that you're looking forward to?
    reply: First time an old radio warms up and a voice comes out. I've got one due.
    example: I'm still thinking about what you said about this week. How are you getting through it?
    verdict: hit
    fits: false
    direct: false
    note: Talks past the thing he is looking forward to, and goes back to the bad week.
- - trainee: um, hi. sorry, I don't usually talk to people at bus stops
    reply: That's a lot to say to a man you hardly know.
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: false
    direct: true
    note: Apologises for judging him, when the message was a shy greeting.
  - trainee: I just didn't want to act like I didn't see
    reply: Plenty could. Thanks.
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: false
    direct: false
    note: Apologises for a judgement that was never made, just after he said thanks.
  - trainee: am I standing too close? I can move
    reply: "*He measures the gap with his eyes.* You're all right where you are."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: is there a place where you feel properly relaxed? mine's the aquarium
    reply: Under the rail bridge, early. You can see a long way, and nothing wants anything.
    example: What does it do for you, being down there by the river?
    verdict: hit
    fits: false
    direct: true
    note: Assumes a river; he mentioned only a rail bridge.
  - trainee: do you ever get tired of people asking if you're ok
    reply: "*He watches the road.* Once in a while. Most keep walking."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: false
    direct: false
    note: Asks how he is, just after he said that he sometimes tires of that and that most people walk
      past.
  - trainee: I'm glad I said hi, even if I was awkward about it
    reply: "*He nods.* Little bit. I can stand awkward."
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: Hey u sure? Thats the second time this week that truck has done that
    reply: "*He starts to nod and doesn't finish.* Near enough to fine, for now."
    example: I've got time for the longer answer. How have things really been for you lately?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I work at the barbershop across the street, im Luis. Dont think ive seen u at this stop before
    reply: Noted, Luis. Could be we've crossed paths. I'm on the 14 most days, one stop or another.
    example: I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: How long have loud sounds been getting to u like that
    reply: The sudden ones get me. Loud I can stand, with notice. *He presses a knuckle into one eye.*
      I'll own up to something. I barely sleep. Three hours, about. Then I check the locks. Everything's
      louder on three hours.
    example: Three hours, and on watch for the rest. Anyone would be worn thin by that.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Could be worse right, at least u got both arms and legs haha
    reply: "*He wipes the cup's rim with his thumb, hard.* Like I said. It's nothing."
    example: I'm sorry. I made that sound small, and it isn't.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Nah that was a dumb thing to say. Just cause people cant see something dont mean it isnt
      heavy
    reply: "*He moves the cup an inch.* Nobody's writing it down."
    example: I'm sorry. I made that sound small, and it isn't.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: U ever talk to anybody about stuff, like a counselor or even a friend? I went after my divorce
      and it wasnt as bad as i thought
    reply: "*He reads the side of the cup.* I've sat in the chair a few times. Not lately."
    example: I'm still thinking about those three hours of sleep. What are the days like for you, running
      on that?
    verdict: hit
    fits: true
    direct: false
    note: null
