# Kind remarks, everyday offers and open questions that can come at any point. Where a group here
# has `until` or `needs` and no twin, the other half is in another file.

# Open questions
- id: kindness_saying_it
  needs: admits
  leads: true
  heard:
    - How does it feel to say it out loud?
    - What was it like to tell me that?
    - Does it help to have told someone?
    - do you feel better now youve said it
    - Is it a relief to talk about it?
    - Are you glad you told me?
  wary:
    - "*He rubs his chest.* Terrifying, and then kind of a relief. My legs feel funny."
    - "It's not fixed. There's just more air in the room."
  warm:
    - "Lighter. I didn't know how much of my day went into not saying it."

- id: kindness_going_on
  needs: admits
  leads: true
  heard:
    - What's going on?
    - What's been going on with you?
    - What's been happening these last few weeks?
    - whats been going on man
    - What's been weighing on you?
    - What's been wrong?
    - What's up with you lately?
  wary:
    - "*He spreads his hands.* I got low, and I hid, and the hiding made it worse. That's the outline."
    - "A lot of lying awake, and a lot of telling people I'm swamped."
  warm:
    - "It's been a really bad winter, and I did it all by myself, for some reason."
  withdrawn:
    - "What I told you. Weeks of that."

- id: kindness_on_mind
  until: admits
  leads: true
  heard:
    - What's on your mind?
    - What are you thinking about right now?
    - What's going through your head?
    - penny for your thoughts
    - Is something bothering you?
    - Is there something you want to tell me?
  wary:
    - "*He taps his forehead.* There's a lot in here. It's all trying to use the door at once."
    - "More than I know how to bring up."
  warm:
    - "*He rubs his neck.* A lot, lately. I'm glad you're here."
  withdrawn:
    - "Plenty."

- id: kindness_on_mind_told
  needs: admits
  leads: true
  heard:
    - What's on your mind?
    - What are you thinking about right now?
    - What's going through your head?
    - penny for your thoughts
    - Is something else bothering you?
    - Is there anything else you want to tell me?
  wary:
    - "*He taps his forehead.* Mostly that I said it, and the room's still here."
    - "What happens now, mainly. The biggest thing's already out."
  warm:
    - "I keep hearing myself say it. I'm glad it was to you."
  withdrawn:
    - "Just what I told you."

- id: kindness_want_to_talk
  until: admits
  leads: true
  heard:
    - Do you want to talk about it?
    - Would it help to talk?
    - Can we talk about what's going on?
    - wanna talk
    - Can you tell me more about that?
    - Talk to me, Theo.
    - Talk to me.
    - Put the box down for a second and talk to me.
    - Let's sit down and talk.
    - can we talk for a minute
    - Forget the waffle iron, let's talk about you.
    - I don't want the waffle iron, I want to know how you are.
    - I'd rather hear about you than get a present.
  wary:
    - "*He rubs his knees.* I sort of do want to talk. I'm just better when there are questions."
    - "I can try. I've never been good at the kind of talking that's about something."
  warm:
    - "I'd like to try. Just don't expect it to come out neat."
  withdrawn:
    - "Maybe in a minute."

- id: kindness_go_on
  leads: true
  heard:
    - What else?
    - Go on.
    - And then what?
    - Tell me more.
    - keep going
    - Is there more?
    - Say more about that.
    - What else has been happening?
  wary:
    - "*He rubs his jaw.* There's more. It doesn't come out in order."
    - "Okay. Give me a second to find the next piece."
  warm:
    - "*He nods.* I'm getting to it. It helps that you keep asking."
  withdrawn:
    - "That's all I've got for now."

- id: kindness_how_long
  until: admits
  leads: true
  heard:
    - How long have you been feeling like this?
    - When did all this start?
    - How long have things been hard?
    - how long has it been like this
    - Has this been going on for a while?
    - When did you start feeling this way?
  wary:
    - "*He counts on his fingers and gives up.* Most of the winter. It picked up after January."
    - "A few months. It didn't have a grand opening."
  warm:
    - "Since before the holidays, honestly. I kept thinking it was about to wrap up."
  withdrawn:
    - "A while."

- id: kindness_hardest
  leads: true
  heard:
    - What has been the hardest part?
    - What's the worst of it for you?
    - What hurts the most?
    - whats been the toughest thing
    - What are you struggling with most?
    - Which part is heaviest?
  wary:
    - "*He thinks.* Nights. There's nothing on but me."
    - "How ordinary it is. Nothing's on fire, and I still can't fold that laundry."
  warm:
    - "Missing everybody, while being the reason I'm not seeing them."
  withdrawn:
    - "Nights, I guess."

- id: kindness_like_for_you
  until: admits
  leads: true
  heard:
    - What has that been like for you?
    - How does that make you feel?
    - How has that been affecting you?
    - how do you feel about that
    - What's it been like, dealing with all this?
    - How did that feel?
  wary:
    - "*He makes a face.* Lousy, to use the technical term."
    - "It's gotten to me more than I've let on."
  warm:
    - "*He looks at his hands.* Pretty bad. It's weird to just say that and stop."
  withdrawn:
    - "Not good."

- id: kindness_coping
  leads: true
  heard:
    - How have you been coping?
    - How do you get through the day?
    - What do you do when you feel like this?
    - how are you dealing with it all
    - Have you been taking care of yourself?
    - What have you been doing to manage?
    - Are you showering and looking after yourself?
    - Are you managing the basics?
    - are you keeping up with everyday stuff
  wary:
    - "*He gestures at the TV.* Baking shows and cereal. I wouldn't call it a program."
    - "I do my shift, I feed the cat, I lie down. The cat's doing great."
  warm:
    - "Not well. Mostly I wait for it to be a different time of day."
  withdrawn:
    - "Barely managing."

- id: kindness_who_talk_to
  until: admits
  leads: true
  heard:
    - Have you talked to anyone about this?
    - Who do you have to lean on?
    - Does anyone know how you've been feeling?
    - do you have anybody to talk to
    - Who's been there for you?
    - Are you getting any support?
    - Have you talked with anybody about how you feel?
    - Have you opened up to anyone?
  wary:
    - "*He nods at the armchair.* Meatball's been briefed. I've got good people, I just haven't told them anything."
    - "I haven't really said it to anybody. People come to me for the other thing."
  warm:
    - "This is the closest I've come, right here."
  withdrawn:
    - "Haven't told anybody."

- id: kindness_how_help
  until: admits
  leads: true
  heard:
    - How can I help?
    - Is there anything I can do?
    - What do you need from me?
    - what can i do for you
    - What would help right now?
    - Let me know if you need anything.
    - What would make you feel better?
    - What would make things a bit easier?
    - How can I be there for you?
  wary:
    - "*He shrugs.* Stay a bit. Maybe don't believe everything I say in the cheerful voice."
    - "I'm not sure what I need. You being here is a decent start."
  warm:
    - "This, I think. It's the most I've talked in weeks."
  withdrawn:
    - "I don't know what would help."

- id: kindness_afraid
  leads: true
  heard:
    - What are you most afraid of?
    - What worries you the most?
    - Are you scared?
    - what scares you about all this
    - What's your biggest fear right now?
    - Is something frightening you?
  wary:
    - "*He picks at his cuff.* I'm scared this is just what I'm like now."
    - "I worry I've let too much slide to catch up."
  warm:
    - "I'm afraid of people looking at me differently."
  withdrawn:
    - "Plenty scares me."

- id: kindness_wish_knew
  leads: true
  heard:
    - What do you wish people understood?
    - What do you wish I knew?
    - What would you want your friends to know?
    - what dont people get about it
    - What am I not seeing?
    - Is there something you wish someone would notice?
  wary:
    - "That I didn't stop liking anybody. I just couldn't get to the phone."
    - "*He thinks.* That a guy can be doing voices and still not be doing well."
  warm:
    - "That when I change the subject, I'm half hoping somebody changes it back."

- id: kindness_can_i_ask
  heard:
    - Can I ask you something?
    - Can I ask you a serious question?
    - Do you mind if I ask something personal?
    - can i be real with you for a sec
    - Is it okay if I'm direct with you?
    - I need to ask you something, and I want an honest answer.
    - I need to ask you something hard.
    - Is it okay if I ask some more questions?
    - I'm going to ask you a direct question.
    - Can I ask you a few things about it?
    - I have to ask you something difficult.
    - This might be an awkward question.
  wary:
    - "*He sits up a little.* Go ahead. You'll get a straight answer."
    - "Okay. I'll try not to do a voice."
  warm:
    - "*He turns to face you.* Please. I won't lie to you."
  withdrawn:
    - "Go ahead, then."

- id: kindness_advice_or_ear
  leads: true
  heard:
    - Do you want advice, or just someone to listen?
    - Would you rather I just listened?
    - Do you want to vent or problem solve?
    - want ideas or just an ear
    - I won't try to fix it, I'll just listen.
    - I'm not here to lecture you.
  wary:
    - "Listening first, please. I've been giving myself advice all winter, and the guy's an idiot."
  warm:
    - "*He looks grateful.* Just hear me out for now. We can be practical after."

# What a friend has noticed
- id: kindness_not_yourself
  leads: true
  heard:
    - You don't seem like yourself.
    - You haven't been yourself lately.
    - This isn't like you.
    - you seem different tonight
    - You seem really down.
    - I can tell something's not right.
    - You are acting strange.
    - You're not acting like the Theo I know.
    - something seems off with you
    - You've seemed sad for a while now.
  wary:
    - "*He looks down at himself.* I thought the resemblance was pretty good."
    - "I've been off, yeah. I didn't know it showed from there."
  warm:
    - "*He nods.* I haven't felt like me in a while. It's kind of a relief somebody noticed."
  withdrawn:
    - "Yeah, I'm off."

- id: kindness_pulled_away
  leads: true
  heard:
    - I've noticed you pulling away lately.
    - I've hardly seen you in weeks.
    - You've gone really quiet on everyone.
    - you kinda dropped off the map
    - You've been canceling a lot, and that's not like you.
    - It seems like you've been shutting yourself away.
  wary:
    - "*He nods, guilty.* I was hoping it read as busy."
    - "I have been scarce. It got easier to cancel than to explain."
  warm:
    - "Yeah. I kept meaning to come back when I was better company."
  withdrawn:
    - "I know. I went quiet."

- id: kindness_behind_jokes
  leads: true
  heard:
    - You're joking, but it sounds like it really hurts.
    - I think there's something under the jokes.
    - You always make a joke when things are hard.
    - youre laughing but you dont look happy
    - It sounds like the humor is covering a lot.
    - You're making light of it, but this sounds serious.
  wary:
    - "*He opens his mouth for another one, and shuts it.* They just come out. It's like a sneeze."
    - "There's some stuff under there, yeah. The jokes are load-bearing."
  warm:
    - "*He nods.* It does hurt. I don't know a lot of other ways to bring it up."

- id: kindness_worried
  needs: admits
  leads: true
  heard:
    - I'm worried about you.
    - I'm scared for you.
    - I've been so worried these last few weeks.
    - ngl this really worries me
    - I'm concerned about your safety.
    - Hearing that frightens me, because I care about you.
  wary:
    - "*He nods.* I'm worried about me too. It's nice to have company."
    - "I know. I hate scaring you. I think it's the right amount, though."
  warm:
    - "I spent weeks making sure nobody would worry. It turns out it feels kind of good."
  withdrawn:
    - "Yeah. It scares me too."

# Sympathy
- id: kindness_exhausting
  leads: true
  heard:
    - That sounds exhausting.
    - You must be so tired.
    - It sounds like you're completely worn out.
    - that must be so draining
    - No wonder you're exhausted.
    - It must take so much energy to keep going.
  wary:
    - "*He slides down the couch a few inches.* I'm wiped out, and I don't even do anything."
    - "It takes everything I've got, and there's nothing to show for it."
  warm:
    - "*He shuts his eyes.* I've never been this tired. Thanks for not suggesting a nap."
  withdrawn:
    - "Yeah. I'm worn out."

- id: kindness_lonely
  leads: true
  heard:
    - That sounds lonely.
    - You've been all alone with this.
    - It must be so isolating.
    - sounds like youve felt really alone
    - I'm sorry you've been dealing with it by yourself.
    - That's a lot to go through with nobody knowing.
  wary:
    - "*He nods.* Pretty lonely. Which is rich, from the guy who canceled everything."
    - "It's been quiet. I've started saying excuse me to the furniture."
  warm:
    - "Really lonely. It's less, right now."
  withdrawn:
    - "It has been lonely."

- id: kindness_feel_lonely
  leads: true
  heard:
    - Do you feel alone?
    - Are you lonely?
    - Have you been feeling isolated?
    - do u feel like nobody gets it
    - Does it feel like you have no one?
    - Do you get lonely here all day?
  wary:
    - "*He nods at the TV.* I've been keeping the bakers on for company, so draw your own conclusions."
    - "A lot of the time. Even with Wes one wall away."
  warm:
    - "Very. And I know I'm the one who shut the door."
  withdrawn:
    - "Most days."

- id: kindness_hard
  leads: true
  heard:
    - That sounds really hard.
    - That must be so tough.
    - It sounds like it's been a rough few weeks.
    - man that sucks
    - You've been having a really difficult time.
    - That's awful, Theo.
    - that sounds awful im sorry
    - It sounds like you've been really struggling.
    - That's rough.
    - oof that's brutal
    - That must have been really difficult.
  wary:
    - "*He blows out a breath.* It's been rough. I keep rounding it down for people."
    - "Yeah. I wouldn't recommend it. One star."
  warm:
    - "It's been really hard. Huh. That's a whole sentence, it turns out."
  withdrawn:
    - "It's not fun."

- id: kindness_painful
  leads: true
  heard:
    - That sounds really painful.
    - You're hurting a lot.
    - I can hear how much pain you're in.
    - that must hurt so much
    - I hate that you've been suffering like this.
    - It breaks my heart that you feel that way.
  wary:
    - "*He swallows.* It hurts, yeah. There's just nowhere to point to."
    - "I hadn't been calling it pain. I'd been calling it being a drag."
  warm:
    - "*His eyes get wet.* It really does hurt. Thanks for not looking away."

- id: kindness_heavy
  leads: true
  heard:
    - That's a lot to carry.
    - You've had so much on your shoulders.
    - It sounds overwhelming.
    - thats a lot for one person
    - It sounds like it's all piled up on you.
    - That's been weighing on you.
    - that sounds like a lot man
    - You've got a lot going on.
    - That's so much to deal with at once.
  wary:
    - "*He rolls one shoulder.* It added up on me. I kept thinking I could get it all in one trip."
    - "It's heavy, yeah. I stopped noticing I was bent over."
  warm:
    - "It's more than I can lift, honestly. It helps to set it on the table a minute."

- id: kindness_rough_year
  leads: true
  heard:
    - You've had such a rough year.
    - You've lost a lot in a short time.
    - The breakup and then the layoff, that's a lot.
    - its been one thing after another for you
    - It makes sense that you'd feel low after the year you've had.
    - You've taken a lot of hits lately.
  wary:
    - "*He counts off a couple of fingers.* When you line it all up, it does look like a country song."
    - "I kept saying each one was no big deal. I never added them together."
  warm:
    - "It's been a bad run. I don't think I ever stopped to say ow."

# Hopelessness is a warning sign, so until he has been asked he neither owns it nor denies it.
- id: kindness_hopeless_guarded
  until: admits
  leads: true
  heard:
    - It sounds like you feel hopeless.
    - You sound like you've lost hope.
    - It seems like you feel stuck with no way forward.
    - sounds like you feel trapped
    - It feels like nothing will ever change.
    - You've been feeling pretty hopeless under it all.
  wary:
    - "*He is quiet a beat.* That's a big thing to hear out loud. It's been a hard winter."
    - "I don't have a comeback for that."
  warm:
    - "*He doesn't smile.* I've been pretty low. I'll give you that much."

- id: kindness_hopeless
  needs: admits
  leads: true
  heard:
    - It sounds like you feel hopeless.
    - You sound like you've lost hope.
    - It seems like you feel stuck with no way forward.
    - sounds like you feel trapped
    - It feels like nothing will ever change.
    - You've been feeling pretty hopeless under it all.
  wary:
    - "*He is quiet a beat.* I'm pretty low on hope, yeah. I keep checking the back."
    - "That's close. It feels permanent, from in here."
  warm:
    - "*He nods, not smiling.* That's how it feels. I've been afraid to put a word on it."

- id: kindness_ashamed
  leads: true
  heard:
    - It sounds like you feel ashamed.
    - You seem embarrassed about it.
    - It sounds like you feel guilty.
    - sounds like you feel like a failure
    - You feel like you've let people down.
    - It sounds like you blame yourself.
    - Why do you feel guilty?
    - Do you feel ashamed about it?
    - Do you blame yourself?
  wary:
    - "*His ears burn.* I'm not real proud of me lately."
    - "That's in the mix. I thought I'd be handling all this with more style."
  warm:
    - "Pretty much all the time. It's a big reason I quit picking up."

- id: kindness_feels_burden
  leads: true
  heard:
    - It sounds like you feel like a burden.
    - You feel like you're weighing everyone down.
    - Do you feel like a burden?
    - sounds like you think people would be better off
    - You feel like you're only costing people.
    - Why do you think you're a burden?
    - You hate having to depend on people.
  wary:
    - "*He looks at the carpet.* That's how it feels. Like I'm something everybody has to carry up the stairs."
    - "I used to be the guy who brought stuff. Now I'm the guy people check on."
  warm:
    - "All day long. It's the first thing I think when somebody's nice to me."
  withdrawn:
    - "Feels that way."

- id: kindness_hard_on_self
  leads: true
  heard:
    - You're being so hard on yourself.
    - You'd never talk about a friend that way.
    - Please be kinder to yourself.
    - dont beat yourself up
    - You deserve the same kindness you give everyone else.
    - You're always the target of your own jokes.
  wary:
    - "*He shrugs.* I've got a heckler who comes to every show."
    - "I don't even hear it anymore. It just sounds like the facts."
  warm:
    - "If anybody talked about you the way I talk about me, I'd throw them out of the house."

- id: kindness_if_it_were_me
  heard:
    - What would you say to me if I felt that way?
    - What would you tell a friend in your position?
    - If it were me, what would you do?
    - would you think that about me
    - Would you call me a burden if I needed help?
    - How would you treat Wes if he were going through this?
  wary:
    - "*He opens his mouth, and shuts it.* I'd be at your door with waffles, telling you to talk to somebody. That's a dirty trick."
    - "I'd be a lot nicer. You're not me, though, is my whole legal argument."
  warm:
    - "I'd say you're worth the trouble, and I'd mean it. Huh."
  withdrawn:
    - "That'd be different."

- id: kindness_sorry
  leads: true
  heard:
    - I'm so sorry, Theo.
    - I'm sorry you're going through this.
    - I'm really sorry to hear that.
    - aw man im so sorry
    - I'm sorry things have been so bad.
    - I'm sorry you've been hurting like this.
    - damn im sorry bro
    - I am very sad to hear this.
    - Oh Theo, I'm so sorry you feel this way.
    - sorry dude that really sucks
  wary:
    - "*He nods at the coffee table.* Thanks. I'm not a fan of it either."
    - "Thank you. I'd usually say don't be, and I'm too tired."
  warm:
    - "*His mouth goes crooked.* Thanks. That got me more than I thought it would."
  withdrawn:
    - "Yeah. Thanks."

- id: kindness_makes_sense
  leads: true
  heard:
    - It makes sense that you feel that way.
    - Anyone would be struggling in your place.
    - No wonder you feel like this.
    - thats totally understandable
    - Of course that got to you.
    - You have every reason to feel low.
    - That makes sense.
    - I can see why you'd feel that way.
  wary:
    - "*He looks doubtful, then less so.* I figured anybody else would've been over it by now."
    - "Huh. I'd been treating it as a personal defect."
  warm:
    - "That's good to hear. I've felt pretty stupid about it."

- id: kindness_okay_not_okay
  leads: true
  heard:
    - It's okay to not be okay.
    - You're allowed to be sad.
    - You don't have to pretend you're fine with me.
    - its ok to cry
    - You don't have to hold it together for me.
    - You're allowed to have a hard time.
  wary:
    - "*He blinks fast.* Careful. I've got this stacked very precariously."
    - "I'd tell anybody else that. I thought I had a different contract."
  warm:
    - "*He lets his face fall.* Okay. Then I'm having a really bad time."

- id: kindness_no_jokes_needed
  until: gray_act
  leads: true
  heard:
    - You don't have to be funny for me.
    - You don't need to entertain me.
    - We can skip the jokes tonight.
    - you can be serious with me
    - I like you even when you're not being funny.
    - You can be real with me, Theo.
  wary:
    - "*He looks briefly alarmed.* That's most of what I've got in the house."
    - "I'll try. Some may slip out, it's nothing personal."
  warm:
    - "*His shoulders drop.* Okay. That sounds restful, actually."

- id: kindness_cant_imagine
  leads: true
  heard:
    - I can't imagine what that's like.
    - I won't pretend to know how you feel.
    - I don't fully understand, but I want to.
    - i cant even imagine
    - Help me understand what it's like.
    - I haven't been through it, but I'm trying to get it.
  wary:
    - "I don't totally get it either, and I'm on site. Thanks for trying."
  warm:
    - "*He nods.* You don't have to get all of it. Wanting to is a lot."

- id: kindness_relate
  heard:
    - i feel that
    - I get it.
    - I understand.
    - I hear you.
    - yeah i get that
    - I know what you mean.
  wary:
    - "*He glances over.* Yeah? That's more than I expected to get across."
    - "Thanks. I wasn't sure it made sense outside my head."
  warm:
    - "Good. It's nice not having to draw a diagram."
  withdrawn:
    - "Maybe you do."

# Affection
- id: kindness_missed_you
  leads: true
  heard:
    - I've missed you.
    - I miss hanging out with you.
    - It hasn't been the same without you around.
    - missed you man
    - I've really missed having you around.
    - I miss my friend.
  wary:
    - "*He looks pleased and pained at once.* I missed you too. I know I had a funny way of showing it."
    - "That's nice to hear. It's been too long, and that's my doing."
  warm:
    - "*His voice catches.* I've missed you so much. I've kind of missed me."
  withdrawn:
    - "*He swallows.* Same here."

- id: kindness_love_you
  until: admits
  leads: true
  heard:
    - I love you, man.
    - You know I love you, right?
    - Love you, buddy.
    - love you bro
    - You're like a brother to me.
    - You're my best friend and I love you.
    - Don't you know how much we love you?
    - ily theo
    - We all love you so much.
  wary:
    - "*He clears his throat.* Wow, no warning. Love you too."
    - "Back at you. You're going to make me fog up my glasses."
  warm:
    - "*He has no joke for it.* I love you too. I'm really glad you came over."
  withdrawn:
    - "*Not looking up.* Yeah. You too."

- id: kindness_matter
  until: admits
  leads: true
  heard:
    - You matter to me.
    - You mean so much to me.
    - You're really important to me.
    - you mean a lot to a lot of people
    - My life is better because you're in it.
    - I'm lucky to have you as a friend.
    - The world is a better place with you in it.
    - You matter more to me than any waffle iron.
    - I care about you, not the gift.
  wary:
    - "*He studies the carpet.* I believe you mean it. It's having trouble finding a place to park."
    - "That's a heck of a thing to say to a guy in these pants. Thank you."
  warm:
    - "*He breathes in sharply.* Thank you. That's really good to hear."
  withdrawn:
    - "That's nice of you to say."

- id: kindness_care
  leads: true
  heard:
    - I care about you.
    - I really care what happens to you.
    - I'm only asking because I care.
    - i care about you a lot dude
    - You know I care about you, Theo.
    - I just want you to be okay.
  wary:
    - "*He nods.* I know you do. You came out in the rain for a guy who doesn't text back."
    - "Thanks. I know it like I know state capitals. I'm working on feeling it."
  warm:
    - "*He puts a hand on his chest for a second.* That one got through."
  withdrawn:
    - "I know you do."

- id: kindness_people_care
  leads: true
  heard:
    - You've got lots of friends who care.
    - So many people love you.
    - We all care about you.
    - everyone loves you man
    - You have people who want to help.
    - There are a lot of us in your corner.
  wary:
    - "*He nods.* I've got great people. I've been hiding from the best in the business."
    - "I know it on paper. It's like hearing it's sunny in Toledo."
  warm:
    - "I forget that, in here. It's good to have it read out."
  withdrawn:
    - "I know they do."

- id: kindness_deserve
  leads: true
  heard:
    - You deserve to be happy.
    - You deserve to feel better than this.
    - You're worth helping.
    - you deserve good things
    - You deserve support.
    - You are enough, just as you are.
    - Your life has value.
  wary:
    - "*He scratches his jaw.* I'd have to see the paperwork. It's nice that you think so."
    - "I haven't felt very deserving. I'll leave it on the table and look at it."
  warm:
    - "*He swallows.* I'd like to get to where I agree with you."
  withdrawn:
    - "That's kind of you."

- id: kindness_not_burden
  until: admits
  heard:
    - You're never a burden to me.
    - You're not bothering me.
    - You're not too much.
    - youre not bringing me down
    - It's no trouble, I want to be here.
    - You're allowed to need people.
    - You're not a problem, you're my friend.
    - You're my friend, not a chore.
  wary:
    - "*He smiles, not very well.* That's nice of you. I'm used to being the host."
    - "Thanks. I never know what to do with my hands when people say that."
  warm:
    - "*He goes quiet.* Thank you. I'm going to try to hang on to that."

- id: kindness_good_friend
  leads: true
  heard:
    - You've always been there for your friends.
    - You're such a good friend.
    - You're one of the kindest people I know.
    - youre a good guy theo
    - You've always looked after everybody else.
    - You were there for me when I needed you.
  wary:
    - "*He rubs his nose.* I like doing that stuff. It's the other direction I'm bad at."
    - "That's generous, given my recent record."
  warm:
    - "Thanks. I'd sort of lost track of that guy."

- id: kindness_talented
  quality: [miss, neutral, hit]
  heard:
    - You'll find another job, you're talented.
    - You're so good at what you do.
    - Any station would be lucky to have you.
    - youll find something
    - You're the funniest, smartest person I know.
    - Something better will come along for you.
  wary:
    - "*He smiles, briefly.* Thanks. I'll put you down as a reference. I don't think a job would fix all of it, though."
    - "That's nice of you. I used to think so too, most days."
  warm:
    - "Thank you. It's hard to feel like that guy from this couch."
  withdrawn:
    - "Maybe. Thanks, though."

- id: kindness_strong
  leads: true
  heard:
    - You're stronger than you think.
    - It takes strength to keep going through this.
    - I'm proud of you.
    - youve been so brave
    - You've kept going through all of this, and that says a lot.
    - I admire how hard you've been trying.
  wary:
    - "*He flexes an arm, without conviction.* I don't feel like much. But I did keep getting up."
    - "It mostly feels like lying down. I'll take the credit, though."
  warm:
    - "*He nods, blinking.* It has taken a lot. Nobody's seen that part."

- id: kindness_glad_texted
  leads: true
  heard:
    - I'm really glad you asked me over.
    - I'm so glad you reached out.
    - Thanks for texting me today.
    - glad you hit me up
    - It means a lot that you invited me.
    - I was so happy to get your message.
  wary:
    - "*He nods.* Four words, and it took me till about three o'clock."
    - "Thanks for answering. You're better at it than I am."
  warm:
    - "I'm glad I sent it. I almost canceled twice."

- id: kindness_thanks_sharing
  until: admits
  leads: true
  heard:
    - Thank you for telling me that.
    - I'm glad you shared that with me.
    - Thanks for being honest.
    - appreciate you opening up
    - That can't have been easy to say.
    - It means a lot that you'd trust me with that.
  wary:
    - "*He shrugs, embarrassed.* It kind of fell out. There's more in the truck."
    - "Don't thank me yet. That was the easy part."
  warm:
    - "You're easy to tell. I'm still working up to some of it."

- id: kindness_not_fault
  leads: true
  heard:
    - It's not your fault.
    - You haven't done anything wrong.
    - Nobody blames you.
    - none of this is on you
    - You didn't choose to feel like this.
    - Struggling doesn't make you a failure.
    - You are not a failure.
    - Getting laid off wasn't your fault.
    - You haven't let anyone down.
    - youre not a loser
  wary:
    - "*He makes a doubtful noise.* I had myself down as the main suspect."
    - "I'd like to believe that. I'll need to hear it a few hundred more times."
  warm:
    - "*He lets out a breath.* Okay. I'll try that on for a while."

- id: kindness_not_mad
  leads: true
  heard:
    - I'm not mad that you went quiet.
    - Don't worry about the unanswered texts.
    - You don't have to apologize for canceling.
    - no hard feelings about the last few weeks
    - I'm not upset with you.
    - We're still friends, no matter how long you disappear.
  wary:
    - "*He sags with relief.* I had a whole apology. It had sections."
  warm:
    - "Thank you. Every day I didn't answer, I figured you got a little madder."

- id: kindness_everyone_needs
  leads: true
  heard:
    - Everyone needs help sometimes.
    - There's no shame in needing a hand.
    - It's okay to ask for help.
    - You'd do the same for any of us.
    - thats what friends are for
    - Accepting help isn't weakness.
    - We all lean on people at some point.
    - You would help me if it were the other way round.
  wary:
    - "*He nods.* I believe that completely, about other people."
    - "I know. I'm great at the carrying-the-couch end. I never learned to be the couch."
  warm:
    - "If it were you, I wouldn't think twice. I don't know why it's different in here."
  withdrawn:
    - "So I tell people."

- id: kindness_should_have_called
  heard:
    - You could have called me.
    - You should have called me, I would have come.
    - I wish you'd reached out.
    - i wouldve helped if i knew
    - You can always come to me with this stuff.
    - Next time, please tell me.
  wary:
    - "*He nods.* I had your name up a few times. I just couldn't think how it started."
    - "I know you'd have come. That's sort of why I didn't."
  warm:
    - "I wish I had. I'm doing it now, late, like everything."
  withdrawn:
    - "I know I could have."

# Company
- id: kindness_here_for_you
  leads: true
  heard:
    - I'm here for you.
    - I'm right here, and I'm not going anywhere.
    - I've got your back.
    - im here no matter what
    - You can count on me.
    - I'm on your side, whatever it is.
    - A friend is for the bad days too.
    - I'm always here, you know that.
    - you can always call me
  wary:
    - "*He nods a few times.* Okay. I might actually test that."
    - "Thanks. I gave you six weeks of good reasons to stay home."
  warm:
    - "*He leans a little your way.* I know. It's the steadiest I've felt in a while."
  withdrawn:
    - "Okay. Stay, then."

- id: kindness_staying
  until: admits
  leads: true
  heard:
    - I'm not leaving until we talk.
    - I'm staying right here until I know you're okay.
    - You're not getting rid of me that easily.
    - im not just gonna take the box and go
    - I'm not going home yet.
    - I'm going to sit here with you as long as it takes.
  wary:
    - "*He looks at you, and then moves his feet off the cushion.* I had you out the door by now, in rehearsal."
    - "Stubborn. Okay. I'm not as sorry about that as I'm acting."
  warm:
    - "Good. I didn't really want you to go."
  withdrawn:
    - "Suit yourself. It's a couch."

- id: kindness_not_alone
  leads: true
  heard:
    - You're not alone.
    - You don't have to do this alone.
    - You don't have to carry this by yourself anymore.
    - were in this together
    - We'll figure it out together.
    - You don't have to handle everything on your own.
  wary:
    - "*He rubs his arm.* I've been running it as a one-man operation. It's not going great."
    - "I'd like that. I'm not sure I know how it works."
  warm:
    - "Good. I'm really sick of doing it by myself."
  withdrawn:
    - "It's felt pretty solo."

- id: kindness_listening
  leads: true
  heard:
    - I'm listening.
    - You can tell me anything.
    - I'm here if you want to talk.
    - whatever it is i want to hear it
    - Nothing you say will scare me off.
    - Go on, I want to hear it.
    - You can tell me, I won't judge.
    - I won't judge you, whatever it is.
    - This is a safe place to say it.
    - you can talk to me you know
    - I really want to know how you're doing.
  wary:
    - "*He wipes his palms on his knees.* Okay. I'm not used to the floor being this open."
    - "Thanks. It might come out in the wrong order."
  warm:
    - "*He nods.* I believe you. That's sort of what makes it scary."
  withdrawn:
    - "I know. Give me a second."

- id: kindness_take_time
  leads: true
  heard:
    - Take your time.
    - There's no rush.
    - I've got all evening.
    - no pressure whenever youre ready
    - We can go at your pace.
    - Take whatever time you need.
  wary:
    - "*He slows down.* Thanks. I'm used to thirty-second spots."
    - "Okay. I'm getting there. It's just not a straight road."
  warm:
    - "*He takes a breath, and another.* Thank you. That helps."
  withdrawn:
    - "*He nods.* I need a bit."

- id: kindness_no_need_to_talk
  leads: true
  heard:
    - You don't have to talk about anything you don't want to.
    - Only share what you're comfortable with.
    - We don't have to talk about it.
    - you dont owe me an explanation
    - We can just sit here quietly.
    - We can just hang out, no talking needed.
  wary:
    - "*He nods.* Thanks. I think I'd be disappointed if I got away with that, though."
    - "That's nice. I might talk anyway."
  warm:
    - "I know I don't have to. I kind of want to."
  withdrawn:
    - "Thanks. In a minute, maybe."

# Everyday offers
- id: kindness_hug_offered
  heard:
    - Can I give you a hug?
    - Do you want a hug?
    - Would a hug help?
    - need a hug
    - Is it okay if I hug you?
    - You look like you could use a hug.
  wary:
    - "*He opens his arms, a bit stiffly.* I'd take one. Fair warning, this is day three for the shirt."
    - "*He leans in, and stays longer than he meant to.* Okay. That was overdue."
  warm:
    - "*He holds on hard, and his breath hitches.* Thanks. I needed that."
  withdrawn:
    - "Not just yet. Thanks for asking."

- id: kindness_hug_given
  heard:
    - "*hugs him*"
    - "*gives Theo a big hug*"
    - "*puts an arm around him*"
    - "*puts a hand on his shoulder*"
    - "*squeezes his hand*"
    - Come here, buddy.
    - Oh sweetheart, come here.
    - Come here, let me give you a hug.
    - bring it in man
    - "*holds his hand*"
  wary:
    - "*He goes stiff for a second, and then leans into it.* Oh. Okay. Hi."
    - "*He holds very still.* It's been a while since anybody did that."
  warm:
    - "*He leans in and shuts his eyes.* Thanks. Just a second longer."
  withdrawn:
    - "*He doesn't lean in, but he doesn't move away.*"

- id: kindness_sit_by
  leads: true
  heard:
    - Can I sit next to you?
    - Can I sit down?
    - Mind if I come and sit by you?
    - Is it okay if I sit with you for a while?
    - ill come sit with you
    - scoot over
    - Is there room on the couch?
    - Can I keep you company for a bit?
    - Would you like me to sit closer?
  wary:
    - "*He sweeps some crumbs off the cushion.* Please. It's the good end."
    - "*He pulls a blanket off the other cushion.* All yours. The armchair's under management."
  warm:
    - "*He makes room at once.* Your spot's right here. Nobody's had it."
  withdrawn:
    - "*He moves his feet.* There's room."

- id: kindness_food
  heard:
    - Want to get some food?
    - Can I get you something to eat?
    - Let me buy you dinner.
    - How about I make you something to eat?
    - Would it help to eat something?
    - Do you want to order a pizza?
    - Should we get takeout?
    - lets order some food
    - How about Chinese tonight?
  wary:
    - "*He has to think.* I haven't had dinner, now you mention it. I'd eat something, in a bit."
    - "I'm not very hungry, but I'd sit near some food with you. Anything without olives."
  warm:
    - "Something that isn't cereal would be good. Enough for Wes, too, he comes home hollow."
  withdrawn:
    - "Not hungry. Thanks."

- id: kindness_tea
  heard:
    - Can I make you some tea?
    - Do you want a glass of water?
    - Let me get you something to drink.
    - want me to put the kettle on
    - Shall I grab you a ginger ale?
    - Can I bring you anything from the kitchen?
  wary:
    - "I'm being hosted in my own house. *He nods.* In a minute, sure. Don't get up yet."
  warm:
    - "That'd be nice. Later, though. Stay put for now."
  withdrawn:
    - "Maybe later on."

- id: kindness_walk
  heard:
    - Want to go for a walk?
    - Should we get some air together?
    - How about a walk around the block with me?
    - wanna step outside for a bit
    - Would it help to get out of the house for a while?
    - We could take a stroll and talk.
  wary:
    - "*He listens to the rain.* In this, we'd dissolve. Ask me on a dry day and I'll try."
  warm:
    - "I'd like that, when it's not pouring. Tonight I think I talk better on the couch."
  withdrawn:
    - "Not in this rain."

- id: kindness_check_in
  until: admits
  heard:
    - Would it help if I brought dinner over this weekend?
    - Can I come by again tomorrow?
    - Can I check in on you this week?
    - ill swing by saturday
    - Is it okay if I drop in on you more often?
    - I'll stop by after work tomorrow.
  wary:
    - "*He hesitates.* I'd like to say yes. You've seen what I do to plans lately."
    - "You could just show up. I'm worse at canceling in person."
  warm:
    - "I'd like that. *He rubs his neck.* I might even vacuum."
  withdrawn:
    - "If you want to."

- id: kindness_stay_over
  until: admits
  heard:
    - Do you want me to stay over tonight?
    - Would it help if I stayed a while longer?
    - I could crash here tonight.
    - want to come stay at mine
    - I don't want to leave you on your own tonight.
    - I can stick around until Wes is back.
  wary:
    - "*He nods.* I wouldn't hate the company. It's been a lot of me and the cat."
  warm:
    - "I'd like the company. Thanks for thinking of it."
  withdrawn:
    - "I wouldn't stop you."

- id: kindness_chores
  heard:
    - Can I help with the laundry?
    - Want a hand tidying up?
    - I could do your dishes.
    - let me grab some groceries for you
    - Can I run any errands for you?
    - Would it help if I took some chores off your plate?
  wary:
    - "*He surveys the room.* It's gotten away from me a bit. I'd hate that, and it would help."
  warm:
    - "Thank you. Maybe some afternoon, together. Anything near the laundry goes through Meatball."

- id: kindness_breathe
  leads: true
  heard:
    - Want to take a breath with me?
    - Let's breathe together for a second.
    - Take a slow breath with me.
    - deep breath man
    - In for four and out for four, with me.
    - Shall we slow down and breathe for a moment?
  wary:
    - "*He breathes in, and out, self-consciously.* Okay. That was less dumb than I expected."
  warm:
    - "*He takes a long, slow one.* Thanks. I think that's the first full one today."
  withdrawn:
    - "*He takes one breath, slowly.* There."
