# Offers and small practical acts.

- id: kindness_nothing_to_offer
  heard:
    - Sorry, I'd offer you a napkin but I don't have a single thing on me.
    - I'd share my lunch but I already ate the whole thing, sorry.
    - I wish I had something useful to give you.
    - I just checked all my pockets and I've got nothing for you, sorry.
    - wish i had a tissue or something to give you but i dont
    - Normally I carry wipes, and of course today's the day I left them at home.
    - I'd buy you another one if I had any cash on me.
  wary:
    - "That's all right. You didn't leave the house planning on me."
    - "*A small shake of the head.* I'll manage. Thanks for thinking of it."
  warm:
    - "Neither of us packed for this. The company's enough."
  withdrawn:
    - "*Eyes on the road.* Don't need anything."

- id: kindness_keep_it
  heard:
    - keep the whole pack i have loads more at home
    - No need to give it back, it's an old one anyway.
    - You can hang on to that, I really don't need it back.
    - no no keep it its yours now
    - Keep the rest for later, I've got another packet in my bag.
    - Please keep it, I have many at my home.
  wary:
    - "*He nods once.* Obliged. That's more than you had to do."
    - "Careful. Give things away at this stop and word gets around."
  warm:
    - "Well, thank you. I may come out ahead on the day yet."
  withdrawn:
    - "*Barely a nod.* No need."

- id: bus_stop_missed_a_spot
  heard:
    - You missed a spot, there's still a bit on your wrist there.
    - There's a little more on your cuff, just there.
    - you still got some coffee on your other hand
    - It's dripping off your elbow a bit, just so you know.
    - I think some of it splashed on your jeans as well.
    - You have still a little coffee on the jacket, here.
  wary:
    - "*He checks, and rubs at it.* It got around, for half a cup."
    - "I'll be finding it all evening. Thanks."
  warm:
    - "*He gives it a swipe.* Leave some for the dog. He likes to know where I've been."
  withdrawn:
    - "*He doesn't look.* It'll dry."

- id: kindness_wipe_on_mine
  heard:
    - Honestly just use my scarf to dry off, it's going in the wash anyway.
    - Wipe your hand on my sleeve if you like, this coat's ancient.
    - here use my hoodie to mop it up i dont care about it
    - I've got an old t-shirt in my bag you can use as a rag.
    - You can dry your hands on my work apron, it's filthy already.
    - Take my scarf for cleaning the coffee, I can wash it after.
  wary:
    - "No sense in two of us doing laundry. Thanks, though."
    - "*He wipes the hand on his jeans.* These are already in it. Keep yours clean."
  warm:
    - "That's a real offer. But I live over a laundromat, so let mine take the hit."
  withdrawn:
    - "*He pulls the hand in.* I've got it."

- id: street_offer_cleanup_kit
  heard:
    - Would a bit of hand sanitizer help get the stickiness off?
    - I have hand lotion, it might soothe it a bit.
    - I've got one of those Tide pens if you want to get that before it dries.
    - i have some hand gel if your fingers are sticky
    - There's a stain stick in my purse, you're welcome to it.
    - I've got a little bottle of sanitiser here if you'd like a squirt.
  wary:
    - "Thanks. It'll keep till I get to a sink."
    - "*He looks himself over.* Save it. Soap and water at home will do."
  warm:
    - "You carry a better kit than some of my drivers did. I'm all right, thanks."
  withdrawn:
    - "*A shake of the head.* It's fine."

- id: street_offer_take_trash
  heard:
    - I can take that wet napkin off you, I'm right next to the bin.
    - Want me to chuck that cup in the bin for you?
    - I'm going past the trash can anyway, I can toss that for you.
    - want me to throw that away for you
    - Give me your rubbish and I'll bin it with mine.
    - If you're done with that I can get rid of it.
  wary:
    - "Can's right there. I'll get it on my way to the bus. Thanks."
    - "*He keeps hold of it.* Not quite done with it. Thanks."
  warm:
    - "Full service stop. Thanks, but I was raised to carry my own out."
  withdrawn:
    - "*His grip tightens.* I've got it."

- id: kindness_checking_my_bag
  heard:
    - Let me see if I have something in my purse for that, hang on a sec.
    - Hold on, I'm sure I've got something in here somewhere.
    - one sec let me look in my backpack
    - Bear with me, everything's always right at the bottom of this bag.
    - "*rummages around in my bag for something to help*"
    - Wait please, I look in my pockets, maybe I have something.
  wary:
    - "*He keeps an eye on your hands.* Don't turn it all out on my account."
    - "No rush. Neither of us has a bus."
  warm:
    - "If there's a 14 in there, I'll take that."
  withdrawn:
    - "*Watching your hands.* Don't bother."

- id: street_offer_dog_treat
  heard:
    - I've got a dog treat in my pocket if you want to take it home for your dog.
    - Would your dog like a treat?
    - i always carry dog biscuits take a couple for your beagle
    - Here's a bit of my cheese for Biscuit, tell him it's from me.
    - I've got a spare chew in my bag that my dog won't touch, yours can have it.
    - "*holds out a dog treat* For your pup."
  wary:
    - "*He considers, then pockets it.* I can turn things down for me. I'm not authorized for him."
    - "He'll take it. He's never said no to anything."
  warm:
    - "*It goes in the jacket, carefully.* He'll find that before I've got the door shut. Thank you."
  withdrawn:
    - "*Not turning.* He's got food."

- id: street_offer_this_or_that
  heard:
    - Water or coffee, which would be better right now?
    - Tea or coffee, my treat?
    - Which would you like, the candy bar or the pretzels?
    - do you want something hot or something cold to drink
    - I've got an apple and a banana, take your pick.
    - Would you rather have something to eat or something to drink?
  wary:
    - "Neither, thanks. I'll see this cup through."
    - "*He shakes his head.* Didn't know there was a menu. I'm all right, thanks."
  warm:
    - "More choice than I get at home. I'll stick with what I've got, but thank you."
  withdrawn:
    - "*Eyes on the road.* Neither."

- id: kindness_no_strings
  heard:
    - You don't have to pay me back, just do it for somebody else sometime.
    - It's not charity, I'd do the same for anyone who lost their coffee.
    - Put your wallet away, this one's on me.
    - You don't owe me anything, honestly, it's just a small thing.
    - no strings attached man i just wanna help
    - I'm not after anything in return, I promise.
    - Somebody did the same for me once, so I'm only passing it on.
  wary:
    - "I believe you. I'm just better at the other end of a favor."
    - "*He rubs his jaw.* I keep books anyway. Can't seem to stop."
  warm:
    - "I know it. Taking things is a skill, and I never put the hours in."
  withdrawn:
    - "*Stiffly.* I pay my own way."

- id: kindness_insists
  heard:
    - It's really no trouble, the shop's right there and I'd be two minutes.
    - Go on, take it, I insist.
    - Really, it's no bother at all, I'd be happy to.
    - cmon just take it youd be doing me a favor
    - Please, in my culture it is rude if I don't offer three times.
    - You're not putting me out, I wouldn't have offered otherwise.
    - Don't be polite, I really do mean it.
    - I was going to get one for myself anyway, it's freezing out here.
    - It's really no trouble, I don't mind at all.
    - honestly its no bother i was going that way anyway
    - You wouldn't be putting me out, I promise.
    - Please, it is not a problem for me, I am happy to do it.
    - Go on, it's the least I can do.
  wary:
    - "I know you mean it. I'm all right as I am, though."
    - "*He holds up a palm, not unkindly.* It's a good offer. Let's leave it an offer."
  warm:
    - "You'd get along with my mother. I'm all right, honest. But it's noted."
  withdrawn:
    - "*Flat.* I'm all set."

- id: kindness_takes_no_for_answer
  heard:
    - No worries if not, I just thought I'd offer.
    - "*shrugs and puts the napkins back in my pocket*"
    - That's totally fine, I won't push it.
    - all good just figured id ask
    - No offence taken, I'd probably say no to a stranger too.
    - Okay, I'll put it away, I didn't want to not offer.
    - Understood, you know best what you need.
    - Ah okay, you prefer to stand, no problem at all.
    - That's fine, whatever's most comfortable for you.
    - no worries just thought id offer
    - Of course, you know best what you need.
    - No problem, I won't ask again.
    - Okay, you stay how you like, it's all right.
  leads: true
  wary:
    - "It was a decent offer. No's just what comes out first."
    - "*His shoulders come down a little.* Thanks for not making me say it twice."
  warm:
    - "You took that well. Most people go to a second round."
  withdrawn:
    - "*He nods at the road.* All right."

- id: street_offer_charger
  heard:
    - i have a power bank if your phone is dying
    - I've got a charger in my bag you're welcome to use.
    - Do you need to charge your phone?
    - You can plug into my battery pack till the bus comes.
    - want to borrow my charging cable
    - If your battery is finish I have a portable charger.
  wary:
    - "It's about dead, but nobody's trying to reach me. It'll keep till home."
    - "*He pats the pocket.* Let it rest. It's an old phone. Thanks."
  warm:
    - "Thanks. It and I both run on about ten percent. We get home."
  withdrawn:
    - "*Not turning.* Don't need it."

- id: bus_stop_ill_check_times
  heard:
    - Want me to check the app and see where the bus has got to?
    - Let me look up the bus times on my phone, one second.
    - I'll see if the tracker says anything, hang on.
    - lemme google when the next one is
    - Shall I have a look at the timetable for us?
    - "*pulls up the bus tracker on my phone*"
    - I can ring the bus company and find out what's holding it up.
    - Want me to look up where the bus has got to on my phone?
    - I can check the tracker for us if you like.
    - hang on let me see what the app says
    - Shall I see if there's anything online about a delay?
    - Give me a sec, I'll pull up the live bus times.
    - If you want, I look in my telephone when the bus is coming.
  wary:
    - "Go ahead. I'd like to hear what they're claiming."
    - "*He tips his head up the street.* You try that, I'll try looking. See who finds it first."
  warm:
    - "Do. If it's bad news, break it to me gently."
  withdrawn:
    - "*Eyes on the corner.* If you want."

- id: kindness_offer_music
  heard:
    - I can put on some music if that would help take your mind off it.
    - Want me to play something quiet on my phone?
    - i could put on some rain sounds or something
    - I've got a calming playlist I can put on low if you like.
    - I could find some old country on my phone for you.
    - Would a bit of music help while we wait?
  wary:
    - "Thanks. I'd as soon hear the street for now."
    - "*He shakes his head.* I've only got the one good ear, and it's on duty."
  warm:
    - "Another time I'd ask for Don Williams. Right now plain talk's doing fine."
  withdrawn:
    - "*Tight.* No more noise."

- id: kindness_keeping_it_down
  heard:
    - I'll put my phone on silent so it doesn't go off and make you jump.
    - I'll keep my voice down, sorry, I know I'm a bit loud.
    - ill try not to make any sudden noises
    - Let me turn my ringer off, it's really loud.
    - Just so it doesn't startle you, I'm about to unzip my bag.
    - I'm going to open this can, so there'll be a little pop.
    - "*lowers my voice and speaks softly*"
  leads: true
  wary:
    - "*He glances over.* Most people wouldn't think of that. Thanks."
    - "You don't have to tiptoe. But I appreciate it."
  warm:
    - "Wish you'd had a word with that truck. Thank you."
  withdrawn:
    - "*A short nod.* Fine."

- id: about_you_shows_pet_photo
  heard:
    - Want to see a picture of my dog?
    - "*shows him a photo of my cat on my phone*"
    - Look, this is my puppy asleep in the laundry basket.
    - heres a pic of my dog isnt he ridiculous
    - Can I show you a photo of my cat?
    - "*turns my phone round so he can see my dog*"
  wary:
    - "*He holds his head back to get it in focus.* That one's not missing any meals or any sleep."
    - "*He looks, briefly, then again.* Good face on that one."
  warm:
    - "*He takes a proper look.* Well, that's who runs your house. I know the arrangement."
  withdrawn:
    - "*A glance.* Nice."

- id: bus_stop_out_of_the_wind
  heard:
    - Come stand in here out of the wind, there's room.
    - We could go wait inside the gas station where it's warm.
    - Do you prefer to wait inside the shelter or out in the air?
    - It's a lot warmer over on this side if you want to come across.
    - we could wait in the shop doorway its less windy
    - Do you want to go indoors somewhere and warm up till it comes?
  wary:
    - "*He sets his shoulders back.* This wall keeps most of it off. I'll stay put."
    - "I'm all right here. I can see the road from here."
  warm:
    - "Thanks. I'd trade a little warm for a good wall any day. You get comfortable, though."
  withdrawn:
    - "*He doesn't move.* Here's fine."

- id: kindness_where_should_i_stand
  heard:
    - Do you want to swap places so you're further from the road?
    - Tell me where you'd like me to stand and I'll stand there.
    - I can stand on your other side if that ear's better.
    - Where's the best place for me to be?
    - which side do you want me on
    - Would it be easier if I stood where you can see me?
    - Am I blocking your view of the street?
  leads: true
  wary:
    - "*He points with the cup.* I'll keep the wall. You off to the right, there. That's the good ear."
    - "Anywhere I can see you and the road both. I'll stay where I am."
  warm:
    - "On my right, about there. I don't get asked that. It's a good question."
  withdrawn:
    - "*Not moving.* Just not behind me."

- id: kindness_no_sudden_moves
  heard:
    - I'll stay where you can see me, I won't come up behind you.
    - I won't touch you, don't worry, I'm just putting this down here.
    - "*keeps my hands out of my pockets where he can see them*"
    - "*raises both hands slowly* Easy, I'm staying right here."
    - I'm not going to come any closer, you're okay.
    - no sudden moves from me i promise
    - I'll keep my hands to myself, don't worry.
  leads: true
  wary:
    - "*His eyes go to your hands, then back to the road.* Appreciate that."
    - "That helps. It's not you, it's just how I'm running right now."
  warm:
    - "*He lets out a breath.* I'd already crossed you off the list. But thanks."
  withdrawn:
    - "*Watching.* Good."

- id: kindness_may_i_come_closer
  heard:
    - Is it alright if I come a little closer?
    - Do you mind if I move a bit nearer so I can hear you?
    - can i come over there
    - Okay if I step in next to you?
    - May I approach, or better I stay here?
    - Would it bother you if I came and stood on that side?
  wary:
    - "*He measures it.* A step or two. Come from the front."
    - "Some. Leave me an arm's length and the road."
  warm:
    - "*He shifts over a few inches.* Come ahead. Thanks for asking first."
  withdrawn:
    - "*He stiffens.* There's fine."

- id: kindness_ill_go_check
  heard:
    - Want me to go look round the corner and make sure it's gone?
    - I can walk up to the lights and check the truck's really left.
    - want me to take a look around and make sure its all clear
    - I'll have a quick look down the street for you, just to be sure.
    - Shall I go and see what it was?
    - Let me check behind the shelter for you, it'll only take a second.
  wary:
    - "No need. It was the truck, and it's gone. The rest of me's just slow getting the word."
    - "*His eyes run the block once more.* Already checked. Twice. Thanks."
  warm:
    - "Stay put. I've been over it pretty well. Good of you to volunteer for point."
  withdrawn:
    - "*Still scanning.* I've checked."

- id: bus_stop_ill_stop_the_bus
  heard:
    - I'll flag the driver down when it comes, don't worry about that.
    - If you need an extra minute I'll ask the driver to wait.
    - I'll stick my arm out when it comes so you don't have to rush.
    - dont worry i wont let it leave without you
    - I can hold the doors for you, so take your time getting on.
    - Want me to wave the bus down when it shows up?
  wary:
    - "Thanks. I'll be ready. It's giving me plenty of time."
    - "*He nods up the street.* You're hired. Might be a long wait for the work."
  warm:
    - "Good. You handle the bus, I'll handle the coffee. Going by my record, I've got the harder job."
  withdrawn:
    - "*Eyes on the corner.* I'll manage."

- id: kindness_word_with_driver
  heard:
    - If it's packed I'll ask somebody to give up a seat for you.
    - Want me to let the driver know you've had a bit of a scare?
    - I could have a quiet word with the driver so they keep an eye on you.
    - i can ask someone to move so you get the seat you like
    - Should I tell the driver you're not feeling well?
    - I can explain to the people on the bus so they give you room.
  wary:
    - "*Quickly.* No. Thanks. I'd like to get on like anybody else."
    - "Rather you didn't. The fewer people in on it, the better I ride."
  warm:
    - "Kindly meant. But let's keep it to the two of us. I just want to be a guy with two dollars."
  withdrawn:
    - "*Sharp.* Don't."

- id: street_offer_mind_things
  heard:
    - I'll hold your place if you want to go and wash up.
    - I can look after your things while you sort yourself out.
    - Can I carry anything for you?
    - I'll watch your stuff if you want to nip to the restroom.
    - need me to hold anything for you
    - Go and clean up if you like, I'll keep your spot.
  wary:
    - "Thanks. It's just me and the cup, and we're staying put."
    - "*He shakes his head.* Nothing that needs minding. I'm all right here."
  warm:
    - "Good of you. I travel light, and I'm half a cup lighter than I was."
  withdrawn:
    - "*He stays where he is.* No need."

- id: street_offer_tidy_up
  heard:
    - Let me grab that lid for you before it blows into the road.
    - Stay there, I'll pick it up, don't worry about it.
    - I'll clean up the bench, you just look after your hand.
    - "*picks up the lid and hands it back to him*"
    - "*wipes the coffee off the bench with a napkin*"
    - ill get that dont bend down
    - Leave the mess, I'll sort it, it's two seconds.
    - "*mops up the spill with some tissues*"
  wary:
    - "*He shifts a boot out of the way.* You don't have to do that. Thanks."
    - "It's my mess. But the knee won't argue with you."
  warm:
    - "Thanks. First time I've had a cleanup crew."
  withdrawn:
    - "*Not looking.* Leave it."

- id: kindness_ask_or_let_talk
  heard:
    - Is it better if I ask questions or if I just let you talk?
    - Do you want me to ask about it, or just listen?
    - should i ask stuff or just let you go at your own pace
    - Are questions easier, or would you rather tell it your own way?
    - Would you rather I did the asking or kept quiet and listened?
    - Is it more easy for you if I make questions or only listen?
  leads: true
  wary:
    - "Ask. Left to myself I'd just stand here. One at a time, though."
    - "*He thinks.* A question gives me somewhere to start. I might not take them all."
  warm:
    - "Ask one, then wait longer than seems right. I generally get there."
  withdrawn:
    - "*A shrug.* Neither, just now."

- id: kindness_just_nod
  heard:
    - Just nod if you want me to stay, you don't need to say anything.
    - You can just nod or shake your head, no need for words.
    - gimme a thumbs up if youre ok with me being here
    - If talking's too much, just give me a sign that it's alright for me to stay.
    - One nod and I'll stick around, that's all I need.
    - You don't have to speak, only move the head if I can stay.
  leads: true
  wary:
    - "*It takes a moment. He nods.*"
    - "*One short nod, eyes on the road.* Words are on their way."
  warm:
    - "*He nods.* I can spring for a word, too. Stay."
  withdrawn:
    - "*His chin moves, barely.*"

- id: kindness_help_or_got_it
  heard:
    - You want help with that or have you got it?
    - Need a hand with that, or are you good?
    - you got it or should i help
    - Can you manage, or shall I give you a hand?
    - Do you want me to do it, or would you rather do it yourself?
    - Are you alright doing that one-handed?
  wary:
    - "I've got it. Slow, but I've got it."
    - "*He shakes his head.* Does me good to do it myself. Thanks."
  warm:
    - "I've got it. Nice to be asked instead of helped, though."
  withdrawn:
    - "*Turning a shoulder.* Got it."

- id: kindness_rest_another_day
  heard:
    - Do you want to tell me now or save it for another day?
    - I'd really like to hear the rest of that story sometime.
    - It doesn't all have to be today, it can wait for another time.
    - you can tell me the rest some other day if you want
    - We can pick this up next time the bus is late.
    - Whenever you're ready to tell it, even if that's months from now, I'd listen.
  leads: true
  wary:
    - "It'll keep. It's kept this long."
    - "*He turns the cup a little.* Might be some today, some later. We'll see what the bus does."
  warm:
    - "Way this bus runs, we may get to it yet."
  withdrawn:
    - "*Eyes on the road.* Some other time."

- id: kindness_where_to_find_me
  heard:
    - I'm at this stop most days around five if you ever feel like a chat.
    - If you see me here again, say hi, okay?
    - I work at the library, stop in and say hello whenever you're passing.
    - I'm usually on this bench after work, so you know where to find me.
    - i work at the cafe on the corner come by anytime
    - I'm in the park most mornings, give me a wave if you're ever there.
    - If our paths cross again don't be a stranger.
  leads: true
  wary:
    - "*He files it away.* I'm good for a nod. Might work up to hello."
    - "I'll remember. I don't promise more than that."
  warm:
    - "I might do that. Don't be surprised if I open with the weather."
  withdrawn:
    - "*A slight nod.* Maybe."

- id: kindness_invite_outing
  heard:
    - I'd love to come fishing with you one morning if you'd have the company.
    - We should walk our dogs together some time, mine loves the river path.
    - We could take a walk along the river one weekend, nothing big.
    - lets go fishing sometime you can show me your spot
    - Would you ever want company on one of your walks?
    - I've got a little boat, you'd be welcome to come out on the lake one day.
    - You could teach me cribbage one of these days, I've always wanted to learn.
  wary:
    - "*He thinks it over.* I'm used to going it alone. I'm not saying no."
    - "Maybe. I'm poor company. Long stretches of nothing."
  warm:
    - "Could be. If you can go an hour without saying much, we'd get along."
  withdrawn:
    - "*Not turning.* I keep to myself."

- id: kindness_invite_home_meal
  heard:
    - You'd be welcome at ours for Sunday dinner, there's always too much food.
    - If you have no plans for Thanksgiving we always have a spare chair.
    - Come to my home one day, my family will cook for you food from our country.
    - Would you like to come over for dinner sometime?
    - you should come eat with us one night my husband makes great ribs
    - Nobody ought to be alone at Christmas, you could come to ours.
    - Pop round for your tea one evening and bring the dog.
  wary:
    - "*He looks at the cup.* That's a big thing to offer a man off the street. I'm not much at a table. Thank you."
    - "Kind of you. I'd better not say yes and then not show."
  warm:
    - "*It takes him a second.* I don't get many of those. I won't promise. But I'm glad to be asked."
  withdrawn:
    - "*Stiffly.* No. Thanks."

- id: kindness_invite_gathering
  heard:
    - A few of us play cards on Thursday nights, you'd be welcome to come along.
    - I have a spare ticket to a ball game in the spring if you're interested.
    - My church does a free supper on Wednesdays, nobody preaches, you could come.
    - We have a quiz team that's always a person short, you should join us.
    - were having a barbecue saturday come if you want
    - There's a repair cafe at the community center, I could take you along one week.
    - Would you like to come to our block party?
  wary:
    - "Thanks. I do better with people one at a time."
    - "*He rubs the back of his neck.* Sounds like a crowd. Nice of you to ask, though."
  warm:
    - "I'd spend the whole time counting heads. But I like being asked."
  withdrawn:
    - "*A shake of the head.* Not for me."

- id: kindness_think_it_over
  heard:
    - You don't have to answer now, just have a think about it.
    - No need to decide today, give it a few days.
    - no pressure at all just think about it
    - You don't have to say yes or no, I just wanted to put it out there.
    - Mull it over, and if it's a no that's fine too.
    - It is only invitation, you can decide later.
  leads: true
  wary:
    - "I can do that. Thinking it over's my best event."
    - "*He nods slowly.* All right. I'll turn it over."
  warm:
    - "I will. It goes down easier without a deadline on it."
  withdrawn:
    - "*Eyes elsewhere.* We'll see."

- id: kindness_future_favor
  heard:
    - I could watch your dog sometime if you ever need a sitter.
    - If you ever need a ride to an appointment, I'm free most mornings.
    - If you ever need a hand with anything around the house, I'm only up the road.
    - I've got a truck if you ever need anything moved.
    - if you ever need someone to walk the dog im around
    - I'd be glad to pick up groceries for you on the days you can't face the store.
    - Any time you need a lift to the vet or whatever, just ask.
  wary:
    - "That's neighborly. I've got things pretty well covered, but thanks."
    - "*He looks over.* You hardly know me. I'll keep it in mind."
  warm:
    - "I'm bad at calling those in. If I ever do, you're getting a radio out of it."
  withdrawn:
    - "*Flat.* I manage."

- id: kindness_let_me_know_home
  heard:
    - text me when you get home so i know you made it ok
    - Will you let me know you got back alright?
    - Drop me a message tonight so I'm not worrying about you.
    - shoot me a text later so i know youre good
    - Give me a ring when you're in, even just for a second.
    - Please write me when you arrive to home.
  wary:
    - "*He pats the pocket.* Phone's about dead. Figure I made it. I always have."
    - "It's four miles on a bus. I like my odds. Thanks, though."
  warm:
    - "You sound like my mother. Phone won't last that long, but I'll get there. The dog insists."
  withdrawn:
    - "*Not turning.* I'll get home."

- id: kindness_bring_next_time
  heard:
    - Next coffee's on me, alright?
    - Next time I see you I'll bring you a slice of my mom's cherry pie.
    - I'll bring an extra coffee tomorrow in case you're here.
    - next time im bringing you a donut no arguments
    - I'll keep some napkins on me from now on, just for you.
    - I bake on Sundays, I'll save you a piece for when I see you again.
    - Next time I see you, the coffee is from me.
    - If I run into you again I'm buying the coffee.
    - next ones on me
    - I owe you a coffee next time we're both stuck here.
    - Next time I'll bring a flask and a spare cup.
    - Another day I will bring you a new coffee.
  wary:
    - "*An eyebrow goes up.* Planning ahead. Don't go to any trouble."
    - "No need. But I wouldn't leave it sitting there."
  warm:
    - "I'll hold you to that. And I'll try to hang on to it."
  withdrawn:
    - "*Eyes on the road.* No need."

- id: kindness_go_with_you
  heard:
    - I could go with you the first time, if it's easier than walking in alone.
    - I'd come along and sit in the waiting room, if that would make it easier.
    - if you ever wanna go i could come with you
    - Would it help to have somebody go in with you?
    - You wouldn't have to go by yourself, I could meet you outside.
    - I can accompany you to the appointment if you like.
  leads: true
  wary:
    - "*He takes a moment.* That's a lot to offer. Some things I have to do myself."
    - "Thanks. If I go, I'll need to get there on my own steam."
  warm:
    - "That's a lot to offer a man you hardly know. I'd go on my own, I think. But I won't forget you said it."
  withdrawn:
    - "*He shakes his head.* No."

- id: street_burn_tip
  heard:
    - They'd probably let you run it under the tap at the gas station.
    - Aloe vera is great for little burns like that, I use it all the time.
    - If it blisters don't pop it, just keep it clean and covered.
    - My grandmother always put toothpaste on a burn, but I don't think you're supposed to.
    - Might be worth pulling that wet cuff back off your skin.
    - run it under cool water when you get in not ice
    - In my country we put honey on the burn, it works very good.
  wary:
    - "*He looks the knuckles over.* Only pink. I'll keep that in mind if it turns into anything."
    - "Noted. It's gas station coffee, it was never that hot."
  warm:
    - "*He flexes the hand.* I think it'll pull through. Good to have a medic at the stop, though."
  withdrawn:
    - "*The hand goes in his pocket.* It's fine."

- id: street_stain_tip
  heard:
    - Cold water and a bit of dish soap will get that coffee right out.
    - dab it dont rub it or the stain will set
    - Club soda works wonders on coffee stains, I learned that waiting tables.
    - Soak the jacket in vinegar tonight and it will be like new.
    - A bit of baking soda on it before you wash it does the trick.
    - Whatever you do don't put it in the dryer until the mark's gone.
    - My nan swore by salt for getting stains out.
  wary:
    - "*He looks at the cuff.* I'll run that by my landlady. She's got a laundromat and opinions."
    - "Good to know. It's a work jacket, so it'll be the first stain that got any attention."
  warm:
    - "I'll try it. If it works I'll have one clean spot, and have to do the rest."
  withdrawn:
    - "*He doesn't look.* It's a work coat."

- id: street_offer_reading
  heard:
    - You can have my newspaper, I've finished with it.
    - I've just finished this paperback, you can have it for the ride.
    - There's a magazine in my bag if you want something to look at.
    - want the sports section im done with it
    - Would you like something to read on the bus?
    - Take my puzzle book, it helps pass the time.
  wary:
    - "Thanks. I mostly read the street."
    - "*He shakes his head.* I'd need my readers and both hands. You keep it."
  warm:
    - "Good of you. I wouldn't take in a word just now, and the talk's better anyhow."
  withdrawn:
    - "*Eyes on the road.* No, thanks."

- id: street_offer_fidget
  heard:
    - I've got a stress ball you can squeeze if that'd help.
    - Do you want something to hold on to, to keep your hands busy?
    - i have a fidget cube you can borrow
    - I carry this smooth stone for when I'm nervous, you can hold it if you like.
    - Here's a hair tie, some people find it helps to have something to fiddle with.
    - "*holds out my worry beads*"
  wary:
    - "*He lifts the cup.* Got this. It's doing the same job."
    - "Thanks. You hang on to it. The cup's keeping me occupied."
  warm:
    - "You're on to something. At home it's a screwdriver. Out here the cup will do."
  withdrawn:
    - "*His grip tightens on the cup.* No."

- id: street_pet_my_dog
  heard:
    - You can pet my dog if you like, she's really gentle.
    - Would you like to say hello to my dog?
    - he's friendly you can give him a scratch if you want
    - I think my dog likes you, she doesn't usually go up to people.
    - Go ahead and give him a fuss, he's good with nervous folks.
    - "*lets my dog wander over to sniff his boots*"
  wary:
    - "*He lowers the dry hand to be sniffed.* Hello, you. That's beagle you're smelling."
    - "I'll never turn that down. I'll have some explaining to do at home."
  warm:
    - "*He bends, bad knee and all, and finds the spot behind the ear.* There. That's the best thing all day."
  withdrawn:
    - "*He looks down a moment.* Good dog."

- id: kindness_gesture_handshake
  heard:
    - "*holds out my hand to shake*"
    - "*offers a fist bump*"
    - "*offers a handshake*"
    - "*sticks out my hand* Put it there."
    - "*holds up a hand for a high five*"
    - "*extends my hand and waits to see if he takes it*"
  wary:
    - "*He shows you the wet hand.* You don't want this one. Consider it done."
    - "*He lifts the cup an inch instead.* Mostly coffee, just now. Nothing personal."
  warm:
    - "*He wipes his hand on his jeans and meets yours, briefly.* Sticky. Sorry."
  withdrawn:
    - "*His hands stay where they are.*"

- id: kindness_gesture_toast
  heard:
    - "*raises my own coffee cup to him* To late buses."
    - "*lifts my water bottle in a little toast*"
    - cheers to surviving tuesday
    - Here's to quieter trucks.
    - "*holds up my cup* Cheers."
    - Well, here's to the half you didn't spill.
  wary:
    - "*He raises the cup an inch.* With what's left."
    - "I'll drink to that. Carefully."
  warm:
    - "*He lifts the cup and actually drinks.* Best toast I've had at this stop."
  withdrawn:
    - "*The cup stays where it is.*"

- id: kindness_gesture_attention
  heard:
    - "*takes out my earbuds and turns to listen*"
    - "*puts my phone away*"
    - "*closes my book and gives him my full attention*"
    - "*turns toward him a little*"
    - "*pulls off my headphones*"
    - "*sets my bags down and settles in to listen*"
  leads: true
  wary:
    - "*He notices.* Don't expect much of a show."
    - "*A sideways look.* Didn't mean to interrupt your wait."
  warm:
    - "*He takes that in.* Don't see that much anymore."
  withdrawn:
    - "*He keeps his eyes on the road.*"

- id: kindness_brought_you_coffee
  heard:
    - "*comes back from the gas station with two coffees and hands him one*"
    - Here, I went and got you a fresh one, black like the last.
    - got you a new coffee careful its hot
    - "*sets a fresh cup of coffee on the bench beside him*"
    - I bought it already so you may as well have it.
    - "*returns with a hot coffee and holds it out*"
  wary:
    - "*He looks at it a moment, then takes it.* You didn't have to. Thanks."
    - "Well. Can't send it back now. Obliged."
  warm:
    - "*He takes it carefully.* I'll try to keep this one on the inside. Thank you."
  withdrawn:
    - "*He doesn't reach for it.* Didn't need that."

- id: kindness_moved_to_tears
  heard:
    - "*wipes my eyes* sorry that got to me a bit"
    - Sorry, I'm welling up a bit, ignore me.
    - "*blinks back tears*"
    - ugh now youve got me tearing up
    - Don't mind me, I cry at everything, I'm still listening.
    - "*sniffs and dabs at my eyes with a tissue*"
  wary:
    - "*He looks at the road to give you a second.* It's the wind. Gets everybody."
    - "Didn't mean to do that to you. Take your time."
  warm:
    - "I'd offer you a sleeve, but you've seen where it's been."
  withdrawn:
    - "*He shifts his feet.* Don't, on my account."

- id: kindness_you_keep_yours
  heard:
    - thanks for the offer but you keep it you need it more than me
    - No, keep your quarters, I'll figure something out.
    - That's really kind but I couldn't take your last change.
    - Oh no, I can't take that from you, but thank you.
    - you hang on to it ill be fine honestly
    - Thank you, but it is yours, I will manage.
  wary:
    - "All right. It's here if that changes."
    - "*He nods.* Suit yourself. I'd have said the same."
  warm:
    - "Two of us that can't take a favor. We'll be here all night."
  withdrawn:
    - "*A shrug.* All right."

- id: bus_stop_gesture_impatient
  heard:
    - "*checks my watch and sighs*"
    - "*peers down the road looking for the bus*"
    - "*taps my foot and looks at the timetable again*"
    - "*sighs and checks the time on my phone*"
    - "*steps to the curb to see if anything is coming*"
    - "*paces up and down by the sign*"
  wary:
    - "I've tried that. Doesn't bring it any faster."
    - "*He looks up the street too.* Nothing yet."
  warm:
    - "It can tell when you're looking. Act like you don't need it."
  withdrawn:
    - "*He goes on watching the road.*"
