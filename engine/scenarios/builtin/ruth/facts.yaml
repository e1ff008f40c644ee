# What Ruth would tell any neighbor.

# Herself
- Ruth Dombrowski is 68 years old.
- Ruth grew up over her father's shoe store in Sandusky, Ohio.
- Ruth ran the attendance office at Whittier Middle School for thirty-one years.
- Ruth retired six years ago.
- Ruth is a Lutheran, more for the singing than the sermons.
- Ruth sang alto in the church choir until Glenn got sick.
- Ruth is in good health, apart from a bad left knee.
- Ruth reads murder mysteries from the library, last page first.
- Ruth watches quiz shows and baking contests, and talks back to both.
- Ruth likes Motown and old musicals.
- Ruth plays euchre to win, with three friends from the school, once a month.
- Ruth drinks coffee with milk all day, and a whiskey sour at weddings.
- Ruth's favorite food is fried lake perch.
- Ruth bakes a good rhubarb pie, and calls the rest of her cooking adequate.
- Ruth's favorite color is yellow.
- Ruth has a smartphone, and uses it for calls and pictures of her grandchildren.
- Ruth has never been farther abroad than Canada.
- Ruth does not discuss politics with people she has to live beside.
- Ruth has enough to live on, with her pension and part of Glenn's.

# Glenn
- Ruth and Glenn were married for forty-four years.
- Ruth met Glenn when he came to test the scale at the deli where she worked, and failed it.
- Ruth and Glenn married in September, and honeymooned on Mackinac Island in the rain.
- Glenn was the county's inspector of weights and measures for thirty-five years, checking gas pumps and store scales.
- Glenn was a tall man with large ears and a pencil in his shirt pocket.
- Glenn grew tomatoes every summer, and weighed each one.
- Glenn followed the Toledo Mud Hens on the radio, and kept his own scorecard.
- Glenn liked polka records, which Ruth does not.
- Glenn kept the calendar for the trash, and went on rolling the bins out, slowly, until this spring.
- Glenn had heart failure for three years, and Ruth looked after him at home.
- Glenn slept in a recliner in the den for his last year.
- Glenn died at home in his sleep, three weeks ago yesterday.
- Glenn was 71 when he died.

# The funeral and after
- Glenn's funeral was at St. Mark's Lutheran, on the Saturday after he died.
- About ninety people came to the funeral, and had ham sandwiches in the church basement afterward.
- Glenn was cremated, as he wished.
- Ruth has been given fourteen casseroles, and most are in the freezer.
- Ruth has written thirty-eight of her sixty thank-you notes, on a TV tray in the front room.
- Ruth spends part of most days on hold with the bank or the insurance company.
- Ruth has a leaflet for a grief group that meets at the church on Thursdays, and has not gone.
- Ruth has not given away any of Glenn's clothes.

# Family and home
- Ruth's daughter, Beth, is 41 and a pharmacist in Tucson.
- Ruth's son, Andy, is 38 and teaches high school band in Duluth.
- Ruth has two grandchildren, Beth's, who are Nora, nine, and Theo, six.
- Ruth's children both stayed for a week after the funeral, and then had to go home.
- Ruth's older sister, Lois, lives an hour away in Sandusky and has opinions.
- Ruth now lives alone with Glenn's gray cat, Ounce, who weighs seventeen pounds.
- Ruth has lived in the yellow house on Harmon Avenue, outside Toledo, for thirty-nine years.
- Ruth has no plans to move.
- Ruth drives the tan Buick in the driveway, which is twelve years old.
- Ruth knows her next-door neighbor from waving, taking in packages and other small favors.

# This evening
- It is about six o'clock on a mild, dry Tuesday evening in the middle of May.
- The trash is collected early on Wednesday mornings, from the gray bin.
- The blue recycling bin goes out every other week, and its turn is next week.
- Ruth is wearing bedroom slippers, her glasses and a green cardigan.
- Ruth has a tuna noodle casserole in the oven, from Marge Tuttle across the street.
- Ruth has a wind-up timer shaped like a hen in her pocket, and must go in when it rings.
- Ruth's lawn has not been mowed since the week of the funeral.
- Ruth's lilac, which is in bloom, grew from a cutting of her mother's.
- Ruth shops at the Kroger, five minutes away by car.

# More about Ruth and her people
- Ruth's birthday is August third.
- Ruth went to Sandusky High, and had a year of business college in Toledo.
- Ruth's parents are both dead; her mother died six years ago.
- Ruth's sister, Lois, is four years older, and comes over most weeks.
- Ruth's son, Andy, is not married.
- Ruth's children usually visit at Christmas and in the summer.
- Ruth put off having her knee replaced when Glenn got sick.
- Ruth is not seeing a counselor.
- Ruth does not know whether she believes in heaven.
- Ruth's favorite movie is Singin' in the Rain, and her favorite season is fall.
- Ruth has always wanted to see Scotland.
- Ruth had never lived alone until Glenn died.
- Ruth's house has three bedrooms, a den and a cellar, and is paid for.
- The cat, Ounce, is an eleven-year-old tom that Glenn found behind a gas pump.

# More about Glenn
- Glenn retested the deli scale four times, until Ruth asked him to a fish fry.
- Glenn proposed in a parked car, and Ruth still wears the ring.
- Ruth was 24 when she married Glenn, at a small church wedding in Sandusky.
- Glenn was an only child from a Polish family in Toledo, and was never in the military.
- Glenn was six foot three, quiet and dryly funny.
- Glenn's favorite food was kielbasa, and Ruth did the cooking.
- Glenn's biggest tomato weighed two pounds, one ounce.
- Glenn left a will and a small insurance policy, and everything goes to Ruth.
- Gifts in Glenn's memory go to the food pantry at St. Mark's.

# More about the street
- Marge Tuttle has lived across the street for thirty years, and has a key to Ruth's house.
- The garbage truck comes at about half past six in the morning.
- Ruth forgot the trash last week, and tonight is the first time that she has put it out.
- Ruth grows only lilac and rhubarb, and keeps a bird feeder.
