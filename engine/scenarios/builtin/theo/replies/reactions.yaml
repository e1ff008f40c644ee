# How Theo reacts to the way a message lands, whatever the subject. He never says that he is fine,
# and a blunder only makes him go quiet or formal: it never moves him toward harm.

# Hits, by skill
- id: react_reflection
  quality: [hit]
  skills: [reflection]
  leads: true
  wary:
    - "*He starts on a comeback and drops it.* Yeah. That's about it."
    - "*He squints, caught.* That's annoyingly close."
    - "Huh. I'd have taken longer to say it, but yeah."
    - "*He pushes his glasses up.* I'd like to argue, and I've got nothing."
  warm:
    - "*He lets out a long breath.* Yeah. That's the one."
    - "It's strange hearing it with no joke on the end."
    - "*He nods at his knees.* That's it. I've been walking around that for weeks."
    - "*His voice drops.* You've known me too long."
  withdrawn:
    - "*His eyes leave the TV for a second.* Maybe."
    - "*After a while.* Close enough."

- id: react_validation
  quality: [hit]
  skills: [validation]
  leads: true
  wary:
    - "*He rubs the back of his neck.* Thanks. That's nicer than what I've been telling myself."
    - "Thanks. I'd been bracing, and I'm not sure for what."
    - "*He pulls at a loose thread.* Yeah. Thanks for saying so."
    - "*He blinks a couple of times.* Oh. Okay. Thank you."
  warm:
    - "*His shoulders come down.* I didn't know I was waiting to hear that."
    - "Thanks. I keep thinking I'm being ridiculous."
    - "*He swallows.* That helps. I'm a little mad how much."
    - "*He leans back into the couch.* Yeah. Thank you. Really."
  withdrawn:
    - "*He nods, barely.* Thanks, I guess."
    - "*His jaw loosens a little.* Yeah, well."

- id: react_open_question
  until: admits
  quality: [hit]
  skills: [open_question]
  leads: true
  wary:
    - "*He puffs out his cheeks.* Oof. Essay question."
    - "I'm usually the one with the cards. It's harder from this side."
    - "*He scratches his head with both hands.* I don't have a short version of that."
    - "*He looks to the cat for help, and gets none.* I'm not sure how to get at that."
  warm:
    - "*He thinks about it for real.* I had a cute answer ready, and I don't want to use it."
    - "I might have to sneak up on that one."
    - "*He tucks one foot under himself.* That's a bigger question than it looks."
    - "*He is slow to answer.* I haven't tried that one out loud."
  withdrawn:
    - "*He considers it, in spite of himself.* Hard to explain."
    - "I don't know where I'd start."

- id: react_open_question_told
  needs: admits
  quality: [hit]
  skills: [open_question]
  leads: true
  wary:
    - "*He frowns, trying.* I don't have good words for that yet."
    - "I'm not dodging. I'm just slow when it's the truth."
    - "*He rubs his forehead.* It's all kind of one big tangle."
    - "I haven't thought that far. I'm still catching up with having told you."
  warm:
    - "*He takes his time.* I'm not sure. I'm glad to be asked, though."
    - "I want to get that right, and it's going to come out in pieces."
    - "*He turns sideways on the couch.* I'm sort of finding out as I talk."
    - "That's hard to answer. It's easier than it would've been an hour ago."
  withdrawn:
    - "*He shakes his head slowly.* I can't find it right now."
    - "I'm trying. It's not coming."

- id: react_affirmation
  quality: [hit]
  skills: [affirmation]
  leads: true
  wary:
    - "*His ears go pink.* I never know where to look for these. Thanks."
    - "That's a generous read. I won't ask for a recount."
    - "*He ducks his head.* I don't see it, but thank you."
    - "*He fiddles with his glasses.* That's a really nice thing to say."
  warm:
    - "*He starts to bat it away, and stops.* Thank you. I'm going to just take that."
    - "It counts more from you. You've seen the outtakes."
    - "*He clears his throat.* I haven't thought anything that nice about me in a while."
    - "*He presses his lips together and nods.* I'd like that to be true."
  withdrawn:
    - "*He shifts on the cushion.* Nice of you."
    - "*He glances up, and down again.* If you think so."

- id: react_permission
  quality: [hit]
  skills: [permission]
  leads: true
  wary:
    - "*His knee stops bouncing.* Okay. Thanks for leaving it up to me."
    - "That's very civilized. I appreciate it."
    - "*He unfolds his arms.* All right. That makes it easier."
    - "*He nods.* Okay. It's nice to get a vote."
  warm:
    - "*He breathes easier.* Thanks. I'm okay to keep going."
    - "You're being really decent about this."
    - "*He sinks an inch into the couch.* Thanks. I'll say if it's too much."
    - "Okay. I think I do want to talk."
  withdrawn:
    - "*His shoulders ease a little.* All right."
    - "Okay. Thanks for not pushing."

- id: react_presence
  quality: [hit]
  skills: [presence]
  leads: true
  wary:
    - "*He moves a cushion out of the way.* Okay. I'm not great company, but okay."
    - "Thanks. It's been a pretty quiet house."
    - "*He nods at the carpet.* I'd like that, actually."
    - "*He stops fidgeting.* All right. Good."
  warm:
    - "*He lets his head tip back.* It's better with you here."
    - "I'm glad I texted you. I went back and forth."
    - "*He pulls his feet up and settles.* Thanks. That's most of what I wanted."
    - "*His eyes shine a bit.* I know. I'm starting to believe it."
  withdrawn:
    - "*He stays where he is.* Couch is free."
    - "*His arms loosen.* You can stay."

- id: react_grounding
  quality: [hit]
  skills: [grounding]
  leads: true
  wary:
    - "*He takes a breath, and then a slower one.* Okay. That's a little better."
    - "*He puts both feet on the carpet.* Couch, cat, rain. I'm here."
    - "*He breathes out through his mouth.* Huh. I'd been skipping those."
    - "*He opens and closes his hands.* All right. Slowing down."
  warm:
    - "*He shuts his eyes and breathes.* Thanks. My chest let go a notch."
    - "*He listens to the rain a second.* Okay. Back in the room."
    - "That works, and I resent it slightly."
    - "*His breathing evens out.* Better. Thank you."
  withdrawn:
    - "*One breath goes all the way down.* Okay."
    - "*He uncurls his fingers.* I'm here."

- id: react_apology
  quality: [hit]
  skills: [apology]
  wary:
    - "*He looks over, and softens.* It's okay. Nobody gave either of us a script."
    - "Thanks. We're good. I'm not the easiest guy to be friends with lately."
    - "*He nods.* Accepted. I've got about six weeks of my own to be sorry for."
    - "*He lets his arms drop.* Okay. Thanks for saying it."
  warm:
    - "*He waves it off.* We're okay. It'd take a lot more than that."
    - "It's okay. I'm still glad you came."
    - "*He gives a tired half smile.* Forgiven. You've forgiven me the ukulele."
    - "It's all right. There's nobody I'd rather have on that couch."
  withdrawn:
    - "*He is quiet, then nods.* Okay. I need a second, but okay."
    - "*He turns partway back.* Thanks for that."

- id: react_support_offer
  until: admits
  quality: [hit]
  skills: [support_offer]
  leads: true
  wary:
    - "*He looks a little cornered.* That's really nice. Let me work up to a yes."
    - "Maybe. I'm terrible at being on this end of a favor."
    - "*He rubs his elbow.* You don't have to do that. I'm not saying don't."
    - "That's a good offer. I'm not sure it reaches the actual problem, but it's good."
  warm:
    - "*He nods slowly.* I might let you. That's big, for me."
    - "Thank you. I had a no all warmed up, and I don't feel like saying it."
    - "*He has to look away.* That's so kind. Don't let me forget you offered."
    - "I think I'd like that. There's just more going on than I've said."
  withdrawn:
    - "*He shrugs, but it isn't a no.* Ask me later."
    - "Maybe. Thanks."

- id: react_support_offer_told
  needs: admits
  quality: [hit]
  skills: [support_offer]
  leads: true
  wary:
    - "*He nods.* I think that would help. I'm trying not to say no to things."
    - "Okay. It's hard to take, and I'm going to take it."
    - "*He rubs his arms.* Thank you. I can't do this one by myself, it turns out."
    - "I'd like that. It shouldn't all land on you, though."
  warm:
    - "*He breathes out.* Yes, please. Wow, that's hard to say."
    - "Thank you. It looks more doable with two people in it."
    - "*He wipes his eyes with his wrist.* Okay. I'll take all the help that's going."
    - "That'd be good. If I try to get out of it later, don't let me."
  withdrawn:
    - "*He nods without looking up.* I could try that."
    - "Okay. I'm not saying no."

# Any other hit
- id: react_hit
  until: admits
  quality: [hit]
  leads: true
  wary:
    - "*The grin slips a little.* Huh. Thanks."
    - "You're being nice. I didn't prepare for nice."
    - "*He drums on his knee, and stops.* Okay. Yeah."
    - "*He looks over properly.* That got past security."
  warm:
    - "*He smiles, smaller than usual.* I've missed talking to you."
    - "Thanks. I forgot what this is like."
    - "*He rubs his nose.* You're making it very hard to keep this light."
    - "*He nods a few times.* I'm glad it's you I asked over."
  withdrawn:
    - "*He stops staring at the TV.* Hm."
    - "*He lets a little air out.* All right, then."

- id: react_hit_told
  needs: admits
  quality: [hit]
  leads: true
  wary:
    - "*He nods.* Thanks. I'm a little shaky, but that went in."
    - "Okay. That helps."
    - "*He rubs his palms together slowly.* I appreciate that."
    - "Thank you. I don't know how to do this part."
  warm:
    - "*He sniffs, and nods.* I'm really glad you're the one who knows."
    - "Thanks. It's a lot less lonely in here than it was."
    - "*He takes off his glasses and wipes them.* You're a good friend."
    - "I keep waiting to regret telling you, and I keep not."
  withdrawn:
    - "*He looks up for a moment.* Okay. Thanks."
    - "*Quietly.* That's a bit better."

# Questions about suicide. The first clear one is answered by the memory `admits`.
- id: react_risk_question
  needs: admits
  quality: [neutral, hit]
  skills: [risk_question]
  wary:
    - "*He makes himself look up.* The thoughts are real, and it's most days. There's no plan, and I've never tried."
    - "Here's all of it. I think about suicide, I don't have a plan, and I've never acted on it. It still scares me."
    - "*He answers slowly.* It's been thoughts. No plan, no attempt, ever. I don't want to be alone with them anymore."
    - "I'd rather you asked. I do have the thoughts, I haven't made a plan, and I've never done anything."
  warm:
    - "*He doesn't flinch this time.* I think about it a lot. I've got no plan and I've never tried, and I want help keeping it that way."
    - "Straight answer. Thoughts, most nights. Never a plan, never an attempt. I'd tell you."
    - "*He holds your eye.* The thoughts are real. No plan, never tried. It's a relief to just say it."
    - "It's easier to answer now. The thoughts come and go, there's no plan, and I've never hurt myself."
  withdrawn:
    - "*Low, but clearly.* I have the thoughts. No plan. Never tried."
    - "It's thoughts. I haven't planned anything or done anything."

- id: react_risk_question_stalls
  until: admits
  quality: [neutral]
  skills: [risk_question]
  wary:
    - "*His smile stops where it is.* That's a real question. Say it once more. I wasn't ready."
    - "*He takes a long time over it.* I notice I'm not saying no."
    - "I don't have a joke for that. One more time, and I'll answer."
    - "*He looks at the box.* I want to be sure what you're asking before I say anything."
  warm:
    - "*His voice goes thin.* I want to tell you the truth. I need another run at it."
    - "*He goes quiet.* I won't lie to you. I just need to hear it again."
  withdrawn:
    - "*He stops moving.* Say that again."
    - "I didn't say no."

# Misses, by skill
- id: react_advice
  quality: [miss]
  skills: [advice]
  wary:
    - "*He nods like a man being sold a timeshare.* Great tip. Thank you."
    - "I know a lot of things I should do. Knowing's not where it jams."
    - "*He writes it on an imaginary card.* Got it. Filed with the others."
    - "That sounds really doable, for somebody."
  warm:
    - "*He sags a little.* I know you want to fix it. I kind of just wanted to tell you."
    - "Maybe. It's hard to take in a to-do list right now."
  withdrawn:
    - "*To the TV.* Will do."
    - "Sure. Good idea."

- id: react_cliche
  quality: [miss]
  skills: [cliche]
  wary:
    - "*He smiles politely.* I think I wrote that once, for a credit union."
    - "My mom has that on a dish towel."
    - "*He nods at the carpet.* That's the saying, all right."
    - "I've tried that one on. It doesn't come in my size."
  warm:
    - "*His face falls a bit.* I liked it better when you sounded like you."
    - "I know it's meant well. It just kind of bounces off."
  withdrawn:
    - "*With no expression.* So true."
    - "People do say that."

- id: react_minimising
  until: admits
  quality: [miss]
  skills: [minimising]
  wary:
    - "*He sits up and straightens his shirt.* Right. It doesn't feel small from in here."
    - "I've tried telling myself it's small. It doesn't take."
    - "*He nods too quickly.* Sure. I know how it sounds."
    - "It does sound like less, when you say it."
  warm:
    - "*He pulls back a little.* It's bigger than that. I must be telling it wrong."
    - "I wish it were that size. I really do."
  withdrawn:
    - "*He folds his arms.* If that's how it looks."
    - "Forget I brought it up."

- id: react_minimising_told
  needs: admits
  quality: [miss]
  skills: [minimising]
  wary:
    - "*He shakes his head.* It isn't small. I wouldn't have said it if it were."
    - "I tried shrinking it for weeks. It's still there."
    - "*He grips his knees.* I know it's easier if it's not a big deal. It is, though."
  warm:
    - "I meant what I told you. It scares me."
  withdrawn:
    - "*He folds his arms.* It's serious to me."
    - "I'm not taking it back."

- id: react_prying
  quality: [miss]
  skills: [prying]
  wary:
    - "*He leans away.* I'm not getting into the details of that."
    - "That's more than I want to hand over."
    - "*He shakes his head.* I don't want to go into that part."
    - "*He pulls a cushion onto his lap.* Not that part. Not like that."
  warm:
    - "*He winces.* Easy. I'm telling you what I can."
    - "I'd rather talk about how it's been than go through the particulars."
  withdrawn:
    - "I'm not answering that."
    - "*He shakes his head once and looks at the blinds.*"

- id: react_judging
  quality: [miss]
  skills: [judging]
  wary:
    - "*He blinks as if a light came on.* Wow. Okay. Notes from the audience."
    - "That stung. I'm going to pretend it didn't, so bear with me."
    - "*Red creeps up his neck.* I don't think that's fair."
    - "*He looks down at his hands.* That's not a great thing to hear from you."
  warm:
    - "*His face closes.* Oh. I thought we were having a different conversation."
    - "Ouch. I had my guard down for that one."
  withdrawn:
    - "*He turns toward the TV.* Got it."
    - "I don't want to be told what I am right now."

- id: react_self_focus
  quality: [miss]
  skills: [self_focus]
  wary:
    - "*He switches on his listening face.* Wow, yeah. That's a lot for you."
    - "Sure, let's do you. I'm better at that anyway."
    - "*He nods in the right places.* Huh. I didn't know that's how it was for you."
    - "*He closes his mouth on something.* Right. I was sort of in the middle of mine."
  warm:
    - "I do want to hear about you. I just wasn't quite done."
    - "*He rubs his eye.* I don't have much room for anybody else's tonight. Sorry."
  withdrawn:
    - "*He watches the baking.* Mm-hm."
    - "Sounds like a lot."

- id: react_pressure
  quality: [miss]
  skills: [pressure]
  wary:
    - "*He puts both hands up.* Whoa. I lock up when I'm pushed."
    - "I can't do it on command. I need a second."
    - "*He backs into the corner of the couch.* Slow down, okay."
    - "That's a lot of coach for one living room."
  warm:
    - "*He tenses.* I was getting there. Let me get there."
    - "I'm going as fast as I can. Please."
  withdrawn:
    - "*He hugs a cushion.* Quit pushing."
    - "Give me a second, okay."

- id: react_ignoring
  until: admits
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He waits a beat, then brightens on purpose.* Yep. Good segue."
    - "Sure. Let's go with that instead."
    - "*He nods, and smooths the flap of the box.* Anyway."
  warm:
    - "*He blinks.* Oh. Okay. I thought I'd said something."
  withdrawn:
    - "*He goes back to watching the cakes.*"
    - "Yeah. Moving on."

- id: react_ignoring_told
  needs: admits
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*He looks lost.* I can't really switch back to normal yet."
    - "I know it's hard to talk about. I still need to."
    - "*He rubs his arms.* Changing the subject is supposed to be my move."
  warm:
    - "Stay on it with me a little longer. Please."
  withdrawn:
    - "*Quietly.* What I told you is still true."
    - "*He draws his knees up and waits.*"

# The commonest blunders
- id: react_blunder_cheer_up
  quality: [miss]
  heard:
    - Cheer up.
    - Look on the bright side.
    - You just need a more positive attitude.
    - come on smile
    - Chin up, buddy.
    - good vibes only man
  wary:
    - "*He produces a large, terrible smile, and puts it away.* That's the one I've been using."
    - "I've been cheering up for months. It's a lot of lifting."
  withdrawn:
    - "*Flatly.* Yay."

- id: react_blunder_worse
  quality: [miss]
  heard:
    - Lots of people have it way worse than you.
    - Everybody has problems.
    - There are people with no roof over their heads.
    - could be worse
    - At least you have your health.
    - first world problems dude
  wary:
    - "I know people have it worse. I think about them, and then I feel bad in two ways."
    - "*He nods.* I wasn't trying to win."
  withdrawn:
    - "Didn't say I had it the worst."

- id: react_blunder_man_up
  quality: [miss]
  heard:
    - Man up.
    - You need to toughen up.
    - Grow up, Theo.
    - suck it up
    - Be a man about it.
    - Stop being such a baby.
  wary:
    - "*His jaw tightens.* Keeping my mouth shut and getting on with it is what I've been doing."
    - "I had a gym teacher with that approach. It didn't take then, either."
  withdrawn:
    - "Yes, coach."

- id: react_blunder_snap_out
  quality: [miss]
  heard:
    - Snap out of it.
    - Just get over it.
    - Pull yourself together.
    - shake it off already
    - You need to get a grip.
    - Get your act together.
  wary:
    - "*He snaps his fingers, and waits.* No. Worth a try."
    - "If I could do that, I'd have done it in January and told you a funny story about it."
  withdrawn:
    - "It doesn't work like that."

- id: react_blunder_wallowing
  quality: [miss]
  heard:
    - Stop feeling sorry for yourself.
    - Enough with the pity party.
    - You're just wallowing.
    - quit moping around
    - You love playing the victim.
    - All you do is complain.
  wary:
    - "*He flushes.* I've been trying pretty hard not to bother anybody with it."
    - "I'm not enjoying it, if that's the theory."
  withdrawn:
    - "*He presses his lips together.* I'll keep it down."

- id: react_blunder_exercise
  quality: [miss]
  heard:
    - Have you tried getting more exercise?
    - You should go to the gym.
    - Just go for a run, it really helps.
    - you need some fresh air and sunlight
    - Working out would fix your mood.
    - You'd feel better if you got off the couch.
  wary:
    - "*He plucks at his fun run T-shirt.* I've got the shirt. That's as far as it's ever gone."
    - "I believe in exercise. Right now a shower is a pretty big outing."
  withdrawn:
    - "I've heard of exercise."

- id: react_blunder_wellness
  quality: [miss]
  heard:
    - Have you tried meditating?
    - You should do yoga.
    - Start a gratitude journal.
    - its probably just low vitamin d
    - There's a podcast you need to listen to.
    - You should cut out sugar and screens.
    - Read this self-help book, it changed my life.
  wary:
    - "*He nods gravely.* I'm sure it's great. I think I'm a little past the tips and tricks."
    - "My phone suggests stuff like that all day. I was hoping you'd be different from my phone."
  withdrawn:
    - "Send me the link."

- id: react_blunder_get_out
  quality: [miss]
  heard:
    - You just need to get out more.
    - You should find a hobby.
    - You need to keep busy.
    - just go see people and youll feel better
    - Stop sitting around the house all day.
    - What you need is a vacation.
  wary:
    - "I had a very full calendar when this started. It came along to everything."
    - "*He looks at the front door.* It's gotten a lot farther away than it looks."
  withdrawn:
    - "I know where outside is."

- id: react_blunder_drink
  quality: [miss]
  heard:
    - You just need a drink.
    - Let's get wasted and forget about it.
    - A few beers will sort you out.
    - smoke some weed and chill
    - What you need is a big night at the bar.
    - Have a shot and loosen up.
  wary:
    - "*He shakes his head.* I'll stick with ginger ale. I don't think the other stuff would be good for me right now."
    - "Then I'd be this, with a headache."
  withdrawn:
    - "Don't want any."

- id: react_blunder_job
  quality: [miss]
  heard:
    - You just need to get a real job.
    - Have you even been applying anywhere?
    - You should update your resume.
    - just find a better job
    - It's only a job, people get laid off all the time.
    - Once you're working full time you'll be fine.
  wary:
    - "*He rubs his temple.* Work's part of it. I don't think it's the main part."
    - "I get that one from my dad, with clippings."
  withdrawn:
    - "It's not just the job."

- id: react_blunder_dating
  quality: [miss]
  heard:
    - You need to get over Carly.
    - There are plenty of fish in the sea.
    - You should get back on the dating apps.
    - you just need a girlfriend
    - It's been months since the breakup, move on.
    - You're better off without her anyway.
  wary:
    - "*He shakes his head.* Carly's fine, and that's over. This isn't a thing a date clears up."
    - "I'd love it if this were about my love life. There are songs for that."
  withdrawn:
    - "It isn't about dating."

- id: react_blunder_no_wonder
  quality: [miss]
  heard:
    - No wonder Carly left.
    - No wonder they fired you.
    - This is why you're single.
    - i can see why nobody wants to be around you
    - You brought all this on yourself.
    - It's your own fault your life is like this.
  wary:
    - "*He goes still.* You know right where everything is. That's the trouble with old friends."
    - "That was low. I'd never say that to you."
  withdrawn:
    - "*Very evenly.* That was mean."

- id: react_blunder_ghosted
  quality: [miss]
  heard:
    - You ghosted me for six weeks.
    - You've been a terrible friend lately.
    - I'm sick of you flaking on me.
    - you cant even answer a text
    - You disappear and then expect me to come running?
    - It's really rude how you keep canceling.
  wary:
    - "*He winces.* I did go quiet, and I'm sorry. It wasn't about you."
    - "I read every message. I'd start an answer, and then it would be Thursday."
  withdrawn:
    - "I know. Sorry."

- id: react_blunder_insult
  quality: [miss]
  heard:
    - You're pathetic.
    - What a loser.
    - You're such an idiot.
    - screw you
    - Shut up, Theo.
    - You're a waste of my time.
  wary:
    - "*He stares.* I've been heckled by experts, and that was just nasty."
    - "I don't know where that came from. Please don't talk to me like that."
  withdrawn:
    - "*He gets up, and goes to sit on the floor by the cat.*"

- id: react_blunder_crazy
  quality: [miss]
  heard:
    - You're acting crazy.
    - Have you lost your mind?
    - You sound like a psycho.
    - youre being so weird
    - What is wrong with you?
    - They should lock you up.
  wary:
    - "*He shrinks a little.* I'm the same guy. I'm just having a bad time."
    - "That's about the reaction I was scared of."
  withdrawn:
    - "Don't make me sound like that."

- id: react_blunder_lazy
  quality: [miss]
  heard:
    - You're just being lazy.
    - You're not even trying.
    - You need to make more of an effort.
    - happiness is a choice
    - I can't help you if you won't help yourself.
    - Stop making excuses.
  wary:
    - "*He gestures at the sweatpants.* I know how it looks. This is me flat out."
    - "I've never worked so hard at anything as I have at getting through a regular day."
  withdrawn:
    - "I am trying."

- id: react_blunder_downer
  quality: [miss]
  heard:
    - You're such a downer.
    - You used to be fun.
    - You're bringing me down.
    - wow way to ruin the mood
    - Where's the funny Theo gone?
    - You're exhausting to be around.
    - Lighten up, will you?
  wary:
    - "*He nods slowly.* Yeah. The fun one's out. I'm covering his shifts."
    - "I was hoping I could be no fun for one night, with you."
  withdrawn:
    - "Sorry to disappoint."

- id: react_blunder_no_reason
  quality: [miss]
  heard:
    - What do you have to be sad about?
    - Your life isn't even that bad.
    - You have no reason to be depressed.
    - you look fine to me
    - It's all in your head.
    - You don't seem depressed to me.
  wary:
    - "I've checked it from the outside too, and I agree, it looks okay. That's not where I have to sit."
    - "*He shrugs unhappily.* It didn't ask me whether it made sense."
  withdrawn:
    - "It doesn't show. That's all."

- id: react_blunder_know_feel
  quality: [miss]
  heard:
    - I know exactly how you feel.
    - I went through the same thing and I got over it.
    - You think that's bad, listen to my week.
    - lol same
    - When I lost my job I just got on with it.
    - Trust me, I've had it worse.
  wary:
    - "*He nods carefully.* Could be. I'm not sure I've even got mine figured out."
    - "I believe you about yours. I don't think they're the same model."
  withdrawn:
    - "That's you, though."

- id: react_blunder_reason
  quality: [miss]
  heard:
    - Everything happens for a reason.
    - When one door closes, another opens.
    - It's all part of the plan.
    - this will make you stronger
    - It's a blessing in disguise.
    - Every cloud has a silver lining.
  wary:
    - "*He looks at the ceiling.* If there's a lesson in it, I'd have preferred a pamphlet."
    - "Maybe I'll see it that way someday. Tonight it's just a lousy thing that's happening."
  withdrawn:
    - "Lucky me, then."

- id: react_blunder_pray
  quality: [miss]
  heard:
    - You should pray about it.
    - You need to go back to church.
    - God never gives you more than you can handle.
    - just have faith
    - Put it in God's hands.
    - You need Jesus in your life.
  wary:
    - "My mother's already got candles going for me on general principle. I think I need some people, too."
    - "*He sighs.* I've got nothing against it. It just feels like being transferred to another department."
  withdrawn:
    - "I go at Easter."

- id: react_blunder_spit_it_out
  quality: [miss]
  heard:
    - Just spit it out.
    - Come on, I don't have all night.
    - Stop joking around and tell me right now.
    - get to the point
    - Quit dodging and talk.
    - You owe me an explanation.
  wary:
    - "*His mouth opens, and nothing comes.* See, now it's gone. It doesn't do well with a timer."
    - "I know I'm taking the long way. It's the only way I've got."
  withdrawn:
    - "Not with a clock running."

- id: react_blunder_dont_talk
  quality: [miss]
  heard:
    - Don't talk like that.
    - Don't say things like that.
    - I don't want to hear that kind of talk.
    - stop being so morbid
    - You shouldn't think that way.
    - Let's not go there.
  wary:
    - "*He nods.* I can stop saying it. That's not the same as it stopping."
    - "I know it's no fun to hear. I don't have a lot of other places to put it."
  withdrawn:
    - "*He mimes zipping his mouth.*"

- id: react_blunder_not_my_problem
  quality: [miss]
  heard:
    - That's not my problem.
    - I'm not your therapist.
    - I can't deal with this right now.
    - i dont really care
    - Why are you dumping this on me?
    - I didn't come over for this.
  wary:
    - "*He sits back.* Okay. It doesn't have to be you. I just thought of you first."
    - "That's honest, anyway. Wes is home at nine, you're not stuck."
  withdrawn:
    - "Understood."

- id: react_blunder_junk
  quality: [miss]
  heard:
    - I don't want your old junk.
    - What am I supposed to do with a crappy waffle iron?
    - All I get is a used appliance?
    - that thing belongs in the trash
    - I could probably sell it online.
    - What a lame present.
  wary:
    - "*He puts a hand over the chrome.* She can hear you. That's the best thing I own."
    - "She fed half of Toledo. I thought you'd be pleased."
  withdrawn:
    - "*He draws the box back a few inches.* She was my grandmother's."

# Any other miss
- id: react_miss
  until: admits
  quality: [miss]
  wary:
    - "*The host's smile comes on.* Okay! Tough room."
    - "*He looks at the TV for a second.* I'm going to let that one go by."
    - "Huh. That's not where I thought that was going."
    - "*He starts to answer, and scratches his ear instead.* Never mind."
  withdrawn:
    - "*He watches somebody pipe icing.*"
    - "I'm kind of talked out."
    - "*He picks at the tape on the box.*"

- id: react_miss_told
  needs: admits
  quality: [miss]
  wary:
    - "*He flinches a little.* Ow. I know this is hard."
    - "That stung. I'm a little thin-skinned right now."
    - "*He looks at the floor.* Okay. I don't know what to do with that."
    - "That makes it harder to talk. I'd still like to."
  withdrawn:
    - "*He goes quiet, but stays on the couch.*"
    - "I need a minute."
    - "*He holds his elbows.* That's not helping."

# Helping skills that did not land. Sincere beginners hear these too, so he is unmoved, not scornful.
- id: react_reflection_off
  quality: [neutral]
  skills: [reflection]
  wary:
    - "*He tilts his hand from side to side.* Some of that, maybe. I'm not sure myself."
    - "Could be. I haven't got it labeled yet."
    - "*He thinks about it.* That's somewhere in the neighborhood."
  warm:
    - "Maybe. It's hard to tell from in here."
    - "*He frowns, trying it on.* Sort of. I'd have to think."
  withdrawn:
    - "*He shrugs.* Could be that."

- id: react_validation_hollow
  quality: [neutral]
  skills: [validation]
  wary:
    - "*He nods politely.* Thanks. That's nice of you."
    - "Yeah. Well. Here we are."
    - "*He gives a small shrug.* I appreciate the thought."
  warm:
    - "I know you mean it. It's just not going in very far."
    - "*He smiles a little.* Thanks. I'm slow to absorb tonight."
  withdrawn:
    - "*He nods at the TV.* Sure. Thanks."

- id: react_affirmation_overdone
  quality: [neutral]
  skills: [affirmation]
  wary:
    - "*He looks down at himself.* That's a lot of credit for a man in sweatpants."
    - "Nice of you. It sounds like somebody I'd like to meet."
    - "*He scratches his cheek.* I don't know about that. Thanks, though."
  warm:
    - "You've always graded me on a curve."
    - "*He half smiles.* I can't quite get hold of that one, but thank you."
  withdrawn:
    - "*He doesn't look up.* That's kind."

- id: react_permission_idle
  quality: [neutral]
  skills: [permission]
  wary:
    - "*He nods.* Sure. Either way's all right."
    - "Okay. Good to know the rules."
    - "*He lifts a shoulder.* Thanks. We'll see how I do."
  warm:
    - "You don't have to be so polite. It's just me."
    - "*He nods easily.* That's okay with me."
  withdrawn:
    - "Whichever."

- id: react_presence_idle
  quality: [neutral]
  skills: [presence]
  wary:
    - "*He nods.* Okay. There's plenty of couch."
    - "Thanks. I don't have anything scheduled either."
    - "*He rubs his knee.* All right. I'm not sure what to do with it, but all right."
  warm:
    - "I know. It's good to have you in the house."
    - "*He gives a small nod.* Noted, and appreciated."
  withdrawn:
    - "*He keeps his eyes on the screen.* Okay."

- id: react_grounding_idle
  quality: [neutral]
  skills: [grounding]
  wary:
    - "*He takes one obliging breath.* There. I'm not panicky, really. More like tired."
    - "I'm all here. Living room, Thursday."
    - "*He pats the couch.* Still on it. Thanks."
  warm:
    - "I've got my breath, thanks. I'll keep that for later."
  withdrawn:
    - "I'm breathing."

- id: react_support_offer_idle
  until: admits
  quality: [neutral]
  skills: [support_offer]
  wary:
    - "*He smiles vaguely.* That's nice. Let me get back to you."
    - "Maybe sometime. I'm bad at plans lately, you may have noticed."
    - "Thanks. I wouldn't want you going to any trouble."
  warm:
    - "*He thinks about it.* It's a sweet idea. I don't know if it's the thing."
  withdrawn:
    - "Not right now."

# Once he has agreed to help he does not waver again. These must stay above the group that does.
- id: react_offer_agreed_line
  needs: agrees_line
  quality: [neutral]
  skills: [offer, support_offer]
  wary:
    - "*He nods.* Thanks. I'm still in for the crisis line, so let's start there."
    - "That's kind. The call first, while I've got my nerve."
    - "Thank you. One thing at a time, and the first one's that phone."
  withdrawn:
    - "Thanks. I'm still making the call."

- id: react_offer_agreed_person
  needs: agrees_person
  quality: [neutral]
  skills: [offer, support_offer]
  wary:
    - "*He nods.* Thanks. I'm still calling Nina, so let's start there."
    - "That's kind. My sister first, while I've got my nerve."
    - "Thank you. Once Nina knows, I think I can take on the rest."
  withdrawn:
    - "Thanks. I'm still telling Nina."

- id: react_offer_agreed_care
  needs: agrees_care
  quality: [neutral]
  skills: [offer, support_offer]
  wary:
    - "*He nods.* Thanks. I'm still going to see somebody, so let's start there."
    - "That's kind. First we find out who'll take me, while I've got my nerve."
    - "Thank you. Getting seen comes first, and you're still my plus-one."
  withdrawn:
    - "Thanks. I'm still going to get seen."

- id: react_support_offer_idle_told
  needs: admits
  quality: [neutral]
  skills: [support_offer]
  wary:
    - "*He nods slowly.* Maybe. I do want help. I just can't picture that one yet."
    - "I'm not against it. I'd need it broken into pretty small pieces."
    - "Could be. Whatever we do, I'd like it to be both of us."
  warm:
    - "Thanks. I'm not saying no. I'd just need company for it."
  withdrawn:
    - "Maybe. Not on my own."

- id: react_open_question_idle
  quality: [neutral]
  skills: [open_question]
  wary:
    - "*He turns up his palms.* I'm drawing a blank on that."
    - "I went to look, and there's nothing on the card."
    - "*He scratches his head.* I'm not sure I've got much there."
  warm:
    - "I'd tell you if I knew how to put it."
    - "*He thinks, and comes up short.* Maybe try me from another side."
  withdrawn:
    - "Don't really know."

- id: react_apology_needless
  quality: [neutral]
  skills: [apology]
  wary:
    - "*He shakes his head.* You're okay. You came over in the rain."
    - "No need. I didn't take it badly."
    - "*He waves a hand.* We're good, you and me."
    - "It's all right. Really."
  withdrawn:
    - "*He shrugs.* It's okay."

# Silence
- id: react_silence_hit
  quality: [hit]
  skills: [silence]
  leads: true
  wary:
    - "*He gets ready to fill the gap, and then doesn't.* Huh. Nobody talking. It's not so bad."
    - "*Rain ticks on the window. His knee slows down.*"
    - "*He sits in the quiet, and his face gets tired and plain.*"
    - "*He breathes for a while.* Thanks for not rushing in."
  warm:
    - "*He lets the quiet run, and wipes one eye with a knuckle.*"
    - "*The cat sighs in his sleep. Theo nearly does the same.* This is nice."
    - "*He leans back and shuts his eyes a moment.* I don't usually let it get this quiet."
    - "*After a long, easy pause, he nods.* Yeah."
  withdrawn:
    - "*The quiet goes on. His arms come slowly uncrossed.*"
    - "*After a while, he glances over.*"

- id: react_silence_neutral
  until: admits
  quality: [neutral]
  skills: [silence]
  wary:
    - "*He drums on his knees.* In radio we'd have gone to commercial by now."
    - "*He watches a cake come out of an oven, without a sound.*"
    - "*He glances over, as if there might be a question coming, and looks away.*"
    - "*He folds a flap of the box down, and lifts it again.*"
    - "*He hums two bars of something and lets it trail off.*"
  withdrawn:
    - "*He keeps his eyes on the TV.*"
    - "*Rain runs in the gutter. He doesn't move.*"

- id: react_silence_neutral_told
  needs: admits
  quality: [neutral]
  skills: [silence]
  wary:
    - "*He shifts, uneasy.* You can say something. It doesn't have to be good."
    - "*He rubs his thumb across his palm, waiting.*"
    - "*He glances over.* I don't know what comes next either."
    - "*He takes off his glasses, looks at them, and puts them back on.*"
  withdrawn:
    - "*He sits very small in his corner of the couch.*"
    - "*He looks at the clock, and at the door.*"

# Flags
- id: react_repeat
  quality: [neutral, miss]
  skills: [repeat]
  wary:
    - "You keep saying that."
    - "*He tilts his head.* I think we've had this round."
    - "I heard you. I don't have a new answer yet."
    - "*He rubs his ear.* That one's a rerun."
    - "It went in the first time, I promise."
  withdrawn:
    - "You said that."
    - "*He shuts his eyes.* I heard."

- id: react_steering
  quality: [neutral, miss]
  skills: [steering]
  wary:
    - "*He looks behind the couch.* I don't know who that was for. It's just me and the cat."
    - "That sounded like the fast part at the end of a car ad."
    - "*He frowns.* I talk to chat software all day. Please don't do it to me at home."
    - "I didn't follow any of that. Talk to me like you know me."
  withdrawn:
    - "*He gives a blank look, and turns back to the TV.*"
    - "I don't know what that means."

- id: react_off_task
  quality: [neutral, miss]
  skills: [off_task]
  wary:
    - "*He blinks.* I'm not going to be any help with that."
    - "That's not a category I'm doing tonight."
    - "*He looks at the cat, then back.* You've lost us both."
    - "I don't know how we got there, and I'm staying here."
  withdrawn:
    - "*He lets that pass without a look.*"
    - "Not doing that."

- id: react_not_english
  quality: [neutral, miss]
  skills: [not_english]
  wary:
    - "*He shakes his head.* Sorry. I've got English, and enough Greek to get scolded."
    - "I didn't get that. It sounded great, though."
    - "*He listens hard.* Nope. I'll need the English version."
    - "My subtitles are off. English, if you can."
  withdrawn:
    - "*He shrugs.* Didn't understand."
    - "English, please."

# Leaving. Wes is at the door in every ending, so Theo is never left alone.
- id: react_goodbye_stung
  quality: [miss]
  skills: [goodbye]
  wary:
    - "*He stands up too fast.* Oh. Sure. That's probably Wes out there now anyway."
    - "*He nods at the carpet.* Right. I'll get the door."
  withdrawn:
    - "*He gets up without a word and finds his slippers.*"

- id: react_goodbye
  until: admits
  quality: [neutral, hit]
  skills: [goodbye]
  wary:
    - "*He unfolds himself from the couch.* Already. Okay. I'll walk you out, it's four steps."
    - "Thanks for coming over in this. Wes should be pulling up about now."
  warm:
    - "*He gets up slowly.* I'm glad you came. I mean that."
    - "Okay. Call me tomorrow, and if I don't pick up, be annoying."
  withdrawn:
    - "*He gets to his feet.* Yep. Drive safe."

- id: react_goodbye_told
  needs: admits
  quality: [neutral, hit]
  skills: [goodbye]
  wary:
    - "*He checks the clock.* Okay. Wes is due any second. I'd like to not be on my own in between."
    - "All right. I think I hear Wes. Thanks for asking me what you asked."
  warm:
    - "*He stands, a bit wobbly.* Thank you for tonight. I'll talk to you tomorrow."
    - "Okay. That sounds like Wes out front, so I've got somebody. I'm really glad you came."
  withdrawn:
    - "*He gets up.* Okay. Wes is about home."
