# Condolences, kind remarks, offers and open questions that may come at any point.

# Condolences
- id: kindness_sorry_glenn
  leads: true
  heard:
    - "I'm so sorry about Glenn."
    - "I was really sad to hear that Glenn died."
    - "Oh, Ruth, I'm sorry Glenn is gone."
    - "so sorry that glenn passed away"
    - "I heard about Glenn, and I wanted to tell you how sorry I am."
    - "I'm very sorry that you lost Glenn."
  wary:
    - "*She nods quickly, several times.* Thank you. I can't get used to it."
    - "Thank you. I keep thinking there's been a mistake, and Glenn will catch it."
  warm:
    - "*Her eyes fill.* Thank you, dear. I'd gotten so used to him."
    - "Thank you. It's a great waste of a good Glenn."
  withdrawn:
    - "Thank you. It was good of you to mention it."

- id: kindness_sorry_loss
  leads: true
  heard:
    - "I'm sorry for your loss."
    - "My condolences."
    - "Please accept my deepest sympathy."
    - "sorry for ur loss"
    - "I'm so sorry about your husband."
    - "I was sorry to hear of your husband's passing."
    - "Please accept my condolences on behalf of my family."
    - "We were all so sorry to hear your sad news."
    - "You have our sympathy."
  wary:
    - "*She inclines her head, as she has learned to.* Thank you. That's kind."
    - "Thank you. I still look around to see who people mean."
  warm:
    - "Thank you, dear. I've heard it a great many times, and some of them get through."
  withdrawn:
    - "Thank you for your sympathy."

- id: kindness_oh_ruth
  leads: true
  heard:
    - "Oh, Ruth."
    - "Oh, Ruth, I'm so sorry."
    - "I'm so sorry."
    - "I'm really sorry to hear that."
    - "Oh, my dear."
    - "im sorry thats awful"
    - "aw im sorry"
    - "im so so sorry"
  wary:
    - "*She nods, with her mouth shut tight.* I know. Thank you."
    - "Yes. Well. It's good of you to stop."
    - "*She gets out her tissue again.* Thank you. It's been quite a month."
  warm:
    - "*Her chin goes.* Oh, I know, dear. I know."
    - "Thank you. That's all anybody can say, and you said it nicely."
  withdrawn:
    - "Yes. Thank you."

- id: kindness_thinking_of_you
  leads: true
  heard:
    - "I've been thinking about you."
    - "You've been on my mind a lot."
    - "You're in my thoughts, Ruth."
    - "been thinking of you lately"
    - "I've wondered every day how you were getting on."
    - "My heart goes out to you."
  wary:
    - "*She looks a little surprised.* That's nice to know. One feels rather invisible, indoors."
    - "That's kind. I hope you pictured me in shoes."
  warm:
    - "Thank you. It's a comfort, somebody doing that just over the fence."
  withdrawn:
    - "That's thoughtful."

- id: kindness_checking
  leads: true
  heard:
    - "I just wanted to check on you."
    - "I came over to see how you are."
    - "I'm worried about you."
    - "just checking in"
    - "I saw you out here and wanted to say hello."
    - "I wanted to make sure you were all right."
    - "I'm a bit concerned about you."
  wary:
    - "That's good of you. Well, here I am, in working order, more or less."
    - "*She tugs her cardigan straight.* You needn't worry. But I don't mind being looked in on."
  warm:
    - "Thank you, dear. I'm sad, and I'm upright, and I'm glad you came over."
  withdrawn:
    - "There's no need for concern."

- id: kindness_talk_helping
  heard:
    - "Is it helping to talk?"
    - "Do you feel a bit better now?"
    - "Does it help to say it out loud?"
    - "feeling any better"
    - "How does it feel to talk about him?"
    - "Is this too much for you?"
    - "Are you okay talking about this?"
  wary:
    - "It's no worse, and that's the first thing all day I can say that about."
    - "I believe it does me some good. I'll tell you if it stops."
  warm:
    - "*She checks.* I'm a little lighter. It's like getting your shoes off."
  withdrawn:
    - "I couldn't say that it is."

- id: kindness_get_better
  heard:
    - "Does it get better?"
    - "Do you think it will get easier?"
    - "Is it getting any easier?"
    - "will you always be this sad"
    - "Is it better than the first week?"
    - "How long does grief last?"
  wary:
    - "I'm told it eases. I'm only three weeks in, so I can't report."
    - "Not so far. The first week I was too busy to notice."
  warm:
    - "I expect it gets different. *She frowns.* I'm not sure I want it much easier. It's what I have of him."
  withdrawn:
    - "Ask me in a year."

- id: kindness_with_me
  heard:
    - "Are you with me?"
    - "Ruth? Are you still with me?"
    - "Where did you go just then?"
    - "can you hear me"
    - "You went quiet."
    - "You seemed far away for a second."
    - "Do you know where you are?"
  wary:
    - "*She blinks, and finds you.* Here. At the curb. I wander off now and then."
    - "I'm with you. I stepped out for a moment."
  warm:
    - "*She takes a breath.* Yes, dear, I hear you. Keep talking, it gives me something to steer by."
  withdrawn:
    - "I'm right here."

- id: kindness_prayers
  heard:
    - "I've been praying for you."
    - "You and Glenn are in my prayers."
    - "I'll say a prayer for you tonight."
    - "praying for you and your family"
    - "Would it be all right if I prayed for you?"
    - "God bless you, Ruth."
    - "God give you patience."
    - "May God comfort you."
    - "I lit a candle for him."
    - "We will keep you in our prayers."
    - "I'm keeping you in my thoughts and prayers."
  wary:
    - "*She nods.* Thank you. I'll take all that's going. My own have been on the short side."
    - "That's kind. You might put in a word about my knee, while you're there."
  warm:
    - "I'd be glad of it. I start mine and wander off, so it's good somebody's finishing."
  withdrawn:
    - "Thank you. It can't hurt."

- id: kindness_hope_better
  heard:
    - "I hope you feel better."
    - "ok well i hope things get a bit easier"
    - "I hope you have a peaceful night."
    - "Sending you lots of love."
    - "I wish you comfort and strength."
    - "I hope tomorrow is gentler."
    - "May he rest in peace."
  wary:
    - "Thank you. I hope so too."
    - "That's a nice wish. I'll take it in with me."
  warm:
    - "Thank you, dear. You've done your part toward it."
  withdrawn:
    - "So kind of you."

- id: kindness_no_words
  leads: true
  heard:
    - "I don't know what to say."
    - "I wish I had the right words."
    - "There's nothing I can say to make it better."
    - "honestly idk what to say"
    - "I'm afraid of saying the wrong thing."
    - "Words seem so useless right now."
    - "I'm not good at this, but I care."
  wary:
    - "*Her face eases.* I don't have the words either. It's a relief to meet somebody who admits it."
    - "There aren't any good words. I've had sixty cards, and I've checked."
  warm:
    - "There isn't a thing to say, dear. I've looked, and I'm a talker."
  withdrawn:
    - "There isn't anything to say."

- id: kindness_cant_imagine
  leads: true
  heard:
    - "I can't imagine what you're going through."
    - "I can't begin to know how that feels."
    - "I won't pretend to understand."
    - "cant even imagine"
    - "I have no idea what it's like to lose a husband."
    - "I can only imagine how painful this is."
  wary:
    - "I couldn't have imagined it either, and I thought I had."
    - "*She shakes her head.* Don't try to picture it. But thank you."
  warm:
    - "I hope it's a long time before you find out, dear."
  withdrawn:
    - "It isn't a thing one can picture."

- id: kindness_wish_fix
  leads: true
  heard:
    - "I wish I could make it better."
    - "I wish I could take the pain away."
    - "If I could bring him back for you, I would."
    - "wish there was a way to fix this"
    - "I wish you didn't have to go through this."
    - "I'm sorry you're going through this."
    - "I'm sorry I can't fix it."
    - "I know I can't make this better."
    - "Is there anything I can say that would help?"
  wary:
    - "*She nods.* Thank you. I'd have it otherwise myself, if anybody were asking."
    - "Thank you. There's nothing to be done, and I've always been a doer."
  warm:
    - "I know, dear. It can't be mended. It's nice that you'd like to."
  withdrawn:
    - "Well. It can't be helped."

- id: kindness_not_sooner
  heard:
    - "I should have come by sooner."
    - "I've been meaning to stop over."
    - "I'm sorry I haven't checked on you."
    - "i kept meaning to knock"
    - "I didn't want to intrude, so I stayed away."
    - "I feel bad that it's taken me three weeks."
  wary:
    - "*She waves that away.* The first week I couldn't have told you who came. Now is more use."
    - "You're here now. I'll mark you tardy, not absent."
  warm:
    - "I'm glad you waited. Everybody came at once, and I could have used them spread out."
  withdrawn:
    - "There was no obligation."

- id: kindness_missed_funeral
  heard:
    - "I'm sorry I missed the funeral."
    - "I wish I could have been at the service."
    - "I couldn't make it to Glenn's funeral."
    - "sorry i wasnt at the funeral"
    - "I only heard after the service was over."
    - "I feel terrible for not coming to St. Mark's."
    - "I had to work the day of the funeral."
    - "I couldn't make it to the service."
    - "i feel bad i didnt go to the funeral"
    - "I was out of town for the funeral."
    - "I wish I had come to the service."
    - "i didnt know about the funeral until after"
  wary:
    - "Don't give it a thought. There were ninety people, and I remember mostly shoes."
    - "That's all right. For once in my life I wasn't taking attendance."
  warm:
    - "*She shakes her head.* You missed some ham. I'd rather have you now, when I can hear."
    - "You're excused. *She waves it away.* I had ninety people that day and nobody on trash night. This is more use."
  withdrawn:
    - "It was well attended."
    - "You were not required."

- id: kindness_good_man
  leads: true
  heard:
    - "Glenn was a good man."
    - "I always liked Glenn."
    - "He was such a good neighbor."
    - "glenn was a great guy"
    - "He was always so nice to me."
    - "I thought the world of your husband."
    - "I was always fond of Glenn."
    - "Glenn was a great neighbor."
    - "he always had a kind word for me"
    - "Glenn was always kind to us."
    - "I thought the world of him."
    - "i really liked your husband"
  wary:
    - "*She nods.* Thank you. He never shorted anybody an ounce."
    - "That's nice to hear. He'd have said 'satisfactory.' It was his highest mark."
    - "Thank you. He'd have been pleased, and had no idea where to look."
  warm:
    - "*She smiles, and it wobbles.* Thank you. I thought he'd do, myself."
    - "*Her chin wobbles.* Oh, that's good to hear. He never knew how he came across."
  withdrawn:
    - "That's kind of you to say."

- id: kindness_miss_him_too
  leads: true
  heard:
    - "I miss seeing Glenn around."
    - "The street isn't the same without him."
    - "I keep expecting to see him out in the yard."
    - "i miss him too"
    - "It's strange not seeing Glenn on trash night."
    - "I've been thinking about Glenn."
    - "I miss seeing him around."
    - "I'm going to miss Glenn."
    - "the street isnt the same without him"
    - "I keep expecting to see him outside."
    - "Tuesdays feel odd to me without him out here."
    - "honestly i miss the guy"
  wary:
    - "*She looks at you quickly.* Oh. I hadn't thought of him being missing from other people's windows."
    - "Thank you. I'm glad it shows from outside."
    - "*She nods quickly.* I thought it was only me who kept looking."
  warm:
    - "That's the nicest thing I've heard in three weeks. I don't like to be the only one looking for him."
    - "Oh, I'm glad. That's an awful thing to say, but I'm glad he's missed."
  withdrawn:
    - "That's good of you to say."

- id: kindness_remember_him
  leads: true
  heard:
    - "I remember Glenn out there with his tomatoes."
    - "He always waved when I drove by."
    - "I used to see him rolling the bins out every week."
    - "i remember he always had that pencil in his pocket"
    - "I can still picture him listening to the ball game."
    - "I remember Glenn rolling the bins out every week."
    - "I used to see him out in the yard."
    - "he always waved at me"
    - "I remember him out there with his tomatoes."
    - "I used to hear his radio on summer nights."
    - "I can still picture Glenn in the driveway."
  wary:
    - "*She holds very still, to get all of it.* That's Glenn. Thank you, I'll add it to the collection."
    - "That's him. *She looks at the yard.* I forget that other people were seeing him too."
  warm:
    - "*Her whole face lights.* Oh, I can just see him. It's like finding a dollar in a coat."
    - "Oh, that's Glenn all over. Thank you. I like to think of you having that."
  withdrawn:
    - "Yes. That sounds like him."
    - "He was a man of habit."

- id: kindness_never_knew
  leads: true
  heard:
    - "I wish I'd known Glenn better."
    - "I never really got to know him."
    - "I would have liked him, I think."
    - "wish i had talked to him more"
    - "Glenn sounds like quite a character."
    - "He sounds like a wonderful man."
    - "I didn't know Glenn very well."
    - "I wish I'd gotten to know him better."
    - "i only ever said hi to him"
    - "I never really talked to Glenn."
    - "I never met your husband."
    - "we never got past waving"
    - "im sorry i didnt know him that well"
    - "I barely knew him."
  wary:
    - "He was worth knowing. It took about ten years, but he was."
    - "He wasn't one to put himself forward. Most people knew him as a signature on a gas pump."
  warm:
    - "*She smiles.* You'd have enjoyed him. He'd have checked your tire pressure, and that would have been the friendship."
    - "You haven't heard the half of him. I can use somebody who doesn't know the stories."
  withdrawn:
    - "He kept to himself."

- id: kindness_exact
  leads: true
  heard:
    - "Sounds like Glenn was the organized one."
    - "He sounds like he was very organised."
    - "He was a details man."
    - "he sounds super precise"
    - "He must have been so dependable."
    - "He liked things done properly."
    - "Glenn was always on top of everything."
    - "He sounds very thorough."
  wary:
    - "He dated the light bulbs when he put them in."
    - "*She nods.* Forty-four years, and we never once ran out of anything."
  warm:
    - "Oh, he had a system for his systems. I made fun of it, and I leaned on it with my whole weight."
  withdrawn:
    - "He was orderly."

- id: kindness_sounds_funny
  leads: true
  heard:
    - "He sounds really funny."
    - "He had a great sense of humor."
    - "haha he sounds hilarious"
    - "That's so Glenn."
    - "What a character he was."
    - "He must have made you laugh a lot."
    - "I love that about him."
    - "That's such a Glenn thing to do."
    - "That sounds just like him."
    - "classic glenn"
  wary:
    - "He was a scream, and about half of it was on purpose."
    - "*The corner of her mouth goes up.* You had to be listening. I generally was."
  warm:
    - "Oh, he tickled me. I never let him know how much, it would have ruined him."
  withdrawn:
    - "He had his moments."

# Saying how it is
- id: kindness_so_hard
  leads: true
  heard:
    - "This must be so hard for you."
    - "Losing your husband must be devastating."
    - "These three weeks must have been awful."
    - "this really sucks ruth"
    - "What a terrible time you're having."
    - "Grief is just brutal."
    - "That's so sad."
    - "that sucks"
    - "That sounds really hard."
    - "That must hurt a lot."
    - "That sounds so painful."
    - "How awful for you."
    - "man thats rough"
    - "You've been through so much."
    - "Yeah, that's hard."
    - "That's really tough."
    - "That's a hard moment."
  wary:
    - "*She lets out a breath.* It's awful. I don't often get to say so."
    - "It's the hardest thing I ever did, and I'm not even doing anything."
  warm:
    - "It stinks. There, that's the strongest language I have."
  withdrawn:
    - "It isn't pleasant."

- id: kindness_heartbroken
  leads: true
  heard:
    - "You must be heartbroken."
    - "You sound so sad."
    - "I can hear how much this hurts."
    - "You're in a lot of pain."
    - "you must be devastated"
    - "That's heartbreaking."
    - "It sounds like you're really hurting."
    - "I can see how deeply you're grieving."
  wary:
    - "*She presses the cardigan over her breastbone.* It's an actual ache, right here. I thought that was just a way of talking."
    - "It hurts a good deal. I'd no idea there was so much room for it."
  warm:
    - "I've never been so sad in my life. *She sniffs.* There's a certain rest in saying it."
  withdrawn:
    - "It's not pleasant to have pointed out."

- id: kindness_lonely
  leads: true
  heard:
    - "That sounds lonely."
    - "You must feel so alone."
    - "It must be lonely without him."
    - "sounds really isolating"
    - "Are you lonely?"
    - "That's a lot to be on your own with."
  wary:
    - "*She looks at the house.* Lonely is the word. I'd always thought it was for other people."
    - "I'm lonesome, and it's for one person in particular, so company only goes so far."
  warm:
    - "I'm as lonely as I've ever been. A bit less, just this minute."
  withdrawn:
    - "It's lonely. One expects that."

- id: kindness_quiet_house
  leads: true
  heard:
    - "The house must feel so empty."
    - "It must be strange in that house without him."
    - "What's it like at home now?"
    - "bet the house feels weird without glenn"
    - "Is it hard being in the house by yourself?"
    - "Coming home to an empty house must be hard."
    - "It must be so quiet."
    - "The silence must be hard."
    - "Is the house too quiet now?"
  wary:
    - "It's the same house, and it doesn't fit. I'd no idea one man took up so much of it."
  warm:
    - "*She looks up at the windows.* It's like a school in July. Everything's where it goes, and there's no point to any of it."
  withdrawn:
    - "It's a house with one person in it."

- id: kindness_miss_him
  leads: true
  heard:
    - "You must miss him so much."
    - "You really miss Glenn."
    - "Do you miss him?"
    - "sounds like you miss him a lot"
    - "Of course you miss him."
    - "I can hear how much you miss your husband."
  wary:
    - "*Her chin goes.* I miss him all day long. You'd think I'd break for lunch."
    - "I miss him like a tooth. I can't leave the place alone."
  warm:
    - "I miss him terribly. And he's the one I'd complain to about it."
  withdrawn:
    - "Naturally I miss him."

- id: kindness_little_things
  leads: true
  heard:
    - "It's the little things that get you."
    - "Grief sneaks up on you in the most ordinary moments."
    - "Even trash night reminds you of him."
    - "its always the small stuff that hits hardest"
    - "No wonder it catches you, when even the bins have Glenn in them."
    - "Everything must remind you of him."
    - "Oh Ruth, no wonder. It's the small stuff."
    - "Who'd have thought a bin could do it."
  wary:
    - "*She nods hard.* I got through picking out hymns. Then I reach for two coffee cups."
    - "He's in everything, and no warning on the label."
  warm:
    - "Yesterday it was a twist tie. He had a way of doing them."
  withdrawn:
    - "It comes when it likes."

- id: kindness_his_job
  leads: true
  until: tape_chirp
  heard:
    - "The bins were always Glenn's job."
    - "He always kept track, and now it's all on you."
    - "You never had to think about it, because he did."
    - "that was his thing and now hes not here to do it"
    - "It's not really about the recycling, it's about Glenn."
    - "You counted on him for that."
    - "It sounds like he took care of a lot of things for you."
    - "He handled so much that you never had to think about."
    - "Glenn was the one who kept track of things."
    - "You relied on him for so many little jobs."
    - "That's a lot of years of him keeping track."
    - "All those years he just knew which week it was."
    - "He always did the bins, all those years. That's love."
    - "He did the trash for forty-four years."
  wary:
    - "*She rests her hand on the lid.* Every Tuesday of the world. I don't believe I ever thanked him."
  warm:
    - "He did it right up to this spring, slowly, with two rests. He wouldn't be helped."
  withdrawn:
    - "It was his department."

- id: kindness_long_marriage
  leads: true
  heard:
    - "Forty-four years is a whole lifetime together."
    - "You built your entire life with him."
    - "That's a long time to share with someone."
    - "wow 44 years"
    - "After forty-four years, of course it hurts."
    - "You can't get used to that in three weeks, not after so many years."
  wary:
    - "*She turns her ring.* I was twenty-four. I hardly remember how I did anything before."
    - "It sounds long, said out loud. It went by like a school year."
  warm:
    - "Forty-five in September. I'd already been thinking what to get him."
  withdrawn:
    - "It was a long time."

- id: kindness_lost_self
  leads: true
  heard:
    - "You've lost your partner and your routine all at once."
    - "It's like losing half of yourself."
    - "Your whole world has changed."
    - "You must feel so lost without him."
    - "everything is different now"
    - "It must be hard to know who you are without him."
    - "Your life has been turned upside down."
    - "He left a huge hole in your life."
  wary:
    - "We were Ruth-and-Glenn, all one word. I sound like a typing error."
    - "*She nods.* He went, and he took the whole day with him. I don't know what order to do things in."
  warm:
    - "I'm lost, and I've lived here thirty-nine years. Everything's where it was, that's the insulting part."
  withdrawn:
    - "It's a change."

- id: kindness_you_loved_him
  leads: true
  heard:
    - "You really loved him."
    - "I can tell how much Glenn meant to you."
    - "It hurts this much because you loved him so much."
    - "you clearly adored him"
    - "Your face lights up when you talk about Glenn."
    - "You two had something special."
  wary:
    - "*She looks off down the street.* I was very fond of him. It crept up on me over the decades."
    - "I loved him. It's a nuisance, now."
  warm:
    - "Oh, I was crazy about him. Those ears and all."
  withdrawn:
    - "He was my husband."

- id: kindness_team
  leads: true
  heard:
    - "It sounds like you two made a good team."
    - "You balanced each other out."
    - "You were such a lovely couple."
    - "you guys sound perfect for each other"
    - "You two had a real partnership."
    - "It sounds like a wonderful marriage."
    - "You each had your part."
  wary:
    - "We made about one competent person, between us."
    - "*She nods.* I talked and he checked. It got us through most things."
  warm:
    - "We did fit. Nobody would have ordered the two of us as a set, but we did."
  withdrawn:
    - "We managed."

- id: kindness_he_loved_you
  until: tape_search
  heard:
    - "Glenn loved you so much."
    - "He was lucky to have you."
    - "Anyone could see he adored you."
    - "he really loved you ruth"
    - "You meant the world to him."
    - "You made him very happy."
  wary:
    - "*She is quiet for a second.* That's nice to hear. He did keep coming home."
  warm:
    - "I believe we suited. *She smooths her sleeve.* It's good to have it from a witness."
  withdrawn:
    - "I hope so."

- id: kindness_knew_loved
  leads: true
  heard:
    - "Do you think he knew how much you loved him?"
    - "Did he know you loved him?"
    - "I'm sure he knew you loved him."
    - "did you tell him you loved him"
    - "He knew how much you cared."
    - "Did you two say I love you much?"
  wary:
    - "We weren't sayers. But I cut his toenails for three years, and he could draw an inference."
    - "I think he knew. He was good with evidence."
  warm:
    - "*She has to wait.* I believe he did. I'd like to have put it in plainer words."
  withdrawn:
    - "He knew what he needed to."

- id: kindness_proud
  heard:
    - "He'd be proud of you."
    - "Glenn would be so proud of how you're managing."
    - "I think he'd be impressed you got the bins out."
    - "he would be proud ruth"
    - "I bet he's smiling at you right now."
    - "He'd say you were doing a good job."
  wary:
    - "He'd give me partial credit. One bin was right."
    - "*She sniffs.* I'd like to think so. He'd have a few remarks on my form."
  warm:
    - "Oh, I hope so. He used to give one nod, and I'd live on it for a week."
  withdrawn:
    - "You may be right about that."

- id: kindness_good_care
  leads: true
  heard:
    - "You took such good care of him."
    - "You did so much for Glenn while he was sick."
    - "You were there for him right to the end."
    - "you were an amazing wife to him"
    - "It took a lot of devotion to look after him at home."
    - "I saw how hard you worked to keep him comfortable."
    - "You did everything you could."
    - "You did your best for him."
    - "Nobody could have done more for him."
    - "He was lucky to have you caring for him."
  wary:
    - "*She looks down.* Thank you. He wanted to be at home, and he was. I managed that much."
  warm:
    - "Thank you. I wasn't always gracious about it, but I wouldn't have let anybody else."
  withdrawn:
    - "I did what there was to do."

- id: kindness_overwhelming
  leads: true
  heard:
    - "That's a lot to deal with all at once."
    - "It sounds overwhelming."
    - "You have so much on your plate."
    - "thats so much for one person"
    - "You're carrying a great deal right now."
    - "It must all feel like too much."
    - "That's a heavy thing to carry."
    - "What a weight that must be."
  wary:
    - "*She nods.* It's a great deal. And it all comes when you're least fit for it."
    - "It's too much, and nobody to hand half to."
  warm:
    - "It is a lot. I keep thinking I'll deal with it when Glenn gets home."
  withdrawn:
    - "It's enough."

- id: kindness_learning
  leads: true
  heard:
    - "It must be hard having to learn all of that now."
    - "Now you have to do his jobs as well as yours."
    - "That must be really frustrating."
    - "You're having to figure everything out on your own."
    - "its a lot to learn all at once"
    - "You must feel helpless with all the things he used to do."
    - "Suddenly everything falls to you."
    - "You're doing both jobs now."
    - "It's all on your shoulders now."
  wary:
    - "Sixty-eight, and I'm the new girl. I don't care for it."
    - "*She blows out her cheeks.* It's maddening. I only ever learned my half."
  warm:
    - "It makes me feel about six years old. And the one who'd show me is the reason I need showing."
  withdrawn:
    - "I'll learn."

- id: kindness_tired
  leads: true
  until: nurse_slept
  heard:
    - "You look tired, Ruth."
    - "You must be worn out."
    - "Grief is exhausting."
    - "you seem so drained"
    - "All of this must take so much out of you."
    - "It sounds like you're running on fumes."
    - "That sounds exhausting."
    - "that must be so tiring"
    - "No wonder you're exhausted."
  wary:
    - "*She sags a little.* I'm tired to the bone. I had to rest after opening the mail."
  warm:
    - "I'm worn right through. Nobody tells you it's so much like the flu."
  withdrawn:
    - "I'm a little tired."

- id: kindness_unfair
  leads: true
  heard:
    - "It's not fair."
    - "Seventy-one is too young."
    - "You should have had more time together."
    - "he was taken way too soon"
    - "You two deserved more years than that."
    - "It's so unfair that he's gone."
  wary:
    - "*She gives one hard nod.* We were shorted. He'd have written somebody up."
  warm:
    - "I'd counted on ten more years. I wasn't going to do anything special with them."
  withdrawn:
    - "We didn't get our share."

- id: kindness_strong
  heard:
    - "You're so strong."
    - "You're handling this so well."
    - "I admire how you're holding it together."
    - "youre doing great ruth"
    - "You're being very brave."
    - "I don't know how you do it."
  wary:
    - "*She smiles, a little wearily.* That's kind. I wasn't offered the other option."
    - "Thank you. It's mostly the cardigan holding me up."
  warm:
    - "I'm not much of a marvel, dear. I just keep waking up, and then it's a day."
  withdrawn:
    - "One does what one must."

- id: kindness_good_person
  leads: true
  heard:
    - "You're a good person."
    - "You matter too."
    - "You deserve some care yourself."
    - "ur such a nice lady"
    - "You have a big heart."
    - "Your feelings count as well."
    - "You're a lovely neighbor."
  wary:
    - "*She waves it off, slowly.* I have my days. But thank you."
    - "That's nice of you. I'd rather dropped off my own list."
  warm:
    - "Oh, now. *She blinks hard.* I'll try to act as if I believed it."
  withdrawn:
    - "You're very polite."

# Giving her room
- id: kindness_okay_to_cry
  leads: true
  heard:
    - "It's okay to cry."
    - "You don't have to hold it together for me."
    - "Cry all you want, I don't mind."
    - "its ok to laugh or cry or both"
    - "There's no shame in tears."
    - "You don't need to put on a brave face."
    - "It's okay not to be okay."
    - "It's okay, you can let it out."
    - "Let it out, Ruth."
    - "Go ahead and cry."
    - "You don't have to pretend you're fine."
    - "It's all right to be sad."
    - "You're allowed to be upset."
  wary:
    - "*She fishes for her tissue.* That's just as well. I don't seem to get a vote."
    - "Thank you. I was brought up to fall apart indoors."
  warm:
    - "*She lets a few tears go where they like.* Good. Holding it in gives me a headache."
  withdrawn:
    - "Thank you. I'd rather not, just here."

- id: kindness_dont_mind
  leads: true
  heard:
    - "No need to apologize."
    - "Don't be embarrassed."
    - "You're not bothering me at all."
    - "i dont mind at all"
    - "You have nothing to feel silly about."
    - "You're not making a scene, Ruth."
    - "You don't have to apologise to me."
    - "I do mind you, and I'm glad to."
    - "Please don't be sorry."
    - "never apologize for crying"
    - "It's fine, Ruth. Nobody's looking."
    - "No one can see you but me."
    - "It's okay, Ruth, really."
  wary:
    - "*She sniffs.* That's decent of you. I used to be known for my composure."
    - "Thank you. I'll try to stop minding, then."
  warm:
    - "Good, because there's likely to be more of it."
  withdrawn:
    - "That's polite of you."

- id: kindness_no_timetable
  leads: true
  heard:
    - "There's no right way to grieve."
    - "It's only been three weeks."
    - "There's no timeline for this."
    - "grieve at your own pace"
    - "Nobody expects you to have it figured out yet."
    - "You're allowed to take as long as you need to mourn him."
    - "You don't have to do this all at once."
    - "Who says you have to be okay?"
    - "It's still so fresh."
    - "Three weeks is no time at all."
  wary:
    - "*She nods slowly.* I hope that's so. I keep feeling I've been marked late."
  warm:
    - "Thank you. It took me forty-four years to get used to him. I can't undo it by Memorial Day."
  withdrawn:
    - "I don't intend to rush."

- id: kindness_listen
  leads: true
  heard:
    - "I'm here if you want to talk."
    - "I'm happy to listen."
    - "Do you want to talk about it?"
    - "you can always talk to me"
    - "Would it help to talk for a bit?"
    - "I've got an ear, if you need one."
    - "Go on, I'm listening."
    - "I'm all ears."
    - "I hear you, and I want to hear the rest."
    - "Would you like me to just listen?"
    - "You can say anything to me."
    - "I'm here to listen."
    - "you can vent if you want"
  wary:
    - "*She eyes you.* You may regret that. I'm a talker, and I've been saving up."
    - "I might talk a little. Only until the timer goes."
  warm:
    - "I'd like to talk. It seems to be coming out whether I like it or not."
  withdrawn:
    - "Thank you. I haven't much to say just now."

- id: kindness_need_not_talk
  leads: true
  heard:
    - "You don't have to talk about it."
    - "We don't have to say anything."
    - "Only share what you want to."
    - "no pressure to talk"
    - "We can talk about Glenn or just stand here, whichever you like."
    - "Say as much or as little as you want."
  wary:
    - "*She nods.* Thank you. I don't know which I want until my mouth opens."
    - "That's considerate. I've never been quiet on purpose, but it's nice to be offered."
  warm:
    - "I know I needn't. That's probably why I keep going."
  withdrawn:
    - "Then I won't, for a minute."

- id: kindness_take_time
  leads: true
  heard:
    - "Take your time."
    - "There's no rush."
    - "I'm in no hurry."
    - "I'm not going anywhere."
    - "take all the time u need"
    - "I've got nowhere to be."
    - "Whenever you're ready."
    - "Take a moment."
  wary:
    - "*She takes a breath, and lets it out.* Thank you. I'll just be a minute."
    - "That's good of you. Only the hen's in a hurry."
  warm:
    - "*She stands a moment, not doing anything.* There. I'd forgotten a person could."
    - "Thank you. Everybody else has had the motor running."
  withdrawn:
    - "*She nods, and takes it.*"

- id: kindness_change_subject
  heard:
    - "Would you prefer to talk about something else?"
    - "We can change the subject if you like."
    - "Do you want a distraction?"
    - "want to talk about something lighter"
    - "Would it help to take your mind off it for a minute?"
    - "Should we leave that topic?"
  wary:
    - "It's all right. Every subject comes out at Glenn anyhow, like streets in a small town."
    - "*She shakes her head.* I've had three weeks of other subjects. But thank you."
  warm:
    - "No, let's stay where we are. I'll say 'nice weather' if I need to get off."
  withdrawn:
    - "That might be best."

- id: kindness_stay
  leads: true
  heard:
    - "Can I stay with you for a bit?"
    - "Would you like some company?"
    - "Mind if I stand here with you a minute?"
    - "want me to stick around"
    - "I can keep you company until your timer goes."
    - "I'm happy to stand here at the curb with you."
  wary:
    - "*She moves the blue bin over a few inches.* I'd like that. There's room."
    - "Stay a minute. I look less peculiar with somebody next to me."
  warm:
    - "Please stay. I'm in no rush to go in."
  withdrawn:
    - "You may stand where you like."

- id: kindness_be_alone
  heard:
    - "Would you rather be alone?"
    - "Do you want me to go?"
    - "I can give you some space, if you'd like."
    - "should i leave you be"
    - "Just tell me if you want some privacy."
    - "Would you like a minute to yourself?"
  wary:
    - "*She answers a little too quickly.* Stay, if you have a minute. I have all the privacy I can use."
  warm:
    - "Don't you dare go. I've got alone waiting for me inside."
  withdrawn:
    - "*She hesitates.* I haven't decided. You may as well stay until I do."

- id: kindness_not_alone
  leads: true
  heard:
    - "You're not alone, Ruth."
    - "You don't have to go through this by yourself."
    - "A lot of people care about you."
    - "we're all here for you"
    - "I care about you."
    - "The whole street is thinking of you."
    - "You are not alone, we are neighbors."
    - "We've all been worried about you."
    - "You have people around you who care."
    - "You don't have to do this on your own."
  wary:
    - "*She nods.* I know people care. I have the freezer to prove it. Thank you."
  warm:
    - "Thank you, dear. I do feel that, standing here."
  withdrawn:
    - "People have been very good."

- id: kindness_thanks_telling
  leads: true
  heard:
    - "Thank you for telling me."
    - "I'm glad you told me that."
    - "I appreciate you trusting me with it."
    - "thanks for sharing that"
    - "It means a lot that you'd talk to me about Glenn."
    - "That can't have been easy to say."
  wary:
    - "*She looks faintly surprised.* I hadn't planned to. I opened my mouth, and out it came."
    - "Well, thank you for putting up with it."
  warm:
    - "You're easy to tell. I'd never have guessed it, back when we only waved."
  withdrawn:
    - "I may have said more than I should."

- id: kindness_like_hearing
  leads: true
  heard:
    - "I love hearing you talk about him."
    - "I like hearing these stories."
    - "I could listen to you talk about Glenn all evening."
    - "thats a lovely story"
    - "What a beautiful memory."
    - "It's been really nice talking with you."
    - "I feel like I know him a bit now."
  wary:
    - "*She looks pleased, and tries not to.* Well, it's nice to have somebody to tell."
    - "That's lucky, because I have forty-four years of material."
  warm:
    - "I like it too. He's a little less dead while I'm talking."
  withdrawn:
    - "That's polite."

- id: kindness_secret
  leads: true
  heard:
    - "I won't tell anyone."
    - "This stays between us."
    - "Your secret is safe with me."
    - "i wont say anything to anybody"
    - "You can trust me."
    - "It won't go any further."
  wary:
    - "Thank you. Especially not Marge."
    - "*She gives you a measuring look.* No, I don't believe you would."
  warm:
    - "I know, dear. I'd have stuck to the weather otherwise."
  withdrawn:
    - "I'd appreciate that."

- id: kindness_no_judging
  leads: true
  heard:
    - "I'm not judging you."
    - "I don't think any less of you."
    - "You're not crazy."
    - "You're not stupid, you're grieving."
    - "thats not silly at all"
    - "There's nothing wrong with you."
    - "That doesn't sound strange to me."
    - "You're only human."
    - "I'm not shocked."
    - "That doesn't scare me off."
    - "Nothing you've said changes how I see you."
  wary:
    - "*She checks your face.* Well, that makes one of us. Thank you."
    - "I'm glad of a second opinion. I'd been marking myself pretty low."
  warm:
    - "Thank you. I've wondered, these three weeks, and there was nobody I liked to ask."
  withdrawn:
    - "That's broad-minded of you."

- id: kindness_makes_sense
  leads: true
  heard:
    - "That makes total sense."
    - "It makes sense that you'd feel that way."
    - "That's completely understandable."
    - "Of course you feel like that."
    - "thats totally valid"
    - "What you're feeling is normal."
    - "That's a natural reaction."
    - "I can see why."
  wary:
    - "*She nods.* I'm glad you think so. It's a jumble from in here."
    - "Thank you. I'd been afraid I was going peculiar."
  warm:
    - "Well, that's a relief. I've had nobody to check my work."
    - "*Her shoulders ease.* Thank you. Then I'll quit arguing with it."
  withdrawn:
    - "I suppose so."

- id: kindness_understand
  leads: true
  heard:
    - "I understand."
    - "I hear you."
    - "I get it."
    - "I know what you mean."
    - "i feel you"
    - "I hear what you're saying."
  wary:
    - "*She nods.* Thank you. It's something to be heard."
    - "Well, good. I wasn't sure I was making sense."
  warm:
    - "I believe you do. You've stood still for it, anyhow."
  withdrawn:
    - "That's good of you to say, I'm sure."

- id: kindness_mixed
  leads: true
  heard:
    - "It sounds like you're feeling a mix of things."
    - "What a mix of feelings that must be."
    - "That's bittersweet."
    - "You can feel two things at once."
    - "sounds complicated"
    - "Part of you wants to laugh and part of you wants to cry."
    - "You sound torn."
  wary:
    - "It's all in the one pot. I never know what I'll get on the spoon."
    - "*She nods.* I'd thought it would just be sad. That would be simple."
  warm:
    - "It's everything at once, like the cafeteria. I'm worn out with refereeing."
  withdrawn:
    - "It's a number of things."

- id: kindness_told_anyone
  until: nurse_crossword
  heard:
    - "Have you told anybody about this?"
    - "Have you talked to anyone about how you feel?"
    - "Does anyone else know that?"
    - "have u said this to your family"
    - "Is this the first time you've said it?"
    - "Do you keep all this to yourself?"
  wary:
    - "Not to speak of. People ask how I am, and they look so hopeful."
    - "Only the cat, and he's heard enough."
  warm:
    - "You're getting more of it than anybody has. *She looks surprised.* It must be the bins."
  withdrawn:
    - "I don't go around telling things."

- id: kindness_hug_asked
  heard:
    - "Can I give you a hug?"
    - "Would you like a hug?"
    - "Would a hug help, or not so much?"
    - "want a hug"
    - "I'd like to hug you, if that's okay."
    - "*offers a hug*"
  wary:
    - "*She holds up a hand, kindly.* Better not. If anybody's nice to me from that close, I'll come apart. Thank you for asking."
  warm:
    - "A short one. *She steps in, smelling of tuna noodle, and it is not short.* There. Mind the timer."
  withdrawn:
    - "No, thank you."

- id: kindness_hug_given
  heard:
    - "*hugs her*"
    - "*gives Ruth a gentle hug*"
    - "*puts a hand on her shoulder*"
    - "*squeezes her hand*"
    - "I gently touch her arm."
    - "*puts an arm around her*"
  wary:
    - "*She goes stiff for a second, then gives you two brisk pats.* Oh. There, now. That'll do, or I'll start."
  warm:
    - "*She shuts her eyes and holds on for a moment.* Thank you. The cat doesn't do that."
  withdrawn:
    - "*She eases herself out of reach.* Not just now."

- id: kindness_tissue
  heard:
    - "Would you like a tissue?"
    - "Here, I have a Kleenex."
    - "*hands her a tissue*"
    - "need a tissue"
    - "Take my handkerchief."
    - "Can I get you something to dry your eyes?"
  wary:
    - "I have one up each sleeve, thank you. *She produces one.* I go around like a magician."
  warm:
    - "*She inspects her own, which is mostly lint.* I could use a fresh one. This has been through a lot."
  withdrawn:
    - "I have my own."

- id: kindness_water
  heard:
    - "Do you want some water?"
    - "Can I get you a glass of water?"
    - "Would you like something to drink?"
    - "want me to grab you a drink"
    - "Let me fetch you some water."
    - "I have a bottle of water if you'd like it."
  wary:
    - "No, thank you. It would only come out my eyes."
    - "I'm all right. I've had about nine cups of coffee."
  warm:
    - "*She shakes her head.* Don't go off for it, dear. I'd sooner have the company."
  withdrawn:
    - "I'm not thirsty."

- id: kindness_sit
  heard:
    - "Do you want to sit down?"
    - "Shall we sit on the porch steps?"
    - "We could go and sit for a minute."
    - "wanna sit somewhere"
    - "Can I get you a chair?"
    - "Would you be more comfortable sitting?"
  wary:
    - "I'll stand, thank you. With this knee, sitting down is a commitment."
  warm:
    - "*She leans on the gray bin.* This is just the right height, as it happens. I'd hate to move and break the spell."
  withdrawn:
    - "I won't be out here that long."

- id: kindness_walk_in
  heard:
    - "Shall I walk you to your door?"
    - "Can I walk you back up the driveway?"
    - "Do you want to go inside?"
    - "want to take my arm"
    - "Let me see you to the house."
    - "Would you like to head in now?"
  wary:
    - "When the hen goes, and not before. I can make the door on my own, but thank you."
    - "Not just yet. It's all still in there, it'll keep."
  warm:
    - "In a minute. *She stays put.* I may take an arm for the slope."
  withdrawn:
    - "I know the way."

# Open questions
- id: kindness_holding_up
  leads: true
  heard:
    - "How are you holding up?"
    - "How have you been doing since Glenn died?"
    - "How are you coping?"
    - "how are you managing ruth"
    - "How have these three weeks been for you?"
    - "How are you getting along on your own?"
  wary:
    - "*She starts to say fine, and thinks better of it.* I'm upright and dressed. Past that, it varies."
    - "It goes in patches. I'm all right for an hour, and then I'm standing in the pantry for no reason."
  warm:
    - "Not very well, since you ask. It's like the first week of school, every day, and I can't find my room."
  withdrawn:
    - "As well as can be expected."

- id: kindness_right_now
  leads: true
  heard:
    - "How are you feeling right now?"
    - "How has today been?"
    - "What kind of day are you having?"
    - "how you feeling tonight"
    - "How are you doing this evening?"
    - "What's going on inside you at the moment?"
    - "How was your day?"
    - "How are you this evening?"
    - "Rough evening?"
    - "Having a bad day?"
    - "tough night huh?"
  wary:
    - "*She takes stock.* Soggy, and a bit foolish. I was doing nicely until the bins."
    - "About like a dishrag, today. Wrung out and hung over the faucet."
  warm:
    - "Sad. But it's a better grade of sad than I had at five o'clock."
  withdrawn:
    - "I've had better evenings."

- id: kindness_okay
  leads: true
  heard:
    - "Are you okay?"
    - "Are you all right, Ruth?"
    - "Oh no, is everything okay?"
    - "you ok"
    - "Are you going to be okay?"
    - "You okay there?"
    - "Ruth, is anything wrong?"
    - "u ok"
    - "Everything all right over here?"
    - "you doing alright over there"
    - "Is something the matter?"
    - "you good?"
    - "You all right?"
    - "alright love?"
    - "You doing okay?"
  wary:
    - "*She dabs at her nose.* I'm not at my best, but it's nothing to call anybody about. It comes over me and it goes."
    - "I'm not hurt, I'm only widowed. It looks about the same from the street."
    - "*She pats under one eye.* I'm all right in the main. It comes and goes."
  warm:
    - "I'm not all right yet. I expect I will be, in some form."
    - "*She gives it honest thought.* I'm not very all right, but I'm better for being asked."
  withdrawn:
    - "I'm perfectly all right, thank you."

- id: kindness_looks_upset
  leads: true
  heard:
    - "You look upset."
    - "hi there, you seem sad"
    - "You seem a little shaken."
    - "That really caught you off guard."
    - "That laugh turned on you."
    - "It looks like that hit you hard."
    - "You sound like you're having a rough moment."
    - "I can see that got to you."
  wary:
    - "*She sniffs.* It got in under my guard. I'm told I'll have that for a while."
    - "I was hoping it didn't show from there."
  warm:
    - "It did get me. I go along like a regular person, and then the floor's not where I left it."
  withdrawn:
    - "It'll pass."

- id: kindness_really
  leads: true
  heard:
    - "How are you really doing?"
    - "No, honestly, how are you?"
    - "What's the answer you don't give everybody else?"
    - "how are you actually doing tho"
    - "How are you, underneath it all?"
    - "Tell me how you truly are."
  wary:
    - "*She looks at you a good while.* Worse than I look, and I know how I look."
  warm:
    - "Really, I'm a wreck. A tidy one, but a wreck."
  withdrawn:
    - "I'm getting by. That's the answer."

- id: kindness_hardest
  leads: true
  heard:
    - "What's the hardest part?"
    - "What has been the worst of it for you?"
    - "What's the toughest thing about being without him?"
    - "whats been hardest"
    - "What are you struggling with most?"
    - "Which part hurts the most?"
  wary:
    - "*She thinks.* That it keeps being true. I get through a whole day of it, and there's another one."
    - "Saying 'I.' I start out with 'we,' and have to back up."
  warm:
    - "Nobody's expecting me. I hadn't known how much of my day was being expected."
  withdrawn:
    - "He's dead. That's the hard part."

- id: kindness_time_of_day
  leads: true
  heard:
    - "What time of day is hardest?"
    - "What are the evenings like?"
    - "When do you feel it the most?"
    - "are nights the worst"
    - "Are some parts of the day worse than others?"
    - "When do you miss him most?"
    - "Are the mornings hard?"
    - "Evenings must be the hardest."
    - "Nights must be long."
  wary:
    - "From about now until the birds start. The daytime has errands in it."
  warm:
    - "*She looks at the sky.* It comes on around suppertime and stays the night. Everybody on the street gets home, and I'm still listening for one more door."
  withdrawn:
    - "I don't care for evenings."

- id: kindness_what_like
  leads: true
  heard:
    - "What has it been like without Glenn?"
    - "What is it like, losing him?"
    - "What does the grief feel like for you?"
    - "whats it like being on your own now"
    - "How has life changed since he died?"
    - "How does it feel to be without him after so long?"
  wary:
    - "Like carrying one end of a couch. I keep going along, and the other end's on the ground."
  warm:
    - "*She hunts for it.* It's like being homesick, only I'm home. I don't know where I'd ask to be sent."
  withdrawn:
    - "It's different. That's all."

- id: kindness_surprised
  leads: true
  heard:
    - "What has surprised you most about grief?"
    - "Is it different from what you expected?"
    - "What didn't you expect?"
    - "what does nobody tell you about it"
    - "What do you wish people understood about losing a husband?"
    - "What's been the strangest part?"
  wary:
    - "How much of it is looking for things. I go into a room with such purpose."
    - "That it's so tedious. I'd expected something more like an opera."
  warm:
    - "*She thinks.* That I'm still interested in what he thinks. I'd supposed that would stop."
  withdrawn:
    - "I had no expectations."

- id: kindness_on_mind
  leads: true
  heard:
    - "What's on your mind?"
    - "What are you thinking about?"
    - "Is there anything you'd like to talk about?"
    - "whats going through your head"
    - "What's been weighing on you?"
    - "Is something else bothering you?"
  wary:
    - "Glenn, mostly. Then the insurance. Then Glenn."
    - "*She sighs.* There's a whole line of things, out the door and down the hall."
  warm:
    - "Oh, Glenn. It's the only station I get."
  withdrawn:
    - "Nothing that needs airing."

- id: kindness_what_else
  leads: true
  heard:
    - "What else?"
    - "Is there more?"
    - "anything else?"
    - "Is there something more you want to say?"
    - "What else is going on?"
    - "And?"
  wary:
    - "Oh, there's more. It comes up one piece at a time, like the laundry."
    - "There's plenty. I have to see what's on top."
  warm:
    - "*She gives a short laugh.* There's a whole attic. Stand there, and I expect you'll get it."
  withdrawn:
    - "That's all for now."

- id: kindness_why
  heard:
    - "Why?"
    - "but why"
    - "Why not, though?"
    - "How so?"
    - "What makes you say that?"
  wary:
    - "*She lifts her shoulders.* I couldn't give you reasons. It's just how it takes me."
    - "I've asked myself. I don't get much of an answer."
  warm:
    - "I'm not sure I know, dear. I say things now, and find out afterward."
  withdrawn:
    - "Because it is."

- id: kindness_tell_about_him
  leads: true
  heard:
    - "Tell me about him."
    - "I'd like to hear about Glenn, if you feel like it."
    - "What was Glenn like?"
    - "tell me about glenn"
    - "Would you tell me a little about your husband?"
    - "What kind of man was he?"
    - "How would you describe Glenn?"
    - "What was his personality like?"
    - "How would you sum Glenn up?"
    - "what type of guy was your husband"
    - "How would you describe him?"
    - "I'd love to hear about your husband."
    - "What was he like?"
    - "What sort of person was Glenn?"
    - "was he nice"
    - "Was he a kind man?"
    - "Was he a good guy?"
    - "Tell me more about Glenn."
  wary:
    - "*She brightens in spite of herself.* Tall, with ears. Thirty-five years he made sure a pound was a pound in this county, and he never really clocked out."
    - "Glenn is a man who weighs his own tomatoes. Was. He kept a pencil in his pocket in case something needed writing down."
    - "Tall, honest and exact. You could have set the courthouse clock by Glenn, and he'd have checked it after."
    - "*She straightens a little.* Glenn was the kind who went back in to say he'd been undercharged."
  warm:
    - "Oh, Glenn. He kept score of every Mud Hens game off the radio, in case they got it wrong at the park. I never knew a more reliable human being."
    - "He was all ears and elbows, and he never told you 'about five minutes' in his life."
  withdrawn:
    - "He was an inspector for the county, and a good husband."
    - "He was a good man."

- id: kindness_may_talk_glenn
  leads: true
  until: name_unsaid
  heard:
    - "Is it okay to talk about Glenn?"
    - "Do you mind if I bring him up?"
    - "Would you like to talk about him?"
    - "does it hurt to talk about glenn"
    - "Is it all right if I ask about your husband?"
    - "Would you rather I didn't mention him?"
    - "I wasn't sure whether to bring him up."
    - "I didn't know if I should mention Glenn."
    - "Can I ask about him?"
  wary:
    - "I like to talk about Glenn. I may leak a little, but pay no attention."
  warm:
    - "*She turns all the way toward you.* Talk about him all you like. He's my best subject."
  withdrawn:
    - "You may mention him. Carefully."

- id: kindness_favorite_memory
  leads: true
  heard:
    - "What's your favorite memory of Glenn?"
    - "Is there a happy memory you go back to?"
    - "Will you tell me a story about him?"
    - "whats a good memory of you two"
    - "What was your best time together?"
    - "Share a memory of him with me."
    - "What's a day with Glenn you'll never forget?"
    - "Do you have a favorite story about him?"
    - "tell me a story about glenn"
    - "What was the best time you two had?"
    - "What's your happiest memory together?"
    - "Is there a memory of him that makes you smile?"
  wary:
    - "Our honeymoon, on Mackinac. It rained five days, and he set a glass on the windowsill to measure it. I never had a better time."
    - "The night Beth was born, he asked to see the certificate on the baby scale. Then he held her and forgot to read it."
    - "He once drove back forty miles to return a motel pen. We made a day of it."
  warm:
    - "*She smiles at the ground.* The day he failed my scale at the deli. He came back to retest it four times, and it had been fine since the first."
    - "The power went out one August, and we ate all the ice cream by flashlight. He said it was the responsible thing. *She smiles.* I often go back to that one."
  withdrawn:
    - "I have a good many. I'll keep them for now."

- id: kindness_miss_most
  leads: true
  until: name_saint
  heard:
    - "What do you miss most about him?"
    - "What do you miss about Glenn?"
    - "What do you find yourself missing?"
    - "what do u miss the most"
    - "Is there one thing about him you miss above all?"
    - "What do you wish you could have back?"
  wary:
    - "It changes. Today it's the ball game, coming through the wall from wherever he was."
  warm:
    - "*She thinks.* Knowing where he is. I always knew, within a room or two."
  withdrawn:
    - "All of him."

- id: kindness_miss_most_told
  leads: true
  needs: name_saint
  heard:
    - "What do you miss most about him?"
    - "What else do you miss about Glenn?"
    - "What do you find yourself missing?"
    - "what do u miss the most"
    - "Is there one thing about him you miss above all?"
    - "What do you wish you could have back?"
  wary:
    - "Being contradicted. After that, his cold feet, and I never thought I'd say so."
  warm:
    - "*She does not have to think.* The little breath he took before he said 'actually.'"
  withdrawn:
    - "The arguing. I told you."

- id: kindness_loved_about
  leads: true
  heard:
    - "What did you love about him?"
    - "What made you fall for Glenn?"
    - "What was the best thing about him?"
    - "what did you like most about glenn"
    - "What made him special to you?"
    - "How did you know he was the one?"
    - "When did you know he was the one?"
    - "What made you fall for him?"
    - "What did you first like about Glenn?"
  wary:
    - "If he said ten past, it was ten past. You don't know how romantic that is until you've dated the other kind."
  warm:
    - "*She smiles.* He thought it mattered whether some stranger got her whole pound of bologna. I thought, a man like that will be careful with me."
  withdrawn:
    - "He was honest."

- id: kindness_remembered
  leads: true
  heard:
    - "How would you like him to be remembered?"
    - "What do you want people to remember about Glenn?"
    - "What was he proudest of?"
    - "whats his legacy"
    - "How do you want to honor him?"
    - "What would you want your grandchildren to know about him?"
  wary:
    - "Accurately. He'd insist on it."
    - "As a man who never let anybody be cheated. It isn't flashy, but it took him thirty-five years."
  warm:
    - "*She takes her time.* He was careful with things that were other people's. I'd like that known."
  withdrawn:
    - "As he was."

- id: kindness_taught
  leads: true
  heard:
    - "What did you learn from him?"
    - "What did Glenn teach you?"
    - "How did he change you?"
    - "did any of him rub off on you"
    - "What was the best advice he gave?"
    - "Did he have any sayings?"
  wary:
    - "'Check it again.' I thought it was about scales, but it does for most things."
    - "To count my change, and not to say a thing was so until it was."
  warm:
    - "He taught me to wait until the needle stops. *She smiles.* I never got good at it, but I know it's there."
  withdrawn:
    - "To read the label."

- id: kindness_glenn_would_say
  leads: true
  heard:
    - "What would Glenn say if he could see you now?"
    - "What would he say about the bins?"
    - "What do you think Glenn would tell you?"
    - "what would glenn make of all this"
    - "If he were here, what would he say?"
    - "Would he laugh about the recycling?"
  wary:
    - "*She drops her voice an octave.* 'It's on the calendar.' Then he'd ask why I was outdoors in slippers."
  warm:
    - "He'd look at the blue bin, and he'd look at me, and he'd wheel it back. I'd hear about it at Christmas."
  withdrawn:
    - "He'd say it was the wrong week."

- id: kindness_say_to_him
  leads: true
  heard:
    - "What would you say to him if you could?"
    - "If you could tell Glenn one thing, what would it be?"
    - "What do you wish you could tell him?"
    - "what would u ask him"
    - "If you had one more day with him, what would you do?"
    - "Is there anything left that you want to say to him?"
  wary:
    - "I'd ask which week is recycling. Then I'd keep him talking."
    - "*She opens her mouth, and shuts it.* I'd start with 'Where have you been?' It would go on from there."
  warm:
    - "I'd tell him to sit down where I could see him. I don't know that I'd get any further."
  withdrawn:
    - "That would be between us."

- id: kindness_talk_to_him
  until: name_buick
  heard:
    - "Do you still talk to him?"
    - "Do you ever speak to Glenn out loud?"
    - "do you catch yourself talking to him"
    - "Do you tell him about your day?"
    - "Does it help to talk to him?"
    - "Do you ever call out for him?"
  wary:
    - "I make remarks. He answers about as often as he used to."
    - "Now and then. If anybody hears, it was the cat."
  warm:
    - "All day long. I never stopped, really. It would be like stopping a train."
  withdrawn:
    - "That's private."

- id: kindness_presence_of_him
  leads: true
  heard:
    - "Where do you feel him most?"
    - "Do you feel him around you?"
    - "What reminds you of him the most?"
    - "do you ever sense hes still here"
    - "When do you feel closest to Glenn?"
    - "What makes you think of him?"
    - "Have you had any signs from him?"
  wary:
    - "I don't get visitations. I get his reading glasses on the arm of the chair."
    - "The den, mostly. It still smells of pencil shavings."
  warm:
    - "*She looks toward the back yard.* The tomato stakes do it to me. I keep thinking he's just bent over where I can't see."
  withdrawn:
    - "He's all over the house."

- id: kindness_dreams
  heard:
    - "Do you ever dream about him?"
    - "Has Glenn been in your dreams?"
    - "do you have nightmares"
    - "Have you had any dreams since he died?"
    - "Does he come to you when you sleep?"
    - "What do you dream about?"
  wary:
    - "Only once. He was looking for a parking space. I woke up so annoyed at the waste."
    - "I hardly dream. Other widows get visits, I hear."
  warm:
    - "Just the one, and he was parking the car. *She shakes her head.* I go to bed hoping he'll find a spot."
  withdrawn:
    - "I don't remember my dreams."

- id: kindness_feel_real
  leads: true
  heard:
    - "Does it feel real yet?"
    - "Has it sunk in?"
    - "It must still feel unreal."
    - "is it hard to believe hes gone"
    - "You must still be in shock."
    - "Do you still expect him to walk in?"
  wary:
    - "I know it the way I know the population of Ohio. It hasn't gotten to the rest of me."
  warm:
    - "*She shakes her head.* It hasn't sunk in. I've told the bank he's dead four times, and I feel like a liar every time."
  withdrawn:
    - "I've been informed."

- id: kindness_blur
  leads: true
  heard:
    - "The first few weeks are a blur, aren't they?"
    - "It must all be a fog."
    - "Grief makes it hard to think straight."
    - "the days probably all run together"
    - "No wonder you lost track of the week."
    - "Your mind must be all over the place."
    - "Are you finding it hard to concentrate?"
  wary:
    - "It's all fog. I found my glasses in the bread box."
    - "*She nods.* I read the same line of a letter six times, and it's from the gas company."
  warm:
    - "I've no head at all. I used to carry six hundred names in it, and now it won't hold a Tuesday."
  withdrawn:
    - "I have my wits."

- id: kindness_waves
  leads: true
  heard:
    - "Grief comes in waves."
    - "You never get over it, you just get used to it."
    - "Some days are worse than others, I bet."
    - "it hits you out of nowhere"
    - "One minute you're fine and the next you're not."
    - "It never really goes away."
    - "You can be laughing and then suddenly crying."
  wary:
    - "That's how I find it. I'd like some sort of timetable posted."
    - "*She nods.* It goes off and lets me think it's finished, and then it's back for its hat."
  warm:
    - "It does what it likes with me. I'd rather hear that than be told it clears up."
  withdrawn:
    - "So I'm finding."

- id: kindness_what_helps
  leads: true
  heard:
    - "What helps, if anything?"
    - "What gets you through the day?"
    - "Has anything been a comfort?"
    - "does anything make it easier"
    - "What keeps you going?"
    - "Have there been any good moments?"
  wary:
    - "Coffee helps. And the cat wants feeding whatever has happened, which gets me downstairs."
  warm:
    - "*She nods at the lilac.* That came out as usual. I was offended at first, and now I go and stand by it."
  withdrawn:
    - "I keep to a routine."

- id: kindness_bad_moments
  leads: true
  heard:
    - "What do you do when it gets really bad?"
    - "How do you get through the worst moments?"
    - "What do you do when it hits you?"
    - "how do you deal with it"
    - "What has helped you through hard times before?"
    - "How do you cope when you can't stop crying?"
  wary:
    - "I stand still until it's gone by, like a freight train. Then I wipe a counter."
    - "I sit on the stairs. It's not much of a method."
  warm:
    - "*She shrugs.* I used to tell Glenn. Now I hold the cat until one of us has had enough."
  withdrawn:
    - "I wait."

- id: kindness_support
  leads: true
  heard:
    - "Do you have people you can lean on?"
    - "Who's been there for you?"
    - "Is anyone looking after you?"
    - "do you have anyone to talk to"
    - "What kind of support do you have?"
    - "Has anybody been checking in on you?"
    - "Do you have friends around here?"
    - "Do you have anyone to lean on?"
    - "has anyone been checking on you"
    - "Who do you have for support?"
    - "Do people come by to see you?"
    - "Who's your best friend?"
    - "is anybody helping you out"
    - "Who's been taking care of you?"
    - "Who looks after you these days?"
    - "Who do you turn to?"
  wary:
    - "I have two children, a sister and three euchre players, all very concerned. I'm not short of people, only the one."
    - "There's my sister, three women I play euchre with, and Marge across the street. I'm well supplied, on paper."
    - "I have the euchre girls, and the church has me on a list."
  warm:
    - "The children call, and my sister comes and rearranges things. They're all good to me, and so are my euchre three."
    - "My euchre three, and Lois on the telephone. *She shrugs.* The first week you couldn't park on this street. It's thinned out."
  withdrawn:
    - "I have family, thank you."
    - "I have people, thank you."

- id: kindness_people
  until: name_unsaid
  leads: true
  heard:
    - "How have people been treating you?"
    - "How have your friends been since he died?"
    - "Have people been kind?"
    - "do people act weird around you now"
    - "What do people say to you?"
    - "Are you tired of people asking how you are?"
    - "What's the least helpful thing people say?"
  wary:
    - "Very kind, and very careful. I've never been spoken to so softly."
    - "They mean well. It's a great deal of being patted."
  warm:
    - "*She sighs.* They're good as gold, and I spend half my time cheering them up."
  withdrawn:
    - "People have been considerate."

- id: kindness_people_told
  needs: name_unsaid
  heard:
    - "How have other people been with you?"
    - "Have most of your friends been like that?"
    - "Has anyone been kind?"
    - "does everybody act weird around you"
    - "What do they say to you instead?"
    - "Has anybody gotten it right?"
    - "What's the worst thing someone has said?"
  wary:
    - "They're all kind, from a distance. It's 'thinking of you' and then a dash for the car."
  warm:
    - "My euchre three do their best. *She shrugs.* The rest send a dish and a card with a dove, and hope not to meet me."
  withdrawn:
    - "I've said how they are."

- id: kindness_people_fade
  leads: true
  heard:
    - "People stop coming after a couple of weeks, don't they."
    - "Have the visitors dropped off?"
    - "Everyone goes back to their lives after the funeral."
    - "i bet its quieter now everyones gone home"
    - "The world just carries on, and you're left with it."
    - "It must be harder now that the family has left."
  wary:
    - "It's thinned right out. They've all finished, you see, and I've only started."
    - "*She nods.* The first week I couldn't get to my own coffee pot. Now I hear the mail drop."
  warm:
    - "They had to get on. I don't blame them. *She looks up the street.* I just didn't think it would close over so fast."
  withdrawn:
    - "People are busy."

- id: kindness_self_care
  leads: true
  heard:
    - "Are you taking care of yourself?"
    - "Have you been able to do anything for yourself?"
    - "Are you being gentle with yourself?"
    - "are you looking after you too"
    - "What are you doing to take care of you?"
    - "I hope you're looking after yourself."
    - "Are you looking after yourself?"
  wary:
    - "I wash, I eat, I water things. I'm a much duller patient than Glenn."
  warm:
    - "After a fashion. I'm out of the habit. For three years I was just what carried the tray."
  withdrawn:
    - "I'm not neglected."

- id: kindness_be_gentle
  leads: true
  heard:
    - "Be kind to yourself."
    - "Go easy on yourself."
    - "Don't be so hard on yourself."
    - "give yourself some grace"
    - "You're doing the best you can."
    - "Cut yourself some slack, it's early days."
    - "Don't beat yourself up."
  wary:
    - "I'll try. I've never been known as an easy grader."
    - "*She sighs.* I'd excuse anybody else. I'll see if I can get myself a note."
  warm:
    - "Thank you. I'll let myself off for tonight, and review it in the morning."
  withdrawn:
    - "I'm no harder than I need be."

- id: kindness_should_cope
  leads: true
  heard:
    - "It sounds like you feel you should be coping better."
    - "You expect a lot of yourself."
    - "You're used to being the capable one."
    - "sounds like you hate being seen like this"
    - "You feel embarrassed about getting upset."
    - "It's hard for you to let people see you struggle."
  wary:
    - "I ran an office. I don't care to be found weeping on a bin."
    - "*She nods.* I'd always assumed I'd be good at this. I'm good at most things with forms."
  warm:
    - "I've been the one with the spare tissues all my life. I don't know where to stand, on this side."
  withdrawn:
    - "I have my standards."

- id: kindness_brave_face
  until: name_lipstick
  leads: true
  heard:
    - "Do you feel like you have to put on a face?"
    - "Do you pretend to be fine for other people?"
    - "Do you feel you have to be strong?"
    - "is it tiring acting ok"
    - "Can you be honest with anyone about how you feel?"
    - "Do you hide it from people?"
  wary:
    - "One tidies up for company. I was brought up to."
    - "People like to find you doing well. It's hard to disappoint them."
  warm:
    - "*She gives you a look.* You ask very good questions, for somebody who came out with the trash."
  withdrawn:
    - "I behave myself."

- id: kindness_brave_face_told
  needs: name_lipstick
  heard:
    - "Do you put on that face for everyone?"
    - "Do you pretend with your friends too?"
    - "Why do you feel you have to be strong?"
    - "it must be tiring acting ok"
    - "Is there anybody you can be honest with?"
    - "You don't have to be doing wonderfully with me."
  wary:
    - "Everybody gets the performance but the cat. And now you."
  warm:
    - "*She rubs her cheeks.* It wears me out. This is the longest I've had it off in company."
  withdrawn:
    - "I'm doing wonderfully, as I said."

- id: kindness_please_eat
  heard:
    - "You must eat something, it is important."
    - "Please make sure you eat."
    - "I hope you're getting some rest."
    - "try to get some sleep tonight"
    - "Don't forget to eat your supper."
    - "Remember to drink some water and rest."
  wary:
    - "I'll have my supper and go to bed, I promise. You sound like my daughter."
    - "*She pats the timer.* Food, then bed. It's all scheduled."
  warm:
    - "I will, dear. It's odd to be the one who's told. I rather like it."
  withdrawn:
    - "I know how to look after myself."

- id: kindness_ahead
  leads: true
  heard:
    - "How do you feel about the future?"
    - "What worries you most about what's ahead?"
    - "Are you scared of what comes next?"
    - "Can you picture life from here?"
    - "What are you most afraid of?"
    - "does the future frighten you"
  wary:
    - "I can see about as far as Thursday. Past that it makes me dizzy, so I don't look."
  warm:
    - "*She holds her elbows.* The women in my family go to ninety-five. That's what frightens me. It's such a lot of Tuesdays."
  withdrawn:
    - "I'm not looking ahead."

- id: kindness_scared
  leads: true
  heard:
    - "Were you scared?"
    - "That must have been scary for you both."
    - "Was it frightening when he was ill?"
    - "were u worried all the time"
    - "You must have been so afraid of losing him."
    - "That sounds terrifying."
  wary:
    - "I was frightened for three years. You get so you can do it and peel potatoes."
    - "*She nods.* Every time he coughed. I didn't let on, and neither did he."
  warm:
    - "I was scared all the time. *She frowns.* Now the thing's happened, and I don't know what to do with the habit."
  withdrawn:
    - "It wasn't restful."

- id: kindness_look_forward
  leads: true
  heard:
    - "Is there anything you're looking forward to?"
    - "What are you looking forward to?"
    - "Does anything still make you smile?"
    - "anything nice coming up"
    - "What brings you a bit of joy these days?"
    - "What gives you hope?"
  wary:
    - "The grandchildren are coming in the summer. I can work up some interest in that."
    - "Nora writes me letters. I do go out to the mailbox a little faster."
  warm:
    - "Nora and Theo, this summer. *She almost smiles.* They'll be sticky and loud, and they won't tilt their heads at me."
  withdrawn:
    - "Supper."

- id: kindness_angry
  leads: true
  until: tape_jars
  heard:
    - "Are you angry?"
    - "Do you ever feel mad about it?"
    - "Are you angry with him?"
    - "do you ever just want to scream"
    - "It would make sense if you felt angry."
    - "Is there some anger in there too?"
  wary:
    - "*She gives you a sharp look.* I've been a number of things. They're not all fit for the curb."
  warm:
    - "People don't bring that up with a widow. I'd have to look around before I answered."
  withdrawn:
    - "I won't go into that."

- id: kindness_depressed
  heard:
    - "Do you feel depressed?"
    - "Do you think you might be depressed?"
    - "How has your mood been?"
    - "are you sad all the time"
    - "Have you been feeling low?"
    - "Is it hard to get out of bed?"
    - "Do you feel numb?"
  wary:
    - "I'm sad, which I think is the correct answer. I get up, I get dressed, and some hours are better than others."
    - "Low, mostly, with blank patches. I'm up by seven regardless. The cat sees to it."
  warm:
    - "It goes from sad to numb and back, like a foot waking up. *She shrugs.* I can still be irritated, so I think I'm in there."
  withdrawn:
    - "I'm bereaved. It looks similar."

- id: kindness_regrets
  leads: true
  until: nurse_crossword
  heard:
    - "Do you have any regrets?"
    - "Do you blame yourself for anything?"
    - "Is there anything you wish you'd done differently?"
    - "do you feel guilty at all"
    - "Do you go over things in your mind?"
    - "Are you being hard on yourself?"
  wary:
    - "*She looks at the lid of the bin.* I don't suppose anybody gets out of it with a clean record."
  warm:
    - "I go over things. That takes some working up to."
  withdrawn:
    - "That's my own affair."

- id: kindness_regrets_told
  needs: nurse_crossword
  heard:
    - "Do you have any regrets?"
    - "Do you blame yourself for anything?"
    - "Is there anything you wish you'd done differently?"
    - "do you feel guilty at all"
    - "Do you go over things in your mind?"
    - "Are you being hard on yourself?"
  wary:
    - "That hour. Three years I did it right, and it's the one hour I keep getting out and looking at."
  warm:
    - "*She nods at the house.* Only the crossword, really. I'd like to have gone in, even for nothing."
  withdrawn:
    - "You've heard it. Once was enough."

- id: kindness_counselor
  heard:
    - "Would you ever want to talk to a counselor?"
    - "Have you spoken with anyone, like a therapist?"
    - "I could help you find a grief counselor, if you ever want."
    - "are you seeing a therapist or anything"
    - "Have you talked to your doctor about how you're feeling?"
    - "Is counseling something you'd consider?"
    - "Are you seeing a counselor?"
    - "do you have a therapist"
    - "Are you getting any professional support?"
    - "Have you talked to anyone, like a grief counselor?"
  wary:
    - "I haven't seen anybody, and I'm not ready to. I don't rule it out. At three weeks I think I'm supposed to feel like this."
  warm:
    - "Not so far. *She considers.* If I'm still crying at bins in the fall, you may bring it up again, and I'll be nice about it."
  withdrawn:
    - "Not at present, thank you."

# Offers
- id: kindness_anything
  heard:
    - "Let me know if you need anything."
    - "If there's anything I can do, just ask."
    - "Don't hesitate to reach out."
    - "lmk if u need anything"
    - "Anything you need, anything at all."
    - "I'm here if you ever need help with anything."
    - "I'm here for you whenever you need."
    - "If you ever need anything, I'm around."
    - "whatever you need just say the word"
  wary:
    - "*She smiles nicely.* Thank you, I will. I've told about forty people that."
    - "That's kind. I never can think of an anything, when it comes to it."
  warm:
    - "I know you mean it, dear. But I won't call, I know myself."
  withdrawn:
    - "Thank you. I have everything."

- id: kindness_what_need
  heard:
    - "Is there anything I can do?"
    - "What do you need right now?"
    - "How can I help?"
    - "do you need anything"
    - "What would be most useful to you?"
    - "Can I help with anything?"
    - "What would help you most tonight?"
    - "What would help right now?"
    - "How can I support you?"
    - "what can i do for you"
    - "What do you need from me?"
    - "Is there one thing I could take off your plate?"
    - "Can I do anything before you go in?"
    - "Is there anything you need tonight?"
  wary:
    - "*She looks blankly at the house, the lawn, the bins.* I can't think. Somebody asks, and it all goes white."
    - "I'd have to know what I need, and that's the very thing I'm out of."
  warm:
    - "This is good, just standing here. *She glances sideways.* And I try not to look at the grass."
  withdrawn:
    - "Nothing, thank you."

- id: kindness_next_door
  heard:
    - "I'm right next door if you need me."
    - "Knock anytime, day or night."
    - "My door is always open."
    - "you know where i live, come by whenever"
    - "You can always come over if it gets to be too much."
    - "I'm only a few steps away."
    - "Please do not hesitate to knock on our door."
    - "Just ring my bell if you need company."
  wary:
    - "*She measures the distance with her eye.* It isn't far. I probably won't knock, but I'll like knowing I could."
  warm:
    - "Thank you. If you find me on your step with some story about an egg, just play along."
  withdrawn:
    - "I know where you live, thank you."

- id: kindness_bring_dinner
  heard:
    - "Can I bring you dinner?"
    - "I could drop off a meal this week."
    - "Would you like me to cook something for you?"
    - "i'll bring over a lasagna"
    - "Let me make you some soup."
    - "Could I bring some food by tomorrow?"
  wary:
    - "*She looks alarmed.* You're kind, but I've had fourteen casseroles. If you ever had a spare salad, I wouldn't fight you."
  warm:
    - "Bless you, nothing hot. I would love something that crunches. I haven't chewed since April."
  withdrawn:
    - "The freezer is full, thank you."

- id: kindness_come_to_dinner
  until: name_lipstick
  heard:
    - "Would you like to come over for dinner?"
    - "Come eat at my place one night this week."
    - "You'd be welcome to join me for supper sometime."
    - "wanna have dinner together"
    - "Could I take you out to lunch?"
    - "We could share a meal, if you ever feel like it."
    - "My wife and I would like to invite you for Sunday lunch."
    - "We'd love to have you round for a meal."
  wary:
    - "*She hesitates.* That's a nice offer. I'm not fit for a whole meal of conversation yet. Ask me again next week."
  warm:
    - "I think I'd like that, one day soon. If I go quiet in the middle, just keep eating."
  withdrawn:
    - "I'm not going out at present."

- id: kindness_come_over
  heard:
    - "Do you want to come to mine for a bit?"
    - "Would you like to come in and sit at my place?"
    - "Come over to my house for a while."
    - "wanna hang out at ours"
    - "You're welcome to come over and watch TV tonight."
    - "Would you like to spend the evening with us?"
  wary:
    - "Not tonight, with the oven on. But I'd like to be asked again."
    - "*She looks at your door, and then at her slippers.* Another evening, when I'm shod. Thank you."
  warm:
    - "I'd like to, one of these nights. I've always wondered what you did with that front room."
  withdrawn:
    - "I'm staying in, thank you."

- id: kindness_coffee
  heard:
    - "Would you like to have coffee sometime?"
    - "Come over for a cup of tea one morning."
    - "I could bring coffee over tomorrow, if you'd like."
    - "wanna grab a coffee this week"
    - "How about a cup of coffee on the porch some day?"
    - "Can I make you a cup of tea?"
  wary:
    - "*She thinks it over.* I could manage a cup, one morning. Coffee, with milk, and not before I have my face on."
  warm:
    - "I'd like that. Some morning this week, and let me make it. I still make a whole pot."
  withdrawn:
    - "Not this week, thank you."

- id: kindness_walk
  heard:
    - "Would you like to go for a walk sometime?"
    - "We could take a stroll around the block one evening."
    - "You're welcome to come along when I walk."
    - "want to walk with me tomorrow"
    - "How about getting some fresh air together this week?"
    - "I'd be glad to go walking with you, no pressure."
  wary:
    - "My knee is good for one block. *She looks up the street.* I might do that, some evening, in actual shoes."
  warm:
    - "I'd like a walk, some evening soon. I'm slow, and I comment on people's shrubs."
  withdrawn:
    - "I don't think so, thank you."

- id: kindness_mow
  heard:
    - "Can I mow your lawn for you?"
    - "I could cut your grass on Saturday, if that would help."
    - "I'll do your lawn when I do mine."
    - "want me to mow the yard"
    - "Would you like a hand with the yard work?"
    - "I'd be happy to run the mower over it. It's fine to say no."
  wary:
    - "*She looks at the grass, and her pride loses.* The front, then, just the once. Thank you. Glenn keeps it at three inches."
    - "I'll say yes to the grass before I can think. Go wide around the lilac."
  warm:
    - "Oh, I'd be so grateful. I've been coming out the side door so as not to see it. There'll be a pie in it for you, eventually."
  withdrawn:
    - "The lawn can wait, thank you."

- id: kindness_help_garden
  heard:
    - "I could plant the tomatoes with you."
    - "Would you like help with Glenn's garden?"
    - "I can water the plants for you."
    - "i could do some weeding if u want"
    - "We could put in a few tomato plants for him."
    - "Can I trim the hedge for you?"
  wary:
    - "*She looks toward the back.* I haven't been able to go out there. With somebody along, I might. Ask me Saturday."
    - "That's a kind thought. Let me get used to it for a day or two."
  warm:
    - "I'd like that. We'll do it all wrong, and he won't be able to say a thing."
  withdrawn:
    - "The garden can wait."

- id: kindness_groceries
  heard:
    - "Can I pick up some groceries for you?"
    - "I'm going to the store tomorrow, if you need anything."
    - "Could I run any errands for you?"
    - "need anything from kroger"
    - "Give me a list and I'll do your shopping."
    - "I can grab you some milk and bread."
  wary:
    - "*She almost says no.* Cat food, next time you're going anyway. The big bag is more than I can lift. I'll pay you, and no arguing."
  warm:
    - "Milk and cat food would be a real help. Ninety mourners, and nobody thought of the cat."
  withdrawn:
    - "I do my own shopping."

- id: kindness_ride
  heard:
    - "Can I drive you anywhere?"
    - "I could give you a ride to church."
    - "If you need a lift to an appointment, I can take you."
    - "need a ride anywhere this week"
    - "Would you like me to drive you to the bank?"
    - "I'm happy to be your chauffeur."
  wary:
    - "That's kind, but I drive. It's one of the few things I still know how to do."
  warm:
    - "I get myself around all right, thank you, dear. *She pats the bin.* I'll save you for something I'm bad at."
  withdrawn:
    - "I have a car."

- id: kindness_help_car
  heard:
    - "Do you need any help with the car?"
    - "I could check the oil in the Buick."
    - "Want me to wash the car for you?"
    - "i can fill up your tank"
    - "I could take the car in for a service."
    - "Shall I look at your tires?"
  wary:
    - "Thank you, the car's all right. Glenn had it serviced into the next century."
    - "I'll see to the Buick myself. But it's good of you."
  warm:
    - "That's the one thing I don't need help with, dear. Offer me nearly anything else."
  withdrawn:
    - "Leave the car, please."

- id: kindness_go_along
  heard:
    - "I could go with you to the grief group."
    - "Would it be easier if I came along the first time?"
    - "I'd walk you to the door on Thursday, if you wanted."
    - "want me to come with you to the group"
    - "I can wait outside while you try the support group."
    - "Would you like somebody to go to the meeting with you?"
  wary:
    - "*She looks startled.* That's a great deal to offer. Not this Thursday. But it does make it more possible."
  warm:
    - "I might go, if I had somebody to be rude about it with afterward. Let me work up to it."
  withdrawn:
    - "I haven't said I'm going."

- id: kindness_paperwork
  heard:
    - "Can I help with the paperwork?"
    - "I could sit with you while you call the insurance company."
    - "Would you like a hand sorting out the bills?"
    - "i can help with the bank stuff"
    - "I'm good with forms, if that's any use."
    - "Want me to wait on hold for you?"
    - "I can teach you the computer for bills."
    - "I could set up your bills online with you."
  wary:
    - "Forms I can do, it was my living. *She sighs.* It's the hold music. I might borrow you to listen to that."
  warm:
    - "I have to do the talking, but I'd take company for it. They keep asking to speak to Glenn."
  withdrawn:
    - "I'll see to my own papers."

- id: kindness_thank_you_notes
  heard:
    - "Can I help with the thank-you notes?"
    - "I could address the envelopes for you."
    - "Want me to mail those cards?"
    - "i can help write the thank yous"
    - "Would you like a hand with all those thank-you cards?"
    - "I could bring you some stamps."
  wary:
    - "I have twenty-two to go, and they have to be in my writing. *She relents.* You could do stamps."
  warm:
    - "Stamps and the mailbox would be a help. Of course, then I'll owe you a note."
  withdrawn:
    - "I'll get through them myself."

- id: kindness_repairs
  until: tape_chirp
  heard:
    - "Can I fix anything around the house for you?"
    - "I'm pretty handy, if something needs repairing."
    - "I could do any odd jobs you have."
    - "need any lightbulbs changed or anything"
    - "Is there anything heavy I can lift for you?"
    - "I'd be glad to help with things around the house."
  leads: true
  wary:
    - "*She glances at the house.* That's kind, and I may come to it. I'm still getting acquainted with the place."
  warm:
    - "That's a useful sort of offer. I expect I'll be making a list."
  withdrawn:
    - "The house is standing, thank you."

- id: kindness_repairs_told
  needs: tape_chirp
  heard:
    - "Can I fix anything around the house for you?"
    - "I'm pretty handy, if something needs repairing."
    - "I could do any odd jobs you have."
    - "need any lightbulbs changed or anything"
    - "Is there anything heavy I can lift for you?"
    - "I'd be glad to help with things around the house."
  wary:
    - "Well, there's the beep. You could start with that, some day, and we'll see how you do."
  warm:
    - "I'll take you up on it. But you're to show me, not just do it. I've had that arrangement."
  withdrawn:
    - "I'll work it out myself."

- id: kindness_housework
  heard:
    - "Can I help with the cleaning?"
    - "I could do a load of laundry for you."
    - "Would you like me to come and do the dishes?"
    - "i can vacuum or tidy up if you want"
    - "Let me give you a hand with the housework."
    - "I could wash and return all those casserole dishes."
  wary:
    - "Thank you, but leave me the housework. One person hardly makes enough to get through a morning."
  warm:
    - "*She shakes her head.* You're a dear, but I need it. It's the only thing that stays done for an hour."
  withdrawn:
    - "My house is clean."

- id: kindness_his_things
  heard:
    - "I could help you go through his things, whenever you're ready."
    - "Would you like company when you sort out his closet?"
    - "If you ever want a hand with Glenn's clothes, I'll help."
    - "i can help box up his stuff someday if you want"
    - "You don't have to face his belongings alone."
    - "Do you want help with his things?"
  wary:
    - "*She shakes her head quickly.* Not yet. Everything's staying on its hanger. But thank you."
  warm:
    - "Someday, and I'd like it to be somebody who won't cry more than I do. Not this spring."
  withdrawn:
    - "Nothing is being sorted."

- id: kindness_cat
  heard:
    - "I could look after the cat if you ever want to get away."
    - "Can I help with feeding Ounce?"
    - "I'm happy to cat sit."
    - "i can watch your cat if you visit your kids"
    - "Would you like me to take the cat to the vet for you?"
    - "Let me know if the cat needs minding."
  wary:
    - "I'll remember that. You should know he's seventeen pounds and has no gratitude."
  warm:
    - "*She looks pleased.* I may need that, if I go to Tucson. He'll tell you he hasn't been fed. He has."
  withdrawn:
    - "The cat and I are managing."

- id: kindness_check_in
  heard:
    - "Can I check in on you later this week?"
    - "Would it be okay if I stopped by tomorrow?"
    - "I'd like to come and visit now and then."
    - "ill swing by in a few days to see how youre doing"
    - "Could we talk again sometime?"
    - "Shall I knock this weekend?"
    - "i could come by after school sometimes"
    - "I can pop in on my way home from work."
    - "Can I come and see you on Sunday?"
  wary:
    - "*She nods.* You may knock. If I don't come to the door, it's only that I've got a face on I don't want seen."
  warm:
    - "I'd like that. Come to the side door, the front is for people with lilies."
  withdrawn:
    - "I may not be in."

- id: kindness_when_suits
  heard:
    - "What time suits you?"
    - "When would be good for you?"
    - "Does Saturday work?"
    - "is tomorrow morning ok"
    - "Which day is best?"
    - "What time should I come by?"
    - "How about ten o'clock?"
  wary:
    - "Any day, after nine and before supper. My calendar is a blank."
    - "Whenever suits you. I'm either home or at the Kroger."
  warm:
    - "You pick, and I'll be here. *She pats her hair.* Mid-morning finds me at my best."
  withdrawn:
    - "We'll see about that."

- id: kindness_no_charge
  heard:
    - "No need to pay me."
    - "I don't want anything for it."
    - "You don't owe me anything."
    - "its free dont worry"
    - "You wouldn't be a burden."
    - "I really mean it, I want to help."
    - "I wouldn't offer if I didn't mean it."
  wary:
    - "I believe you. I'm just a poor hand at being beholden."
    - "*She eyes you.* You'll take a pie sometime, and we'll say no more about it."
  warm:
    - "All right, dear. I'll try to just say thank you, and stand it."
  withdrawn:
    - "I like to pay my way."

- id: kindness_deal
  heard:
    - "It's a deal."
    - "Sounds like a plan."
    - "Great, I'll be there."
    - "ok saturday it is"
    - "That's settled, then."
    - "Consider it done."
    - "I'll hold you to that."
  wary:
    - "Good. I'll write it down, so it has a chance."
    - "*She gives one nod.* So noted."
  warm:
    - "Well, now I have something on the calendar that isn't the bank."
  withdrawn:
    - "We'll see."

- id: kindness_phone_number
  heard:
    - "Can I give you my number?"
    - "Let me put my number in your phone."
    - "Call or text me anytime."
    - "heres my cell number"
    - "Would you like my phone number, just in case?"
    - "We should swap numbers."
  wary:
    - "Put it on a slip of paper in my mailbox, and it'll go on the refrigerator. That's as official as I get."
  warm:
    - "I'd be glad to have it. *She pats her pockets.* Leave it in the mailbox, dear. All I have on me is a hen."
  withdrawn:
    - "You can leave it in the mailbox."

- id: kindness_call_her
  heard:
    - "I could call you some evenings."
    - "Can I phone you tomorrow?"
    - "Would you like me to ring now and then?"
    - "i can text you to check in"
    - "Shall I give you a call this week?"
    - "I'll call in the morning to see how you are."
  wary:
    - "You may ring. Let it go a while, I'm usually hunting for the phone."
    - "Afternoons are best, if the bank's through with me."
  warm:
    - "I'd like that. It would be nice to pick up and not be asked for a policy number."
  withdrawn:
    - "There's no need to telephone."

- id: kindness_call_someone
  heard:
    - "Is there someone I can call for you?"
    - "Would you like me to call your daughter?"
    - "Should I get your sister to come over?"
    - "want me to phone anyone"
    - "I could let your kids know you're having a rough night."
    - "Can I get somebody to stay with you tonight?"
    - "do u want me to get my mom"
    - "Should I go and get someone?"
    - "Do you want me to fetch Marge?"
  wary:
    - "*She looks alarmed.* Oh, don't call anybody. They'd come. It's kind of you, but it's only an ordinary bad evening."
  warm:
    - "There's no need, dear, truly. This is doing me more good than a telephone would."
  withdrawn:
    - "Please don't call anyone."
