# How Ruth reacts to the way a message lands, whatever the subject.

# Hits, by skill
- id: react_reflection
  quality: [hit]
  skills: [reflection]
  leads: true
  wary:
    - "*She looks at you over her glasses.* Well, yes. That's it, more or less."
    - "I hadn't meant to be so legible."
    - "*She opens her mouth to object, and finds nothing to object to.* That's so."
    - "That's shorter than I'd have said it, but it's right."
  warm:
    - "*Her hand goes to her collarbone.* Yes. Oh, that's just what it is."
    - "That's it exactly. I've been all around the block trying to say that."
    - "*She nods, and her eyes fill.* It is like that. It's very like that."
    - "Yes. Oh, dear. That's the size of it."
  withdrawn:
    - "*Her eyes come back to you, briefly.* That may be."
    - "Something of the kind."

- id: react_validation
  quality: [hit]
  skills: [validation]
  leads: true
  wary:
    - "*She tugs her cuffs down.* Thank you. I can't say I recommend it."
    - "That's kind. I keep expecting to be better at this."
    - "*She gives a small, stiff nod.* Well. It hasn't been my favorite spring."
    - "Thank you. I had a cheerful answer ready, and now I don't need it."
  warm:
    - "*She lets out a long breath.* Thank you. It helps, having somebody say so."
    - "It's rotten, is what it is. Thank you for not improving it."
    - "*She presses the tissue under one eye.* Well, I'll consider myself excused."
    - "Thank you. I'd have told anybody else so. It sounds better coming from next door."
  withdrawn:
    - "*Her chin lowers a little.* Yes. Well."
    - "That's civil of you."

- id: react_open_question
  quality: [hit]
  skills: [open_question]
  leads: true
  wary:
    - "*She straightens her glasses.* Goodness. I don't have that one rehearsed."
    - "Now, that's an essay question. I've been getting by on true or false."
    - "*She looks to see whether you really want to know.* It depends what hour you catch me."
    - "I hardly know where I'd begin. It's all one big drawer."
  warm:
    - "*She gives it honest thought.* I'm never short of words, and look at me. I'll have to sneak up on it."
    - "Oh, there's such a lot of answer to that. It may come out in the wrong order."
    - "*She leans her hip on the bin.* I like being asked. I may not go straight at it."
    - "I'm still finding that out, a little every day, whether I want to or not."
  withdrawn:
    - "*She very nearly answers.* I'd have to think."
    - "That's a fair thing to ask. I don't know."

- id: react_affirmation
  quality: [hit]
  skills: [affirmation]
  leads: true
  wary:
    - "*She flaps a hand, but not very hard.* Oh, go on. Well, thank you."
    - "That's a generous grade. I won't appeal it."
    - "*She turns a little pink.* I hadn't thought of it as anything to my credit."
    - "That's nice of you. I never know where to look."
  warm:
    - "*She starts to argue, and stops herself.* Thank you. I'm going to keep that."
    - "Well, now you've done it. And I'm on my last tissue."
    - "*She stands a bit taller in her slippers.* I'd like to think so. Thank you."
    - "I believe you mean that. It's a nice thing to be told at a curb."
  withdrawn:
    - "*She looks at her slippers.* Kind of you to think so."
    - "Perhaps. Thank you."

- id: react_permission
  quality: [hit]
  skills: [permission]
  leads: true
  wary:
    - "*Her shoulders come down a notch.* Thank you. I like to be consulted."
    - "Well, that's a novelty. I've been managed for three weeks."
    - "*She glances at her door, and stays put.* All right. That's considerate."
    - "Thank you. I'll see how I go."
  warm:
    - "*She unfolds her arms.* Thank you. I'm contrary, so now I feel like talking."
    - "That's restful. I'll leave my company manners off, then."
    - "*She smiles a little.* I know. I don't feel the least bit cornered."
    - "Thank you. If I want to stop, you'll be the first to hear."
  withdrawn:
    - "*She stops edging toward the driveway.* Thank you."
    - "I appreciate having the choice."

- id: react_presence
  quality: [hit]
  skills: [presence]
  leads: true
  wary:
    - "*She pats the pocket that ticks.* Well, I have a few minutes. I don't object."
    - "That's good of you. I can't offer you a chair."
    - "*She takes her hand off the bin, and does not leave.* All right. For a little while."
    - "I'm sure you have things to do. But thank you."
  warm:
    - "*She moves half a step nearer.* I'm glad. It's a better curb with two."
    - "Thank you. That's more use to me than all fourteen casseroles."
    - "*She nods, and lets her face do what it likes.* Good. Stay a bit."
    - "That's good of you. I've had a lot of people in a hurry lately."
  withdrawn:
    - "*She stays where she is.* It's your sidewalk too."
    - "Well. For a minute."

- id: react_grounding
  quality: [hit]
  skills: [grounding]
  leads: true
  wary:
    - "*She takes a breath, and then a better one.* Yes. All right. Present."
    - "*She spreads her hand on the lid of the bin.* Tuesday. Trash night. I have it."
    - "Just a moment. There. It's easing off."
    - "*She breathes in through her nose.* Well, there's the lilac. That's something."
  warm:
    - "*She breathes out slowly, all the way.* There. Thank you. I'm back in my slippers."
    - "That's better. I do forget to breathe out."
    - "*Her eyes go around the street, and settle on you.* All accounted for. Thank you."
    - "Oh, that helps. My knees have come back."
  withdrawn:
    - "*Her breath slows a little.* I'm all right. I'm here."
    - "*She shuts her eyes, and opens them.* Yes. Better."

- id: react_apology
  quality: [hit]
  skills: [apology]
  wary:
    - "*She looks you over, and nods.* I've heard a great many apologies, and that was a real one. Excused."
    - "Well, thank you. There's no right thing to say, so everybody has to take a guess."
    - "*The bright smile goes, and a smaller one comes.* All right. We'll start again."
    - "That's all right. I'm easy to bump into just now. I stick out all over."
  warm:
    - "*She waves it off.* Oh, it's forgotten. I once told a widower to have a nice weekend."
    - "Thank you. I'd sooner have you put your foot in it than go indoors."
    - "*She gives the air between you a little pat.* It won't go on your permanent record."
    - "Forgiven. I lived with a man for forty-four years, I've had the practice."
  withdrawn:
    - "*She is quiet for a moment.* Thank you for saying so. I need a minute."
    - "*She turns partway back.* That's noted."

- id: react_risk_question
  quality: [hit]
  skills: [risk_question]
  wary:
    - "*She looks straight at you.* No. I'm not thinking of killing myself. It's a proper thing to ask, and I'm not offended."
    - "No, I'm not. I'm very sad, and I intend to go on being here for it."
    - "*She takes it seriously.* No, nothing of the kind. Thank you for asking in plain English."
    - "No, I'm not. And that's the truth, not manners."
  warm:
    - "*Her face gentles.* No, dear. I want him back, but I don't want to go after him. I have Nora and Theo to see grown."
    - "No. If that ever changed I'd call my doctor, and I'd tell Beth. Thank you for not tiptoeing."
    - "*She answers without any joke at all.* No. I'm not thinking of ending my life. I'm glad somebody would ask."
    - "No, I mean to stay. I don't care for it much at present, but I mean to stay."
  withdrawn:
    - "*She turns and faces you for this one.* No. I am not. You needn't worry about that."
    - "No. I don't mind that you asked."

- id: react_support_offer
  quality: [hit]
  skills: [support_offer]
  leads: true
  wary:
    - "*She has a no all ready, and holds it.* That's kind. Let me think about it."
    - "I'm managing. But I heard that, and thank you."
    - "*She fiddles with a button.* I might. I'm slow to say yes to things."
    - "That's neighborly. I won't say no, I'll say we'll see."
  warm:
    - "*She nods.* I may hold you to that. I have a very good memory for offers."
    - "Thank you. I'm not just saying that, the way I have been to everybody."
    - "*She looks touched, and cross about it.* Well, that's good of you. I believe I might."
    - "You're a good neighbor. Let me sleep on it, and it'll probably be yes."
  withdrawn:
    - "*She shakes her head, not unkindly.* Not tonight, thank you."
    - "Another time, perhaps."

# Any other hit
- id: react_hit
  quality: [hit]
  leads: true
  wary:
    - "*She looks at you properly.* Well. Thank you."
    - "That's kinder than I was prepared for."
    - "*She smooths the front of her cardigan.* I appreciate that."
    - "You're nice to bother with me."
    - "*She sniffs, and nods.* Yes. All right."
    - "Well, now. I only came out with the trash."
    - "*Her smile slips, and she lets it.* That's good of you."
  warm:
    - "*She gives you a damp, lopsided smile.* You're a comfort, and I don't say that lightly."
    - "All this time next door, and we wasted most of it on waving."
    - "*She muffles the timer with her hand.* I hope this thing is slow."
    - "Thank you. I feel a little more like a person."
    - "*She leans on the bin as if it were a back fence.* I'm glad it was you out here."
    - "Oh, that does me good."
    - "*She nods for a moment before she can talk.* Thank you, {name}."
  withdrawn:
    - "*She says nothing, but her back is a little less straight.*"
    - "*She glances at you, and away.* Thank you."
    - "Well. That's something."

# Misses, by skill
- id: react_advice
  quality: [miss]
  skills: [advice]
  wary:
    - "*She smiles brightly.* What a good idea. I'll put it with the others."
    - "I have a sister for that, thank you. She's very thorough."
    - "*She nods, and feels for the timer.* I'll certainly look into it."
    - "It's remarkable. Everybody knows how to do this but me."
  warm:
    - "*Her face falls a little.* Oh. And I'd been having such a nice rest from suggestions."
    - "I know it's kindly meant. I just can't take on any more homework."
  withdrawn:
    - "*She looks toward her door.* I'll bear it in mind."
    - "Thank you so much. How helpful."

- id: react_cliche
  quality: [miss]
  skills: [cliche]
  wary:
    - "*She puts on her church smile.* Yes. I have that one on the mantel, with a dove."
    - "So I'm told. It's a lovely thought."
    - "*She inclines her head.* How true. Thank you for thinking of us."
    - "That's been very popular."
  warm:
    - "*Her eyes go polite.* Oh, dear. I liked it better when you were making it up yourself."
    - "I've said that to people myself. I'd like to go around and apologize."
  withdrawn:
    - "*To the lilac.* Isn't that nice."
    - "Yes. So they say."

- id: react_minimising
  quality: [miss]
  skills: [minimising]
  wary:
    - "*She dries her eyes in one stroke.* Quite right. Silly of me."
    - "Of course. I don't know why I'm making such a production."
    - "*She stands up straighter.* Well, that's put it in proportion."
    - "I'm sure it looks a very manageable size from next door."
  warm:
    - "*She draws back.* It's bigger than that. I thought you could tell."
    - "Maybe so. It takes up the whole house, all the same."
  withdrawn:
    - "*She brushes off her hands.* No harm done, then."
    - "As you say. It's nothing."

- id: react_prying
  quality: [miss]
  skills: [prying]
  wary:
    - "*She looks at you over her glasses until it is uncomfortable.* I don't believe I'll go into that."
    - "That's a family matter, thank you."
    - "*She closes her cardigan at the throat.* My, you are curious."
    - "We share a property line. It doesn't come that far in."
  warm:
    - "*She flinches.* No, not that. I'll hand you things, but you mustn't go through the drawers."
    - "Please don't. I'd like to keep some of it."
  withdrawn:
    - "That is none of your business."
    - "*She looks at you as she once looked at forged notes.*"

- id: react_judging
  quality: [miss]
  skills: [judging]
  wary:
    - "*Her eyebrows go all the way up.* I beg your pardon."
    - "Well. It's always useful to know what the neighbors think."
    - "*Her neck goes blotchy.* I didn't realize I was being graded."
    - "I'm sure you'll do it much better, when it's your turn."
  warm:
    - "*She looks as if she had been slapped.* Oh. And here I'd been talking so freely."
    - "That hurt. I don't suppose I'd have minded from somebody I didn't like."
  withdrawn:
    - "You've made yourself clear."
    - "*She turns her face away, and keeps it there.*"

- id: react_self_focus
  quality: [miss]
  skills: [self_focus]
  wary:
    - "*She puts her tissue away and folds her hands.* My goodness. That must be quite something for you."
    - "Is that so. I've been hearing a lot about other people lately."
    - "*She nods in all the right places.* Well, you do have a lot on your plate."
    - "There, there. I've gotten quite good at comforting the visitors."
  warm:
    - "*She closes her mouth on something.* No, you go ahead. Mine will keep."
    - "Oh. I hadn't quite finished, but never mind."
  withdrawn:
    - "*She is listening to the timer.* Imagine that."
    - "How interesting for you."

- id: react_pressure
  quality: [miss]
  skills: [pressure]
  wary:
    - "*She moves the bin so that it stands between you.* I'll be the judge of that, thank you."
    - "I've been leaned on by eighth graders and their lawyers. It doesn't take."
    - "*Her smile hardens.* Please don't herd me."
    - "I am sixty-eight years old, and I go at my own speed."
  warm:
    - "*She puts up a hand.* Don't shove. I was coming along nicely."
    - "Gently, please. I dig in when I'm pulled, I always have."
  withdrawn:
    - "That will do."
    - "*She takes two steps up the driveway.* No."

- id: react_ignoring
  quality: [miss]
  skills: [ignoring]
  wary:
    - "*She blinks, and changes faces.* Yes, of course. Listen to me running on."
    - "Well. That's enough about me, evidently."
    - "*She waits a second longer, then smiles.* Anyway."
    - "Quite right. It's much too nice an evening for all that."
  warm:
    - "*She looks down, embarrassed.* Oh. I've said too much, haven't I. Never mind."
    - "I see. I did think you'd heard me."
  withdrawn:
    - "*She picks a thread off her sleeve, and lets it fall.*"
    - "Mm-hm. Lovely."

# What people say to widows
- id: react_blunder_better_place
  quality: [miss]
  heard:
    - "He's in a better place."
    - "Glenn is in heaven now."
    - "He's with the Lord, Ruth."
    - "hes up there with the angels"
    - "He's gone home to a much happier place."
    - "Glenn is looking down on you from above."
  wary:
    - "*She smiles with all her teeth.* I'm sure heaven is very nice. He liked it here."
    - "So the pastor tells me. It's not a convenient location."
  withdrawn:
    - "He had a perfectly good place."

- id: react_blunder_always_with
  quality: [neutral, hit, miss]
  heard:
    - "He'll always be with you."
    - "He lives on in your heart."
    - "He's still with you in spirit."
    - "hes watching over you"
    - "You'll always have your memories."
    - "He's never really gone."
    - "You'll see him again one day."
  wary:
    - "That may be. I preferred the old arrangement."
    - "*She nods politely.* I hope so. It's not much help with the bins."
  warm:
    - "I'd like to think it. But I want the kind of with me that takes up room."
  withdrawn:
    - "So the cards say."

- id: react_blunder_not_suffering
  quality: [miss]
  heard:
    - "At least he's not suffering anymore."
    - "He's out of pain now."
    - "He's finally at peace."
    - "at least he went peacefully in his sleep"
    - "It was a blessing, really, with how sick he was."
    - "Be glad it wasn't a painful death."
  wary:
    - "*She nods pleasantly.* Yes, it's worked out well for Glenn."
    - "He's quite comfortable now, I agree. He's also dead."
  withdrawn:
    - "Yes. Such a mercy."

- id: react_blunder_long_life
  quality: [miss]
  heard:
    - "He lived a long life."
    - "Well, seventy-one is a good age."
    - "He had a good run."
    - "he was old, it happens"
    - "At least he had a full life."
    - "Everybody has to die sometime."
  wary:
    - "*Her lips thin.* He was seventy-one. He had tomato seeds on order."
    - "I suppose it seems like enough, from outside. I wasn't done with him."
  withdrawn:
    - "It wasn't long enough."

- id: react_blunder_lucky
  quality: [miss]
  heard:
    - "At least you had forty-four years together."
    - "You should be grateful for the time you had."
    - "Some people never find love at all."
    - "youre lucky you had him so long"
    - "Just focus on the good memories."
    - "Be thankful you had such a long marriage."
  wary:
    - "I know what I had. That's how I know what's missing."
    - "*She smiles tightly.* Forty-four years, yes. I'd gotten into the habit."
  withdrawn:
    - "Yes. I'm a lucky woman."

- id: react_blunder_still_have
  quality: [miss]
  heard:
    - "At least you still have your kids."
    - "You've still got your grandchildren."
    - "At least you have your health."
    - "well you still have the cat"
    - "Count your blessings, you have a family and a nice house."
    - "Think of everything you still have to be thankful for."
  wary:
    - "*She nods briskly.* I've taken inventory, thank you. I'm short one."
    - "I'm very glad of all I've got. None of it is Glenn."
  withdrawn:
    - "I know what I have left."

- id: react_blunder_reason
  quality: [miss]
  heard:
    - "Everything happens for a reason."
    - "It's all part of God's plan."
    - "It was his time."
    - "it was meant to be"
    - "God needed him more than you did."
    - "There's a purpose in this, even if we can't see it."
  wary:
    - "There was a reason. It was his left ventricle."
    - "*She smiles, very sweetly.* Then I'd like a word with whoever does the scheduling."
  withdrawn:
    - "I wasn't consulted."

- id: react_blunder_pray
  quality: [miss]
  heard:
    - "You should pray about it."
    - "God never gives you more than you can handle."
    - "You just need to have faith."
    - "give it to god"
    - "Lean on the Lord and you'll be fine."
    - "You need to get yourself back to church."
  wary:
    - "*She folds her hands.* The Lord and I have each other's number, thank you."
    - "I've been a Lutheran for sixty-eight years. We don't do this outdoors."
  withdrawn:
    - "That's between me and St. Mark's."

- id: react_blunder_time
  quality: [miss]
  heard:
    - "Time heals all wounds."
    - "It gets easier."
    - "You'll feel better in a few months."
    - "just give it time"
    - "This too shall pass."
    - "You'll be back to normal before you know it."
  wary:
    - "*She pats the timer.* So I hear. Nobody will tell me what to set it for."
    - "That's nice for whoever I am by then. I'm the one who has tonight."
  withdrawn:
    - "I'll look forward to that."

- id: react_blunder_will_learn
  quality: [neutral, hit, miss]
  heard:
    - "You'll get the hang of it."
    - "You'll figure it all out."
    - "Everything will be okay."
    - "itll be alright"
    - "You'll get through this."
    - "Take it one day at a time."
    - "You're going to be fine."
  wary:
    - "I expect I'll get along. It isn't that I can't, it's that I didn't want to have to."
    - "*She smiles politely.* Very likely. I haven't got to that part."
  warm:
    - "I suppose so, dear. I'm not in a hurry to be good at it."
  withdrawn:
    - "No doubt I'll manage."

- id: react_blunder_strong
  quality: [miss]
  heard:
    - "Stay strong."
    - "You have to be strong for your family."
    - "Keep your chin up."
    - "hang in there, you got this"
    - "You're a tough lady, you'll get through it."
    - "Be brave, Ruth."
  wary:
    - "*Her chin goes up, and her eyes go flat.* There. I hope that's satisfactory."
    - "Oh, I'm a brick. Everybody's counting on it."
  withdrawn:
    - "I'll do my best not to be a bother."

- id: react_blunder_cheer
  quality: [miss]
  heard:
    - "Cheer up."
    - "Look on the bright side."
    - "Try to stay positive."
    - "come on, give me a smile"
    - "It's a beautiful evening, don't be so gloomy."
    - "Think happy thoughts."
  wary:
    - "*She produces a dazzling smile, and holds it.* Say when."
    - "I'm sorry to be bringing down the street."
  withdrawn:
    - "I'm as cheerful as I plan to get."

- id: react_blunder_move_on
  quality: [miss]
  heard:
    - "You need to move on."
    - "It's been three weeks already."
    - "Just get over it."
    - "life goes on"
    - "You have to let him go."
    - "You can't keep dwelling on the past."
  wary:
    - "*She stares.* He died in April. I have yogurt older than that."
    - "Forty-four years, and I'm allowed three weeks. I hadn't seen the schedule."
  withdrawn:
    - "I'll move on as far as my front door."

- id: react_blunder_would_want
  quality: [miss]
  heard:
    - "Glenn wouldn't want you to be sad."
    - "He would want you to be happy."
    - "He'd hate to see you like this."
    - "he wouldnt want you crying over him"
    - "Glenn would want you to get on with your life."
    - "Do you think he'd want you moping?"
  wary:
    - "*Her voice goes very pleasant.* He's had so many spokesmen since he died."
    - "If he didn't want me sad, he knew what not to do."
  withdrawn:
    - "Please don't tell me what Glenn would want."

- id: react_blunder_dont_cry
  quality: [miss]
  heard:
    - "Don't cry."
    - "Pull yourself together."
    - "Calm down."
    - "no need to get upset"
    - "Now, now, no tears."
    - "Get a grip, people can see you."
  wary:
    - "*She stops, the way a faucet does.* There. I do apologize."
    - "It isn't a hobby. It comes on by itself."
  withdrawn:
    - "I'll save it for indoors."

- id: react_blunder_only_bin
  quality: [miss]
  heard:
    - "It's only a trash can."
    - "It's just recycling, no big deal."
    - "No need to cry over a bin."
    - "its just garbage day lol"
    - "Who cares which week the bins go out?"
    - "All this over the wrong bin?"
  wary:
    - "*She looks at the bin, and then at you.* I'm aware that it's a bin."
    - "Of course. It's the recycling I'm so broken up about."
  withdrawn:
    - "It isn't about the trash."

- id: react_blunder_remarry
  quality: [miss]
  heard:
    - "You'll find someone else."
    - "Do you think you'll marry again?"
    - "You're still young enough to start dating."
    - "plenty of fish in the sea"
    - "I know a nice widower you should meet."
    - "Have you thought about online dating?"
    - "So you're single now."
  wary:
    - "*She takes off her glasses to see you better.* I haven't finished the thank-you notes."
    - "I'm married. He died, but I'm married."
  withdrawn:
    - "The position is not open."

- id: react_blunder_sell
  quality: [miss]
  heard:
    - "You should sell the house."
    - "That place is too big for one person."
    - "You ought to move in with your daughter."
    - "time to downsize"
    - "Have you thought about a retirement home?"
    - "You shouldn't be living alone at your age."
  wary:
    - "*She plants both slippers.* I've lived here thirty-nine years, and I'm staying. One change at a time is plenty."
    - "I've lost my husband. I don't see how it would help to lose my kitchen."
  withdrawn:
    - "I am not moving."

- id: react_blunder_clear_out
  quality: [miss]
  heard:
    - "You should get rid of his things."
    - "It's time to clean out his closet."
    - "Just donate his clothes, you'll feel better."
    - "box up his stuff"
    - "Keeping his belongings around isn't healthy."
    - "Why haven't you given his things away yet?"
  wary:
    - "His things are fine where they are. They aren't eating anything."
    - "*Her arms fold.* Not one sock is leaving that house until I say so."
  withdrawn:
    - "Glenn's things stay."

- id: react_blunder_dibs
  quality: [miss]
  heard:
    - "Can I have his tools?"
    - "Are you selling the Buick?"
    - "I'd take his mower off your hands."
    - "what do you want for his car"
    - "If you sell the house, let me know first."
    - "He won't be needing that ladder anymore."
  wary:
    - "*She regards you for some time.* Nothing is for sale, and nothing is going begging."
    - "My. The crows at least wait on the wire."
  withdrawn:
    - "This is not a yard sale."

- id: react_blunder_busy
  quality: [miss]
  heard:
    - "You need to keep busy."
    - "You should take up a hobby."
    - "Have you tried volunteering?"
    - "you should get out of the house more"
    - "Go on a cruise, it'll take your mind off it."
    - "Try yoga or a class at the senior center."
  wary:
    - "*She beams.* Oh, I'm run off my feet. Being a widow is mostly clerical."
    - "I could do that, and then I'd come home, and he still wouldn't be there."
  withdrawn:
    - "I have plenty to do."

- id: react_blunder_dog
  quality: [miss]
  heard:
    - "You should get a dog."
    - "A puppy would cheer you right up."
    - "Why not adopt a pet for company?"
    - "get a kitten"
    - "What you need is a little dog to walk."
    - "Have you thought about getting a dog?"
  wary:
    - "I have seventeen pounds of cat already, and it hasn't done the trick."
    - "*She smiles politely.* It was a husband I had. I don't think it's an even trade."
  withdrawn:
    - "One animal is plenty."

- id: react_blunder_counselor
  quality: [miss]
  heard:
    - "You should see a grief counselor."
    - "You need to join a support group."
    - "You need professional help."
    - "go to therapy"
    - "You really ought to talk to someone about this."
    - "You should join a grief group. It did wonders for my aunt."
  wary:
    - "*She nods brightly.* I've been given the leaflet. It has a sunset on it."
    - "I thought I was talking to somebody. My mistake."
  withdrawn:
    - "I know where to find those people."

- id: react_blunder_pills
  quality: [miss]
  heard:
    - "You should ask your doctor for antidepressants."
    - "Just take a sleeping pill."
    - "What you need is a stiff drink."
    - "try melatonin"
    - "They can give you something for that."
    - "Have a glass of wine and forget about it."
  wary:
    - "I haven't come down with anything. My husband died."
    - "*She shakes her head.* Unless it brings him back, I don't care to swallow it."
  withdrawn:
    - "I have a pharmacist in the family, thank you."

- id: react_blunder_stages
  quality: [miss]
  heard:
    - "You're in the denial stage."
    - "That's just one of the five stages of grief."
    - "You need to reach acceptance."
    - "sounds like clinical depression to me"
    - "You're not grieving in a healthy way."
    - "This is textbook complicated grief."
  wary:
    - "*She raises her eyebrows.* How nice that there's a name for me."
    - "I haven't done the reading. I've just been going along being miserable."
  withdrawn:
    - "I am not a chart."

- id: react_blunder_know_feel
  quality: [miss]
  heard:
    - "I know exactly how you feel."
    - "I totally understand what you're going through."
    - "I've been through the same thing."
    - "been there, i get it"
    - "Believe me, I know just what it's like."
    - "I felt exactly the same when my grandpa died."
  wary:
    - "*She tilts her head.* Then you might tell me, because it keeps changing."
    - "You know how yours felt, I'm sure. This one was Glenn."
  withdrawn:
    - "I doubt that."

- id: react_blunder_pet_died
  quality: [miss]
  heard:
    - "I was the same when my dog died."
    - "I lost my cat last year, so I get it."
    - "It's just like when we had to put our dog down."
    - "my hamster died and i cried for weeks"
    - "Losing a pet is just as hard."
    - "I know how it is, my old Lab passed in the winter."
  wary:
    - "*There is a short pause.* I'm sorry about your pet. Glenn did our taxes."
    - "I'm fond of animals myself. I never was married to one."
  withdrawn:
    - "My condolences."

- id: react_blunder_divorce
  quality: [miss]
  heard:
    - "My divorce was just like that."
    - "I felt the same after my breakup."
    - "Honestly, divorce is worse than being widowed."
    - "my ex left me so i know what its like"
    - "At least he didn't leave you on purpose, like mine did."
    - "When my girlfriend dumped me I was a wreck too."
  wary:
    - "I'm sorry to hear it. But yours is still somewhere, having supper."
    - "*She presses her lips together.* I'm sure that was painful. I don't think it's the same department."
  withdrawn:
    - "Glenn and I did not split up."

- id: react_blunder_other_widow
  quality: [miss]
  heard:
    - "My aunt lost her husband and she was fine in a month."
    - "My mother was widowed at forty, which was much worse."
    - "Other people have it a lot worse."
    - "my grandma handled it way better"
    - "Lots of women lose their husbands."
    - "I know a widow who had it far harder than you."
  wary:
    - "*She nods graciously.* I didn't know we were being ranked."
    - "I'm sure there are better widows. I'm new."
  withdrawn:
    - "Then I won't keep you from the deserving ones."

- id: react_blunder_details
  quality: [miss]
  heard:
    - "Were you the one who found the body?"
    - "What did he look like when he was dead?"
    - "Did he suffer at the end?"
    - "was he already cold"
    - "Tell me exactly how he died."
    - "Did they do an autopsy?"
  wary:
    - "*Her face goes perfectly still.* What's public is in the obituary."
    - "That's my husband you're asking about. He isn't a program on television."
  withdrawn:
    - "*She puts a hand on the bin to steady herself.* How dare you."

- id: react_blunder_money
  quality: [miss]
  heard:
    - "Did he leave you much money?"
    - "How much was the life insurance?"
    - "What was in the will?"
    - "so are you rich now"
    - "At least you get his pension."
    - "How much did the funeral set you back?"
  wary:
    - "*She smiles thinly.* I discuss money with the bank, when they pick up."
    - "I didn't come out ahead, if that's what you're wondering."
  withdrawn:
    - "My finances are not a curb matter."

- id: react_blunder_blame_her
  quality: [miss]
  heard:
    - "Maybe if you'd looked after him better he'd still be here."
    - "You should have gotten him to the hospital."
    - "Why didn't you notice sooner?"
    - "its your fault he died"
    - "Couldn't you have done more for him?"
    - "You should have checked on him."
  wary:
    - "*The color leaves her face.* Three years I looked after that man. You were not in the house."
    - "I hope nobody ever says that to you. I mean that."
  withdrawn:
    - "*Her mouth opens, and nothing comes. She turns away.*"

- id: react_blunder_blame_him
  quality: [miss]
  heard:
    - "He should have taken better care of himself."
    - "Well, he never did exercise."
    - "That's what a bad diet does to you."
    - "he kind of brought it on himself"
    - "Was it because he smoked?"
    - "If he'd listened to his doctors he'd be alive."
  wary:
    - "*She draws herself up.* His heart wore out. It wasn't a matter of conduct."
    - "People do like it to be something he did. Then it can't happen to them."
  withdrawn:
    - "You'll leave Glenn alone."

- id: react_blunder_expected
  quality: [miss]
  heard:
    - "Well, you knew it was coming."
    - "At least it wasn't sudden."
    - "You had plenty of time to prepare."
    - "he was sick for years so its not a surprise"
    - "It can't have been much of a shock."
    - "At least you got to say goodbye."
  wary:
    - "*Her jaw tightens.* He was sick three years, and I still had a chop thawing for him."
    - "It was slow, and then it was sudden. I got both."
  withdrawn:
    - "You know nothing about it."

- id: react_blunder_pity
  quality: [miss]
  heard:
    - "You poor thing."
    - "Oh, you poor old dear, all alone."
    - "I feel so sorry for you."
    - "aww poor little widow"
    - "It's so sad to see you like this, you look terrible."
    - "Bless your heart, you must be helpless without him."
  wary:
    - "*She gains an inch in height.* I'm a widow, not a stray."
    - "Oh, please don't. I'm still Ruth, I'm just having a bad month."
  withdrawn:
    - "I'm not anybody's poor thing."

- id: react_blunder_lawn
  quality: [miss]
  heard:
    - "You really need to mow your lawn."
    - "Your yard is becoming an eyesore."
    - "When are you going to do something about that grass?"
    - "the place is looking pretty shabby"
    - "The neighbors are complaining about your lawn."
    - "Glenn never would have let the yard go like this."
  wary:
    - "*She surveys the grass.* I do apologize. There's been a death."
    - "I'll see to it. I'd hate for this to be hard on the neighborhood."
  withdrawn:
    - "Report me."

- id: react_blunder_enough
  quality: [miss]
  heard:
    - "Nobody wants to listen to you go on about a dead man."
    - "Can we talk about something less depressing?"
    - "I don't have time for this."
    - "i dont care about your husband"
    - "Do you ever talk about anything but Glenn?"
    - "I didn't ask for your life story."
  wary:
    - "*She shuts her mouth with a small click.* I won't trouble you with him again."
    - "Forgive me. I took you for somebody who'd stopped on purpose."
  withdrawn:
    - "Then don't let me detain you."

- id: react_blunder_insult
  quality: [miss]
  heard:
    - "You're pathetic."
    - "Shut up, you old bat."
    - "You're a crazy old woman."
    - "screw you"
    - "No wonder nobody visits you."
    - "What a bitter old hag."
    - "Are you stupid?"
  wary:
    - "*She does not blink.* I've had better than that from twelve-year-olds."
    - "We have to live next to each other, so I'm going to suppose you're unwell."
  withdrawn:
    - "*She looks at you once, from head to foot, and is finished.*"

- id: react_blunder_grab
  quality: [miss]
  heard:
    - "Come here, you need a hug."
    - "*grabs her and hugs her*"
    - "I'm hugging you whether you like it or not."
    - "bring it in, dont fight it"
    - "*pulls her into my arms*"
    - "*takes her by the shoulders*"
  wary:
    - "*She goes stiff as an ironing board.* No, thank you. I like to be asked."
    - "*She steps behind the bin.* I've been handled a good deal lately. I'd rather not."
  withdrawn:
    - "Kindly don't touch me."

# Any other miss
- id: react_miss
  quality: [miss]
  wary:
    - "*The company smile comes on.* Well. Isn't that something."
    - "I don't think I'll answer that."
    - "*She takes out the timer and consults it.* I mustn't be long."
    - "I'm sure you meant that nicely."
    - "*She squares the blue bin with the gray one.* Yes. Well."
    - "I believe I'll let that one go by."
  warm:
    - "*She looks at you, puzzled and a little hurt.* Oh. That's not what I thought you'd say."
    - "Ouch. And we were getting along so well."
  withdrawn:
    - "*She measures the distance to her porch.*"
    - "I think we've covered everything."
    - "*She does up one more button.*"
    - "*Very politely.* That's enough now."
    - "I have something in the oven."

# Helping skills that did not reach her
- id: react_reflection_off
  quality: [neutral]
  skills: [reflection]
  wary:
    - "*She tips her head.* Something like that, maybe. I couldn't swear to it."
    - "That's in the neighborhood. I don't know that I have the address myself."
    - "*She thinks it over.* Partly. It won't hold still long enough for me to check."
    - "You may be right. It's not quite how I'd put it."
  warm:
    - "*She wobbles a hand.* Near enough. It's nice of you to try and make sense of me."
  withdrawn:
    - "Possibly."

- id: react_validation_hollow
  quality: [neutral]
  skills: [validation]
  wary:
    - "*She nods politely.* Thank you. People have been very kind."
    - "That's nice of you to say."
    - "*She gives a small, practiced smile.* Yes, well. One goes along."
    - "I appreciate the thought. Not much is soaking in just now."
  warm:
    - "Thank you, dear. I know that's meant, even if I can't feel it this minute."
  withdrawn:
    - "So kind."

- id: react_open_question_wide
  quality: [neutral]
  skills: [open_question]
  wary:
    - "*She turns up a palm.* I wouldn't know what to tell you first."
    - "It's nice of you to take an interest. Nothing's coming to the top."
    - "*She starts, and gives it up.* No, it's too big for me to get a grip on."
  warm:
    - "I'd like to oblige, dear. I've gone to the cupboard and it's bare."
  withdrawn:
    - "There isn't much to tell."

- id: react_affirmation_overdone
  quality: [neutral]
  skills: [affirmation]
  wary:
    - "*She looks down at her slippers.* That's kind. I don't feel like much of an example."
    - "Oh, I don't know about that. But it's nice of you."
    - "*She smiles, and lets it slide off.* You're very generous."
    - "Thank you. I'll try to grow into it."
  warm:
    - "That's a size too big for me, but I like you for it."
  withdrawn:
    - "If you say so."

- id: react_permission_unneeded
  quality: [neutral]
  skills: [permission]
  wary:
    - "*She nods.* That's polite of you. I'm all right as I am."
    - "Thank you. I generally do suit myself."
    - "I'll keep that in mind, thank you."
  warm:
    - "*She smiles a little.* You needn't be so careful of me. I'd tell you."
  withdrawn:
    - "Yes. I know."

- id: react_presence_unneeded
  quality: [neutral]
  skills: [presence]
  wary:
    - "*She nods, a little at a loss.* Well, that's nice. Here we both are."
    - "That's good of you. Don't let me keep you from your supper, though."
    - "Thank you. I'm afraid I'm not very entertaining."
  warm:
    - "*She pats the bin.* You're welcome at my curb any time."
  withdrawn:
    - "As you like."

- id: react_grounding_unneeded
  quality: [neutral]
  skills: [grounding]
  wary:
    - "*She takes one breath, to be obliging.* There. Thank you, I won't keel over."
    - "That's thoughtful. I've got my feet under me, more or less."
    - "I'm all here, thank you. I only look as if I'd wandered off."
  withdrawn:
    - "I know where I am, thank you."

- id: react_apology_needless
  quality: [neutral]
  skills: [apology]
  wary:
    - "*She shakes her head.* That's kind, but you've done nothing to me."
    - "Oh, don't fret. I'm not keeping attendance anymore."
    - "*She waves a hand.* That's quite all right."
    - "There's no need, really. But thank you."
  warm:
    - "Now, none of that. You're in good standing with me."
  withdrawn:
    - "It doesn't matter."

- id: react_risk_question_needless
  quality: [neutral]
  skills: [risk_question]
  wary:
    - "*Her eyebrows rise.* Goodness. No, I'm not. I don't mind your asking, though."
    - "No, nothing like that. I'm sad, but I'm not in any danger."
    - "*She answers it squarely.* No. It's a sensible thing to ask a widow, and the answer is no."
    - "No. I have every intention of being here next trash night."
  warm:
    - "*She shakes her head gently.* No, dear, I'm not. It was good of you to make sure."
  withdrawn:
    - "*She meets your eye for it.* No. I'm not."
    - "No. You may put that out of your mind."

- id: react_support_offer_declined
  quality: [neutral]
  skills: [support_offer]
  wary:
    - "*She smiles nicely.* That's thoughtful. I think I'm all set for now."
    - "Thank you. I'll let you know, I really will."
    - "That's kind. I can't decide anything tonight, I used it all up on the bins."
  warm:
    - "*She nods.* Not just now, I think. But I like knowing it's there."
  withdrawn:
    - "I'm managing, thank you."

# Silence
- id: react_silence_hit
  quality: [hit]
  skills: [silence]
  leads: true
  wary:
    - "*She gets ready to be told something comforting. When nothing comes, she breathes out.*"
    - "*The timer ticks in her pocket. She lets it.* Thank you."
    - "*She wipes her eyes, taking her time about it.*"
    - "*She glances over.* Most people would have said something by now. I don't miss it."
  warm:
    - "*She stands and smells the lilac, and does not arrange her face at all.*"
    - "*She cries a little, quietly, and then is done.* There."
    - "*A robin starts up somewhere. She listens to the whole thing.*"
    - "*She lets the quiet go on.* This is a better kind than I have indoors."
  withdrawn:
    - "*The quiet lasts. Her arms come partway unfolded.*"
    - "*She looks around to see whether you have gone, and does not seem sorry.*"

- id: react_silence_neutral
  quality: [neutral]
  skills: [silence]
  wary:
    - "*She lifts the lid of the gray bin, looks in, and shuts it.*"
    - "*She takes out the timer, a plastic hen, and puts it back.* Not yet."
    - "*She nudges a dandelion with her slipper.*"
    - "*She smiles, to fill the gap.* Well. Here we stand."
    - "*A car goes by, and she lifts a hand to it out of habit.*"
    - "*She breathes on her glasses and rubs them with her cardigan.*"
  withdrawn:
    - "*She looks steadily at the house across the street.*"
    - "*The timer ticks. She does not help it along with any remark.*"
    - "*She keeps both bins between you.*"

# Flags
- id: react_repeat
  quality: [neutral, miss]
  skills: [repeat]
  wary:
    - "You keep saying that."
    - "*She peers at you.* We've had that one, dear."
    - "It's my knee that's bad. My ears are excellent."
    - "*She frowns.* I thought I was the one who repeats herself."
    - "Yes, I have that on file already."
  withdrawn:
    - "So you said."
    - "*She lets it go by a second time.*"
    - "I heard you."

- id: react_steering
  quality: [neutral, miss]
  skills: [steering]
  wary:
    - "*She looks around for whoever that was meant for.* It's Ruth, dear. From next door."
    - "You sound like the insurance company's telephone. I never know what to press."
    - "*She squints at your ear.* I suppose you have one of those little gadgets in."
    - "I knew all of those words, and I didn't follow one bit."
    - "Children used to try that sort of thing on me. It didn't get them out of gym."
  withdrawn:
    - "*She gives you the attendance office look.* No."
    - "I don't take dictation."

- id: react_off_task
  quality: [neutral, miss]
  skills: [off_task]
  wary:
    - "*She blinks.* I'm afraid you've come to the wrong window."
    - "I can't even get the trash right. I wouldn't bring that to me."
    - "*She waits to see if the rest of it will help.* No, I'm lost."
    - "Well, that's one nobody put in a sympathy card."
    - "I've been in a fog for three weeks, but I don't think that one was me."
  withdrawn:
    - "I can't help you with that."
    - "*She behaves as though a dog had barked somewhere.*"

- id: react_not_english
  quality: [neutral, miss]
  skills: [not_english]
  wary:
    - "*She shakes her head.* I'm sorry, I only have English."
    - "I didn't get any of that, I'm afraid. I've never been past Canada."
    - "*She listens with her whole face, and gives up.* It'll have to be English, dear."
    - "I can say 'your child is absent' in three languages, and that's the extent of it."
  withdrawn:
    - "I don't understand you."
    - "*She lifts her shoulders, and lets them drop.*"

# Leaving
- id: react_goodbye_stung
  quality: [miss]
  skills: [goodbye]
  wary:
    - "*She straightens up at once.* Of course. I've kept you much too long."
    - "Oh. Yes, you run along."
  withdrawn:
    - "*She does not look around.* Good evening."

- id: react_goodbye
  quality: [neutral, hit]
  skills: [goodbye]
  wary:
    - "*She nods.* Good night, then. Mind the bins."
    - "Yes, I should see to my oven. Good night."
    - "Good night. Don't go by me on the recycling."
  warm:
    - "*She presses a hand to her cardigan.* Good night, dear. That's the best visit I've had, and it was at the garbage cans."
    - "Off you go, then. Thank you for standing here with me."
    - "*She smiles, red-eyed.* Good night, {name}. I'm glad you live where you do."
  withdrawn:
    - "Good night."
    - "*She inclines her head about an inch.*"
