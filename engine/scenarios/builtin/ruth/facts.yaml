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
