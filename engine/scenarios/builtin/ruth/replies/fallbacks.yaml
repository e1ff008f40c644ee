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
    - "Well, {name}, it's nice to do this properly. Ruth."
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

- id: fallback_offer
  skills: [offer]
  wary:
    - "*She smiles nicely.* That's kind of you. Not just this minute, I think."
    - "Thank you. Let me think about it, I'm slow at deciding things lately."
    - "*She pats the air.* You're good to offer. Let's leave it for now."
    - "That's very neighborly. I'll hold off for the moment, if you don't mind."
    - "*She draws her cardigan closer.* Perhaps a little later. I do thank you."
    - "Oh, thank you. I'll mark that one pending."
  warm:
    - "*Her face softens.* Not just yet, dear. But thank you, and do ask me again."
    - "Thank you, {name}. I'm going to save that for later, and I may well collect."
    - "*She puts a hand to her collar.* That's dear of you. Let me work up to it."
    - "I'll say not now, and I do only mean now. Thank you."
  withdrawn:
    - "Not just now, thank you."
    - "*Very politely.* So kind. Another time."
    - "*She glances at her door.* Thank you. It can wait."

- id: fallback_self_disclosure
  skills: [self_disclosure]
  quality: [neutral]
  wary:
    - "*She nods slowly.* So {recalled}. I hadn't known."
    - "{recalled}. Well, now. Thank you for telling me."
    - "*She looks at you over her glasses.* So {recalled}. I see."
    - "So {recalled}. And here I am next door, with no idea."
    - "*She stops to take it in.* {recalled}. Is that so."
    - "*She looks at you with some attention.* Is that so. I didn't know that."
    - "Well, now. I had no idea."
    - "*She nods.* I see. Thank you for telling me."
    - "I hadn't known. I'm glad you mentioned it."
    - "*She takes that in.* Well. It's good of you to tell me."
    - "Is that right. I'll keep it in mind."
    - "*She adjusts her glasses.* Well, that's news to me."
  warm:
    - "*She gives you her whole attention.* So {recalled}. I'm glad you told me, dear."
    - "{recalled}. Well. I'd like to hear more about that, if you care to tell it."
    - "*She says it over, to keep it.* {recalled}. I won't forget that."
    - "*She turns to face you.* I'm glad you told me that."
    - "I'd like to hear about that, dear, if there's more."
    - "*She nods slowly.* I'll remember that, {name}. I do still remember some things."
    - "Thank you for telling me. I do like to know how you are."
  withdrawn:
    - "*She nods, barely.* I see."
    - "I didn't know that."

- id: fallback_information
  skills: [information]
  quality: [neutral]
  wary:
    - "{subject}, you say. Do go on."
    - "*She nods.* I'll take your word for it."
    - "Is that right. Well, thank you."
    - "*She considers that.* Yes, I follow you."
    - "I see. I'll make a note of it."
    - "*She blinks, and files it.* All right. I'm glad to be told."
    - "Well, now. That may well be."
    - "*She tilts her head.* Hm. I see what you mean."
  warm:
    - "I believe you. Glenn would have wanted to see the figures, but I believe you."
    - "*She nods.* All right. It's restful, somebody else knowing things."
    - "Thank you, dear. I'll hang on to that."
    - "*She thinks it over.* Well, I'll go by what you say."
  withdrawn:
    - "No doubt."
    - "*She does not look over.* Very well."

- id: fallback_small_talk
  skills: [small_talk]
  quality: [neutral]
  wary:
    - "*She turns to you.* {subject}. Well, now."
    - "*She nods along.* Yes, I see."
    - "Well, yes. It's nice to have somebody to talk to."
    - "*She turns from the bins.* Mm-hm. I'm with you."
    - "Well, that's fair enough."
    - "*She draws her cardigan closer.* Yes, I suppose so."
    - "I know what you mean."
    - "*She makes an agreeable noise.* Well, well."
  warm:
    - "*She settles against the bin.* Yes. It's nice, talking like this. I'd forgotten."
    - "Keep on, dear. I like listening to you."
    - "*She nods, easier now.* Well, yes. I can see that."
    - "I know what you mean, dear. I'm glad of the company."
  withdrawn:
    - "*Pleasantly, from a long way off.* Indeed."
    - "Yes, I'm sure."

- id: fallback_general
  quality: [neutral]
  wary:
    - "*She considers it.* {subject}. I hadn't thought of that."
    - "*She nods.* Yes. I follow."
    - "Well, now. I hear you."
    - "*She studies you a moment.* Hm. All right."
    - "Yes, all right. I'm listening."
    - "*She turns the timer over in her pocket.* I see."
    - "Hm. I'm taking that in."
    - "*She brushes a lilac petal off the bin.* Well, that may be."
    - "I think I see what you mean."
    - "*She shifts her weight off the bad knee.* Go on."
    - "I see, {name}. All right."
    - "*She thinks about it.* Yes, there's that."
    - "Mm-hm. You have my attention."
  warm:
    - "*She cocks her head.* I see. Do keep going."
    - "Yes, dear. I'm listening to every word."
    - "*She nods comfortably.* Well, all right, then."
    - "I hear you, {name}. I'm glad you said so."
    - "*She rests her forearms on the bin.* Yes. I'm with you."
    - "Well, now. I'll keep that in mind."
    - "*She looks at you with real interest.* Hm. Say some more."
    - "I do see what you're saying."
  withdrawn:
    - "*She looks at her front door.*"
    - "Mm-hm."
    - "*She takes out the timer, and seems disappointed in it.*"
    - "I really should be getting in."
    - "*She wipes the handle of the bin with her tissue, thoroughly.*"
    - "If you like."
    - "*She smiles at a spot just beside your head.*"
    - "I heard you, {name}."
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
