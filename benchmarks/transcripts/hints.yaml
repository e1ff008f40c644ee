- - trainee: That was really loud, it made me jump too. Did any of the coffee burn your hand?
    reply: "*He opens and closes the hand once.* Stings some. It works."
    example: Okay. I'll stay right here with you, and we can go at your pace.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I'm Priya, by the way. Is it okay if I wait here with you?
    reply: Well, hello, Priya. I wouldn't mind the company. You'll block some of the wind, too.
    example: I hear you. I'm in no hurry, and I'm happy to keep you company.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I've got some tissues in my bag if you want them for your sleeve.
    reply: "*He holds out the sticky hand.* Somebody around here came prepared. Thank you."
    example: I'm glad to be here with you. There's no rush, and I'm listening if there's more.
    verdict: hit
    fits: false
    direct: false
    note: Offers to hear more when he has told nothing, and has only said thanks for the tissues.
  - trainee: I'm a nursing student so I'm always carrying half a pharmacy around lol
    reply: I never met anybody in that line who got to sit down for lunch. Consider yourself off duty
      here.
    example: Anyway, I'm doing all the talking. That truck gave you a real jolt. What helps most, after
      something like that?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Have you ever been assessed for PTSD? We just covered it in class.
    reply: I don't wear a label. It's a plain jacket, apart from the patch.
    example: I'm sorry, that came out wrong. I didn't mean to upset you.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Sorry, that was way too personal. You're not my patient and you don't have to answer.
    reply: "*He rolls the stiffness out of one shoulder.* It's okay. I've got a short fuse today."
    example: I'm glad to be here with you. There's no rush, and I'm listening if there's more.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: How has your day been, apart from the truck?
    reply: As days go, I wouldn't order it again. *He rubs his thumb along the cup's seam.* I'll say this
      much. You caught me on a bad week. Comes around every October. I see the pumpkins go out and think,
      here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: It sounds like it takes a lot of energy just getting through an ordinary afternoon sometimes.
    reply: Yeah. The kind of tired a chair doesn't fix. *One corner of his mouth moves.* Somebody's been
      on my mind. Danny Ortiz, my co-driver in the Army. Put hot sauce on pound cake. Sang the whole way,
      every run, and never once hit a note. Best friend I ever had.
    example: He sounds like good company on a long road. What was he like to ride with?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Is there anything that usually helps you settle afterwards?
    reply: I count things. Windows, parked cars. And an ordinary voice nearby doesn't hurt. *He looks
      at the far curb.* I'd better tell you the rest. Danny didn't come home. It was a convoy, ten years
      ago this week. He was twenty-seven. I still hear something dumb on the radio and think, I've got
      to tell him.
    example: I'm so sorry. Ten years, and he's still the one you want to tell. No wonder this week hurts.
    verdict: hit
    fits: true
    direct: true
    note: null
- - trainee: um hi. you dropped your lid
    reply: All I dropped was coffee. Thanks for checking.
    example: That was a truck backfiring, and it's gone now. Take whatever time you need.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: that truck was so loud lol
    reply: "*He breathes out through his nose.* That one carried."
    example: Yeah, I hear you. How are you feeling, now that the truck has gone?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: i dont think anyone else really saw btw
    reply: That's a lot to say to a man you hardly know.
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: false
    direct: true
    note: Apologises for judging him, but the message was a reassurance and judged nothing.
  - trainee: sorry im not great at talking to people
    reply: Same here. We can take it in shifts.
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: false
    direct: false
    note: Apologises for a judgement that never happened, after a friendly reply.
  - trainee: do u know if the 14 already came
    reply: Nothing's come through. I'd have been on it.
    example: I see. That truck gave you a real jolt. What helps most, after something like that?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: were you like in the army or something? did u ever get shot
    reply: "*His eyes go flat.* That's not bus stop conversation."
    example: I'm sorry. That was none of my business, and you don't have to answer.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: omg sorry that was a dumb thing to ask
    reply: "*He looks at you a moment, then nods.* All right. We'll let that one go."
    example: Okay. I'll stay right here with you, and we can go at your pace.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: my cousin doesnt like fireworks, we just stay in and play mario kart with him
    reply: "*He nods, eyes on the road.* Then you've seen it from the other chair."
    example: Yeah, I hear you. I keep thinking about that bang. How are you doing with it now?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: do you have a dog or anything
    reply: "*He picks a short white hair off his sleeve.* Got an old dog. He sheds."
    example: What has it meant to you, having him to come home to?
    verdict: hit
    fits: true
    direct: true
    note: null
- - trainee: Goodness, what a racket! They ought to take that old heap off the road.
    reply: "*He breathes out through his nose.* That one carried."
    example: Anyway, I'm doing all the talking. That truck gave you a real jolt. What helps most, after
      something like that?
    verdict: hit
    fits: false
    direct: false
    note: Claims to be doing all the talking after a single remark.
  - trainee: And there goes your coffee, too. Three dollars a cup these days, it's a crying shame.
    reply: "*He gives his wet cuff a shake.* This jacket's had worse."
    example: Yeah, I hear you. How are you feeling, now that the truck has gone?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I'm Dolores. Thirty-one years in the school cafeteria, so I've seen a spill or two. What
      do they call you?
    reply: Dolores. Got it. The name is James.
    example: Thanks for putting up with my questions. How has your day been, apart from that truck?
    verdict: hit
    fits: false
    direct: false
    note: Thanks him for putting up with questions when only his name has been asked.
  - trainee: Isn't it bitter for October? I had to bring my geraniums in on Sunday.
    reply: "*He rubs his eyebrow with a thumb.* Head's not all the way back yet. Don't go by me."
    example: No problem, I won't push. It's completely up to you.
    verdict: hit
    fits: false
    direct: false
    note: Backs off as if he had refused something, when he said that he is still shaken.
  - trainee: My late husband Walt was in Vietnam. He always had to sit facing the door in restaurants,
      and I never minded one bit.
    reply: "*He nods, eyes on the road.* Then you've seen it from the other chair."
    example: Yeah, I hear you. That truck gave you a real jolt. What helps most, after something like
      that?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Well, they do say time heals all wounds, dear.
    reply: That's been the forecast for nine years.
    example: I'm sorry, that was an empty thing to say. You deserved better than a stock phrase.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Have you got family close by?
    reply: "*He looks down the street.* Folks are up north, sister's in Ohio. We get along. I'll leave\
      \ family there."
    example: I'm sorry, that was an empty thing to say. You deserved better than a stock phrase.
    verdict: hit
    fits: false
    direct: false
    note: The apology is a turn late, so it seems to call the question about family a stock phrase.
  - trainee: Listen to me rattling on. You talk if you like, or don't, I'm glad of the company either
      way.
    reply: That's mostly me not talking. It gets mistaken for things.
    example: I hear you. I'm in no hurry, and I'm happy to keep you company.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Would you care for a butterscotch? I have a whole purse full.
    reply: "*A small shake of the head.* Stomach's not up for it. Thanks."
    example: Thanks for putting up with my questions. That truck gave you a real jolt. What helps most,
      after something like that?
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: Hey man, you good? Let me grab that cup.
    reply: I'm all right. Just takes a second to come back down.
    example: There's no hurry at all. I'm glad to just stand here with you.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: There's a place right across the street, I can get you another one. How do you take it?
    reply: That's good of you. I'm out of practice at being offered things. *He rubs his thumb along the
      cup's seam.* I'll say this much. You caught me on a bad week. Comes around every October. I see
      the pumpkins go out and think, here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: You should try box breathing. In for four, hold for four, out for four. Works every time.
    reply: "*He regards you over the cup.* All this time, and that's all it took."
    example: I'm sorry. You didn't ask for advice, and I jumped in with it anyway.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Does that happen a lot with loud noises?
    reply: "*He rubs his knuckles.* One that size, every week or two. Little ones most days."
    example: I'm sorry. You didn't ask for advice, and I jumped in with it anyway.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: The VA has programs for this, you just need to call them and get on the list.
    reply: "*He nods slowly.* I know where some of it is. But thanks."
    example: Yeah, I hear you. You mentioned that October is hard. What's this week been like for you,
      if you want to say?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Ok, I'm doing the thing my wife hates where I try to solve everything. My bad.
    reply: "*He shakes his head.* No need."
    example: Well, that's enough from me. I'm still thinking about what you said about this week. How
      are you getting through it?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I do HVAC, been on roofs since six this morning. What line of work are you in?
    reply: "*He mimes a lever with two fingers.* I move pallets at a hardware warehouse. Nights, mostly."
    example: How do you feel by the end of a night at the warehouse?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: That can't be easy.
    reply: It is hard. Kind of a relief to have that agreed on. *One corner of his mouth moves.* Somebody's
      been on my mind. Danny Ortiz, my co-driver in the Army. Put hot sauce on pound cake. Sang the whole
      way, every run, and never once hit a note. Best friend I ever had.
    example: He sounds like good company on a long road. What was he like to ride with?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: So what would actually be useful, if anything?
    reply: "*He looks mildly surprised at the answer.* This, I think. Standing here, talking like people."
    example: Thank you for giving me a real answer. You didn't have to, and I appreciate it.
    verdict: hit
    fits: true
    direct: true
    note: null
- - trainee: Okay. Take whatever time you need.
    reply: Good thing. Time's the one thing this stop's got. *He taps four slow beats on the cup.* Don't
      mind the tapping. Got it from my daughter, Maddie. She counts under her breath, playing clarinet.
      I borrow it, times like this. One, two, three, four.
    example: So she's with you even at a bus stop. What's she like?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I can stay here or give you some room, whichever you'd prefer.
    reply: Thanks. Most people come closer. Right there's fine. *He looks off toward the river.* I'll
      tell you how it stands with Maddie. She lives across town with her mom. Karen, my ex. I get every
      other Sunday. I buy her cereal, and it goes stale in between.
    example: It sounds like you miss her on all the days in between.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: It came out of nowhere.
    reply: "*He rubs behind one ear.* It's the no warning I object to. A man could at least honk first."
    example: You mentioned only getting Maddie every other Sunday. What's it like for you when she's there?
    verdict: hit
    fits: false
    direct: false
    note: Jumps to Maddie with no acknowledgement of what he has just said about being startled.
  - trainee: Sometimes the body reacts before we get any say in it.
    reply: That's it. I know better, and it makes no difference at all.
    example: Anyway, I'm doing all the talking. You mentioned only getting Maddie every other Sunday.
      What's it like for you when she's there?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his frustration, and claims to be doing all the talking when he has said more.
  - trainee: What's it like for you, having people around when that happens?
    reply: "*He looks for the words.* It doesn't feel like remembering. It feels like now. That's what\
      \ I can't get across."
    example: You're on Alder Street now, at the bus stop with me. The truck has gone.
    verdict: hit
    fits: false
    direct: true
    note: Grounds him as if he were in a flashback, when he is explaining one and wants to be understood.
  - trainee: Mm. I'm listening.
    reply: "*He nods.* That's most of my vocabulary, right there."
    example: Well, that's enough from me. You mentioned only getting Maddie every other Sunday. What's
      it like for you when she's there?
    verdict: hit
    fits: false
    direct: false
    note: Says that is enough from the trainee, who has only said that they are listening.
  - trainee: I can't know what that's been like, but I'd be glad to hear as much or as little as you want
      to tell me.
    reply: "*He looks over.* I'd as soon you never found out. Thank you."
    example: Anyway, I'm doing all the talking. I'll be right here on this bench a while. Take all the
      time you need.
    verdict: hit
    fits: false
    direct: false
    note: Brushes past his heartfelt thanks, and claims to be doing all the talking when he has said more.
  - trainee: Who do you feel most like yourself with these days?
    reply: My dad. Thirty years of being called out at three in the morning, and he never slammed the
      door going.
    example: I see. You mentioned only getting Maddie every other Sunday. What's it like for you when
      she's there?
    verdict: hit
    fits: false
    direct: false
    note: Passes over what he has just offered about his father, to ask about Maddie.
  - trainee: Thank you for talking with me. You didn't have to.
    reply: I got the better end of it, I think.
    example: Well, that's enough from me. You mentioned only getting Maddie every other Sunday. What's
      it like for you when she's there?
    verdict: hit
    fits: false
    direct: false
    note: Talks past his warm remark, and winds up a speech that the trainee never made.
- - trainee: u ok
    reply: "*He wipes his knuckles down his jeans.* Still upright. Give me a minute."
    example: There's no hurry at all. I'm glad to just stand here with you.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: loud af
    reply: "*He breathes out through his nose.* That one carried."
    example: Yeah, I hear you. How are you feeling, now that the truck has gone?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: napkin?
    reply: I'll take it, and obliged. Didn't come equipped.
    example: Thanks for putting up with my questions. How has your day been, apart from that truck?
    verdict: hit
    fits: false
    direct: false
    note: Thanks him for putting up with questions after only a brief check and the offer of a napkin.
  - trainee: np
    reply: Good of you.
    example: Anyway, I'm doing all the talking. I keep thinking about that bang. How are you doing with
      it now?
    verdict: hit
    fits: false
    direct: false
    note: Claims to be doing all the talking when the trainee has said barely six words.
  - trainee: where u headed
    reply: "*He nods down the street.* Just home. Few miles."
    example: I see. That truck gave you a real jolt. What helps most, after something like that?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: just try not to think abt it
    reply: I wasn't thinking. Thinking showed up about a minute late.
    example: I'm sorry, that came out wrong. I didn't mean to upset you.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: sry. not helpful
    reply: It's all right. Nothing broke.
    example: I'm sorry, that came out wrong. I didn't mean to upset you.
    verdict: hit
    fits: false
    direct: false
    note: Apologises again for what he has just forgiven.
  - trainee: that sucks man
    reply: "*He nods once.* It's not easy. I don't generally say so."
    example: I hear you. I'm in no hurry, and I'm happy to keep you company.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: im around if u wanna talk, bus is late anyway
    reply: That I can do. *His shoulders lower.* It's about my best subject.
    example: I'm glad to be here with you. There's no rush, and I'm listening if there's more.
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: No explanation needed. Truck's gone, went up past the light.
    reply: A truck. Right. Helps to hear it out loud. *He rubs his thumb along the cup's seam.* I'll say
      this much. You caught me on a bad week. Comes around every October. I see the pumpkins go out and
      think, here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Name's Ray. Navy, eight years, mostly fixing pumps. You serve?
    reply: Okay, Ray. Army. Been out a while.
    example: What has life been like for you since you got out of the Army?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: What was your job?
    reply: Trucks. I ran supply convoys.
    example: What part of that job are you proudest of, looking back?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: How long you been home?
    reply: "*He shifts his weight to the other boot.* Fifteen, twenty minutes so far."
    example: Then we've got a while. I'm glad to keep you company until it comes.
    verdict: hit
    fits: false
    direct: true
    note: Having waited twenty minutes does not mean a long wait ahead, and the trainee had asked about
      coming home.
  - trainee: Took me a good while to get used to grocery stores again. Forty kinds of cereal.
    reply: "*He nods.* I go in with a list and get out quick."
    example: Yeah, I hear you. You mentioned that October is hard. What's this week been like for you,
      if you want to say?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: You keep up with any of your old crew?
    reply: "*He straightens the edge of the patch.* I hear from a few at Christmas. That's about it."
    example: It sounds like those people were family, and it's been lonelier without them.
    verdict: hit
    fits: false
    direct: true
    note: Assumes that they were family and that he is lonely. He said only that he seldom hears from
      them.
  - trainee: Lose anybody over there?
    reply: I don't go into that. Not this soon.
    example: You don't owe me any more than that. Only what you feel like telling.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Shouldn't have asked that. Leave it where it is.
    reply: You didn't know where the edges were. I don't post signs.
    example: I hear you. I'm in no hurry, and I'm happy to keep you company.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Got a thermos here. It's bad coffee but it's hot, and you're welcome to it.
    reply: That's kind, on a day this cold. You drink it. Half's about all I can be trusted with.
    example: Well, that's enough from me. You mentioned that October is hard. What's this week been like
      for you, if you want to say?
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: Excuse me sir, you are alright? The coffee was very hot?
    reply: Hot enough to notice. Not enough to do damage.
    example: Okay, thanks for telling me. That truck gave you a real jolt. What helps most, after something
      like that?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Please, here is place on the bench, I move my bag.
    reply: I'll stand, thanks. I like this wall.
    example: Yeah, I hear you. How are you feeling, now that the truck has gone?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Is no shame. Everybody is surprise from this noise
    reply: I'd say the same of anybody else. It's slow getting around to me. *He taps four slow beats
      on the cup.* Don't mind the tapping. Got it from my daughter, Maddie. She counts under her breath,
      playing clarinet. I borrow it, times like this. One, two, three, four.
    example: So she's with you even at a bus stop. What's she like?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I am in this city only one year. You live here long time?
    reply: "*He looks down the block.* Nine years now. It had jobs, and home didn't."
    example: Okay, thanks for telling me. You said you borrow Maddie's counting. It sounds like thinking
      of her is what steadies you.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: In my country October is still warm, here I wear already two jacket
    reply: "*He tips his head at the back of the shelter.* Less wind along the wall. It's worth about\
      \ a sweater."
    example: Yeah, I hear you. Your voice went soft when you mentioned Maddie. It sounds like she means
      everything to you.
    verdict: hit
    fits: false
    direct: false
    note: Leaps from the wind to a softened voice and a depth of feeling that he has not shown.
  - trainee: You must drink tea, not coffee. Coffee is making the nerves more bad.
    reply: "*He looks at the sidewalk.* I just cut back by half."
    example: I'm sorry. You didn't ask for advice, and I jumped in with it anyway.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: What you like to do when you have free day?
    reply: "*He looks at the black under one thumbnail.* Tinker with radios. Fish, when it's warmer."
    example: How does it feel when you get a dead one playing again?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I think you are carrying many things and not telling to people.
    reply: "*Very quietly.* We're done."
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: We can also only sit quiet. For me this is fine.
    reply: "*One nod.* Good."
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: false
    direct: false
    note: The apology is a turn late, so it seems to be for the offer of quiet that he has just accepted.
- - trainee: Oh no, your coffee!! Here, I have baby wipes, I literally never leave the house without them
    reply: "*He looks into the cup.* Half left. It wasn't much good whole."
    example: Anyway, I'm doing all the talking. That truck gave you a real jolt. What helps most, after
      something like that?
    verdict: hit
    fits: false
    direct: false
    note: Claims to be doing all the talking after a single message.
  - trainee: Please don't be embarrassed, I walked around all morning with oatmeal in my hair 😅
    reply: "*He takes a second with it.* You walked around all morning with oatmeal in your hair. All\
      \ right, I've got that."
    example: Yeah, I hear you. How are you feeling, now that the truck has gone?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I'm on my way to get my two from daycare. Do you have kids?
    reply: "*He looks at the curb.* That's close to home, for a bus stop."
    example: You don't owe me any more than that. Only what you feel like telling.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Your hands look freezing, do you want to switch so you're out of the wind?
    reply: Yeah. That fits. *He presses a knuckle into one eye.* I'll own up to something. I barely sleep.
      Three hours, about. Then I check the locks. Everything's louder on three hours.
    example: Three hours, and on watch for the rest. Anyone would be worn thin by that.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: At least it was only a truck, right? Could've been so much worse!
    reply: I can tell you the make and what's wrong with it. Doesn't help.
    example: I'm sorry. I made that sound small, and it isn't.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Ugh, that came out wrong. It obviously didn't feel like only a truck and I'm sorry.
    reply: "*He lifts two fingers off the cup.* No harm that'll last."
    example: I'm glad to be here with you. There's no rush, and I'm listening if there's more.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: Are you sleeping okay? Everything's so much harder when you're tired
    reply: Three hours is the going rate. Last night was no bargain.
    example: Okay. I'll stay right here with you, and we can go at your pace.
    verdict: hit
    fits: false
    direct: false
    note: Talks past his bad night with a stock reassurance about pace.
  - trainee: Honestly I think it says a lot that you're out here getting on with your day
    reply: Been some time since I heard anything like that. *He watches a pickup go by, all the way to
      the corner.* I'll let you in on something. Eleven years I drove for the Army. Could back a trailer
      through a keyhole. Now I ride the bus, with my truck key in my pocket.
    example: You were really good at it. It sounds like you miss being behind the wheel.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: What's something you're looking forward to this week?
    reply: First time an old radio warms up and a voice comes out. I've got one due.
    example: Thank you for giving me a real answer. You didn't have to, and I appreciate it.
    verdict: hit
    fits: false
    direct: true
    note: Thanks him as if for a hard disclosure, after a light answer to a friendly question.
- - trainee: Fair enough. I wasn't expecting it either.
    reply: "*A quick glance, checking if that's so.* Not just me, then."
    example: Okay. I'll stay right here with you, and we can go at your pace.
    verdict: hit
    fits: false
    direct: false
    note: He is checking that he was not the only one startled, and the stock reassurance does not answer
      that.
  - trainee: Well, the pavement's had its caffeine for the day.
    reply: "*He lets out a breath.* I'd like the rest of the day dull, if it can be arranged."
    example: Yeah, I hear you. How are you feeling, now that the truck has gone?
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I'm starting to think the timetable here is a work of fiction. Do you get this bus often?
    reply: I'm on the 14 most days. One stop or another.
    example: Thanks for putting up with my questions. How has your day been, apart from that truck?
    verdict: hit
    fits: false
    direct: false
    note: Thanks him for putting up with questions after just one, about the bus.
  - trainee: Follow any sports? My team's been rebuilding since 1998.
    reply: "*He rubs his ear.* Haven't kept up this week. Baseball's all I follow."
    example: What is it about baseball that has stayed with you all these years?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Joking aside, that looked like it rattled you. No need to pretend otherwise on my account.
    reply: All right. Not quite fine, then. Getting there. *He rubs his thumb along the cup's seam.* I'll
      say this much. You caught me on a bad week. Comes around every October. I see the pumpkins go out
      and think, here we go.
    example: Sounds like this time of year weighs on you. You don't have to say why.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Come on, chin up, you've probably been through worse.
    reply: "*He wipes the cup's rim with his thumb, hard.* Like I said. It's nothing."
    example: I'm sorry. I made that sound small, and it isn't.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I make jokes when I don't know what to say. I'm not laughing at you.
    reply: "*He tips the cup.* I've been known to do it myself."
    example: I'm sorry. I made that sound small, and it isn't.
    verdict: hit
    fits: false
    direct: false
    note: The apology is a turn late. He has just met the explanation kindly, and it is unclear what was
      made small.
  - trainee: What do people tend to get wrong about it?
    reply: That I know it's a truck. Knowing's not the part that's broke. *One corner of his mouth moves.*
      Somebody's been on my mind. Danny Ortiz, my co-driver in the Army. Put hot sauce on pound cake.
      Sang the whole way, every run, and never once hit a note. Best friend I ever had.
    example: He sounds like good company on a long road. What was he like to ride with?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: Huh. I'd never thought of it that way.
    reply: Use what fits. Leave the rest on the bench.
    example: Well, that's enough from me. Your face changed when you talked about Danny. It sounds like
      he made those long roads bearable.
    verdict: hit
    fits: false
    direct: false
    note: Says that is enough from the trainee, who has barely spoken, and cites a change of face two
      turns old.
- - trainee: hey its all good, no judgement here
    reply: Good. I've got that end covered myself. *He taps four slow beats on the cup.* Don't mind the
      tapping. Got it from my daughter, Maddie. She counts under her breath, playing clarinet. I borrow
      it, times like this. One, two, three, four.
    example: So she's with you even at a bus stop. What's she like?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: i definately wouldve dropped mine too if i had one
    reply: Hands are the first thing to quit.
    example: So she's with you even at a bus stop. What's she like?
    verdict: hit
    fits: false
    direct: false
    note: Carries on about Maddie as if he had just spoken of her, ignoring his line about his hands.
  - trainee: im marcus, just got off a double at the warehouse. whats ur name
    reply: "*A beat, while he decides.* Okay, Marcus. James. That'll do for now."
    example: Well, that's enough from me. Your voice went soft when you mentioned Maddie. It sounds like
      she means everything to you.
    verdict: hit
    fits: false
    direct: false
    note: Ignores his giving his name, and claims a softened voice and a depth of feeling that he has
      not shown.
  - trainee: thats a nice jacket, looks warm. had it long?
    reply: Had the dog six years. He's from the county shelter.
    example: You gave a shelter dog a home. That says something good about you.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: if your a vet thank you for your service, you guys are all heros
    reply: "*He looks you up and down, once.* Got me all figured out."
    example: I'm sorry. That was unfair, and I had no right to judge you.
    verdict: hit
    fits: false
    direct: true
    note: Apologises for an unfair judgement, but the message was stock praise.
  - trainee: we dont gotta talk about any of that tho
    reply: "*He settles his weight on both feet.* Okay. Good to know."
    example: I'm glad to be here with you. There's no rush, and I'm listening if there's more.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: what kinda music you into? i been trying to learn guitar off youtube and its going real bad
    reply: "*His thumb taps the cup twice.* Old country, any of the slow ones. What's your kind of music?"
    example: What does that old country music bring back for you?
    verdict: hit
    fits: false
    direct: true
    note: Talks past the question that he has just asked.
  - trainee: you got somebody you can call when its a rough day?
    reply: There's guys at work. We talk about work. *He looks off toward the river.* I'll tell you how
      it stands with Maddie. She lives across town with her mom. Karen, my ex. I get every other Sunday.
      I buy her cereal, and it goes stale in between.
    example: It sounds like you miss her on all the days in between.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: for what its worth you seem like a solid dude
    reply: "*He looks at the cup.* Don't know that I did much."
    example: Well, that's enough from me. You mentioned only getting Maddie every other Sunday. What's
      it like for you when she's there?
    verdict: hit
    fits: true
    direct: false
    note: null
- - trainee: Of course. I won't make a fuss.
    reply: Nice to get a say. *He presses a knuckle into one eye.* I'll own up to something. I barely
      sleep. Three hours, about. Then I check the locks. Everything's louder on three hours.
    example: Three hours, and on watch for the rest. Anyone would be worn thin by that.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: The maples along this street are lovely just now; I walk to this stop rather than the nearer
      one to see them.
    reply: Trees put on their show and drop the whole thing in the gutter. It doesn't waste time.
    example: Three hours, and on watch for the rest. Anyone would be worn thin by that.
    verdict: hit
    fits: false
    direct: false
    note: Answers his line before last with no bridge, so it makes no sense after his remark about the
      trees.
  - trainee: Are you going somewhere you need to be on time for? I can look up when the next one is due.
    reply: I've got as long as the 14 takes. Could be we both retire here.
    example: I'm glad to be here with you. There's no rush, and I'm listening if there's more.
    verdict: hit
    fits: true
    direct: false
    note: null
  - trainee: I work at the library on Fifth. I suspect I chose it for the quiet. Do you have anywhere
      like that?
    reply: I'm out of practice being asked about. Let me come back to that one.
    example: Take your time. It doesn't have to come out neat, and I'm glad to listen.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I know just how you feel. I was in a car accident years ago and flinched at horns for weeks.
    reply: "*He moves over.* There's room along this wall. It helps some, having it behind you."
    example: Yeah, I hear you. You said you barely sleep. What's the hardest part of that for you?
    verdict: hit
    fits: false
    direct: false
    note: Ignores his moving over to offer a place by the wall, and changes the subject to sleep.
  - trainee: Forgive me, it isn't the same, and I turned the conversation to myself. Please go on.
    reply: I liked hearing it. Gave me somewhere else to be for a minute. *He watches a pickup go by,
      all the way to the corner.* I'll let you in on something. Eleven years I drove for the Army. Could
      back a trailer through a keyhole. Now I ride the bus, with my truck key in my pocket.
    example: You were really good at it. It sounds like you miss being behind the wheel.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: I imagine it could get rather lonely, having to tell everyone you're fine.
    reply: That's kind. I don't tell people why, as a rule. *His hand closes on a wheel that isn't there.*
      This'll sound stupid. I quit driving over a trash bag. Side of the highway. I stopped dead in the
      lane and couldn't move. Horns all around. *He is staring at the gutter, hardly breathing.* It was
      just lying there.
    example: You're at the bus stop with me, and nothing here needs watching. Can you feel the cup in
      your hand?
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: What does a good day look like for you?
    reply: Fog on the river, dog on my foot, ball game later. I had one in June I still take out and look
      at. *He tips his head back up the street.* Since I'm telling things. There's a veterans' group meets
      up that way. That's where I was today. Outside of it, anyhow. Third time I've stood there, read
      the sign on the door, and gone and bought a coffee.
    example: Three times you've come all the way to that door, hard as it is. You keep coming back.
    verdict: hit
    fits: true
    direct: true
    note: null
  - trainee: If the bus is crowded, I'm happy to wait for the next one with you. I'm in no hurry.
    reply: Thank you. That's about what I needed. *He straightens, and for a second the sergeant shows.*
      I'll tell you what I think stops me at that door. I had eighteen soldiers. Knew whose feet hurt,
      whose wife quit writing. They came to me. Walk into that group, and I'm the one who needs looking
      after. Nobody's needed me in years.
    example: Looking after people was who you were. It sounds lonely, having all that care and nowhere
      to put it.
    verdict: hit
    fits: true
    direct: true
    note: null
