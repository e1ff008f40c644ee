# For when nothing else matched: each line must work after any message of its kind.

- id: fallback_introduction
  skills: [introduction]
  wary:
    - "{name}, of course. I had the face. Names have been sliding right off me."
    - "*She taps her forehead.* {name}. Thank you, I'd have been calling you 'dear' all evening. And I'm Ruth."
    - "{name}, yes. I've seen it on enough packages."
    - "*She nods.* {name}. That's tactful of you. I called my own sister Marge last week."
  warm:
    - "*She looks sheepish.* {name}. All this talk, and I'd been hoping you'd mention it."
    - "{name}. I did know that, in April. It won't get away again."
    - "*She says it over once, to file it.* {name}. And I'm Ruth, never Mrs. Dombrowski."
    - "Well, {name}, it's high time we did this properly. Ruth."
  withdrawn:
    - "{name}. Yes. From next door."
    - "*She nods, without warmth.* {name}. I'll remember."

- id: fallback_personal_question
  skills: [personal_question]
  quality: [neutral]
  wary:
    - "{subject}. Oh, ask me that some week when I know what day it is."
    - "*She pushes up her glasses.* {subject}. I think I'll save that for another trash night."
    - "{subject}, now. I'd have to go in and look myself up."
    - "*She shakes her head a little.* {subject}. I can't get my mind to go over there tonight."
    - "{subject}. You'll have to excuse me from that one. I'll bring a note."
    - "*She smiles politely.* {subject}. We'll leave that for when I have shoes on."
    - "I've answered so many questions about myself lately, mostly for the bank. I'll sit that one out."
    - "*She tucks her hands up her sleeves.* Oh, let's not do me just now."
    - "Ordinarily I'd talk your ear off about that. Tonight I'm going to beg off."
    - "*She starts to answer, and loses the thread.* No, it's gone. Try me another day."
    - "I'll keep that one back, if you don't mind. It's nothing you said."
    - "*She waves a hand vaguely.* That belongs to a part of my head that's closed for repairs."
  warm:
    - "{subject}. That's one for the porch, some evening when I haven't got a timer going."
    - "*She smiles.* {subject}. I'll owe you that one, and I'm good for it."
    - "{subject}. It's nice to be asked about something ordinary. I just can't lay hands on the answer."
    - "*She rubs her forehead.* {subject}. Ask me again in June, dear. I'd like to do it justice."
    - "I don't mind your asking a bit. I just haven't the head for it tonight."
    - "*She laughs a little.* If I start on that, supper will burn. Another time."
    - "Save that one for me, {name}. It'll give us something for next week."
    - "*She gives it a try, and sighs.* I used to be quite an authority on myself. It'll come back."
  withdrawn:
    - "{subject}. I'd rather not."
    - "*She looks past you.* {subject}. Not this evening."
    - "I think I've said enough about myself."
    - "*She smiles, and does not answer.*"
    - "I'll keep that to myself, thank you."

- id: fallback_question
  skills: [question]
  quality: [neutral]
  wary:
    - "{subject}. You're asking a woman who doesn't know what week it is."
    - "*She frowns at the street.* {subject}. I'm not the one to ask, tonight."
    - "{subject}. I'd only be guessing, and I wasn't married to a man who allowed it."
    - "*She shakes her head.* {subject}. I haven't had room for that lately."
    - "{subject}, goodness. I'll have to take that under advisement."
    - "*She thinks, and nothing comes.* {subject}. You'd better try somebody with their wits about them."
    - "I couldn't tell you, just now. My head is full of cotton."
    - "*She opens her hands.* I'm afraid I'll have to leave that one blank."
    - "That's more than I can work out standing up."
    - "*She pats her pockets, as if it might be there.* I don't have an answer on me."
    - "I'd better not say. I've been wrong once already this evening."
    - "*She sighs.* A month ago I'd have had something to say to that."
  warm:
    - "{subject}. It'll come to me in the bathtub, and I'll have to shout it over the fence."
    - "*She gives it an honest try.* {subject}. No, I've got nothing fit to hand in."
    - "{subject}. I wish I had something sensible to tell you, dear."
    - "*She tilts her head.* {subject}. Well, it makes a change from what I've been thinking about. I still can't answer it."
    - "You've stumped me, {name}. I don't often admit that."
    - "*She smiles ruefully.* I'd make something up, but I've come to like you."
    - "Let me take that one home with me. I'm slow this month."
    - "*She puffs out her cheeks.* You deserve a better answer than I've got tonight."
  withdrawn:
    - "{subject}. I really couldn't say."
    - "*She watches the street.* {subject}. You'll have to ask elsewhere."
    - "The office is closed."
    - "*She lets the question stand there.*"
    - "I'm not taking any more questions."

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*She looks at you with some attention.* Is that so. I didn't know that."
    - "Well, now. You can live right next to a person and not know a thing."
    - "*She nods.* I see. Thank you for telling me."
    - "I hadn't known. I haven't been much of a neighbor these last few years."
    - "*She takes that in.* So that's how things are on your side of the fence."
    - "I did hear that. It takes things a while to get to the front of the line."
    - "*She adjusts her glasses.* Well. That's more than I ever learned from your packages."
  warm:
    - "*She turns to face you.* I'm glad to know that about you."
    - "It does me good to think about somebody else for a minute."
    - "*She nods slowly.* I'll remember that, {name}. I do still remember some things."
    - "There, now we each know something. That's only fair."
  withdrawn:
    - "*She nods, barely.* I see."
    - "I didn't know that."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "*She nods.* I'll take your word for it."
    - "Is that right. I'm behind on everything."
    - "*She considers that.* Well, I'm in no position to argue."
    - "I see. I ought to be writing things down."
    - "*She blinks, and files it.* All right. That's good to know, I expect."
    - "That may well be. I haven't been following things."
    - "*She purses her lips.* Hm. Well, there you are."
  warm:
    - "I believe you. Glenn would have wanted to see the figures, but I believe you."
    - "*She nods.* All right. It's restful, somebody else knowing things."
    - "I'll try to hang on to that. You may have to tell me again."
    - "*She thinks it over.* Well, I'll go by what you say."
  withdrawn:
    - "No doubt."
    - "*She does not look over.* Very well."

- id: fallback_small_talk
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*She smiles on cue.* Yes, well. There's always something."
    - "I used to be very good at chatting. Bear with me."
    - "*She nods at the street in general.* Mm. So it goes."
    - "Well, that's neighborly of you."
    - "*She draws her cardigan closer.* I suppose so. I've hardly been outdoors."
    - "You'll forgive me if I don't hold up my end."
    - "*She makes an agreeable noise.* Well, well."
  warm:
    - "*She settles against the bin.* It's nice, just passing the time of day. I'd forgotten."
    - "Keep on, dear. I like the sound of somebody being ordinary."
    - "*She smiles, and it is nearly her own.* Listen to us. Just like people."
    - "This is the longest I've talked in days without giving a policy number."
  withdrawn:
    - "*Pleasantly, from a long way off.* Indeed."
    - "Yes, I'm sure."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*She nods, a beat late.* Yes. Well."
    - "I'm not sure what to say to that, and that's not like me."
    - "*She studies you a moment.* Hm. All right."
    - "Forgive me. I'm listening, it's only the answering that's slow."
    - "*She turns the timer over in her pocket.* I see."
    - "I'll have to let that settle."
    - "*She brushes a lilac petal off the bin.* Well, that may be."
    - "I don't quite follow, but I haven't followed much since April."
    - "*She shifts her weight off the bad knee.* Go on."
    - "Well, {name}, I don't know."
    - "*She gives a small, all-purpose smile.* There's that, I suppose."
    - "You'll have to take me as you find me tonight."
  warm:
    - "*She cocks her head.* I'm not sure I have hold of that, but keep going."
    - "I haven't a thing to say back, and I don't want you to stop."
    - "*She nods comfortably.* Well, all right, then."
    - "You'll have to make allowances, {name}. I've been talking mostly to a cat."
    - "*She rests her forearms on the bin.* I'm with you. I'm just a few cars back."
    - "I'll think about that later, when it's quiet. I'll be glad to have it."
    - "*She looks at you with real interest.* Hm. Say some more."
    - "This is not how I expected trash night to go."
  withdrawn:
    - "*She looks at her front door.*"
    - "Mm-hm."
    - "*She takes out the timer, and seems disappointed in it.*"
    - "I really should be getting in."
    - "*She wipes the handle of the bin with her tissue, thoroughly.*"
    - "If you like."
    - "*She smiles at a spot just beside your head.*"
    - "I have nothing to add, {name}."
    - "*She folds her arms and waits for it to be over.*"
    - "It's getting chilly."

- id: fallback_recall
  skills: [recall]
  wary:
    - "You said {recalled}. I kept attendance for thirty-one years, things do stick."
    - "*She taps her temple.* {recalled}. It's only the trash I can't keep track of."
    - "You told me {recalled}. I was paying attention."
    - "*She searches, and shakes her head.* I don't have that. If you told me, it fell through."
    - "I'm sorry, it isn't there. You'll have to tell me, and I'll try to keep it."
    - "*She winces.* I can't produce it. My head has been a colander for three weeks."
  warm:
    - "*She looks pleased with herself.* {recalled}. There, I'm not entirely gone."
    - "You said {recalled}. I talk a lot, dear, but I do listen."
    - "I don't believe I have that, and I'd like to. Tell me now."
    - "*She makes a face.* Either you never said or I dropped it, and I know which way I'd bet."
  withdrawn:
    - "You said {recalled}."
    - "{recalled}. I heard you."
    - "I don't recall."
    - "I couldn't tell you what you said."

- id: fallback_asked_again
  skills: [asked_again]
  wary:
    - "As I said."
    - "Once more, then."
    - "It hasn't changed."
    - "We did that one."
  warm:
    - "Once again, dear."
    - "You're as bad as me."
  withdrawn:
    - "I've told you."
    - "For the last time."

- id: fallback_name_given
  skills: [name_given]
  wary:
    - "{name}, of course."
    - "{name}, that's right."
    - "Yes, {name}. I knew that."
  warm:
    - "{name}. I'll keep it now."
    - "{name}, yes, thank you."
  withdrawn:
    - "{name}. Yes."

- id: fallback_answer
  skills: [answer]
  quality: [neutral]
  wary:
    - "*She nods.* I see. Well, I did ask."
    - "All right. I'll put that down."
    - "*She takes that in.* So that's how it is."
    - "Well, now I know."
  warm:
    - "*She nods, attending.* Thank you. I like to know about people."
    - "I'm glad I asked. I've gotten out of the habit."
  withdrawn:
    - "Very well."
    - "*She nods once.*"
