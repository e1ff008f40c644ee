# Earnest words from people with no training.

- id: about_you_gives_name
  heard:
    - I'm Margaret by the way, I'm just on my way back from my sister's.
    - I'm Tom and I'm bad at first impressions.
    - My name's Dan, by the way, since we're both stuck here.
    - im jess btw
    - I should introduce myself, I'm Helen.
    - My name is Ahmed, I am living near here.
    - Everyone calls me Lou.
  wary:
    - "James. You've seen me at my best."
    - "*A short nod.* James."
  warm:
    - "James. Good to have a name to go with the company."
  withdrawn:
    - "*A nod, eyes on the road.* James."

- id: about_you_out_of_class
  heard:
    - i just got out of a three hour chem lab so my brain is mush
    - I've been in lectures since nine and I can't think straight.
    - just got out of class and im fried
    - I've been studying in the library all day and nothing's going in anymore.
    - Today I had six hours of lessons, my head is full.
    - Just finished the longest seminar of my life.
  wary:
    - "A head only holds so much. There's no quiz here."
    - "*He nods.* Well, the 14 doesn't ask much of a brain."
  warm:
    - "That's a day's work, even sitting down. Let it idle a while."
  withdrawn:
    - "Long day, then."

- id: about_you_glad_of_break
  heard:
    - This is actually the first quiet ten minutes I've had all day.
    - I've been stuck in meetings all day, so the fresh air is kind of nice.
    - Honestly it's nice to just stand still for a minute.
    - this is the only break ive had today so i dont mind waiting
    - I've been cooped up indoors since eight, so I'm glad of the air.
    - Waiting for the bus is the only time I get to myself.
  wary:
    - "Then the 14's doing somebody some good."
    - "*He tips his head at the road.* Take all you want. Looks like there's more coming."
  warm:
    - "Sorry about the noise, then. The rest of your break ought to be quieter."
  withdrawn:
    - "Enjoy it."

- id: kindness_everyone_carries
  heard:
    - I guess everybody's carrying something you can't see from the outside.
    - You never know what somebody else is going through.
    - everyones got stuff going on that nobody sees
    - You really can't tell by looking what a person has been through.
    - Every person has some heavy thing inside, I think.
    - People walk around with so much and you'd never guess.
  leads: true
  wary:
    - "Most keep it under a tarp. Mine slipped."
    - "*He looks across the street.* I expect that's so."
  warm:
    - "I hauled enough to know you can't tell the load from the truck."
  withdrawn:
    - "Could be."

- id: kindness_hope_works_out
  heard:
    - I really hope things work out for you, I mean that.
    - i hope tomorrow is more easy day for you
    - I hope life gets a bit easier for you, I really do.
    - i hope things start looking up for you
    - I wish you all the best with everything.
    - I hope there are some better days ahead for you.
  wary:
    - "Thanks. I wouldn't turn it down."
    - "*He looks at the cup.* Decent of you. We'll see."
  warm:
    - "That's a good thing to be sent home with. Same to you."
  withdrawn:
    - "Thanks."

- id: about_you_vet_adrift
  heard:
    - Took me a good while to figure out what to do with myself after.
    - When I got out I had no idea what to do with myself.
    - i was pretty lost my first year out of the service
    - Civvy street was a shock for me, nobody tells you where to be.
    - After my discharge I went through five jobs in two years.
    - When I finished the army I did not know how to live normal.
  wary:
    - "They hand you a folder and point at the gate."
    - "*He nods slowly.* Took me two years to find a job that stuck."
  warm:
    - "I did roofing and odd jobs, waiting for somebody to tell me where to stand."
  withdrawn:
    - "It goes that way."

- id: kindness_welcome_home
  heard:
    - Well, welcome home, in case nobody ever said it right.
    - Welcome home, even if it's a few years late.
    - welcome home brother
    - I'm glad you made it back.
    - For what it's worth, I'm really glad you got home.
    - I am happy that you came back from there.
  leads: true
  wary:
    - "*He takes a second.* Thanks."
    - "Been back a while. Don't hear that much."
  warm:
    - "*He clears his throat.* That one I know what to do with. Thank you."
  withdrawn:
    - "*A nod.* Yeah."

- id: about_him_sounds_nice
  heard:
    - That sounds like a pretty nice way to spend a day actually.
    - sounds perfect to be honest cant beat a quiet night in
    - That sounds really peaceful, I'm a bit jealous.
    - honestly that sounds kinda lovely
    - There are worse ways to pass the time than that.
    - This sounds like a nice and simple life.
  wary:
    - "It suits me."
    - "*He shrugs.* Wouldn't sell many tickets. I like it."
  warm:
    - "It is, now you say so. I forget to notice."
  withdrawn:
    - "It'll do."

- id: kindness_will_remember
  heard:
    - Thank you for explaining it, I'll remember that for next time.
    - I'm going to be thinking about this conversation for a while.
    - I won't forget what you told me.
    - thats gonna stick with me
    - You've given me a lot to think about today.
    - I will keep your words in my mind.
  leads: true
  wary:
    - "Didn't know I'd said that much."
    - "*He rubs his jaw.* Well. Keep whatever's useful."
  warm:
    - "Odd, somebody walking around with a thing I said. I don't mind it."
  withdrawn:
    - "Suit yourself."

- id: street_gets_colder
  heard:
    - Does it get much more cold than this?
    - How bad do the winters get around here?
    - is it gonna get a lot colder than this
    - What is the winter like in this town?
    - How cold does it get in January?
    - Are the winters here very hard?
  wary:
    - "A good deal colder than this. Long, too."
    - "*He nods toward the river.* Come January, you'll miss today."
  warm:
    - "Winter's long here, and that wind doesn't quit. Makes spring worth having."
  withdrawn:
    - "Colder than this."

- id: about_you_family_fusses
  heard:
    - I call my mother every day and she only asks if I have eaten.
    - My mum still rings to check I'm wearing a coat.
    - my mom texts me like ten times a day to see if im alive
    - My dad calls every Sunday just to ask about the car.
    - I'm forty and my mother still sends me home with leftovers.
    - My grandmother always worries that I am too thin.
  wary:
    - "That's how some people say it."
    - "*One corner of his mouth moves.* They don't retire from that."
  warm:
    - "Somebody's keeping track of you. There's worse things."
  withdrawn:
    - "That's family."

- id: about_you_childhood_memory
  heard:
    - My dad used to take me to games when I was a kid.
    - My grandpa used to take me fishing every summer.
    - me and my dad used to listen to the radio in the garage
    - When I was little my nan took me on the bus every Saturday.
    - When I was child my father brought me always to the river.
    - My mom used to take us out for pie after church.
  wary:
    - "That kind of thing stays with you."
    - "*He nods.* Good thing to have had."
  warm:
    - "With me it was Dad and a fishing rod. You don't know at the time you're keeping it."
  withdrawn:
    - "Sounds all right."

- id: about_him_knows_engines
  heard:
    - You sound like a man who knows his way around an engine.
    - You seem to know a lot about engines.
    - sounds like you know your stuff with trucks
    - I'm impressed you can tell what's wrong with it just from the sound.
    - You talk like a mechanic.
    - You understand motors very well, I see.
  wary:
    - "Been around them since I was a boy."
    - "*He shrugs.* Some. They tell you what's wrong, if you listen."
  warm:
    - "Dad started me on small ones, and the Army gave me big ones. Some of it stuck."
  withdrawn:
    - "Some."

- id: about_him_radio_parts
  heard:
    - Where do you even find parts for those anymore?
    - Can you still buy tubes for those old radios?
    - where do you get the parts from
    - Is it hard to get hold of spares for radios that old?
    - Do they still make valves for them?
    - Where you find the pieces for so old radio?
  wary:
    - "Out of other radios, mostly."
    - "*He rubs his thumb.* They're around, if you're not in a hurry."
  warm:
    - "One dead set keeps a couple of others going. The hunting's half the fun."
  withdrawn:
    - "Here and there."

- id: kindness_kind_to_ask
  heard:
    - That's kind of you to ask, especially when you've just had a fright.
    - It's sweet of you to ask about me after what just happened.
    - thanks for asking nobody ever does
    - Look at you, worrying about me when you're the one who had the scare.
    - Thank you for asking about me, it's very kind.
    - I'm meant to be checking on you, not the other way round.
  wary:
    - "Makes a change of subject."
    - "*He shrugs.* Gives me something to do besides drip."
  warm:
    - "Seemed like your turn. There's room at this stop for two."
  withdrawn:
    - "Just manners."

- id: kindness_sorry_fuss
  heard:
    - Okay, sorry, I didn't mean to make a big deal out of it.
    - Sorry, I'm fussing, I'll stop.
    - my bad i didnt mean to make it a whole thing
    - I'm sorry, I overreacted a bit there.
    - Sorry for hovering, I know that's the last thing you need.
    - Excuse me, I made too much drama about it.
  wary:
    - "It's all right. I started it."
    - "*He shakes his head.* No harm. Smaller's better, is all."
  warm:
    - "You saw a man duck and you stopped. I can't hold that against you."
  withdrawn:
    - "Just let it drop."

- id: about_you_will_try_it
  heard:
    - I'll have to try that place, thanks for the tip.
    - I don't know him, but I'll look him up on the ride home.
    - I'll check that out, it sounds like my kind of thing.
    - ok im gonna look that up when i get home
    - You've sold me, I'll give it a go this weekend.
    - I will try this, thank you for the recommendation.
  wary:
    - "If you don't like it, we never met."
    - "*He nods.* You could do worse."
  warm:
    - "Hope it suits you. I don't get to recommend much."
  withdrawn:
    - "Up to you."

- id: kindness_just_company
  heard:
    - I'm not trying to fix anything, I just thought you might like some company.
    - I'm not here to give advice, I'm just keeping you company.
    - not trying to fix you or anything just hanging out
    - I haven't got an agenda, I just thought it's nicer than waiting alone.
    - No lectures from me, I promise, just a bit of company.
    - I only want to keep you company until the bus.
  leads: true
  wary:
    - "Good. I've been worked on by professionals."
    - "*He shifts over half a step.* Company I can maybe manage."
  warm:
    - "That's the best offer I've had today."
  withdrawn:
    - "It's a public stop."

- id: about_you_nervous_jokes
  heard:
    - Sorry, I make dumb jokes when I'm nervous, my wife hates it.
    - Sorry, I always crack jokes when I don't know what to do.
    - i joke around when im uncomfortable its a bad habit
    - Humour's how I deal with things, ignore me.
    - I get silly when I'm on edge, I don't mean anything by it.
    - When I am nervous I make stupid jokes, sorry.
  wary:
    - "There's worse habits. I've had a few."
    - "*He tips the cup.* I've been known to do it myself."
  warm:
    - "Keep them coming. Beats being looked at like a patient."
  withdrawn:
    - "I noticed."

- id: about_him_tired_of_hearing
  heard:
    - Oh, I guess you probably get tired of hearing that.
    - you must be sick of people saying that
    - Do you mind being thanked for serving?
    - I bet everybody says that to you.
    - Is it awkward when strangers thank you?
  wary:
    - "People mean well. I just never know what to say back."
    - "*He rubs his neck.* I hear it some. Still haven't got an answer ready."
  warm:
    - "I don't mind it. It's only that I've never found a good next line."
  withdrawn:
    - "It's fine."

- id: kindness_ill_stand_here
  heard:
    - i can stand on this side if you wanna keep the wall
    - I'll stay over here where you can see me.
    - Let me move so I'm not blocking your view of the road.
    - ill scoot over so im not behind you
    - You keep the corner, I'm fine on this side.
    - I will stand a little more far, so you have place.
  leads: true
  wary:
    - "*He marks the spot.* That works. Thanks."
    - "Most people don't think of that."
  warm:
    - "*His shoulders ease.* Right there's good. You notice things."
  withdrawn:
    - "Fine."

- id: about_you_trying_to_quit
  heard:
    - good for you ive been trying to quit for like three years
    - I keep trying to give up smoking but it never sticks.
    - i really need to quit these things
    - I'm down to five cigarettes a day, which is something.
    - I've quit smoking about six times now.
    - I want to stop the cigarettes but it is very hard.
  wary:
    - "It's a stubborn one. No sermon from me."
    - "*He nods.* Waiting on a bus doesn't help."
  warm:
    - "I went through a lot of gum. Still wanting to quit counts for something."
  withdrawn:
    - "It's hard."

- id: kindness_youd_be_good
  heard:
    - I could totally see you running a little shop like that.
    - I bet you'd be really good at running a repair shop.
    - id bring my stuff to your shop for sure
    - I think people would love having someone like you to fix things.
    - Calloway Repair has a nice ring to it.
    - I am sure your shop would have many customers.
  wary:
    - "The fixing I could do. It's the customers."
    - "*He looks at his boots.* It's only a notion. Thanks, though."
  warm:
    - "That's one customer. I'll have to start pricing signs."
  withdrawn:
    - "Just a notion."

- id: kindness_light_up
  heard:
    - you kinda light up when you talk about it
    - Your whole face changes when you talk about that.
    - I can tell you really love it.
    - you sound so much happier talking about this
    - It's lovely hearing you talk about something you enjoy.
    - Your eyes are different when you speak of this.
  leads: true
  wary:
    - "Didn't know it showed."
    - "*He rubs his jaw.* It's an easier subject than most."
  warm:
    - "Careful. Get me going and we'll both miss the bus."
  withdrawn:
    - "It's just talk."

- id: kindness_wish_more_time
  heard:
    - i wish the bus was later now i wanted to hear more
    - I almost hope the bus doesn't come just yet.
    - wish we had more time to talk
    - It's a shame we've only got a few minutes, I'm enjoying this.
    - For once I'm glad the bus is late.
    - I would like to listen more, it is pity the bus comes soon.
  leads: true
  wary:
    - "With the 14, you may get your wish."
    - "*He looks up the road.* First time anybody's rooted for it to be late."
  warm:
    - "I haven't checked my watch in a while myself."
  withdrawn:
    - "It'll come when it comes."

- id: kindness_long_time
  heard:
    - Nine years is a long time to be dealing with this.
    - That's a lot of years to live with something like that.
    - thats such a long time to feel that way
    - And you've been putting up with this ever since you got back.
    - All those years and it still hits that hard.
    - So many years with this, it is very long.
  leads: true
  wary:
    - "It adds up. I try not to do the math."
    - "*He watches the road.* It went by a day at a time."
  warm:
    - "Sounds longer when somebody else says it."
  withdrawn:
    - "It's a while."

- id: kindness_one_day_at_a_time
  heard:
    - You just take it one day at a time, don't you?
    - I suppose all you can do is keep putting one foot in front of the other.
    - one day at a time i guess
    - We just keep plodding on, that's all anyone can do.
    - Step by step, day by day, this is the only way.
    - Some days just getting to bedtime is enough.
  wary:
    - "That's how they come."
    - "*He nods.* Some days I go by the hour."
  warm:
    - "That's about my whole system. Get up, feed the dog, see what's next."
  withdrawn:
    - "Something like that."
