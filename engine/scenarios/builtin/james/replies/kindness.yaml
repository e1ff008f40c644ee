# Kind questions, remarks and offers that can come at any point.
# Each line must suit whatever he has or has not told, and give away no memory.

# Open questions
- id: kindness_hardest
  heard:
    - What's the hardest part?
    - What's the hardest part of it for you?
    - whats been the toughest thing
    - What do you struggle with most?
    - What weighs on you the most?
    - Which part of it hurts the most?
    - What makes it so hard?
  leads: true
  wary:
    - "*He takes his time.* Going around like it's a regular day. That's most of the work."
    - "That it doesn't stay where I put it. I never know what'll turn it up."
  warm:
    - "*He rubs his breastbone.* Knowing who I'd be without it. I can about see him."
  withdrawn:
    - "*He watches the road.* Being looked at."

- id: kindness_help_now
  heard:
    - What would help most right now?
    - What would make this moment a little easier?
    - what would feel helpful right now
    - What would be useful to you at the moment?
    - How can I support you right now?
    - What do you need from me?
    - What do you need?
    - What would help right now?
    - How can I help?
    - How can I make this easier for you?
    - Tell me what you need.
    - what can i do to make you more comfortable
    - How can I best be here for you?
    - What do you wish people would do when that happens?
  leads: true
  wary:
    - "*He has to think.* No fuss. An ordinary voice, and a few minutes."
    - "A bus. Failing that, this is all right."
  warm:
    - "*He looks mildly surprised at the answer.* This, I think. Standing here, talking like people."
  withdrawn:
    - "*Shortly.* A little quiet."

- id: kindness_keeps_going
  heard:
    - So what keeps you going, through it all?
    - What gets you out of bed in the morning?
    - where do you find the strength
    - What do you hold on to?
    - What makes it worth it?
    - what gives you hope
  leads: true
  wary:
    - "Dog wants breakfast. After that I'm up anyhow. There's more, but that's the part I tell."
    - "*He shrugs.* Habit, some. Stubbornness. And a thing or two I keep close."
  warm:
    - "*He thinks it over.* There's people I'd like to do better by. And a beagle who thinks I already do."

- id: kindness_understood
  heard:
    - What do you wish people understood about it?
    - What do people get wrong about it?
    - what do you wish people knew
    - What would you want others to understand about you?
    - What don't people see?
    - Is there something you wish people would get?
  leads: true
  wary:
    - "That I'm not mad at them. It's just what my face does while I'm busy."
    - "*He nods at the street.* That I know it's a truck. Knowing's not the part that's broke."
  warm:
    - "*He turns the cup.* That I'm still in here. It just takes me longer to come to the phone."

- id: kindness_good_day
  heard:
    - What does a good day look like?
    - What's a good day for you?
    - what are the good days like
    - Do you have good days too?
    - What would a perfect day be?
    - Tell me about a good day.
    - What does a good day look like for you?
  leads: true
  wary:
    - "I get some. River early, eggs after. Nothing drops, nobody's behind me."
    - "*He considers.* One where I get to supper and haven't thought about how it's going."
  warm:
    - "*His face eases.* Fog on the river, dog on my foot, ball game later. I had one in June I still take out and look at."

- id: kindness_bad_day
  heard:
    - What does a bad day look like?
    - What are the bad days like?
    - whats it like on a hard day
    - How bad does it get?
    - What happens on your worst days?
    - Tell me about the rough days.
  leads: true
  wary:
    - "Blinds stay down. Dog gets the short walk. I wait for it to be tomorrow."
    - "*He looks at his cuff.* Like today, with less getting out of the house."
  warm:
    - "I'll leave a full cart in the grocery store and walk home. *He shrugs.* Then it's eggs again."

- id: kindness_cope
  heard:
    - How do you cope?
    - How do you manage day to day?
    - how have you been coping with all this
    - How do you carry all that?
    - How have you managed all this time?
    - What do you do when it gets to be too much?
    - How do you cope with it?
  leads: true
  wary:
    - "Same things, same order, every day. Keep my hands busy. It's not fancy."
    - "*He tips the cup.* Work, walk the dog, fix something. Coping might be a big word for it."
  warm:
    - "I keep things small. *He frowns.* Works pretty well. Only they keep getting smaller."

- id: kindness_when_it_happens
  heard:
    - What's it like when that happens?
    - What does it feel like when it hits?
    - what happens inside when you get startled
    - What goes through your mind in those moments?
    - Can you describe what those moments are like?
    - What's it like when something sets you off?
    - What does it actually feel like when it happens, if that's ok to ask?
    - I've never had anything like that, what goes through your head in that second?
  leads: true
  wary:
    - "Like somebody else grabs the wheel. I get it back after, and have to see where we ended up."
    - "*He rubs his chest.* Everything goes sharp and far away. Then it quits, and I'm a fool in a public place."
  warm:
    - "*He looks for the words.* It doesn't feel like remembering. It feels like now. That's what I can't get across."

- id: kindness_body
  heard:
    - Where do you feel it in your body?
    - What's your body doing right now?
    - is your heart racing
    - What do you notice physically?
    - Does your chest get tight?
    - how does it feel physically
    - where do you feel it most like in your chest or your stomach
  leads: true
  wary:
    - "*He knocks on his breastbone.* Here, mostly. Tight, and going like a bad lifter."
    - "Chest and hands. Back of the neck, after."
  warm:
    - "*He takes inventory.* Chest is tight. Jaw. Huh, and I've had my toes curled this whole time."

- id: kindness_how_long_settle
  heard:
    - How long does it take to settle?
    - How long does it usually last?
    - does it pass quickly
    - How long until you feel normal again?
    - Does it stay with you afterward?
    - how long does it take to come down
    - It takes a few minutes for the adrenaline to wear off, doesn't it?
    - How long does it usually take you to come down from something like that?
    - How long does it usually take before you feel like yourself again?
    - does it pass pretty quick or are you gonna be shaky for a while
    - Will that stay with you for the rest of the evening now?
    - After such a shock, how many minutes you need for calm down?
    - How long does it usually take to wear off when that happens?
  wary:
    - "Few minutes for the worst. The rest hangs around till supper."
    - "*He checks his hand.* Ten minutes to look right. Longer to be right."
  warm:
    - "The shaking's quick. Then I'm wrung out all evening, like I moved a piano."

- id: kindness_like_for_you
  heard:
    - What has that been like for you?
    - How has that been for you?
    - whats that like to live with
    - How has all this affected you?
    - What's it like carrying that around?
    - How has it changed things for you?
  leads: true
  wary:
    - "*He thinks about it.* Long. Like a rock in your boot, and no place to sit down."
    - "It takes up room. I've had to move a lot of other things to fit it."
  warm:
    - "*He breathes out.* Heavier than I let on. You get strong in one spot and stiff everywhere else."

- id: kindness_feel_about
  heard:
    - How does that make you feel?
    - How do you feel about it?
    - what feelings come up
    - How does that sit with you?
    - What do you feel when you think about it?
    - how do u feel about all that
  leads: true
  wary:
    - "*He frowns at the cup.* I've only got about three settings. Tired's the one I can name."
    - "Not great. I don't have them sorted finer than that."
  warm:
    - "*He presses a fist under his ribs.* It sits about here. I never learned what to call it."

- id: kindness_saying_it
  heard:
    - How does it feel to say that out loud?
    - What's it like to talk about it?
    - does it help to talk about it like this
    - How is it, telling me this?
    - Is this conversation okay for you?
    - Is it hard to talk about?
  leads: true
  wary:
    - "*He rolls a shoulder.* Rusty. Not as bad as I'd have guessed."
    - "Talking's uphill, for me. I haven't quit yet."
  warm:
    - "Like setting down groceries. *He flexes his fingers.* You don't feel the marks till you do."

- id: kindness_wish_different
  heard:
    - What do you wish were different?
    - If you could change one thing, what would it be?
    - what would you like to be different
    - What would better look like for you?
    - What do you hope for?
    - What do you want for yourself?
  leads: true
  wary:
    - "I'd like to walk into a room and just be in it. That'd do for a start."
    - "*He watches the traffic.* Nothing big. To be where I am, more of the time."
  warm:
    - "*He is quiet a moment.* I'd like to get through a whole day without checking behind me."

- id: kindness_at_peace
  heard:
    - Where do you feel safe?
    - When do you feel most at peace?
    - is there a place you feel calm
    - When do you get to relax?
    - What brings you comfort?
    - Where do you go to feel like yourself?
    - Where do you feel most at peace?
    - Where do you feel safest?
    - Is there some place where you feel completely safe and calm?
    - Is there a spot in town you like best, somewhere you go to think?
  leads: true
  wary:
    - "Under the rail bridge, early. You can see a long way, and nothing wants anything."
    - "Kitchen table, with the back off a radio. Hours go by."
  warm:
    - "*His shoulders drop just saying it.* The river, at sunup. I catch myself not listening for anything."

- id: kindness_self_care
  heard:
    - How do you take care of yourself?
    - What do you do just for you?
    - are you looking after yourself
    - Is there something kind you can do for yourself tonight?
    - Do you ever give yourself a break?
    - what do you do for self care
  leads: true
  wary:
    - "I eat, I walk, I keep off the bottle. The dog gets the deluxe plan."
    - "*He shrugs.* Basic maintenance. Hot supper and a radio to poke at."
  warm:
    - "*He snorts softly.* About like I'd treat a rental. I could stand to do better."

- id: kindness_helped_before
  heard:
    - What has helped in the past?
    - Has anything ever made it better?
    - whats worked for you before
    - What's made the biggest difference?
    - Have you found anything that helps?
    - What got you this far?
    - have you found anything over the years that actually works
  leads: true
  wary:
    - "Getting the dog. Quitting drinking. Neither one was my idea of a cure."
    - "*He counts on two fingers.* Steady work, and a beagle."
  warm:
    - "Had a doc once who didn't look at the clock. *He nods.* That, and the dog."

- id: kindness_others_react
  heard:
    - How do people usually react?
    - Do people understand?
    - what do people usually do when they see that
    - Do the people around you get it?
    - Do people treat you differently?
    - Does anyone ever check on you when it happens?
    - What do people normally do when they see it, do they just stare?
  leads: true
  wary:
    - "Mostly they get real interested in their phones. I don't blame them."
    - "*He shrugs.* They look away, or they talk slow. It's about half and half."
  warm:
    - "People get careful. *He rubs his neck.* I miss being somebody you could slap on the back."

- id: kindness_before
  heard:
    - What were you like before?
    - Who were you before all this?
    - do you feel like a different person now
    - Do you miss who you used to be?
    - How have you changed?
    - What was life like before?
    - Do you feel like you came back a different person?
  leads: true
  wary:
    - "I was looser. Sat anywhere in a restaurant."
    - "*He squints, as if at somebody far off.* Easygoing, people said. I'd like to run into that guy."
  warm:
    - "I used to be the one who stayed to the end of the party. *He shakes his head.* He's in here someplace."

- id: kindness_proud
  heard:
    - What are you proud of?
    - What's something you've done that you feel good about?
    - what do you give yourself credit for
    - What are you most proud of?
    - What's your biggest accomplishment?
    - whats the best thing youve ever done
  leads: true
  wary:
    - "Two years without a drink, for one. Nobody threw a parade, but I know."
    - "*He rubs his jaw.* There's a thing or two. Staying off the drink is one I'll say out loud."
  warm:
    - "Every dead radio I've got talking again. *He shrugs.* That's not the top of the list, but it's on there."

- id: kindness_strengths
  heard:
    - What's something you're good at?
    - what do you like about yourself
    - What are your strengths?
    - What's your best quality?
    - what are you best at
    - What would you say you do well?
    - Have you got any hidden talents or party tricks?
  leads: true
  wary:
    - "*He looks uncomfortable.* I can find what's wrong with an engine by ear. And I'm on time."
    - "I'm patient with broken things. That's about the list."
  warm:
    - "I don't throw a thing out because it's quit working. *He shrugs.* I like that about me."

- id: kindness_worries
  heard:
    - What worries you most?
    - What are you afraid will happen?
    - whats the worry underneath it
    - What scares you about it?
    - Is there something you're worried about?
    - What's your biggest concern?
    - what worries you most in life
  leads: true
  wary:
    - "*He watches the corner.* That this is as good as I get."
    - "That I'll get used to it. I'm pretty far along."
  warm:
    - "*It takes him a second.* That it costs other people more than it costs me."

- id: kindness_getting_better
  heard:
    - Has it gotten any easier?
    - Does it get better with time?
    - is it better than it used to be
    - Do you think things can get better?
    - Have things improved at all over the years?
    - do you feel like youre making progress
    - Is it getting any better over the years?
    - Has it got any better over the years or is it about the same?
    - was it worse when you first got out
  leads: true
  wary:
    - "*He tips a hand.* Some parts ease up. Some just learn to wait."
    - "Better than five years ago. I can't see it week to week."
  warm:
    - "It moves. Slow, and not in a line. *He nods.* I haven't given up on it."

- id: kindness_friend
  heard:
    - What would you say to a friend in your position?
    - What would you tell someone else going through this?
    - would you be this hard on a friend
    - If a buddy told you this, what would you say?
    - Would you judge someone else for that?
    - how would you treat another vet who felt that way
  leads: true
  wary:
    - "*He grunts.* I'd go easy on him. I keep a separate rulebook for me."
    - "I'd tell him he was doing all right, considering. And I'd mean it."
  warm:
    - "I'd buy him breakfast and not think one bit less of him. *He frowns.* Yeah. I hear it."

- id: kindness_more
  heard:
    - Is there anything else you want to say?
    - Is there more?
    - anything else on your mind
    - I'd like to hear more, if you want to tell me.
    - Would you like to keep going?
    - Tell me more about that, if you like.
    - What else?
    - Can you say a bit more about that?
    - Is there anything more to it?
    - I'd love to hear more.
    - Is there anything else you wanted to say before the bus gets here?
  leads: true
  wary:
    - "*He looks into the cup.* There's generally more. It comes up slow."
    - "Could be there's more. I never know till it's out."
  warm:
    - "*He checks the empty road.* There's more. Seems I'm in the mood to find it."

- id: kindness_first_step
  heard:
    - What would be a small first step?
    - What's one small thing you could do?
    - where would you start
    - What do you think the next step is for you?
    - Is there one little thing that might make this week easier?
    - what do you think you'll do about it
    - What could you try, if you felt ready?
  leads: true
  wary:
    - "*He rubs his jaw.* With a radio, I take the back off and just look a while. I'm about at that stage."
    - "Something small enough that I can't talk myself out of it. I'm still shopping."
  warm:
    - "Saying any of it out loud might've been one. *He frowns.* I'll see what comes after."

- id: kindness_get_through_today
  heard:
    - What do you need to get through tonight?
    - What would make the rest of today easier?
    - what will help when you get home
    - How will you wind down after this?
    - What might help you this evening?
    - how are you gonna get through the rest of the day
  leads: true
  wary:
    - "Door shut, boots off, dog fed. It generally lets go of me around the dishes."
    - "*He thinks.* Something hot to eat and nothing sudden."
  warm:
    - "An hour with that old Zenith. Can't solder and stew at the same time."

- id: kindness_want_to_understand
  heard:
    - I'd like to understand what it's like for you.
    - Help me understand.
    - i want to understand what youre going through
    - I'm trying to understand, if you'll let me.
    - Can you help me see it from your side?
    - I've never been through it, but I'd like to learn.
    - I would really like to know how it is for you.
    - I only know what I've read, and I'd rather hear it from you.
  leads: true
  wary:
    - "*He looks for a way in.* You know when you miss a stair? Like that, only it goes on a while."
    - "Picture a smoke alarm that goes off for toast. Now you can't take the battery out."
  warm:
    - "It's like driving on ice, all day, in July. Everybody else has got dry road."
  withdrawn:
    - "*He shakes his head.* Not right now. Maybe in a bit."

- id: kindness_what_to_say
  heard:
    - What do you wish people would say?
    - What should someone do when that happens to you?
    - whats the best thing a person can do for you
    - What would you like me to do if it happens again?
    - How do you want people to treat you?
    - What's the right way to respond when you get startled?
    - What would you actually want someone to say in a moment like this?
    - Is there a right thing to say to someone when that happens?
  leads: true
  wary:
    - "I never got issued the manual. Regular talk goes down all right."
    - "*He shrugs.* Give me a minute, and then treat me like anybody."
  warm:
    - "Best anybody ever did, he stood there and complained about his gutters."

- id: kindness_what_not_to_say
  heard:
    - What do people say that doesn't help?
    - What's the worst thing people say to you?
    - is there anything i shouldnt say
    - What should I avoid doing?
    - What are you tired of hearing?
    - Is there anything you'd rather I didn't ask about?
    - Is there anything you'd rather I didn't bring up?
  leads: true
  wary:
    - "I don't do war stories. Past that, I find out when you do."
    - "*He rubs his jaw.* I don't keep a list. I know it when it lands."
  warm:
    - "I can forgive most of it. It's the head tilt I can't stand."

- id: kindness_talk_or_quiet
  heard:
    - Should I talk or be quiet?
    - Would you rather chat or have some silence?
    - do you want me to keep talking or just stand here
    - Is it better if I talk, or not?
    - Does talking help, or do you prefer quiet?
    - Do you want conversation or just company?
    - Do you want to talk about it or would you rather just stand here quietly?
    - We can chat or we can be quiet, I'm good with either one.
    - talk or no talk your call
    - I can ramble about my boring day or I can shut up, pick one.
    - Would you rather I kept chatting or just kept quiet for a bit?
    - Does it help to have someone nattering on, or is it just more noise?
    - Does it help to talk about something else, or do you prefer quiet?
    - do you want me to keep talking or is it better if im quiet
  wary:
    - "Some of each. Leave gaps and I'll be fine."
    - "*He considers.* Talk's all right. Keep it at an idle."
  warm:
    - "Talk or don't. It's having somebody there that helps."
  withdrawn:
    - "*Eyes on the road.* Quiet, if I'm picking."

- id: kindness_need_to_hear
  heard:
    - What do you need to hear right now?
    - What would you like someone to tell you?
    - is there something you wish someone would say to you
    - What words would actually help?
    - what do you tell yourself when it gets bad
    - What do you most need somebody to say?
    - what would be comforting to hear
  leads: true
  wary:
    - "*He is slow about it.* That it's all right to stand down. I've never got it to stick."
    - "Nothing fancy. You're home, it's Tuesday, nobody needs rescuing."
  warm:
    - "Somebody else has the watch tonight. *He clears his throat.* That one, I guess."

- id: kindness_scale
  heard:
    - On a scale of one to ten, how bad is it?
    - How would you rate it out of 10?
    - how anxious are you 1 to 10
    - If you had to put a number on it, what would it be?
    - How intense is it right now?
    - Where's your stress level at?
    - On a scale of one to ten, how bad was that one compared to usual?
  leads: true
  wary:
    - "Eight when the truck went. Call it five now."
    - "*He tips a hand.* Five or so. I idle at three."
  warm:
    - "Four, and dropping. I don't own a zero."

- id: kindness_why_alone
  heard:
    - Why do you keep it to yourself?
    - What makes it hard to ask for help?
    - why dont you tell anyone how you feel
    - Is it hard for you to open up to people?
    - What stops you from reaching out?
    - Do you usually keep things bottled up?
    - Is it hard to talk about with the people closest to you?
  leads: true
  wary:
    - "People get a look. Then I've got them to take care of, too."
    - "*He shrugs.* Where I'm from, you fix your own or you live with the noise."
  warm:
    - "I get as far as the first sentence, and it sounds like complaining. So I ask how they've been."

- id: kindness_matters_most
  heard:
    - What matters most to you these days?
    - What's important to you?
    - what do you care about most
    - What do you value in life?
    - What means the most to you right now?
    - What's the most important thing in your life?
    - what really matters to you
  leads: true
  wary:
    - "Keeping my word, and keeping the dog fed. There's more, further in."
    - "*He thinks.* A short list. I try to show up for what's on it."
  warm:
    - "People, turns out. You wouldn't know it from how I arrange my week."

- id: kindness_ok_to_ask
  heard:
    - Is it okay that I asked?
    - Was that too personal a question?
    - hope you dont mind me asking
    - Do you mind that I brought it up?
    - Was it all right to say that?
    - is it ok if i ask about that
    - Was that rude of me to ask?
    - Do you mind people asking about it, or does it get old?
    - Would it be alright if I asked you a bit about the army?
  wary:
    - "Asking's allowed. I'll steer around what I need to."
    - "*He nods.* If it's too close, you'll get a short answer. No hard feelings."
  warm:
    - "I don't mind it from you."
  withdrawn:
    - "*Shortly.* I'd sooner you let it rest."

- id: kindness_go_back
  heard:
    - Can we go back to what you said before?
    - You mentioned something earlier, can I ask about it?
    - about what you said a minute ago
    - I keep thinking about what you just said.
    - Could we come back to that for a second?
    - I don't want to skip over what you said.
    - Can we go back to what you said a minute ago?
    - You were saying something before and then you stopped.
  leads: true
  wary:
    - "*He looks at you sidelong.* Thought that had got by. Which part?"
    - "I ought to watch what I leave lying around. Go ahead."
  warm:
    - "It's still sitting there. Pick your end."

- id: kindness_warning_signs
  heard:
    - How do you know when it's coming on?
    - Can you feel it coming?
    - do you get any warning before it hits
    - What are the first signs for you?
    - Can you tell when you're about to panic?
    - Does it build up or just hit you?
    - Can you feel it coming on or does it just hit with no warning?
  leads: true
  wary:
    - "With a bang, there's no notice. Other times my neck gets tight and I start counting doors."
    - "*He taps his collar.* It starts about here, when it bothers to knock."
  warm:
    - "Things get too clear. I can read a license plate a block off. That's when I find a wall."

- id: kindness_afterward
  heard:
    - What do you usually do afterwards?
    - What do you do once it's passed?
    - how do you recover after something like that
    - What's the rest of the day like after one of those?
    - How do you feel afterward?
    - what happens after
    - Does it leave you wiped out afterwards? I imagine it takes a lot out of you.
    - What do you normally do when you get home after a day like this?
  leads: true
  wary:
    - "Stand around till my legs are mine. Then go home and be tired."
    - "*He shakes out his wet hand.* Clean up whatever I dropped. Then eat like a horse."
  warm:
    - "Go over how it looked, mostly. That part's worse than the bang."

- id: kindness_daily_life
  heard:
    - How does it affect your daily life?
    - Does it get in the way of things?
    - how does it impact you day to day
    - What does it stop you from doing?
    - Does it make everyday things harder?
    - What's the biggest impact on your life?
    - Do you always sit facing the door in restaurants? My uncle does that.
  leads: true
  wary:
    - "I shop when the store's empty and sit facing the door. Everything takes planning."
    - "*He shrugs.* There's a lot of places I've got a reason not to go."
  warm:
    - "It picks my seat, my shift and my route. I get to pick lunch."

- id: kindness_relationships
  heard:
    - How does it affect your relationships?
    - Has it been hard on the people close to you?
    - does it make it hard to get close to people
    - Has it come between you and anyone?
    - Does it affect your social life?
    - How do your loved ones handle it?
  leads: true
  wary:
    - "*He looks down the street.* It doesn't make me easy to be around. I'll leave it there."
    - "You turn down enough invitations, they quit printing them."
  warm:
    - "It's cost me. *He rubs his jaw.* And I'm not the only one who got the bill."

- id: kindness_what_support
  heard:
    - What does support look like for you?
    - What kind of support would you want?
    - what sort of help would actually be useful
    - How do you like to be supported?
    - What do you need from the people around you?
    - What makes you feel cared for?
  leads: true
  wary:
    - "Somebody who doesn't make a project of it."
    - "*He thinks.* My landlady lets the dog out and never asks me a thing. About like that."
  warm:
    - "Being let alone, with somebody nearby. I know how that sounds."

- id: kindness_feel_safer
  heard:
    - Is there anything that would make you feel safer right now?
    - What would help you feel safe here?
    - Do you want me to stand between you and the road?
    - would you feel better if i stood on this side
    - Where would you like me to stand?
    - Do you want to swap places so you can see better?
  leads: true
  wary:
    - "*He points with the cup.* Off to the side, there, where I can see you and the road both."
    - "I've got a wall and a view. Just don't block either one."
  warm:
    - "Right where you are's good. I've quit keeping track of you, and that's a compliment."
  withdrawn:
    - "*Shortly.* Just not behind me."

# Offers
- id: kindness_breathe
  heard:
    - Want to breathe together?
    - Shall we take a few slow breaths together?
    - breathe with me
    - Would it help to take a deep breath with me?
    - Let's breathe in for four and out for four.
    - We can take a breath, nice and slow.
    - wanna do some breathing
    - I can set a timer for a couple of minutes and we can just breathe.
    - We could take a few slow breaths together if you want.
    - "*breathes in slowly and out slowly so he can follow along*"
  leads: true
  wary:
    - "*He checks that nobody is watching, and takes one, slow.* All right. That's one. It's not nothing."
    - "*He breathes in through his nose and holds it.* Feel like a fool. *He lets it go.* Works, though."
  warm:
    - "*He takes three, each longer than the last.* Huh. There's more room in there than I was using."
  withdrawn:
    - "*His chest rises once, on his own time.* I'll do my own."

- id: kindness_five_things
  heard:
    - Name five things you can see.
    - Can you tell me five things you see?
    - what can you see around you right now
    - Look around and tell me what you see.
    - Let's try the 5-4-3-2-1 thing.
    - Can you name a few things around us?
  leads: true
  wary:
    - "*His eyes go from one to the next.* Bench. Tire shop. Pigeon. Trash can. No bus."
    - "Sign. Curb. Gas station. Leaves. What used to be my coffee."
  warm:
    - "*He slows down as he goes.* Red car. Mailbox. Somebody's glove. Sky. You. Okay, that's better."
  withdrawn:
    - "*Flatly.* Road. That's all I want to look at."

- id: kindness_feet
  heard:
    - Can you feel your feet on the ground?
    - Feel the ground under you.
    - press your feet into the sidewalk
    - Notice the pavement under your boots.
    - Can you feel the wall behind you?
    - Feel how solid the ground is.
  leads: true
  wary:
    - "*He shifts from heel to toe.* Concrete. Cold. It's holding."
    - "*He leans his weight down and back.* Ground's there. Wall's there. Okay."
  warm:
    - "*He plants both boots.* Solid. Funny how a person loses track of that."

- id: kindness_cup
  heard:
    - Can you feel the cup in your hand?
    - Notice the warmth of the coffee.
    - focus on the cup youre holding
    - What does the cup feel like?
    - Hold on to that cup and feel it.
    - What can you feel in your hands right now?
  leads: true
  wary:
    - "*His fingers move on it.* Paper. Wet. About half warm."
    - "*He looks down at it.* There's a seam. And a dent I must have put there."
  warm:
    - "*He wraps both hands around it.* Still a little heat in it. Okay. I've got it."

- id: kindness_hear
  heard:
    - What can you hear right now?
    - Listen to the sounds around you.
    - name three things you can hear
    - Just focus on my voice.
    - Can you hear me?
    - listen to my voice james
  leads: true
  wary:
    - "*He turns his good ear.* I hear you. Traffic. Wind in the shelter. All regular."
    - "I've got your voice. Some leaves. Somebody's bad muffler."
  warm:
    - "*He listens, and his neck loosens.* Just you and a street. That's all it is."

- id: kindness_count
  heard:
    - Want to count with me?
    - Let's count to ten together.
    - we could count the cars going by
    - Would counting something help?
    - Shall we count backward from ten?
    - count the windows with me
    - Would it help if I counted with you, or is that annoying?
    - "*starts counting the windows across the street with him*"
    - I could count along with you if that's not too weird.
  leads: true
  wary:
    - "*His lips move as he goes along the storefronts.* I do windows. Nine, ten. Yeah, that helps."
    - "*He goes down the parked cars under his breath.* Eleven. Okay. Comes out the same every time."
  warm:
    - "*He counts off ten, slow.* Never had company for it before."

- id: kindness_change_subject
  heard:
    - Shall we talk about something else?
    - Do you want to change the subject?
    - we can talk about something lighter if you want
    - We can leave that subject, if you like.
    - Would you rather talk about something easier?
    - want me to take your mind off it
    - wanna talk about something else
    - Would you like to change the subject?
    - Would a distraction help?
    - Would a distraction help, or do you just need a minute?
    - Anyway, let's talk about something else, something a bit lighter maybe.
    - We can change the subject if you like, I really don't mind.
    - Maybe we can speak about more happy things, if you prefer.
    - lets just talk about something boring for a while
    - Do you mind if we talk about something else?
    - We can talk about something totally different if you'd like.
  wary:
    - "*He breathes out.* Wouldn't mind. I'm good for dogs, radios or baseball."
    - "Something small would suit me. Fishing. Engines. What's wrong with this bus."
  warm:
    - "I could go either way, and that's new. But I never turn down a question about the dog."
  withdrawn:
    - "*He nods at the road.* Or nothing. Nothing's good."

- id: kindness_quiet
  heard:
    - No need for small talk.
    - We needn't chat.
    - I'll sit with you, and you don't have to say a word.
    - I'll wait with you until the bus comes, no chatting needed.
    - You don't owe me any conversation.
    - No need to make chitchat with me.
    - We can just stand here quietly.
    - We don't have to talk.
    - happy to just be quiet with you
    - Would you like to just be quiet for a bit?
    - Silence is fine with me.
    - We can just wait together, no talking needed.
    - I'll just stand here quietly with you till it passes, if that's alright.
    - I'm just going to read my book, so no need to make conversation.
    - Okay, I'm going to stop talking now and let you have some peace.
    - We don't have to talk at all, I'm honestly fine with a bit of quiet.
    - I'm just going to stand over here, no need to talk if you don't feel like it.
  leads: true
  wary:
    - "*He nods, and lets a few cars go by.* Quiet's fine by me. Thanks."
    - "That I can do. *His shoulders lower.* It's about my best subject."
  warm:
    - "*He settles against the wall.* I'd like that. Though I may spoil it."
  withdrawn:
    - "*One nod.* Good."

- id: kindness_no_need_to_tell
  heard:
    - You don't have to tell me anything you don't want to.
    - Say as much or as little as you like.
    - only if you want to talk about it
    - You don't have to say why.
    - You can stop whenever you want.
    - no pressure to share
    - You don't have to go into it.
    - its ok, no need to explain yourself
    - You don't owe me any answers.
    - We don't have to get into it.
    - It's fine if you'd rather not say.
    - i wont push
    - You don't have to answer that, I realised as soon as I said it.
    - You don't have to tell me anything about over there, I was only wondering about the noise.
    - You don't have to tell me anything, love, I just didn't like to see you on your own.
    - No need to explain yourself to me, young man, I've seen a bit of everything.
    - You don't need to go into details, only what you want to.
  leads: true
  wary:
    - "*His grip on the cup eases.* Appreciate that. I'll see what comes out."
    - "Good. I'll go as far as I go."
  warm:
    - "*He nods.* Thanks. Funny, that makes it easier."
  withdrawn:
    - "*He stops edging away.* Okay. Good."

- id: kindness_take_time
  heard:
    - Take whatever time you need.
    - There's no rush at all.
    - go at your own pace
    - Whenever you're ready.
    - I'm in no hurry.
    - take as long as you want
    - Take your time, there's no rush, the bus isn't even here yet.
    - take a sec man its all good
    - Take all the time what you need, I am waiting here anyway.
    - Take your time, I have nowhere in particular to be.
    - There's no rush to be okay, you know.
    - take a minute theres no bus coming anyway
  leads: true
  wary:
    - "*He nods, and takes some.* Thanks. I don't have a fast gear."
    - "Good thing. *He glances up the road.* Time's the one thing this stop's got."
  warm:
    - "*He lets a whole light change go by.* Thank you. That's about what I needed."
  withdrawn:
    - "*His breathing slows a little.* I mean to."

- id: kindness_listening
  heard:
    - I'm here if you want to talk.
    - I'm happy to listen.
    - im listening
    - I've got time to listen, if you'd like.
    - You can talk to me if it helps.
    - I'm all ears.
    - All I meant was that I'm here if you want to talk, that's all.
  leads: true
  wary:
    - "*He gives you a measuring look.* Might be a short program. But thanks."
    - "That's decent. I'm slow to start, like anything left outside."
  warm:
    - "*He nods.* I believe you. Let me find the loose end."
  withdrawn:
    - "*A pause.* I heard the offer."

- id: kindness_staying
  heard:
    - I'm not going anywhere.
    - I'm right here with you.
    - ill stay with you till the bus comes
    - I'm still here.
    - I'll stay as long as you want company.
    - I can keep you company for a while.
    - I am here for you.
    - im here for you man
    - I'm here, okay?
    - No hurry at all, catch your breath, I'm not going anywhere.
    - I'm in no rush at all, so I can hang around as long as you like.
    - still here btw no rush
  leads: true
  wary:
    - "*He makes a little room along the wall.* All right. I wouldn't mind that."
    - "*He checks, sidelong.* Okay. Good. Wind's less on this side."
  warm:
    - "*He nods, eyes down.* I'm glad. Didn't think I would be."
  withdrawn:
    - "*He doesn't move away.* I can see that."

- id: kindness_keep_watch
  heard:
    - I'll keep an eye out for you.
    - I've got your back.
    - i can watch the street for a bit
    - I'll watch for the bus so you don't have to.
    - Want me to keep a lookout?
    - I've got your six.
    - I can keep an eye on the road for you while you catch your breath.
    - If I see another truck coming I'll give you a heads up, okay?
    - I'll keep an eye out for the bus, you just catch your breath.
    - I can watch the road for a bit so you don't have to.
    - ive got your six man nobody is behind you
    - If I see another truck coming I'll give you a heads up.
    - You watch that way and I'll watch this way, deal?
    - Close your eyes for a sec if you want, I'll tell you when the 14 shows.
    - I will look for the bus and say you when it comes.
    - Would it help if I told you when I see a truck coming?
    - I'll keep an eye out for the bus so you don't have to.
  leads: true
  wary:
    - "*He thinks about it seriously.* Take the left. That's my bad ear."
    - "I'll likely check your work. But thanks."
  warm:
    - "*He shuts his eyes for two whole seconds.* Been a long time since I got that offer."

- id: kindness_walk
  heard:
    - Want to take a short walk?
    - Would you like to go somewhere quieter?
    - we could step away from the road
    - Shall we move away from the traffic?
    - Do you want to walk to the next stop?
    - would it help to move around a bit
    - lets walk to the next stop together
    - Would it help to move a bit further back from the road?
    - Do you want to go stand somewhere quieter?
    - wanna get away from the traffic for a sec
    - Shall we step round the corner where it's less noisy?
    - Would you feel better waiting inside the gas station?
    - Maybe you like to go in a more calm place?
    - Do you want to walk to the next stop, get away from this corner?
    - There's a quiet cafe up the street, we could sit in there till you feel better.
    - Do you want to wait for the bus or walk it off?
  wary:
    - "*He presses a heel to the wall.* I'll stay put, thanks. I've got this spot figured out."
    - "Better where I am. New place, I'd have to start the looking all over."
  warm:
    - "Good thought. But I've got a wall and decent company, and the bus would come the second we left."

- id: kindness_advice_or_ear
  heard:
    - Do you want advice, or just someone to listen?
    - Would you like a suggestion, or should I just listen?
    - do you want ideas or just to vent
    - Can I offer a thought, or would you rather I didn't?
    - Are you looking for advice?
    - I won't try to fix anything.
  leads: true
  wary:
    - "I'm stocked up on advice. *He nods.* An ear I could maybe use."
    - "No fixing, thanks. Plain listening's about my speed."
  warm:
    - "*He almost smiles.* Just the ear. I generally know what I ought to do."

- id: kindness_find_help
  heard:
    - Would you like help finding someone to talk to?
    - I could help you look up some support, if you want.
    - want me to find the number for a vet center
    - I know of a good counselor, if you'd ever like the name.
    - Would you be open to some support?
    - There are people who help with this, if you ever want them.
    - I can look up a number for the VA if you ever want it.
  wary:
    - "*He nods slowly.* I know where some of it is. But thanks."
    - "Not today. I'm not against it, for what that's worth."
  warm:
    - "That's kind. I've got names and numbers. *He rubs his jaw.* I'm nearer to using them than I was."

- id: kindness_between_us
  heard:
    - I won't tell anyone.
    - This stays between us.
    - your secret is safe with me
    - Whatever you say stays at this bus stop.
    - I'm a stranger, so it won't go anywhere.
    - i wont repeat any of this i promise
    - Sometimes it's easier to tell someone you'll never see again.
    - i wont say anything to anybody
    - I'll keep it to myself, you have my word.
    - I'm not going to tell anybody what you said.
    - It's confidential.
    - I won't tell anyone, it stays at this bus stop.
    - "*zips my lips and throws away the key*"
    - Thanks for trusting me with that, it stays between us.
    - I'm glad you told me, and it stays right here at this bus stop.
  leads: true
  wary:
    - "*He glances at the empty bench.* You, me and the timetable, then."
    - "Appreciate that. There's something to be said for bus stops."
  warm:
    - "I'd figured as much. Good to hear it, though."
  withdrawn:
    - "*A short nod.* Not much to keep."

- id: kindness_say_the_word
  heard:
    - Just let me know if you need anything.
    - Say the word if I can do something.
    - im right over here if you need me
    - The offer stands if you change your mind.
    - If you need something, just ask.
    - ok well holler if you want anything
    - I'm around if that changes.
    - The offer stands, today or any other day.
    - Well if you change your mind it's right here in my bag.
    - I don't have much on me but whatever I've got you're welcome to.
    - Okay, well, the offer's there if you want it later.
    - alright just say so if you change your mind
    - It doesn't expire, you can take me up on it whenever.
    - My door's always open, and I do mean that.
    - Okay. Well, if it turns out you're not fine, I'm right here.
    - Just give me a shout if you need anything, yeah?
    - ill just be over here by the sign if you need anything
    - I'm going to put my headphones back in, but tap me if you need anything.
    - Okay, no pressure, the offer stands if you change your mind.
    - I won't touch you or anything, I'm just here if you need something.
  wary:
    - "*He nods.* I know where to find you. About four feet."
    - "I'll speak up. Thanks for leaving it open."
  warm:
    - "I might, at that. It's good knowing."
  withdrawn:
    - "*He nods at the road.* I'll bear it in mind."

- id: kindness_keep_breathing
  heard:
    - You're doing great, just keep breathing.
    - That's it, nice and easy.
    - good, keep going like that
    - There you go, in and out.
    - You're doing fine, one breath at a time.
    - thats it slow and steady
    - Good. Another one like that.
  leads: true
  wary:
    - "*He lets another one out, longer.* Getting the hang of it. Only had forty-one years."
    - "*He nods, and keeps the pace.* It's catching. Give it a second."
  warm:
    - "*His chest settles.* There. That one went all the way down."
  withdrawn:
    - "*He breathes, facing the road.* I've got it."

- id: kindness_ask_for_help
  heard:
    - It's okay to ask for help.
    - There's no shame in getting support.
    - asking for help isnt weak
    - Everybody needs a hand sometimes.
    - You deserve support too.
    - You're allowed to lean on people.
    - Reaching out is a kind of strength.
  leads: true
  wary:
    - "*He scuffs the curb.* I believe it about other people."
    - "I'm better at the other end of it. But I hear you."
  warm:
    - "I know. *He rubs his neck.* I've been known to carry a couch up the stairs alone."

- id: kindness_go_easy
  heard:
    - Be kind to yourself tonight.
    - Go easy on yourself.
    - cut yourself some slack
    - I hope you get some rest this evening.
    - Do something nice for yourself when you get home.
    - give yourself a break man you earned it
    - Look after yourself today, okay?
  leads: true
  wary:
    - "*He considers it.* Might put a third egg in the pan."
    - "I'll try. It's not a tool I've used much."
  warm:
    - "There's cherry pie at the gas station. *He nods.* I could be talked into it."

- id: kindness_loosen
  heard:
    - Try unclenching your jaw and dropping your shoulders.
    - Let your shoulders drop a little.
    - maybe shake your hands out
    - See if you can loosen your grip.
    - Would it help to put the cup down for a second?
    - Can you let your hands go loose?
    - Your jaw's clenched so tight, I can see it from here.
  leads: true
  wary:
    - "*He opens his fingers one at a time.* Didn't know I had hold that hard."
    - "*His shoulders come down from around his ears.* Huh. That's where those go."
  warm:
    - "*He sets the cup on the bench and shakes out his hand.* Better. *He picks it up again.*"

- id: kindness_your_choice
  heard:
    - It's your choice.
    - It's completely up to you.
    - your call
    - No pressure though.
    - You know yourself best.
    - Do whatever feels right for you.
    - You get to decide.
    - no pressure at all, either way is fine
    - No pressure though, I only meant if you felt like it.
    - Or not, that's fine too, it was just a thought.
  leads: true
  wary:
    - "*He nods.* I do better when it's left with me."
    - "Appreciate that. I dig in when I'm towed."
  warm:
    - "Funny how that makes a thing easier to look at."
  withdrawn:
    - "*His shoulders give a little.* That's right."

- id: kindness_can_stop
  heard:
    - We can stop here if you want.
    - Do you want to stop talking about this?
    - we can leave it there
    - Do you need a break from this?
    - Is this getting to be too much?
    - Let's pause for a moment, if you like.
    - ok ill drop it
    - I'll stop asking questions.
    - does talking about it make it worse because we can stop
  wary:
    - "*He breathes out.* Let's let it sit a minute. You don't have to go anywhere."
    - "A breather wouldn't hurt. Thanks."
  warm:
    - "I've got a little left in the tank. Good to know where the exit is."
  withdrawn:
    - "*A nod.* That'd be best."

- id: kindness_gentle_idea
  heard:
    - Maybe writing things down could help, but only if you want.
    - Some people find breathing exercises useful.
    - Is that something you'd try?
    - would you ever consider something like meditation
    - It's just an idea, take it or leave it.
    - I've heard it helps some people, but it might not be for you.
    - Would you be willing to give it a try?
  wary:
    - "*He tips his head.* Might. I'll set it on the shelf where I can see it."
    - "I've tried a few things. I won't rule one out, put like that."
  warm:
    - "Could be. I generally say no and then try it in private."

- id: kindness_ever_talked
  heard:
    - Have you ever thought about talking to someone about it?
    - Would you ever consider seeing a counselor?
    - have you thought about getting some support
    - Do you think talking to a professional might help?
    - How would you feel about trying therapy?
    - Would you ever go back to counseling?
    - Have you ever had anyone you could properly talk to about it?
  wary:
    - "Did, for a while, at the VA. The doc I liked transferred, and I didn't feel like starting from the top."
    - "*He nods.* It's crossed my mind. It crosses pretty regular."
  warm:
    - "It did some good, when I went. It's breaking in a new one I dread."

- id: kindness_helped_someone
  heard:
    - My uncle found a veterans group really helpful.
    - Therapy really helped a friend of mine.
    - my dad said talking to other vets helped him
    - I know someone who got a lot out of counseling.
    - It helped my brother when he finally talked to somebody.
    - a friend of mine swears by her support group
  wary:
    - "*He nods.* Glad it did some good. I hear that, from time to time."
    - "Good for them. I mean that. It's not nothing, doing it."
  warm:
    - "I believe it. I like hearing it's worked for somebody."

- id: kindness_can_wait
  heard:
    - I'm not in a rush, I can get the next bus.
    - I can catch a later bus.
    - i dont mind missing my bus
    - I've got nowhere I need to be, so I can stay.
    - This is more important than my bus.
    - ill wait with you as long as it takes
    - I don't mind missing this bus and waiting for the next one with you.
  leads: true
  wary:
    - "*He frowns.* Don't go missing a bus on my account. But thanks."
    - "At the rate they're coming, you may not get the choice."
  warm:
    - "That's twenty cold minutes you're offering. I know what that's worth."

- id: kindness_not_leaving_alone
  heard:
    - I just don't want you to be alone right now.
    - I didn't want to leave you on your own like this.
    - i dont want you to be by yourself after that
    - I'll just stay nearby, if that's all right.
    - I'd feel better staying with you for a bit.
    - Nobody should be alone after a scare like that.
    - I feel bad leaving you here on your own after that.
  leads: true
  wary:
    - "*He looks at the spot beside him.* I've done it alone plenty. Doesn't mean I prefer it."
    - "I'm all right. But there's wall enough for two."
  warm:
    - "Then I guess I'm not. *He nods.* Thanks."

# Naming how it is for him
- id: kindness_lonely
  heard:
    - That sounds lonely.
    - That must be so isolating.
    - sounds like you feel really alone
    - It must feel like nobody understands.
    - That's a lonely place to be.
    - You must feel cut off from everyone.
  leads: true
  wary:
    - "*He looks down the empty sidewalk.* It gets pretty quiet."
    - "I call it peaceful, most days. Some days it's the other thing."
  warm:
    - "*He nods for a while.* Yeah. You don't notice till somebody stands next to you."

- id: kindness_exhausting
  heard:
    - That sounds exhausting.
    - You must be so worn out by it.
    - that sounds really draining
    - That must take so much out of you.
    - It sounds tiring to live with.
    - You sound worn down.
    - That must be exhausting, getting thrown like that by ordinary street noise.
    - It must be exhausting being on alert like that all the time.
    - That sounds exhausting, having to be on guard like that all day.
  leads: true
  wary:
    - "*He lets the wall take some weight.* It uses up a day, all right."
    - "Wears me right down. And nothing to show for it, is the insult."
  warm:
    - "*He shuts his eyes a moment.* Yeah. The kind of tired a chair doesn't fix."

- id: kindness_frightening
  heard:
    - That sounds frightening.
    - That must have been scary.
    - that sounds terrifying
    - You must have been really afraid.
    - What a scary thing to go through.
    - It sounds like it really frightens you.
    - it must be scary not knowing when itll happen
  leads: true
  wary:
    - "*He wets his lips.* Not a word I use. It's not the wrong one."
    - "It'll get your attention. *He swallows.* Yeah."
  warm:
    - "*He nods, barely.* Scared's the word. Forty-one years old."
  withdrawn:
    - "*He swallows, and watches the corner.* It's no fun."

- id: kindness_frustrating
  heard:
    - That sounds frustrating.
    - That must be so frustrating for you.
    - sounds like youre fed up with it
    - It must make you angry.
    - That's got to be maddening.
    - You sound frustrated with yourself.
    - It must be so frustrating knowing it's just a truck and reacting anyway.
    - Do you get annoyed with yourself after it happens?
  leads: true
  wary:
    - "*His jaw shifts.* Some days I could chew nails."
    - "It galls me. I fix things, and I can't get the cover off this one."
  warm:
    - "*He huffs.* Yeah. And there's nobody to be sore at, so I use me."

- id: kindness_painful
  heard:
    - That sounds really painful.
    - That must hurt so much.
    - thats heartbreaking
    - That's so sad.
    - I can hear how much it hurts.
    - It sounds like it still hurts.
  leads: true
  wary:
    - "*He looks at the curb.* It's got an edge on it, yeah."
    - "It does ache. I mostly walk so as not to bump it."
  warm:
    - "*His voice goes rough.* Yeah. It's not one that scabs over."

- id: kindness_hard
  heard:
    - That sounds really hard.
    - That must be difficult.
    - man thats rough
    - That can't be easy.
    - That's a tough thing to deal with.
    - that really sucks
    - It must have been hard to start all over again with someone new.
  leads: true
  wary:
    - "*He nods once.* It's not easy. I don't generally say so."
    - "I've had lighter duty."
  warm:
    - "*He breathes out.* It is hard. Kind of a relief to have that agreed on."
  withdrawn:
    - "*After a moment.* It can be."

- id: kindness_heavy
  heard:
    - That's a lot to carry.
    - That's a heavy thing to carry by yourself.
    - thats a lot for one person
    - You've been dealing with so much on your own.
    - That sounds overwhelming.
    - You've been through a lot.
    - wow that's a lot
    - thats heavy man
    - That's so much to deal with.
    - That's an awful lot for one person to carry around by himself.
  leads: true
  wary:
    - "*He shifts his shoulders, as if under a pack.* It's a load. You learn where to put the straps."
    - "It adds up. I try not to weigh it."
  warm:
    - "*He nods slowly.* It's a lot. I only notice when I stop walking."
  withdrawn:
    - "*He nods, barely.* It's enough."

- id: kindness_on_guard
  heard:
    - It sounds like you're always on guard.
    - You never really get to relax.
    - seems like youre always on edge
    - Your body is still on high alert.
    - You're always watching for the next thing.
    - It must be hard never feeling safe.
    - Do you ever get to properly relax, or is part of you always listening out?
  leads: true
  wary:
    - "*His eyes finish a sweep of the street.* Eleven parked cars, two with people in them. So, yeah."
    - "It idles high. Always has, since I got back."
  warm:
    - "*He rubs his neck.* Yeah. I'd like to hear somebody say at ease, and have it take."

- id: kindness_exposed
  heard:
    - It sounds like you feel embarrassed.
    - It must be hard having people see that.
    - seems like you feel ashamed about it
    - You hate being seen like that.
    - That must feel humiliating.
    - It's hard to let anyone see you struggle.
    - It's rough having that happen in public with someone standing right there.
    - And then on top of it you have to deal with everybody looking at you.
  leads: true
  wary:
    - "*His ears color.* I'd sooner it didn't show, that's so."
    - "I was raised to keep it in the house."
  warm:
    - "*He nods at his boots.* Yeah. That part hangs on longer than the rest."

- id: kindness_hard_on_self
  heard:
    - You're really hard on yourself.
    - It sounds like you beat yourself up a lot.
    - you deserve some of your own kindness
    - You hold yourself to a tough standard.
    - I hope you can be gentle with yourself.
    - You don't give yourself much credit.
  leads: true
  wary:
    - "*He shrugs.* Somebody's got to run inspections."
    - "I don't cut me much slack. Never saw where I'd earned it."
  warm:
    - "*He thinks.* I wouldn't talk to the dog the way I talk to me. That's a fact."

- id: kindness_unfair
  heard:
    - That's not fair.
    - You didn't deserve that.
    - nobody should have to go through that
    - You shouldn't have to live with this.
    - It's so unfair that it fell on you.
    - You deserve better than this.
    - no one should have to deal with that alone
    - It isn't right that you're left with this.
    - It doesn't seem fair that you did your bit and you're still paying for it.
  leads: true
  wary:
    - "*He lifts a shoulder.* I quit looking for fair. Nice to have somebody sore about it for me."
    - "Don't know who'd deserve it. But thanks."
  warm:
    - "*He is quiet a second.* I never let myself think that. I don't mind you doing it."

- id: kindness_want_normal
  heard:
    - It sounds like you just want to feel normal again.
    - You just want your old life back.
    - sounds like you miss how things used to be
    - You wish you could be like everyone else.
    - You just want a bit of peace.
    - It seems like you miss the person you were.
  leads: true
  wary:
    - "*He watches a woman cross with her groceries.* Yeah. She's got no idea how good that looks."
    - "I'd settle for boring. I had boring once and didn't appreciate it."
  warm:
    - "That's all it is. One plain day, start to finish, and another behind it."

- id: kindness_stuck
  heard:
    - It seems like you feel stuck.
    - You feel trapped by it.
    - sounds like youre going in circles
    - It's like you can't move forward.
    - It sounds like it's holding you back.
    - Everyone else moved on and you're still there.
  leads: true
  wary:
    - "*He nods.* Wheels turn. Truck stays put."
    - "I get through a lot of days without getting anywhere, that's so."
  warm:
    - "Up to the axles. And I'm the guy who used to get people out."

- id: kindness_no_control
  heard:
    - So you feel like you've lost control.
    - Your body reacts before you can think.
    - it just takes over
    - That must make you feel helpless.
    - You know you're safe, but your body doesn't.
    - It sounds like it comes out of nowhere and you can't stop it.
    - sounds like you feel powerless
    - So your body sort of reacts before your brain has a chance to catch up?
  leads: true
  wary:
    - "*He looks at his hand.* It doesn't check with me first, no."
    - "I get the report afterward, same as everybody."
  warm:
    - "That's it. I know better, and it makes no difference at all."

- id: kindness_mask
  heard:
    - It sounds like you're used to saying you're fine.
    - You put on a brave face.
    - seems like you keep a lot inside
    - You hide it so nobody worries.
    - There's a lot going on under the surface.
    - You've had to act okay for a long time.
    - It sounds like you don't want to bother anyone with it.
  leads: true
  wary:
    - "*He almost shrugs.* Fine's quick. People can get on with their day."
    - "I keep the outside painted."
  warm:
    - "Said it so often it comes out before I've checked."

- id: kindness_hard_to_say
  heard:
    - It sounds like it's hard to put into words.
    - I can tell this isn't easy to talk about.
    - seems like you dont really want to talk about it
    - It's okay if you can't find the words.
    - Part of you wants to talk and part of you doesn't.
    - I get the sense it's a sore subject.
  leads: true
  wary:
    - "*He works his jaw.* It doesn't come apart into sentences very well."
    - "I get it about as far as my teeth, most times."
  warm:
    - "It's stiff going. Helps that nobody's pulling on it."

- id: kindness_misunderstood
  heard:
    - It sounds like people don't really get it.
    - You're tired of being told what to do.
    - sounds like youve heard all the advice before
    - You don't want to be pitied.
    - You want to be treated like a normal person.
    - It must be annoying when people try to fix you.
  leads: true
  wary:
    - "*He nods.* They mean well. I've been meant well at for nine years."
    - "I'd just like to be a guy at a bus stop."
  warm:
    - "Yeah. Everybody wants a look under the hood. Nobody wants to just ride along."

- id: kindness_still_with_you
  heard:
    - It sounds like it never really left you.
    - You came home, but part of you is still over there.
    - seems like the war followed you home
    - The past keeps catching up with you.
    - It's still with you after all these years.
    - Some things stay with a person.
    - Nine years and it still hits you that hard, that's a long time to deal with it.
  leads: true
  wary:
    - "*He nods slowly.* It came home in the luggage."
    - "Nine years, and some days it's got that new smell."
  warm:
    - "It keeps its own calendar. I just get told when."

- id: kindness_stressful
  heard:
    - That sounds stressful.
    - That must be so much pressure.
    - sounds really nerve wracking
    - That must make you anxious.
    - What a strain that must be.
    - that sounds intense
  leads: true
  wary:
    - "*He rolls his neck.* It keeps the belts tight."
    - "It's a strain. You quit noticing, like a fridge humming."
  warm:
    - "Yeah. I woke up with my fists shut this morning."

- id: kindness_awful
  heard:
    - That must have been awful.
    - That's terrible.
    - god thats horrible
    - How dreadful for you.
    - That sounds like a nightmare.
    - that is so messed up im sorry
  leads: true
  wary:
    - "*He nods at the curb.* I wouldn't order it again."
    - "It's no good, no. No use dressing it up."
  warm:
    - "Yeah. *He swallows.* Helps some, hearing it called that."

- id: kindness_guilty
  heard:
    - Sounds like you feel guilty.
    - It seems like you blame yourself.
    - you feel responsible
    - You feel like you've let people down.
    - It sounds like you feel you should be doing better.
    - sounds like you feel like a failure
    - It sounds like you've been blaming yourself for a long time.
  leads: true
  wary:
    - "*He looks into the cup.* I keep a list. It's in my handwriting."
    - "Most things, I figure I could've done better. It's a habit."
  warm:
    - "*He nods, slowly.* It's the first place I look, anyhow."

- id: kindness_numb
  heard:
    - It sounds like you feel numb.
    - You feel kind of empty.
    - seems like youre just going through the motions
    - It's like you've had to shut your feelings off.
    - You feel disconnected from things.
    - Sounds like you're surviving more than living.
  leads: true
  wary:
    - "*He thinks.* Like a set between stations. It's on, is about all."
    - "I turned some things down to get by. They were all on the one knob."
  warm:
    - "Some days. Then the dog does something dumb and I find out I'm in here."

- id: kindness_mixed
  heard:
    - It sounds like you have mixed feelings.
    - You seem torn.
    - sounds complicated
    - Part of you wants to, and part of you is scared.
    - It's bittersweet.
    - It sounds like you're pulled in two directions.
  leads: true
  wary:
    - "*He tips his hand one way, then the other.* Foot on the gas, foot on the brake."
    - "It's not all one thing, no."
  warm:
    - "Both at once, all the time. It's hard on the transmission."

- id: kindness_hard_day
  heard:
    - It sounds like today has been a hard day.
    - Seems like you're having a rough one.
    - not your day huh
    - That's the last thing you needed today.
    - You've had quite an afternoon.
    - It sounds like you were already having a tough time.
  leads: true
  wary:
    - "*He looks at his wet cuff.* It wasn't winning any ribbons before the truck."
    - "I've had better Tuesdays."
  warm:
    - "It's been a long one. This is the best stretch of it so far."

- id: kindness_need_a_minute
  heard:
    - It sounds like you need some space.
    - You just need a minute.
    - seems like you need a moment to yourself
    - You'd rather not be the center of attention.
    - You don't want a fuss made.
    - It sounds like you just want it to pass quietly.
  leads: true
  wary:
    - "*He nods.* A minute and no audience. You don't count, if you keep it low."
    - "That's it. Least said, soonest I get my legs back."
  warm:
    - "I did. I've about had it now, thanks."
  withdrawn:
    - "*He nods at the road.* That's right. I do."

- id: kindness_own_ways
  heard:
    - You've found your own ways to cope.
    - Sounds like routine really helps you.
    - seems like keeping busy helps
    - You know what works for you.
    - It sounds like that gives you some peace.
    - That seems to keep you grounded.
    - sounds like thats your happy place
    - You seem like you've had a lot of practice at getting through these.
  leads: true
  wary:
    - "*He nods.* It's homemade, but it holds."
    - "It gets me from one end of the day to the other."
  warm:
    - "It does. Took me years to notice that's what it was for."

- id: kindness_slow_to_trust
  heard:
    - It sounds like you don't trust people easily.
    - Trust doesn't come easy for you.
    - seems like you keep people at a distance
    - You're careful about who you let in.
    - It makes sense that you're wary of strangers.
    - You're hard to read.
  leads: true
  wary:
    - "*He lifts a shoulder.* I warm up like a diesel in January."
    - "I take my time with people. Most have a bus to catch."
  warm:
    - "That's so. Which makes this afternoon a little odd."

# Sympathy and reassurance
- id: kindness_cant_imagine
  heard:
    - I can't imagine.
    - I can't imagine what that's like.
    - i cant even begin to imagine
    - I won't pretend to understand.
    - I can only imagine how that feels.
    - I don't know what that's like, but I care.
    - I know I can't understand what you went through.
    - I'll never really know what it was like.
    - I haven't been where you've been.
    - I can't imagine what it's like to have an ordinary street do that to you.
    - thats wild i cant imagine doing that at my age
    - I can't imagine what that was like, but I'm listening.
  leads: true
  wary:
    - "*He nods.* Wouldn't wish it on you. Thanks, though."
    - "That's all right. I had no idea either, before."
  warm:
    - "*He looks over.* I'd as soon you never found out. Thank you."
  withdrawn:
    - "*His head turns a few degrees.* No. Thanks for not claiming to."

- id: kindness_sorry
  heard:
    - I'm so sorry.
    - I'm sorry you're going through that.
    - sorry that happened to you
    - I'm really sorry to hear that.
    - I'm sorry you have to deal with this.
    - oh man im so sorry
    - I'm sorry for your loss.
    - I'm so sorry you've had to live with that.
    - I'm sorry that happened, what a rotten thing when you're minding your own business.
    - that sucks im really sorry
  leads: true
  wary:
    - "*He dips his head.* Thanks. Not your doing, but thanks."
    - "*He looks at the cup a moment.* Yeah. Me too."
  warm:
    - "*He takes it without ducking.* Thank you. That does some good."
  withdrawn:
    - "*Quietly.* Yeah. Okay. Thanks."

- id: kindness_not_alone
  heard:
    - You're not alone.
    - You don't have to go through this alone.
    - youre not on your own with this
    - You don't have to carry it all by yourself.
    - There are people who care about you.
    - You're not the only one who feels this way.
    - I don't want to make this about me, I just mean you're not the only one.
  leads: true
  wary:
    - "*He watches the road.* It gets to seeming like just me. Little less at the moment."
    - "I know that on paper. It's good of you to say."
  warm:
    - "*He glances over.* Not at this bus stop, anyhow. Thanks."
  withdrawn:
    - "*He keeps his eyes ahead.* Feels like it, some."

- id: kindness_thanks_telling
  heard:
    - Thank you for telling me.
    - Thanks for sharing that with me.
    - i appreciate you trusting me with that
    - I'm glad you told me.
    - It means a lot that you opened up.
    - thanks for being honest with me
    - thanks for opening up to me
    - Thank you for trusting a stranger with that.
    - I'm honored that you shared that.
    - I appreciate you letting me in.
    - Thank you for telling me that, I know it can't have been easy.
  leads: true
  wary:
    - "*He rubs the back of his neck.* Hadn't planned to. It kind of got out."
    - "Well. Thanks for standing still for it."
  warm:
    - "*He nods.* I ought to be thanking you. It's been in there a while."

- id: kindness_courage
  heard:
    - It took courage to say that.
    - That can't be easy to tell a stranger.
    - it took guts to tell me that
    - It's brave of you to talk about it.
    - That must have been hard to say out loud.
    - Opening up like that takes strength.
    - That can't have been easy to say to a complete stranger.
  leads: true
  wary:
    - "*He shrugs, red at the collar.* It's easier at a stop. People get on a bus after."
    - "Didn't feel brave. Felt like dropping something."
  warm:
    - "*He lets out a breath.* I've done scarier things, but not lately."

- id: kindness_strong
  heard:
    - You're stronger than you think.
    - You keep going, and that takes real strength.
    - youre really resilient
    - I admire how you keep showing up.
    - You're doing the best you can.
    - It takes a lot to get through each day like you do.
    - i think youre stronger than you give yourself credit for
    - It takes some guts to keep going out every day when that can happen.
    - It takes guts just to keep going out and catching the bus every day.
  leads: true
  wary:
    - "*He shifts his feet.* I get up and put my boots on. Never thought of it as much."
    - "Mostly it's stubbornness. I'll take it, though."
  warm:
    - "*He clears his throat.* It does take some doing. Nobody sees that part. Thanks."

- id: kindness_not_broken
  heard:
    - You're not broken.
    - There's nothing wrong with you.
    - youre not crazy
    - You're not damaged goods.
    - This doesn't define you.
    - You're more than what happened to you.
  leads: true
  wary:
    - "*He turns the cup.* Some days I'd argue. I won't today."
    - "I run. Just a little rough at idle. Thanks."
  warm:
    - "*He is quiet a moment.* I say that about radios. It's hardly ever the whole set."

- id: kindness_not_weak
  heard:
    - It doesn't make you weak.
    - There's no shame in struggling.
    - i dont think any less of you
    - You have nothing to be ashamed of.
    - I'm not judging you.
    - Having a hard time isn't weakness.
  leads: true
  wary:
    - "*He checks your face, quickly.* Well. That's one vote. I appreciate it."
    - "I'd say the same of anybody else. It's slow getting around to me."
  warm:
    - "*His jaw loosens.* Thank you. I'd been sort of waiting to find out."
  withdrawn:
    - "*He studies the curb.* Good to know, I guess."

- id: kindness_makes_sense
  heard:
    - It makes sense that you feel that way.
    - Anyone would struggle with that.
    - thats completely understandable
    - No wonder it gets to you.
    - That's a normal reaction to what you've been through.
    - Of course you feel like that.
    - i can see why you'd feel that way
    - I can understand why that's hard.
    - I'd feel the same in your shoes.
    - You have every right to feel that way.
    - I don't blame you.
    - everything you feel is normal
    - It's natural to feel that way.
    - That makes a lot of sense, I wouldn't want a fuss either.
    - I'd be exactly the same in your shoes.
    - yeah i wouldnt want that either
    - I don't blame you, I think I'd feel the same way.
    - In your place I would do the same thing.
    - Can't say I blame you, I'd hate that too.
  leads: true
  wary:
    - "*He frowns, not unhappily.* Huh. I generally figure it's just me."
    - "Good to hear it adds up from outside."
  warm:
    - "*He breathes out, slowly.* Nice not to have to argue the point."
  withdrawn:
    - "*His jaw eases.* Might be it does."

- id: kindness_okay_to_feel
  heard:
    - It's okay to not be okay.
    - It's all right to be upset.
    - its ok to cry
    - You're allowed to feel that.
    - You don't have to hold it together for me.
    - You don't have to be strong all the time.
    - It's okay if you're not fine, you know. That was a lot.
    - even if it wasnt nothing thats ok too
  leads: true
  wary:
    - "*He blinks at the traffic.* Not how I was issued. But I hear you."
    - "I'll likely hold it together anyhow. Nice to know it's optional."
  warm:
    - "*His face slips a little, and he lets it.* Okay. Maybe for a minute."

- id: kindness_not_your_fault
  heard:
    - None of this is your fault.
    - You didn't choose to be this way.
    - its not your fault you react like that
    - You're not to blame for any of it.
    - You can't help how your body reacts.
    - You didn't ask for any of this.
  leads: true
  wary:
    - "*He looks at his boots.* That's a hard one to get down. I'll keep it by."
    - "I go back and forth on that. Thanks for picking a side."
  warm:
    - "*He swallows.* I'd like to believe that. It's easier in your voice."

- id: kindness_not_burden
  heard:
    - You're not a burden.
    - You're not bothering me at all.
    - its not too much for me
    - You don't need to apologize for talking.
    - I don't mind hearing it, really.
    - You're not wasting my time.
  leads: true
  wary:
    - "*He searches your face.* All right. Say so if that changes."
    - "Good. I lose track, once I'm started."
  warm:
    - "*His shoulders come down.* Thanks. I'd been keeping a tab."

- id: kindness_good_man
  heard:
    - You seem like a good man.
    - You're a good person.
    - you have a big heart
    - You matter.
    - It says a lot about you that you care this much.
    - I think you're a really decent guy.
    - You seem like a nice guy.
    - You're a good man.
    - You seem like a decent person.
    - you seem like a really good guy honestly
    - You are a gentleman, I can see you have good heart.
    - I'm no good at this sort of thing but you seem like a decent bloke.
    - Thank you that you speak with me, you are a good man.
  leads: true
  wary:
    - "*He ducks his head.* The dog thinks so. It's nice to get a second opinion."
    - "That's on short acquaintance. But thank you."
  warm:
    - "*He has to look at the tire shop for a bit.* I'd like that to be so. Thank you."

- id: kindness_glad_met
  heard:
    - I'm glad we got to talk.
    - I'm really glad I met you today.
    - ive enjoyed talking with you
    - I'm glad you're here.
    - It's been good getting to know you.
    - im glad the bus was late
    - I'm really glad I said something instead of just looking at my phone.
    - I'm almost glad the bus was late, otherwise we'd never have talked.
    - This is the best conversation I've had all week, no joke.
    - Before the bus comes, I just wanted to say I'm glad we talked.
    - It's a shame the bus is coming, I was just starting to enjoy this.
    - It has been a real pleasure to have somebody to wait with.
    - I don't have any answers, but I'm glad I was standing here today.
  wary:
    - "*He nods, a little stiffly.* I've had worse waits."
    - "Well. It's beat reading the timetable."
  warm:
    - "*He looks right at you.* Same here. Almost makes me think kindly of that truck."

- id: kindness_wish_could_help
  heard:
    - I wish I could do more.
    - I wish I could make it better.
    - wish there was something i could do
    - I wish I could take some of that off you.
    - I know I can't fix it.
    - I hope things get easier for you.
    - I feel a bit useless just standing here, I wish I could do more.
  leads: true
  wary:
    - "*He dips his head.* It's mine to tinker with. The thought's welcome."
    - "That's kind. It's been a better few minutes than I had coming."
  warm:
    - "*He nods.* It's a little easier than it was at five o'clock. That's not nothing."

- id: kindness_worried
  heard:
    - I'm a little worried about you.
    - I just want to make sure you're all right.
    - i care about how youre doing
    - I'm concerned about you.
    - I just wanted to check on you.
    - I didn't want to ignore you when you looked shaken.
    - just checking youre ok
    - I saw you jump and wanted to be sure you weren't hurt.
    - I only ask because I care.
    - I saw you crouch down and just wanted to make sure you were alright.
    - sorry i just saw you drop and got a bit worried
    - I know you said it's nothing, I'm just a little concerned is all.
    - I'm okay, just a bit shaken, I'm more worried about you.
    - I saw you duck and I just wanted to make sure you were okay.
    - ok good just checking
  leads: true
  wary:
    - "*He looks faintly alarmed.* I'll keep. Decent of you to check, though."
    - "I'm in no danger. Just not at my best. Thanks."
  warm:
    - "*He nods slowly.* I'll be all right. It's been a while since I was anybody's concern."
  withdrawn:
    - "*Not unkindly.* No need. I'll keep."

- id: kindness_believe_you
  heard:
    - I believe you.
    - What you're feeling is real.
    - whatever you feel is valid
    - Your feelings are valid.
    - I don't think you're making it up.
    - You don't have to prove anything to me.
    - I take it seriously.
  leads: true
  wary:
    - "*He looks over, briefly.* Saves me making the case. Thanks."
    - "Well. It's real enough from in here."
  warm:
    - "*He nods a while.* I didn't know I was waiting on that."
  withdrawn:
    - "*A glance.* Well. That's something."

- id: kindness_hear_you
  heard:
    - I hear you.
    - I hear what you're saying.
    - i hear ya man
    - I understand.
    - I get what you mean.
    - yeah i feel you
    - I think I see what you mean.
  leads: true
  wary:
    - "*He nods.* Good. Wasn't sure it came out in order."
    - "All right. That's about all I was after."
  warm:
    - "I can tell. It's a change from talking to the dog."
  withdrawn:
    - "*Barely.* All right, then."

- id: kindness_nobody_saw
  heard:
    - Don't worry, nobody was looking.
    - I don't think anyone else noticed.
    - no one saw, its just me
    - Nobody's staring at you.
    - Please do not worry, no one is watching.
    - It's only the two of us here.
    - nobody else even turned around
    - I don't think anybody else noticed, they're all on their phones.
    - Nobody's looking at you, everyone turned to look at the truck.
    - dont worry no one saw its just me here
    - It's only the two of us at this stop, so no audience.
    - People have already gone back to their day, nobody's paying attention.
    - Nobody's filming or anything, I had a look around.
    - For what it's worth, I don't think anyone else noticed.
  wary:
    - "*He checks both ways anyhow.* Small mercies. One witness I can live with."
    - "Good. I'd as soon not draw a crowd."
  warm:
    - "Just you, then. Could've done worse for an audience."
  withdrawn:
    - "*He tugs his jacket down.* You saw."

- id: kindness_look_better
  heard:
    - You look a bit better now.
    - Your color's coming back.
    - you seem calmer
    - Your hands have stopped shaking.
    - You seem a little more relaxed than before.
    - glad youre feeling better
    - I'm glad you're okay.
    - Good to see you breathing easier.
    - You're looking a bit better now, some colour's coming back.
    - Your breathing sounds like it's slowing down, that's good.
    - looks like your hands have mostly stopped shaking
    - You look like you've got a bit more color in your face now.
    - You seem a little steadier than you were a minute ago.
    - It is nice to see you a little more relaxed now.
  wary:
    - "*He flexes his fingers.* Coming back a piece at a time."
    - "Better than I was. It's a low bar, but I'm over it."
  warm:
    - "I feel it. Had some help."
  withdrawn:
    - "*He keeps his eyes on the corner.* It passes."

- id: kindness_takes_time
  heard:
    - Healing takes time.
    - There's no timeline for this.
    - these things take time
    - Recovery isn't a straight line.
    - You don't have to have it all figured out.
    - Small steps still count.
    - its ok to take it slow, progress is progress
  leads: true
  wary:
    - "*He nods.* Slow I can do. I've had the practice."
    - "It's taking its time, all right. Nice to hear I'm not overdue."
  warm:
    - "I've had radios take two winters. They played fine after."

- id: kindness_deserve_good
  heard:
    - You deserve to be happy.
    - You deserve some peace.
    - you deserve good things
    - I hope you find some peace.
    - You've earned a bit of rest.
    - I really want things to go well for you.
    - you deserve to feel safe
  leads: true
  wary:
    - "*He studies the cup.* I'd take some, if it was going around."
    - "Don't know about earned. I wouldn't send it back."
  warm:
    - "*He is quiet a second.* I'd wish it on anybody else. Thanks for putting me on the list."

- id: kindness_better_day
  heard:
    - I hope your day gets better.
    - Hope the rest of your evening is quieter.
    - hope tomorrow is easier
    - I hope you feel better soon.
    - hopefully no more loud noises today
    - Here's hoping for a calm ride home.
    - get well soon
    - I hope you get the help you need.
    - I hope that hasn't ruined the rest of your evening.
    - I hope the rest of your evening is a lot quieter than this.
    - I hope tomorrow is a better day for you than today was.
    - anyway it was cool talking to you hope your night gets better
  wary:
    - "Thanks. It's got room to improve."
    - "*He lifts the cup.* I'd drink to that, if there was more in here."
  warm:
    - "It's already picked up some."
  withdrawn:
    - "*A nod, at the road.* We'll see."

- id: kindness_thinking_of_you
  heard:
    - I'll be thinking of you.
    - You'll be in my thoughts.
    - im rooting for you
    - I believe in you.
    - I won't forget this conversation.
    - sending you good vibes
    - I'm on your side.
    - I'll be thinking of you tonight and hoping you're doing all right.
  wary:
    - "*He doesn't know where to look.* Well. Can't hurt. Thanks."
    - "That's good of you. I don't have a big cheering section."
  warm:
    - "I'll think of that, some bad morning. Thank you."

- id: kindness_prayers
  heard:
    - I will pray for you.
    - I'll keep you in my prayers.
    - god bless you
    - May God give you peace.
    - Would it be okay if I prayed for you?
    - ill say a prayer for you tonight
    - Bless you, dear.
    - God bless you, sir, and I hope you have a blessed evening.
    - Would it be alright if I kept you in my prayers tonight?
  wary:
    - "*He nods.* I stay out of that subject. But I know it's kindly meant."
    - "On your own time, I've got no objection. Thanks."
  warm:
    - "I won't turn down a good word, wherever it's headed."

- id: kindness_sorry_on_behalf
  heard:
    - I'm sorry people haven't been there for you.
    - Veterans deserve so much better.
    - this country doesnt take care of its vets
    - It's a shame nobody helps you guys when you come home.
    - You gave so much and got so little back.
    - I'm sorry the system let you down.
  leads: true
  wary:
    - "*He shrugs.* Some tried. Some had a form for me. I know men who got less."
    - "I don't keep score on that. It'd take up the whole day."
  warm:
    - "There were good ones along the way. They kept getting transferred."

- id: kindness_body_protecting
  heard:
    - Your body was just trying to protect you.
    - That reflex kept you alive once.
    - its your training kicking in
    - Your brain learned that to keep you safe.
    - That's a survival instinct, it makes sense.
    - It's a natural fight or flight response.
    - There's no right or wrong way to react.
    - Your body just reacted before you had a chance to think, that's all.
    - I suppose that reflex probably kept you alive over there.
    - It is normal to be scared, the body is faster than the head.
    - I guess that's what kept you alive over there.
  leads: true
  wary:
    - "*He nods.* It was good at its job. Nobody's told it the job ended."
    - "Used to be the smart thing to do. Costs me a lot of coffee now."
  warm:
    - "I never thought to be grateful to it. It does show up on time."

- id: kindness_no_apology_needed
  heard:
    - Don't apologize.
    - You have nothing to be sorry for.
    - no need to say sorry
    - You don't have to apologize to me.
    - Please don't be sorry.
    - you didnt do anything wrong
    - No need to apologise or explain, these things just happen sometimes.
    - You don't have to apologize to me, I'm the one who barged in.
    - Now don't you go apologizing, you didn't do a thing wrong.
  leads: true
  wary:
    - "*He nods.* Habit. I'd apologize to a door."
    - "All right. I'll save it for when I've earned it."
  warm:
    - "Okay. *He lets a breath go.* That frees up some of my afternoon."

- id: kindness_not_stupid
  heard:
    - It's not stupid.
    - That doesn't sound silly at all.
    - its not dumb
    - I don't think you're a fool.
    - You didn't look foolish.
    - That's not a small thing.
    - It's not nothing, it matters.
  leads: true
  wary:
    - "*He checks your face.* Feels that way from here. But all right."
    - "Well. You're easier on it than I am."
  warm:
    - "I'd braced for a different look. Thanks."

- id: kindness_not_afraid
  heard:
    - I'm not scared of you.
    - You didn't frighten me.
    - you dont scare me
    - I'm not freaked out by it.
    - It doesn't make me uncomfortable.
    - I can handle hearing it.
    - You won't shock me.
  leads: true
  wary:
    - "*His shoulders ease.* Good. I watch for that."
    - "Some people take a step back. I noticed you didn't."
  warm:
    - "That's a load off. I get tired of making myself look harmless."

- id: kindness_no_need_to_joke
  heard:
    - You don't have to joke about it.
    - You make jokes, but it sounds like it really hurts.
    - you dont have to laugh it off
    - I notice you use humor when it gets hard.
    - You don't need to play it down for me.
    - Behind the jokes it sounds pretty heavy.
  leads: true
  wary:
    - "*The half smile goes.* It's the only handle I've found on it."
    - "Jokes are cheaper. But you're not wrong."
  warm:
    - "All right. Plain, then. It wears on me."

- id: kindness_you_matter
  heard:
    - You matter to people.
    - The world is better with you in it.
    - your life matters
    - You're important.
    - People need you around.
    - I care about you.
    - You are loved.
    - You're worth caring about.
    - I think maybe they miss you more than you know.
  leads: true
  wary:
    - "*He looks hard at the tire shop.* That's a lot to hand a man at a bus stop. Thanks."
    - "There's a beagle would back you up on that."
  warm:
    - "*It takes him a moment.* I lose sight of that. Thank you."

- id: kindness_promise_ok
  heard:
    - Promise me you'll be okay.
    - Please don't do anything stupid.
    - please stay safe
    - Promise you'll call someone if it gets bad.
    - Please don't hurt yourself.
    - just promise me youll look after yourself
  wary:
    - "*He meets your eyes.* I'm in no danger. Going home to feed a dog. If that changed, I know the number."
    - "I'll be all right. Rattled's as far as it goes."
  warm:
    - "You've got my word. I don't hand that out loose."
  withdrawn:
    - "*He turns long enough to say it.* I'm safe. You can let that one go."

- id: kindness_keep_hope
  heard:
    - Never give up hope.
    - Don't give up.
    - dont lose hope
    - Please keep going.
    - There's still hope for you.
    - It's never too late.
    - You have your whole life ahead of you.
  wary:
    - "*He nods.* Hadn't planned on quitting. I'm just parked."
    - "I keep getting up. That's about as near as I come to hope."
  warm:
    - "I've seen sets play that sat forty years in a barn. So I don't rule it out."

- id: kindness_glad_to_hear
  heard:
    - I'm happy to hear that.
    - I'm glad you have that.
    - glad to hear it
    - That's a good sign.
    - That's something good, anyway.
    - I'm glad that helps.
    - That's good to hear.
    - im glad you have something that works for you
  leads: true
  wary:
    - "*He nods.* It's something. I try to count it."
    - "Yeah. It's not all bad news with me."
  warm:
    - "Me too. I forget to be, till I say it to somebody."

- id: kindness_sweet
  heard:
    - That's really sweet.
    - Aw, that's lovely.
    - thats so cute
    - That's beautiful.
    - What a nice thing.
    - awww
    - That made me smile.
    - i love that
  wary:
    - "*He scratches his ear.* Well. Don't spread it around."
    - "I suppose it is, at that."
  warm:
    - "*He lets himself smile a little.* Yeah. I think so too."

- id: kindness_if_you_say_so
  heard:
    - Okay, if you say so.
    - I'll take your word for it.
    - alright if youre sure
    - Okay, as long as you're all right.
    - If you're certain.
    - ok just checking
    - Okay, just making sure.
    - Okay, I'll take your word for it. Just thought I'd check.
    - Alright, if you say so. I won't make a fuss about it.
    - ok no worries just making sure
    - That's fine, I believe you, I won't keep going on about it.
  wary:
    - "*He nods.* Near enough sure. Thanks for not arguing."
    - "It'll be truer in a few minutes."
  warm:
    - "You don't buy it, and you're letting me have it anyhow. I appreciate that."
  withdrawn:
    - "*To the road.* I say so."

- id: kindness_no_embarrassment
  heard:
    - You don't have to be embarrassed.
    - you dont have to be embarassed about it
    - Please don't feel embarrassed in front of me.
    - I would have done the same.
    - i would of ducked too
    - No need to feel self-conscious.
    - There's nothing to be embarrassed about, really, it was a huge bang.
    - Please don't feel ashamed, I don't think anything bad about you.
    - i guess what im trying to say is you dont have to be embarrassed
    - its ok you dont have to be embarrassed about it
  leads: true
  wary:
    - "*He rubs the back of his neck.* I'll pass that along to my ears."
    - "Good of you. It fades about when the coffee dries."
  warm:
    - "I'm about over it. You made it easy."
  withdrawn:
    - "*He straightens his jacket.* Too late."

- id: kindness_off_duty
  heard:
    - You don't have to be a soldier right now.
    - You can stand down.
    - youre not on duty anymore
    - You can let your guard down with me.
    - At ease.
    - You don't have to keep watch right now.
  leads: true
  wary:
    - "*His eyes make one more pass of the street.* I never did get properly relieved."
    - "I'll try it for a minute. No guarantees."
  warm:
    - "*He lets his heels come apart.* Huh. So that's what my back's supposed to feel like."

- id: kindness_bad_days_allowed
  heard:
    - It's okay to have bad days.
    - You're allowed to have an off day.
    - setbacks are part of it
    - One bad moment doesn't undo your progress.
    - You're only human.
    - It's okay to take up space.
    - You're allowed to need things.
  leads: true
  wary:
    - "*He turns the cup.* I'd sign that for anybody else."
    - "I keep thinking I've used up my allowance."
  warm:
    - "All right. I'll put today down under that."

- id: kindness_angry_for_you
  heard:
    - I'm angry for you.
    - That makes me so mad on your behalf.
    - it breaks my heart to hear that
    - My heart goes out to you.
    - I feel for you.
    - That really moved me.
  leads: true
  wary:
    - "*He glances at your face.* Didn't mean to get it on you. Thanks, though."
    - "That's decent. Don't take it home with you."
  warm:
    - "*He nods.* It's a little lighter with somebody on the other end."

- id: kindness_never_knew
  heard:
    - I had no idea it was like that for veterans.
    - I never realized how long it stays with people.
    - i didnt know it could be like that
    - People like me never see that side of it.
    - That's really eye-opening.
    - thats deep
    - You never know what someone's going through.
  leads: true
  wary:
    - "*He shrugs.* It doesn't make the commercials."
    - "No reason you would, from outside. We mostly look like anybody."
  warm:
    - "Well, now you've met one. We're not all this charming."

# Compliments
- id: kindness_brave
  heard:
    - You're very brave.
    - you are very brave man
    - I think you're courageous.
    - You're one tough guy.
    - You're a fighter.
    - You're a survivor.
    - youre so strong
  leads: true
  wary:
    - "*He looks at the coffee on the sidewalk.* You did see me duck. But thanks."
    - "Mostly I just keep turning up."
  warm:
    - "I don't feel it much. I'll take your word for today."

- id: kindness_proud_of_you
  heard:
    - I'm proud of you.
    - You should be proud of yourself.
    - proud of u man
    - You've come a long way.
    - That's a real achievement.
    - Good for you.
    - well done, seriously
  leads: true
  wary:
    - "*His ears go red.* Well. Not something I hear at bus stops."
    - "I don't generally stop to admire it. Thanks."
  warm:
    - "*He clears his throat.* That got further in than I expected."

- id: kindness_handled_well
  heard:
    - You handled that really well.
    - You got yourself back pretty quickly.
    - you recovered fast
    - You did a good job calming yourself down.
    - You're coping better than I would.
    - You knew just what to do to steady yourself.
    - youre doing really well
    - You pulled yourself together pretty quick, I have to say.
    - I think you handled that better than you think you did.
    - For what it's worth, I thought you pulled yourself together really fast.
    - Well I think you've done very well to pull yourself together so quickly.
  leads: true
  wary:
    - "Lot of practice. *He eyes his cuff.* Still lose points on the coffee."
    - "Didn't feel that tidy from in here. Thanks."
  warm:
    - "Used to take me an hour. I forget that's changed."

- id: kindness_respect
  heard:
    - I respect you a lot.
    - I have a lot of respect for you.
    - much respect man
    - I really admire you.
    - You're an inspiration.
    - I look up to people like you.
  leads: true
  wary:
    - "*He shifts his feet.* I'm not much to look up at. But thank you."
    - "That's more than I know what to do with. Appreciate it."
  warm:
    - "Goes both ways, as of this afternoon."

- id: kindness_funny
  heard:
    - You're funny.
    - You've got a good sense of humor.
    - youre actually really funny
    - I like your dry humor.
    - You have a good way with words.
    - That's a great way of putting it.
    - i like how you said that
    - You make me laugh.
    - haha you crack me up
    - You're pretty witty.
    - You're funnier than you let on, that actually made me laugh.
    - I like that dry sense of humour, you'd get on well in Yorkshire.
    - You've got a pretty good sense of humor, you know that?
  wary:
    - "*A corner of his mouth moves.* It's mostly by accident."
    - "The dog's heard all my material. Nice to try it on somebody new."
  warm:
    - "Careful. I'll think I can do it on purpose."
  withdrawn:
    - "*He doesn't smile.* Wasn't trying."

- id: kindness_you_helped_me
  heard:
    - You've helped me too, you know.
    - Talking to you has made my day.
    - i learned a lot from you
    - You've given me something to think about.
    - I needed this conversation too.
    - you made me feel better actually
    - Honestly I came over to help you and you've ended up cheering me up.
    - I was having a rotten day and this chat has actually made it better.
    - I feel a bit better for having had a chat, I hope you do too.
  wary:
    - "*He looks honestly puzzled.* Me? All I did was spill something."
    - "Huh. Well, no charge."
  warm:
    - "*He stands a little straighter.* Is that right. I'm glad to hear it."

- id: kindness_thanks_for_talk
  heard:
    - Thanks for talking to me.
    - Thank you for your time.
    - thanks for the chat
    - I appreciate you talking with me.
    - Thanks for putting up with me.
    - thanks for listening to me
    - Thank you for being patient with me.
    - Thanks for talking to me, you really didn't have to.
    - Cheers for the company, it's made the wait go a lot quicker.
  wary:
    - "*He nods.* I had the time. Wasn't a hardship."
    - "Sure. It's more talking than I'd budgeted, but I don't grudge it."
  warm:
    - "I got the better end of it, I think."
  withdrawn:
    - "*He nods at the curb.* Wasn't much."

- id: kindness_more_than_you_know
  heard:
    - I think you've got more going for you than you realize.
    - You have so much to offer.
    - you sell yourself short
    - You're more capable than you think.
    - You have a lot of good qualities.
    - I think you underestimate yourself.
  leads: true
  wary:
    - "*He frowns at his boots.* You'd have to show me the inventory."
    - "Could be. I don't go back in the stockroom much."
  warm:
    - "I'd like to meet the fellow you're describing. Thanks."

- id: kindness_good_idea
  heard:
    - Good idea.
    - That sounds like a good plan.
    - thats smart
    - That's a good way to handle it.
    - That seems sensible.
    - sounds like a plan
    - That's a healthy way of looking at it.
  wary:
    - "*He shrugs.* I get one now and then."
    - "It's what I've come up with so far."
  warm:
    - "Sounds better with somebody nodding at it."

- id: kindness_you_are_kind
  heard:
    - You're so kind.
    - That's really thoughtful of you.
    - i think your amazing
    - You're a wonderful person.
    - You've got a gentle way about you.
    - You're a sweetheart.
    - youre awesome
    - Thank you, you are very kind, not many people here talk with me.
  leads: true
  wary:
    - "*He looks behind him, briefly.* You might have the wrong bus stop. Thanks."
    - "That's laying it on some. I don't hate it."
  warm:
    - "Well. *He rubs his nose.* My mother would be glad to hear it took."

# Apologies and repairs
- id: kindness_sorry_pried
  heard:
    - Sorry, I didn't mean to be nosy.
    - I'm sorry, I shouldn't have asked that.
    - sorry that was too personal
    - I didn't mean to pry.
    - That's none of my business, sorry.
    - sorry for asking, you dont have to answer
    - I apologize if I overstepped.
    - Sorry for bringing it up.
    - sorry i didnt mean to push
    - sorry, didnt mean to be so nosey
    - Sorry for being nosy.
    - Sorry for prying.
    - sorry if that question was too much
    - I'm sorry for asking so many personal things.
    - Actually, forget I asked that, it's really none of my business.
    - sorry that was way too personal pretend i didnt ask
    - Hmm, no, I take that back, that's not a fair thing to ask a stranger.
    - Sorry, I'm asking a lot of questions, it must feel like an interrogation.
    - I didn't mean to pry, I'm just nosy by nature and it gets away from me.
    - Please excuse my question, in my country it is normal to ask such things.
    - I'm not usually this nosy, I don't know what's got into me today.
    - sorry if that was a weird thing to ask i never know what to say
  wary:
    - "*He nods.* People wonder. Long as I get to not answer, we're fine."
    - "It's all right. I've got a few doors I keep shut, is all."
  warm:
    - "You didn't know where the edges were. I don't post signs."
  withdrawn:
    - "*After a moment.* Okay. Leave it there, then."

- id: kindness_sorry_came_out_wrong
  heard:
    - Sorry, that came out wrong.
    - Let me rephrase that.
    - i didnt mean it like that
    - That's not what I meant.
    - I put that badly.
    - Let me try that again.
    - sorry bad choice of words
    - I didn't mean it the way it sounded.
    - Wow, that sounded a lot better in my head than it did out loud.
    - That came out completely wrong, I didn't mean it the way it sounded.
    - i feel like everything i say is coming out wrong today
    - Let me try that again, because that's not what I was trying to say.
  wary:
    - "*He waits.* All right. Take another run at it."
    - "Happens. Half of mine come out backward."
  warm:
    - "I figured you meant better than that. Go ahead."
  withdrawn:
    - "*He doesn't turn, but his head tilts.* Say it how you meant it, then."

- id: kindness_sorry_rude
  heard:
    - Sorry, that was rude.
    - That was insensitive of me, I'm sorry.
    - my bad that was a dumb thing to say
    - I was out of line.
    - I shouldn't have said that.
    - sorry i was being a jerk
    - I take that back.
    - Please forgive me, that was thoughtless.
    - Sorry, I shouldn't have offered money, that was clumsy of me.
    - That was a bit forward of me, sorry, I came on too strong.
    - Sorry if I sounded snappy just then, it's not you, I'm just cold and tired.
  wary:
    - "*He looks you over, and nods.* Most people don't circle back. All right."
    - "I've said worse and not owned it. We'll go on."
  warm:
    - "It's done with. Thanks for not leaving it lie."
  withdrawn:
    - "*A long pause.* Heard. I'll need a minute."

- id: kindness_sorry_upset
  heard:
    - I didn't mean to embarrass you.
    - Sorry if I upset you.
    - i didnt mean to make you uncomfortable
    - I'm sorry if I made it worse.
    - I didn't mean to offend you.
    - no offense meant
    - Sorry, I didn't mean to hurt your feelings.
    - I hope I didn't bring up bad memories.
    - I hope I didn't embarrass you by asking, that wasn't my intention.
    - I think I touched a nerve there, sorry, I'll leave it alone.
    - I shouldn't have brought up the army, that was thoughtless of me.
    - I didn't mean to draw attention to you, I hope I didn't embarrass you.
    - Oh I'm sorry, I didn't mean to bring up something painful.
  wary:
    - "*He rubs his neck.* I was sore before you got here. It doesn't take much today."
    - "I didn't take it that you meant to. It's all right."
  warm:
    - "I'm all right. I'd sooner have somebody try and bump into things."
  withdrawn:
    - "*He breathes out.* I know you didn't."

- id: kindness_sorry_startled
  heard:
    - Sorry if I scared you.
    - I didn't mean to startle you.
    - sorry didnt mean to sneak up on you
    - Sorry, I came up too fast.
    - Sorry for crowding you.
    - oops sorry i made you jump
    - Sorry, did I startle you again by coming over?
  wary:
    - "That was the truck's doing, mostly. Just stay where I can see you."
    - "*He shakes his head.* Everything makes me jump for a few minutes after. It's not personal."
  warm:
    - "You're all right there. I've got you placed now."
  withdrawn:
    - "*He keeps the wall behind him.* Just go slow."

- id: kindness_sorry_advice
  heard:
    - Sorry, you didn't ask for advice.
    - I shouldn't be telling you what to do.
    - sorry i went into fix it mode
    - You know your own life better than I do.
    - I'll stop with the suggestions.
    - Sorry, you've probably heard all that before.
    - That wasn't meant as advice, by the way, I know you didn't ask for any.
    - I'm an engineer, so my instinct is to fix things, and I know you're not a thing to fix.
  wary:
    - "*His mouth eases.* I get the urge. I can't walk past a bad muffler myself."
    - "I've heard most of it, yeah. Thanks for pulling over."
  warm:
    - "No harm. It's the stopping I'll remember."
  withdrawn:
    - "*One nod.* That'd help."

- id: kindness_sorry_assumed
  heard:
    - I'm sorry, I had no idea.
    - Sorry, I didn't know.
    - i didnt realize sorry
    - I shouldn't have assumed.
    - You're right, I don't know what it's like.
    - Sorry, I misunderstood you.
    - my mistake, i got that wrong
    - I shouldn't have assumed that about you, I don't know you at all.
    - Sorry, I shouldn't have assumed anything about you.
  wary:
    - "No way you'd know. I don't come with a label on the back."
    - "*He lifts a shoulder.* You didn't have much to go on. It's all right."
  warm:
    - "Don't fret it. I didn't give you much to work with."
  withdrawn:
    - "*Quietly.* Well. Now you do."

- id: kindness_sorry_interrupted
  heard:
    - Sorry, I interrupted you.
    - I cut you off, go ahead.
    - sorry you were saying
    - Sorry, I made that about me.
    - I changed the subject on you, sorry.
    - Sorry, I wasn't listening properly. Please carry on.
    - sorry i cut you off there go ahead what were you saying
    - Oh, I interrupted you, didn't I?
  leads: true
  wary:
    - "*He shrugs.* I leave big gaps. People pull into them."
    - "That's all right. It wasn't going anywhere fast."
  warm:
    - "No harm. I kept my thumb in the page."
  withdrawn:
    - "*He shakes his head.* It's gone now."

- id: kindness_start_over
  heard:
    - Can we start over?
    - Let's start again.
    - i think we got off on the wrong foot
    - Can I have another try?
    - Give me a second chance?
    - could we rewind a bit
    - Are we okay?
    - are we good
  wary:
    - "*He thinks about it, and nods.* Clean slate. I didn't make much of an entrance myself."
    - "All right by me. Man at a bus stop, half a coffee. Your turn."
  warm:
    - "We're all right. I wasn't keeping a list."
  withdrawn:
    - "*He is slow to answer.* You can try. Go easy."

- id: kindness_only_helping
  heard:
    - I was only trying to help.
    - I'm just trying to be nice.
    - i just wanted to help thats all
    - I meant well.
    - I didn't mean any harm.
    - im only trying to be friendly
    - I was just making conversation.
  wary:
    - "*He sighs.* I know. I'm hard to help. Ask anybody."
    - "I don't doubt it. I'm just a little raw right now."
  warm:
    - "I know you are. It shows, even when it misses."
  withdrawn:
    - "*Not turning.* Maybe try a little less."

- id: kindness_sorry_plain
  heard:
    - Sorry.
    - I apologize.
    - my bad
    - oops sorry
    - Sorry about that.
    - My apologies.
    - sry
    - ok sorry
    - Forgive me.
  wary:
    - "*He shakes his head.* You're fine. We're both just standing here."
    - "It's all right. Nothing broke."
  warm:
    - "Save it. You're in good standing."
  withdrawn:
    - "*A slight nod.* Okay. Let it go."

- id: kindness_feel_bad
  heard:
    - I feel bad now.
    - Now I feel terrible for saying that.
    - ugh i feel like an idiot
    - I feel awful that I upset you.
    - I wish I hadn't said that.
    - i feel guilty for asking
  wary:
    - "Don't. One of us feeling like a fool is enough for this stop."
    - "*He waves it down.* It's not worth carrying onto the bus."
  warm:
    - "Put it down. I already have."
  withdrawn:
    - "*After a while.* It'll pass."

- id: kindness_not_helpful
  heard:
    - Sorry, that wasn't helpful, was it?
    - That didn't help, did it?
    - I should have just listened.
    - Is there a better way I could have said that?
    - that was the wrong thing to say wasnt it
    - What should I have said instead?
    - I got that wrong, didn't I?
  wary:
    - "*He shrugs.* No lasting damage. I'm not easy to aim at today."
    - "I'm not grading. I'm waiting on a bus."
  warm:
    - "You're fretting over it more than I am."
  withdrawn:
    - "*He glances back, briefly.* Less is better, right now."

- id: kindness_second_chance
  heard:
    - Thanks for giving me another chance.
    - Thank you for understanding.
    - thanks for not being mad
    - I'll do better.
    - I won't bring it up again.
    - I don't want to argue with you.
    - i dont want to fight
    - thank you for giving me a second chance after that dumb comment
    - Sorry again for earlier, I hope there's no hard feelings.
  wary:
    - "*He nods.* Good enough. I haven't got the energy for a grudge."
    - "Then we're all right. It's a small shelter."
  warm:
    - "I've needed a few do-overs myself."
  withdrawn:
    - "*He lets out a breath.* Then let's just stand here."

# The conversation itself
- id: kindness_not_intruding
  heard:
    - I hope I am not disturbing you.
    - Tell me if I'm overstepping.
    - just tell me to shut up if you want
    - I don't want to intrude.
    - Stop me if this is too much.
    - Feel free to tell me to mind my own business.
    - i know im just a stranger
    - I know it's not my place.
    - i hope im not bothering you sir
    - I don't mean to bother you.
    - I hope I'm not being a nuisance.
    - I hope I'm not intruding.
    - If I'm talking too much just tell me to zip it, I won't be offended.
    - I can't tell if you want company or you're too polite to tell me to go away.
    - Just say the word if I'm getting on your nerves and I'll stop.
    - I hope I am not disturbing you with my talking.
    - You'd tell me if I was being too much, wouldn't you?
    - Sorry, I hope I'm not being a nuisance.
  wary:
    - "*He shakes his head.* You'll know. I'm not subtle about it."
    - "It's a public stop, and you've got manners. Go ahead."
  warm:
    - "You're no bother. I'd have been reading the timetable by now."
  withdrawn:
    - "*Shortly.* I'll say when."

- id: kindness_got_it_right
  heard:
    - Did I get that right?
    - Is that fair to say?
    - am i understanding you correctly
    - Have I got that about right?
    - Correct me if I'm wrong.
    - does that make sense
    - Am I close?
    - Does that sound right?
    - is that right or am i off
    - Is that how it feels?
    - Is that what you meant?
  wary:
    - "*He tips a hand.* Near enough. I'd speak up if it was way off."
    - "I follow you. I couldn't put it any straighter myself."
  warm:
    - "Close as anybody's come from the outside."
  withdrawn:
    - "*He shrugs at the road.* Close enough for a bus stop."

- id: kindness_what_do_you_mean
  heard:
    - What do you mean by that?
    - wdym
    - I don't understand what you mean.
    - Can you explain that?
    - im not sure i follow
    - Meaning what?
    - In what way?
    - what do u mean
    - What does that mean?
    - What did you mean just now?
    - sorry what do you mean exactly
    - What do you mean exactly?
    - what do you mean by that exactly
  wary:
    - "*He rubs his eyebrow.* I talk sideways when I'm rattled. It's about as plain as I can get it right now."
    - "No more than it sounded like. I'm not deep, just short on words."
  warm:
    - "That's as near as I can park to it. If I find a better way to say it, you'll get it."
  withdrawn:
    - "*He shakes his head.* Doesn't matter."

- id: kindness_go_on
  heard:
    - And then?
    - keep going
    - Please continue.
    - and?
    - then what
    - Carry on, I'm with you.
  leads: true
  wary:
    - "*He turns the cup.* Give me a second. It doesn't come in order."
    - "I tend to run out of road sooner than people expect."
  warm:
    - "*He scratches his jaw.* Hang on. I'm not used to being asked for seconds."
  withdrawn:
    - "*He watches the corner.* That's all there is."

- id: kindness_why
  heard:
    - why is that
    - But why?
    - Why do you say that?
    - why do you think that is
    - why though
    - Why is that, do you think?
    - whys that
    - How come that is?
  wary:
    - "*He lifts a shoulder.* It's how I'm put together. I've not had much luck with why."
    - "If I had the reason handy, I'd give it to you."
  warm:
    - "I've asked myself. I get about the look you're getting."
  withdrawn:
    - "*Flatly.* Just is."

- id: kindness_awkward
  heard:
    - This is awkward.
    - well this is kinda weird
    - That was an awkward silence.
    - I feel a bit awkward now.
    - This conversation isn't going very well.
    - im making this weird arent i
    - I'm really messing this up.
    - Well, I've made this awkward now, haven't I?
    - Thanks for being patient with me, I know I was kind of awkward.
  wary:
    - "It opened with me on the ground, about. It was never going to be smooth."
    - "*He nods.* Little bit. I can stand awkward."
  warm:
    - "You should see me at a wedding. This is going fine."
  withdrawn:
    - "*He checks the road.* Bus'll fix it."

- id: kindness_didnt_answer
  heard:
    - You didn't answer my question.
    - That's not what I asked.
    - youre avoiding the question
    - You changed the subject.
    - You keep dodging.
    - that doesnt answer it
    - I think you misheard me.
  wary:
    - "*He taps his left ear.* Some I miss and some I duck. Put it another way and we'll see which."
    - "Could be I went around it. Try me again, shorter."
  warm:
    - "Caught me. Ask it plain and I'll do what I can."
  withdrawn:
    - "*Without turning.* It's the answer I've got."

- id: kindness_repeating
  heard:
    - You keep saying the same thing.
    - You already said that.
    - youre repeating yourself
    - You told me that a minute ago.
    - Is that all you can say?
    - why do you keep saying that
  wary:
    - "*He rubs his forehead.* Likely so. The needle sticks after a scare."
    - "I've only got so many words, and I reuse them."
  warm:
    - "Comes of talking to a dog. He never complains."

- id: kindness_are_you_listening
  heard:
    - Are you even listening to me?
    - Did you hear what I said?
    - hello are you there
    - Are you still with me?
    - you zoned out for a sec
    - Where did you go just now?
  wary:
    - "*He blinks, and turns his good ear.* Here. Part of me was watching the road."
    - "I'm with you. I just don't always look it."
  warm:
    - "Right here. I wander off a step now and then, but I come back."
  withdrawn:
    - "*Not moving.* I can hear you."

- id: kindness_is_this_helping
  heard:
    - Is this helping at all?
    - Am I helping or making it worse?
    - did that help
    - Does it help having someone here?
    - Was that the wrong thing to do?
    - is any of this useful to you
    - Is this helping at all, or am I just making it worse?
    - im probably not helping much am i
    - I'm just trying to take your mind off it, is it working at all?
    - I hope I helped a little bit, even if it was only passing the time.
  wary:
    - "*He takes stock.* My hands are steadier than they were. I'll leave it at that."
    - "Hard to tell from inside. It beats standing here alone with it."
  warm:
    - "It is. Don't ask me how, or I'll get self-conscious."
  withdrawn:
    - "*He watches the road.* Not right this minute."

- id: kindness_dont_know_how
  heard:
    - I don't know how to help you.
    - I want to help but I don't know how.
    - im not sure what to do here
    - I don't have any answers.
    - I feel kind of useless right now.
    - I've never been in this situation before.
  wary:
    - "Nothing needs doing. It runs down on its own."
    - "*He shrugs.* That makes two of us. Standing there's fine."
  warm:
    - "The ones who know how are the ones I watch out for."
  withdrawn:
    - "*Tiredly.* You don't have to do anything."

- id: kindness_not_a_professional
  heard:
    - I'm not a therapist or anything.
    - I'm no expert.
    - im not a doctor but i can listen
    - I'm not trained for this.
    - I'm no counselor, just someone at a bus stop.
    - I'm not a professional, I just care.
    - I'm no expert or anything, I'm just a guy waiting for the same bus.
  wary:
    - "Good. I'm not a patient. Just a guy waiting on the 14."
    - "*He nods.* I wasn't going to ask for a license."
  warm:
    - "That's in your favor. You haven't written anything down."

- id: kindness_sound_like_therapist
  heard:
    - Sorry, I sound like a therapist.
    - That sounded cheesy, didn't it?
    - i know thats a cliche
    - I know that's easy for me to say.
    - That probably sounded scripted.
    - I know words don't fix anything.
    - Ugh, I sound like a therapist, sorry, I'm really not one.
  wary:
    - "Little bit. *He shrugs.* You noticed, which helps."
    - "There's only so many things to say. I go by how they're meant."
  warm:
    - "I've heard it done worse, by people getting paid."
  withdrawn:
    - "*Dryly.* It did, some."

- id: kindness_what_do_i_say
  heard:
    - What am I supposed to say?
    - How do I get you to open up?
    - what do you want me to say
    - What should I say to you?
    - how do i make you trust me
    - What do I do now?
    - give me a hint
  wary:
    - "There's no password. If there is, nobody gave it to me."
    - "*He shrugs.* I don't have the script either."
  warm:
    - "About what you've been saying. I get there on my own, given time."
  withdrawn:
    - "*To the road.* You don't have to say a thing."

# Gestures
- id: kindness_gesture_nod
  heard:
    - "*nods*"
    - "*nods slowly*"
    - "*I nod*"
    - "*nods in understanding*"
    - "*listens quietly*"
    - "*nods and waits*"
    - "*nods slowly and waits for him to go on*"
  leads: true
  wary:
    - "*He nods back, about the same amount.*"
    - "*He lifts his chin an inch in return.*"
  warm:
    - "*He nods too, and for a while that does for conversation.*"
  withdrawn:
    - "*He catches it from the corner of his eye.*"

- id: kindness_gesture_smile
  heard:
    - "*smiles*"
    - "*smiles gently*"
    - "*gives a small smile*"
    - "*I smile at him kindly*"
    - "*smiles warmly*"
    - "*gives a reassuring look*"
    - "*gives him a small smile*"
  wary:
    - "*One side of his mouth makes an attempt.*"
    - "*He blinks, and dips his head.*"
  warm:
    - "*He smiles back. It looks as if it has been in storage.*"
  withdrawn:
    - "*He looks at the road instead.*"

- id: kindness_gesture_room
  heard:
    - "*steps back to give him room*"
    - "*takes a step back*"
    - "*gives him some space*"
    - "*keeps my distance*"
    - "*backs away a little*"
    - "*looks away to give him privacy*"
    - I'll back up a little and give you some room.
    - I'm going to stay over on this side so you don't feel crowded.
    - I'll look the other way for a minute while you get yourself together.
    - "*takes a step back to give him some space*"
    - "*moves to the other end of the shelter and looks at the timetable*"
    - "*looks away so he doesn't feel watched*"
    - "*pretends to check my phone to give him a moment*"
  wary:
    - "*He notices the extra yard, and breathes into it.* Thanks."
    - "*His back comes an inch off the wall.* Appreciate the room."
  warm:
    - "You don't have to go that far. *He tips his head at the spot beside him.*"
  withdrawn:
    - "*Some of the set goes out of his jaw.*"

- id: kindness_gesture_wait
  heard:
    - "*sits quietly next to him*"
    - "*waits*"
    - "*waits patiently*"
    - "*stands beside him in silence*"
    - "*sits down on the bench*"
    - "*stays quiet and gives him time*"
    - "*sits down on the bench, leaving plenty of room*"
    - "*stands next to him quietly and watches the road*"
    - "*leans against the shelter wall a few feet away and waits*"
    - "*says nothing, just stays with him*"
  leads: true
  wary:
    - "*He marks where you are, and goes back to the road. His breathing slows.*"
    - "*A few cars go by. He settles his shoulders against the wall.*"
  warm:
    - "*He lets the quiet run a while.* This is all right."
  withdrawn:
    - "*He stays put, eyes on the corner.*"
