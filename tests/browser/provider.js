// An OpenID provider on loopback. Whatever is typed as the login is the account's email address.
import Provider from "oidc-provider";

const [port, app] = process.argv.slice(2);
const callback = `${app}/oauth2callback`;

new Provider(`http://127.0.0.1:${port}`, {
  clients: [
    {
      client_id: "empathy",
      client_secret: "only-for-tests",
      redirect_uris: [callback],
      post_logout_redirect_uris: [callback],
    },
  ],
  claims: { email: ["email", "email_verified"], profile: ["name"] },
  // Streamlit reads the identity token, and never asks the userinfo endpoint.
  conformIdTokenClaims: false,
  findAccount: (_, email) => ({
    accountId: email,
    claims: () => ({
      sub: email,
      email,
      email_verified: !email.startsWith("unverified"),
      name: `${email.split("@")[0]} Example`,
    }),
  }),
}).listen(Number(port), "127.0.0.1");
