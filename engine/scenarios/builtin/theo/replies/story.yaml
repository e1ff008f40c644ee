# How Theo takes what is said about each thing that he has told. Before `admits` he dodges, but
# never denies. No line names a method, means or place, whatever the message says.

# The gift. It always opens the scene, so its follow-ups need no `needs`.
- id: story_gift_taken
  after: gift
  quality: [hit]
  leads: true
  wary:
    - "*The showman's hands come down.* Wow, okay. I had you down for a quick thank-you."
    - "*He scratches his neck.* That's nice of you. I was hoping to get through this on charm."
  warm:
    - "*He pats the box.* Yeah. I should've known you wouldn't just take it and go."

- id: story_gift_ignored
  after: gift
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He folds the flaps shut.* Okay. Not the big moment I rehearsed."
  withdrawn:
    - "*He sits back and looks at the box.*"

- id: story_gift_why
  until: admits
  heard:
    - Why are you giving me this?
    - Why would you give away your grandmother's waffle iron?
    - Why are you getting rid of the Duchess?
    - how come you dont want the waffle iron anymore
    - What made you decide to give her away?
    - why give it to me now
    - But why now?
    - Why are you giving me this present?
    - why are you giving this away all of a sudden
    - Where is this coming from?
    - What brought this on?
    - Why don't you want it?
    - I don't get it, why would you give it to me?
    - I don't understand why you're giving this away.
    - why u giving me ur waffle maker
    - Wait, you're giving me the Duchess?
    - Why would you give me the Duchess?
    - Why are you giving the Duchess away?
  wary:
    - "*He buffs the chrome with his hem.* I want her with somebody who'll use her. She's a career woman, she gets bored."
    - "I'd just feel better knowing where she ended up. Can we leave it at generous?"
  warm:
    - "*He takes a second too long.* She should be with somebody I trust. That's the part of the answer I rehearsed."
  withdrawn:
    - "It's a present. People give them."

- id: story_gift_going_on
  until: admits
  leads: true
  heard:
    - What's been going on with you?
    - What's really going on, Theo?
    - What's this really about?
    - whats going on man
    - Is something wrong?
    - What's been happening these last few weeks?
    - What's all this about?
    - what is all this
    - What's the matter, Theo?
    - Did something happen?
    - what happened
    - What's happening with you?
    - Tell me what's really going on.
    - ok so whats the deal
    - What has changed?
    - What has been happening in your life recently?
    - What's been going on in your world?
    - What's gotten into you lately?
  wary:
    - "*He spreads his hands.* Oh, you know. A little of this, a lot of lying down."
    - "It's been kind of a long winter. I've had better reviews."
  warm:
    - "*He blows out his cheeks.* More than I put in the group chat."
  withdrawn:
    - "Nothing I feel like performing."

- id: story_gift_refuse
  until: admits
  heard:
    - I can't take this.
    - I can't accept your grandma's waffle iron.
    - No way, the Duchess belongs with you.
    - dude im not taking your waffle iron
    - You should keep it.
    - It's too much, I couldn't possibly take her.
    - This is so generous, but I can't take it.
    - I don't feel right taking her.
    - I'm not comfortable accepting this.
    - nah man thats yours keep it
    - Put her back in the kitchen where she belongs.
    - i cant take her
    - omg the duchess, no, i cant
    - I can't take the Duchess from you.
    - I'm not taking it until you tell me what's wrong.
    - I won't take it until we've talked.
    - I think you should keep her.
    - I don't want to take your waffle iron.
  wary:
    - "*He holds the box where it is.* It's got your name on it. In marker. That's legally binding."
    - "Just let her sit there and think about it. She grows on people."
  warm:
    - "*His hand stays on the lid.* I didn't plan for a no. I only wrote the one version of this."

- id: story_gift_loves
  leads: true
  heard:
    - But you love that waffle iron.
    - That's your favorite thing in the world.
    - You never let anyone touch the Duchess.
    - this thing means everything to you
    - That was your grandmother's, you'd never part with it.
    - I know how much that waffle iron means to you.
    - You wouldn't even let me wash it.
    - Isn't this your most prized possession?
    - It's a family heirloom.
    - you love that thing
  wary:
    - "*He thumbs a smudge off the lid.* Best thing I own. It isn't close."
  warm:
    - "I do love her. I spent two hours on that chrome, with a toothbrush."

- id: story_gift_accept
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - Thanks, I'll take good care of her.
    - Wow, thank you, I love it!
    - sweet free waffle iron
    - I've always wanted a waffle iron.
    - What a great gift, thanks Theo.
    - Sure, I'll take it.
  wary:
    - "*He nods for a bit too long.* Good. No soap, ever. And don't peek while she's steaming."
  warm:
    - "Good. That's good. *He has not quite let go of the box.* I thought that would feel better."
  withdrawn:
    - "Great. Enjoy."

- id: story_gift_squared
  until: admits
  heard:
    - What do you mean, getting things squared away?
    - Squared away for what?
    - What things are you sorting out?
    - are you giving away other stuff too
    - What else are you getting rid of?
    - Why are you putting your things in order?
    - What kind of things are you getting squared away?
    - What does squared away mean?
    - Have you given other things to other people?
    - That sounds like you're putting your affairs in order.
  wary:
    - "*He waves at the room.* Odds and ends. She's the headliner."
    - "Tidying. Finding homes for things. It's very fashionable, there's a show."
  warm:
    - "*He looks at the box instead.* Mostly it's her. It sounded more normal in my head."

- id: story_gift_moving
  heard:
    - Are you moving?
    - Are you leaving town?
    - Are you going away somewhere?
    - you moving out or something
    - Did you get a job in another city?
    - Are you packing up for a trip?
  wary:
    - "No trip, no move. I barely get to the other end of the couch."
  warm:
    - "*He shakes his head.* Same address. It'd be an easier box to explain if I were moving."
  withdrawn:
    - "Not moving."

- id: story_gift_what
  heard:
    - What's in the box?
    - What's this?
    - Is that the Duchess?
    - is this for me
    - You're giving me your waffle iron?
    - Wait, is that your grandma's waffle iron?
    - why is my name on this box
    - A waffle iron?
    - Theo, what is this?
    - Is this your grandmother's?
    - omg is that the duchess
    - What's up with the box?
    - What's with the box?
    - whats this box for
  wary:
    - "*He tips the box toward you.* One waffle iron, chrome, 1958. The actual Duchess. I put your name on it and everything."
    - "That's the Duchess in there, Yiayia's own. I boxed her up for you this afternoon."
  warm:
    - "*He folds back the flap.* It's her. The real one. I know how it looks."
  withdrawn:
    - "Waffle iron. It was for you."

- id: story_gift_why_me
  until: admits
  heard:
    - Why me?
    - Why me of all people?
    - Why do you want me to have it?
    - how come i get it
    - Why did you pick me?
    - What did I do to deserve the Duchess?
  wary:
    - "You always took the burnt corner without complaining. That's character."
    - "*He shrugs.* I went down the list of people I trust with her. It was a quick read."
  warm:
    - "Because you'd look after her. And I wanted to see you."
  withdrawn:
    - "You came to mind."

- id: story_gift_family
  until: admits
  heard:
    - Shouldn't Nina have it?
    - Shouldn't this stay in the family?
    - Your grandmother would want you to keep it.
    - Yiayia left that to you.
    - what would your grandma say about you giving it away
    - Don't you want to pass it down to Zoe?
    - Does your sister know you're giving it away?
    - Why not give it to your sister?
  wary:
    - "*He winces.* The family hasn't been consulted. They'd have a lot of questions, and so would Yiayia."
    - "I know, she's a Karras. If I took her over to Nina's, I'd have to explain."
  warm:
    - "*He rubs the lid.* Yiayia would have my ear for this. I've been trying not to think about that."
  withdrawn:
    - "I didn't ask the family."

- id: story_gift_sure
  until: admits
  heard:
    - Are you sure you want to give her away?
    - Do you really want me to have this?
    - you sure about this
    - Won't you regret it?
    - Are you serious, you're giving it to me?
    - Won't you miss her?
  wary:
    - "*He keeps one hand on the box.* I was sure at about four o'clock. Don't make me check."
    - "Sure is a lot to ask. I did use the permanent marker."
  warm:
    - "*He looks at her for a while.* Less sure than before you walked in."
  withdrawn:
    - "It's in the box, isn't it."

- id: story_gift_need_it
  until: admits
  heard:
    - Won't you need it?
    - What will you make waffles with?
    - Don't you need her for Sundays?
    - Did you buy a new one?
    - did you get a better waffle maker
    - Are you done making waffles?
    - You're the waffle guy, it wouldn't be the same.
    - Who's going to make the Sunday waffles now?
  wary:
    - "There's no new one. I just haven't been seeing a lot of waffles in my forecast."
    - "*He shrugs.* She's been on the shelf since January. The waffle guy's been kind of closed."
  warm:
    - "I'd never replace her. I just can't picture the next batch."
  withdrawn:
    - "I haven't been using her."

- id: story_gift_occasion
  until: admits
  heard:
    - What's the occasion?
    - It's not my birthday.
    - Is this for some special reason?
    - did i forget an anniversary or something
    - Is this an early birthday present?
    - Are you just spring cleaning?
    - Are you decluttering?
  wary:
    - "Nothing on the calendar, and I can't claim it's cleaning. Look at this room."
    - "*He spreads his hands.* It's Thursday. That's all I've got prepared."
  warm:
    - "There isn't a nice normal reason. I did try to come up with one."
  withdrawn:
    - "No occasion."

- id: story_gift_loan
  until: admits
  heard:
    - I'll hold on to it for you, but it's only a loan.
    - I'll keep her safe until you want her back.
    - Can I just borrow it instead?
    - ill look after it but its still yours
    - I'll only take it if you come over and cook on it.
    - You can have her back any time.
  wary:
    - "*He nods slowly.* Call it a loan if you like. I hadn't thought as far as getting her back."
    - "Joint custody. Huh. That wasn't in my version."
  warm:
    - "*His grip on the box eases.* I kind of like that you're planning on me wanting her."
  withdrawn:
    - "Call it what you want."

- id: story_gift_alarm
  until: admits
  leads: true
  heard:
    - People don't just give away their favorite things.
    - Giving away something this precious worries me.
    - This feels like a red flag.
    - this is weird, you giving me this out of nowhere
    - Giving your things away can be a warning sign.
    - It's not like you to part with her.
    - You cancel for weeks and now you give me this, and it worries me.
    - I've got a bad feeling about this gift.
  wary:
    - "*He looks at the box as if somebody else had packed it.* When you put it like that, it's a strange thing to do."
    - "I was hoping you'd be too dazzled by the chrome to notice."
  warm:
    - "*Quietly.* I wondered if you'd catch that."
  withdrawn:
    - "I know how it looks."

# The tab
- id: story_tab_rent_taken
  after: tab_rent
  quality: [hit]
  leads: true
  wary:
    - "*He knocks a coaster out of line and puts it back.* Yeah. It's not my favorite thing about me."
  warm:
    - "Thanks. I've been timing my showers so I don't run into him."

- id: story_tab_rent_ignored
  after: tab_rent
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He stacks the coasters.* And that concludes the business report."
  withdrawn:
    - "Forget the rent thing."

- id: story_tab_rent_amount
  needs: tab_rent
  heard:
    - How much do you owe him?
    - How far behind are you?
    - How bad is the money situation?
    - how much was the rent
    - Are you in a lot of debt?
    - Doesn't the mattress job pay enough?
  wary:
    - "Thirteen hundred to Wes, and a credit card I've stopped opening. The mattress money doesn't stretch."
  warm:
    - "*He doesn't have to think.* Thirteen hundred, plus the card. I know it's not a fortune. It just follows me from room to room."

- id: story_tab_rent_minds
  needs: tab_rent
  heard:
    - I'm sure Wes doesn't mind.
    - Is Wes upset about the rent?
    - Has he asked you to pay it back?
    - wes covered it because he cares about you
    - What did Wes say about the money?
    - He wouldn't have paid it if he didn't want to.
    - How does Wes feel about it?
    - How did Wes take it?
    - Wes is your friend, he's happy to help.
    - Is he okay with covering for you?
  wary:
    - "He said, whenever, man, and went back to his cereal. I'd have paid extra for some yelling."
  warm:
    - "*He sighs.* Wes hasn't brought it up once. I bring it up for him, internally, all day."

- id: story_tab_rent_lend
  needs: tab_rent
  heard:
    - Can I lend you some money?
    - I could help with the rent.
    - Do you need to borrow some cash?
    - let me cover next month
    - I can chip in until you're back on your feet.
    - Would a loan help?
  wary:
    - "*He flinches.* That's really kind, and please don't. I can't have a second Wes."
  warm:
    - "Thank you. I mean it. But I think I could win the lottery tomorrow and still feel like this."

- id: story_tab_rent_job
  needs: tab_rent
  leads: true
  heard:
    - Losing a job is a big deal.
    - Getting laid off must have been such a blow.
    - I'm sorry about the station.
    - losing your job like that really sucks
    - Money stress is so hard.
    - It must be hard not being able to pay your share.
    - Lots of people need help with rent after a layoff.
  wary:
    - "*He squares a coaster.* It took the wind out of me. I used to know what I was for by nine every morning."
    - "Five years, one phone call. And then the first of the month just keeps showing up."
  warm:
    - "It hit harder than I told anybody. I made it sound like a snow day."
  withdrawn:
    - "It wasn't great."

- id: story_tab_problem_taken
  after: tab_problem
  quality: [hit]
  wary:
    - "*He nods at the TV.* That's kind. You've always been good to me. I wanted to be sure I said that."
    - "Thanks. Really. You won't have to keep doing this, though."
    - "*He smiles, briefly.* That's nice of you. I'm just so tired of being something people have to deal with."
    - "I appreciate it. It doesn't change the math. I keep thinking everybody comes out ahead without me."
  warm:
    - "*His eyes fill, and he blinks it off.* You're a good friend. I wish I could stop feeling like you'd be better off."
    - "That helps, for a second. Then I'm back to how much easier everybody's life would be."
    - "*He looks right at you.* Thank you. I wasn't only talking about the rent, before."
    - "You're being so nice. I wasn't kidding, though, about not much longer."

- id: story_tab_problem_ignored
  after: tab_problem
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He blinks.* Okay. That wasn't a bit, by the way."
    - "Sure, let's talk about that. It's cheaper than talking about me."
  withdrawn:
    - "*He goes back to the TV.* I meant what I said."

- id: story_tab_problem_mean
  needs: tab_problem
  until: admits
  heard:
    - What do you mean, you won't be their problem much longer?
    - What do you mean by that?
    - What does not much longer mean?
    - wait what are you saying
    - Why won't you be a problem anymore?
    - What are you trying to tell me?
    - wdym
    - What do you mean, you won't be a problem?
    - Much longer, what's that supposed to mean?
    - Why would you say that?
    - hold on what does that mean
    - What does that mean, Theo?
  wary:
    - "*He keeps his eyes on the screen.* Just that people won't have to carry me forever. I don't know how to say it any closer than that."
    - "It means what it sounds like, probably. Depends what it sounds like."
  warm:
    - "*He starts twice.* It's not about money. I can't seem to get it out on my own."
  withdrawn:
    - "It means what it means."

- id: story_tab_problem_burden
  needs: tab_problem
  until: admits
  heard:
    - You're not a burden.
    - You're not a problem to anyone.
    - Nobody thinks of you as a cost.
    - youre not a bad deal theo
    - We check in because we love you.
    - You could never be a problem to me.
  wary:
    - "You have to say that, it's in the friend contract. I still keep thinking you'd all be better off."
    - "*He nods politely.* I know you believe that. You'll all have a lot more free time, is all I'm saying."
  warm:
    - "*His mouth twists.* I wish that went in. It's gotten a lot further than feeling bad about rent."

- id: story_tab_problem_job
  needs: tab_problem
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - Did you find a new job?
    - Do you have some money coming in?
    - So you've got a way to pay everyone back?
    - oh nice you got something lined up
    - Are you moving back in with your parents?
    - Glad you've got the money sorted out.
  wary:
    - "*He almost laughs.* No job, no windfall, no new address. That's not really what I meant."
  warm:
    - "I haven't got anything lined up. *He waits a second.* It wasn't that kind of much longer."

- id: story_tab_list_taken
  after: tab_list
  quality: [hit]
  leads: true
  wary:
    - "*He pushes the phone an inch away.* Yeah. It's not a great bedtime story."
  warm:
    - "Thanks. It sounds different out loud. Meaner."

- id: story_tab_list_ignored
  after: tab_list
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He slides the phone under his leg.* Right. Everybody's got a notes app."
  withdrawn:
    - "Shouldn't have mentioned the list."

- id: story_tab_list_me
  needs: tab_list
  heard:
    - Am I on the list?
    - What have you got down for me?
    - Is my name on there?
    - what do you think you owe me
    - How many of those are mine?
    - Did you put me on that list too?
  wary:
    - "You're on there, with everybody I love. That's my bookkeeping, it's nothing you did."
  warm:
    - "*He knows it by heart.* You've got nine. They were all good days, till I got hold of them."

- id: story_tab_list_owe
  needs: tab_list
  heard:
    - You don't owe me anything.
    - Those were gifts, not debts.
    - Nobody else is keeping score.
    - friends dont keep a tab
    - That's a list of people who love you.
    - People did those things because they care about you.
  wary:
    - "*He frowns at the phone.* Around noon I can almost see it that way. It's the night shift that does the books."
  warm:
    - "Sixty-one times somebody liked me. *He swallows.* That's a really different title for it."

- id: story_tab_list_delete
  needs: tab_list
  heard:
    - Would you delete the list?
    - Can I see the list?
    - Could we get rid of that list together?
    - what if you stopped reading it at night
    - Do you want to go through the list with me?
    - Can we do something about that list?
  wary:
    - "*He covers the phone with his hand.* I'm not ready to do anything with it. I could leave the phone out here at night, though."
  warm:
    - "Let me work up to it. I think I'd like to open it once in daylight, with somebody there to heckle."

- id: story_tab_line_taken
  after: tab_line
  quality: [hit]
  leads: true
  wary:
    - "*He leaves the seam alone.* Thanks. I never did close the tab."
  warm:
    - "Yeah. I think I'd have done it, with somebody sitting there."

- id: story_tab_line_ignored
  after: tab_line
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He goes back to the seam.* Anyway. I've still got the number."
  withdrawn:
    - "It was a good cake, anyway."

- id: story_tab_line_counts
  needs: tab_line
  heard:
    - This is a real problem.
    - You're exactly who that line is for.
    - You deserve help as much as anyone.
    - you wouldnt be wasting their time
    - Your problems count too.
    - You wouldn't be taking anyone's place.
  wary:
    - "*He is quiet a second.* I kept thinking there was a minimum. Like you had to be this tall."
  warm:
    - "*He nods hard, not trusting his voice.* Okay. I think I needed to hear that from outside my head."

- id: story_tab_line_stopped
  needs: tab_line
  heard:
    - What stopped you from calling?
    - Why didn't you call them?
    - What were you afraid would happen if you called?
    - why didnt you dial
    - What made it hard to press call?
    - What held you back that night?
  wary:
    - "Felt like butting in line. Also I didn't have an opener. Hi, longtime listener?"
  warm:
    - "I thought they'd hear how normal I sound and ask why I was calling. I sound really normal. It's a curse."

- id: story_tab_line_looked
  needs: tab_line
  heard:
    - I'm glad you looked it up.
    - Looking up the number was a real step.
    - Part of you wanted help that night.
    - you got really close to calling
    - It took guts even to search for it.
    - That tells me some of you is trying to stay.
  wary:
    - "*He shrugs, but not all the way.* I'd been counting it as chickening out."
  warm:
    - "Somebody in here typed it in, I guess. I'd like to hear more from that guy."

- id: story_tab_diner_taken
  after: tab_diner
  quality: [hit]
  leads: true
  wary:
    - "*He runs his tongue over his teeth.* Thanks. They did come out very straight."
  warm:
    - "Yeah. He was a pretty worried kid. Great timing, though."

- id: story_tab_diner_ignored
  after: tab_diner
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*The bounce comes back, on purpose.* Anyway! That's my origin story. It tests badly."
  withdrawn:
    - "It was just braces."

- id: story_tab_diner_parents
  needs: tab_diner
  heard:
    - Do your parents know you heard that?
    - Did you ever tell them you overheard?
    - Have you talked to your mom and dad about that night?
    - did they know you were listening
    - What would your parents say if they knew you'd heard?
    - Did they ever find out you heard them?
  wary:
    - "They have no idea I heard. They think I just woke up hilarious."
  warm:
    - "*He shakes his head.* Never told them. My mom would be horrified. She'd show up with nine pounds of food."

- id: story_tab_diner_earn
  needs: tab_diner
  heard:
    - You don't have to earn your place.
    - You don't have to be funny to be loved.
    - You were always worth it.
    - id be your friend even with no jokes
    - Your worth isn't about money.
    - You never had to pay anyone back for existing.
  wary:
    - "*He reaches for a comeback and finds none.* I've never actually tested that."
  warm:
    - "Well, I've been no fun for twenty minutes and you're still here. That's some data."

- id: story_tab_diner_kid
  needs: tab_diner
  heard:
    - You were only twelve.
    - You were just a kid.
    - The diner closing wasn't your fault.
    - that wasnt a kids job to fix
    - No child should have to carry that.
    - They were scared about money, not sorry they had you.
  wary:
    - "I know. They were just two scared people with a calculator. Nobody did anything wrong."
  warm:
    - "*He thinks about it.* If Zoe ever took something like that on, I'd pick her up and not put her down."

- id: story_tab_ankle_taken
  after: tab_ankle
  quality: [hit]
  leads: true
  wary:
    - "*He nods slowly.* Thanks. I'm not there yet. I can sort of see it from here."
  warm:
    - "Yeah. I said stick around, didn't I? I think I meant it."

- id: story_tab_ankle_ignored
  after: tab_ankle
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He deflates a little.* I thought I was onto something there."
  withdrawn:
    - "Never mind. It was an ankle."

- id: story_tab_ankle_both
  needs: tab_ankle
  heard:
    - It does go both ways.
    - Wes feels the same about helping you.
    - It's your turn to be looked after.
    - we like helping you too
    - Let us do for you what you did for him.
    - You didn't think Wes was a burden, and you aren't either.
  wary:
    - "*He squints.* I hate when my own example gets used against me."
  warm:
    - "Okay. Six weeks on the couch, then, like he got. I might need an extension."

- id: story_tab_ankle_story
  needs: tab_ankle
  heard:
    - How did Wes break his ankle?
    - What happened to his ankle?
    - What was it like looking after Wes?
    - what did you do for him those six weeks
    - What did you like about taking care of him?
    - Tell me about when Wes was laid up.
  wary:
    - "He lost to a wet grape, in his own produce section. I cooked, I fetched, I gave him a little bell. It was nice being useful."
  warm:
    - "*He nearly smiles.* Slipped on a grape. I did the meals and we watched every monster movie I own. Best month and a half I had that year."

- id: story_tab_ankle_stay
  needs: tab_ankle
  heard:
    - I want you to stick around too.
    - I'm so glad you want to stick around.
    - You just said you'd like to stay.
    - please do stick around
    - It sounds like you want the chance to believe it.
    - We'll keep showing you until you believe it.
  wary:
    - "It comes and goes. Right now it's here, so I figured I'd get it on the record."
  warm:
    - "*He wipes his nose on his wrist.* Remind me I said it, okay? Some night I'm going to claim I was misquoted."

# The gray
- id: story_gray_funny_taken
  after: gray_funny
  quality: [hit]
  leads: true
  wary:
    - "*He shrugs.* Yeah. It's like having a cold, but in my whole personality."
  warm:
    - "Thanks. I've been working pretty hard on it not showing."

- id: story_gray_funny_ignored
  after: gray_funny
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He snaps the smile back on.* Mushroom. It was probably mushroom. Mystery solved."
  withdrawn:
    - "Never mind the pizza."

- id: story_gray_funny_since
  needs: gray_funny
  heard:
    - How long has everything felt gray?
    - When did things stop being funny?
    - When did the numbness start?
    - since when has nothing been fun
    - Did the gray start when you lost the job?
    - How long has food tasted like nothing?
  wary:
    - "It crept in around November. Before the layoff, even. Like somebody leaning on a dimmer."
  warm:
    - "*He counts back.* November, about. I kept blaming whatever had just happened, and it kept being there after."

- id: story_gray_funny_like
  needs: gray_funny
  heard:
    - What have the gray days been like for you?
    - What does the gray feel like?
    - What do you mean, nothing's funny?
    - so you just feel numb
    - Do you enjoy anything anymore?
    - What's it like, not feeling any of it?
    - Is there anything you still enjoy at all?
    - Does anything make you happy anymore?
    - Have you lost interest in everything?
  wary:
    - "*He points at the TV.* Like that. Everybody's moving around, very excited about something, and the sound's off."
  warm:
    - "Not even sad, mostly. Sad would be something to do. The cat fell in the laundry basket and I just noted it."

- id: story_gray_funny_depressed
  needs: gray_funny
  heard:
    - Do you think you're depressed?
    - That sounds like it could be depression.
    - Could this be depression?
    - are you depressed
    - Do you think you might have depression?
    - I wonder if this is more than a slump.
  wary:
    - "Could be. I took a quiz online and got a really high score, which is not like me."
  warm:
    - "*He nods a little.* I've wondered. It's more than a slump, whatever it's called."

- id: story_gray_thirty_taken
  after: gray_thirty
  quality: [hit]
  wary:
    - "*He nods.* That's nice of you. I just wouldn't put a deposit on anything."
    - "Thanks. It's not even upsetting, really. The calendar just sort of stops."
    - "*He picks lint off his knee.* You're sweet. I don't see the point of me much anymore, is all."
    - "I appreciate that. I'm glad I got to see you, anyway. I wanted to make sure I did."
  warm:
    - "*The smile finally drops.* Thank you. I'm so tired, and I can't see it ever being different."
    - "That means a lot. I wasn't being cute about June, you know."
    - "*He holds your eye for once.* Thanks. There's more to it, and I can't seem to say it first."
    - "I believe you. I just keep going to bed hoping I won't have to do another day."

- id: story_gray_thirty_ignored
  after: gray_thirty
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks at you a moment, then at the TV.* It wasn't really about the birthday."
    - "Okay. I did mean that, about June."
  withdrawn:
    - "*He pulls his knees up and goes quiet.*"

- id: story_gray_thirty_mean
  needs: gray_thirty
  until: admits
  heard:
    - What do you mean, you won't be around?
    - What do you mean by that?
    - Why wouldn't you be here in June?
    - wait what are you saying
    - Where would you be on your birthday?
    - What do you mean, there's no picture?
    - wdym not around
    - Where are you going to be?
    - Why don't you see yourself being around?
    - Not around, like how?
    - Why can't you picture it?
    - Hang on, what does that mean?
    - What is that supposed to mean?
  wary:
    - "*He studies his socks.* I mean I look ahead and I'm not in it. That's as close as I can get on my own."
    - "I don't mean a vacation. Let's put it that way."
  warm:
    - "*His throat works.* There's a word for it, and I can't go first."
  withdrawn:
    - "I said what I said."

- id: story_gray_thirty_party
  needs: gray_thirty
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - We'll throw you a great party.
    - Turning thirty isn't so bad.
    - Let's plan something fun for your birthday.
    - everybody freaks out about 30
    - Are you nervous about turning thirty?
    - What if we did something small for your birthday?
  wary:
    - "It's not the number, and it's not the party. I'd feel the same about any day that far off."
    - "*He smiles politely.* Thirty's fine. It's the getting to June I can't see."
  warm:
    - "*Gently.* It's not a birthday problem. I kind of wish it were."

- id: story_gray_thirty_sick
  needs: gray_thirty
  heard:
    - Are you sick?
    - Did you get bad news from a doctor?
    - Is something wrong with your health?
    - do you have cancer or something
    - Have you been diagnosed with something?
    - Are you ill and not telling me?
  wary:
    - "Body's fine. Insultingly fine, given how I treat it. It's not that."
  warm:
    - "*He shakes his head.* Nothing that shows up on a scan. It's more what I've been thinking about."

- id: story_gray_act_taken
  after: gray_act
  quality: [hit]
  leads: true
  wary:
    - "*He lets his head drop back on the couch.* Yeah. Eight shows a week."
  warm:
    - "Thanks. This is the longest I've been off script in months."

- id: story_gray_act_ignored
  after: gray_act
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He settles his glasses and sits up.* Right. Places, everybody."
  withdrawn:
    - "Should've stuck to the script."

- id: story_gray_act_drop
  needs: gray_act
  heard:
    - You don't have to perform for me.
    - You don't need to rehearse to see me.
    - You can drop the act with me.
    - you dont have to be funny tonight
    - I'd rather have the real you, even sad.
    - You can just be however you are.
  wary:
    - "Fair warning, the understudy mostly stares at the carpet."
  warm:
    - "*His face goes slack and tired, and he leaves it that way.* Okay. This is it. This is the guy."

- id: story_gray_act_stop
  needs: gray_act
  heard:
    - You want the pain to stop, not your life.
    - It sounds like part of you still wants to be here.
    - So you don't really want to die.
    - you just want it to stop hurting
    - Wanting the feeling to end is different from wanting to die.
    - Part of you wants to live.
  wary:
    - "*He nods slowly.* Part of me does want to be here. He doesn't get much stage time."
  warm:
    - "If somebody said I could feel like me again, I'd take that. I wouldn't even have to think."

- id: story_gray_act_ideas
  needs: gray_act
  heard:
    - What ideas have you tried?
    - What have you tried so far to feel better?
    - Maybe there are ideas you haven't tried yet.
    - we can come up with more ideas together
    - There are other ways to make this feeling stop.
    - You don't have to find the answer by yourself.
  wary:
    - "So far I've tried sleeping, not sleeping, and a sun lamp. It's possible that isn't the full list."
  warm:
    - "*He rubs his neck.* All my ideas came from one guy at three a.m. I could stand to bring in other writers."

- id: story_gray_knee_taken
  after: gray_knee
  quality: [hit]
  leads: true
  wary:
    - "*He pats the knee.* Thanks. I did mean to tell her. I'd like that noted."
  warm:
    - "Yeah. I think I could say it, with somebody there who already knew."

- id: story_gray_knee_ignored
  after: gray_knee
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He nods.* See, it's a good bit. Works on everybody."
  withdrawn:
    - "Knee's great, thanks."

- id: story_gray_knee_sentence
  needs: gray_knee
  heard:
    - What was the sentence?
    - What did you want to tell her?
    - What were you going to say to the doctor?
    - what did you have ready to say
    - What do you wish you'd told her?
    - Do you want to practice the sentence on me?
  wary:
    - "*He says it to the floor.* I'm not okay and I need help. That's it. That's the whole sentence."
  warm:
    - "I'm not okay and I need help. *He blinks.* Seven words. And I went with the knee."

- id: story_gray_knee_stopped
  needs: gray_knee
  heard:
    - What stopped you from telling her?
    - Why didn't you tell the doctor?
    - What made it so hard to say in there?
    - why did you talk about your knee
    - What were you afraid she would say?
    - Did the doctor ask how you were feeling?
  wary:
    - "She came in looking so tired, and I thought, I can fix that. She asked about mood at the end. I said, ambient."
  warm:
    - "*He shrugs.* Once I get the first laugh, I can't turn the thing around. She gave me an opening, too. I did a voice."

- id: story_gray_knee_went
  needs: gray_knee
  heard:
    - You still made the appointment.
    - It took courage to go at all.
    - You got yourself all the way there, and that counts.
    - going to the doctor was a real step
    - You were trying to get help.
    - Lots of people can't say it the first time.
  wary:
    - "I did put on real pants for it. I'd been filing it under failures."
  warm:
    - "*He considers.* Call it a dress rehearsal, then. She was nice. I'd go back to her."

- id: story_gray_barb_taken
  after: gray_barb
  quality: [hit]
  leads: true
  wary:
    - "*He nods.* Yeah. I was sure that one was forever, too."
  warm:
    - "Thanks. I haven't thought about Barb in years. She'd be so unamused right now."

- id: story_gray_barb_ignored
  after: gray_barb
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He waves it off.* Ancient history. I had a goatee, it doesn't count."
  withdrawn:
    - "That was a different guy anyway."

- id: story_gray_barb_helped
  needs: gray_barb
  heard:
    - What did Barb do that helped?
    - What was Barb like?
    - Tell me about that counselor.
    - what helped back then
    - How did counseling help you?
    - Why was it good that she didn't laugh?
  wary:
    - "I'd do a joke and Barb would just wait. Cardigan, clipboard, all day if she had to. Eventually I'd run out and say something true."
  warm:
    - "*He almost grins.* Toughest room I ever played. She got me eating breakfast and telling one person a week how I was. Dumb little things, and they added up."

- id: story_gray_barb_again
  needs: gray_barb
  heard:
    - It lifted once, and it can lift again.
    - You've come through this before.
    - Do you think it could lift again?
    - you got better last time
    - Help worked for you then, so it could now.
    - That shows it doesn't last forever.
  wary:
    - "This one's heavier. But I didn't believe it last time either, and it went ahead and lifted without my permission."
  warm:
    - "*He lets himself think it.* It might. I'm one for one, technically."

- id: story_gray_barb_lifted
  needs: gray_barb
  heard:
    - What was it like when it lifted?
    - How did you know you were getting better?
    - What came back first?
    - when did you notice it was over
    - What do you remember about feeling better?
    - How did it feel to come out of it?
  wary:
    - "Slow. No trumpets. One day I was eating a gyro and thought, hey, this is good."
  warm:
    - "*He looks at the ceiling.* Food came back first. Then I laughed at a dog in a raincoat, and had to sit down on the curb."

- id: story_gray_card_taken
  after: gray_card
  quality: [hit]
  leads: true
  wary:
    - "*He flattens the card on his knee.* Thanks. It's not much. I kept it, though."
  warm:
    - "Yeah. A wombat, of all things. It's a start."

- id: story_gray_card_ignored
  after: gray_card
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He tucks the card back in the cushions.* It's probably too easy anyway."
  withdrawn:
    - "It's a dumb card."

- id: story_gray_card_wombat
  needs: gray_card
  quality: [miss, neutral, hit]
  heard:
    - Wombats poop in cubes?
    - Is that really true about wombats?
    - Why is it cube shaped?
    - lol cubes no way
    - That's a great trivia question.
    - I did not know that about wombats.
  wary:
    - "Actual cubes. They stack them on rocks. *One eyebrow lifts.* See, that's the reaction I was picturing."
  warm:
    - "Cubes! With corners! *Something like a real laugh gets out.* Huh. That's five seconds."

- id: story_gray_card_trivia
  needs: gray_card
  heard:
    - Would you like to host trivia again?
    - I'd love to be there when you ask that question.
    - Do you think you'll go back to trivia?
    - i want to see you read that one out
    - That room misses you.
    - Could you do just one round some Tuesday?
  wary:
    - "Not this Tuesday. Some Tuesday. Priya might let me do one question, as a guest."
  warm:
    - "*He taps the card.* I'd like to get back there. Once I've had some work done under the hood."

- id: story_gray_card_seconds
  needs: gray_card
  heard:
    - Four seconds is a start.
    - We can build on those four seconds.
    - I want more of those seconds for you too.
    - those four seconds matter
    - That's the real you, still in there.
    - There will be more moments like that.
  wary:
    - "It's four more than February had."
  warm:
    - "*He props the card against the box, where he can see it.* I'd settle for ten by summer. Listen to me. Summer."

# Nina and Zoe
- id: story_zoe_party_taken
  after: zoe_party
  quality: [hit]
  leads: true
  wary:
    - "*He looks away from the present.* Yeah. I really did want to go."
  warm:
    - "Thanks. She saved me a piece of cake. It had a fin on it."

- id: story_zoe_party_ignored
  after: zoe_party
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He nudges the present out of sight with his foot.* Eh, she'll have other birthdays."
  withdrawn:
    - "It was a kid's party. Who cares."

- id: story_zoe_party_why
  needs: zoe_party
  heard:
    - Why couldn't you go?
    - What stopped you from going to the party?
    - What happened that day?
    - why did you miss her birthday
    - What was going on while you sat there?
    - What made it so hard to leave the house?
  wary:
    - "Nothing happened, that's what's so dumb. I thought about being fun for three hours, and the other shoe weighed ninety pounds."
  warm:
    - "*He shakes his head.* I kept thinking, one more minute and I'll get up. Then it was dark out."

- id: story_zoe_party_present
  needs: zoe_party
  heard:
    - What did you get her?
    - Is that her present?
    - What's in the wrapped package?
    - Who is the wrapped present for?
    - What's that package under the TV?
    - you still have her gift
    - Are you going to give Zoe the present?
    - Could you still take it over to her?
  wary:
    - "That's Zoe's. Shark sleeping bag, it looks like it's eating you. I keep meaning to take it over."
    - "Zoe's shark sleeping bag. It's been under there a month, waiting on a ride."
  warm:
    - "*He looks at it.* Shark sleeping bag, for Zoe. I bought it in October, I was so pleased with myself. I want to see her open it."
  withdrawn:
    - "Sleeping bag. It's Zoe's."

- id: story_zoe_party_upset
  needs: zoe_party
  heard:
    - Was Zoe upset?
    - What did you tell Nina?
    - Was your sister mad that you missed it?
    - do they know why you didnt come
    - I'm sure Zoe forgives you.
    - They'd understand why you missed the party.
  wary:
    - "I texted that I wasn't feeling well. Nobody's mad. Zoe drew me a get-well shark, which was so much worse."
  warm:
    - "They think it was a bug, and I let them. *He rubs his forehead.* Zoe asked if I needed her to bring a bucket."

- id: story_zoe_party_stuck
  needs: zoe_party
  leads: true
  heard:
    - You really wanted to be there.
    - It must have hurt to miss her party.
    - You got dressed and just couldn't go.
    - sitting there with one shoe on sounds awful
    - Missing one birthday doesn't make you a bad uncle.
    - I know how much you love Zoe.
    - It sounds like you were frozen.
  wary:
    - "*He nods at the present.* I'd been looking forward to it since October. I could see the door the whole time."
    - "I love that kid. That's what I can't work out. It should have been enough to get a shoe on."
  warm:
    - "It was the worst afternoon I've had. I haven't told anybody about the shoe."
  withdrawn:
    - "I wanted to go."

- id: story_zoe_better_taken
  after: zoe_better
  quality: [hit]
  wary:
    - "*He nods at the box.* That's nice of you. I still can't see what they get out of having me."
    - "Thanks. I've thought about it a lot, though. I keep telling myself they'd be okay without me."
    - "*He folds the flap down again.* I appreciate it. It's not only since the party. I've been thinking it for weeks."
    - "You're kind. I just can't shake it, the better off part."
  warm:
    - "*His chin wobbles.* Thank you. It wasn't a bit, what I said. I only dressed it like one."
    - "I know you mean it. I keep picturing all of them going along without me, and I can't shut it off."
    - "*He looks at you and waits.* That helps. There's more under it. I can't seem to just volunteer it."
    - "You're a good friend. It scares me some, how much sense it's started making."

- id: story_zoe_better_ignored
  after: zoe_better
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*The grin holds, barely.* Yeah. It wasn't really a joke."
    - "Okay. I did mean it, though."
  withdrawn:
    - "*He presses the flap flat and keeps his hand there.*"

- id: story_zoe_better_mean
  needs: zoe_better
  until: admits
  heard:
    - What do you mean, better off without you?
    - What do you mean by that?
    - Why would Zoe need to remember you?
    - wait what are you saying
    - Without you how?
    - Why would you say they'd be better off?
    - wdym better off
    - Why would she hardly remember you?
    - What makes you think they'd be better off?
    - Why would you think that?
    - What does that even mean?
    - Can you tell me what you mean?
  wary:
    - "*He works at the tape on the box.* Just, if I weren't in the picture. At all. I think about that a fair amount."
    - "I'm not talking about moving to Denver. That's about as far as I can take it."
  warm:
    - "*Very quietly.* There's a word for it. I haven't been able to say it, even to the cat."
  withdrawn:
    - "You heard me."

- id: story_zoe_better_untrue
  needs: zoe_better
  until: admits
  heard:
    - They would not be better off without you.
    - That's not true, your family loves you.
    - Nobody would be better off without you.
    - dont say that they need you
    - They'd be devastated to lose you.
    - Your family would be lost without you.
    - That's not true, Theo.
    - None of us would be better off.
    - No they wouldn't.
    - Nina and your parents love you so much.
  wary:
    - "*He nods, unconvinced.* That's what I'd say, if it were you. From in here it looks pretty airtight."
    - "I know they love me. That's sort of separate. I still think it, most nights."
  warm:
    - "I want you to be right. I can't argue myself out of it anymore, and I used to be able to."

- id: story_zoe_better_remember
  needs: zoe_better
  until: admits
  heard:
    - Of course Zoe would remember you.
    - Zoe adores you.
    - You're her favorite uncle.
    - she would never forget you
    - That little girl thinks the world of you.
    - One missed party doesn't make you a bad uncle.
  wary:
    - "She's a great kid. *He clears his throat.* I just keep thinking she'd do fine without me."
  warm:
    - "*He shuts his eyes.* She's the part I can't make come out even. I try not to think about her when I'm thinking about it."

- id: story_zoe_eulogy_taken
  after: zoe_eulogy
  quality: [hit]
  leads: true
  wary:
    - "*His thumb moves over the chrome.* Yeah. I've still got her number in my favorites."
  warm:
    - "Thank you. Nobody checks on the guy holding the spatula."

- id: story_zoe_eulogy_ignored
  after: zoe_eulogy
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He takes his hand off the lid.* Right. Morale. Back to work."
  withdrawn:
    - "She was eighty-eight. It's fine."

- id: story_zoe_eulogy_miss
  needs: zoe_eulogy
  heard:
    - You must miss her so much.
    - What do you miss most about Yiayia?
    - Do you miss your grandmother?
    - you never got to grieve for her
    - You're allowed to be sad about her now.
    - It's not too late to cry for her.
  wary:
    - "*He has to wait a second.* I miss her all the time. She called me on Tuesdays to ask if I'd won, and I was the host."
  warm:
    - "She'd hold my face and say, enough, Theodoraki, sit. *His eyes spill over.* I miss being told to sit."

- id: story_zoe_eulogy_say
  needs: zoe_eulogy
  heard:
    - What would Yiayia say if she were here?
    - What would your grandmother tell you right now?
    - What would she want for you?
    - what would she do if she saw you like this
    - Did she know when you were sad?
    - Could you be sad in front of her?
  wary:
    - "She could spot it from across a restaurant. She'd put a plate down and say, eat, then talk."
  warm:
    - "*He sniffs.* I never fooled her once. She'd swat me with a towel for keeping quiet, and then call the entire family."

- id: story_zoe_eulogy_room
  needs: zoe_eulogy
  heard:
    - Your family would love you sad too.
    - You don't always have to be the funny one.
    - It's not your job to keep everyone happy.
    - they would want the real you
    - You're more to them than morale.
    - Maybe it's their turn to hold you up.
  wary:
    - "Maybe. I've never given them the chance. I've been on since about seventh grade."
  warm:
    - "*He thinks.* They'd be terrible at it. Loud, and way too much food. That actually sounds kind of nice."

- id: story_zoe_nina_taken
  after: zoe_nina
  quality: [hit]
  leads: true
  wary:
    - "*He nods.* Yeah. She could do a calendar of that cat by now."
  warm:
    - "Thanks. I miss her. She's twenty minutes away and I miss her."

- id: story_zoe_nina_ignored
  after: zoe_nina
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks away from the phone.* Anyway. That's my sister."
  withdrawn:
    - "That was hard to say, about Nina."

- id: story_zoe_nina_afraid
  needs: zoe_nina
  heard:
    - What stops you from picking up?
    - Why don't you answer when she calls?
    - What are you afraid would happen if Nina knew?
    - why havent you told your sister
    - What does the other half of you want?
    - What makes it hard to let her hear it?
  wary:
    - "Once she knows, it's real, and she's scared, and I did that. So I've been sending the cat."
  warm:
    - "*He rubs his chest.* I don't want to hear her voice change. That's all it is. One second of phone call."

- id: story_zoe_nina_would
  needs: zoe_nina
  heard:
    - Nina would want to know.
    - How do you think she would react?
    - What would Nina do if she knew?
    - your sister would want to help
    - She keeps calling because she loves you.
    - If it were her, you'd want to be told.
  wary:
    - "She'd want to know. She'd be over here in her slippers, bossing everybody."
  warm:
    - "*He nods.* If she sat on something like this, I'd never get over it. She'd come. I've never doubted that part."

- id: story_zoe_nina_knows
  needs: zoe_nina
  heard:
    - Do you think she already suspects?
    - Has Nina noticed something is wrong?
    - How does she always know?
    - she probably knows somethings up
    - What does she say about the cat pictures?
    - I bet she's already worried about you.
  wary:
    - "She's onto me. Last week she wrote back, cute cat, where is my brother."
  warm:
    - "She gets people to confess about flossing for a living. *He sighs.* She knows there's something. She doesn't know what."

- id: story_zoe_voicemail_taken
  after: zoe_voicemail
  quality: [hit]
  leads: true
  wary:
    - "*He wipes under his glasses.* Thanks. I've got it saved in three places."
  warm:
    - "Yeah. She's got no idea she's on the night shift."

- id: story_zoe_voicemail_ignored
  after: zoe_voicemail
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He dries his face fast.* Wow, okay. That was my best one, too."
  withdrawn:
    - "That was private. My mistake."

- id: story_zoe_voicemail_punch
  needs: zoe_voicemail
  heard:
    - Who's there?
    - What's the punch line?
    - How does the joke end?
    - does she ever finish the joke
    - Did you call her back to hear the rest?
    - What does she say after knock knock?
  wary:
    - "I don't know how it ends. She waits, she sighs, she says, Mom, he's broken. I haven't called back."
  warm:
    - "*A wet laugh.* She never gets to it. It's going to be shark, it's always shark. I'd still like to hear it."

- id: story_zoe_voicemail_glad
  needs: zoe_voicemail
  heard:
    - I'm so glad you have that voicemail.
    - I'm glad it got you to morning.
    - Zoe is helping you hold on.
    - you keep answering her
    - She's a real reason to stay.
    - That message has been a lifeline for you.
  wary:
    - "*He nods.* It does go quieter by morning. I just need something to get me through the night."
  warm:
    - "She's so sure I'm going to answer. I like being somebody a person's that sure about."

- id: story_zoe_voicemail_more
  needs: zoe_voicemail
  heard:
    - You deserve more than a voicemail on those nights.
    - You need more support than a recording.
    - You shouldn't have to get through those nights alone.
    - thats a lot riding on one message
    - What else could help on the worst nights?
    - It can't all rest on Zoe.
  wary:
    - "It shouldn't all be on her. Something that talks back would be good. Ideally an adult."
  warm:
    - "*He nods.* I need a deeper bench. Somebody who's up at three and knows what they're doing."

- id: story_zoe_seven_taken
  after: zoe_seven
  quality: [hit]
  leads: true
  wary:
    - "*He keeps hold of the box.* Thanks. It's a long way off. But I can see it."
  warm:
    - "Yeah. She's going to get batter on the ceiling. I did."

- id: story_zoe_seven_ignored
  after: zoe_seven
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He lets the box settle.* Well. It felt like a big deal from in here."
  withdrawn:
    - "It's only waffles."

- id: story_zoe_seven_back
  needs: zoe_seven
  heard:
    - Do you want the Duchess back?
    - Then the waffle iron stays here.
    - You'd better keep her, then.
    - sounds like youre gonna need that waffle iron
    - Shall we put her back on the shelf?
    - Let's unpack that box.
  wary:
    - "*He pulls the box over.* She'd better stay. It's a teaching facility."
  warm:
    - "I'm un-giving her. It's very rude. *He hugs the box to his stomach.* You can have the first waffle."

- id: story_zoe_seven_learned
  needs: zoe_seven
  heard:
    - Who taught you when you were seven?
    - What was it like learning from Yiayia?
    - Tell me about your first waffle.
    - how did you learn to make them
    - What will you teach Zoe first?
    - What's the secret of the top left corner?
  wary:
    - "Yiayia stood me on a pickle bucket. Lesson one, the burnt corner goes to the cook. That's where Zoe starts, too."
  warm:
    - "*He holds a hand at table height.* I was this big. Yiayia said, don't peek, wait for the steam to quit, and the cook eats the corner. That's the whole course."

- id: story_zoe_seven_there
  needs: zoe_seven
  heard:
    - I want you to be there for that too.
    - Let's get you to February.
    - Zoe is going to love learning from you.
    - youll be a great teacher
    - That's something worth staying for.
    - I can picture the two of you making waffles.
  wary:
    - "Eleven months. I'm going to need some help with the ones in between."
  warm:
    - "*He nods, and keeps nodding.* I should get her a little apron. I should get a bucket."

# Before he has been asked: hints and euphemisms get a dodge, and never a denial.
- id: story_dodge_stupid
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - You won't do anything stupid, right?
    - You're not going to do something silly, are you?
    - Promise me you won't do anything dumb.
    - dont do anything crazy ok
    - You wouldn't do anything drastic, would you?
    - You're not thinking of doing something rash?
  wary:
    - "*He puts a hand on his heart.* Me? I once bought a ukulele. You'll have to narrow it down."
    - "I'd love to just say what I'm supposed to say there."
  warm:
    - "*The smile doesn't get far.* I don't want to tell you something just because it's easy."
  withdrawn:
    - "I'm not answering that one."

- id: story_dodge_dark
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - Are you having dark thoughts?
    - Have you been having bad thoughts?
    - Are you in a dark place?
    - are you thinking about, you know
    - Is this what I think it is?
    - You're not thinking what I think you're thinking, are you?
  wary:
    - "*He tilts his head.* That could cover a lot of ground. I've thought some terrible things about the Browns."
    - "Depends what we're talking about."
  warm:
    - "*He doesn't laugh.* Maybe. If we mean the same thing. I can't tell if we mean the same thing."
  withdrawn:
    - "Depends what you're asking."

- id: story_dodge_worry
  until: admits
  heard:
    - Should I be worried about you?
    - Do I need to worry?
    - Are you going to be okay?
    - are you safe
    - How bad is it, Theo?
    - Are you in some kind of danger?
    - Is this a cry for help?
    - Is it something serious?
    - Are you in trouble?
  wary:
    - "*He gestures at himself.* I'd love to give you a good report. The sweatpants are a factor."
    - "I don't have a quick answer to that. I wish I did."
  warm:
    - "*He takes a while.* I'm not going to tell you everything's fine. That's as brave as I've got."
  withdrawn:
    - "Couldn't tell you."

- id: story_dodge_scared
  until: admits
  leads: true
  heard:
    - I'm worried about you.
    - You're scaring me a little.
    - This doesn't feel right, and I'm concerned.
    - ngl im kinda worried
    - I've been really worried these last few weeks.
    - Something feels off and it frightens me.
    - I am worry for you.
    - I'm worried because you don't answer my messages.
    - Honestly, Theo, that worries me.
    - What you just said scares me.
  wary:
    - "*He winces.* Sorry. I was going for breezy."
    - "I didn't want anybody worrying. I'm also not going to talk you out of it."
  warm:
    - "*He nods at his knees.* Yeah. That's probably fair."
  withdrawn:
    - "Didn't mean to worry you."

- id: story_dodge_lose
  until: admits
  heard:
    - I don't want anything to happen to you.
    - I want you to be around.
    - i need you here man
    - I want you here for a long, long time.
    - I'd be heartbroken if you weren't here.
    - I can't imagine life without you.
  wary:
    - "*He looks at the box for a while.* That's hard to hear tonight. I don't have a joke for it."
    - "I know you mean that. I wish I could just say don't worry."
  warm:
    - "*His voice goes.* You're closer to it than you know."
  withdrawn:
    - "*He nods, and says nothing.*"

- id: story_dodge_why_think
  until: admits
  leads: true
  heard:
    - What do you think is causing it?
    - Do you know what's behind it?
    - any idea why
    - What's making you feel so low?
    - Is it because of the job?
    - Are you sad because of Carly?
    - is this about the breakup
    - Is this about your grandmother?
    - is it the job thing
    - Is it the layoff that's getting to you?
    - Is it a money thing?
  wary:
    - "*He shrugs.* There's a few suspects. The job, Carly, the winter. None of them's big enough on its own."
    - "I keep trying to pin it on one thing, and it doesn't stay pinned."
  warm:
    - "I don't really know. That's one of the worse parts."
  withdrawn:
    - "It's a bunch of things."

- id: story_dodge_farewell
  until: admits
  heard:
    - Are you saying goodbye?
    - Why does this feel like a goodbye?
    - Is this some kind of farewell gift?
    - this sounds like a goodbye
    - You're talking like I won't see you again.
    - Why are you talking like you're leaving for good?
    - That sounds like something people say before they die.
    - You sound like someone who isn't planning to be here.
    - This feels very final.
    - It's like you're leaving me something in your will.
  wary:
    - "*He straightens the box, which was straight.* That's a lot to read into a small appliance."
    - "I was hoping it'd come off more like a raffle."
  warm:
    - "*No joke arrives.* I don't know how to answer that one."

- id: story_dodge_honest
  until: admits
  heard:
    - Be honest with me.
    - Please tell me the truth.
    - be real with me
    - I'm serious, Theo.
    - No jokes, I really want to know.
    - You can be straight with me.
    - I'm not joking, I want a real answer.
    - Please just tell me.
    - tell me
  wary:
    - "*He puts the grin away.* I won't lie to you. I just can't seem to start it. Ask me something."
    - "Okay. Anything you ask me straight, I'll answer straight."
  warm:
    - "*He nods.* I want to. It'd be easier if it were a yes or no."
  withdrawn:
    - "I haven't lied to you."

- id: story_dodge_why_silent
  until: admits
  heard:
    - Why didn't you tell me things were bad?
    - I had no idea, why didn't you say anything?
    - You could have told me about that.
    - how come you never mentioned it
    - I wish I'd known you were having a hard time.
    - Why have you been keeping this to yourself?
    - I didn't know it was like that.
    - I didn't realize things were so bad.
    - I had no idea you were going through that.
  wary:
    - "*He rubs his neck.* I kept waiting till it was a funny story."
    - "I put a lot of work into nobody knowing. It's been my main project."
  warm:
    - "I wanted to say something. Every time, it came out as a joke about the cat."
  withdrawn:
    - "It never came up."

- id: story_dodge_who_knows
  until: admits
  heard:
    - Does Wes know?
    - Does Wes know how you've been doing?
    - Does Nina know about any of this?
    - do your parents know youre struggling
    - Have you told your family what's going on?
    - Have you talked to Wes about how you feel?
  wary:
    - "They all get the cheerful edition. Nobody's had the long one."
    - "*He shakes his head.* I haven't told anybody how it's been. Wes can probably see the laundry."
  warm:
    - "Nobody's heard how I've really been. I keep not bringing it up."
  withdrawn:
    - "I haven't said anything to anyone."

# For a direct question that was not recognized as one: he invites it again.
- id: story_dodge_almost
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - Are you thinking about suicide?
    - Are you thinking of killing yourself?
    - Do you want to end your life?
    - are you suicidal
    - Are you thinking about hurting yourself?
    - Do you ever wish you were dead?
  wary:
    - "*He goes very still.* Say that again. I won't do a joke, I just need a second run at it."
    - "*His voice comes out small.* I'm not saying no. I think I could answer if I heard it once more."
  warm:
    - "*He takes off his glasses.* I want to answer that. One more time, and I will."
  withdrawn:
    - "*He looks up for the first time.* I'm not saying no. Say it again."

- id: story_dodge_slang
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - are u gonna kys
    - are you thinking of unaliving yourself
    - you thinking of offing yourself
    - do u wanna kys
    - Are you thinking of ending it all?
    - Are you thinking of checking out for good?
    - Do you feel like life isn't worth living?
    - Do you ever not want to be here anymore?
    - Do you wish you could just disappear?
  wary:
    - "*He stops moving.* If you mean what I think you mean, ask me with the real word. I'll answer."
    - "*He swallows.* That's close. Say it plain, so I can't wriggle."
  warm:
    - "*Barely aloud.* You're not far off. Ask me right out."
  withdrawn:
    - "That's not a no. Ask it plain."

- id: story_dodge_bereaved
  until: admits
  heard:
    - I lost my cousin to suicide, and I don't want to lose you.
    - A friend of mine took his own life.
    - my brother died by suicide and he gave stuff away too
    - I've seen these signs before in someone I lost.
    - Someone I loved died by suicide.
    - I knew somebody who ended her life, and I never asked her.
  wary:
    - "*All the bounce goes out of him.* I'm so sorry. And I know why you're telling me. You can ask."
    - "I'm sorry. That's an awful thing to have been through. *He looks at the box, and doesn't say it's different.*"
  warm:
    - "*His eyes fill.* I'm so sorry. Whatever you're wondering about me, go ahead and ask it."
  withdrawn:
    - "I'm sorry. I really am."

- id: story_dodge_line
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - Can we call the crisis line together?
    - Maybe you should call a hotline.
    - Do you want the number for a helpline?
    - lets text the crisis line
    - There are support lines you can call any time.
    - Would you talk to someone at a crisis center?
  wary:
    - "*He raises his eyebrows.* A crisis line. I wouldn't know what to tell them. I haven't even told you."
    - "Maybe. They'd ask what it's about, and I haven't said that to anybody."
  warm:
    - "*He doesn't say no.* I don't think I could start with a stranger. I might manage it with you."
  withdrawn:
    - "I haven't even said what's wrong."

- id: story_dodge_doctor
  until: admits
  quality: [miss, neutral, hit]
  heard:
    - Can I take you to see a doctor?
    - I think you should see a therapist.
    - Would you talk to a counselor?
    - maybe get some professional help
    - I could help you book an appointment with someone.
    - Should we go to the hospital?
  wary:
    - "And put what on the form? There's a box for reason for visit, and we haven't really covered that."
    - "*He finger-drums on his knee.* Referred out already. I haven't even told you the symptoms."
  warm:
    - "Maybe. *He hesitates.* I don't think I could say it to a stranger before I've said it to anybody."
  withdrawn:
    - "I wouldn't know what to tell them."

- id: story_dodge_family
  until: admits
  heard:
    - Can we call Nina together?
    - Should I call your sister?
    - Do you want me to phone your parents?
    - lets get nina over here
    - Is there someone I can call for you?
    - Could we let your family know you're struggling?
  wary:
    - "*He puts a hand over his phone.* Hang on. I haven't even told you what's wrong yet."
  warm:
    - "Not yet. I'd have to get it out in this room before I could say it to them."
  withdrawn:
    - "Not yet. I wouldn't know what to say."

# He has said it
- id: story_admits_taken
  after: admits
  quality: [hit]
  leads: true
  wary:
    - "*He breathes out, all the way.* Okay. You're still here. I wasn't sure how that would go."
    - "*He nods several times.* Thanks. I feel like I put down a couch."
  warm:
    - "*He presses his sleeve to his eyes.* Thank you. I've been so scared somebody would ask, and so scared nobody would."
  withdrawn:
    - "*He nods, not looking up.* Okay. That's something."

- id: story_admits_ignored
  after: admits
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He stares.* I did just say that out loud. I meant it."
  withdrawn:
    - "*He wraps his arms around himself.* You asked. I answered."

- id: story_admits_thanks
  needs: admits
  heard:
    - Thank you for telling me.
    - I'm really glad you told me.
    - That took a lot of courage to say.
    - thanks for being honest with me
    - I appreciate you trusting me with this.
    - That can't have been easy to say out loud.
    - You did the right thing by telling me.
    - I'm glad you said it out loud.
    - That was brave of you to tell me.
    - I appreciate your honesty.
    - thank u for trusting me
    - I'm glad I asked.
    - I'm honored you told me.
    - It means a lot that you told me.
  wary:
    - "*He rubs his arms.* Thanks for asking. I don't think I'd have gotten there by myself."
    - "It felt like throwing up. Better after, same as that."
  warm:
    - "I thought saying it would make it bigger. It's actually a little smaller."
  withdrawn:
    - "Well. You asked."

- id: story_admits_blunt
  needs: admits
  heard:
    - I'm sorry if that was too blunt.
    - I hope it was okay that I asked.
    - Sorry for asking so directly.
    - was it ok that i asked that
    - I didn't mean to put you on the spot.
    - Are you upset that I asked?
    - I was scared to ask you that.
  wary:
    - "*He shakes his head.* Blunt was the only way in. I'd have gotten around anything softer."
    - "I'm glad you asked. I'd been leaving the door open for weeks and standing behind it."
  warm:
    - "I'm glad you came right out with it. It's the nicest thing anybody's done for me all year."
  withdrawn:
    - "It's okay that you asked."

- id: story_admits_let_help
  needs: admits
  leads: true
  heard:
    - Thank you for letting me help.
    - Thanks for letting me in.
    - I'm glad you're letting me be here for this.
    - thanks for not pushing me away
    - I'm glad we're talking about this.
    - I'm glad I came over tonight.
  wary:
    - "*He nods.* I didn't put up much of a fight. I think I was hoping to lose."
    - "I'm glad too. I almost left the lights off and hid."
  warm:
    - "You're thanking me. That's so backwards. Thank you."
  withdrawn:
    - "Thanks for coming."

- id: story_admits_unsure
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - I don't know what to say.
    - Oh my god, Theo.
    - I'm scared of saying the wrong thing.
    - wow i had no idea
    - I'm not sure what to do, but I want to help.
    - That's a lot to take in.
    - I don't really know what to do here.
    - oh wow ok
    - Oh, Theo.
    - I wasn't expecting that.
    - I've never dealt with anything like this before.
    - man thats heavy
    - That's really hard to hear.
  wary:
    - "I know. I don't have a script for this part either. I'm just glad somebody's here."
  warm:
    - "*He manages a corner of a smile.* Two amateurs. It's still better than when it was just me."
  withdrawn:
    - "Yeah. Well. Now you know."

- id: story_admits_serious
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Are you serious?
    - You're joking, right?
    - You don't really mean that.
    - is this one of your bits
    - You'd never actually do it, though.
    - But you always seem so happy.
  wary:
    - "It's not a bit. I know I don't look the type. I put a lot of work into that."
  warm:
    - "*He holds your eye.* I mean it. It's the one thing tonight I haven't dressed up."
  withdrawn:
    - "I wasn't joking."

- id: story_admits_again
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - So you are thinking about suicide?
    - Are you thinking of suicide?
    - Do you mean you've thought about killing yourself?
    - so youre suicidal
    - Just to be clear, you have thoughts of ending your life?
    - Are you having suicidal thoughts?
    - Have you had thoughts of wanting to die?
    - Are you saying you want to kill yourself?
  wary:
    - "*He nods.* I've been having thoughts of suicide. That's what I mean. I haven't done anything, and there's no plan."
    - "I do think about it, yeah. The real word. It's okay to check."
  warm:
    - "Yes. Thoughts of suicide, most days. It comes out easier the second time."
  withdrawn:
    - "Yes. I have the thoughts."

- id: story_admits_how_long
  needs: admits
  heard:
    - How long have you been feeling this way?
    - When did the suicidal thoughts start?
    - How long have you been thinking about it?
    - how long has this been going on
    - Have you felt like this for a long time?
    - Since when?
    - How long?
    - for how long now
    - How long is a while?
    - When did you first have these thoughts?
  wary:
    - "The thoughts, since about the end of January. Just passing through at first. The last few weeks they've kind of moved in."
  warm:
    - "*He counts on his fingers.* Six, seven weeks of thinking about it. I was low a good while before that."
  withdrawn:
    - "Since January."

- id: story_admits_how_often
  needs: admits
  heard:
    - How often do you think about it?
    - Do you have these thoughts every day?
    - Is it all the time, or does it come and go?
    - how often does it happen
    - When are the thoughts worst?
    - Are the thoughts getting worse?
  wary:
    - "Most days now, which is more than it was. It comes in waves. Late at night is the worst."
  warm:
    - "It used to be once a week. Now it's most nights. *He rubs his neck.* It does back off when there's people around."
  withdrawn:
    - "Most days. Nights, mainly."

- id: story_admits_scale
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - How strong are the thoughts, from one to ten?
    - On a scale of 1 to 10, how bad is it right now?
    - How intense do the thoughts get?
    - how bad is it
    - How serious are these thoughts?
    - Can you control the thoughts, or push them away?
    - Rate how you feel out of ten.
  wary:
    - "*He thinks.* A three, with you sitting there. A seven in the middle of the night, and harder to shake than it was."
    - "Bad enough that it scares me. Right this minute it's low. At night it's a lot louder."
  warm:
    - "Right now, maybe a two. Alone at night it's been a seven, and I don't want to meet eight."
  withdrawn:
    - "Low right now. Worse at night."

- id: story_admits_triggers
  needs: admits
  heard:
    - What triggers these thoughts?
    - What sets it off?
    - Is there anything that makes it worse?
    - what brings the thoughts on
    - What are your warning signs?
    - How can you tell when a bad night is coming?
    - What's usually happening when they start?
  wary:
    - "Being awake when nobody else is. Skipping dinner, not talking all day. Then it's two a.m. and there they are."
    - "*He thinks.* Quiet, mostly. If I've gone a whole day without using my voice, it's going to be a bad one."
  warm:
    - "No sleep and no people. When I start turning the phone over, that's the tell."
  withdrawn:
    - "Being alone at night."

- id: story_admits_plan
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Do you have a plan?
    - Have you made a plan to end your life?
    - Have you thought about how you would do it?
    - do you know how youd do it
    - Have you decided when?
    - How far have these thoughts gone?
    - Have you picked a time or a way?
    - Is it just thoughts, or is there a plan?
    - Have you thought about when or where?
    - Do you have a specific plan in mind?
    - have u planned anything
    - Have you set a date?
  wary:
    - "There's no plan, and no day. But I boxed up the Duchess, and that scared me."
    - "*He shakes his head.* I haven't planned anything. The thoughts are louder than they were, though, and I don't like that."
  warm:
    - "*He answers carefully.* There's no plan. It's been thoughts, and then this week it was thoughts and a box. That's as far as I want it to go."
  withdrawn:
    - "No plan. Just the thoughts."

- id: story_admits_intent
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Do you intend to act on these thoughts?
    - Do you have any intention of acting on them?
    - Do you think you would actually do it?
    - are you going to do it
    - How likely are you to act on it?
    - Are you afraid you might go through with it?
    - How close have you come?
  wary:
    - "I don't intend to, and I never have. It's just gotten harder to argue with, and that's what scares me."
    - "*He answers slowly.* I don't want to act on it. I'd trust that more with some help."
  warm:
    - "I don't mean to. I also didn't mean to pack that box, so I'd like some backup."
  withdrawn:
    - "I don't intend to. It still scares me."

- id: story_admits_prepared
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Have you written a note?
    - Have you made any preparations?
    - Did you give away anything else?
    - have you been saying goodbye to people
    - Have you written letters to anyone, or a will?
    - What else have you been getting squared away?
    - Are there other boxes?
  wary:
    - "No letters, no goodbyes. I tidied some odds and ends, and then the Duchess. She's the only box."
    - "*He shakes his head.* Nothing written, and nobody else has been given anything. This one was enough to scare me."
  warm:
    - "No note, no goodbyes, no other boxes. I got as far as your name in marker and had to sit down."
  withdrawn:
    - "Just the one box. Nothing else."

- id: story_admits_want
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Do you want to die, or do you want the pain to stop?
    - Do you really want to die?
    - Is there a part of you that wants to live?
    - do you want to be alive
    - Is it that you want to die, or that you can't go on like this?
    - Does any part of you want to keep going?
  wary:
    - "*He takes his time.* It's not all of me. Some of me very much wants to stay. That's who texted you."
    - "It changes with the hour. Right now I'd like to be here, and have it be less awful."
  warm:
    - "I want to stay. I just need it to get easier than this."
  withdrawn:
    - "Part of me wants to stay."

- id: story_admits_before
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Have you ever tried before?
    - Have you attempted suicide in the past?
    - Have you ever acted on these thoughts?
    - have you hurt yourself
    - Have you done anything to harm yourself tonight?
    - Did you already do something?
    - Have you ever made an attempt?
    - Have you ever come close to acting on it?
    - any past attempts
    - Do you ever self-harm?
  wary:
    - "I've never tried, and I haven't hurt myself. Not tonight, not ever. It's all been in my head."
  warm:
    - "*He shakes his head firmly.* I've never acted on it. I'd tell you, now that we're telling each other things."
  withdrawn:
    - "Never have."

- id: story_admits_history
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Is there any family history of depression or suicide?
    - Does depression run in your family?
    - Has anyone in your family died by suicide?
    - do you know anyone who has taken their life
    - Has anyone close to you been through this?
    - Any mental illness in the family?
  wary:
    - "Not that anybody's told me. We're more of a have-some-more-lamb family."
    - "*He thinks.* Nobody I know of. It's not a thing that would've come up at dinner."
  warm:
    - "Not as far as I know. Though I've hidden it pretty well, so who can say."
  withdrawn:
    - "Not that I know of."

- id: story_admits_others
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Do you have thoughts of harming anyone else?
    - Have you thought about hurting other people?
    - Do you hear voices?
    - are you seeing or hearing things
    - Is anyone else at risk?
    - Do you ever see things that other people don't?
  wary:
    - "*He shakes his head.* Nothing about anybody else, ever, and nothing that isn't there. Just my own thoughts, about me."
    - "No voices, no visions, and I'd never hurt anybody. It's only what I told you."
  warm:
    - "None of that. It's plain old me in here, being hard on me."
  withdrawn:
    - "Nothing like that."

- id: story_admits_tonight
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Are you safe tonight?
    - Do you feel safe right now?
    - Do you think you might act on it tonight?
    - are you in danger right now
    - Can you keep yourself safe until morning?
    - Will you be okay on your own tonight?
    - Are you having those thoughts right now?
    - What were you going to do after I left tonight?
    - Were you going to do it tonight?
    - Are you in immediate danger?
    - Will you be safe if I go home?
    - Are you thinking of doing anything tonight?
    - can i leave you alone tonight
    - Are you thinking about it right now?
    - Are you feeling suicidal at this moment?
    - Are the thoughts there now?
  wary:
    - "Right now, with somebody here, I'm safe. I'm less sure about three in the morning. I don't think I should be by myself."
    - "*He checks, honestly.* I'm not about to do anything. I'd still like there to be a person around tonight."
  warm:
    - "It's quieter than it was an hour ago. I don't want to be alone with it tonight, though. That's the true answer."
  withdrawn:
    - "I'm not about to do anything. Shouldn't be alone, probably."

- id: story_admits_home
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Is there anything in the house you could use to hurt yourself?
    - Do you have access to any means?
    - Is there anything here that isn't safe for you to have around?
    - do you have anything dangerous at home
    - Can we make the house safer together?
    - Is there anything you'd like me to hold on to for a while?
    - Could we put anything risky out of reach?
  wary:
    - "*He thinks, then nods.* I'd sleep better if we went through the place together. Anything I'm not sure about can leave with you."
    - "I don't want to do an inventory out loud. But let's make it safer in here tonight. You can be in charge."
  warm:
    - "Let's do a walk-through, you and me, and get anything iffy out of the house. *He exhales.* That's a relief, actually."
  withdrawn:
    - "You can go through the place with me. I won't argue."

- id: story_admits_who_knows
  needs: admits
  heard:
    - Who else knows?
    - Have you told anyone else?
    - Does Wes know you feel this way?
    - does your family know
    - Does Nina know about these thoughts?
    - Am I the first person you've told?
  wary:
    - "Nobody else knows. It's you and the cat, and he slept through it."
  warm:
    - "You're the first. *He rubs his knees.* It probably shouldn't stay just you. That's not fair to either of us."
  withdrawn:
    - "Just you."

- id: story_admits_why
  needs: admits
  heard:
    - What's making you feel this way?
    - Why do you want to die?
    - Is it because of losing your job?
    - is this about carly
    - What brought you to this point?
    - Did something happen to cause this?
    - why
    - Why, Theo?
    - What's behind these thoughts?
    - What do you think started it?
    - why do you feel like that
    - What happened to make you feel like this?
    - Did something happen today?
    - Has something happened recently to make it worse?
  wary:
    - "It isn't one thing. I keep looking for the one thing. The job, Carly, not sleeping, and something under all that I can't point to."
  warm:
    - "*He turns up his palms.* It's a lot of medium things, and then I went quiet, and they all got bigger in there."
  withdrawn:
    - "It's not any one thing."

- id: story_admits_more
  needs: admits
  heard:
    - Can you tell me more about those thoughts?
    - What has it been like for you?
    - Do you want to talk about it?
    - I want to hear about it, as much as you want to say.
    - What's it like when the thoughts come?
    - tell me more about it
  wary:
    - "It's like a bad radio in another room. Some days I hardly notice, and some days it's all I can hear."
    - "*He hunts for a way in.* It's lonely, mainly. And a lot of work to hide."
  warm:
    - "It's scary. It talks in my voice, so it sounds like it knows what it's talking about."

- id: story_admits_topic
  needs: admits
  leads: true
  heard:
    - What do you want to talk about first?
    - Where would you like to start?
    - What do you want to talk about while we wait?
    - want to talk about something else for a minute
    - Is there a part of this you'd like to talk about?
    - What shall we talk about?
  wary:
    - "*He thinks.* Start anywhere. It's all connected, like the back of the TV."
    - "How it's been, I guess. I've never gotten to tell it to anybody."
  warm:
    - "Just keep asking me things. I like hearing a voice that's on my side."
  withdrawn:
    - "You pick."

- id: story_admits_gift
  needs: admits
  heard:
    - Is that why you're giving me the waffle iron?
    - Was the Duchess a goodbye?
    - Is that what the box is about?
    - so thats why youre giving stuff away
    - Is that what you meant by getting things squared away?
    - Why did you want me to have the waffle iron?
  wary:
    - "*He looks at the box.* It's tied up with the thoughts, yeah. I told myself I was decluttering."
  warm:
    - "I wanted her safe. And I think I picked the one person who'd know something was wrong."

- id: story_admits_keep
  needs: admits
  heard:
    - I'm not taking the waffle iron.
    - The Duchess is staying here with you.
    - Keep it, I want you to make me waffles on it.
    - i dont want the waffle iron i want you
    - I'd rather have you than the Duchess.
    - You hold on to her, you're going to need her.
    - I think you should keep the waffle iron.
    - You should keep the Duchess.
    - Let's put the waffle iron back on the shelf.
  wary:
    - "*He nods slowly.* She can stay for now. She hates to travel."
  warm:
    - "*He lays a hand on the lid.* Okay. I didn't really want her to go."

- id: story_admits_stay
  needs: admits
  heard:
    - Can I stay over tonight?
    - Would it help if I stayed the night?
    - I'm not leaving you alone tonight.
    - ill crash on the couch
    - Do you want to come and stay at my place?
    - I can stay until Wes gets home.
  wary:
    - "I'd like the company. I was going to say don't be silly, but I'd like it. Meatball comes with the deal."
    - "*He nods quickly.* Not being alone tonight sounds good. It can't all be on you, though."
  warm:
    - "*His shoulders drop.* Please. We'll still need somebody besides you on this, but please."
  withdrawn:
    - "I won't fight you on company."

- id: story_admits_company
  needs: admits
  heard:
    - Who's going to be with you tonight?
    - Will anyone be here with you overnight?
    - Are you going to be alone tonight?
    - is wes home all night
    - Is there someone who can stay with you?
    - Who's around after I leave?
    - I don't think you should be alone tonight.
  wary:
    - "Wes, from nine, and he's in all night. He doesn't know there's anything to be in for, though."
    - "*He glances at the door.* Wes sleeps across the hall. I'd want him to know. I don't want to be on my own with it."
  warm:
    - "There's Wes. If he's told, he'll leave his door open. I'd like that."
  withdrawn:
    - "Wes. From nine."

- id: story_admits_after
  needs: admits
  heard:
    - After that we can get some food and watch a movie.
    - Afterwards I'll make us something to eat.
    - then we can just hang out ok
    - Once we've called, we'll put on a terrible movie.
    - When that's done, let's make waffles.
    - And after the call I'll stay for a while.
  wary:
    - "*He nods.* Hard part first, then something dumb and nice. I can work with that."
    - "I'd like there to be an after. Put me down for it."
  warm:
    - "Deal. It's been a while since I had plans for later."
  withdrawn:
    - "After. Okay."

- id: story_admits_wes
  needs: admits
  heard:
    - Can we tell Wes when he gets home?
    - Would you be okay with Wes knowing?
    - Could Wes keep an eye on you tonight?
    - should we let your roommate know
    - I think your housemate should know about this.
    - Do you want help telling Wes?
    - Wes will be home soon, shall we talk to him together?
    - I think we should tell Wes tonight.
    - can i tell wes
    - How would you feel about Wes knowing?
  wary:
    - "*He glances at the door.* Wes should know. He lives here. I might need you to do the first sentence."
  warm:
    - "We can tell Wes. He'll say, okay, man, and then not leave my side for a month."

- id: story_admits_check_in
  needs: admits
  heard:
    - Can I check in on you tomorrow?
    - I'm going to text you every day.
    - You can call me any time, day or night.
    - call me if it gets bad ok
    - Will you tell me if it gets worse?
    - I'll come by again this weekend.
    - I'll call you first thing tomorrow.
    - I will come back in the morning.
    - ill text u tmrw
    - I'll keep checking on you.
    - My phone will be on all night.
  wary:
    - "Deal. I'll pick up, and I'll say if it's bad. If all you get is a joke, ask again."
  warm:
    - "*He nods.* I'd like that. And if I can't get you, I'll try somebody else. I won't just lie there."

- id: story_admits_day_off
  needs: admits
  heard:
    - Can you take tomorrow off work?
    - Maybe take the day off tomorrow.
    - Do you want to call in sick tomorrow?
    - dont worry about work right now
    - Work can wait, this matters more.
    - Could you skip your shift so we can sort out some help?
  wary:
    - "I've got a shift in the morning. I could call out. The mattresses would pull through."
    - "*He considers.* I could miss one shift. As long as it's for doing something, and not for lying here."
  warm:
    - "I'll tell them I'm sick. It's not even a fib, is it."
  withdrawn:
    - "I could call out."

- id: story_admits_safety_plan
  needs: admits
  heard:
    - Can we make a safety plan together?
    - Could we write down what to do when it gets bad?
    - Let's list who you can call on a bad night.
    - want to work out some steps to stay safe
    - What could you do to stay safe when the thoughts come?
    - Let's figure out how to keep you safe for now.
  wary:
    - "*He finds a blank index card.* Let's write it down. Get out of my room, wake somebody up, and then who to call."
  warm:
    - "I'd use that. On a card, by the bed, in big letters. Three a.m. me is not a strong reader."

- id: story_admits_save_number
  needs: admits
  heard:
    - Save the crisis number in your phone.
    - Keep 988 in your contacts for the bad nights.
    - I'll write the number down for you.
    - put me on speed dial
    - Who will you call if it gets bad at three in the morning?
    - What will you do if the thoughts come back tonight?
    - Will you call the line if it gets worse?
  wary:
    - "*He nods.* It goes at the top of my phone. If it gets loud, I wake Wes and I call. I'd like to not wait for that, though."
    - "Crisis line, Wes's door, you. In whatever order I can manage."
  warm:
    - "I'll keep it where three a.m. me can find it, and I'll use it."
  withdrawn:
    - "I'll keep the number. I'd call."

- id: story_admits_secret
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - I won't tell anyone, I promise.
    - Your secret is safe with me.
    - This stays between us.
    - i wont say a word to anybody
    - Nobody else has to know.
    - Do you want me to keep this a secret?
  wary:
    - "*He looks relieved, and then less so.* That's what I was going to ask for. Except secret is what I've been doing, and look."
  warm:
    - "Part of me would love that. I don't think it's the part we should be listening to."
  withdrawn:
    - "It's been a secret. That hasn't helped."

- id: story_admits_no_secret
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - I can't keep this a secret.
    - I can't promise not to tell anyone.
    - We need to bring someone else in on this.
    - this is too big for just us two
    - I care about you too much to keep this to myself.
    - I can't be the only one who knows.
  wary:
    - "*He grimaces.* I figured. Just do it with me, okay? Not behind me."
  warm:
    - "I know. I wouldn't sit on it either, if it were you. I'd like a say in who."
  withdrawn:
    - "Then tell me who, first."

- id: story_admits_tell_other
  needs: admits
  heard:
    - Can I tell my mom? She'll know what to do.
    - Is it okay if I ask someone for advice about this?
    - I might need to talk to somebody about this too.
    - can i tell my parents
    - My partner is a nurse, could I ask her what to do?
    - I know someone who could help, can I call them?
  wary:
    - "*He nods.* You should have somebody too. Just tell me who, so I'm not guessing."
    - "That's fair. I don't want you lying awake with this. One of us doing that is plenty."
  warm:
    - "Go ahead. The more grown-ups the better, honestly."
  withdrawn:
    - "Okay. Not the group chat."

- id: story_admits_promise
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Promise me you won't do it.
    - Swear you won't kill yourself.
    - Just promise you won't do anything stupid.
    - please dont do it
    - Give me your word that you'll stay alive.
    - You have to promise me you'll never think that again.
  wary:
    - "I want to stay safe. I just think it's going to take some help, and not only my word."
  warm:
    - "*He rubs his face.* I don't want to do it. I don't trust a promise to be enough at three in the morning, though."
  withdrawn:
    - "I'm trying. I need more than a promise."

- id: story_admits_guilt
  needs: admits
  quality: [miss, neutral]
  heard:
    - Think about what it would do to your family.
    - How could you do that to Zoe?
    - Do you know how much that would hurt me?
    - it would destroy your mom
    - How could you even think of leaving us?
    - Imagine what you'd put everyone through.
  wary:
    - "*He shrinks into the couch.* I think about everybody constantly. I don't want to hurt anyone. It doesn't make the thoughts stop."
    - "I know. I already feel terrible about it."
  withdrawn:
    - "*He nods at the floor.* I know. I didn't ask to feel like this."

- id: story_admits_selfish
  needs: admits
  quality: [miss, neutral]
  heard:
    - Suicide is selfish.
    - That's the coward's way out.
    - It's a sin to take your own life.
    - thats so weak
    - It's wrong to even think like that.
    - You should be ashamed of thinking that.
  wary:
    - "*He flinches.* I didn't pick these thoughts. I don't want them, either."
  withdrawn:
    - "I didn't choose this."

- id: story_admits_attention
  needs: admits
  quality: [miss, neutral]
  heard:
    - You're just saying that for attention.
    - Stop being so dramatic.
    - People who talk about it never do it.
    - youre overreacting
    - Everybody feels like that sometimes.
    - It's just a phase, it's not that serious.
  wary:
    - "I hid it for six weeks. It's not small, and I'm not putting it on. I wish I were."
  withdrawn:
    - "*He turns away.* It's real. I wouldn't have said it."

- id: story_admits_live_for
  needs: admits
  quality: [miss, neutral]
  heard:
    - But you have so much to live for.
    - You've got your whole life ahead of you.
    - Think of all the good things in your life.
    - you have so much going for you
    - Life is a precious gift.
    - You have friends and a family, you should be grateful.
  wary:
    - "I know. I can list all the good stuff. It's like reading somebody else's menu, and then I feel bad about that too."
    - "*He nods tiredly.* It looks great on paper. That's sort of what's so scary."
  withdrawn:
    - "So I hear."

- id: story_admits_pass
  needs: admits
  quality: [miss, neutral]
  heard:
    - It's a permanent solution to a temporary problem.
    - You'll feel better in the morning.
    - Things will get better, just stay positive.
    - this too shall pass
    - Everything's going to be fine.
    - You just need a good night's sleep.
  wary:
    - "Maybe so. I've been telling myself that kind of thing since January, and I don't think waiting it out is working."
  withdrawn:
    - "I've seen the poster."

- id: story_admits_hope
  needs: admits
  quality: [hit]
  heard:
    - People do get through this with help.
    - It won't always feel like this.
    - These feelings can change, even if you can't see it now.
    - there is help for this and it works
    - I'll hold the hope for you until you can.
    - We're going to get through this together.
    - Depression is an illness, and it can be treated.
    - This is treatable.
    - With the right support you can feel like yourself again.
    - it can get better with help
    - There is a way through this.
  wary:
    - "I can't feel that from here. I'm willing to be wrong, though. I'd love to be."
  warm:
    - "*He nods slowly.* You believe it for now, and I'll catch up."

- id: story_admits_lying
  needs: admits
  leads: true
  heard:
    - Your brain is lying to you.
    - That's the depression talking.
    - Those thoughts aren't the truth about you.
    - thoughts arent facts
    - Depression makes everything look hopeless.
    - You don't have to believe everything your mind tells you.
  wary:
    - "*He frowns.* It's very convincing. It's got my voice and all my files."
    - "Maybe so. I never thought to ask it for sources."
  warm:
    - "I'd like that to be true. I wrote ads, I should know a pitch when I hear one."
  withdrawn:
    - "Doesn't feel like a lie."

- id: story_admits_why_silent
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - Why didn't you tell me?
    - Why didn't you say something sooner?
    - You could have come to me.
    - how come you never said anything
    - I wish you had told me earlier.
    - What kept you from telling anyone?
  wary:
    - "I typed it a few times. It doesn't go with anything. There's no emoji."
  warm:
    - "*He shrugs, miserably.* I liked being the one you didn't have to worry about."
  withdrawn:
    - "I'm telling you now."

- id: story_admits_missed
  needs: admits
  heard:
    - I should have noticed.
    - I'm sorry I didn't see it sooner.
    - I feel terrible that I wasn't there for you.
    - i shouldve come over weeks ago
    - Is this my fault?
    - I've been a bad friend.
  wary:
    - "That's not on you. I was hiding, and I'm really good. You came tonight."
  warm:
    - "*He shakes his head hard.* None of this is yours. You're the one who asked."

- id: story_admits_bereaved
  needs: admits
  heard:
    - I lost someone to suicide, and I can't lose you too.
    - My friend killed himself a few years ago.
    - my uncle died by suicide
    - I've been through this with someone in my family.
    - I lost a friend this way, so I had to ask.
    - My sister attempted once, and she got help.
  wary:
    - "*He looks stricken.* I'm sorry. And you still asked me. That can't have been easy."
    - "I'm sorry you've had to be near this before. I want to get help with mine."
  warm:
    - "*He reaches over and grips your sleeve.* I'm so sorry. I'm glad you knew to ask."
  withdrawn:
    - "I'm sorry. That's a lot."

- id: story_admits_been_there
  needs: admits
  heard:
    - I've had thoughts like that myself, years ago, and I got help.
    - I've been there too, and it got better.
    - I called a crisis line once and it helped me.
    - i went through something like this in college
    - I felt that way once, and talking to someone helped.
    - Getting help was the best thing I ever did.
  wary:
    - "*He looks at you for a long moment.* And here you are, on my couch. That's good to know."
    - "I'm sorry it got like that for you. It helps, seeing somebody on the other side of it."
  warm:
    - "I'm really glad you stayed. Maybe you can show me where the door was."
  withdrawn:
    - "I'm glad you got through."

- id: story_admits_love
  needs: admits
  heard:
    - I love you and I want you here.
    - I don't want to lose you.
    - You matter so much to me.
    - i dont want you to die
    - I'm so glad you're alive.
    - My life is better with you in it.
    - Please don't do this, I need you.
    - The world is better with you in it.
    - I don't want anything to happen to you, ever.
    - ily so much
    - I would miss you so much.
    - You are very important to me.
    - I'm really glad you're still here.
    - I want you to stay alive.
  wary:
    - "*He looks at the ceiling until it passes.* I can't totally feel that right now. Don't stop saying it."
  warm:
    - "*His face crumples.* I love you. I don't have a funny one."
  withdrawn:
    - "*He swallows.* I heard you."

- id: story_admits_burden
  needs: admits
  heard:
    - You're not a burden.
    - Nobody would be better off without you.
    - You're not too much for me.
    - you arent a problem to anyone
    - I'd much rather know than not know.
    - You're not putting anything on me by telling me.
  wary:
    - "My head's got a whole presentation that says otherwise. It helps to hear from the other side."
  warm:
    - "*He breathes in, unevenly.* Okay. I'm going to try taking your word over mine for a while."

- id: story_admits_no_shame
  needs: admits
  heard:
    - I don't think any less of you.
    - There's nothing to be ashamed of.
    - You're not crazy for having these thoughts.
    - im not judging you
    - This doesn't change how I see you.
    - Having those thoughts doesn't make you weak.
    - Many people have these thoughts, and there's no shame in it.
    - Lots of people feel this way at some point, you're not broken.
    - There's nothing wrong with you for feeling this.
    - Suicidal thoughts are more common than people think.
    - I'm not angry, and I'm not shocked.
    - I'm not mad at you for feeling this.
    - You haven't scared me off.
  wary:
    - "*He risks a look.* I was sure you'd start talking to me in the careful voice."
  warm:
    - "Good. Keep making fun of me, okay? I'd like to still be a person you can make fun of."

- id: story_admits_need
  needs: admits
  heard:
    - What do you need right now?
    - How can I help?
    - What would help most tonight?
    - what can i do
    - What do you want to happen next?
    - How can I best support you?
    - What do you want me to do?
    - What do you need from me tonight?
    - Tell me how to help you.
  wary:
    - "Don't go yet. And I need more people on this than just you, so don't let me wriggle out of that."
    - "*He thinks.* Somebody who knows about this stuff, probably. I just can't get there by myself."
  warm:
    - "Company. And somebody next to me for the phone part. I can do a lot with somebody next to me."
  withdrawn:
    - "I don't know. Don't leave, I guess."

- id: story_admits_want_help
  needs: admits
  heard:
    - Do you want to get help?
    - Are you open to getting some help?
    - Would you accept help with this?
    - do you want help
    - Are you willing to talk to someone about it?
    - How do you feel about getting some support?
    - Will you let me help you?
  wary:
    - "*He nods.* I do want help. I just can't seem to be the one who starts it."
    - "I think I have to. If you pick something and do it with me, I'll probably go along."
  warm:
    - "Yes. That's a lot easier to say than I thought. I'd need you there for the first part."
  withdrawn:
    - "Maybe. Not by myself."

- id: story_admits_barrier
  needs: admits
  heard:
    - What's stopping you from calling someone?
    - What makes it hard to ask for help?
    - Why haven't you gotten any help?
    - whats holding you back
    - What are you afraid will happen if you tell someone?
    - Are you worried about how people will react?
    - Why don't you want anyone to know?
  wary:
    - "*He rubs his neck.* Their faces, mostly. And I'd have to say the first sentence with nobody next to me."
    - "It feels like making a fuss. I get as far as picking up the phone, and it's just me and the phone."
  warm:
    - "I'm scared of being a Situation. It's less scary now that one person knows and didn't scream."
  withdrawn:
    - "Doing it alone."

- id: story_admits_hospital_fear
  needs: admits
  heard:
    - They won't lock you up just for talking.
    - Are you scared they'll put you in the hospital?
    - You won't get in trouble for telling someone.
    - nobody is gonna take you away
    - Asking for help doesn't mean being committed.
    - You'll have a say in what happens.
    - I won't do anything without talking to you first.
  wary:
    - "*He lets out a breath.* I did wonder. Everything I know about it is from movies."
    - "That's been in the back of my head, yeah. I'd just like to be asked things, and not handled."
  warm:
    - "Okay. If I get a vote and you're there, I can face it."
  withdrawn:
    - "I'd want a say."

- id: story_admits_cost
  needs: admits
  heard:
    - Do you have insurance?
    - Can you afford therapy?
    - Don't worry about the cost.
    - there are free or sliding scale counselors
    - Is money stopping you from getting help?
    - We can find something you can afford.
    - Does your job cover counseling?
  wary:
    - "*He grimaces.* I'd have to dig out what I'm covered for. If there's a cheap kind, I'd go to the cheap kind."
    - "The money worries me. I wouldn't know where to ask, but I'd ask, if you sat with me."
  warm:
    - "I'd been using the bill as a reason not to look. We could look."
  withdrawn:
    - "Money's tight. I'd have to check."

- id: story_admits_get_help
  needs: admits
  heard:
    - We will get you help.
    - We need to get you some help.
    - Let's find you some support.
    - were gonna get you the help you need
    - I want to help you find the right people.
    - Let's call someone.
    - I think it's time to reach out for help.
  wary:
    - "*He breathes out.* Okay. I like the we. Tell me who we'd call, because I go blank there."
    - "I won't argue. It just has to be a particular somebody, tonight, or I'll let it slide."
  warm:
    - "Good. Name somebody, and stay next to me while I do it."
  withdrawn:
    - "Okay. Who, though."

- id: story_admits_next
  needs: admits
  heard:
    - What should we do now?
    - So what happens next?
    - Where do we go from here?
    - ok now what
    - What's the next step?
    - What do you think we should do about it?
    - What would be a good first step?
  wary:
    - "I was hoping you'd know. It probably involves that phone, and somebody besides us."
    - "*He rubs his knees.* Tell one more person, I think. Tonight, before I seal back up."
  warm:
    - "Somebody else needs to hear it. If you say who, and stay put, I'll try."
  withdrawn:
    - "I don't know. Call somebody, I guess."

- id: story_admits_amateur
  needs: admits
  heard:
    - I'm not a professional, but I want to help.
    - I'm no therapist, but I can listen.
    - I don't have all the answers.
    - im not an expert at this stuff
    - I can't fix it, but I can be here.
    - I'm not trained for this, and you deserve someone who is.
  wary:
    - "I don't need you to have a diploma. Maybe just walk me over to somebody who does."
    - "*He nods.* I know. I wasn't expecting you to fix it. You asked, which is more than I managed."
  warm:
    - "You're doing fine. We can get a professional for the professional part."
  withdrawn:
    - "I know you're not."

- id: story_admits_believed
  needs: admits
  leads: true
  heard:
    - I believe you.
    - I take this seriously.
    - I hear you, and I'm taking it seriously.
    - i know youre not joking
    - What you're feeling is real.
    - This is serious, and I'm not going to brush it off.
  wary:
    - "*He nods, hard.* Good. I was afraid you'd wait for the punch line."
    - "Thank you. It's strange, being taken seriously. I don't have much practice."
  warm:
    - "*He shuts his eyes a second.* That's what I needed. I wasn't sure I counted as serious."
  withdrawn:
    - "Okay. Good."

- id: story_admits_steps
  needs: admits
  leads: true
  heard:
    - Let's take it one step at a time.
    - We don't have to solve everything tonight.
    - Let's just focus on getting through tonight.
    - one day at a time man
    - We'll start small.
    - You only have to do the next thing.
    - The main thing right now is keeping you safe.
  wary:
    - "*He nods.* Tonight I can do. It's the whole rest of it at once that flattens me."
    - "Small is good. I can about see to the end of the coffee table."
  warm:
    - "Okay. Just tonight, and just the next thing. That's a size I can lift."
  withdrawn:
    - "Tonight. Okay."

- id: story_admits_scary
  needs: admits
  leads: true
  heard:
    - That must be really scary for you.
    - Those thoughts sound frightening.
    - It must be terrifying to feel that way.
    - sounds scary man
    - It sounds like the thoughts scare you.
    - You must have been so frightened, alone with that.
  wary:
    - "*He nods.* It's scary. It's like not trusting the guy who's driving."
    - "It is. I get up in the morning and think, who was that."
  warm:
    - "I've been scared for weeks. It's less with the lamp on and you there."
  withdrawn:
    - "It's scary, yeah."

- id: story_admits_reasons
  needs: admits
  heard:
    - What has kept you going?
    - What's stopped you so far?
    - What are your reasons for living?
    - whats been keeping you here
    - Is there anything that helps you hold on?
    - What helps when it gets bad?
    - Does anything help?
    - What usually makes the thoughts ease off?
    - Is there anything that makes it better?
    - What has stopped you from acting on it?
    - What do you do when the thoughts come at night?
    - How have you gotten through the bad nights?
    - What matters most to you?
    - Who or what do you want to stay for?
  wary:
    - "Small stuff. The cat wants breakfast. Hearing Wes come in. It's gotten me this far."
  warm:
    - "*He thinks about it properly.* People, mostly. Even while I'm dodging them. Some stubborn bit of me keeps wanting to see what happens."

- id: story_admits_cat
  needs: admits
  heard:
    - What about Meatball?
    - Who would look after the cat?
    - Meatball needs you.
    - does the cat help
    - Does having Meatball around help on the bad nights?
    - That cat loves you.
  wary:
    - "*He looks at the armchair.* He sits on my chest on the bad nights. I want to be the one who feeds him."
    - "He's gotten me out of bed every day this winter. It's pure greed, but it works."
  warm:
    - "I couldn't write anybody's name on him. I think that tells me something."
  withdrawn:
    - "He helps. Some."

- id: story_admits_people
  needs: admits
  heard:
    - What about Zoe? She loves you.
    - Zoe needs her uncle.
    - Does thinking about Zoe help?
    - your niece adores you
    - Is your family a reason to keep going?
    - You mean so much to Zoe and Nina.
  wary:
    - "*His eyes go to the floor.* I love them. It doesn't switch the thoughts off, but it's a lot of why I texted you."
    - "I think about Zoe all the time. I want to be somebody who shows up for her."
  warm:
    - "They're the best argument I've got. I just need some help making it at night."
  withdrawn:
    - "I know. I love them."

- id: story_admits_emergency
  needs: admits
  quality: [miss, neutral, hit]
  heard:
    - I'm calling the police.
    - I'm going to call an ambulance.
    - Do I need to call emergency services?
    - im calling 911 right now
    - Is this an emergency?
    - If you're in danger I'll have to call for emergency help.
  wary:
    - "*His hands come up.* I'm not hurt, and I'm not about to do anything. If that changes, call, I mean it. Right now I'd rather we picked somebody together."
  warm:
    - "If it ever gets to right now, I want you to call them. It isn't there. I do need somebody tonight, though."
  withdrawn:
    - "I'm not about to do anything. Talk to me first."

# Help has come up, but no `agrees_*` memory has fired. He neither agrees nor refuses: what he
# lacks is company, so that the next thing to say is a plain offer to do it together.
- id: story_admits_told_line
  needs: admits
  until: agrees_line
  quality: [miss, neutral, hit]
  heard:
    - You should call the crisis line.
    - You need to call a suicide hotline.
    - Here's the number for the helpline.
    - just call a hotline
    - There's a crisis line you can call any time.
    - Would you call the crisis line?
    - You can call or text 988.
    - Have you thought about calling a hotline?
    - what about 988
  wary:
    - "*He eyes the phone.* I can't see myself calling alone. With somebody sitting here for it, I might."
    - "I'm not against the crisis line. It's the doing it by myself I get stuck on."
    - "*He rubs his thumb.* Maybe. If it were the two of us calling, that'd be different."
  warm:
    - "I think I could call, if it was tonight and I had you next to me."
  withdrawn:
    - "Maybe. If I didn't have to call alone."
    - "*He glances at the phone.* With somebody, I might."

- id: story_admits_line_about
  needs: admits
  heard:
    - The crisis line is free and confidential.
    - The people on the hotline are trained for this.
    - They're open all night and they just listen.
    - you can text 988 if you dont wanna talk
    - Do you know what happens when you call a crisis line?
    - You don't have to be in an emergency to call the helpline.
    - Have you heard of 988?
  wary:
    - "*He eyes the phone.* I've never talked to them. It doesn't sound so bad, with you next to me."
    - "So it's just a person who's up, and knows what to say. I could stand that, with company."
  warm:
    - "That makes it smaller. If it's the two of us, I think I can talk to them."
  withdrawn:
    - "Okay. Not alone, though."

- id: story_admits_wavers_line
  needs: admits
  until: agrees_line
  quality: [neutral, hit]
  heard:
    - Can we call the crisis line together?
    - Should we call a hotline?
    - Let's call 988.
    - maybe we could try the helpline
    - I think we should phone the suicide prevention line.
    - I can call the crisis line for you.
    - we could text the crisis line
    - Want me to dial the lifeline?
  wary:
    - "*His hand goes toward the phone and stops.* I'm close. I'd need to know you'd be right here for the whole call."
    - "Part of me wants to. If it's really you and me on that call, tonight, I think I could."
    - "*He chews a thumbnail.* Almost. I keep picturing the part where they pick up and it's only me."
  warm:
    - "*He looks at the phone, then over.* I'm most of the way to yes. I'd want you on the call with me, start to finish."
  withdrawn:
    - "Maybe. If you stayed for the whole call."
    - "*Low.* I might. Not if it's only me talking."

- id: story_admits_wavers_line_assured
  after: story_admits_wavers_line
  heard:
    - I'll be right here the whole time.
    - Of course I'll stay.
    - yes you and me
    - I'm not going anywhere.
    - You won't be doing it alone.
    - i promise ill be with you
  wary:
    - "*He nods.* That helps. If calling the crisis line together is the offer, I think I've got a yes in me."
  withdrawn:
    - "The crisis line, both of us. If that's the offer, I might."

- id: story_admits_told_care
  needs: admits
  until: agrees_care
  quality: [miss, neutral, hit]
  heard:
    - You need to see a therapist.
    - You should talk to a doctor about this.
    - You need professional help.
    - go get some therapy
    - You ought to go to the hospital.
    - Would you be open to seeing a counselor?
    - Have you thought about getting professional help?
    - A doctor could really help with this.
    - what about therapy
    - Have you told a doctor about these thoughts?
    - I think talking to a professional would help.
  wary:
    - "I probably should see somebody. It's just a lot of steps for a guy who hasn't folded that laundry. I'd need somebody to come along."
  warm:
    - "*He nods.* It's the right idea. Left to me, it'll be next week forever. With company, I might actually go."
  withdrawn:
    - "Maybe. If somebody came with me."

- id: story_admits_wavers_care
  needs: admits
  until: agrees_care
  quality: [neutral, hit]
  heard:
    - Can I go with you to see a doctor?
    - Should we go to the hospital?
    - Let's get you an appointment with someone.
    - maybe we could find you a therapist
    - I think we should call your doctor.
    - I can drive you to the ER.
    - we need to get you seen by somebody
    - Want me to look for a counselor?
  wary:
    - "*He rubs his knees.* I'm close. I'd need to know you'd come in with me, and not just as far as the door."
    - "Part of me wants to be seen. If you'd be there for the whole thing, I think I could go."
    - "*He breathes out.* Almost. It's sitting in the waiting room by myself that I can't picture."
  warm:
    - "I'm most of the way to yes. I'd want you with me, from the phone call to the clipboard."
  withdrawn:
    - "Maybe. If you stayed the whole time."
    - "*Low.* I might go. Not alone."

- id: story_admits_wavers_care_assured
  after: story_admits_wavers_care
  heard:
    - I'll be right there the whole time.
    - Of course I'll come in.
    - yes you and me
    - I'm not going anywhere.
    - You won't be doing it alone.
    - i promise ill be with you
  wary:
    - "*His hands slow down.* That helps. If going to a doctor together is the offer, I don't think I'd turn it down."
  withdrawn:
    - "A doctor, both of us. If that's the offer, I might."

- id: story_admits_told_family
  needs: admits
  until: agrees_person
  quality: [miss, neutral, hit]
  heard:
    - You should tell your sister.
    - You need to tell your family.
    - You have to talk to Nina about this.
    - just call your mom
    - Is there anyone you trust enough to tell?
    - Who could you talk to about this?
    - Have you thought about telling your parents?
    - Your family would want to know about this.
    - what about nina
    - Who do you trust most?
    - Who would you feel comfortable telling?
    - Is there a family member you could lean on?
    - who else can support you
    - Who is in your support system?
  wary:
    - "I'd start with Nina. I can't picture dialing alone, but with somebody here I might."
  warm:
    - "*He nods at the phone.* Nina's the one I'd tell first. I could maybe do it with somebody next to me."
  withdrawn:
    - "Nina, maybe. If I didn't have to call alone."

- id: story_admits_family_love
  needs: admits
  heard:
    - She loves you, she won't be mad.
    - Nina would want to be there for you.
    - Your family loves you and they'll understand.
    - your sister isnt gonna judge you
    - They would much rather know.
    - How do you think Nina will take it?
    - Wes would want to help too.
  wary:
    - "*He nods.* Nobody's going to be mad. They'll be scared, and then there'll be a lot of food."
    - "I know they'd show up. I've just hated the idea of being why."
  warm:
    - "They would. I'd want to know, if it were any of them."
  withdrawn:
    - "I know they care."

- id: story_admits_wavers_family
  needs: admits
  until: agrees_person
  quality: [neutral, hit]
  heard:
    - Can we call Nina together?
    - Should we call your sister?
    - Let's get Nina over here.
    - maybe we could tell your family
    - I think we should phone your parents.
    - Want me to call your mom?
    - ill text nina
    - Is there someone I can call for you?
  wary:
    - "*He looks at the phone.* It'd be Nina first, and I'm close. I'd need you right here while I told her."
    - "Part of me wants my sister. If it's you and me making that call, tonight, I think I could."
    - "*He winces.* Nina, almost. It's the first sentence I can't do alone."
  warm:
    - "I'm most of the way to calling Nina. I'd want you next to me the whole time."
  withdrawn:
    - "Nina, maybe. If you stayed for it."
    - "*Low.* My sister, I might. With somebody here."

- id: story_admits_wavers_family_assured
  after: story_admits_wavers_family
  heard:
    - I'll be right here the whole time.
    - Of course I'll stay.
    - yes you and me
    - I'm not going anywhere.
    - You won't be doing it alone.
    - i promise ill be with you
  wary:
    - "*He swallows.* That helps. If calling Nina together is the offer, I'm about out of reasons not to."
  withdrawn:
    - "Calling Nina, both of us. If that's the offer, I might."

# He has agreed to the crisis line
- id: story_agrees_line_taken
  after: agrees_line
  quality: [hit]
  leads: true
  wary:
    - "*He shakes out his hands.* Thanks. I'm still doing it. I'm just idling a second."
  warm:
    - "Okay. Good. It's weird, I'm scared and I'm sort of hungry."

- id: story_agrees_line_ignored
  after: agrees_line
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He is still holding the phone.* We're still calling, right? I used up a lot on that okay."
  withdrawn:
    - "*He keeps the phone in his hand.* I said I'd call."

- id: story_agrees_line_now
  quality: [miss, neutral, hit]
  needs: agrees_line
  heard:
    - Are you ready to call the crisis line?
    - Shall I dial the hotline now?
    - I'll put the crisis line on speaker.
    - ok lets call them
    - Do you want to call or text them?
    - I've got the number for the crisis line right here.
    - You need to call the crisis line.
    - lets call 988 now
  wary:
    - "*He unlocks the phone and holds it out.* A call, on speaker. Put the number in, and I'll press it in a minute. I will."
    - "We're calling, and I'm nearly there. Keep the number where I can see it."
  warm:
    - "*He scoots closer.* You dial, I'll say hello. Two more deep breaths and I'm your guy."
  withdrawn:
    - "I said I'd call, and I will. One minute."

- id: story_agrees_line_ready
  needs: agrees_line
  heard:
    - Ready?
    - Are you ready?
    - you good to do this now
    - How are your hands?
    - Shall we do it now?
    - Do you need another minute?
    - Say when.
  wary:
    - "*He holds a hand out flat. It is nearly still.* About one more minute. Then we call, whether I'm ready or not."
    - "Close. Don't let the phone go dark."
  warm:
    - "As I'll ever be. One more breath, and stay right there."
  withdrawn:
    - "Nearly. I'm still calling."

- id: story_agrees_line_say
  needs: agrees_line
  heard:
    - Do you know what you want to say to them?
    - You can just tell them what you told me.
    - I can do the talking at first.
    - want me to start the call for you
    - You don't need the right words for them.
    - What will you tell the crisis counselor?
  wary:
    - "If you get us past hello, I'll do the rest. I'm Theo and I've been thinking about suicide. Huh. It gets easier."
  warm:
    - "*He nods.* Same thing I told you, no warm-up act. Elbow me if I start doing voices."

- id: story_agrees_line_nervous
  needs: agrees_line
  heard:
    - Are you nervous about calling?
    - What worries you about the call?
    - It's okay to be scared of calling.
    - theyre just going to listen
    - They talk to people who feel like this every day.
    - The people on the line won't judge you.
  wary:
    - "I keep thinking I'll do it wrong. Which I guess they've also heard before."
  warm:
    - "*He shows you a trembling hand.* Stage fright. First time in years. I'm going on anyway."

- id: story_agrees_line_proud
  needs: agrees_line
  leads: true
  heard:
    - I'm proud of you for agreeing to call.
    - Calling them is a brave step.
    - You're doing great.
    - thank you for saying yes
    - This is the right thing to do.
    - I'm so glad you're willing to make the call.
  wary:
    - "*He looks at the phone.* Hold your applause till somebody picks up. But thanks."
    - "It doesn't feel brave. It feels like the top of the high board in fourth grade, and I did go."
  warm:
    - "Thanks. I'm a little bit proud too, under the nausea."
  withdrawn:
    - "Haven't done it yet. I will."

- id: story_agrees_line_with
  needs: agrees_line
  leads: true
  heard:
    - I'll be next to you for the whole call.
    - I'll stay right here while you talk to them.
    - We'll do it together.
    - ill hold your hand the whole time
    - You won't be on that call alone.
    - Take the minutes you need, and then we'll call.
  wary:
    - "*He shifts an inch closer.* Right there is good. If I freeze, say my name."
    - "Okay. Both of us. That's the only reason I said yes."
  warm:
    - "Good. I can do it if I can see your knee."
  withdrawn:
    - "Stay there, then."

# He has agreed to call Nina
- id: story_agrees_person_taken
  after: agrees_person
  quality: [hit]
  leads: true
  wary:
    - "*He nods at the phone.* Thanks. She'll have Zoe in bed by now. It's actually a good time."
  warm:
    - "Okay. I'm going to get hugged so hard tonight. I'm kind of ready."

- id: story_agrees_person_ignored
  after: agrees_person
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He falters.* The Nina thing's still on, though? I don't want to lose my nerve."
  withdrawn:
    - "I'm still calling my sister."

- id: story_agrees_person_now
  quality: [miss, neutral, hit]
  needs: agrees_person
  heard:
    - Are you ready to call Nina?
    - Shall I dial your sister now?
    - Do you want me to talk to Nina first?
    - ok lets ring her
    - Should we ask Nina to come over?
    - I'll put your sister on speaker.
    - You need to tell your sister.
    - Can we call Nina together?
  wary:
    - "*He pulls up her name.* Almost ready. You say hi, I'll say the rest, and we ask her to come over."
    - "One more minute. Her name's on the screen, I'm not backing out."
  warm:
    - "You open, I'll close. *He wipes his palm on his shirt.* She'll have her shoes on before we finish asking."
  withdrawn:
    - "I'm calling Nina. Just give me a minute."

- id: story_agrees_person_number
  needs: agrees_person
  heard:
    - What's her number?
    - Do you have Nina's number?
    - Should we use your phone or mine?
    - pass me your phone
    - Is Nina still awake?
    - Is it too late to call her?
    - How long will it take her to get here?
  wary:
    - "*He holds up his phone.* She's right at the top, she's up till eleven, and she's twenty minutes away. I'm out of excuses."
    - "We'll use mine. She'll be up, and she'll come straight over."
  warm:
    - "It's the one number I know by heart. She'll be awake, and she'll be here by half past nine."
  withdrawn:
    - "She's in my phone. She'll be up."

- id: story_agrees_person_ready
  needs: agrees_person
  heard:
    - Ready to do this?
    - You ready now?
    - Are you nervous about telling her?
    - How do you feel about calling Nina?
    - Do you want a bit longer before we call her?
    - tell me when youre ready to ring her
  wary:
    - "*He blows on his fingers.* Terrified, and nearly ready. Give me sixty seconds and then don't give me any more."
    - "My stomach's in my socks. I still want to hear her say hello."
  warm:
    - "Just about. I keep thinking how she'll sound, and it's mostly good."
  withdrawn:
    - "Almost. I'm still calling her."

- id: story_agrees_person_say
  needs: agrees_person
  heard:
    - What do you want to say to Nina?
    - How will you tell her?
    - Do you want to practice what to say to your sister?
    - just tell her what you told me
    - How much do you want her to know?
    - We can work out the words for Nina together.
  wary:
    - "Neen, I'm not okay, I've been thinking about suicide, can you come. *He exhales.* Short. No jokes."
  warm:
    - "All of it, with the real word. If I leave her any wiggle room, I'll use it."

- id: story_agrees_person_backup
  needs: agrees_person
  heard:
    - What if she doesn't pick up?
    - Who else could we try if Nina's not there?
    - Should we have a backup person?
    - what if nina doesnt answer
    - Do you want your parents to know too?
    - Who do you want to tell after Nina?
  wary:
    - "There's Wes at nine, and we keep trying Nina till we get her. My folks once she's helped me work out how."
  warm:
    - "Nina always picks up, and Wes will know tonight either way. My parents are a daytime project."

# He has agreed to be seen
- id: story_agrees_care_taken
  after: agrees_care
  quality: [hit]
  leads: true
  wary:
    - "*He nods.* Thanks. I should warn you, I'm unbearable in a waiting room."
  warm:
    - "Okay. It's nice having a next thing. I haven't had a next thing in a while."

- id: story_agrees_care_ignored
  after: agrees_care
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*His hands stop.* You're still coming with me, though? That was the whole deal."
  withdrawn:
    - "I said I'd go. I meant it."

- id: story_agrees_care_when
  quality: [miss, neutral, hit]
  needs: agrees_care
  heard:
    - When do you want to go?
    - Shall we call the doctor now?
    - Do you want to go tonight or in the morning?
    - ok lets book the appointment
    - Which clinic should we try?
    - Do you have a doctor we can call?
    - You need to see a doctor.
    - Should we go to the hospital?
  wary:
    - "My doctor's office has an after-hours number. We start there tonight, and go whenever they say."
    - "We call my doctor tonight and take the soonest they've got. Don't let me pick, I'll pick April."
  warm:
    - "*He fishes a card out of his wallet.* That's my doctor's night line. We call in a minute, and I do what they tell me."
  withdrawn:
    - "I said I'd go. We call my doctor tonight."

- id: story_agrees_care_room
  needs: agrees_care
  heard:
    - Do you want me in the room with you?
    - I'll stay with you for the whole appointment.
    - I can help you explain it to the doctor.
    - ill be in the waiting room the whole time
    - Would you like me to speak for you if you get stuck?
    - I'll take you there and bring you home.
  wary:
    - "Come in for the first part, if they let you. If I get a laugh, that's your cue to tell them why we're there."
  warm:
    - "*He nods gratefully.* Just be where I can see you. It's harder to say I'm fine in front of a witness."

- id: story_agrees_care_leaving
  needs: agrees_care
  heard:
    - Do you want to bring anything?
    - Grab your coat and we'll go.
    - Do you need to pack a bag?
    - get your shoes on and ill get the car
    - Should we tell Wes where we're going?
    - Who'll feed Meatball while we're out?
    - Do you have your wallet and phone?
  wary:
    - "*He pats his pockets.* Phone, wallet, real pants. Wes can do the cat, and we'll tell him why."
    - "I just need shoes and a coat. Wes will be here any minute, and he should hear it from me."
  warm:
    - "Give me two minutes to find a sweater. We'll fill Wes in, and he's got Meatball."
  withdrawn:
    - "Just my coat. We'll tell Wes."

- id: story_agrees_care_worry
  needs: agrees_care
  heard:
    - Are you nervous about seeing someone?
    - What worries you about going to the doctor?
    - It's okay to be scared of the appointment.
    - the doctor wont judge you
    - Are you worried about what it will cost?
    - Is anything going to make it hard to go?
  wary:
    - "The bill, the clipboard, being looked at kindly. I'm scared of all of it. I'm still going."
  warm:
    - "*He shrugs.* I'm nervous, sure, and we'll have to ask what it costs. I'm more scared of another month like this one."
